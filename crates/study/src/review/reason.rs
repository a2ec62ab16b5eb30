//! Why a hand is not judged, or is judged only approximately.

use std::fmt;

use kinkou_history::{Flaw, Record, Unsupported};
use kinkou_tabular::listed;
use kinkou_work::InputError;

use super::assumed::Play;

/// A seat's name, such as `CO`.
type Seat = &'static str;

/// Why a hand has no verdict.
#[derive(Debug, thiserror::Error)]
pub enum Skip<'a> {
    /// The history is wrong at this line. Every other reason is about a sound history.
    #[error("line {0}: {1}")]
    Broken(usize, Fault<'a>),
    #[error("{0}")]
    Unsupported(Unsupported),
    /// The solver does not take the table, as with eleven seats.
    #[error("{0}")]
    Table(Box<kinkou_poker::Error>),
    #[error("{}", .0.message)]
    NothingAtStake(InputError),
    /// What the user or a summary says of the tournament does not fit the hand.
    #[error("{}: {}", .0.field, .0.message)]
    Terms(InputError),
    #[error("{0}")]
    OddPosts(OddPosts),

    #[error("the history does not say who the hero is; name one of {0}")]
    NoHero(Players<'a>),
    #[error("`{0:.60}` is not among the players, {1}")]
    UnknownHero(&'a str, Players<'a>),
    #[error("the history ends before the cards are dealt")]
    NoDeal,
    #[error("the hero was not dealt in")]
    NotDealtIn,
    #[error("the hero was sitting out")]
    SittingOut,
    #[error("the hero ran out of time")]
    TimedOut,
    #[error("the hero's cards are not shown")]
    CardsNotShown,
    #[error("posting put the hero all-in")]
    AllInByPosting,
    #[error("the hero had no decision: staying in cost nothing more")]
    NoDecision,
    #[error("the effective stack is {} bb, deeper than {most}", (effective * 10.0).ceil() / 10.0)]
    TooDeep { effective: f64, most: f64 },

    #[error("{0} folded with nothing to pay")]
    FreeFold(Seat),
    #[error("{0} limped")]
    Limp(Actor),
    #[error(
        "{actor} raised to {} bb, less than half of the {} bb that they could play for",
        hundredths(*to),
        hundredths(*effective)
    )]
    SmallRaise { actor: Actor, to: f64, effective: f64 },
}

/// What is wrong in a history.
#[derive(Debug, thiserror::Error)]
pub enum Fault<'a> {
    #[error("{0}")]
    Text(kinkou_history::Fault),
    #[error("{0}")]
    Table(Box<kinkou_poker::Error>),
    #[error("it has fewer than two players")]
    TooFewPlayers,
    #[error("it has neither blinds nor a button")]
    NoPositions,
    #[error("nobody posts the big blind")]
    NoBigBlind,
    #[error("`{0}` are not two different cards")]
    Cards(&'a str),
    #[error("it is `{0:.60}` who acts next")]
    OutOfTurn(&'a str),
    #[error("the hand ends before `{0:.60}` acts")]
    EndsEarly(&'a str),
    #[error("the raise by {0} is to less than the bet before it; the line may be cut off")]
    NoRaise(Actor),
    #[error("the bet by {0} does not fit the stack")]
    BetSize(Actor),
}

/// How the forced bets differ from those of the game that is solved.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum OddPosts {
    #[error("there is a straddle or an extra post")]
    Extra,
    #[error("the blinds are not next to each other")]
    BlindsApart,
    #[error("the antes are uneven")]
    UnevenAntes,
}

/// A way in which the hand that was judged differs from the one that was played.
#[derive(Debug, thiserror::Error)]
pub enum Approximation {
    /// These seats count as all-in, though they kept chips that could be played for.
    #[error("{} put in less than all", listed(.0))]
    NotQuiteAllIn(Vec<Seat>),
    /// The solver has a short big blind pay its blind before its ante.
    #[error("the big blind paid its ante first")]
    AnteFirst,
    #[error("{} sat out, which is taken as folding anything", listed(.0))]
    SittingOut(Vec<Seat>),
    #[error("the equilibrium never reaches this spot")]
    NeverReached,
    #[error("the hero's later play is left out, as the action at line {0} breaks the rules")]
    Unfollowed(usize),
    /// The solver lets a seat win only as much of each ante as it paid.
    #[error("a player who could not pay the ante could win the others' in full")]
    WholeAntes,
    #[error("{seat}'s {} is taken to be {range}", play.name())]
    Assumed { seat: Seat, play: Play, range: String },
}

/// Who made a bet.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Actor {
    #[error("the hero")]
    Hero,
    #[error("{0}")]
    Opponent(Seat),
}

/// Prints the names of a hand's players.
pub struct Players<'a>(pub &'a Record);

impl fmt::Display for Players<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.0.players.iter().map(|player| format!("{:.60}", player.name));
        f.write_str(&listed(&names.collect::<Vec<_>>()))
    }
}

impl fmt::Debug for Players<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Skip<'_> {
    pub fn is_broken(&self) -> bool {
        matches!(self, Self::Broken(..))
    }
}

impl From<Flaw> for Skip<'_> {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::Broken(line, fault) => Self::Broken(line, Fault::Text(fault)),
            Flaw::Unsupported(kind) => Self::Unsupported(kind),
        }
    }
}

fn hundredths(amount: f64) -> f64 {
    (amount * 100.0).round() / 100.0
}
