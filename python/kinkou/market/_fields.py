"""The fields of market results. `python/tools/write_fields.py` writes this file."""

from __future__ import annotations

import dataclasses
from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from .._results import Result

if TYPE_CHECKING:
    from .results import Formula, SolveResult

__all__ = [
    "CensusResult",
    "Checks",
    "Corner",
    "Difference",
    "Extreme",
    "Firm",
    "LinkChange",
    "Member",
    "Setting",
    "Step",
]


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class CensusResult(Result):
    """What a census, or a shard of one, found."""

    format: str
    """Always `kinkou-market-census`."""
    version: int
    """The version of that format."""
    firms: int
    """The number of firms."""
    shard: str | None
    """`I/K`, unless this is the whole, whose count of structures has been checked by a formula."""
    structures: int
    """Up to renaming."""
    irregular: int
    """How many of them are irregular."""
    distinct_outcomes: int
    """How many different sets of quantities the others have."""
    pairwise_stable: int
    """How many are pairwise stable."""
    best_for_consumers: Extreme | None
    """The most total output."""
    worst_for_consumers: Extreme | None
    """The least."""
    best_for_one_firm: Extreme | None
    """The most profit for one firm."""
    worst_for_one_firm: Extreme | None
    """The least."""
    stable_structures: list[str]
    """The links of the pairwise stable structures, the fewest first."""
    outcomes: list[str] | None
    """In a shard, each distinct outcome as its firms' `1/w`, which is what merging needs."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Checks:
    """What the checks of an answer showed."""

    passed: bool
    """Whether nothing is amiss."""
    forms_agree: bool
    """Whether reaction functions and strategies give the same answer."""
    first_order_conditions: bool | None
    """Whether each firm's profit is at its peak, also after a deviation that it sees. `None` if the
    structure is irregular."""
    by_strategies: list[Fraction] | None
    """If the forms disagree, the quantities that the strategies give."""
    by_reactions: list[Fraction] | None
    """If the forms disagree, the quantities that the reaction functions give."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Corner:
    """What is left when the dearest firms are dropped. It is no equilibrium of the whole market."""

    dropped: list[int]
    """In the order in which they were dropped."""
    priced_out: list[int]
    """Those of them whose cost is below the price that results."""
    remainder: SolveResult | None
    """The market of the others, who keep their numbers. `None` if there are none."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Difference:
    """How much each figure rises."""

    profits: list[Fraction]
    """By firm."""
    quantities: list[Fraction]
    """By firm."""
    price: Fraction
    """The price."""
    consumer_surplus: Fraction
    """The consumers' surplus."""
    welfare: Fraction
    """That and all the profits."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Extreme:
    """The best or the worst that any structure does."""

    value: Fraction
    """The total output, or the profit."""
    structures: int
    """How many structures have it."""
    example: str
    """The links of one of those with the fewest."""
    firm: int | None
    """For a profit, the firm that makes it there."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Firm:
    """A firm in equilibrium."""

    quantity: Fraction
    """What it makes."""
    profit: Fraction
    """What it earns."""
    weight: Fraction
    """How far the total moves when its quantity moves by one."""
    reaction: Formula
    """Its best quantity, given those of all the firms that do not follow it."""
    forecasts: list[int]
    """The firms in `reaction` that it does not see, and so only forecasts."""
    strategy: Formula
    """Its quantity, given only those that it sees."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class FormulaFields:
    """A constant plus multiples of quantities."""

    constant: Fraction
    """The constant."""
    terms: dict[int, Fraction]
    """By firm. None is zero."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class LinkChange:
    """One link added or dropped."""

    action: str
    """`add` or `drop`."""
    leader: int
    """The firm that is seen."""
    follower: int
    """The firm that sees it."""
    status: str
    """`regular`, `irregular`, `corner` or `cycle`. Only the first counts."""
    reason: str | None
    """What is wrong, unless it is regular."""
    upsets: bool
    """Whether the link's two ends would make the change."""
    difference: Difference | None
    """The new figures less the old, if it is regular."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class LinksResultFields(Result):
    """What each change of one link would do."""

    pairwise_stable: bool | None
    """Whether no change upsets the structure. `None`, with no changes, unless it is regular."""
    changes: list[LinkChange]
    """The links that could be dropped, then those that could be added."""
    now: SolveResult
    """The market as it is."""
    notes: list[str]
    """How the input was read, and how far the comparison can be relied on."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Member:
    """A firm, as it was given."""

    number: int
    """The number that formulas know it by."""
    name: str
    """Its name, or else that number."""
    cost: Fraction
    """Its cost per unit."""
    sees: list[int]
    """The firms whose quantities it sees."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Setting:
    """A structure, demand and costs."""

    links: str
    """The links as text, with any names."""
    demand: list[Fraction]
    """`a` and `b` of the price `a - b*Q`."""
    members: list[Member]
    """The firms, in order."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class SolveResultFields(Result):
    """An equilibrium with its checks, or the reason why there is no ordinary one."""

    format: str
    """Always `kinkou-market-solution`."""
    version: int
    """The version of that format."""
    market: Setting
    """The market that was solved."""
    status: Literal["regular", "irregular", "corner"]
    """The kind of answer. Unless it is regular, the figures are `None`."""
    scope: Literal["global", "local"] | None
    """Which deviations are known not to pay. `None` where there is no answer."""
    reason: str | None
    """Why it is not regular."""
    culprits: list[int]
    """The firms that make it so."""
    price: Fraction | None
    """The price."""
    total_output: Fraction | None
    """The sum of the quantities."""
    consumer_surplus: Fraction | None
    """The area between demand and the price."""
    welfare: Fraction | None
    """That and all the profits."""
    firms: list[Firm] | None
    """In order."""
    corner: Corner | None
    """For a corner, the market without the firms that cannot produce."""
    checks: Checks
    """How the answer was checked."""
    steps: list[Step] | None
    """The derivation, followers first, if it was asked for."""
    notes: list[str]
    """What a reader should know about how the input was read."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Step:
    """How one firm's reaction function is found."""

    firm: int
    """The firm."""
    replies: dict[int, Formula]
    """By follower: its quantity when all their reaction functions hold together."""
    margin: Formula
    """The price less the firm's cost, with those replies put in."""
    marginal_profit: Formula
    """The derivative of its profit by its quantity."""
    reaction: Formula | None
    """Where that is zero, if profit has its peak there."""
