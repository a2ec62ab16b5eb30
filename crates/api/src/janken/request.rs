//! A game as a user gives it.

use std::io::BufRead;
use std::sync::Arc;

use kinkou_janken::{Error, Form, LogColumns, Meaning, OwnPayoffs, Reader, Reading, form};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::log::{self, Opened};
use super::{GameTable, GivenTable, SolveResult, TierList, cells};
use crate::{InputError, decode, narrow};
use kinkou_tabular::{Workbook, keyword};
use kinkou_work::{InField, parse_optional};

/// Asks for a game's equilibrium, and what is wrong with the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[schemars(rename = "JankenSolveRequest")]
pub struct SolveRequest {
    /// A built-in name, rules, positions on a clock, a table, a match log, or a Gambit file's text.
    pub game: String,
    /// Names and entries, in place of `game`.
    pub table: Option<GivenTable>,
    /// An xlsx or ods file, in place of `game`.
    pub workbook: Option<Vec<u8>>,
    /// Which of its sheets, if not the first that has a table.
    pub sheet: Option<String>,
    /// `matchups`, `payoffs`, `margins`, `counts`, `pairs` or `symmetric`, if a table's meaning is not to be told
    /// from the table.
    #[serde(rename = "as")]
    pub meaning: Option<String>,
    /// A match log's columns, if their names do not tell: `sign=deck,opponent=foe,result=outcome`.
    pub columns: Option<String>,
    /// The field to rank the signs against, in place of any usage that the game has: `2,1,1`, or `Ryu=20%,Ken=10%`.
    pub against: Option<String>,
    /// Marks on a clock to set beside the game: `0,4,8 on a clock of 12`, or with the signs' names.
    pub marks: Option<String>,
    /// For the tables that are drawn to find the intervals of counted games.
    pub seed: u64,
    /// A log that has been read already, in place of `game`.
    #[serde(skip)]
    log: Option<Arc<Reading>>,
}

impl SolveRequest {
    /// For the contents of a file: a workbook, or text in any of the usual encodings.
    pub fn from_file(bytes: Vec<u8>) -> Result<Self, InputError> {
        if bytes.starts_with(b"PK\x03\x04") {
            Ok(Self { workbook: Some(bytes), ..Self::default() })
        } else if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
            Err(InputError::new(
                "game",
                "it is an old or a locked Excel file; save it as xlsx or CSV",
            ))
        } else {
            Ok(Self {
                game: decode(&bytes).map_err(|error| error.renamed("file", "game"))?,
                ..Self::default()
            })
        }
    }

    /// Takes the game from a file, and keeps the rest of the request. A match log is pooled as it is read, and
    /// may be of any length. Anything else may have up to `most_bytes`.
    pub fn with_file(self, mut source: impl BufRead, most_bytes: u64) -> Result<Self, InputError> {
        match log::open(&mut source, self.reader()?, &self.log_columns()?)? {
            Opened::Log(reading) => {
                Ok(Self { log: Some(reading.in_field("game")?.into()), ..self })
            }
            Opened::Other(start) => {
                let Self { game, workbook, .. } =
                    Self::from_file(log::whole(start, source, most_bytes)?)?;
                Ok(Self { game, workbook, ..self })
            }
        }
    }

    /// For a text that is the name of a built-in game, or could be a game itself. Anything else is
    /// taken for a mistaken name.
    pub fn from_text(text: &str) -> Result<Self, InputError> {
        let narrowed = narrow(text);
        let mut reader = Reader::default();
        reader.most_signs = 1;
        let is_number = |cell: &str| cell.is_empty() || kinkou_algebra::parse(cell).is_ok();
        let is_game = reader.built_in(&narrowed) != Ok(None)
            || form(&narrowed) != Form::Table
            || narrowed.contains([';', '\n'])
            || !matches!(cells::from_code(&narrowed), Ok(None))
            || narrowed.split([' ', ',']).all(is_number);
        match is_game {
            true => Ok(Self { game: text.to_owned(), ..Self::default() }),
            false => Err(InputError::new("game", Error::UnknownGame(narrowed))),
        }
    }

    /// Answers the request.
    pub fn run(&self) -> Result<SolveResult, InputError> {
        self.solve(self.read_any()?)
    }

    /// Only reads the game.
    pub fn table(&self) -> Result<GameTable, InputError> {
        Ok(GameTable::new(&self.read_any()?))
    }

    /// The names of the workbook's visible sheets. Any other game has none.
    pub fn sheets(&self) -> Result<Vec<String>, InputError> {
        let workbook = self.workbook.as_deref().map(Workbook::open).transpose().in_field("game")?;
        Ok(workbook.map(|workbook| workbook.sheet_names(false)).unwrap_or_default())
    }

    /// Whether the game has more signs on a side, which is found without building a large one.
    pub fn is_larger_than(&self, signs: usize) -> bool {
        let Ok(mut reader) = self.reader() else { return false };
        (reader.most_signs, reader.any_sum) = (signs, true);
        matches!(self.read_with(reader), Ok(Err(Error::Signs(_))))
    }

    /// Whether the game's text starts as a match log, which takes little work however long it is.
    pub fn is_log(&self) -> bool {
        let (Ok(reader), Ok(columns)) = (self.reader(), self.log_columns()) else { return false };
        log::starts(self.game.as_bytes(), reader, &columns)
    }

    /// Analyses the game that was read from this request.
    pub(super) fn solve(&self, mut reading: Reading) -> Result<SolveResult, InputError> {
        if let Some(marks) = &self.marks {
            if reading.game.outcomes().is_none() {
                return Err(InputError::new(
                    "marks",
                    "only a game of win, tie and loss stands on a clock",
                ));
            }
            reading.dial = Some(reading.game.dial(&narrow(marks)).in_field("marks")?);
        }
        let against = TierList::new(&mut reading, self.against.as_deref())?;
        Ok(SolveResult { against, ..SolveResult::new(reading, self.seed)? })
    }

    /// Reads a game that must be zero-sum.
    pub(super) fn read(&self) -> Result<Reading, InputError> {
        let reading = self.read_with(self.reader()?)?.in_field("game")?;
        if reading.is_zero_sum() {
            Ok(reading)
        } else {
            Err(InputError::new("game", Error::NoConstantSum))
        }
    }

    fn read_any(&self) -> Result<Reading, InputError> {
        let mut reader = self.reader()?;
        reader.any_sum = true;
        self.read_with(reader)?.in_field("game")
    }

    /// The inner error is for what is wrong with the game itself.
    fn read_with(&self, reader: Reader) -> Result<Result<Reading, Error>, InputError> {
        let columns = self.log_columns()?;
        if let Some(bytes) = &self.workbook {
            return cells::read_workbook(bytes, self.sheet.as_deref(), reader, &columns);
        } else if self.sheet.is_some() {
            return Err(InputError::new("sheet", "only an xlsx or ods workbook has sheets"));
        } else if let Some(log) = &self.log {
            let is_within = log.game.payoffs().len() <= reader.most_signs;
            return Ok(if is_within {
                Ok(Reading::clone(log))
            } else {
                Err(Error::Signs(reader.most_signs))
            });
        } else if let Opened::Log(reading) = log::open(&mut self.game.as_bytes(), reader, &columns)?
        {
            return Ok(reading.map(|reading| *reading));
        } else if let Some(GivenTable { rows, columns, entries }) = &self.table {
            return Ok(reader.entries([rows, columns], entries));
        }
        let text = narrow(&self.game);
        // `A = [[0, 1], [2, 3]]` would pass for a rule.
        if let Some(cells) = cells::from_code(&text)? {
            return Ok(reader.cells(cells));
        }
        let is_word = text.trim().starts_with(char::is_alphabetic)
            && !text.trim().contains([' ', '\n', ',', ';', '\t']);
        Ok(match (reader.built_in(&text).transpose(), form(&text)) {
            (Some(game), _) => game.map(Reading::from),
            (None, Form::Rules) => reader.rules(&text),
            (None, Form::Nfg) => reader.nfg(&text),
            (None, Form::Table) if is_word => Err(Error::UnknownGame(text.trim().to_owned())),
            (None, Form::Table) => reader
                .cells(cells::from_text(&text, reader.own_payoffs == Some(OwnPayoffs::Pairs))?),
        })
    }

    fn log_columns(&self) -> Result<LogColumns, InputError> {
        Ok(parse_optional(&self.columns, "columns")?.unwrap_or_default())
    }

    fn reader(&self) -> Result<Reader, InputError> {
        let mut reader = Reader::default();
        match self.meaning.as_deref().map(keyword).as_deref() {
            None => {}
            Some("matchups") => reader.meaning = Some(Meaning::Matchups),
            Some("payoffs") => reader.meaning = Some(Meaning::Payoffs),
            Some("margins") => reader.margins = true,
            Some("counts") => reader.counts = true,
            Some("pairs") => reader.own_payoffs = Some(OwnPayoffs::Pairs),
            Some("symmetric") => reader.own_payoffs = Some(OwnPayoffs::Symmetric),
            Some(other) => {
                let problem = format!(
                    "`{other:.60}` is neither matchups nor payoffs, margins, counts, pairs or symmetric"
                );
                return Err(InputError::new("as", problem));
            }
        }
        Ok(reader)
    }
}
