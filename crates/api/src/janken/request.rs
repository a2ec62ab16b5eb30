//! A game as a user gives it.

use kinkou_janken::{Error, Form, Meaning, Reader, Reading, form};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{GameTable, GivenTable, SolveResult, cells};
use crate::{InputError, decode, narrow};
use kinkou_tabular::{Workbook, keyword};
use kinkou_work::InField;

/// Asks for a game's equilibrium, and what is wrong with the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[schemars(rename = "JankenSolveRequest")]
pub struct SolveRequest {
    /// A built-in name, rules, positions on a clock, a table, or a Gambit file's text.
    pub game: String,
    /// Names and entries, in place of `game`.
    pub table: Option<GivenTable>,
    /// An xlsx or ods file, in place of `game`.
    pub workbook: Option<Vec<u8>>,
    /// Which of its sheets, if not the first that has a table.
    pub sheet: Option<String>,
    /// `matchups`, `payoffs` or `margins`, if a table's meaning is not to be told from the table.
    #[serde(rename = "as")]
    pub meaning: Option<String>,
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
        Ok(SolveResult::new(self.read()?))
    }

    /// Only reads the game.
    pub fn table(&self) -> Result<GameTable, InputError> {
        Ok(GameTable::new(&self.read()?.game))
    }

    /// The names of the workbook's visible sheets. Any other game has none.
    pub fn sheets(&self) -> Result<Vec<String>, InputError> {
        let workbook = self.workbook.as_deref().map(Workbook::open).transpose().in_field("game")?;
        Ok(workbook.map(|workbook| workbook.sheet_names(false)).unwrap_or_default())
    }

    /// Whether the game has more signs on a side, which is found without building a large one.
    pub fn is_larger_than(&self, signs: usize) -> bool {
        let mut reader = Reader::default();
        reader.most_signs = signs;
        matches!(self.read_with(reader), Ok(Err(Error::Signs(_))))
    }

    pub(super) fn read(&self) -> Result<Reading, InputError> {
        self.read_with(Reader::default())?.in_field("game")
    }

    /// The inner error is for what is wrong with the game itself.
    fn read_with(&self, mut reader: Reader) -> Result<Result<Reading, Error>, InputError> {
        self.set_meaning(&mut reader)?;
        if let Some(bytes) = &self.workbook {
            return cells::read_workbook(bytes, self.sheet.as_deref(), reader);
        } else if self.sheet.is_some() {
            return Err(InputError::new("sheet", "only an xlsx or ods workbook has sheets"));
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
            (None, Form::Table) => reader.cells(cells::from_text(&text)?),
        })
    }

    fn set_meaning(&self, reader: &mut Reader) -> Result<(), InputError> {
        match self.meaning.as_deref().map(keyword).as_deref() {
            None => {}
            Some("matchups") => reader.meaning = Some(Meaning::Matchups),
            Some("payoffs") => reader.meaning = Some(Meaning::Payoffs),
            Some("margins") => reader.margins = true,
            Some(other) => {
                let problem = format!("`{other:.60}` is neither matchups nor payoffs nor margins");
                return Err(InputError::new("as", problem));
            }
        }
        Ok(())
    }
}
