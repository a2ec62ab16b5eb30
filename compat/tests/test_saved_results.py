"""Pickled results and the cluster's folders open whole."""

import gzip
import json
import pickle

import pytest
from common import results, store
from common.values import losses
from kinkou.cluster._run import local


def unpickled(release, function):
    return pickle.loads(gzip.decompress((release / f"saved/pickles/{function}.pickle.gz").read_bytes()))


def released(release, case):
    return store.read(release / f"results/{case['function']}.json.gz")


@pytest.fixture(scope="module")
def client():
    with local(1) as client:
        yield client


@pytest.mark.cases("calls.json", "function")
def test_a_pickle_holds_all_that_it_did(release, case):
    result = unpickled(release, case["function"])
    assert list(losses(released(release, case), results.contents(result), "whole")) == []
    assert pickle.loads(pickle.dumps(result)) == result


@pytest.mark.parametrize("game", ["poker", "janken", "market"])
def test_a_solution_file_is_the_document_that_a_pickle_opens(release, game):
    """Kinkou reads a solution's JSON only out of a pickle, so this ties the file to the test above."""
    opened = json.loads(unpickled(release, f"{game}.solve").to_json())
    assert list(losses(store.read(release / f"saved/{game}-solution.json"), opened, "whole")) == []


@pytest.mark.cases("jobs.json", "function")
def test_a_folder_opens_and_no_shard_is_done_again(release, case, saved, stamps, client):
    before = stamps()
    result = results.call(case, saved / case["function"], client=client)
    assert list(losses(released(release, case), results.contents(result), "exact")) == []
    assert stamps() == before


@pytest.mark.cases("jobs.json", "function")
def test_a_folder_that_lacks_a_shard_is_finished(release, case, saved, stamps, client):
    (saved / case["function"] / "part-000000.parquet").unlink()
    before = stamps()
    result = results.call(case, saved / case["function"], client=client)
    expected = released(release, case)
    # A sweep's spots have each hand's sampled figures, in lists.
    expected["spots"] = [{key: spot[key] for key in ("table", "history")} for spot in expected.get("spots", [])]
    assert list(losses(expected, {"spots": []} | results.contents(result), case["mode"])) == []
    assert before.items() < stamps().items()
