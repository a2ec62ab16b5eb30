//! The entry point for reading a game: it holds the options and calls the reader for each form.

use super::pairs::{Pairs, Seconds};
use super::{
    Cells, Log, LogColumns, Meaning, OwnPayoffs, Reading, clock, extras, layout, meaning,
    own_payoffs, rules, table,
};
use crate::limits::MAX_SIGNS;
use crate::names::Names;
use crate::{Bimatrix, Error};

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
    /// Whether a table's scores count games, even if they all add up to 10 as judgements do.
    pub counts: bool,
    /// How a table gives each player payoffs of their own, if it is known to.
    pub own_payoffs: Option<OwnPayoffs>,
    /// Whether a game that is not zero-sum is read, rather than refused. See [`Reading::is_zero_sum`].
    pub any_sum: bool,
    /// A game with more on a side is refused before it is built. It cannot raise the limit.
    pub most_signs: usize,
}

impl Default for Reader {
    fn default() -> Self {
        Self {
            meaning: None,
            margins: false,
            counts: false,
            own_payoffs: None,
            any_sum: false,
            most_signs: MAX_SIGNS,
        }
    }
}

impl Reader {
    /// Reads rules, such as `a > b > c > a`, or positions, such as `a 0, b 4, c 8 on a clock of 12`.
    pub fn rules(&self, text: &str) -> Result<Reading, Error> {
        let read = if clock::size(text).is_some() { clock::read } else { rules::read };
        read(text, self.names())
    }

    /// Reads a table, square or in long form, or a match log.
    pub fn cells(&self, cells: Cells) -> Result<Reading, Error> {
        self.cells_with(cells, &LogColumns::default())
    }

    /// The same, with some of a log's columns named. If any is, the cells must be a log.
    pub fn cells_with(&self, mut cells: Cells, columns: &LogColumns) -> Result<Reading, Error> {
        if let Some(log) = self.log(&cells, columns)? {
            return log.finish();
        }
        let hidden = std::mem::take(&mut cells.hidden);
        self.interpret(layout::find_table(cells, self.pairs(), self.sign_limit())?, &hidden)
    }

    /// Reads a table that is known to be just these entries, with no margins. A side without names
    /// is numbered.
    pub fn entries(
        &self,
        names: [&[String]; 2],
        entries: &[Vec<String>],
    ) -> Result<Reading, Error> {
        self.interpret(table::given(names, entries, self.pairs(), self.sign_limit())?, &[])
    }

    fn interpret(&self, mut table: table::Table, hidden: &[String]) -> Result<Reading, Error> {
        if self.own_payoffs == Some(OwnPayoffs::Symmetric) {
            return self.within_sum(own_payoffs::symmetric(table)?);
        } else if matches!(table.seconds, Some(Seconds::Own(_))) {
            return self.within_sum(own_payoffs::pairs(table)?);
        }
        let meaning =
            if self.margins || self.counts { Some(Meaning::Matchups) } else { self.meaning };
        let meaning = meaning.or(self.own_payoffs.map(|_| Meaning::Payoffs));
        if meaning != Some(Meaning::Payoffs) {
            extras::leave_out(&mut table, hidden)?;
        }
        if self.margins {
            table.order = table::Order::Margins;
        }
        let (usage, seconds) = (table.usage.take(), table.seconds.take());
        let mut reading = meaning::interpret(table, meaning, self.counts)?;
        reading.usage = usage.filter(|usage| {
            reading.game.is_symmetric() && usage.weights.len() == reading.game.payoffs().len()
        });
        if let Some(Seconds::RestOf(total)) = seconds {
            reading.both = Some(Bimatrix::with_constant_sum(&reading.game, &total));
        }
        Ok(reading)
    }

    /// Starts on a match log, if these first lines are one, and adds them to it.
    pub fn log(&self, start: &Cells, columns: &LogColumns) -> Result<Option<Log>, Error> {
        let could_be_log =
            !self.margins && self.meaning != Some(Meaning::Payoffs) && self.own_payoffs.is_none();
        if could_be_log || !columns.is_empty() {
            Log::start(start, columns, self.names())
        } else {
            Ok(None)
        }
    }

    fn within_sum(&self, reading: Reading) -> Result<Reading, Error> {
        if self.any_sum || reading.is_zero_sum() { Ok(reading) } else { Err(Error::NoConstantSum) }
    }

    /// What to make of cells that could be pairs of payoffs.
    pub(super) fn pairs(&self) -> Pairs {
        match self.own_payoffs {
            Some(OwnPayoffs::Pairs) => Pairs::Asked,
            None if self.any_sum && self.meaning.is_none() && !self.margins && !self.counts => {
                Pairs::AnySum
            }
            _ => Pairs::ConstantSum,
        }
    }

    pub(crate) fn names(&self) -> Names {
        Names::up_to(self.sign_limit())
    }

    fn sign_limit(&self) -> usize {
        self.most_signs.min(MAX_SIGNS)
    }
}
