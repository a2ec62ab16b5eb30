//! Records with a row for each player and round: whose rows are tested, and which row answers each.

use std::collections::HashMap;

use indexmap::IndexMap;
use kinkou_tabular::{Rows, keyword, listed};

use super::columns::{Columns, cell};
use super::words::{OWN, THEIRS, has_word};
use crate::InputError;

/// A message names at most this many players.
const MOST_NAMES: usize = 8;

/// One of the player's rows, and the opponent's row of the same round if there is one.
pub struct Turn {
    pub row: usize,
    pub reply: Option<usize>,
}

/// Each player's name, and whether that is a program.
pub fn players<'a>(rows: &'a Rows, columns: &Columns, who: usize) -> IndexMap<&'a str, bool> {
    let mut players = IndexMap::new();
    for (_, cells) in rows.iter().filter(|(_, cells)| !cell(cells, who).is_empty()) {
        let name = cell(cells, who);
        players.entry(name).or_insert_with(|| match columns.is_bot {
            Some(at) => ["1", "true", "yes"].contains(&keyword(cell(cells, at)).as_str()),
            None => has_word(name, THEIRS),
        });
    }
    players
}

/// The player who was asked for, or else the only person, or else the first of two.
pub fn choose<'a>(
    players: &IndexMap<&'a str, bool>,
    asked: Option<&str>,
) -> Result<&'a str, InputError> {
    let names = || players.keys().copied();
    let people: Vec<_> = names().filter(|name| !players[name]).collect();
    let chosen = match (asked, &people[..]) {
        (Some(asked), _) => names().find(|name| keyword(name) == keyword(asked)),
        (None, &[person]) => Some(person),
        (None, _) if players.len() <= 2 => {
            names().find(|name| OWN.contains(&keyword(name).as_str())).or(names().next())
        }
        (None, _) => None,
    };
    chosen.ok_or_else(|| {
        let more = (players.len() > MOST_NAMES).then(|| "others".to_owned());
        let shown = names().take(MOST_NAMES).map(|name| format!("`{name:.60}`")).chain(more);
        let shown = listed(&shown.collect::<Vec<_>>());
        InputError::new(
            "player",
            format_args!("the record has the throws of {shown}; name one of them"),
        )
    })
}

/// The player's rows, in the file's order. Rows of one round have the same match and round, or
/// failing such columns stand next to each other.
pub fn turns(rows: &Rows, columns: &Columns, who: usize, player: &str) -> Vec<Turn> {
    let text = |row: usize, at: Option<usize>| at.map_or("", |at| cell(&rows[row].1, at));
    let is_own = |row: usize| text(row, Some(who)) == player;
    let key = |row: usize| (text(row, columns.match_name), text(row, columns.round));
    let mut rounds = HashMap::<_, Vec<usize>>::new();
    (0..rows.len()).for_each(|row| rounds.entry(key(row)).or_default().push(row));
    let mut replies = vec![None; rows.len()];
    for round in rounds.values() {
        // A longer list is several rounds with one number, as when each match counts from 1.
        let is_paired = |pair: &[usize]| {
            pair.len() == 2 && text(pair[0], Some(who)) != text(pair[1], Some(who))
        };
        let is_adjacent = |pair: &[usize]| round.len() == 2 || pair[1] == pair[0] + 1;
        if round.chunks(2).all(|pair| is_paired(pair) && is_adjacent(pair)) {
            for pair in round.chunks(2) {
                replies[pair[0]] = Some(pair[1]);
                replies[pair[1]] = Some(pair[0]);
            }
        }
    }
    (0..rows.len())
        .filter(|&row| is_own(row))
        .map(|row| Turn { row, reply: replies[row] })
        .collect()
}
