//! The one form into which every format is read. Amounts are in the history's own unit.

use kinkou_tabular::{keyword, narrow};

use crate::Flaw;

/// The most players that a hand may have. No table has so many, and the limit keeps it quick to
/// search their names for each line.
pub const MOST_SEATS: usize = 30;

/// A name or a token from a file is cut to this many characters.
const LONGEST_TEXT: usize = 100;

/// One hand of a file.
pub struct Entry {
    /// The line on which it starts, counted from 1.
    pub line: usize,
    /// The room's number for it.
    pub id: Option<String>,
    /// What happened, or why that could not be read.
    pub record: Result<Record, Flaw>,
}

/// A hand of no-limit hold'em up to the flop, as its history has it.
#[derive(Default)]
pub struct Record {
    /// Clockwise. Other fields refer to a player by their place in this list.
    pub players: Vec<Player>,
    /// The number of the button's seat, which may be empty.
    pub button: Option<u64>,
    /// The small and the big blind, as the header states them.
    pub blinds: Option<[f64; 2]>,
    /// The ante, as the header states it.
    pub ante: Option<f64>,
    /// The player whose history it is, if it says.
    pub hero: Option<usize>,
    /// The posts and the actions, in order.
    pub events: Vec<Event>,
    /// Whether anybody put chips in after the flop.
    pub has_later_bets: bool,
    /// The whole pot at the end of the hand, if the history gives it.
    pub pot: Option<f64>,
    /// Whether a player who cannot pay a whole ante may still win the others' in full.
    pub has_whole_antes: bool,
    /// The room's number for the tournament.
    pub tournament: Option<String>,
    /// The most players that the table seats.
    pub table_size: Option<u64>,
    /// What the text says of bounties, beside any that the players have.
    pub knockout: Option<Knockout>,
}

/// The kinds of tournament with bounties. A later one is the stronger evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Knockout {
    /// The text does not say which kind.
    Untold,
    /// A bounty is paid whole.
    Fixed,
    /// Half of a bounty goes on its winner's head.
    Progressive,
}

impl Record {
    /// The events other than the antes and the two blinds.
    pub fn actions(&self) -> impl Iterator<Item = &Event> {
        let is_post =
            |what: &Move| matches!(what, Move::Ante(_) | Move::SmallBlind(_) | Move::BigBlind(_));
        self.events.iter().filter(move |event| !is_post(&event.what))
    }

    /// The player with a name, or else with that name in another case or spacing, or with that alias.
    pub fn find(&self, name: &str) -> Option<usize> {
        // The readers of text close up runs of spaces.
        let spaced = |name: &str| keyword(name).split_whitespace().collect::<Vec<_>>().join(" ");
        let exact = narrow(name.trim());
        let folded = spaced(name);
        let players = || self.players.iter();
        (players().position(|player| player.name == exact))
            .or_else(|| players().position(|player| spaced(&player.name) == folded))
            .or_else(|| players().position(|player| player.alias.as_ref() == Some(&folded)))
    }
}

/// Someone at the table.
#[derive(Default)]
pub struct Player {
    /// The room's number for their seat.
    pub seat: u64,
    /// Their screen name.
    pub name: String,
    /// Another way to call them, such as PHH's `p4`.
    pub alias: Option<String>,
    /// Before any posting.
    pub stack: f64,
    /// The price on their head, if the history gives one.
    pub bounty: Option<f64>,
    /// Whether they were sitting out as the hand began. They may still have been dealt in.
    pub sits_out: bool,
    /// Whether they came back before the flop.
    pub has_returned: bool,
    /// Whether they ran out of time before the flop.
    pub timed_out: bool,
    /// Their hole cards, if the history shows them.
    pub cards: Option<HoleCards>,
}

/// A player's cards, which have not been checked.
pub struct HoleCards {
    /// Where the file has them.
    pub line: usize,
    /// Such as `AhKd`.
    pub text: String,
}

/// A post or an action by one player.
pub struct Event {
    /// Where the file has it.
    pub line: usize,
    /// Who did it.
    pub player: usize,
    /// What they did.
    pub what: Move,
    /// Whether the history says that it put the player all-in.
    pub all_in: bool,
}

/// What a player can do before the flop.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// Posts an ante, for themselves or for the table.
    Ante(f64),
    /// Posts the small blind.
    SmallBlind(f64),
    /// Posts the big blind.
    BigBlind(f64),
    /// Posts a straddle, or a blind that they missed.
    ExtraPost,
    /// Folds.
    Fold,
    /// Calls or checks.
    Call,
    /// Puts in so much more.
    RaiseBy(f64),
    /// Makes their bet so much, their blind included.
    RaiseTo(f64),
    /// Something that the reader does not know, in the history's words.
    Unknown(String),
}

/// Shortens a name or a token from a file, and removes its control characters.
pub(crate) fn printable(text: &str) -> String {
    text.trim().chars().take(LONGEST_TEXT).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
