//! The Power Number rule: one grid that tells the first player in whether to go all-in.
//!
//! ```text
//! Power Number = effective stack / M * players behind
//! ```
//!
//! where `M` is the cost of one round of blinds and antes. A larger number means more to lose and
//! more players who may call. Each hand has an entry in the grid, and goes all-in if the Power
//! Number is below it. This module has the traditional grid, fits new ones to solved spots, and
//! reads and writes them.

use std::fmt;
use std::str::FromStr;

use crate::cards::{ACE, CLASSES, parse_rank, rank_letter};
use crate::{Error, HandClass, Table};

const LABEL: &str = "kinkou-power-numbers";
const VERSION: &str = "1";
const ANY: u8 = u8::MAX;
/// The table that tournament players use.
#[rustfmt::skip]
const TRADITIONAL: [[u8; 13]; 13] = [
    [ANY, ANY, ANY, ANY, ANY,  50,  37,  32,  28,  31,  27,  26,  24],
    [ANY, ANY, ANY,  75,  66,  44,  17,  15,  14,  13,  11,  10,   9],
    [ANY,  48, ANY,  75,  58,  38,  16,  11,  10,   8,   8,   8,   8],
    [ 50,  31,  26, ANY,  58,  39,  21,  12,   7,   7,   7,   7,   5],
    [ 36,  19,  17,  22, ANY,  43,  26,  15,  10,   9,   7,   5,   4],
    [ 27,  12,   9,   9,  11, ANY,  31,  17,  10,   9,   3,   3,   0],
    [ 24,  10,   8,   8,  10,  10,  66,  19,  15,  10,   5,   0,   0],
    [ 22,   9,   6,   5,   6,   7,  10,  58,  15,  10,   9,   0,   0],
    [ 18,   9,   6,   4,   3,   3,   4,   7,  51,  11,  10,   4,   0],
    [ 21,   9,   6,   4,   0,   0,   0,   0,   0,  44,  11,   8,   0],
    [ 18,   8,   5,   3,   0,   0,   0,   0,   0,   0,  39,   6,   0],
    [ 16,   8,   5,   3,   0,   0,   0,   0,   0,   0,   0,  33,   0],
    [ 13,   7,   4,   3,   0,   0,   0,   0,   0,   0,   0,   0,  28],
];

/// How hard it is for a seat to go all-in when everyone before it has folded.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PowerNumber {
    /// 1.5 and all the antes, in big blinds.
    pub m: f64,
    /// Its stack, or the largest behind it if that is smaller, in big blinds.
    pub effective: f64,
    /// The players still to act.
    pub behind: usize,
    /// `effective / m * behind`.
    pub value: f64,
}

impl PowerNumber {
    /// `None` for a seat that is never the first in.
    pub fn of(table: &Table, seat: usize) -> Option<Self> {
        let spot = table.spot(seat, &[]).ok().filter(|spot| spot.all_in().next().is_none())?;
        let stakes = table.stakes();
        let m = 1.5 + stakes.ante * table.seats() as f64 + stakes.bb_ante;
        let effective = table.effective_stack(spot);
        let behind = table.seats() - 1 - seat;
        // Rounded, so that a number that is whole on paper does not fall just below an entry.
        let value = (effective / m * behind as f64 * 1e9).round() / 1e9;
        Some(Self { m, effective, behind, value })
    }
}

/// For each hand, the Power Number below which it goes all-in. The default is the traditional grid.
///
/// It prints as 13 rows with tabs between the entries, and reads back.
#[derive(Clone, Debug, PartialEq)]
pub struct PowerNumbers([f64; CLASSES]);

impl Default for PowerNumbers {
    fn default() -> Self {
        Self(std::array::from_fn(|hand| match TRADITIONAL[hand / 13][hand % 13] {
            ANY => f64::INFINITY,
            entry => entry.into(),
        }))
    }
}

impl PowerNumbers {
    /// A hand's entry: infinite if it always goes all-in, and 0 if it never does.
    pub fn entry(&self, hand: HandClass) -> f64 {
        self.0[hand.index()]
    }

    /// Whether the rule goes all-in with the hand.
    pub fn pushes(&self, hand: HandClass, number: PowerNumber) -> bool {
        number.value < self.entry(hand)
    }

    /// The grid of whole numbers that wins most over some spots. Each has its Power Number and, by
    /// [`HandClass::index`], what going all-in gains there times how much the spot matters.
    pub fn fit(spots: &[(PowerNumber, Vec<f64>)]) -> Self {
        let mut spots: Vec<_> =
            spots.iter().map(|(number, gains)| (number.value.floor(), gains)).collect();
        spots.sort_by(|a, b| a.0.total_cmp(&b.0));
        let runs: Vec<_> = spots.chunk_by(|a, b| a.0 == b.0).collect();
        Self(std::array::from_fn(|hand| {
            let mut sum = 0.0;
            let mut best = (0.0, 0.0);
            for (place, run) in runs.iter().enumerate() {
                sum += run.iter().map(|(_, gains)| gains[hand]).sum::<f64>();
                // Any entry up to the next number that was seen does as well, so take the middle.
                let between = |next: &&[(f64, _)]| ((run[0].0 + 1.0 + next[0].0) / 2.0).floor();
                if sum > best.0 {
                    best = (sum, runs.get(place + 1).map_or(f64::INFINITY, between));
                }
            }
            best.1
        }))
    }
}

impl fmt::Display for PowerNumbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranks = (0..=ACE).rev().map(rank_letter);
        writeln!(f, "{LABEL} {VERSION}")?;
        writeln!(f, "{}", ranks.clone().map(|rank| format!("\t{rank}")).collect::<String>())?;
        ranks.zip(self.0.chunks(13)).try_for_each(|(rank, row)| {
            writeln!(
                f,
                "{rank}{}",
                row.iter().map(|entry| format!("\t{entry}")).collect::<String>()
            )
        })
    }
}

/// Each row starts with its rank. Titles and the header are passed over.
/// A grid has 14 rows of 14 cells. This only keeps a wrong file from filling the memory.
const MOST_CELLS: usize = 1_000_000;

impl FromStr for PowerNumbers {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut entries = [0.0; CLASSES];
        let mut rows = 0;
        let sheet = kinkou_tabular::split(text, MOST_CELLS)
            .map_err(|error| Error::Line { line: 1, problem: error.to_string() })?;
        for (line, cells) in sheet.rows {
            let words = words(&cells);
            let refuse = |problem: String| Err(Error::Line { line, problem });
            let Some((first, rest)) = words.split_first() else { continue };
            let rank = |word: &str| word.replace("10", "T").parse().ok().and_then(parse_rank);
            if first == LABEL && rest.first().is_none_or(|version| version != VERSION) {
                return refuse(format!("this Kinkou reads version {VERSION} of `{LABEL}`"));
            }
            let is_header = words.windows(3).any(|run| run == ["k", "q", "j"]);
            let numbers = rest.iter().filter(|word| word.parse::<f64>().is_ok()).count();
            if rank(first).is_none() || is_header || rows == 0 && numbers < 7 {
                continue;
            }
            if rows == 13 || rank(first) != Some(ACE - rows as u8) || rest.len() != 13 {
                return refuse(
                    "the grid has a row for each rank from A down to 2, with 13 entries".into(),
                );
            }
            for (entry, word) in entries[13 * rows..].iter_mut().zip(rest) {
                *entry = match word.parse() {
                    Ok(number @ 0.0..) => number,
                    _ => return refuse(format!("`{word:.40}` is no entry; write a number or inf")),
                };
            }
            rows += 1;
        }
        if rows == 13 { Ok(Self(entries)) } else { Err(Error::PowerRows(rows)) }
    }
}

/// A row's cells in lower case. A comma that is left in a cell is decimal. The label's line has spaces
/// between its words whatever parts the grid's cells, so those split a cell too.
fn words(cells: &[String]) -> Vec<String> {
    let cells = cells.join(" ").to_lowercase().replace('∞', "inf").replace(',', ".");
    cells.split_whitespace().map(str::to_owned).collect()
}
