"""Short-stack hold'em before the flop, for 2 to 10 players. The classes of results are in `kinkou.poker.results`."""

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, Unpack

from .._arguments import described, entries
from .._calls import Progress, call
from . import results
from ._drill import Drill
from ._histories import history_files, terms_table
from ._requests import (
    TREE_TARGET,
    Endgame,
    Numbers,
    Range,
    Sizes,
    Terms,
    betting_of,
    endgame_of,
    locks_of,
    range_of,
    side_of,
    table_of,
    with_numbers,
)

if TYPE_CHECKING:
    import pandas

__all__ = [
    "Drill",
    "Terms",
    "audit",
    "book",
    "compare",
    "deal",
    "endgame",
    "equity",
    "flop",
    "icm",
    "pack",
    "power_number",
    "results",
    "review",
    "solve",
    "solve_tree",
]


def solve(
    stacks: Numbers,
    *,
    spots: Iterable[str] = (),
    hero: str | None = None,
    vs: Iterable[str] = (),
    hand: str | None = None,
    min_gain: float | None = None,
    threads: int | None = None,
    progress: Progress = None,
    **terms: Unpack[Terms],
) -> results.SolveResult:
    """Solves a table for push-or-fold, and certifies how little any seat could still gain.

    `stacks` are in acting order, the last two being the blinds'. `spots` are histories such as
    `"AF"` to refine and to draw; `hero` and `vs` name one by who is all-in. `hand` adds a sentence
    about one hand to each chart, and `min_gain` charts the hands that gain that much. See `Terms`
    for the blinds, antes, prizes and the rest. If a limit comes first, `converged` is false and
    the bounds still hold.

        >>> solve([10, 10]).spot("first").hands["Q2o"].allin
        0.0
    """
    request = table_of(terms, stacks=stacks, spots=spots, hero=hero, vs=vs, hand=hand, min_gain=min_gain)
    return results.SolveResult._of(call("poker/solve", request, threads, progress))


def solve_tree(
    stacks: Numbers,
    *,
    open: Sizes = None,
    isolate: Sizes = None,
    reraise: Sizes = None,
    limp: Literal["none", "sb", "all"] = "sb",
    calls: Literal["none", "closing", "all"] = "closing",
    max_raises: int | None = None,
    commit: float = 0.5,
    flop: Literal["realised", "checkdown"] = "realised",
    line: str | None = None,
    push_fold_cost: bool = False,
    spots: Iterable[str] = (),
    hero: str | None = None,
    vs: Iterable[str] = (),
    hand: str | None = None,
    min_gain: float | None = None,
    threads: int | None = None,
    progress: Progress = None,
    **terms: Unpack[Terms],
) -> results.TreeResult:
    """Solves a table with limps, small raises and calls. By default the tree is the standard one.

    `open` and `isolate` are in big blinds, and `reraise` in multiples of the bet. Each is a number,
    several, or a dict of them by seat with `None` for the other seats. `spots` are histories such as
    `"FR2"`, or words such as `"BB vs CO raise"`. A lock names its action, as in `{"FF:R2": "22+"}`.
    `line` is a history such as `"CFR3.5"`, whose limps, calls and raises are added to the tree.
    `push_fold_cost` also finds what each seat loses by only folding or going all-in. The target is
    0.002 by default, and the rest is as for `solve`.

        >>> solve_tree([20, 20]).spot("R2").chances("F")[0, 0].item()
        0.0
    """
    sizes = {"open": open, "isolate": isolate, "reraise": reraise}
    rules = {"limp": limp, "calls": calls, "max_raises": max_raises, "commit": commit, "flop": flop, "line": line}
    table = table_of(terms, stacks=stacks, spots=spots, hero=hero, vs=vs, hand=hand, min_gain=min_gain)
    request = {
        "table": {"target": TREE_TARGET} | table,
        "betting": betting_of({**sizes, **rules}),
        "push_fold_cost": push_fold_cost,
    }
    return results.TreeResult._of(call("poker/tree", request, threads, progress))


def endgame(
    players: int,
    chips: float | str,
    payouts: Numbers,
    *,
    blinds: tuple[float, float] | str = (0.5, 1),
    ante: float = 0,
    bb_ante: float = 0,
    step: float | str | None = None,
    target: float | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress = None,
) -> results.EndgameResult:
    """Solves a tournament of 2 to 4 players to its end, for every division of the `chips` in whole steps.

    `target` is the most that any player may be able to gain, in prizes; by default it is 0.05% of them.
    Give the result to `solve` or `review` as `endgame=`. `kinkou.cluster.poker_endgame` resumes and shares out a long one.

        >>> len(endgame(2, 6, [65, 35], step=1).states)
        5
    """
    game = {"players": players, "chips": chips, "payouts": payouts, "blinds": blinds, "ante": ante, "bb_ante": bb_ante}
    request = with_numbers({**game, "step": step, "target": target, "seed": seed})
    return results.EndgameResult._of(call("poker/endgame", request, threads, progress))


def compare(
    stacks: Numbers, changes: Mapping[str, Any], *, threads: int | None = None, progress: Progress = None, **game: Any
) -> results.CompareResult:
    """Solves two games, and finds the hands that they play differently.

    The first has the keywords of `solve`, or `tree="standard"` and those of `solve_tree`. The second is
    the same but for `changes`.

        >>> compare([10, 10], {"ante": 0.25}).spots[0].changes[0].actions
        ['fold', 'all-in']
    """
    if not isinstance(changes, Mapping):
        raise TypeError(f"changes: it must be a dict of keywords, such as {{'ante': 0.1}}, not {described(changes)}")
    first = {"stacks": stacks, **game}
    request = {"first": side_of(first), "second": side_of({**first, **changes})}
    return results.CompareResult._of(call("poker/compare", request, threads, progress))


def deal(stacks: Numbers, payouts: Numbers, *, set_aside: float = 0) -> results.DealResult:
    """Shares a final table's prizes by ICM and by chips. `set_aside` is kept from the first prize, to be played for.

    >>> deal([60, 30, 10], [500, 300, 200]).chips
    [440.0, 320.0, 240.0]
    """
    request = with_numbers({"stacks": stacks, "payouts": payouts, "set_aside": set_aside})
    return results.DealResult._of(call("poker/deal", request))


def equity(
    ranges: Iterable[Range],
    *,
    board: str | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress = None,
) -> results.EquityResult:
    """Gives each of 2 to 10 ranges' share of the pot. A range is a text or a 13x13 array."""
    example = "['AKs', 'QQ+']"
    if isinstance(ranges, str):
        raise ValueError(f"ranges: it must be a sequence, such as {example}, not {described(ranges)}")  # noqa: TRY004
    texts = [range_of(given, "ranges") for given in entries("ranges", ranges, example)]
    request = {"ranges": texts, "board": board, "seed": seed}
    return results.EquityResult._of(call("poker/equity", request, threads, progress))


def flop(first: Range, last: Range, *, pot: float, behind: float) -> results.FlopResult:
    """Gives what each hand of two ranges makes from the flop on. Amounts are in big blinds."""
    request = {"first": range_of(first, "first"), "last": range_of(last, "last"), "pot": pot, "behind": behind}
    return results.FlopResult._of(call("poker/flop", request))


def icm(stacks: Numbers, payouts: Numbers) -> results.IcmResult:
    """Gives each of 2 to 16 stacks' value in prizes, and each pair's bubble factor."""
    return results.IcmResult._of(call("poker/icm", with_numbers({"stacks": stacks, "payouts": payouts})))


def power_number(
    stacks: Numbers,
    *,
    hero: str | None = None,
    hand: str | None = None,
    numbers: str | None = None,
    **terms: Unpack[Terms],
) -> results.PowerResult:
    """Looks up the Power Number rule. `numbers` is the text of another grid, such as a book fits."""
    request = {"table": table_of(terms, stacks=stacks, hero=hero, hand=hand), "numbers": numbers}
    return results.PowerResult._of(call("poker/power-number", request))


def audit(
    stacks: Numbers,
    *,
    rule: str | None = None,
    ranges: Mapping[str, Range] | None = None,
    numbers: str | None = None,
    hero: str | None = None,
    threads: int | None = None,
    progress: Progress = None,
    **terms: Unpack[Terms],
) -> results.AuditResult:
    """Finds what a strategy loses against the equilibrium, and against a best reply.

    `rule` is `"power-number"`, `"order"`, `"tight"`, `"loose"` or `"maniac"`. `ranges` go before
    it, by seat, by history or under `"first-in"`. `hero` is the only seat to audit.
    """
    table = table_of(terms, stacks=stacks, hero=hero)
    request = {"table": table, "rule": rule, "ranges": locks_of(ranges or {}, "ranges"), "numbers": numbers}
    return results.AuditResult._of(call("poker/audit", request, threads, progress))


def book(
    seats: int,
    *,
    start: float = 1,
    stop: float = 20,
    step: float = 0.5,
    spots: Iterable[str] = (),
    fit: bool = False,
    threads: int | None = None,
    progress: Progress = None,
    **terms: Unpack[Terms],
) -> results.BookResult:
    """Charts the largest equal stack at which each hand goes all-in.

    The depths run from `start` to `stop` big blinds, both included. With `fit`, it also fits a
    Power Number grid and tries that on other tables.
    """
    request = {"table": table_of(terms, spots=spots), "seats": seats, "fit": fit}
    depths = {"from": start, "to": stop, "step": step}
    return results.BookResult._of(call("poker/book", request | depths, threads, progress))


def pack(
    seats: int,
    *,
    depths: Iterable[float] | None = None,
    uneven: int = 0,
    ante: float = 0,
    bb_ante: float = 0,
    tables: int | None = None,
    target: float | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress = None,
) -> results.PackResult:
    """Makes push-or-fold playbooks over a grid of stacks, and measures their loss on random `tables`.

    Amounts are in big blinds. `uneven` is how many seats of a table may have another stack than the rest.
    """
    grid = {"seats": seats, "depths": depths, "uneven": uneven, "ante": ante, "bb_ante": bb_ante}
    effort = {"tables": tables, "target": target, "seed": seed}
    return results.PackResult._of(call("poker/pack", grid | effort, threads, progress))


def review(
    *histories: str | os.PathLike[str],
    hero: str | None = None,
    payouts: Numbers | None = None,
    field: Numbers | None = None,
    left: int | None = None,
    bounties: float | Numbers | None = None,
    field_bounty: float | None = None,
    progressive: bool = False,
    fixed_bounties: bool = False,
    no_bounties: bool = False,
    tournaments: "str | os.PathLike[str] | pandas.DataFrame | None" = None,
    future: int | None = None,
    endgame: Endgame | None = None,
    tree: Literal["standard", "push-fold"] = "standard",
    assume: Mapping[str, Range] | None = None,
    max_stack: float = 25,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress = None,
) -> results.ReviewResult:
    """Judges the hero's short-stack decisions. Each history is a file's text, or the path of a file, a folder or a zip.

    `payouts`, `field` or `left`, and `bounties` hold for every hand. `tournaments` is a table with those
    of each tournament. `assume` has the opponents' ranges for `"limp"`, `"call"`, `"raise"`, `"reraise"`
    or `"allin"`. At a final table without bounties, `endgame` values the hands that fit it, and `future` later hands the rest.
    """
    files = [file for nth, given in enumerate(histories, 1) for file in history_files(nth, given)]
    prizes = table_of({"payouts": payouts, "bounties": bounties, "field_bounty": field_bounty})
    del prizes["locks"]
    if not (field is None or isinstance(field, str)):
        field = "; ".join(map(str, entries("field", field, "[20000] * 96")))
    kinds = {"progressive": progressive, "fixed_bounties": fixed_bounties, "no_bounties": no_bounties}
    others = {"field": field, "left": left, "tournaments": terms_table(tournaments)}
    judging = {"hero": hero, "tree": tree, "assume": locks_of(assume or {}, "assume"), "max_stack": max_stack}
    ahead = {"future": future, "endgame": endgame_of(endgame)}
    request = {"files": files, "seed": seed, **ahead, **prizes, **kinds, **others, **judging}
    return results.ReviewResult._of(call("poker/review", request, threads, progress))
