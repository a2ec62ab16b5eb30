"""Match logs from pandas, and games that are not zero-sum."""

import pickle
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from kinkou import janken

LOG = Path(__file__).parents[2] / "crates/cli/tests/tables/log-dated.csv"
MIX = {"Control": 0, "Aggro": Fraction(490, 1637), "Midrange": Fraction(1519, 3274), "Combo": Fraction(775, 3274)}


@pytest.mark.parametrize(
    "shaped",
    [
        lambda log: log,
        lambda log: log.set_index("date"),
        lambda log: log.set_index("deck"),
        lambda log: log.sample(frac=1, random_state=1),
        lambda log: log.astype({"deck": "category", "opponent": "category"}),
        lambda log: log.assign(result=log.result == "W"),
        lambda log: log.assign(wins=log.result == "W").groupby(["deck", "opponent"]).wins.agg(wins="sum", games="size"),
    ],
)
def test_a_log_in_any_shape_gives_the_files_answer(shaped):
    result = janken.solve(shaped(pd.read_csv(LOG, parse_dates=["date"])))
    assert result.mix == MIX == janken.solve(LOG).mix
    assert all(sign.interval[0] <= sign.probability <= sign.interval[1] for sign in result.signs)
    assert result.counted.games == janken.solve(LOG).counted.games


def test_columns_are_named_and_the_field_is_given():
    log = pd.read_csv(LOG).set_axis(["x", "y", "z", "q"], axis=1)
    result = janken.solve(log, columns={"sign": "y", "opponent": "z", "result": "q"}, against={"Control": 1})
    assert result.mix == MIX
    assert result.tiers().score["Control"] == Fraction(1, 2)
    assert "90% interval" in result._repr_svg_()
    assert pickle.loads(pickle.dumps(result)) == result
    with pytest.raises(ValueError, match="nothing"):
        janken.solve(log, columns={"sign": "nothing"})


def test_a_log_has_not_changed_from_its_own_half():
    log = pd.read_csv(LOG)
    assert not any(sign.noise.clear for sign in janken.compare(log[::2], log[1::2]).signs)
    assert all(sign.noise for sign in janken.balance(log).handicaps)


@pytest.mark.parametrize("kind", [list, np.array, pd.DataFrame])
def test_pairs_give_every_equilibrium(kind):
    result = janken.solve(kind([[(2, 1), (0, 0)], [(0, 0), (1, 2)]]))
    assert [found.payoffs for found in result.equilibria] == [[2, 1], [1, 2], [Fraction(2, 3)] * 2]
    assert not result.zero_sum


def test_a_symmetric_game_and_a_clock():
    assert janken.solve([[3, 0], [5, 1]], reading="symmetric").equilibria[0].payoffs == [1, 1]
    assert janken.solve("classic", marks=[0, 1, 2], clock=12).given_circle.warps == 1
