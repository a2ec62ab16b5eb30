"""Turns Python's values into the fields of a poker request."""

import json
import os
import warnings
from collections.abc import Iterable, Mapping
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, SupportsFloat, TypeAlias, TypedDict

from .._arguments import described, entries
from .._calls import call, decoded
from .results import EndgameResult

if TYPE_CHECKING:
    from numpy.typing import NDArray

Numbers: TypeAlias = Iterable[SupportsFloat] | str
Sizes: TypeAlias = float | Numbers | Mapping[str | None, float | Numbers] | None
Range: TypeAlias = "str | NDArray[Any]"
Endgame: TypeAlias = EndgameResult | str | os.PathLike[str]

# The fields that may be given as a person would type them, such as "12,500 8,250".
TYPED = (
    *("stacks", "blinds", "ante", "bb_ante", "payouts", "field", "bounties", "field_bounty"),
    *("rake", "rake_cap", "fee", "showdown_fee", "jackpot", "set_aside", "chips", "step"),
)
TREE_TARGET = 0.002
TREE_KEYWORDS = ("tree", "open", "isolate", "reraise", "limp", "calls", "max_raises", "commit", "flop", "line")
RANKS = "AKQJT98765432"
HANDS = [
    f"{high}{low}s" if row < column else f"{low}{high}o" if row > column else high + low
    for row, high in enumerate(RANKS)
    for column, low in enumerate(RANKS)
]


class Terms(TypedDict, total=False):
    """The keywords that say what is played for, and how well to solve it."""

    blinds: tuple[float, float] | str
    """The small and the big blind, 0.5 and 1 by default. They set the unit of stacks and antes."""
    ante: float
    """What every seat posts."""
    bb_ante: float
    """What the big blind posts for the table."""
    payouts: Numbers | None
    """The prizes from first place down, for ICM. Without them, chips count."""
    field: Numbers
    """The stacks at other tables."""
    bounties: float | Numbers
    """One for all, or one for each seat: in prize units, or without prizes in chips."""
    progressive: bool
    """Half of a bounty is paid at once, and half goes on its winner's head."""
    field_bounty: float | None
    """The mean bounty at other tables. By default it is this table's."""
    rake: float
    """In percent of the pots at a showdown."""
    rake_cap: float | None
    """The most that a hand is raked."""
    fee: float
    """What each seat of a cash game pays for every hand."""
    showdown_fee: float
    """What each seat in a showdown pays."""
    jackpot: float
    """What a seat in a showdown wins for a straight flush made with both of its cards."""
    future: int | Literal["all"] | None
    """How many later hands are played before ICM values the stacks: up to 6, or all for up to four players."""
    rises: Mapping[int, tuple[float, float]]
    """The blinds within those hands, by how many are played first. The antes grow with them."""
    endgame: Endgame | None
    """A solved endgame to take the values from, or the path of its JSON."""
    locks: Mapping[str, Range]
    """Fixed ranges, by a seat's name or by a history with `?` for either letter."""
    target: float
    """The most that any seat may be able to gain, in big blinds per hand. 0.001 by default."""
    max_deals: int
    """Stop a solve within this many deals."""
    max_seconds: float | None
    """Stop a solve at about this time."""
    seed: int
    """For the deals."""


def range_of(given: Range, keyword: str) -> str:
    """A range's text. An array has a weight for each cell of the chart."""
    if isinstance(given, str):
        return given
    import numpy

    try:
        labels = [[str(label) for label in side] for side in getattr(given, "axes", [])]
        weights = numpy.asarray(given, dtype=float)
        if labels and labels != [[str(place) for place in range(13)]] * 2:
            weights = weights[numpy.ix_(*([side.index(rank) for rank in RANKS] for side in labels))]
    except (TypeError, ValueError):
        weights = numpy.empty(0)
    if weights.shape != (13, 13) or not ((0 <= weights) & (weights <= 1)).all():
        raise ValueError(f"{keyword}: a range is a str, or a 13x13 array of weights from 0 to 1")
    return " ".join(f"{hand}:{weight:.9f}" for hand, weight in zip(HANDS, weights.flat, strict=True))


def locks_of(ranges: Mapping[str, Range], keyword: str) -> list[dict[str, str]]:
    if not hasattr(ranges, "items") or not all(isinstance(spots or "first", str) for spots, _ in ranges.items()):
        wanted = "a dict of ranges by seat or history, such as {'BTN': '22+ Ax+'}"
        raise ValueError(f"{keyword}: it must be {wanted}, not {described(ranges)}")
    return [{"spots": spots or "first", "range": range_of(given, keyword)} for spots, given in ranges.items()]


def endgame_of(given: Endgame | None) -> object:
    """An endgame's JSON, as a request holds it."""
    if given is None:
        return None
    if isinstance(given, EndgameResult):
        return json.loads(given.to_json())
    if not isinstance(given, str | os.PathLike):
        raise TypeError(f"endgame: it must be a result of kinkou.poker.endgame, or a path, not {described(given)}")
    try:
        return json.loads(decoded(Path(given).read_bytes(), "endgame"))
    except json.JSONDecodeError as error:
        raise ValueError(f"endgame: {given} is not whole, valid JSON: {error}") from None


def rises_of(given: Any) -> list[dict[str, object]]:
    if not isinstance(given, Mapping):
        raise TypeError(f"rises: it must be a dict of blinds, such as {{2: (400, 800)}}, not {described(given)}")
    return [{"after": after, "blinds": with_numbers({"blinds": given[after]})["blinds"]} for after in sorted(given)]


def sizes_of(given: Any, keyword: str) -> list[str]:
    """The sizes of a raise, as the command line takes them."""
    if given is None:
        return []
    if isinstance(given, Mapping):
        return [f"{f'{seat}=' if seat else ''}{text}" for seat in given for text in sizes_of(given[seat], keyword)]
    if isinstance(given, str | Real):
        return [str(given)]
    return [" ".join(map(str, entries(keyword, given, "[2, 2.5]"))) or "none"]


def betting_of(keywords: Mapping[str, Any]) -> dict[str, object]:
    """The tree that some of `solve_tree`'s keywords describe."""
    sizes = ("open", "isolate", "reraise")
    return {name: sizes_of(given, name) if name in sizes else given for name, given in keywords.items()}


def side_of(keywords: Mapping[str, Any]) -> dict[str, object]:
    """One game of a comparison. Any of a tree's keywords makes it a tree."""
    tree = {name: value for name, value in keywords.items() if name in TREE_KEYWORDS}
    name = tree.pop("tree", "standard" if tree else "push-fold")
    if name not in ("standard", "push-fold") or (name == "push-fold" and tree):
        raise ValueError("tree: it must be 'standard', or 'push-fold' without any of a tree's keywords")
    focus = {name: keywords[name] for name in ("stacks", "spots", "hero", "vs") if name in keywords}
    terms = {name: value for name, value in keywords.items() if name not in focus and name not in TREE_KEYWORDS}
    table = table_of(terms, **focus)
    if name == "push-fold":
        return {"table": table}
    return {"table": {"target": TREE_TARGET} | table, "betting": betting_of(tree)}


def with_numbers(request: Mapping[str, Any]) -> dict[str, Any]:
    """Reads the fields that are text as the command line does, and warns of any other plausible reading."""
    typed = {name: request[name] for name in TYPED if isinstance(request.get(name), str)}
    if not typed:
        return dict(request)
    # The blinds and the prizes set the units of the other fields, as in a stack of "12bb".
    units = {
        name: separator.join(map(str, request[name]))
        for name, separator in [("blinds", "/"), ("payouts", "; ")]
        if isinstance(request.get(name), Iterable)
    }
    numbers = json.loads(call("numbers", units | typed)["json"])
    for note in numbers["notes"]:
        warnings.warn(note, stacklevel=4)
    return {**request, **{name: numbers[name] for name in typed}}


def table_of(terms: Mapping[str, Any], **more: object) -> dict[str, object]:
    """The request for a solve."""
    for name in terms.keys() - Terms.__annotations__:
        hint = "use kinkou.poker.solve_tree" if name in TREE_KEYWORDS else "see kinkou.poker.Terms"
        raise TypeError(f"there is no keyword {name!r}; {hint}")
    table = {name: value for name, value in with_numbers({**terms, **more}).items() if value is not None}
    for name, single in [("bounties", Real), ("spots", str), ("vs", str)]:
        if isinstance(table.get(name), single):
            table[name] = [table[name]]
    for name in ("max_deals", "seed", "future"):
        if isinstance(count := table.get(name), float) and count.is_integer():
            table[name] = int(count)
    if "rises" in table:
        table["rises"] = rises_of(table["rises"])
    if "endgame" in table:
        table["endgame"] = endgame_of(table["endgame"])
    return table | {"locks": locks_of(terms.get("locks") or {}, "locks")}
