//! Hand histories, read up to the flop into one form.

mod amount;
mod ohh;
mod phh;
mod rooms;

use crate::text::{keyword, listed, narrow};

/// More than any table has, and few enough to search for each line.
pub(super) const MOST_SEATS: usize = 30;

/// One hand of a file.
pub(super) struct Entry {
    /// Where it starts.
    pub line: usize,
    pub id: Option<String>,
    pub record: Result<Record, Flaw>,
}

/// Why a hand cannot be judged.
#[derive(Debug)]
pub(super) enum Flaw {
    /// The history is wrong at this line.
    Broken(usize, String),
    /// The hand is sound, but is not push/fold hold'em.
    Other(String),
}

/// A hand of no-limit hold'em, as its history has it.
#[derive(Default)]
pub(super) struct Record {
    /// Clockwise.
    pub players: Vec<Player>,
    /// The button's seat, which may be empty.
    pub button: Option<u64>,
    /// As the header states them.
    pub blinds: Option<[f64; 2]>,
    pub ante: Option<f64>,
    /// The player whose history it is, if it says.
    pub hero: Option<usize>,
    pub events: Vec<Event>,
}

impl Record {
    /// The players, for a message.
    pub fn names(&self) -> String {
        listed(&Vec::from_iter(self.players.iter().map(|player| format!("{:.60}", player.name))))
    }

    /// The player with a name, or else with that name in another case, or with that alias.
    pub fn find(&self, name: &str) -> Option<usize> {
        let exact = narrow(name.trim());
        let folded = keyword(name);
        let players = || self.players.iter();
        (players().position(|player| player.name == exact))
            .or_else(|| players().position(|player| player.name.to_lowercase() == folded))
            .or_else(|| players().position(|player| player.alias.as_ref() == Some(&folded)))
    }
}

#[derive(Default)]
pub(super) struct Player {
    pub seat: u64,
    pub name: String,
    /// Another way to call them, such as `p4`.
    pub alias: Option<String>,
    pub stack: f64,
    pub bounty: Option<f64>,
    /// As the hand began. They may still have been dealt in.
    pub sits_out: bool,
    pub has_returned: bool,
    pub timed_out: bool,
    /// With the line that gives them.
    pub cards: Option<(usize, String)>,
}

pub(super) struct Event {
    pub line: usize,
    pub player: usize,
    pub what: Move,
    /// Whether the history says that it put the player all-in.
    pub all_in: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Move {
    Ante(f64),
    SmallBlind(f64),
    BigBlind(f64),
    /// A straddle, or a blind that was missed.
    ExtraPost,
    Fold,
    /// Or a check.
    Call,
    /// Puts in so much more.
    RaiseBy(f64),
    /// Makes the player's bet so much, their blind included.
    RaiseTo(f64),
    Unknown(String),
}

/// Every hand in a file, whose format is told by its text.
pub(super) fn read(text: &str) -> Vec<Entry> {
    let text = narrow(text).replace("\r\n", "\n").replace('\r', "\n");
    let readers = [rooms::read, ohh::read, phh::read];
    readers.iter().flat_map(|read| read(&text)).collect()
}

/// A name or a token from a file, made fit to print.
fn printable(text: &str) -> String {
    text.trim().chars().take(100).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

fn other_game() -> Flaw {
    Flaw::Other("it is not no-limit hold'em".to_owned())
}
