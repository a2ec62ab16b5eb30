//! Goes through a record's rows and gathers the throws.

use std::cmp::Ordering;

use kinkou_algebra::Rational;
use kinkou_janken::{Game, Side, Throw};
use kinkou_tabular::{Rows, keyword, split};
use kinkou_work::InField;

use super::columns::{self, Columns, cell};
use super::turns::{self, Turn};
use super::words::{MOST_THROWS, THROW, result, signs};
use crate::janken::record_reading::{OpponentThrows, RecordReading};
use crate::{InputError, narrow};

/// The limit on cells allows this many columns in a record of the most throws.
const MOST_COLUMNS: usize = 8;

/// A record that has been read.
pub struct Record {
    /// With `None` for a miss, and between matches.
    pub throws: Vec<Option<Throw>>,
    /// Whether some of the opponent's signs only stand in for others that give the same result.
    pub has_stand_ins: bool,
    pub reading: RecordReading,
    pub notes: Vec<String>,
}

/// Reads the throws of the player with this name, or else of the one whom the record suggests.
pub fn read(
    text: &str,
    game: &Game,
    side: Side,
    player: Option<&str>,
) -> Result<Record, InputError> {
    let mut rows = split(&narrow(text), MOST_COLUMNS * MOST_THROWS).in_field("throws")?.rows;
    rows.retain(|(_, cells)| cells.iter().any(|cell| !cell.trim().is_empty()));
    if let Some((line, cells)) = rows.last().filter(|_| !columns::has_throws(&rows, game, side)) {
        let example = cells.join(",");
        let sign = &game.names(side)[0];
        let problem = format_args!(
            "no throw of this game, such as `{sign}`, is in it; line {line} has `{example:.60}`. For other signs, name the game with `--game`"
        );
        return Err(InputError::new("throws", problem));
    }
    let mut record = Record::of(Vec::new());
    let mut columns = columns::find(&mut rows, game, side, &mut record.notes);
    // A header may come again, where two files were joined.
    rows.retain(|(_, cells)| *cells != columns.header);
    // An empty cell is a missed throw, but only in a row that shows a round, unlike a remark or a total.
    if let Some(own) = columns.own {
        let is_round = |cells: &[String]| {
            [Some(own), columns.theirs].into_iter().flatten().any(|at| !cell(cells, at).is_empty())
                || cell(cells, columns.round.unwrap_or(0)).parse::<u64>().is_ok()
        };
        let mut others = rows.iter().filter(|(_, cells)| !is_round(cells));
        let note = |line| {
            format!("Lines with no throw and no round were left out, the first being line {line}.")
        };
        record.notes.extend(others.next().map(|(line, _)| note(line)));
        rows.retain(|(_, cells)| is_round(cells));
    }
    let turns = match columns.who {
        Some(who) if columns.theirs.is_none() || player.is_some() => {
            record.choose_rows(&rows, &columns, who, player)?
        }
        _ => {
            record.choose_column(&rows, &mut columns, player)?;
            (0..rows.len()).map(|row| Turn { row, reply: None }).collect()
        }
    };
    record.reading.opponent = match (columns.theirs, columns.result) {
        (Some(_), _) => OpponentThrows::Beside,
        _ if turns.iter().any(|turn| turn.reply.is_some()) => OpponentThrows::OwnRows,
        (_, Some(_)) => OpponentThrows::FromResults,
        _ => OpponentThrows::Unknown,
    };
    let table = Table { rows: &rows, columns: &columns, game, side };
    let mut last_match = None;
    for turn in &turns {
        // Without a column of rounds, a `game` may be one round.
        let name = columns.round.and(columns.match_name).filter(|_| columns.who.is_some());
        let name = name.map(|at| cell(&rows[turn.row].1, at));
        record.throws.extend((last_match.is_some() && last_match != name).then_some(None));
        last_match = name;
        record.add(&table, turn)?;
        if record.reading.rounds - record.reading.missed > MOST_THROWS {
            return Err(refusal(
                rows[turn.row].0,
                &format!("a record has 1 to {MOST_THROWS} throws, and this has more"),
            ));
        }
    }
    if record.has_stand_ins {
        record.notes.push("In this game a result does not show the opponent's sign, so copying and countering were not tested.".to_owned());
    }
    match record.throws.iter().flatten().count() {
        1..=MOST_THROWS => Ok(record),
        count => Err(InputError::new(
            "throws",
            format_args!("a record has 1 to {MOST_THROWS} throws, not {count}"),
        )),
    }
}

impl Record {
    /// For rounds whose signs are known on both sides.
    pub fn of(throws: Vec<Option<Throw>>) -> Self {
        let reading = RecordReading {
            rounds: throws.len(),
            missed: 0,
            player: None,
            opponent: OpponentThrows::Beside,
        };
        Self { throws, has_stand_ins: false, reading, notes: Vec::new() }
    }

    /// Picks the player's rows by the names in the column `who`.
    fn choose_rows(
        &mut self,
        rows: &Rows,
        columns: &Columns,
        who: usize,
        asked: Option<&str>,
    ) -> Result<Vec<Turn>, InputError> {
        let own = columns.own.unwrap_or(0);
        let is_nameless =
            |cells: &[String]| cell(cells, who).is_empty() && !cell(cells, own).is_empty();
        if let Some((line, _)) = rows.iter().find(|(_, cells)| is_nameless(cells)) {
            return Err(refusal(*line, "this throw has no player; give the name on every line"));
        }
        let players = turns::players(rows, columns, who);
        let player = turns::choose(&players, asked)?;
        if let Some(other) =
            players.keys().find(|name| **name != player).filter(|_| asked.is_none())
        {
            self.notes.push(format!("The record has other throws too. To test those of `{other:.60}`, name that player with `--player`."));
        }
        self.reading.player = Some(player.to_owned());
        let turns = turns::turns(rows, columns, who, player);
        let unanswered = turns.iter().filter(|turn| turn.reply.is_none()).count();
        if players.len() > 1
            && columns.theirs.is_none()
            && columns.result.is_none()
            && unanswered > 0
        {
            self.notes.push(format!("No one row could be told to be the opponent's in {unanswered} of the rounds. Give each round its number, and each match its name."));
        }
        Ok(turns)
    }

    /// Makes the column with this header the player's.
    fn choose_column(
        &mut self,
        rows: &Rows,
        columns: &mut Columns,
        asked: Option<&str>,
    ) -> Result<(), InputError> {
        let is_asked = |at: Option<usize>| {
            at.zip(asked).is_some_and(|(at, asked)| {
                keyword(cell(&columns.header, at)) == keyword(asked)
                    || keyword(asked) == (at + 1).to_string()
            })
        };
        if is_asked(columns.theirs) {
            std::mem::swap(&mut columns.own, &mut columns.theirs);
        } else if let Some(asked) = asked.filter(|_| !is_asked(columns.own)) {
            let problem = format_args!(
                "`{asked:.60}` is not a player of this record; give the header or the number of a column of throws"
            );
            return Err(InputError::new("player", problem));
        }
        if let (Some(own), Some(theirs), true, None) =
            (columns.own, columns.theirs, columns.is_by_order, asked)
        {
            let [own, theirs] = [own + 1, theirs + 1];
            self.notes.push(format!("Column {own} was read as the player's throws, and column {theirs} as the opponent's. `--player {theirs}` swaps them."));
        }
        if let (Some(round), None) = (columns.round, columns.theirs) {
            let is_one_round =
                |pair: &[(usize, Vec<String>)]| cell(&pair[0].1, round) == cell(&pair[1].1, round);
            let is_constant = rows.windows(2).all(is_one_round);
            if !is_constant && rows.chunks_exact(2).all(is_one_round) {
                return Err(refusal(
                    rows[1].0,
                    "each round has two rows, but nothing says whose they are; add a column `player`",
                ));
            }
        }
        let players = columns.who.map_or(0, |who| turns::players(rows, columns, who).len());
        if players > 1 {
            self.notes.push(format!("The rows of {players} players were tested together. To test one, name that player with `--player`."));
        }
        let header = columns.own.map(|own| cell(&columns.header, own));
        self.reading.player = header
            .filter(|header| {
                !header.is_empty()
                    && keyword(header) != "player"
                    && !THROW.contains(&keyword(header).as_str())
            })
            .map(str::to_owned);
        Ok(())
    }

    fn add(&mut self, table: &Table, turn: &Turn) -> Result<(), InputError> {
        let Table { rows, columns, side, .. } = *table;
        let (line, cells) = &rows[turn.row];
        let own = match columns.own {
            Some(own) => table.signs(turn.row, own, side)?,
            None => {
                let cells = (0..cells.len()).filter(|&at| !cell(cells, at).is_empty());
                cells
                    .map(|at| table.signs(turn.row, at, side))
                    .collect::<Result<Vec<_>, _>>()?
                    .concat()
            }
        };
        let theirs = match (columns.theirs, turn.reply.zip(columns.own), columns.result, &own[..]) {
            (Some(at), ..) => table.signs(turn.row, at, side.other())?,
            (_, Some((reply, at)), ..) => table.signs(reply, at, side.other())?,
            (.., Some(at), &[Some(sign)]) => {
                let fitting = table.signs_giving_result(turn.row, at, sign)?;
                self.has_stand_ins |= fitting.len() > 1;
                vec![fitting.first().copied()]
            }
            _ => vec![None; own.len()],
        };
        if theirs.len() != own.len() {
            let problem = format!(
                "the player has {} throws and the opponent {}; write - for a missed one",
                own.len(),
                theirs.len()
            );
            return Err(refusal(*line, &problem));
        }
        self.reading.rounds += own.len();
        self.reading.missed += own.iter().filter(|sign| sign.is_none()).count();
        self.throws.extend(own.iter().zip(theirs).map(|(own, theirs)| Some(((*own)?, theirs))));
        // In a column, a line with several throws is a match of its own.
        self.throws.extend((columns.own.is_some() && own.len() > 1).then_some(None));
        Ok(())
    }
}

/// A record's cells, with all that is needed to read them.
#[derive(Clone, Copy)]
struct Table<'a> {
    rows: &'a Rows,
    columns: &'a Columns,
    game: &'a Game,
    side: Side,
}

impl Table<'_> {
    /// The throws in a cell. An empty one is a miss.
    fn signs(&self, row: usize, at: usize, side: Side) -> Result<Vec<Option<usize>>, InputError> {
        let (line, cells) = &self.rows[row];
        match cell(cells, at) {
            "" => Ok(vec![None]),
            cell => {
                signs(self.game, side, cell).map_err(|error| refusal(*line, &error.to_string()))
            }
        }
    }

    /// The opponent's signs against which `own` has the result in a cell. None if that is empty.
    fn signs_giving_result(
        &self,
        row: usize,
        at: usize,
        own: usize,
    ) -> Result<Vec<usize>, InputError> {
        let (line, cells) = &self.rows[row];
        let text = cell(cells, at);
        if ["", "-"].contains(&text) {
            return Ok(Vec::new());
        }
        let Some(result) = result(text, self.columns.has_figures) else {
            return Err(refusal(
                *line,
                &format!("`{text:.60}` is not a result; write win, loss or tie"),
            ));
        };
        let payoffs = self.game.payoffs();
        let against = |theirs: usize| -> Ordering {
            match self.side {
                Side::Row => payoffs[own][theirs].cmp(&Rational::ZERO),
                Side::Column => Rational::ZERO.cmp(&payoffs[theirs][own]),
            }
        };
        let theirs = 0..self.game.names(self.side.other()).len();
        let fitting: Vec<_> = theirs.filter(|&theirs| against(theirs) == result).take(2).collect();
        if fitting.is_empty() {
            let name = &self.game.names(self.side)[own];
            return Err(refusal(
                *line,
                &format!("in this game `{name}` cannot have the result `{text}`"),
            ));
        }
        Ok(fitting)
    }
}

fn refusal(line: usize, problem: &str) -> InputError {
    InputError::new("throws", format_args!("line {line}: {problem}"))
}
