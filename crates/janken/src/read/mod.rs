//! The ways to write a game.

mod cells;
mod clock;
mod entry;
mod long;
mod margins;
mod meaning;
mod nfg;
mod rules;
mod square;
mod table;

pub use cells::Cells;
pub(crate) use clock::on_the_clock;

use crate::names::{MAX_SIGNS, Names};
use crate::{Error, Game};

/// A game, and how its text was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game.
    pub game: Game,
    /// What was assumed or left out, and what looks like a slip.
    pub notes: Vec<String>,
}

impl From<Game> for Reading {
    fn from(game: Game) -> Self {
        Self { game, notes: Vec::new() }
    }
}

/// What a table's entries are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// How well each sign does against each other, on any scale. The game is `(A - A^T) / 2`.
    Matchups,
    /// What the column player pays the row player.
    Payoffs,
}

/// The kinds of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Rules, or positions on a clock.
    Rules,
    /// A Gambit file.
    Nfg,
    /// Cells.
    Table,
}

/// What kind a text looks like.
pub fn form(text: &str) -> Form {
    // A table may have operators in its title and its names, but it has rows of figures without any.
    let lines = || lines(text).map(|(_, line)| line);
    let is_row = |line: &&str| {
        line.ends_with(|c: char| c.is_ascii_digit() || "%\"|".contains(c))
            && !rules::has_operator(line)
    };
    let is_wide = |line: &str| line.matches([',', ';', '\t']).count() > 1;
    let is_clock = || {
        clock::size(text).is_some() && (lines().count() < 3 || !lines().filter(is_row).any(is_wide))
    };
    let is_rules =
        || !lines().skip(1).any(|line| is_row(&line)) && lines().any(rules::has_operator);
    if nfg::title_lines(text).is_some() {
        Form::Nfg
    } else if is_clock() || is_rules() {
        Form::Rules
    } else {
        Form::Table
    }
}

/// The lines that are neither empty, comments, underlines nor Excel's `sep=;`, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_padding = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let lines = (1..).zip(text.lines().map(move |line| line.trim_matches(is_padding)));
    let is_underline = |line: &str| line.chars().all(|c| "=-_".contains(c));
    lines.filter(move |(_, line)| !is_underline(line) && !line.starts_with('#') && *line != "sep=")
}

/// The first few of some things, for a note.
pub(crate) fn some_of(items: &[String]) -> String {
    const SHOWN: usize = 12;
    let more = (items.len() > SHOWN).then(|| format!("and {} more", items.len() - SHOWN));
    items.iter().take(SHOWN).cloned().chain(more).collect::<Vec<_>>().join("; ")
}

/// Reads games. The default tells a table's meaning from the table, and takes up to 2,000 signs a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reader {
    /// Without it, a square is matchups if its rows and columns have the same names, or if all its
    /// pairs add up alike.
    pub meaning: Option<Meaning>,
    /// A game with more on a side is refused before it is built. It cannot raise the limit.
    pub most_signs: usize,
}

impl Default for Reader {
    fn default() -> Self {
        Self { meaning: None, most_signs: MAX_SIGNS }
    }
}

impl Reader {
    /// Reads rules, such as `a > b > c > a`, or positions, such as `a 0, b 4, c 8 on a clock of 12`.
    pub fn rules(&self, text: &str) -> Result<Reading, Error> {
        let read = if clock::size(text).is_some() { clock::read } else { rules::read };
        read(text, self.names())
    }

    /// Reads a table, square or in long form.
    pub fn cells(&self, cells: Cells) -> Result<Reading, Error> {
        meaning::interpret(table::found(cells, self)?, self.meaning)
    }

    /// The same for a table that is known to be just these entries. A side without names is numbered.
    pub fn entries(
        &self,
        names: [&[String]; 2],
        entries: &[Vec<String>],
    ) -> Result<Reading, Error> {
        meaning::interpret(table::given(names, entries, self)?, self.meaning)
    }

    pub(crate) fn names(&self) -> Names {
        Names::up_to(self.most_signs.min(MAX_SIGNS))
    }
}
