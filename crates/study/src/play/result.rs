//! What a game shows its player.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Choice, Scene};

/// A hand that has been dealt, up to the player's turn.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DealtHand {
    /// Counted from 1.
    pub number: u64,
    /// What the player knows.
    pub scene: Scene,
    /// Where the tournament stands, in a sit-and-go.
    pub level: Option<Level>,
}

/// The state of a sit-and-go when a hand is dealt.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Level {
    /// Counted from 1.
    pub number: u64,
    /// In chips. The small blind is half of it.
    pub big_blind: f64,
    /// The hands until the blinds rise, this one included. `None` if they rise no more.
    pub hands_left: Option<u64>,
    /// How many players started.
    pub entrants: usize,
    /// The prizes, from first place down.
    pub payouts: Vec<f64>,
}

/// How a hand ended. Stacks and pots are in big blinds.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayedHand {
    /// In acting order.
    pub seats: Vec<PlayedSeat>,
    /// Such as `AdQc9h5s3c`, if there was a showdown.
    pub board: Option<String>,
    /// The main pot, then the side pots, before any rake.
    pub pots: Vec<PlayedPot>,
    /// The unit of both accounts: `bb`, or `prize` in a sit-and-go.
    pub unit: &'static str,
    /// The player's, for this hand.
    pub account: Account,
    /// The same for all hands so far.
    pub total: Account,
    /// How many those are.
    pub hands: u64,
    /// Where the player finished, if this hand ended their sit-and-go.
    pub place: Option<usize>,
    /// What that pays.
    pub prize: Option<f64>,
}

/// One seat at the end of a hand.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayedSeat {
    /// What it did.
    pub choice: Choice,
    /// Its cards, if it showed them.
    pub cards: Option<String>,
    /// What they made, such as `two pair`.
    pub made: Option<&'static str>,
    /// Its change in chips, after any rake.
    pub change: f64,
}

/// A pot. Seats are counted from 0 in acting order.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayedPot {
    /// Its size.
    pub amount: f64,
    /// Who could have won it.
    pub contenders: Vec<usize>,
    /// Who share it.
    pub winners: Vec<usize>,
}

/// Winnings, split so that `won = skill + card_luck + board_luck`. Each luck averages zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Account {
    /// The change in chips, or in the value of the stack in prizes.
    pub won: f64,
    /// What the best play wins on average from that seat against these bots, less what the choice gave up.
    pub skill: f64,
    /// What came of who was dealt what.
    pub card_luck: f64,
    /// What this board won beyond the average board.
    pub board_luck: f64,
    /// What the choice lost against the better one.
    pub ev_lost: f64,
}

impl Account {
    pub(super) fn add(&mut self, other: Self) {
        self.won += other.won;
        self.skill += other.skill;
        self.card_luck += other.card_luck;
        self.board_luck += other.board_luck;
        self.ev_lost += other.ev_lost;
    }
}
