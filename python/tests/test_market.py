"""The market's corners, wider models and tables."""

import pickle
from fractions import Fraction

import pytest
import sympy
from kinkou import market


def test_a_corner_has_its_figures():
    result = market.solve("1>2 1>3 2>3", demand=(100, 1), costs=[10, 10, 22])
    assert list(result.to_pandas()["quantity"]) == [66, 12, 0]
    assert (result.kept_out[0].firm, result.kept_out[0].by, len(result.to_sympy())) == (3, [1], 1)


def test_an_irrational_answer_is_rounded():
    result = market.solve("1>2", fixed=[0, 0.02])
    assert not result.exact
    assert result.to_pandas()["quantity"][1] == pytest.approx(1 - 2 * 0.02**0.5, abs=1e-11)


def test_strategies_in_prices_are_written_in_prices():
    result = market.solve("1>2", substitution=Fraction(1, 2), compete="prices")
    assert str(result.to_sympy()[1]) == "Eq(p2, p1/4 + 1/4)"


@pytest.mark.parametrize("substitution", [1, Fraction(2, 5)])
def test_sympy_derives_the_same_letters_for_a_chain(substitution):
    # Each firm foresees only its direct follower's reaction function, and takes the rest as given.
    a, b = sympy.symbols("a b")
    x, c = sympy.symbols("x1:4"), sympy.symbols("c1:4")
    profits = [(a - b * (x[i] + substitution * (sum(x) - x[i])) - c[i]) * x[i] for i in range(3)]
    reactions = {}
    for i in (2, 1, 0):
        foreseen = profits[i].subs(x[i + 1], reactions[i + 1]) if i < 2 else profits[i]
        (reactions[i],) = sympy.solve(foreseen.diff(x[i]), x[i])
    point = sympy.solve([x[i] - reactions[i] for i in range(3)], x)
    found = pickle.loads(pickle.dumps(market.symbolic("1>2>3", substitution=substitution))).to_sympy()
    for i in range(3):
        assert sympy.cancel(found["quantities"][i] - point[x[i]]) == 0
        assert sympy.cancel(found["profits"][i] - profits[i].subs(point)) == 0


def test_a_sweep_is_a_table_with_a_plot():
    result = market.sweep("1>2", demand=(100, 1), costs=10, vary="c2", start=45, stop=60, step=5)
    assert result.to_pandas()["x1"].to_dict() == {45: 55, 50: 50, 55: 45, 60: 45}
    assert "polyline" in result._repr_svg_()
    assert "deterred" in repr(pickle.loads(pickle.dumps(result)).points[0].solution)


@pytest.mark.parametrize(("first", "other"), [("1>2", [(2, 1)]), ([("A", "B 2")], [("B 2", "A")])])
def test_a_comparison_is_a_table(first, other):
    assert list(market.compare(first, other).to_pandas().loc["x1"]) == [0.5, 0.25, -0.25]


def test_a_sheet_gives_the_papers_rows(tmp_path):
    (tmp_path / "some.txt").write_text("none\n1>3 3>4\n", encoding="utf-16")
    for structures in (tmp_path / "some.txt", [[], [(1, 3), (3, 4)]]):
        assert list(market.sheet(structures, firms=4).to_pandas()["paper_row"]) == [1, 11]


def test_a_survey_has_a_row_for_each_structure():
    table = market.survey(2, substitution=0.5, compete="prices").to_pandas().set_index("links")
    assert table.loc["1>2", "profits"] == [Fraction(25, 168), Fraction(361, 2352)]


def test_the_steps_have_the_limit_quantity():
    entry = market.solve("1>2", fixed=[0, Fraction(1, 100)], steps=True).entry
    assert (entry.limit, entry.letting_in.profit) == (Fraction(4, 5), Fraction(1, 8))
