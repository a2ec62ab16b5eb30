//! Cells that hold both players' payoffs, such as `2,1` or `(2, 1)`.
//!
//! Each is replaced by the row's payoff, and the column's are kept beside the table.
//! A bare `2,1` may be a decimal instead, which the other cells must tell.

use std::collections::{HashMap, VecDeque};

use kinkou_algebra::{Rational, parse};

use super::cells::{Cells, Row};
use super::entry::{is_blank, is_grouped, is_value};
use crate::{Error, Place};

/// A table with more cells than this is not taken for a game that somebody wrote out in pairs, unless
/// the cells themselves show it.
const MOST_DOUBTFUL_CELLS: usize = 36;

/// Which pairs a reader takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pairs {
    ConstantSum,
    AnySum,
    /// Any, and every cell is known to be one.
    Asked,
}

/// The column player's payoffs.
pub(super) enum Seconds {
    /// What the row's leave of this sum.
    RestOf(Rational),
    /// By their places, in order. Rows that were written on one line share theirs.
    Own(HashMap<Place, VecDeque<Rational>>),
}

/// What was made of cells that could be pairs. Without `seconds` they were read as decimals.
pub(super) struct Replaced {
    pub note: Option<String>,
    pub seconds: Option<Seconds>,
    /// Whether pairs stood side by side, as they never do in long form.
    pub is_square: bool,
}

struct Pair<'a> {
    text: &'a str,
    /// The row, and the column among the row's cells.
    at: (usize, usize),
    parts: [&'a str; 2],
}

/// The two numbers of a cell that could be a pair.
fn parts(cell: &str) -> Option<[&str; 2]> {
    let inside = |open, close| cell.strip_prefix(open)?.strip_suffix(close);
    let bare = inside('(', ')').or_else(|| inside('[', ']')).unwrap_or(cell);
    let (own, theirs) = bare.split_once([',', ';'])?;
    let parts = [own.trim(), theirs.trim()];
    parts.iter().all(|part| is_value(part) && !part.contains([',', ' ', '%'])).then_some(parts)
}

impl Pair<'_> {
    /// Whether it cannot be one number with a comma in it.
    fn is_sure(&self) -> bool {
        let [own, theirs] = self.parts;
        self.text.len() > own.len() + theirs.len() + 1
            || self.text.contains([';', '/'])
            || theirs.starts_with(['-', '+'])
            || theirs.contains('.') && theirs.find('.') != Some(3)
            || own.contains('.') && !is_grouped(own, '.')
    }

    fn sum(&self) -> Option<Rational> {
        Some(parse(self.parts[0]).ok()? + parse(self.parts[1]).ok()?)
    }

    fn decimal(&self) -> Option<Rational> {
        parse(&self.parts.join(".")).ok()
    }
}

/// Replaces pairs by their first payoffs. `None` if the cells are no pairs, and leave no doubt of it.
pub fn replace(cells: &mut Cells, taken: Pairs) -> Result<Option<Replaced>, Error> {
    let is_asked = taken == Pairs::Asked;
    let Some(pairs) = find(cells, is_asked) else { return Ok(None) };
    let example = pairs[0].text;
    let place = |pair: &Pair<'_>| cells.place(&cells.rows[pair.at.0], pair.at.1);
    let is_sure = is_asked || pairs.iter().any(Pair::is_sure);
    if !is_sure && are_surely_decimals(&pairs) {
        return Ok(None);
    }
    let Some(sum) = pairs[0].sum() else { return Ok(None) };
    let mut note =
        format!("Cells such as `{example}` were read as the row's and the column's payoffs.");
    let seconds = match pairs.iter().find(|pair| pair.sum().as_ref() != Some(&sum)) {
        None => {
            note += &format!(" They always add up to {sum}, so the row's make the game.");
            Seconds::RestOf(sum)
        }
        Some(_) if !is_sure && add_up_as_decimals(&pairs) => return Ok(None),
        Some(_) if !is_sure && !look_like_payoffs(&pairs, cells.has_decimal_commas) => {
            let note = format!(
                "Cells such as `{example}` were read as decimals. If they are two players' payoffs, use `--as pairs`."
            );
            return Ok(Some(Replaced { note: Some(note), seconds: None, is_square: false }));
        }
        Some(odd) if taken == Pairs::ConstantSum => {
            let error = if is_sure { Error::NotZeroSum } else { Error::PairsOrDecimals };
            return Err(error(example.to_owned(), odd.text.to_owned()).at(place(odd)));
        }
        Some(_) => {
            let mut seconds = HashMap::<_, VecDeque<_>>::new();
            for pair in &pairs {
                let payoff =
                    parse(pair.parts[1]).map_err(|error| Error::from(error).at(place(pair)))?;
                seconds.entry(place(pair)).or_default().push_back(payoff);
            }
            Seconds::Own(seconds)
        }
    };
    note.extend((!is_sure).then_some(" If they are decimals, write them with a point."));
    let is_square = pairs.iter().any(|pair| pair.at.1 != pairs[0].at.1);
    let firsts: Vec<_> = pairs.iter().map(|pair| (pair.at, pair.parts[0].to_owned())).collect();
    firsts.into_iter().for_each(|((row, column), own)| cells.rows[row].cells[column] = own);
    Ok(Some(Replaced { note: (!is_asked).then_some(note), seconds: Some(seconds), is_square }))
}

/// The error for cells that were to be pairs, and are not.
pub fn missing(cells: &Cells) -> Error {
    let all = cells.rows.iter().flat_map(|row| (0..row.cells.len()).map(move |at| (row, at)));
    let is_plain =
        |&(row, at): &(&Row, usize)| is_value(row.cell(at)) && parts(row.cell(at)).is_none();
    let plain = all.clone().rev().find(is_plain).or(all.last());
    plain.map_or(Error::Empty, |(row, at)| {
        Error::NotAPair(row.cell(at).to_owned()).at(cells.place(row, at))
    })
}

/// Whether cells that could be decimals are more likely pairs.
fn look_like_payoffs(pairs: &[Pair<'_>], has_decimal_commas: bool) -> bool {
    treat_both_alike(pairs)
        || !has_decimal_commas && pairs.len() <= MOST_DOUBTFUL_CELLS && !are_round(pairs)
}

/// The cells that could be pairs, unless a plain number stands among them.
fn find(cells: &Cells, is_asked: bool) -> Option<Vec<Pair<'_>>> {
    let mut pairs: Vec<Pair<'_>> = Vec::new();
    // The last row goes first, so that a table of plain numbers is told at once.
    for (r, row) in cells.rows.iter().enumerate().rev() {
        let before = pairs.len();
        let mut plain = 0;
        for (c, text) in row.cells.iter().enumerate().rev().filter(|(_, text)| !is_blank(text)) {
            match parts(text) {
                Some(parts) => pairs.push(Pair { text, at: (r, c), parts }),
                // The first column may have numbers for names.
                None => plain += usize::from(is_value(text) && (c > 0 || r == 0)),
            }
        }
        // So may the header.
        if plain > 0 && (r > 0 || pairs.len() > before) {
            return None;
        }
        let has_many =
            !is_asked && pairs.len() > MOST_DOUBTFUL_CELLS && before <= MOST_DOUBTFUL_CELLS;
        let is_odd = |pair: &Pair<'_>| pair.sum() != pairs[0].sum();
        if has_many
            && !pairs.iter().any(Pair::is_sure)
            && (pairs.iter().any(is_odd) || pairs.iter().all(|pair| pair.parts[0] == "0"))
        {
            return None;
        }
    }
    pairs.reverse();
    // Unless the corner is a name or empty, numbers in the first column are entries.
    let starts_with_pair = pairs.iter().any(|pair| pair.at.1 == 0);
    let has_plain_start =
        cells.rows.iter().any(|row| is_value(row.cell(0)) && parts(row.cell(0)).is_none());
    let has_header = pairs.first()?.at.0 > 0 && !is_value(cells.rows[0].cell(0));
    let top_is_plain = cells.rows[0].filled().any(|cell| is_value(cell) && parts(cell).is_none());
    let is_mixed =
        has_plain_start && (starts_with_pair || !has_header) || top_is_plain && !has_header;
    (!is_mixed).then_some(pairs)
}

/// As with `0,5` and `0,6`, which all start with 0, or with `1,05` or `1,250`.
fn are_surely_decimals(pairs: &[Pair<'_>]) -> bool {
    let is_padded = |pair: &Pair<'_>| pair.parts[1].len() > 1 && pair.parts[1].starts_with('0');
    pairs.len() < 3
        || pairs.iter().any(is_padded)
        || pairs.iter().all(|pair| pair.parts[0].trim_start_matches('-') == "0")
        || pairs.iter().all(|pair| is_grouped(pair.text, ',') || pair.text.contains('.'))
}

/// Whether, as decimals, most opposite cells add up alike, as in a chart of matchups.
fn add_up_as_decimals(pairs: &[Pair<'_>]) -> bool {
    let top = pairs[0].at.0;
    let left = pairs.iter().map(|pair| pair.at.1).min().unwrap_or(0);
    let sum = |pair: &Pair<'_>| {
        let at = (top + pair.at.1 - left, left + pair.at.0 - top);
        let opposite = pairs.binary_search_by_key(&at, |other| other.at).ok()?;
        Some(pair.decimal()? + pairs[opposite].decimal()?)
    };
    let sums: Vec<_> = pairs.iter().map(sum).collect();
    let is_usual = |sum: &Option<Rational>| {
        sum.is_some() && 4 * sums.iter().filter(|other| *other == sum).count() > 3 * sums.len()
    };
    sums.iter().take(MOST_DOUBTFUL_CELLS).any(is_usual)
}

/// Whether both players have the same payoffs in some order, as in most textbook games.
fn treat_both_alike(pairs: &[Pair<'_>]) -> bool {
    let [own, theirs] = [0, 1].map(|side| {
        let mut payoffs: Vec<_> = pairs.iter().map(|pair| pair.parts[side]).collect();
        payoffs.sort_unstable();
        payoffs
    });
    own == theirs
}

/// Whether all end in halves and quarters, or all have the same two or more places.
fn are_round(pairs: &[Pair<'_>]) -> bool {
    let places = pairs[0].parts[1].len();
    pairs.iter().all(|pair| ["0", "5", "25", "75"].contains(&pair.parts[1]))
        || places > 1 && pairs.iter().all(|pair| pair.parts[1].len() == places)
}
