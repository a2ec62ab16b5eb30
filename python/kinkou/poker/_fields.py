"""The fields of poker results. `python/tools/write_fields.py` writes this file."""

from __future__ import annotations

import dataclasses
from typing import TYPE_CHECKING, Literal

from .._results import Result

if TYPE_CHECKING:
    from .results import BookSpot, Spot, TreeSpot

__all__ = [
    "AuditHand",
    "AuditSeat",
    "AuditSpot",
    "BookHand",
    "Chart",
    "ChartAction",
    "Departure",
    "EquityResult",
    "Estimate",
    "Fit",
    "FlopHand",
    "FlopPlayer",
    "FlopResult",
    "Hand",
    "IcmResult",
    "Leak",
    "PowerResult",
    "PowerSeat",
    "PushFoldCost",
    "Regret",
    "ReviewedHand",
    "Seat",
    "Stakes",
    "TreeAction",
    "TreeChart",
    "TreeHand",
    "TreeTerms",
]


@dataclasses.dataclass(frozen=True, kw_only=True)
class AuditHand:
    """What one hand costs a seat, over all its spots."""

    loss: float
    """Its part of the seat's loss."""
    exploited: float
    """What playing it best would win back from the opponents who exploit the strategy."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class AuditResultFields(Result):
    """What a strategy loses. Every loss is in big blinds per hand dealt."""

    format: str
    """Always `kinkou-poker-audit`."""
    version: int
    """The version of that format."""
    table: Stakes
    """As it was given."""
    strategy: str
    """The strategy, in words."""
    converged: bool
    """Whether every solve reached its target."""
    regret: float
    """The largest bound on regret in any of them."""
    loss: Estimate
    """The mean of the seats' losses."""
    exploited: Estimate
    """The mean of what they lose when exploited."""
    seats: list[AuditSeat]
    """Those that were audited, in acting order."""
    costliest: list[Departure]
    """The 20 departures from the equilibrium that cost most."""
    notes: list[str]
    """What a reader should know."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class AuditSeat:
    """One seat plays the strategy, and the others do not."""

    name: str
    """Such as `CO`."""
    stack: float
    """In big blinds."""
    loss: Estimate
    """Its EV at the equilibrium, less its EV if it alone switches to the strategy."""
    exploited: Estimate
    """The same once the others know its strategy, and each makes the best reply."""
    spots: list[AuditSpot]
    """Where the strategy speaks. Elsewhere the seat plays the equilibrium."""
    hands: dict[str, AuditHand] = dataclasses.field(repr=False)
    """All 169 hands, row by row of the chart."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class AuditSpot:
    """The strategy beside the equilibrium in one spot."""

    history: str
    """`A` or `F` for each earlier seat."""
    title: str
    """The spot in words."""
    range: str
    """The hands with which the strategy goes all-in."""
    share: float
    """Their part of the 1,326 combinations."""
    equilibrium_share: float
    """The equilibrium's part."""
    loss: float
    """This spot's part of its seat's loss."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class BookHand:
    """One hand at every depth."""

    max_stack: float | None
    """The largest depth at which it goes all-in at least half of the time."""
    gaps: list[list[float]]
    """The first and last depth of each run below that in which it is clearly better to fold."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class BookResultFields(Result):
    """A chart for every spot, over a range of equal stacks."""

    format: str
    """Always `kinkou-poker-book`."""
    version: int
    """The version of that format."""
    table: Stakes
    """The table at its deepest."""
    depths: list[float]
    """The stacks that were solved, in big blinds."""
    converged: bool
    """Whether every depth reached its target."""
    regret: float
    """The largest bound on regret at any of them."""
    deals: int
    """The deals of all the solves."""
    charts: list[int]
    """The places in `spots` of those to show a person."""
    spots: list[BookSpot]
    """Every spot, by seat and then with folds before all-ins."""
    fit: Fit | None
    """A new Power Number grid, if one was asked for."""
    notes: list[str]
    """What a reader should know about how the input was read."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class BookSpotFields:
    """One spot at every depth."""

    seat: str
    """The seat's name."""
    history: str
    """`A` or `F` for each earlier seat."""
    title: str
    """The spot in words."""
    rough: list[float]
    """The depths at which it is rough."""
    hands: dict[str, BookHand] = dataclasses.field(repr=False)
    """All 169 hands, row by row of the chart."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Chart:
    """A spot as it is shown to a person."""

    spot: int
    """Its place in `spots`."""
    min_gain: float | None
    """If given, the chart holds the hands that gain at least this much, not the strategy."""
    range: str
    """The hands that the chart holds."""
    range_commas: str
    """The same with commas and no spaces, for pasting into other tools."""
    share: float
    """Their part of the 1,326 combinations."""
    close_range: str | None
    """The spot's close hands as a range, if it has any."""
    hand: str | None
    """The hand that was asked about."""
    answer: str | None
    """What to do with that hand, in a sentence."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class ChartAction:
    """The hands that a chart shows for one action, among those with which the seat gets there."""

    range: str
    """The hands, each with its chance of the action."""
    range_commas: str
    """The same with commas and no spaces, for pasting into other tools."""
    share: float
    """Their part of the seat's range."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Departure:
    """One hand in one spot."""

    title: str
    """The spot in words."""
    hand: str
    """Such as `A7o`."""
    allin: float
    """The strategy's chance of going all-in."""
    gain: float
    """The EV of all-in less that of folding at the equilibrium, in big blinds."""
    loss: float
    """Its part of the seat's loss."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class EquityResult(Result):
    """Each range's share of the pot."""

    equities: list[float]
    """The shares, which sum to 1."""
    exact: bool
    """Whether every deal was counted."""
    margins: list[float] | None
    """Half the width of each share's 95% interval, if they were sampled."""
    deals: int
    """The sets of hands that were sampled."""
    ranges: list[str]
    """The ranges, in the standard notation."""
    combinations: list[float]
    """Each range's weighted combinations, before any card is removed."""
    board: str | None
    """The board, if there is one."""
    notes: list[str]
    """What a reader should know about how the ranges were read."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Estimate:
    """A figure that was sampled."""

    value: float
    """The best guess."""
    error: float
    """Its standard error."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Fit:
    """A new grid, and what it loses at tables that it was not fitted to. Losses are against the
    equilibrium, in big blinds per hand, and are means over the seats and the tables."""

    numbers: str
    """The grid, as the text that an audit or a look-up takes."""
    tables: int
    """How many tables it was tried on. Their stacks are unequal, and drawn from the span that was
    fitted."""
    better_at: int
    """At how many it lost less than the traditional grid."""
    loss: float
    """What it loses."""
    traditional_loss: float
    """What the traditional grid loses."""
    saved: Estimate
    """The difference between the two."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class FlopHand:
    """One starting hand against the other player's range."""

    chance: float
    """How often the player holds it, given that both hands come from one deck."""
    equity: float
    """Its share of the pot if nobody bets again."""
    value: float
    """Its share of the pot with the later bets won and lost, so it may be above 1."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class FlopPlayer:
    """One of the two players who see the flop."""

    range: str
    """In the standard notation."""
    equity: float
    """The range's share of the pot if nobody bets again."""
    value: float
    """The range's share of the pot with the later bets won and lost."""
    hands: dict[str, FlopHand] = dataclasses.field(repr=False)
    """The starting hands that the player can hold, in chart order."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class FlopResult(Result):
    """What each hand of two ranges makes from the flop on."""

    players: list[FlopPlayer]
    """The first to act, and then the last."""
    pot: float
    """As it was given."""
    behind: float
    """As it was given."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Hand:
    """The strategy with one hand in one spot."""

    allin: float
    """The chance of going all-in."""
    gain: float | None
    """The EV of all-in less that of folding. `None` if the hand cannot be held there."""
    gain_error: float | None
    """The standard error of `gain`."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class IcmResult(Result):
    """Each stack's expected prize."""

    equities: list[float]
    """In prize units."""
    bubble_factors: list[list[float | None]]
    """For each player and opponent, what losing an all-in between them costs the player, over what
    winning it gains. `None` against themselves, or if there is nothing to gain."""
    stacks: list[float]
    """As they were given."""
    payouts: list[float]
    """The prizes that count."""
    notes: list[str]
    """What a reader should know."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Leak:
    """One kind of mistake."""

    leak: str
    """In words."""
    mistakes: int
    """How often it was made."""
    chances: int
    """How often it could have been."""
    ev_lost: float
    """What it lost in all."""
    worst_seat: str
    """The seat at which it lost most."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class PowerResult(Result):
    """The rule at one table."""

    table: Stakes
    """As it was given."""
    hand: str | None
    """The hand that was asked about."""
    entry: float | None
    """Its entry in the grid. `None` also if it always goes all-in."""
    seats: list[PowerSeat]
    """The hero, or each seat that can be the first in."""
    notes: list[str]
    """What a reader should know."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class PowerSeat:
    """The rule for one seat."""

    name: str
    """Such as `CO`."""
    history: str
    """Its first-in spot."""
    m: float
    """1.5 and all the antes, in big blinds."""
    effective: float
    """Its stack, or the largest behind it if that is smaller, in big blinds."""
    behind: int
    """The players still to act."""
    power_number: float
    """`effective / m * behind`."""
    range: str
    """The hands that go all-in."""
    share: float
    """Their part of the 1,326 combinations."""
    hands: list[str] = dataclasses.field(repr=False)
    """The same hands, one by one."""
    allin: bool | None
    """Whether the hand that was asked about is among them."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class PushFoldCost:
    """What one seat loses if it only folds or goes all-in, and the others adapt."""

    ev: float
    """The seat's EV when it plays so."""
    cost: float
    """Its EV in the whole tree less that, in big blinds per hand."""
    cost_error: float
    """The standard error of `cost`."""
    converged: bool
    """Whether the solve that gave `ev` reached the target."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Regret:
    """In big blinds per hand."""

    estimate: float
    """The best guess."""
    upper: float
    """A bound. All seats' bounds hold together with 95% confidence."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class ReviewResultFields(Result):
    """Every hand of some histories, and what was lost in them. Losses are in big blinds."""

    format: str
    """Always `kinkou-poker-review`."""
    version: int
    """The version of that format."""
    hands: list[ReviewedHand] = dataclasses.field(repr=False)
    """The biggest mistakes first, and otherwise as they were in the files."""
    decisions: int
    """How many were judged."""
    ev_lost: float
    """The sum over the mistakes."""
    leaks: list[Leak]
    """The kinds of mistake that were made, the dearest first."""
    notes: list[str]
    """What a reader should know."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class ReviewedHand:
    """One hand. What could not be read or was not judged is `None`."""

    file: str
    """The file's name."""
    line: int
    """Where the hand starts."""
    id: str | None
    """The room's number for it."""
    stacks: list[float] | None
    """In chips, in acting order."""
    blinds: list[float] | None
    """The small and the big blind."""
    ante: float | None
    """What every seat posted."""
    bb_ante: float | None
    """What the big blind posted for the table."""
    bounties: list[float] | None
    """The bounties that counted, in acting order."""
    sitting_out: list[str] | None
    """The seats that were taken to fold every hand, since their players were sitting out."""
    hero: str | None
    """The hero's name."""
    seat: str | None
    """The hero's seat, such as `CO`."""
    hand: str | None
    """The hero's hand, such as `A7o`."""
    history: str | None
    """`A` or `F` for each seat before the hero."""
    title: str | None
    """The spot in words."""
    effective: float | None
    """The hero's effective stack, in big blinds."""
    action: Literal["fold", "allin"] | None
    """What the hero did."""
    best: Literal["fold", "allin"] | None
    """What the solver would do."""
    gain: float | None
    """The EV of all-in less that of folding, in big blinds."""
    error: float | None
    """How far off that may be."""
    verdict: Literal["right", "close", "mistake", "skipped"]
    """How the hero did."""
    ev_lost: float | None
    """What the choice lost, in big blinds."""
    prize_lost: float | None
    """The same in prize units, if there are prizes."""
    approximate: bool
    """Whether the hand that was judged differs from the one that was played."""
    doubt: str | None
    """How it differs, in a phrase."""
    broken: bool
    """Whether it was skipped because its history is wrong."""
    reason: str
    """Why it has its verdict."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Seat:
    """How one seat fares."""

    name: str
    """Such as `UTG` or `BB`."""
    stack: float
    """In big blinds."""
    ev: float
    """Its mean change in chips, or its mean prize."""
    ev_error: float
    """The standard error of `ev`."""
    regret: Regret
    """What its best reply would gain outside its locked spots."""
    lock_cost: float | None
    """What its best reply would gain in its locked spots, in big blinds per hand, if it has any."""
    first_in: str | None
    """The history of its spot when everyone before it has folded, if it has one."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class SolveResultFields(Result):
    """A strategy for every spot, with its certificate."""

    format: str
    """Always `kinkou-poker-solution`."""
    version: int
    """The version of that format."""
    converged: bool
    """Whether every regret and every common spot's error is within the target."""
    exact: bool
    """Whether every deal was counted, as it is heads-up."""
    deals: int
    """The sets of hands that were dealt, in training and in judging."""
    target: float
    """In big blinds per hand."""
    table: Stakes
    """The table, as it was given."""
    unit: str
    """The unit of `ev` and `gain`: `bb` or `prize`. Regrets and errors are always in big blinds."""
    rate: float
    """How many of that unit a big blind is worth. Zero if nothing is at stake."""
    notes: list[str]
    """What a reader should know."""
    seats: list[Seat]
    """In acting order."""
    charts: list[Chart]
    """The spots that were asked for, or else the first-in ones and the replies to a locked one."""
    spots: list[Spot]
    """Every spot, by seat and then with folds before all-ins."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class SpotFields:
    """The strategy in one spot."""

    seat: int
    """Counted from 0."""
    history: str
    """`A` or `F` for each earlier seat."""
    title: str
    """The spot in words, such as `CO against UTG`."""
    reach: float
    """How often it comes up."""
    error: float
    """A cautious estimate of what the best reply would gain here, in big blinds per visit."""
    rough: bool
    """Whether `error` is more than 20 times the target."""
    sharp: bool
    """Whether the hands near a decision were measured precisely. Asking for a spot makes it so."""
    locked: bool
    """Whether the strategy was given."""
    lock_cost: float | None
    """This spot's part of its seat's `lock_cost`."""
    range: str
    """The hands that go all-in."""
    range_commas: str
    """The same with commas and no spaces, for pasting into other tools."""
    share: float
    """Their part of the 1,326 combinations."""
    close: list[str]
    """The hands with which either action will do. Their gains are within 0.03 big blinds of zero,
    or 0.1 behind two all-ins, or within their errors if the spot is not sharp."""
    hands: dict[str, Hand] = dataclasses.field(repr=False)
    """All 169 hands, row by row of the chart."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Stakes:
    """The chips and prizes at a table, in the user's units. It prints as a line without the
    stacks."""

    stacks: list[float]
    """In acting order, before any posting."""
    blinds: list[float]
    """The small and the big blind."""
    ante: float
    """What every seat posts."""
    bb_ante: float
    """What the big blind posts for the table."""
    payouts: list[float] | None
    """The prizes that count, or `None` for chip EV."""
    field: list[float]
    """The stacks at other tables."""
    bounties: list[float]
    """One for each seat, one for all, or none."""
    progressive: bool
    """Whether half of a bounty goes on its winner's head."""
    field_bounty: float | None
    """The mean bounty at other tables, if it was given."""
    rake: float
    """In percent of the pots at a showdown."""
    rake_cap: float | None
    """The most that a hand is raked."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class TreeAction:
    """One action of a spot."""

    code: str
    """`F`, `C`, `A`, or a raise such as `R2.5`."""
    to: float
    """The seat's bet afterwards, in big blinds."""
    next: int | None
    """The place in `spots` of the following spot, if anybody has a decision left."""
    kind: str
    """`fold`, `check`, `limp`, `call`, `raise` or `all-in`. A call for all the chips is `all-
    in`."""
    name: str
    """The action in words, such as `raise to 2.5`."""
    frequency: float
    """How often it is taken there."""
    locked: bool
    """Whether its range was given."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class TreeChart:
    """A spot of a tree as it is shown to a person."""

    spot: int
    """Its place in `spots`."""
    min_gain: float | None
    """If given, a hand is shown with its best action if that gains this much, and else with the
    first."""
    actions: list[ChartAction]
    """Parallel to the spot's actions."""
    close_range: str | None
    """The spot's close hands as a range, if it has any."""
    hand: str | None
    """The hand that was asked about."""
    answer: str | None
    """What to do with that hand, in a sentence."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class TreeHand:
    """The strategy with one hand in one spot of a tree. The lists run parallel to the spot's
    actions."""

    chances: list[float]
    """The chance of taking each action."""
    gains: list[float]
    """Each action's EV less that of the first."""
    gain_error: float
    """About the standard error of those gains."""
    weight: float
    """The hand's weight in the range with which the seat gets here, from 0 to 1."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class TreeResultFields(Result):
    """A strategy for every spot of a betting tree, with its certificate."""

    format: str
    """Always `kinkou-poker-solution`."""
    version: int
    """The version of that format, which is 2 for a tree."""
    converged: bool
    """Whether every regret and every common spot's error is within the target."""
    exact: bool
    """Whether every deal was counted, as it is heads-up."""
    deals: int
    """The sets of hands that were dealt."""
    target: float
    """In big blinds per hand."""
    table: Stakes
    """The table, as it was given."""
    tree: TreeTerms
    """The tree, as it was understood. The certificate is for this tree and its way of valuing a
    flop."""
    flop_seen: float
    """How often a flop is seen with chips behind."""
    unit: str
    """The unit of `ev` and `gains`: `bb` or `prize`. Regrets and errors are always in big
    blinds."""
    rate: float
    """How many of that unit a big blind is worth. Zero if nothing is at stake."""
    notes: list[str]
    """What a reader should know."""
    seats: list[Seat]
    """In acting order."""
    push_fold: list[PushFoldCost]
    """By seat, if it was asked for: what playing only push-or-fold would cost."""
    charts: list[TreeChart]
    """The spots that were asked for, or else the first-in ones."""
    spots: list[TreeSpot]
    """Every spot, depth first from the first decision."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class TreeSpotFields:
    """The strategy in one spot of a tree."""

    seat: int
    """Counted from 0."""
    history: str
    """The codes of the actions before it, such as `FFR2`."""
    title: str
    """The spot in words, such as `BB against CO's raise to 2`."""
    pot: float
    """The big blinds in the middle, with the bets."""
    reach: float
    """How often it comes up."""
    error: float
    """A cautious estimate of what the best reply would gain here, in big blinds per visit."""
    rough: bool
    """Whether `error` is more than 20 times the target."""
    sharp: bool
    """Whether the hands near a decision were measured precisely. Asking for a spot makes it so."""
    locked: bool
    """Whether any of its actions is locked."""
    lock_cost: float | None
    """What lifting its locks would gain here, in big blinds per hand."""
    actions: list[TreeAction]
    """From the smallest to the largest."""
    close: list[str]
    """The hands that get here and whose two best actions are within 0.03 big blinds, or 0.1 behind
    two all-ins, or within their errors if the spot is not sharp."""
    hands: dict[str, TreeHand] = dataclasses.field(repr=False)
    """All 169 hands, row by row of the chart."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class TreeTerms:
    """A tree as it was understood."""

    open: list[list[float]]
    """By seat: the sizes of its first raise."""
    isolate: list[list[float]]
    """By seat: the sizes of its raise after a limp."""
    reraise: list[list[float]]
    """By seat: the multiples of a later raise."""
    limp: str
    """`none`, `sb` or `all`."""
    calls: str
    """`none`, `closing` or `all`."""
    max_raises: int
    """The most raises short of all-in in a hand."""
    commit: float
    """The share of the effective stack that a raise stays below."""
    flop: str
    """`realised` or `checkdown`."""
