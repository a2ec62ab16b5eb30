//! A table as one player sees it.

use kinkou_poker::tree::{Code, Tree};
use kinkou_poker::{History, Table};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Bot, Choice, Stakes, action_name, spot_title, tree_title};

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
    /// In a tree: all that is in the middle, as far as the hero can win it.
    pub pot: Option<f64>,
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
    /// In a tree: what it has done in words, such as `limp, call`, unless that is only to fold.
    pub actions: Option<String>,
}

impl Scene {
    /// How near two actions must be for the hero's hand to be close, in big blinds.
    pub(crate) fn close_within(&self) -> f64 {
        let letter = |seat: &SceneSeat| if seat.choice == Some(Choice::AllIn) { 'A' } else { 'F' };
        let letters: String = self.seats.iter().take(self.hero).map(letter).collect();
        letters.parse().unwrap_or(History::FIRST).close_within()
    }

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
            actions: None,
        };
        Self {
            terms: stakes.to_string(),
            seats: (0..table.seats()).map(seat).collect(),
            hero: turn.seat(),
            cards,
            title: table.check_spot(turn).ok().map(|()| spot_title(table, turn)),
            pot: None,
        }
    }

    pub(crate) fn in_tree(stakes: &Stakes, tree: &Tree, spot: usize, cards: String) -> Self {
        let table = tree.table();
        let hero = tree.spots()[spot].seat;
        let mut scene = Self::new(stakes, table, History::FIRST, cards);
        for action in tree.path(spot) {
            let seat = &mut scene.seats[tree.spots()[action.spot].seat];
            seat.choice = match action.code {
                Code::Fold => Some(Choice::Fold),
                Code::AllIn => Some(Choice::AllIn),
                _ => None,
            };
            seat.actions = match seat.actions.take() {
                Some(earlier) => Some(format!("{earlier}, {}", action_name(action))),
                None => (action.code != Code::Fold).then(|| action_name(action)),
            };
        }
        let most = table.stack(hero) - table.posted(hero).0;
        let pot =
            (0..table.seats()).map(|seat| table.posted(seat).0 + tree.bet(spot, seat).min(most));
        Self { hero, title: Some(tree_title(tree, spot)), pot: Some(pot.sum()), ..scene }
    }
}
