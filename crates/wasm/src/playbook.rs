//! A playbook or a pack, which a game asks for its moves.

use kinkou_poker::tree::TreePlaybook;
use kinkou_poker::{Action, Error, Pack, Table};
use wasm_bindgen::prelude::*;

use crate::refusal;

enum Kind {
    /// A single playbook is a pack of one.
    PushFold(Pack),
    Tree(TreePlaybook),
}

/// Any of the three kinds of text.
#[wasm_bindgen]
pub struct Playbook(Kind);

fn at(field: &'static str) -> impl Fn(Error) -> String {
    move |error| refusal::json(Some(field), error)
}

fn stacks_of(table: &Table) -> Vec<f64> {
    (0..table.seats()).map(|seat| table.stack(seat)).collect()
}

#[wasm_bindgen]
impl Playbook {
    /// Reads the text, whose first line says which kind it is.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, String> {
        let label: Vec<_> =
            text.trim_start_matches('\u{feff}').split_whitespace().take(2).collect();
        let kind = match label[..] {
            [kind, _] if kind.eq_ignore_ascii_case("kinkou-poker-pack") => {
                text.parse().map(Kind::PushFold)
            }
            [_, "2"] => text.parse().map(Kind::Tree),
            _ => text.parse().and_then(|book| Pack::new(vec![book])).map(Kind::PushFold),
        };
        kind.map(Self).map_err(at("playbook"))
    }

    /// How many there are at its table.
    pub fn seats(&self) -> usize {
        match &self.0 {
            Kind::PushFold(pack) => pack.playbooks()[0].table().seats(),
            Kind::Tree(book) => book.table().seats(),
        }
    }

    /// The code of the action after `history`. Only a pack of several needs the `stacks`.
    pub fn action(
        &self,
        history: &str,
        hand: &str,
        stacks: Option<Vec<f64>>,
        luck: f64,
    ) -> Result<String, String> {
        let hand = hand.parse().map_err(at("hand"))?;
        let history = if history.is_empty() { "first" } else { history };
        let pack = match &self.0 {
            Kind::Tree(book) => {
                return Ok(book.action(history, hand, luck).map_err(at("history"))?.to_string());
            }
            Kind::PushFold(pack) => pack,
        };
        let table = pack.playbooks()[0].table();
        let stacks = stacks.or_else(|| (pack.playbooks().len() == 1).then(|| stacks_of(table)));
        let stacks = stacks.ok_or_else(|| {
            refusal::json(Some("stacks"), "a pack needs the table's stacks, in big blinds")
        })?;
        let action = pack.action(&stacks, history.parse().map_err(at("history"))?, hand, luck);
        let are_stacks_right =
            || stacks.len() == table.seats() && Table::new(&stacks, table.stakes()).is_ok();
        let action = action
            .map_err(|error| at(if are_stacks_right() { "history" } else { "stacks" })(error))?;
        Ok(if action == Action::AllIn { "A" } else { "F" }.to_owned())
    }
}
