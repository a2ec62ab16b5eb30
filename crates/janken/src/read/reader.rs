//! The entry point for reading a game: it holds the options and calls the reader for each form.

use super::{Cells, Meaning, Reading, clock, extras, layout, meaning, rules, table};
use crate::Error;
use crate::limits::MAX_SIGNS;
use crate::names::Names;

/// Reads games. The default tells a table's meaning from the table, and takes up to 2,000 signs a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reader {
    /// Without it, a square is matchups if its rows and columns have the same names, or if all its
    /// pairs add up alike.
    pub meaning: Option<Meaning>,
    /// Whether a table is matchups whose entries are margins of victory. Then 0 is even, and a pair
    /// that has no entry ties.
    pub margins: bool,
    /// A game with more on a side is refused before it is built. It cannot raise the limit.
    pub most_signs: usize,
}

impl Default for Reader {
    fn default() -> Self {
        Self { meaning: None, margins: false, most_signs: MAX_SIGNS }
    }
}

impl Reader {
    /// Reads rules, such as `a > b > c > a`, or positions, such as `a 0, b 4, c 8 on a clock of 12`.
    pub fn rules(&self, text: &str) -> Result<Reading, Error> {
        let read = if clock::size(text).is_some() { clock::read } else { rules::read };
        read(text, self.names())
    }

    /// Reads a table, square or in long form.
    pub fn cells(&self, mut cells: Cells) -> Result<Reading, Error> {
        let hidden = std::mem::take(&mut cells.hidden);
        self.interpret(layout::find_table(cells, self.sign_limit())?, &hidden)
    }

    /// Reads a table that is known to be just these entries, with no margins. A side without names
    /// is numbered.
    pub fn entries(
        &self,
        names: [&[String]; 2],
        entries: &[Vec<String>],
    ) -> Result<Reading, Error> {
        self.interpret(table::given(names, entries, self.sign_limit())?, &[])
    }

    fn interpret(&self, mut table: table::Table, hidden: &[String]) -> Result<Reading, Error> {
        let meaning = if self.margins { Some(Meaning::Matchups) } else { self.meaning };
        if meaning != Some(Meaning::Payoffs) {
            extras::leave_out(&mut table, hidden)?;
        }
        if self.margins {
            table.order = table::Order::Margins;
        }
        meaning::interpret(table, meaning)
    }

    pub(crate) fn names(&self) -> Names {
        Names::up_to(self.sign_limit())
    }

    fn sign_limit(&self) -> usize {
        self.most_signs.min(MAX_SIGNS)
    }
}
