//! Adds up the games of a log, line by line, in memory that grows only with the number of signs.

use std::collections::HashMap;

use kinkou_algebra::{Rational, grouped};

use super::LogColumns;
use super::columns::Columns;
use super::source::{self, Marking, Source};
use crate::names::{Names, some_of};
use crate::read::entry::is_blank;
use crate::read::margins::is_total;
use crate::read::pool::{self, Ordered};
use crate::read::{Cells, Reading, Usage};
use crate::{Error, Record};

/// Fewer single games than this cannot show that each is there twice.
const FEWEST_DOUBLED: u8 = 20;
/// What may stand in a sign's place, beside the words for a total.
const NO_SIGNS: [&str; 6] = ["all", "overall", "subtotal", "bye", "小計", "不戦勝"];

/// A match log that is being read. [`Reader::log`](crate::Reader::log) starts one.
pub struct Log {
    columns: Columns,
    names: Names,
    ordered: Ordered,
    /// By sign: its games against itself.
    mirrors: Vec<Rational>,
    /// How many lines lacked a sign or a result, and the first of them.
    skipped: Option<(u64, usize)>,
    notes: Vec<String>,
}

impl Log {
    pub(crate) fn start(
        start: &Cells,
        given: &LogColumns,
        names: Names,
    ) -> Result<Option<Self>, Error> {
        let Some(columns) = Columns::find(&start.rows, &given.among(&start.columns)?)? else {
            return Ok(None);
        };
        let first = columns.start;
        if let Some(rival) = columns.rival {
            let [own, rival] = [columns.source.columns()[0], rival]
                .map(|column| column_name(&columns, start, column));
            return Err(Error::SeveralResults(own, rival));
        }
        let titles = &start.rows[..first - usize::from(columns.header.is_some())];
        let mut notes = vec![description(&columns, start)];
        if let Source::Result { column, .. } = columns.source {
            let score = start.rows[first..]
                .iter()
                .map(|row| row.cell(column))
                .find(|cell| source::record(cell).is_some());
            notes.extend(score.map(|score| {
                format!("Results such as `{score}` were added up as games. If each is one match's score, use `--columns score={}`.", start.columns[column])
            }));
        }
        if let Source::Result { marking: Marking::Victories, .. } = columns.source {
            notes.push("`V` was read as a victory, and `D` as a defeat.".to_owned());
        }
        notes.extend(titles.iter().map(|row| format!("Line {} is not part of the log.", row.line)));
        let mut log = Self {
            columns,
            names,
            ordered: Ordered::new(),
            mirrors: Vec::new(),
            skipped: None,
            notes,
        };
        start.rows[first..].iter().try_for_each(|row| log.add(row.line, &row.cells))?;
        Ok(Some(log))
    }

    /// Adds the line with this number.
    pub fn add(&mut self, number: usize, cells: &[String]) -> Result<(), Error> {
        let parted = self.columns.versus.as_ref().map(|versus| versus.parted(cells));
        self.count(number, parted.as_deref().unwrap_or(cells))
            .map_err(|error| error.on_line(number))
    }

    fn count(&mut self, number: usize, cells: &[String]) -> Result<(), Error> {
        let Columns { header, signs, source, repeats, .. } = &self.columns;
        let line = self.columns.line(cells);
        // Logs that were joined end to end have a header each.
        if header
            .as_ref()
            .is_some_and(|header| line.signs == signs.map(|column| header.cell(column)))
        {
            return Ok(());
        }
        let record = if line.signs.iter().any(|sign| is_no_sign(sign)) {
            None
        } else {
            source.read(&line)?
        };
        let Some(mut record) = record else {
            self.skipped.get_or_insert((0, number)).0 += 1;
            return Ok(());
        };
        if let Some(repeats) = *repeats {
            record = record.times(&line.count(repeats)?);
        }
        let [sign, opponent] = [self.names.place(line.signs[0])?, self.names.place(line.signs[1])?];
        self.mirrors.resize(self.names.list.len(), Rational::ZERO);
        match sign == opponent {
            true => self.mirrors[sign] += record.games(),
            false => *self.ordered.entry((sign, opponent)).or_default() += &record,
        }
        Ok(())
    }

    /// The matchups of all the games, and how much each sign was used in them.
    pub fn finish(self) -> Result<Reading, Error> {
        let Self { columns, names, mut ordered, mirrors, skipped, mut notes } = self;
        ordered.retain(|_, record| !record.games().is_zero());
        if ordered.is_empty() {
            return Err(Error::NoGames);
        }
        let (both, same) = pool::mirrored(&ordered);
        // Single games can agree by chance, so there every pair must, in more than a few.
        let has_many = kinkou_algebra::sum(ordered.values().map(Record::games))
            >= Rational::from(FEWEST_DOUBLED);
        let is_doubled = if columns.source.is_single() {
            has_many && 2 * same == ordered.len()
        } else {
            2 * same > both
        };
        if is_doubled {
            notes.push(
                "The log has each game twice, once from each side, and each was counted once."
                    .to_owned(),
            );
        }
        let mirror_games = kinkou_algebra::sum(&mirrors) / Rational::from(1 + u8::from(is_doubled));
        if !mirror_games.is_zero() {
            notes
                .push(format!("Mirror matches were set aside: {}.", grouped(mirror_games.round())));
        }
        notes.extend(skipped.map(|(count, first)| {
            format!(
                "Totals, byes and other lines without both signs and a result were left out: {}, from line {first} on.",
                grouped(count)
            )
        }));
        notes.extend(near_twins(&names.list));
        let mut weights: Vec<_> = mirrors.iter().map(|games| games * Rational::from(2)).collect();
        for (&(sign, opponent), record) in &ordered {
            weights[sign] += record.games();
            weights[opponent] += record.games();
        }
        let usage = Some(Usage { source: "the log's own games".to_owned(), weights });
        Ok(Reading {
            usage,
            ..pool::reading(names.list, &ordered, is_doubled, &Rational::ONE, notes)
        })
    }
}

/// A note for names that differ only in their spaces and marks, as a slip in typing leaves them.
fn near_twins(names: &[String]) -> Option<String> {
    let mut seen = HashMap::new();
    let letters = |name: &str| {
        String::from_iter(name.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()))
    };
    let twin = |name| Some(format!("`{}` and `{name}`", seen.insert(letters(name), name)?));
    let twins: Vec<_> = names
        .iter()
        .map(String::as_str)
        .filter(|name| !letters(name).is_empty())
        .filter_map(twin)
        .collect();
    (!twins.is_empty()).then(|| {
        format!(
            "These were read as different signs; if they are one, spell them alike: {}.",
            some_of(&twins)
        )
    })
}

fn is_no_sign(cell: &str) -> bool {
    let word = cell.to_lowercase();
    is_blank(cell) || is_total(&word) || NO_SIGNS.contains(&&*word)
}

fn column_name(columns: &Columns, cells: &Cells, column: usize) -> String {
    // The header as the file has it, in which a column of both signs has not been parted.
    let header = columns.header.as_ref().map(|_| &cells.rows[columns.start - 1]);
    match header.map(|header| header.cell(column)).filter(|name| !name.is_empty()) {
        Some(name) => format!("`{name:.60}`"),
        None => format!("column {}", cells.columns.get(column).copied().unwrap_or(column + 1)),
    }
}

/// The note that says which columns were read.
fn description(columns: &Columns, cells: &Cells) -> String {
    let name = |column: usize| column_name(columns, cells, column);
    let [first, second] = match &columns.versus {
        Some(versus) => [format!("the first in {}", name(versus.column)), "the second".to_owned()],
        None => columns.signs.map(name),
    };
    let from = columns.source.columns().into_iter().map(name).collect::<Vec<_>>().join(" and ");
    let how = match columns.source {
        Source::WinnerFirst { .. } => format!("{first} beats {second}"),
        Source::Result { is_seconds, .. } => {
            format!(
                "{first} against {second}, with the {}'s result in {from}",
                if is_seconds { "second" } else { "first" }
            )
        }
        Source::Winner { .. } => format!("{first} against {second}, with the winner in {from}"),
        Source::Scores(_) => format!("{first} against {second}, won by the higher score in {from}"),
        Source::Rate { is_seconds: true, .. } => {
            format!("{first} against {second}, with the second's games in {from}")
        }
        Source::Totals { .. } | Source::Rate { .. } | Source::Ticks { .. } => {
            format!("{first} against {second}, with the first's games in {from}")
        }
    };
    let repeats = columns
        .repeats
        .map(|column| format!(", as often as {} says", name(column)))
        .unwrap_or_default();
    format!("This was read as a match log: {how}{repeats}. `--columns` names others.")
}
