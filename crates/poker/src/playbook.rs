//! A solved strategy in a small text format, for a program that plays it without running the
//! solver.
//!
//! The text has a label and version, the stacks, the stakes and the bound on regret, then one line
//! for each spot with its range, and `end`. A reader checks that every spot of the table is there,
//! in order.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::cards::CLASSES;
use crate::{Error, HandClass, History, Range, Solution, Stakes, Table};

const LABEL: &str = "kinkou-poker-playbook";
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

fn by_hand(range: &Range) -> [f64; CLASSES] {
    let mut chances = [0.0; CLASSES];
    HandClass::all().for_each(|hand| chances[hand.index()] = range.weight(hand));
    chances
}

impl fmt::Display for Playbook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Stakes { small_blind, ante, bb_ante, .. } = self.table.stakes();
        let stacks = (0..self.table.seats()).map(|seat| format!(" {}", self.table.stack(seat)));
        writeln!(f, "{LABEL} {VERSION}\nstacks{}", stacks.collect::<String>())?;
        writeln!(f, "stakes {small_blind} {ante} {bb_ante}\nregret {}", self.regret)?;
        for (history, chances) in &self.chances {
            writeln!(f, "{} {}", history.name(), Range::from_fn(|hand| chances[hand.index()]))?;
        }
        writeln!(f, "end")
    }
}

impl FromStr for Playbook {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let lines = (1..).zip(text.lines().map(str::trim));
        let mut lines = lines.filter(|(_, line)| !line.is_empty());
        let at = |line: usize, problem: &dyn fmt::Display| Error::Line {
            line,
            problem: problem.to_string(),
        };
        let mut next = |key: &str| {
            let (line, words) = lines.next().unwrap_or((text.lines().count() + 1, ""));
            let (first, rest) = words.split_once(char::is_whitespace).unwrap_or((words, ""));
            match first.eq_ignore_ascii_case(key) {
                true => Ok((line, rest.trim())),
                false => Err(at(line, &format_args!("a playbook has a line `{key}` here"))),
            }
        };
        let numbers = |(line, words): (usize, &str), count: Option<usize>| {
            let numbers: Option<Vec<f64>> =
                words.split_whitespace().map(|w| w.parse().ok()).collect();
            let numbers = numbers.filter(|all| count.is_none_or(|count| all.len() == count));
            numbers.ok_or_else(|| {
                at(line, &format_args!("`{words:.60}` are not the numbers that belong here"))
            })
        };
        if let (line, version) = next(LABEL)?
            && version != VERSION
        {
            return Err(at(
                line,
                &format_args!("this Kinkou reads version {VERSION}, not `{version:.20}`"),
            ));
        }
        let stacks = next("stacks")?;
        let stakes = numbers(next("stakes")?, Some(3))?;
        let stakes =
            Stakes { small_blind: stakes[0], big_blind: 1.0, ante: stakes[1], bb_ante: stakes[2] };
        let table =
            Table::new(&numbers(stacks, None)?, stakes).map_err(|error| at(stacks.0, &error))?;
        let regret = numbers(next("regret")?, Some(1))?[0];
        let mut chances = BTreeMap::new();
        for spot in table.spots() {
            let (line, range) = next(&spot.name())?;
            chances.insert(spot, by_hand(&range.parse().map_err(|error| at(line, &error))?));
        }
        next("end")?;
        Ok(Self { table, regret, chances })
    }
}
