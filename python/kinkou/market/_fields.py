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
    "Deviation",
    "Difference",
    "Entry",
    "Extreme",
    "Firm",
    "Gap",
    "KeptOut",
    "LinkChange",
    "Member",
    "MovingFirst",
    "PaperRow",
    "Plan",
    "Setting",
    "Several",
    "Step",
    "Surds",
    "SurveyRow",
    "SweepPoint",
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
    best_replies: bool | None
    """After backward induction: whether each firm's choice is the best on every piece of the later
    replies."""
    by_strategies: list[Fraction] | None
    """If the forms disagree, the quantities that the strategies give."""
    by_reactions: list[Fraction] | None
    """If the forms disagree, the quantities that the reaction functions give."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class CompareResultFields(Result):
    """Two answers, and how the second differs."""

    first: SolveResult
    """The answer for the first structure."""
    second: SolveResult
    """The answer for the second."""
    difference: Difference | None
    """The second's figures less the first's, if both have figures."""
    notes: list[str]
    """How the input was read."""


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
class Deviation:
    """A firm's best choice against an answer."""

    firm: int
    """The firm."""
    choice: Fraction
    """The quantity or the price that it would choose."""
    profit: Fraction
    """What it would earn."""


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
class Entry:
    """What an incumbent weighs, when its one rival sees it and has a fixed cost."""

    incumbent: int
    """The firm that moves first."""
    entrant: int
    """The firm that sees it."""
    break_even: Fraction
    """The entrant's quantity at which its best profit is just its fixed cost."""
    limit: Fraction
    """The incumbent's least quantity that keeps the entrant out."""
    alone: Fraction
    """The incumbent's best quantity if it had no rival."""
    keeping_out: Plan
    """Its best choice from the limit up."""
    letting_in: Plan | None
    """Its best choice below the limit, if its profit has a peak there."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Extreme:
    """The best or the worst that any structure does."""

    value: Fraction
    """The total output, the consumer surplus or the profit."""
    structures: int
    """How many structures have it."""
    example: str
    """The links of one of those with the fewest."""
    firm: int | None
    """For a profit, the firm that makes it there."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Firm:
    """A firm in equilibrium. Its functions are the pieces that hold there, or `None` at a kink."""

    quantity: Fraction
    """What it makes."""
    price: Fraction
    """What its good sells at."""
    profit: Fraction
    """What it earns, after any fixed cost."""
    weight: Fraction | None
    """How far the sum of all choices moves when its own moves by one."""
    reaction: Formula | None
    """Its best choice, given those of all the firms that do not follow it."""
    forecasts: list[int]
    """The firms in `reaction` that it does not see, and so only forecasts."""
    strategy: Formula | None
    """Its choice, given only those that it sees."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class FormulaFields:
    """A constant plus multiples of quantities, or of prices if the firms compete in those."""

    constant: Fraction
    """The constant."""
    terms: dict[int, Fraction]
    """By firm. None is zero."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Gap:
    """Firms that move together, and have no pure equilibrium among themselves."""

    firms: list[int]
    """The firms."""
    after: list[Fraction] | None
    """It is so when the earlier firms' total is between these. `None` if there are no earlier
    firms."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class KeptOut:
    """A firm that makes nothing."""

    firm: int
    """The firm."""
    deterred: bool
    """Whether others make more than they otherwise would, to keep it out. If not, its entry is
    blockaded."""
    by: list[int]
    """Those others, or for a blockade all who produce."""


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
    scope: Literal["global", "local"] | None
    """Which deviations from the new figures are known not to pay, if large ones were looked for."""
    reason: str | None
    """What is wrong, unless it is regular."""
    upsets: bool
    """Whether the link's two ends would make the change."""
    difference: Difference | None
    """The new figures less the old, if there are any."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class LinksResultFields(Result):
    """What each change of one link would do."""

    pairwise_stable: bool | None
    """Whether no change upsets the structure. `None` unless it is regular, and in numbers."""
    changes: list[LinkChange]
    """The links that could be dropped, then those that could be added. There are none without
    figures."""
    now: SolveResult
    """The market as it is."""
    exact: bool
    """Whether no figure has been rounded to a decimal."""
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
    fixed: Fraction
    """What it pays if it makes anything."""
    sees: list[int]
    """The firms whose choices it sees."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class MovingFirst:
    """The two ends of each link of the regular structures, compared by their profits."""

    leader_ahead: int
    """The links whose leader earns more."""
    follower_ahead: int
    """The links whose follower earns more."""
    level: int
    """The links whose ends earn the same."""
    always_pays: int
    """The structures that have links, and in which every leader earns more than each of its
    followers."""
    sometimes_pays: int
    """Those in which some do and some do not."""
    never_pays: int
    """Those in which none does."""
    leader_ahead_in: str | None
    """One of the structures with the fewest links in which some leader earns more than a
    follower."""
    follower_ahead_in: str | None
    """The same, for a follower that earns more than its leader."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class PaperRow:
    """A row of Appendix 1 of Ishizuchi (2014)."""

    row: int
    """From 1 to 31."""
    links: str
    """Its links, as the paper numbers the firms."""
    numbers: list[int]
    """By firm, its number in the paper."""
    quantities: list[str]
    """By firm, the decimal that is printed for its quantity, at a price of `1 - Q` and no costs."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Plan:
    """A quantity for the incumbent."""

    quantity: Fraction
    """What it makes."""
    profit: Fraction
    """What it then earns, after any fixed cost."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Setting:
    """A structure, demand and costs."""

    links: str
    """The links as text, with any names."""
    demand: list[Fraction]
    """`a` and `b` of the price `a - b*Q`."""
    substitution: Fraction
    """How far one good stands in for another: 1 if they are the same."""
    compete: Literal["quantities", "prices"]
    """What the firms choose."""
    members: list[Member]
    """The firms, in order."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Several:
    """Firms that move together, and have more than one equilibrium among themselves."""

    firms: list[int]
    """The firms."""
    others: list[list[Fraction]]
    """If they move first, the quantities of up to four other equilibria. Those that only exchange
    like firms, or share out one total in another way, are left out."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class SheetResultFields(Result):
    """Structures to be shown together."""

    solutions: list[SolveResult]
    """In the order of the text. The first has the notes on how that was read."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class SolveResultFields(Result):
    """An equilibrium with its checks, or the reason why there is none."""

    format: str
    """Always `kinkou-market-solution`."""
    version: int
    """The version of that format."""
    market: Setting
    """The market that was solved."""
    status: Literal["regular", "irregular", "corner"]
    """The kind of answer. The figures are `None` if it is irregular, or a corner that was not
    solved."""
    scope: Literal["global", "local"] | None
    """Which deviations are known not to pay. `None` where there is no answer."""
    exact: bool
    """Whether no figure has been rounded to a decimal."""
    reason: str | None
    """Why it is not regular."""
    culprits: list[int]
    """The firms that make it so."""
    price: Fraction | None
    """The price. Where the goods differ, it is the plain mean of the prices of those that are
    sold."""
    total_output: Fraction | None
    """The sum of the quantities."""
    consumer_surplus: Fraction | None
    """What the goods are worth to their buyers, less what they pay."""
    welfare: Fraction | None
    """That and all the profits."""
    firms: list[Firm] | None
    """In order."""
    surds: Surds | None
    """Unless it is exact, the figures that are simple surds."""
    conditions: list[Fraction]
    """In letters, the expressions that must be more than zero for the answer to hold."""
    kept_out: list[KeptOut]
    """The firms that make nothing, and why."""
    method: Literal["backward_induction", "kept_strategies"] | None
    """How large deviations were tested, if they were."""
    deviation: Deviation | None
    """A large deviation that pays, if one was found and no better answer was."""
    several: Several | None
    """Set if other equilibria were found."""
    no_pure_equilibrium: Gap | None
    """Set if some firms have no pure equilibrium among themselves."""
    verdict: str | None
    """What was checked and what was assumed, in words."""
    remarks: list[str]
    """What else to know about the answer, in words."""
    paper: PaperRow | None
    """For four firms in the papers' model, the structure's row in the table of the 2014 paper."""
    corner: Corner | None
    """For a corner, the market without the firms that cannot produce."""
    checks: Checks
    """How the answer was checked."""
    steps: list[Step] | None
    """The derivation of the formulas, followers first, if it was asked for."""
    entry: Entry | None
    """With the steps, for a leader and a follower that has a fixed cost: whether to keep it out."""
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
    """The price less the firm's cost, with those replies put in. Where firms set prices, its
    quantity."""
    marginal_profit: Formula
    """The derivative of its profit by its quantity."""
    reaction: Formula | None
    """Where that is zero, if profit has its peak there."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Surds:
    """Exact forms such as `9 + 2√3`. Each is `None` where the figure is a fraction, or no simple
    surd."""

    price: str | None
    """The price."""
    quantities: list[str | None]
    """By firm."""
    profits: list[str | None]
    """By firm."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class SurveyResultFields(Result):
    """What a census under a wider model found. Only small deviations are ruled out."""

    format: str
    """Always `kinkou-market-survey`."""
    version: int
    """The version of that format."""
    firms: int
    """The number of firms."""
    substitution: Fraction
    """How far one good stands in for another."""
    compete: Literal["quantities", "prices"]
    """What the firms choose."""
    structures: int
    """Up to renaming. The count has been checked by a formula."""
    irregular: int
    """How many of them are irregular."""
    distinct_outcomes: int
    """How many different sets of quantities the others have."""
    pairwise_stable: int
    """How many are pairwise stable."""
    moving_first: MovingFirst
    """Whether a firm that is seen earns more than one that sees it."""
    best_for_consumers: Extreme | None
    """The most consumer surplus."""
    worst_for_consumers: Extreme | None
    """The least."""
    best_for_one_firm: Extreme | None
    """The most profit for one firm."""
    worst_for_one_firm: Extreme | None
    """The least."""
    stable_structures: list[str]
    """The links of the pairwise stable structures, the fewest first."""
    rows: list[SurveyRow] | None
    """Every structure, if they were asked for."""
    notes: list[str]
    """How the input was read."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class SurveyRow:
    """One structure of such a census. The figures are by firm, and `None` if it is irregular."""

    links: str
    """Its links."""
    status: Literal["regular", "irregular", "corner"]
    """Whether it is regular."""
    pairwise_stable: bool
    """Whether it is pairwise stable."""
    leader_ahead: int
    """The number of links whose leader earns more."""
    follower_ahead: int
    """The number whose follower earns more."""
    quantities: list[Fraction] | None
    """What they make."""
    prices: list[Fraction] | None
    """What they charge."""
    profits: list[Fraction] | None
    """What they earn."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class SweepPoint:
    """The answer at one value."""

    value: Fraction
    """The value."""
    solution: SolveResult
    """The answer."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class SweepResultFields(Result):
    """The answers over a range."""

    vary: str
    """The figure that varies, such as `c2`."""
    meaning: str
    """What that is, in words."""
    points: list[SweepPoint]
    """From the first value to the last."""
    notes: list[str]
    """How the input was read."""
