//! The crate's one error type, with a variant for each rule that an input can break.
//!
//! Each message says what was given, what is allowed and, where it helps, how to write it.

use crate::limits::{
    MAX_ICM_PLAYERS, MAX_OTHER, MAX_PLAYERS, MAX_RANGES, MAX_SEATS, MAX_SIZES, MAX_SPOTS,
    MAX_STACK, MAX_VALUE, MIN_AMOUNT, MIN_VALUE, SPOT_BYTES,
};

/// A rule that an input broke, and how to mend it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error(
        "a table has 2 to {MAX_SEATS} seats, not {0}; give one stack for each, such as 10,10,10"
    )]
    Seats(usize),
    #[error(
        "stack {} is {stack:?}; a stack must be from {MIN_AMOUNT} to {MAX_STACK} big blinds, and \
         the big blind is {big_blind:?}",
        seat + 1
    )]
    Stack { seat: usize, stack: f64, big_blind: f64 },
    #[error(
        "the blinds are {0:?}/{1:?}; the big blind must be from {MIN_VALUE:e} to {MAX_VALUE:e} \
         and the small one from 0 up to it, such as 0.5/1"
    )]
    Blinds(f64, f64),
    #[error("the ante is {0:?}; it must be from 0 to {MAX_STACK} big blinds")]
    Ante(f64),
    #[error("the big-blind ante is {0:?}; it must be from 0 to {MAX_STACK} big blinds")]
    BigBlindAnte(f64),

    #[error("there are no prizes; list them from first place down, such as 50,30,20")]
    NoPayouts,
    #[error("prize {} is {prize:?}; a prize must be 0, or from {MIN_VALUE:e} to {MAX_VALUE:e}", place + 1)]
    Payout { place: usize, prize: f64 },
    #[error(
        "prize {} ({prize}) is more than the one before it ({before}); list the prizes from first \
         place down, such as 50,30,20",
        place + 1
    )]
    RisingPayouts { place: usize, prize: f64, before: f64 },
    #[error("ICM takes 2 to {MAX_ICM_PLAYERS} stacks, not {0}")]
    IcmPlayers(usize),
    #[error("stack {} is {stack:?}; a stack must be from {MIN_VALUE:e} to {MAX_VALUE:e}", player + 1)]
    IcmStack { player: usize, stack: f64 },
    #[error("that makes {0} players in all, and ICM takes up to {MAX_PLAYERS}")]
    FieldSize(usize),
    #[error("stack {} elsewhere must be from {MIN_AMOUNT} to {MAX_OTHER} big blinds", .0 + 1)]
    FieldStack(usize),
    #[error("there are {given} bounties for {seats} seats; give one for each, or one for all")]
    Bounties { given: usize, seats: usize },
    #[error("a bounty is {0:?}; it must be from 0 to {MAX_VALUE:e}")]
    Bounty(f64),
    #[error("the rake is {0:?}%; it must be from 0 to 100")]
    Rake(f64),
    #[error("the cap on the rake must be 0 or more")]
    RakeCap,

    #[error(
        "`{0}` is not a card; write a rank (2 to 9, T, J, Q, K, A) and a suit (c, d, h, s), such as Td"
    )]
    Card(String),
    #[error("{0} is there twice; a deck has each card once")]
    RepeatedCard(String),
    #[error("a board has 3, 4 or 5 cards, not {0}")]
    BoardSize(usize),
    #[error("`{0}` is not one hand; write it like A7o, KQs, 99 or As7d")]
    Hand(String),
    #[error("cannot read `{token}` in the range: {expected}")]
    Range { token: String, expected: &'static str },
    #[error("the range is empty; name some hands, such as `22+ A2s+`, or write `none`")]
    BlankRange,
    #[error("equity takes 2 to {MAX_RANGES} ranges, not {0}")]
    Ranges(usize),
    #[error("range {} has no hand that can be dealt; each needs at least one, and the board's cards are taken", .0 + 1)]
    EmptyRange(usize),
    #[error(
        "no deal was found that gives every range a hand from one deck; widen ranges that need the same cards"
    )]
    ClashingRanges,

    #[error(
        "`{0}` is not a history; write A (all-in) or F (fold) for each earlier seat, such as FAF, \
         or `first` for none"
    )]
    History(String),
    #[error("`{name}` is not a seat at this table; its seats are {seats}")]
    Seat { name: String, seats: String },
    #[error("`{history}` has {letters} letters, but at most {} seats act before the last of {seats}", seats - 1)]
    LongHistory { history: String, letters: usize, seats: usize },
    #[error("`{history}` cannot happen: {seat} stays in there at no cost, so write A for it")]
    ImpossibleFold { history: String, seat: &'static str },
    #[error("{seat} has no decision after `{history}`: staying in costs it nothing more")]
    NoSpot { history: String, seat: &'static str },
    #[error("{opponent} does not act before {seat}; name only earlier seats as all-in")]
    NotEarlier { seat: &'static str, opponent: &'static str },
    #[error(
        "`{text}` names no spot; write a seat ({seats}), `first`, or a history of A, F and ? for a \
         seat that has a decision"
    )]
    NoMatch { text: String, seats: String },

    #[error("a size is {0:?}; it must be more than 1 and at most {MAX_STACK}, such as 2.5")]
    RaiseSize(f64),
    #[error("there are {0} sizes; a seat can have up to {MAX_SIZES} for one kind of raise")]
    RaiseSizes(usize),
    #[error("it is {0:?}; it must be a share of the stack above 0 and up to 1, such as 0.5")]
    Commit(f64),
    #[error(
        "this tree has {}, and the limit is {MAX_SPOTS} spots; let only the closing seat call, let \
         only the small blind limp, or allow fewer sizes or raises",
        .0.map_or("over a million spots".to_owned(), |spots| {
            format!("{spots} spots, which need about {:.0} GB", spots as f64 * SPOT_BYTES as f64 / 1e9)
        })
    )]
    TreeSize(Option<usize>),
    #[error(
        "`{0:.60}` cannot be played at this table; write F, C, A or a raise such as R2.5 for each turn, and \
         A for a call that is all-in"
    )]
    IllegalLine(String),
    #[error("`{0:.40}` is not an action; write F, C, A, or R and a size, such as R2.5")]
    Code(String),
    #[error(
        "`{text:.60}` is not a spot in this tree: at `{after}`, {seat} has {offered}, and no decision follows as written"
    )]
    LeavesTree { text: String, seat: &'static str, after: String, offered: String },
    #[error(
        "this tree has no spot `{0:.60}`; write a history such as FFR2F, or the seat that decides and \
         then all who put chips in, such as `BB vs CO raise`"
    )]
    NoSuchSpot(String),
    #[error(
        "`{word:.40}` is neither a seat ({seats}) nor an action; write a history such as FFR2F, or \
         words such as `BB vs CO raise`"
    )]
    SpotWord { word: String, seats: String },
    #[error(
        "`{text:.60}` fits several spots; say what each seat did, or give one history: {histories}"
    )]
    SeveralSpots { text: String, histories: String },
    #[error("the playbook has no spot `{0:.60}`; write the codes so far, such as FFR2")]
    NotInPlaybook(String),
    #[error("a pack needs playbooks, which all have the same seats and stakes")]
    MixedPack,
    #[error("the pack is for {pack} seats, not {given}")]
    PackSeats { pack: usize, given: usize },
    #[error("{code} is not offered at `{history}`; the actions there are {offered}")]
    NotOffered { history: String, code: String, offered: String },
    #[error(
        "the locks at `{history}` play {hand} {percent}% of the time; a hand's actions must come to 100%"
    )]
    LockedShare { history: String, hand: String, percent: f32 },

    #[error("it is {0:?} big blinds; it must be from 0 to {MAX_OTHER}")]
    Charge(f64),

    #[error("the target is {0:?}; it must be a positive number of big blinds, such as 0.001")]
    Target(f64),
    #[error("the limit on deals is 0; it must be at least 1")]
    MaxDeals,

    #[error("`{0:.40}` is no character; there are tight, loose and maniac")]
    Character(String),
    #[error("it has {0} of the grid's 13 rows; each starts with its rank, from A down to 2")]
    PowerRows(usize),
    #[error("line {line}: {problem}")]
    Line { line: usize, problem: String },
}
