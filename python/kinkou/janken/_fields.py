"""The fields of janken results. `python/tools/write_fields.py` writes this file."""

from __future__ import annotations

import dataclasses
from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from .._results import Result

if TYPE_CHECKING:
    from .results import SolveResult

__all__ = [
    "BiasResult",
    "CensusResult",
    "Circle",
    "CompareResult",
    "CountedGames",
    "CrowdResult",
    "DecisiveThrow",
    "Entropy",
    "Equilibrium",
    "GameTable",
    "Grouping",
    "HabitTest",
    "HabitsResult",
    "Handicap",
    "HelpfulPair",
    "MatchupChange",
    "NearShare",
    "Noise",
    "Record",
    "RecordReading",
    "Reversals",
    "RuleResult",
    "Sign",
    "SignChange",
    "TierList",
    "TieredSign",
    "Warp",
]


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class BalanceResultFields(Result):
    """Handicaps, reversals and ranges."""

    handicaps: list[Handicap]
    """By sign."""
    column_handicaps: list[Handicap] | None
    """For a table of payoffs, by column. Their wanted mix is equal."""
    verified: bool
    """Whether the wanted mixes hold the adjusted table's value, found by solving it, against every
    reply."""
    reversals: Reversals | None
    """For a game of win, tie and loss. If its games are counted, every pair must have a clear
    winner."""
    slack: Fraction | None
    """As it was asked for."""
    within_slack: list[NearShare] | None
    """By sign, in the game as it is, if a slack was given."""
    before: SolveResult
    """The game as it is."""
    after: SolveResult
    """With the handicaps. Its signs' ranges are those that remain."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class BiasResult:
    """What the one player who knows of a bias makes of it, with everyone throwing together."""

    bias: Fraction
    """The others' chance of showing their favourite."""
    best_sign: str
    """What to show first: `favourite`, `other`, or in janken `beats favourite` or `loses to
    favourite`."""
    win_probability: Fraction | float
    """That player's chance of being chosen."""
    gain: Fraction | float
    """That less the fair chance."""
    expected_throws: Fraction | float | None
    """Until one is chosen. `None` if it may go on for ever."""
    expected_throws_if_all_biased: Fraction | float | None
    """The same if that player has the bias too."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class CensusResult(Result):
    """How many games, up to renaming, have each trait."""

    format: str
    """Always `kinkou-janken-census`."""
    version: int
    """The version of that format."""
    signs: int
    """The number of signs."""
    shard: str | None
    """`I/K`, unless this is the whole, whose count of games has been checked by a formula."""
    games: int
    """All of them."""
    efficient: int
    """No sign is useless."""
    fully_mixed: int
    """The equilibrium uses every sign."""
    fair: int
    """Every sign wins as often as it loses."""
    circular: int
    """They fit on a clock."""
    max_amusement: int | None
    """The most amusement of an efficient game, if there is one."""
    most_amusing: int
    """How many efficient games have that much."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Circle:
    """The signs on a clock, where one beats another that is less than half the way round behind
    it."""

    warps: int
    """How many pairs the clock gets wrong."""
    minimal: bool
    """Whether no clock does better. If not, `warps` is an upper bound."""
    clock: int
    """The number of marks."""
    positions: list[int]
    """By sign: its mark."""
    pairs: list[Warp]
    """The pairs that it gets wrong."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class CompareResult(Result):
    """The two versions, sign by sign."""

    signs: list[SignChange]
    """The new version's signs, then those that were removed."""
    columns: list[SignChange] | None
    """For tables of payoffs, the same for the columns."""
    matchups: list[MatchupChange]
    """The entries that changed, the largest change first. A matchup is there once, for the side
    that gained."""
    old: SolveResult
    """Before the patch."""
    new: SolveResult
    """After it."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class CountedGames:
    """The games that the matchups come from."""

    games: int
    """Without mirror matches."""
    unmet_pairs: int
    """The pairs that never met."""
    tables: int
    """How many tables were drawn to find the signs' intervals. There are none beyond 200 signs."""
    batch: int
    """As many games as a pair has on average, and at least 10."""
    play_more: list[HelpfulPair]
    """Up to ten pairs for which so many more games would help most, the best first."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class CrowdResult(Result):
    """The rule that was asked about, and all four beside it."""

    players: int
    """The number of players."""
    exact: bool
    """False if there are over 100, so that the figures are decimals."""
    group: int | None
    """As it was asked for."""
    rule: str
    """Its name."""
    tie_probability: Fraction | float
    """Of a first throw by everyone."""
    decisive_probability: Fraction | float
    """The chance that it is not a tie, which a decimal still shows when it is tiny."""
    mean_removed: Fraction | float
    """The mean number whom that throw removes."""
    expected_throws: Fraction | float
    """Until one is chosen, in any groups that were asked for. Every group's throw counts."""
    best: Grouping
    """Its quickest size of group."""
    bias: BiasResult | None
    """If a bias was given."""
    quickest: Grouping
    """The quickest of all rules and sizes of group."""
    two_teams: Fraction | float
    """The throws with two signs until the two sides are as equal as can be."""
    removed: list[Fraction | float]
    """The chance that a first throw under that rule removes nobody, one player, and so on. It is by
    everyone, or by one group."""
    course: list[DecisiveThrow]
    """How those players dwindle: the first throw that is not a tie, the second, and so on."""
    rules: list[RuleResult]
    """All four rules."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class DecisiveThrow:
    """One throw that is not a tie. The means count a choice that is already over as 0."""

    exact: bool
    """Always false: the figures are decimals."""
    needed: Fraction | float
    """The chance that it is needed."""
    removed: Fraction | float
    """The mean number whom it removes."""
    throws: Fraction | float
    """The mean number of throws that it takes, ties included."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Entropy:
    """In bits a throw."""

    most: Fraction | float
    """With equal shares."""
    shares: Fraction | float
    """With the player's shares."""
    coded: Fraction | float
    """What it takes to code the record, learning from up to two throws back."""
    p: Fraction | float
    """Of its being that short."""
    found: bool
    """Whether that is at most 0.05."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Equilibrium:
    """Two mixes, each a best reply to the other."""

    row: list[Fraction]
    """The row player's mix, by sign."""
    column: list[Fraction]
    """The column player's."""
    payoffs: list[Fraction]
    """What the row player gets, and what the column player gets."""
    checked: bool
    """Whether no sign of either player was found to get more."""
    symmetric: bool | None
    """In a symmetric game: whether both play the same mix."""
    component: int
    """Counted from 0. Equilibria that are joined by a line of others have the same."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class GameTable:
    """A game as it was read."""

    rows: list[str]
    """The row player's signs."""
    columns: list[str] | None
    """The column player's, unless the game is symmetric."""
    entries: list[list[Fraction]]
    """What each row gets against each column, on the scale that the game came in."""
    even: Fraction
    """The entry of an even matchup."""
    outcomes: bool
    """Whether it is a game of win, tie and loss."""
    column_entries: list[list[Fraction]] | None
    """If the game is not zero-sum: what each column gets, by row and then column."""
    records: list[list[str]] | None
    """For counted games: each row's wins, losses and draws against each column, as a table takes
    them."""
    usage: list[Fraction] | None
    """How much each sign is used, on any scale, if the input says."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Grouping:
    """A way to choose."""

    rule: str
    """The rule."""
    group: int
    """The size of group. If it is the number of players, they all throw together."""
    expected_throws: Fraction | float
    """What that takes."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class HabitTest:
    """One habit's test."""

    habit: str
    """Such as `favourite` or `win-stay`."""
    description: str
    """The same in words."""
    occasions: int
    """The throws at which it could show."""
    hits: int
    """Those at which it did."""
    chance: Fraction | float
    """The part of them at which it would by chance."""
    p: Fraction | float
    """Two-sided."""
    found: bool
    """Whether that is at most 0.05."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class HabitsResult(Result):
    """Every test of a record. Its p-values allow for the number of tests."""

    throws: int
    """How many throws it has."""
    signs: int
    """How many signs the player has."""
    reading: str
    """How the game was read: `matchups` or `payoffs`."""
    record: RecordReading
    """What the record was understood to be."""
    exact: bool
    """Always false: the figures are decimals."""
    predictable: bool
    """Whether any test found something."""
    habits: list[HabitTest]
    """The strongest evidence first."""
    entropy: Entropy
    """How much of a surprise each throw is."""
    notes: list[str]
    """What a reader should know about how the input was read."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Handicap:
    """What one sign needs."""

    name: str
    """The sign."""
    wanted: Fraction
    """Its share of the wanted mix."""
    handicap: Fraction
    """What to add to its result against every other sign, in the table's units."""
    advised: Fraction | None
    """For counted games: that less the median handicap. Only differences between handicaps matter,
    so this gives the same game, and leaves a usual sign as it is."""
    noise: Noise | None
    """For counted games: how sure that is. Change a sign only if this is clear."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class HelpfulPair:
    """A pair whose true rate matters to the equilibrium, and is not known well."""

    signs: list[str]
    """Their names."""
    games: int
    """So far."""
    removes: Fraction
    """About what part of the shares' variance one more batch would remove."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class MatchupChange:
    """One entry in both versions, on the tables' own scale."""

    sign: str
    against: str
    old: Fraction
    new: Fraction
    noise: Noise | None
    """For counted games: how sure the rise is."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class NearShare:
    """A sign's range over the mixes that are nearly equilibria."""

    name: str
    """The sign."""
    min: Fraction
    """Its least share."""
    max: Fraction
    """Its greatest."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Noise:
    """How sure a change is that counted games show or call for."""

    interval: list[Fraction]
    """Where its true size lies. All the intervals of one list hold together with 95% confidence."""
    clear: bool
    """Whether the interval leaves out 0."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Record:
    """Against how many of the other signs."""

    wins: int
    ties: int
    losses: int


@dataclasses.dataclass(frozen=True, kw_only=True)
class RecordReading:
    """How a record of throws was read."""

    rounds: int
    """How many rounds it has, with those that the player missed."""
    missed: int
    """In how many of them the player threw nothing."""
    player: str | None
    """The name of the player whose throws were tested, or their column's header, if it says more
    than `player` or `move`."""
    opponent: Literal["unknown", "beside", "own-rows", "from-results"]
    """Where the opponent's throws came from."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Reversals:
    """The fewest pairs whose winner must be swapped so that no sign is useless."""

    count: int | None
    """How many were found to do. `None` if no set was found."""
    minimal: bool
    """Whether that is final. If not, `count` is an upper bound, or it is not known whether any will
    do."""
    at_least: int | None
    """No fewer will do."""
    pairs: list[list[str]] | None
    """Each as the present winner and loser."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class RuleResult:
    """One rule."""

    rule: str
    """Its name."""
    tie_probability: Fraction | float
    """Of a first throw by everyone."""
    decisive_probability: Fraction | float
    """The chance that it is not a tie, which a decimal still shows when it is tiny."""
    mean_removed: Fraction | float
    """The mean number whom that throw removes."""
    expected_throws: Fraction | float
    """Until one is chosen, in any groups that were asked for. Every group's throw counts."""
    best: Grouping
    """Its quickest size of group."""
    bias: BiasResult | None
    """If a bias was given."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Sign:
    """How one sign fares."""

    name: str
    """As it was given."""
    probability: Fraction | float
    """Its share in an equilibrium that, if it is exact, uses every sign that any does."""
    min: Fraction | None
    """Its least share in any equilibrium. `None` unless the result is exact."""
    max: Fraction | None
    """Its greatest."""
    interval: list[Fraction] | None
    """For counted games: a 90% interval for its share in the true game."""
    chance_played: Fraction | None
    """For counted games: the chance that it is played at all in the true game."""
    games: int | None
    """For counted games: how many it has had, without mirror matches."""
    loses_by: Fraction | float
    """How much less than the value it gets against that equilibrium."""
    useless: bool
    """Whether another sign does at least as well against every sign, and better against one."""
    replaced_by: list[str]
    """Those that do, and are not useless themselves."""
    beaten_by_mixture: dict[str, Fraction] | None
    """If it is not useless, a mixture that does so. It is looked for only if the result is
    exact."""
    removed_in_round: int | None
    """The round in which it goes when useless signs are removed over and over, if it does."""
    record: Record | None
    """In a game of win, tie and loss."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class SignChange:
    """One sign in both versions."""

    name: str
    """The sign."""
    old: Sign | None
    """`None` if it was added."""
    new: Sign | None
    """`None` if it was removed."""
    mean_change: Fraction | None
    """How much its results rose, on average over the opponents that both versions have."""
    noise: Noise | None
    """For counted games: how sure that is."""


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class SolveResultFields(Result):
    """A game's equilibria, its useless signs and its shape."""

    format: str
    """Always `kinkou-janken-solution`."""
    version: int
    """The version of that format."""
    reading: str
    """`matchups` for a symmetric game, or else `payoffs`. It is `pairs` if the game is not zero-
    sum."""
    zero_sum: bool
    """Whether the two players' payoffs have a constant sum. If not, `value` and the signs' shares
    are those of just one of the `equilibria`."""
    exact: bool
    """False if the table is so large that the figures are from floating point."""
    checked: bool
    """Whether the mixes were found to hold the value against every pure reply, exactly or to within
    a millionth of the table's range."""
    gap: Fraction | float
    """What the two players' best replies would gain together."""
    value: Fraction | float
    """What the row player wins."""
    even: Fraction
    """The entry of an even matchup, on the table's own scale. It is 0 for payoffs."""
    unique: bool | None
    """Whether there is just one equilibrium. `None` unless the result is exact."""
    efficient: bool
    """Whether no sign is useless."""
    fair: bool | None
    """For a game of win, tie and loss: whether every sign wins as often as it loses."""
    amusement: int | None
    """For such a game: the sum over signs of the square of wins less losses."""
    circle: Circle | None
    """For such a game: how it fits on a clock."""
    given_circle: Circle | None
    """The same for the marks that were given, with the game or beside it."""
    equilibria: list[Equilibrium] | None
    """If both players' payoffs were given: the extreme equilibria, those with the fewest signs
    first."""
    all_equilibria: bool | None
    """Whether those are all that there are. If not, the game is too large, and there is one."""
    counted: CountedGames | None
    """If the matchups are from counted games."""
    against: TierList | None
    """If the field's shares are known: the signs against it, in tiers."""
    notes: list[str]
    """What a reader should know about how the input was read."""
    signs: list[Sign]
    """The rows, in the input's order."""
    columns: list[Sign] | None
    """For a table of payoffs, the columns."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class TierList:
    """How the signs do against the field."""

    source: str
    """Where the field's shares come from, in a phrase."""
    field: list[Fraction]
    """Those shares, by sign. For payoffs they are the columns'."""
    signs: list[TieredSign]
    """The best first."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class TieredSign:
    """One sign against the field."""

    name: str
    """As it was given."""
    usage: Fraction | None
    """In matchups, its own share of the field."""
    score: Fraction
    """Its mean result, on the table's own scale."""
    interval: list[Fraction] | None
    """For counted games, a 90% interval for that."""
    tier: Literal["S", "A", "B", "C", "D"] | None
    """`None` if it has so few games that it could be in any."""
    tiers: list[Literal["S", "A", "B", "C", "D"]]
    """The best and the worst tier that its interval reaches."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Warp:
    """What really happens between two signs, counted from 0."""

    first: int
    """The winner, unless they tie."""
    second: int
    """The other."""
    tie: bool
    """Whether they tie."""
