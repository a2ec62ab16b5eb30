"""The Python package still has every released name, and its functions give what they did."""

import pytest
from common import results, signatures, store
from common.corrections import NULL_AT_A_KINK
from common.values import losses, trimmed


def test_no_signature_or_attribute_is_lost(release):
    released = store.read(release / "signatures.json")
    for name in NULL_AT_A_KINK:
        about = released[f"kinkou.market.results.Firm.{name}"]
        about["gives"] = sorted({*about["gives"], "None"})
    assert list(signatures.losses(released, signatures.describe())) == []


@pytest.mark.cases("calls.json", "function")
def test_a_call_gives_its_released_result(release, case):
    released = trimmed(store.read(release / f"results/{case['function']}.json.gz"))
    assert list(losses(released, results.contents(results.call(case)), case["mode"])) == []


def test_every_released_function_is_called(release):
    described = store.read(release / "signatures.json")
    functions = {name for name, about in described.items() if "parameters" in about and name.count(".") == 2}
    cases = store.read(release / "calls.json") + store.read(release / "jobs.json")
    assert functions == {f"kinkou.{case['function']}" for case in cases}
