"""Rock-paper-scissors with any signs. The classes of results are in `kinkou.janken.results`.

A game is any of these:

- a built-in name, rules such as `"a > b > c > a"`, or a table's text
- a file's path: CSV, TSV, xlsx, nfg or rules
- a pandas table, a NumPy array or nested lists, in which NaN is an empty cell, and a pair is both players' payoffs
- a match log as a pandas table, with a row for each game or for each pair's totals
- a NetworkX digraph, whose edge `(a, b)` says that `a` beats `b`, by its `weight` if it has one

`reading` is `"matchups"`, `"payoffs"`, `"margins"`, `"counts"`, `"pairs"` or `"symmetric"`, if a table's meaning
is not to be told from the table. `columns` names a log's columns by their roles, if their names do not tell:
`{"sign": "deck", "opponent": "foe", "result": "outcome"}`. `seed` is for the intervals of counted games.
"""

from collections.abc import Iterable
from typing import Literal

from .._arguments import entries
from .._calls import Exact, Progress, call, exact
from . import results
from ._requests import Columns, Game, Reading, Shares, game_of, shares_of

__all__ = ["balance", "census", "compare", "crowd", "habits", "results", "solve"]


def solve(
    game: Game,
    *,
    reading: Reading = None,
    sheet: str | None = None,
    columns: Columns = None,
    against: Shares = None,
    marks: Shares = None,
    clock: int = 12,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress = None,
) -> results.SolveResult:
    """Finds a game's equilibria, its useless signs and its shape.

    `against` is a field to rank the signs against: proportions for all, or shares for some by name. `marks` puts
    the signs at those places on a `clock`, in the result's `given_circle` and in its picture.

    >>> solve([[1, 1], [2.1, 0], [0, 2]]).value
    Fraction(42, 41)
    """
    dial = None if marks is None else f"{shares_of(marks, 'marks')} on a clock of {clock}"
    request = game_of(game, reading, columns=columns)
    request |= {"sheet": sheet, "against": shares_of(against, "against"), "marks": dial, "seed": seed}
    return results.SolveResult._of(call("janken/solve", request, threads, progress))


def balance(
    game: Game,
    *,
    mix: Shares = None,
    slack: Exact | None = None,
    reading: Reading = None,
    columns: Columns = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress = None,
) -> results.BalanceResult:
    """Finds the handicaps, and the swaps of winners, that would balance a game.

    `mix` is the wanted one, equal by default: proportions for all signs, or shares for some by
    name. `slack` also asks for each sign's range over the mixes that lose at most that much.
    """
    request = {
        "game": game_of(game, reading, columns=columns) | {"seed": seed},
        "mix": shares_of(mix, "mix"),
        "slack": None if slack is None else exact(slack),
    }
    return results.BalanceResult._of(call("janken/balance", request, threads, progress))


def compare(
    old: Game,
    new: Game,
    *,
    reading: Reading = None,
    columns: Columns = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress = None,
) -> results.CompareResult:
    """Shows what a balance patch changed. Signs are matched by name."""
    request = {
        name: game_of(game, reading, name, columns) | {"seed": seed} for name, game in [("old", old), ("new", new)]
    }
    return results.CompareResult._of(call("janken/compare", request, threads, progress))


def crowd(
    players: int,
    *,
    rule: Literal["janken", "minority", "majority", "ring"] = "janken",
    group: int | None = None,
    bias: Exact | None = None,
    threads: int | None = None,
    progress: Progress = None,
) -> results.CrowdResult:
    """Finds how many throws it takes to choose one of 2 to 1,000 players, in groups or all together.

    `bias` is the chance with which everyone but one player shows one particular sign.
    """
    chance = None if bias is None else exact(bias)
    request = {"players": players, "rule": rule, "group": group, "bias": chance}
    return results.CrowdResult._of(call("janken/crowd", request, threads, progress))


def habits(
    throws: str | Iterable[str],
    *,
    game: Game = "classic",
    side: Literal["row", "column"] = "row",
    player: str | None = None,
) -> results.HabitsResult:
    """Tests a record against chance: a sequence of signs, or any text that the command reads.

    `player` says whose throws to take, in a record that has a row for each player and round.
    """
    text = throws if isinstance(throws, str) else "\n".join(map(str, entries("throws", throws, "['rock', 'paper']")))
    request = {"game": game_of(game, None), "side": side, "throws": text, "player": player}
    return results.HabitsResult._of(call("janken/habits", request))


def census(signs: int, *, threads: int | None = None, progress: Progress = None) -> results.CensusResult:
    """Classifies every game of 1 to 11 signs without ties. See `kinkou.cluster` for many machines."""
    return results.CensusResult._of(call("janken/census", {"signs": signs}, threads, progress))
