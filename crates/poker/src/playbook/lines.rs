//! The lines of a playbook, and the header that both versions have.

use std::fmt;
use std::str::FromStr;

use crate::cards::CLASSES;
use crate::{Error, HandClass, Range, Stakes, Table};

const LABEL: &str = "kinkou-poker-playbook";

pub(super) fn write_header(
    f: &mut fmt::Formatter<'_>,
    version: &str,
    table: &Table,
    regret: f64,
) -> fmt::Result {
    let Stakes { small_blind, ante, bb_ante, .. } = table.stakes();
    let stacks = (0..table.seats()).map(|seat| format!(" {}", table.stack(seat)));
    writeln!(f, "{LABEL} {version}\nstacks{}", stacks.collect::<String>())?;
    writeln!(f, "stakes {small_blind} {ante} {bb_ante}\nregret {regret}")
}

pub(super) fn by_hand(range: &Range) -> [f64; CLASSES] {
    std::array::from_fn(|index| range.weight(HandClass::at(index)))
}

/// A line that is not empty, split after its first word.
#[derive(Default)]
pub(super) struct Line {
    number: usize,
    pub key: String,
    pub rest: String,
}

impl Line {
    pub fn error(&self, problem: impl fmt::Display) -> Error {
        Error::Line { line: self.number, problem: problem.to_string() }
    }

    /// Reads what follows the key.
    pub fn parse<T: FromStr<Err = Error>>(&self) -> Result<T, Error> {
        self.rest.parse().map_err(|error| self.error(error))
    }

    pub fn numbers(&self, count: Option<usize>) -> Result<Vec<f64>, Error> {
        let numbers: Option<Vec<f64>> =
            self.rest.split_whitespace().map(|word| word.parse().ok()).collect();
        numbers.filter(|all| count.is_none_or(|count| all.len() == count)).ok_or_else(|| {
            self.error(format_args!("`{:.60}` are not the numbers that belong here", self.rest))
        })
    }
}

pub(super) struct Lines {
    lines: std::vec::IntoIter<Line>,
    /// The number of the line after the last.
    beyond: usize,
}

impl Lines {
    pub fn new(text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let line = |(number, words): (usize, &str)| {
            let (key, rest) = words.split_once(char::is_whitespace).unwrap_or((words, ""));
            Line { number, key: key.to_owned(), rest: rest.trim().to_owned() }
        };
        let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, words)| !words.is_empty());
        Self {
            lines: lines.map(line).collect::<Vec<_>>().into_iter(),
            beyond: text.lines().count() + 1,
        }
    }

    /// The next line, which is empty at the end of the text.
    pub fn take(&mut self) -> Line {
        self.lines.next().unwrap_or(Line { number: self.beyond, ..Line::default() })
    }

    /// The next line, which must begin with `key`.
    pub fn expect(&mut self, key: &str) -> Result<Line, Error> {
        let line = self.take();
        match line.key.eq_ignore_ascii_case(key) {
            true => Ok(line),
            false => Err(line.error(format_args!("a playbook has a line `{key}` here"))),
        }
    }

    /// Reads the table and the bound on regret.
    pub fn header(&mut self, version: &str) -> Result<(Table, f64), Error> {
        let label = self.expect(LABEL)?;
        match &*label.rest {
            found if found == version => {}
            "1" => {
                return Err(label.error("version 1 is for push-or-fold; read it as a `Playbook`"));
            }
            "2" => return Err(label.error("version 2 is for a tree; read it as a `TreePlaybook`")),
            found => {
                return Err(label
                    .error(format_args!("this Kinkou reads versions 1 and 2, not `{found:.20}`")));
            }
        }
        let stacks = self.expect("stacks")?;
        let stakes = self.expect("stakes")?.numbers(Some(3))?;
        let stakes =
            Stakes { small_blind: stakes[0], big_blind: 1.0, ante: stakes[1], bb_ante: stakes[2] };
        let table =
            Table::new(&stacks.numbers(None)?, stakes).map_err(|error| stacks.error(error))?;
        Ok((table, self.expect("regret")?.numbers(Some(1))?[0]))
    }
}
