"""NumPy, pandas, NetworkX and SymPy, in and out. The figures are the published ones in the manual."""

import zipfile
from fractions import Fraction

import networkx
import numpy
import pandas
import pytest
import sympy
from kinkou import janken, market, poker

THIRD = Fraction(1, 3)


def test_a_chart_is_an_array_that_can_be_locked():
    result = poker.solve(numpy.array([6000, 6000]), blinds=(300, 600))
    push = result.spot("first")
    assert push.chart.shape == push.gains.shape == (13, 13)
    # Q2s is above the diagonal, and Q2o below it.
    assert (push.chart[2, 12], push.chart[12, 2]) == (1, 0)
    assert poker.solve(pandas.Series([10, 10]), locks={"SB": push.chart}).spots[0].range == push.range
    assert poker.equity([numpy.eye(13), "22+"]).equities == pytest.approx([0.5, 0.5])
    assert result.to_pandas().loc["SB", "ev"] == pytest.approx(-0.0454, abs=1e-4)
    assert [len(result.to_pandas(rows)) for rows in ("spots", "hands")] == [2, 338]


def test_a_history_is_a_path_or_a_text(tmp_path):
    text = (
        "variant='NT'\nantes=[0,0]\nblinds_or_straddles=[1,2]\nstarting_stacks=[20,20]\nactions=['d dh p2 AsAd','p2 f']"
    )
    (tmp_path / "hand.phh").write_text(text.replace("AsAd", "KsKd"), encoding="utf-16")
    assert list(poker.review(text, tmp_path / "hand.phh").to_pandas()["verdict"]) == ["mistake"] * 2
    with zipfile.ZipFile(tmp_path / "night.zip", "w") as archive:
        archive.writestr("hand.phh", text)
        archive.writestr("photo.png", b"\x89PNG\x01")
    review = poker.review(tmp_path / "night.zip")
    assert [hand.verdict for hand in review.hands] == ["mistake"]
    assert "photo.png" in " ".join(review.notes)


@pytest.mark.parametrize(
    "game",
    [
        numpy.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]]) * 1e-10,
        numpy.array([[0.5, 0.4, 0.6], [0.6, 0.5, 0.4], [0.4, 0.6, 0.5]], dtype=numpy.float32),
        [[0, -THIRD, THIRD], [THIRD, 0, -THIRD], [-THIRD, THIRD, 0]],
        pandas.DataFrame([[0.5, 0.4, 0.6], [0.6, 0.5, 0.4], [0.4, 0.6, 0.5]], dtype="float32"),
        sympy.Matrix([[0, -1, 1], [1, 0, -1], [-1, 1, 0]]),
        networkx.cycle_graph(3, networkx.DiGraph),
        pandas.DataFrame(
            [[5, 6, 4], [None, 5, 6], [None, None, 5]], index=["Total", "a,b", "7"], columns=["Total", "a,b", "7"]
        ),
    ],
)
def test_a_game_comes_in_many_forms(game):
    result = janken.solve(game)
    assert list(result.mix.values()) == [THIRD] * 3 and result.reading == "matchups"
    assert janken.solve(result.to_networkx()).signs == result.signs


def test_figures_are_fractions_only_if_they_are_exact():
    assert janken.crowd(100, group=3).expected_throws == Fraction(447, 4)
    assert type(janken.crowd(128, group=2).expected_throws) is float
    assert janken.habits(["rock", "paper", "scissors"] * 10).predictable
    assert janken.solve("french").to_pandas().query("useless").index.tolist() == ["rock"]


@pytest.mark.parametrize(
    "structure",
    [
        "1>2 2>3",
        [(2, 3), (1, 2)],
        [("a b", "7"), ("7", "c>d")],
        networkx.path_graph(3, networkx.DiGraph),
        networkx.DiGraph([(10, 20), (20, 40)]),
        numpy.eye(3, k=1),
        pandas.DataFrame(numpy.eye(3, k=1, dtype=bool), index=list("abc"), columns=list("abc")),
    ],
)
def test_a_structure_comes_in_many_forms(structure):
    result = market.solve(structure, demand=(100, 2), costs=numpy.array([10, 14, 12]))
    quantities = [Fraction(50, 3), Fraction(38, 3), Fraction(22, 3)]
    assert list(result.to_pandas()["quantity"]) == quantities
    assert list(result.to_networkx().edges) == [(1, 2), (2, 3)]
    for form in ("strategy", "reaction"):
        solved = sympy.solve(result.to_sympy(form))
        assert [solved[symbol] for symbol in sympy.symbols("x1:4")] == quantities


def test_labels_count_and_not_places():
    wanted = janken.balance("classic", mix=pandas.Series({"paper": 0.5, "scissors": 0.25, "rock": 0.25}))
    assert wanted.to_pandas()["wanted"]["paper"] == Fraction(1, 2)
    chart = pandas.DataFrame(0.0, index=list("23456789TJQKA"), columns=list("23456789TJQKA"))
    chart.loc["A", "K"] = 1
    assert poker.equity([chart, "QQ"]).ranges[0] == "AKs"


def test_layers_one_cost_and_the_scope():
    result = market.solve(layers=[1, 2, 1], demand=(100, 1), costs=10)
    assert [firm.quantity for firm in result.firms] == [45, 15, 15, Fraction(15, 2)]
    assert result.scope == "global"
    assert market.solve("1>2 1>3 2>3", demand=(100, 1), costs=[10, 10, 22]).scope == "global"


def test_costs_go_by_name_and_a_corner_has_its_remainder():
    result = market.solve([("a", "b")], costs=pandas.Series({"b": 0.9, "a": 0}))
    assert (result.status, result.corner.remainder.price) == ("corner", Fraction(1, 2))
    with pytest.raises(ValueError, match="no ordinary answer"):
        market.solve("1>2>3", demand=(100, 1), costs=[10, 10, 31]).to_pandas()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: poker.solve([10]), "stacks: a table has 2 to 10"),
        (lambda: poker.solve([10, "ten"]), "stacks: entry 2 must be a number"),
        (lambda: poker.solve([10, float("nan")]), "stacks: .*finite"),
        (lambda: poker.solve({10, 9}), "stacks: a set"),
        (lambda: poker.solve([9, 9], locks={"SB": numpy.ones(3)}), "13x13"),
        (lambda: poker.solve([9, 9], threads=0), "threads"),
        (lambda: poker.audit([9, 9], ante=-1), "ante"),
        (lambda: janken.solve([[1, 2], [3]]), "game"),
        (lambda: janken.solve([1, 2]), "rows of numbers"),
        (lambda: janken.solve(numpy.empty((0, 0))), "game"),
        (lambda: janken.solve(networkx.Graph([(1, 2)])), "DiGraph"),
        (lambda: janken.solve([{0: 5}, {0: 1}]), "rows of numbers"),
        (lambda: market.solve({"ab": ["cd"]}), "pairs"),
        (lambda: market.solve("1>2", costs="01"), "costs"),
        (lambda: janken.census(12), "signs"),
        (lambda: market.solve([(1, 2), (2, 1)]), "cycle"),
        (lambda: market.solve(numpy.ones((2, 3))), "square"),
        (lambda: market.solve([("a", "b")], costs={"a": 1}), "costs"),
        (lambda: market.solve(), "structure: give one"),
        (lambda: market.solve("1>2", layers=[1, 1]), "layers: .* only one"),
        (lambda: market.solve(layers=[1, -2]), "layers: entry 2 must be an int, 0 or more, not the int -2"),
        (lambda: market.solve("1>2", steps="yes"), 'steps: it must be True or False, not the str "yes"'),
        (lambda: market.solve("1>2", demand=[5]), r"demand: .*\[\d+, \d+\]"),
        (lambda: poker.solve([9, None]), "stacks: entry 2 must be a number, not None"),
        (lambda: poker.solve([9, 9], hero=1), "hero: it must be a str, not the int 1"),
        (lambda: poker.solve([9, 9], blinds=[1]), "blinds: it must have 2 entries, not 1"),
        (lambda: poker.solve([9, 9], blinds=[1, 2, 3]), "blinds: it has too many entries"),
        (lambda: poker.solve([9, 9], blinds=[2, 1]), r"such as \(0.5, 1\)"),
        (lambda: poker.solve([9, 9], ante={"a": 1}), "ante: it must be a number, not a dict"),
        (lambda: poker.solve([9, 9], locks=["22+"]), "locks: it must be a dict"),
        (lambda: poker.equity("AA"), "ranges: it must be a sequence"),
        (lambda: janken.solve("classic", reading="x"), "^reading: "),
        (lambda: janken.compare("classic", [1, 2]), "^new: "),
    ],
)
def test_bad_input_is_a_value_error(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_an_unknown_keyword_is_a_type_error():
    with pytest.raises(TypeError, match="antes"):
        poker.solve([9, 9], antes=1)


def test_numbers_may_be_given_as_they_are_typed():
    result = poker.solve("12,500 8bb", blinds=(500, 1000), payouts="1st $1,200.50\n2nd $250")
    assert (list(result.table.stacks), list(result.table.payouts)) == ([12500, 8000], [1200.5, 250])
    with pytest.warns(UserWarning, match="12500,9250"):
        assert len(poker.icm("12,500,9,250", [2, 1]).equities) == 4


def test_a_tree_gives_a_chart_for_each_action_and_a_table():
    result = poker.solve_tree([12, 12], push_fold_cost=True)
    raised = result.spot("BB against SB's raise to 2")
    assert numpy.allclose(sum(raised.chances(code) for code in "FCA"), 1)
    assert raised.gains("A")[0, 0] > 2
    assert len(result.to_pandas("hands")) == 169 * sum(len(spot.actions) for spot in result.spots)
    assert result.to_pandas().push_fold_cost["SB"] > 0
    with pytest.raises(TypeError, match="solve_tree"):
        poker.solve([12, 12], tree="standard")
