//! Version 1 of the playbook, for push-or-fold. It has a line for each spot of the table, in order,
//! with its all-in range.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use super::lines::{Lines, by_hand, write_header};
use crate::cards::CLASSES;
use crate::{Error, HandClass, History, Range, Solution, Table};

const VERSION: &str = "1";

/// What a seat does at its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// It gives up what it has posted.
    Fold,
    /// It goes all-in, or stays in because that costs it nothing more.
    AllIn,
}

/// A table and a range for each of its spots, as a small text that needs no solver.
///
/// ```
/// use kinkou_poker::{Action, Playbook};
///
/// let text = "kinkou-poker-playbook 1\nstacks 10 10\nstakes 0.5 0 0\nregret 0.4\n\
///             first 22+ Ax+ Kx+:0.5\nA 55+ AT+\nend\n";
/// let playbook: Playbook = text.parse()?;
/// let luck = 0.37; // From your own generator, evenly between 0 and 1.
/// assert_eq!(playbook.action("first".parse()?, "Ks7d".parse()?, luck)?, Action::AllIn);
/// assert_eq!(playbook.action("A".parse()?, "Ks7d".parse()?, luck)?, Action::Fold);
/// # Ok::<(), kinkou_poker::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Playbook {
    table: Table,
    regret: f64,
    chances: BTreeMap<History, [f64; CLASSES]>,
}

impl Playbook {
    /// The strategy of a solution of `table`.
    pub fn new(table: &Table, solution: &Solution) -> Self {
        let chances = solution.spots.iter().map(|spot| (spot.history, by_hand(&spot.range())));
        Self { table: table.clone(), regret: solution.regret(), chances: chances.collect() }
    }

    pub(super) fn read(lines: &mut Lines) -> Result<Self, Error> {
        let (table, regret) = lines.header(VERSION)?;
        let mut chances = BTreeMap::new();
        for spot in table.spots() {
            chances.insert(spot, by_hand(&lines.expect(&spot.name())?.parse()?));
        }
        lines.expect("end")?;
        Ok(Self { table, regret, chances })
    }

    /// The hands that go all-in after `history`, if there is a decision there.
    pub fn range(&self, history: History) -> Option<Range> {
        self.chances.get(&history).map(|chances| Range::from_fn(|hand| chances[hand.index()]))
    }

    /// The table that it was solved for, in big blinds.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The bound on what any seat could gain against it, in big blinds per hand.
    pub fn regret(&self) -> f64 {
        self.regret
    }

    /// The action of the seat that follows `history`. `luck` is a random number from 0 up to 1,
    /// which picks the action for a hand that mixes the two.
    pub fn action(&self, history: History, hand: HandClass, luck: f64) -> Result<Action, Error> {
        match (self.chances.get(&history), self.table.check_spot(history)) {
            (Some(chances), _) if luck >= chances[hand.index()] => Ok(Action::Fold),
            (_, Ok(()) | Err(Error::NoSpot { .. })) => Ok(Action::AllIn),
            (_, Err(error)) => Err(error),
        }
    }
}

impl fmt::Display for Playbook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_header(f, VERSION, &self.table, self.regret)?;
        for (history, chances) in &self.chances {
            writeln!(f, "{} {}", history.name(), Range::from_fn(|hand| chances[hand.index()]))?;
        }
        writeln!(f, "end")
    }
}

impl FromStr for Playbook {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(&mut Lines::new(text))
    }
}
