"""Looking past this hand, and endgames."""

import pickle

import pytest
from kinkou import poker


@pytest.fixture(scope="module")
def endgame():
    return poker.endgame(3, "1,200", [50, 30, 20], blinds="50/100", step="1bb")


def test_a_solve_looks_ahead_and_draws_each_value_beside_icm():
    game = {"stacks": [2.5, 12, 9], "payouts": [50, 30, 20]}
    plain, ahead, rising = (
        poker.solve(**game, **more) for more in ({}, {"future": 1}, {"future": 1, "rises": {1: "1/2"}})
    )
    assert plain.future is None
    assert [seat.icm for seat in ahead.future.seats] == poker.icm(**game).equities
    assert rising.seats[0].ev < ahead.seats[0].ev < plain.seats[0].ev
    assert "by ICM" in ahead._repr_svg_()
    assert pickle.loads(pickle.dumps(rising)) == rising


def test_an_endgame_gives_its_states_and_values_a_table(endgame, tmp_path):
    assert endgame.converged and endgame.regret.upper <= 0.05
    table = endgame.to_pandas()
    assert table[table.players == 3].groupby("state").value.sum().to_numpy() == pytest.approx(100)
    saved = tmp_path / "endgame.json"
    saved.write_text(endgame.to_json(), encoding="utf-16")
    solved = poker.solve([2, 6, 4], endgame=endgame)
    assert [seat.ev for seat in solved.seats] == pytest.approx(endgame.state([200, 600, 400]).values, abs=0.03)
    assert poker.solve([2, 6, 4], endgame=saved) == solved
    assert pickle.loads(pickle.dumps(endgame)) == endgame


def test_bad_input_names_its_keyword(endgame):
    with pytest.raises(ValueError, match="endgame: it is of another game"):
        poker.solve([5, 6, 4], endgame=endgame)
    with pytest.raises(ValueError, match=r"future: .*0 to 6"):
        poker.solve([5, 6, 4], payouts=[2, 1], future=9)
    with pytest.raises(ValueError, match=r"step: .*would fit"):
        poker.endgame(4, 100, [2, 1], step=0.5)
