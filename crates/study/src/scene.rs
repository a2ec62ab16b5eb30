//! A table as one player sees it.

use kinkou_poker::{History, Table};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Bot, Choice, Stakes, spot_title};

/// What the hero knows at their turn. Amounts are in big blinds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Scene {
    /// The blinds and what is played for, in a line.
    pub terms: String,
    /// In acting order.
    pub seats: Vec<SceneSeat>,
    /// The hero's place among them.
    pub hero: usize,
    /// The hero's cards, such as `As7d`.
    pub cards: String,
    /// The spot in words. `None` if the hero has no decision.
    pub title: Option<String>,
}

/// One seat of a scene.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SceneSeat {
    /// Such as `CO`.
    pub name: String,
    /// Who sits there, in a game.
    pub player: Option<String>,
    /// The kind of bot that sits there, if one does.
    pub bot: Option<Bot>,
    /// Before any posting.
    pub stack: f64,
    /// Its blind and its ante.
    pub posted: f64,
    /// What it did, if its turn has come.
    pub choice: Option<Choice>,
}

impl Scene {
    pub(crate) fn new(stakes: &Stakes, table: &Table, turn: History, cards: String) -> Self {
        let choice = |seat: usize| match turn.all_in().any(|all_in| all_in == seat) {
            true => Choice::AllIn,
            false => Choice::Fold,
        };
        let seat = |seat: usize| SceneSeat {
            name: table.name(seat).to_owned(),
            player: None,
            bot: None,
            stack: table.stack(seat),
            posted: table.posted(seat).0 + table.posted(seat).1,
            choice: (seat < turn.seat()).then(|| choice(seat)),
        };
        Self {
            terms: stakes.to_string(),
            seats: (0..table.seats()).map(seat).collect(),
            hero: turn.seat(),
            cards,
            title: table.check_spot(turn).ok().map(|()| spot_title(table, turn)),
        }
    }
}
