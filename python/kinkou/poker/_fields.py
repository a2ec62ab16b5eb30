"""The fields of poker results. `python/tools/write_fields.py` writes this file."""

from __future__ import annotations

import dataclasses
from typing import TYPE_CHECKING, Literal

from .._results import Result

if TYPE_CHECKING:
    from .results import BookSpot, Spot, TreeSpot

__all__ = [
    "ActionChange",
    "AuditHand",
    "AuditSeat",
    "AuditSpot",
    "BookHand",
    "Chart",
    "ChartAction",
    "ComparedChart",
    "ComparedSolve",
    "ComparedSpot",
    "Departure",
    "EndgameRegret",
    "EndgameRequest",
    "EndgameState",
    "EquityResult",
    "Estimate",
    "Extent",
    "Feedback",
    "Fit",
    "FlopHand",
    "FlopPlayer",
    "FlopResult",
    "Hand",
    "HandChange",
    "IcmResult",
    "JudgedOffer",
    "Leak",
    "Lock",
    "Loss",
    "Losses",
    "Marked",
    "NumbersResult",
    "Offer",
    "Outlook",
    "PackResult",
    "PowerResult",
    "PowerSeat",
    "PushFoldCost",
    "Question",
    "RangeChange",
    "Regret",
    "ReviewedDecision",
    "ReviewedHand",
    "ReviewedTournament",
    "Rise",
    "Scene",
    "SceneSeat",
    "Score",
    "Seat",
    "SeatOutlook",
    "Session",
    "SpotLeak",
    "Stakes",
    "TreeAction",
    "TreeChart",
    "TreeHand",
    "TreeTerms",
]


@dataclasses.dataclass(frozen=True, kw_only=True)
class ActionChange:
    """How one action in one spot differs from ICM's. A hand that is close in both is in neither
    list."""

    spot: int
    """The spot's place in `spots`."""
    title: str
    """The spot in words."""
    action: str
    """Such as `all-in`."""
    icm_share: float
    """How often it is taken by ICM."""
    share: float
    """How often it is taken now."""
    added: str | None
    """The hands that take it now and not by ICM, if there are any."""
    dropped: str | None
    """The hands that take it by ICM and not now, if there are any."""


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


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class CompareResultFields(Result):
    """Two solves, and how their charts differ. Each pair has the first solve's figure first."""

    solves: list[ComparedSolve]
    """The two games, with their certificates."""
    spots: list[ComparedSpot]
    """The spots that both have."""
    notes: list[str]
    """What a reader should know."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class ComparedChart:
    """One spot of one solve."""

    title: str
    """The spot in words."""
    history: str
    """The codes before it."""
    share: float
    """How often the seat does more than fold or check there."""
    actions: list[str | None]
    """Each hand's commonest kind of action, row by row of the chart: `fold`, `check`, `limp`,
    `call`, `raise` or `all-in`. It is `None` for a hand that is never held there."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class ComparedSolve:
    """One of the two solves."""

    table: Stakes
    """The table, as it was given."""
    tree: TreeTerms | None
    """The tree, or `None` for push-or-fold."""
    locked: bool
    """Whether any range was locked."""
    converged: bool
    """Whether it reached its target."""
    unit: str
    """The unit of the seats' EVs: `bb` or `prize`."""
    seats: list[Seat]
    """In acting order."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class ComparedSpot:
    """One seat's decision in both solves."""

    charts: list[ComparedChart]
    """Its chart in each."""
    changes: list[HandChange]
    """The hands whose commonest action differs, row by row of the chart."""
    ranges: list[RangeChange]
    """The same as ranges."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class DealResultFields(Result):
    """Two deals. Each is in hundredths of the prizes' unit, and adds up to `shared`."""

    stacks: list[float]
    """As they were given."""
    payouts: list[float]
    """The prizes that count."""
    set_aside: float
    """What is left to be played for."""
    shared: float
    """What the deal shares out."""
    icm: list[float]
    """By player: the Malmuth-Harville value of their stack."""
    chips: list[float]
    """By player: the prize for last place, and of the rest a share in proportion to their chips."""
    notes: list[str]
    """What a reader should know."""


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


@dataclasses.dataclass(frozen=True, kw_only=True)
class EndgameRegret:
    """In prizes."""

    estimate: float
    """The mean over samples of deals. Their noise makes it too high."""
    upper: float
    """A bound that holds with 95% confidence."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class EndgameRequest:
    """Asks for a tournament to be solved to its end. Chips and antes are in the blinds' unit."""

    players: int
    """How many are left, from 2 to 4."""
    chips: float
    """All their chips together."""
    blinds: list[float]
    """The small and the big blind, which never rise."""
    ante: float
    """What every seat posts."""
    bb_ante: float
    """What the big blind posts for the table."""
    payouts: list[float]
    """The prizes from first place down."""
    step: float | None
    """Stacks are whole multiples of this. By default it is the small blind, or more if that would
    take long."""
    target: float | None
    """The most that any player may be able to gain, in prizes. By default it is 0.05% of them."""
    seed: int
    """For the deals."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class EndgameResultFields(Result):
    """What every seat is worth in every state of a tournament, and how it plays. Values are in
    prizes."""

    format: str
    """Always `kinkou-poker-endgame`."""
    version: int
    """The version of that format."""
    game: EndgameRequest
    """The tournament, with its step and its target written out."""
    converged: bool
    """Whether `regret.upper` is within the target."""
    regret: EndgameRegret
    """The most that any player in any state could gain by playing differently for the rest of the
    tournament. It is for the game on this grid."""
    value_error: float
    """The largest standard error of a value."""
    icm_error: Extent
    """How far ICM is from the values, over the seats of the states with all the players."""
    icm_cost: Extent
    """What a player loses by following ICM to the end, over the same seats."""
    notes: list[str]
    """What a reader should know."""
    states: list[EndgameState]
    """Those with all the players, and then those with fewer."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class EndgameState:
    """One division of the chips. Its lists are by seat, in acting order."""

    stacks: list[float]
    """The chips of those who are still in, before any posting."""
    values: list[float]
    """Their expected prizes."""
    icm: list[float]
    """The same by ICM."""
    icm_costs: list[float]
    """What each would lose by playing every hand from here on as ICM says, if the others do not
    change."""
    ranges: dict[str, str]
    """By history: the hands that go all-in."""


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
class Extent:
    """The mean and the largest of some figures."""

    mean: float
    """Every figure counts the same."""
    most: float
    """The largest."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Feedback:
    """How a question was answered. Figures are in big blinds."""

    verdict: Literal["right", "close", "mistake", "skipped"]
    """Right, close or a mistake."""
    ev_lost: float
    """What the answer lost."""
    hand: str
    """Such as `A7o`."""
    gain: float
    """The EV of all-in less that of folding."""
    error: float
    """How far off that may be."""
    range: str
    """The hands that go all-in there."""
    share: float
    """Their part of the 1,326 combinations."""
    actions: list[JudgedOffer]
    """In a tree, how good every action is. `gain`, `range` and `share` are then those of the
    last."""
    session: Score
    """This session so far."""
    overall: Score
    """Every session."""
    to_revise: int
    """The mistakes that will come back."""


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


@dataclasses.dataclass(frozen=True, kw_only=True)
class HandChange:
    """A hand that the two solves play differently."""

    hand: str
    """Such as `A7o`."""
    actions: list[str]
    """Its kind of action in each."""
    leads: list[float]
    """In each: that action's EV less that of the best other kind, in big blinds."""
    close: bool
    """Whether it is close in both, so that the change means little."""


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
class JudgedOffer:
    """An action, and how good it is with one hand."""

    offer: Offer
    """The action."""
    chance: float
    """How often the equilibrium takes it."""
    gain: float
    """Its EV less that of the first action, in big blinds."""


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


@dataclasses.dataclass(frozen=True, kw_only=True)
class Lock:
    """A strategy that is given rather than solved for."""

    spots: str
    """A seat's name, or a history with `?` for either letter."""
    range: str
    """The hands that go all-in there."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Loss:
    """What was lost in one group of decisions."""

    name: str
    """What they have in common."""
    mistakes: int
    """How many were mistakes."""
    chances: int
    """How many there were."""
    ev_lost: float
    """What the mistakes lost."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Losses:
    """The decisions, grouped in three ways. Each list has the dearest first."""

    seat: list[Loss]
    """By the hero's seat."""
    depth: list[Loss]
    """By the band of effective stacks."""
    situation: list[Loss]
    """By what the hero faced."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Marked:
    """The verdict on an answer."""

    feedback: Feedback
    history: str
    """What to send as `history` when the next session starts."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class NumbersResult(Result):
    """Each field that was typed, as its request takes it."""

    stacks: list[float] | None
    blinds: list[float] | None
    ante: float | None
    bb_ante: float | None
    payouts: list[float] | None
    field: list[float] | None
    bounties: list[float] | None
    field_bounty: float | None
    rake: float | None
    rake_cap: float | None
    fee: float | None
    showdown_fee: float | None
    jackpot: float | None
    chips: float | None
    step: float | None
    set_aside: float | None
    left: int | None
    stack: float | None
    max_stack: float | None
    demand: list[str] | None
    costs: list[str] | None
    fixed: list[str] | None
    layers: list[int] | None
    firms: int | None
    players: int | None
    group: int | None
    notes: list[str]
    """Where a text could have been read in another way."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Offer:
    """An action that a spot offers."""

    code: str
    """Such as `F` or `R2.5`."""
    name: str
    """Such as `raise to 2.5`."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Outlook:
    """What the later hands change. Values are in prizes."""

    hands: int | str = dataclasses.field(repr=False)
    """How many were played before ICM valued the stacks, or `all`."""
    rises: list[Rise]
    """When the blinds rose."""
    solves: int
    """How many later hands were solved."""
    error: float
    """About how far off the value of a result of this hand may be. The certificate takes those
    values as given, and does not include this."""
    step: float | None
    """For an endgame, the step between its stacks in big blinds."""
    regret: float | None
    """For an endgame, the most that any player could gain over the rest of the game on that
    grid."""
    seats: list[SeatOutlook]
    """In acting order."""
    changes: list[ActionChange]
    """The actions that some hands take or give up, in the spots that are charted or common."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class PackResult(Result):
    """A pack, and how well it plays."""

    seats: int
    """The number of seats."""
    depths: list[float]
    """The stacks of the grid, from the shortest."""
    playbooks: int
    """How many playbooks it has."""
    converged: bool
    """Whether every solve met the target."""
    tables: int
    """How many tables it was tried on. Their stacks are drawn evenly from the first depth to the
    last."""
    loss: Estimate | None
    """What a seat that plays by it loses there against the equilibrium, in big blinds per hand."""
    single_loss: Estimate | None
    """The same for the best single one of its playbooks for equal stacks."""
    pack: str
    """The text of the pack."""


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
class Question:
    """A decision to make."""

    number: int
    """Counted from 1."""
    scene: Scene
    """What the player knows."""
    again: bool
    """Whether they once got it wrong."""
    offers: list[Offer]
    """In a tree, what they may do. In push-or-fold it is empty."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class RangeChange:
    """The hands that change in one way."""

    actions: list[str]
    """Their kind of action in each solve."""
    close: bool
    """Whether they are close in both."""
    range: str
    """The hands."""
    share: float
    """Their part of the 1,326 combinations."""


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
    """How many decisions were judged. A hand may have several."""
    ev_lost: float
    """The sum over the decisions that were mistakes."""
    leaks: list[Leak]
    """The kinds of mistake that were made, the dearest first."""
    spot_leaks: list[SpotLeak]
    """The kinds of spot in which they were made, the dearest first."""
    losses: Losses
    """What was lost by seat, by depth and by situation."""
    tournaments: list[ReviewedTournament]
    """As they came in the files."""
    notes: list[str]
    """What a reader should know."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class ReviewedDecision:
    """One decision of the hero's. Figures are in big blinds."""

    history: str
    """The codes before it."""
    title: str
    """The spot in words."""
    effective: float
    """The hero's effective stack."""
    depth: str
    """The band of depths that holds it, such as `10-15`."""
    situation: Literal["first in", "against a limp", "against a raise", "against an all-in", "after being raised"]
    """What the hero faced."""
    played: Offer
    """What the hero did."""
    best: Offer
    """The action with the highest EV."""
    actions: list[JudgedOffer]
    """Every action, from the smallest to the largest."""
    error: float
    """How far off the difference between the hero's action and the best other may be."""
    verdict: Literal["right", "close", "mistake", "skipped"]
    """How the hero did."""
    ev_lost: float
    """What the action lost."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class ReviewedHand:
    """One hand. What could not be read or was not judged is `None`. Where a field is of one
    decision, it is of the worst."""

    file: str
    """The file's name."""
    line: int
    """Where the hand starts."""
    id: str | None
    """The room's number for it."""
    tournament: str | None
    """The room's number for its tournament."""
    pot_matches: bool | None
    """Whether the bets come to the pot that the history gives."""
    stacks: list[float] | None
    """In chips, in acting order."""
    blinds: list[float] | None
    """The small and the big blind."""
    ante: float | None
    """What every seat posted."""
    bb_ante: float | None
    """What the big blind posted for the table."""
    basis: str | None
    """What the chips were valued by, in a phrase."""
    payouts: str | None
    """The prizes that counted, as `--payouts` takes them."""
    field: str | None
    """The stacks at other tables, as `--field` takes them."""
    bounties: list[float] | None
    """The bounties that counted, in acting order, or one for all."""
    progressive: bool
    """Whether they were progressive."""
    field_bounty: float | None
    """The mean bounty at other tables, if it was given."""
    future: int | str | None
    """How many later hands were played before ICM valued the stacks, or `all`."""
    tree_line: str | None
    """The line that was added to the standard tree. It is `None` for push-or-fold."""
    locks: list[Lock]
    """The ranges that were assumed, and the folds of those who sat out."""
    sitting_out: list[str] | None
    """The seats that were taken to fold every hand, since their players were sitting out."""
    hero: str | None
    """The hero's name."""
    seat: str | None
    """The hero's seat, such as `CO`."""
    hand: str | None
    """The hero's hand, such as `A7o`."""
    history: str | None
    """The codes before the decision. In push-or-fold, that is `A` or `F` for each earlier seat."""
    title: str | None
    """The spot in words."""
    effective: float | None
    """The hero's effective stack, in big blinds."""
    action: Literal["fold", "allin"] | None
    """What the hero did, if the choice was between folding and all-in."""
    best: Literal["fold", "allin"] | None
    """What the solver would do in such a choice."""
    gain: float | None
    """The EV of all-in less that of folding in such a choice, in big blinds."""
    error: float | None
    """How far off that may be."""
    verdict: Literal["right", "close", "mistake", "skipped"]
    """How the hero did."""
    ev_lost: float | None
    """What all the decisions lost, in big blinds."""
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
    decisions: list[ReviewedDecision]
    """The hero's decisions that were judged, in order."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class ReviewedTournament:
    """One tournament's part of a review."""

    id: str
    """The room's number for it."""
    hands: int = dataclasses.field(repr=False)
    """How many of its hands were read."""
    in_chips: int
    """How many of those were judged in chips."""
    by_icm: int
    """How many were judged by ICM."""
    ev_lost: float
    """What its mistakes lost."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Rise:
    """New blinds for the later hands. The antes grow in proportion to the big blind."""

    after: int
    """The hands that are played first, this one included."""
    blinds: list[float]
    """The small and the big blind, in the stacks' unit."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Scene:
    """What the hero knows at their turn. Amounts are in big blinds."""

    terms: str
    """The blinds and what is played for, in a line."""
    seats: list[SceneSeat]
    """In acting order."""
    hero: int
    """The hero's place among them."""
    cards: str
    """The hero's cards, such as `As7d`."""
    title: str | None
    """The spot in words. `None` if the hero has no decision."""
    pot: float | None
    """In a tree: all that is in the middle, as far as the hero can win it."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class SceneSeat:
    """One seat of a scene."""

    name: str
    """Such as `CO`."""
    player: str | None
    """Who sits there, in a game."""
    bot: Literal["equilibrium", "order", "tight", "loose", "maniac"] | None
    """The kind of bot that sits there, if one does."""
    stack: float
    """Before any posting."""
    posted: float
    """Its blind and its ante."""
    choice: Literal["fold", "allin"] | None
    """What it did, if its turn has come."""
    actions: str | None
    """In a tree: what it has done in words, such as `limp, call`, unless that is only to fold."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Score:
    """How some questions were answered."""

    answered: int
    """How many."""
    mistakes: int
    """How many wrongly."""
    ev_lost: float
    """What the answers lost, in big blinds."""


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


@dataclasses.dataclass(frozen=True, kw_only=True)
class SeatOutlook:
    """What one seat is worth before posting."""

    name: str
    """Such as `UTG` or `BB`."""
    value: float
    """With this hand and the later ones played."""
    icm: float
    """By ICM."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Session:
    """Names a training session or a game."""

    session: str
    """As the server gave it."""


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
    future: Outlook | None
    """What the later hands change, if they were looked at."""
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
class SpotLeak:
    """One kind of spot in which mistakes were made."""

    seat: str
    """The hero's seat."""
    depth: str
    """The band of effective stacks, in big blinds."""
    situation: Literal["first in", "against a limp", "against a raise", "against an all-in", "after being raised"]
    """What the hero faced."""
    mistakes: int
    """How many mistakes were made there."""
    chances: int
    """How many decisions were."""
    ev_lost: float
    """What the mistakes lost."""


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
    fee: float
    """What each seat of a cash game pays for a hand."""
    showdown_fee: float
    """What each seat in a showdown pays."""
    jackpot: float
    """What a seat in a showdown wins for a straight flush made with both of its cards."""
    future: int | str | None
    """How many later hands are played before ICM values the stacks, or `all`."""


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
    future: Outlook | None
    """What the later hands change, if they were looked at."""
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
    line: str | None
    """The history that was added, if any."""
