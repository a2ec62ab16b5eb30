"""What the command line saved opens whole: sweeps, census shards and Power Number grids."""

import pytest
from common import store
from common.commands import observe, run
from common.values import losses


@pytest.mark.cases("results/openings.json.gz", "line")
def test_a_file_gives_the_released_result_and_is_not_made_again(kinkou, saved, stamps, case):
    before = stamps()
    outcome = observe(kinkou, case["line"], saved)
    assert outcome["status"] == 0, outcome.get("message")
    assert list(losses(case["outcome"], outcome, "exact")) == []
    assert stamps() == before


@pytest.mark.parametrize("game", ["janken", "market"])
def test_a_released_shard_merges_with_a_new_one(kinkou, release, saved, game):
    openings = store.read(release / "results/openings.json.gz")
    (case,) = (case for case in openings if case["line"].startswith(f"{game} merge"))
    size = case["outcome"]["stdout"]["signs" if game == "janken" else "firms"]
    run(kinkou, f"{game} census {size} --shard 1/2 --out {game}-shard-1.json", saved).check_returncode()
    assert list(losses(case["outcome"], observe(kinkou, case["line"], saved), "exact")) == []
