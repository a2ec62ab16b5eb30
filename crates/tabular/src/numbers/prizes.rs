//! Reads a tournament's prizes, as a list or as a lobby's table of places.
//!
//! A row of a table starts with a place or a span of places, and has the prize that each of them wins.
//! It may have other cells too, such as a name or a share of the pool.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::amount::{amount, pattern};
use super::{Amount, BadNumber, Doubt, LONGEST_LIST, Read, Unit, list};
use crate::{narrow, split};

/// Enough for the longest table with its other columns.
const MOST_CELLS: usize = 1_000_000;
const ORDINAL: &str = "st|nd|rd|th|位|着|º|°";
const PRIZE_HEADINGS: [&str; 7] =
    ["prize", "payout", "award", "amount", "winnings", "賞金", "プライズ"];

const PLACE_HEADINGS: [&str; 6] = ["place", "places", "position", "rank", "finish", "順位"];

/// A place or a span of places at the start of a row, and what follows.
static PLACES: LazyLock<Regex> = LazyLock::new(|| {
    let place = |name| format!(r"#?(?<{name}>\d{{1,9}})");
    let [from, to] = ["from", "to"].map(place);
    pattern(&format!(
        r"^(?:place |第)?{from}(?<ordinal>{ORDINAL}|\.)?(?: ?(?:[-–—~〜]|to) ?{to}(?:{ORDINAL}|\.)?)?(?: places?)?(?:[ :=)]+|$)(?:[-–—] )?(?<rest>.*)$"
    ))
});
/// Where a row starts in a table that has lost its line breaks.
static ROW_START: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"[,;]?\s+(\d+(?:{ORDINAL})? ?(?:[-–—~〜]|to) ?\d+(?:{ORDINAL})|\d+(?:{ORDINAL}))"
    ))
});
/// The first place, with a comma after it or, if it is an ordinal, before it.
static STARTS_AS_CSV: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(r#"(?m)^"? *1(?:{ORDINAL}|\.)?(?: ?- ?\d+)? *"?,|,"?1(?:{ORDINAL})"?\r?$"#))
});
static IS_FIRST_PLACE: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"^ *1(?:{ORDINAL}) *$")));
static WITH_CENTS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\d+(,\d\d)?(x\d+)?$"));
static IS_TOTAL: LazyLock<Regex> = LazyLock::new(|| pattern("total|prize ?pool|^sum|合計|総額"));

/// A line that has anything.
struct Row {
    line: usize,
    text: String,
    /// Its cells, if the table has separators.
    cells: Vec<String>,
}

/// The places at the start of a row.
struct Places {
    from: usize,
    to: usize,
    /// Whether they cannot be mistaken for an amount, as `1st` or `3-4` cannot.
    is_marked: bool,
    /// The rest of the row.
    rest: String,
}

/// Reads prizes from first place down: a list such as `50/30/20` or `$900, $600, $250x6`, or a table
/// with rows such as `3rd - 4th  $250`.
pub fn prizes(text: &str) -> Result<Read<Vec<Amount>>, BadNumber> {
    let rows = rows(&narrow(text));
    let placed: Vec<_> =
        rows.iter().filter_map(Row::places).filter(|row| !row.rest.is_empty()).collect();
    // Bare numbers are places only if they count 1, 2. As prizes those would rise.
    let counts_up =
        matches!(&placed[..], [first, second, ..] if first.from == 1 && second.from == 2);
    let is_headed =
        rows.iter().any(|row| row.cells.first().is_some_and(|cell| is_place_heading(cell)));
    if counts_up || is_headed || placed.iter().any(|places| places.is_marked) {
        return table(&rows);
    }
    // A column of prizes may have a heading and a total.
    let lines = text.lines().skip_while(|line| {
        text.contains('\n') && !narrow(line).contains(|c: char| c.is_ascii_digit())
    });
    let lines = lines.enumerate().filter(|(nth, line)| *nth == 0 || !IS_TOTAL.is_match(line));
    let text = lines.map(|(_, line)| line).collect::<Vec<_>>().join("\n");
    let parted = list(&text, &['/']);
    let do_fall =
        |read: &Read<Vec<Amount>>| read.value.is_sorted_by(|a, b| a.to_f64() >= b.to_f64());
    // `90,50` is one prize if each has a line, or if as two they would not make a list of prizes.
    let is_column = text.trim().contains('\n') && !text.contains(' ');
    let could_be_parted = parted.as_ref().is_ok_and(do_fall);
    let whole = if could_be_parted {
        with_decimal_commas(&text).filter(|_| is_column)
    } else {
        with_some_cents(&text)
    };
    if let Some(whole) = whole
        && let Ok(mut read) = list(&whole, &[])
        && do_fall(&read)
    {
        let doubtful = text.lines().find(|line| could_be_parted && line.contains(','));
        read.add_doubts(doubtful.map(|line| Doubt::Grouped(line.to_owned())));
        return Ok(read);
    }
    let mut read = parted?;
    // Prizes that fall, as `300,200x2` does, are as they should be.
    if do_fall(&read) {
        read.doubts.retain(|doubt| !matches!(doubt, Doubt::Separated { .. }));
    }
    Ok(read)
}

/// Puts semicolons between amounts such as `90,50 45,25`, which makes their commas decimal. `None` unless there are
/// several, and each has a comma before just two digits.
pub fn with_decimal_commas(text: &str) -> Option<String> {
    with_some_cents(text).filter(|parted| parted.split(';').all(|amount| amount.contains(',')))
}

/// The same if some of them are whole.
fn with_some_cents(text: &str) -> Option<String> {
    let amounts: Vec<_> = text.split([' ', '\n', '/']).filter(|word| !word.is_empty()).collect();
    let are_amounts = amounts.iter().all(|amount| WITH_CENTS.is_match(amount));
    (are_amounts && amounts.len() > 1 && text.contains(',')).then(|| amounts.join("; "))
}

fn is_place_heading(cell: &str) -> bool {
    PLACE_HEADINGS.contains(&cell.trim().to_lowercase().as_str())
}

fn rows(text: &str) -> Vec<Row> {
    let text = text.trim();
    let text = if text.contains('\n') { text.into() } else { ROW_START.replace_all(text, "\n$1") };
    let row = |line, text: &str, cells| Row {
        line,
        text: text.split_whitespace().collect::<Vec<_>>().join(" "),
        cells,
    };
    // Commas part the cells only if one follows the first place, or a header has them. Any others are between thousands.
    let is_header = |line: &str| line.contains(',') && line.split(',').any(is_place_heading);
    let has_cells = text.contains(['\t', ';', '|'])
        || STARTS_AS_CSV.is_match(&text)
        || text.lines().any(is_header);
    match split(&text, MOST_CELLS) {
        Ok(sheet) if has_cells && sheet.separator.is_some() => {
            // The places may be in any column, and are moved to the front.
            let first_place = |cells: &[String]| {
                cells
                    .iter()
                    .position(|cell| IS_FIRST_PLACE.is_match(cell) || is_place_heading(cell))
            };
            let column = sheet.rows.iter().find_map(|(_, cells)| first_place(cells)).unwrap_or(0);
            let places_first = |(line, mut cells): (usize, Vec<String>)| {
                cells.get_mut(..=column).into_iter().for_each(|before| before.rotate_right(1));
                // A program may write a place as a decimal.
                cells.iter_mut().take(1).for_each(|place| {
                    place.truncate(place.strip_suffix(".0").map_or(place.len(), str::len))
                });
                row(line, &cells.join(" "), cells)
            };
            sheet.rows.into_iter().map(places_first).collect()
        }
        _ => (1..)
            .zip(text.lines())
            .map(|(line, text)| row(line, text, Vec::new()))
            .filter(|row| !row.text.is_empty())
            .collect(),
    }
}

fn table(rows: &[Row]) -> Result<Read<Vec<Amount>>, BadNumber> {
    let is_first =
        |row: &Row| row.places().is_some_and(|places| places.is_marked || places.from == 1);
    let (titles, rows) = rows.split_at(rows.iter().position(is_first).unwrap_or(0));
    let header = titles.last().map_or(&[][..], |row| &row.cells);
    let mut entries = Vec::new();
    let mut read = Read::sure(Vec::new());
    for row in rows {
        let has_digits = row.text.contains(|c: char| c.is_ascii_digit());
        match row.places() {
            Some(places) => entries.push((row.line, row.prize(&places, header)?, places)),
            None if !has_digits || IS_TOTAL.is_match(&row.text) => {}
            None => return Err(row.not_a_prize()),
        }
    }
    entries.sort_by_key(|(_, _, places)| places.from);
    for (line, prize, Places { from, to, .. }) in entries {
        let next = read.value.len() + 1;
        if from > next {
            return Err(BadNumber::MissingPlace(next));
        } else if from < next {
            return Err(BadNumber::RepeatedPlace { line, place: from });
        } else if to > LONGEST_LIST {
            return Err(BadNumber::TooLong);
        }
        read.value.resize(to, prize.value);
        read.add_doubts(prize.doubts);
    }
    Ok(read)
}

impl Row {
    fn places(&self) -> Option<Places> {
        let parts = PLACES.captures(&self.text)?;
        let from = parts["from"].parse().ok().filter(|&from| from > 0)?;
        let to: Option<usize> = parts.name("to").and_then(|to| to.as_str().parse().ok());
        let is_ordinal = parts.name("ordinal").is_some_and(|mark| mark.as_str() != ".");
        // In `1st - 500` the dash leads to the prize.
        let rest = match to {
            Some(prize)
                if parts["rest"].is_empty()
                    && is_ordinal
                    && self.text.ends_with(|c: char| c.is_ascii_digit()) =>
            {
                return Some(Places { from, to: from, is_marked: true, rest: prize.to_string() });
            }
            _ => parts["rest"].to_owned(),
        };
        Some(Places { from, to: to.unwrap_or(from), is_marked: is_ordinal || to.is_some(), rest })
            .filter(|places| places.from <= places.to)
    }

    /// The prize: the cell under a heading such as `Prize`, or else the row's one amount of money, or its
    /// one bare number, or its one percentage.
    fn prize(&self, places: &Places, header: &[String]) -> Result<Read<Amount>, BadNumber> {
        let is_prize = |heading: &String| {
            PRIZE_HEADINGS.iter().any(|word| heading.to_lowercase().contains(word))
        };
        let headed: Vec<_> = header
            .iter()
            .zip(&self.cells)
            .skip(1)
            .filter(|(heading, _)| is_prize(heading))
            .map(|(_, cell)| cell.as_str())
            .collect();
        let texts = match self.cells.iter().position(|cell| !cell.trim().is_empty()) {
            // More cells than headings means that a comma between thousands has split one.
            Some(_)
                if !header.is_empty()
                    && self.cells.iter().skip(header.len()).any(|cell| !cell.is_empty()) =>
            {
                return Err(self.several_prizes());
            }
            Some(_) if !headed.is_empty() => headed,
            Some(first) if self.cells.len() > first + 1 => {
                self.cells[first + 1..].iter().map(String::as_str).collect()
            }
            _ => vec![places.rest.as_str()],
        };
        let amounts: Vec<_> = texts.into_iter().flat_map(amounts_in).collect();
        for unit in [Unit::Money, Unit::None, Unit::Percent] {
            match &amounts.iter().filter(|read| read.value.unit == unit).collect::<Vec<_>>()[..] {
                [] => {}
                [prize] => return Ok((*prize).clone()),
                _ => return Err(self.several_prizes()),
            }
        }
        Err(self.not_a_prize())
    }

    fn not_a_prize(&self) -> BadNumber {
        BadNumber::NotAPrize { line: self.line, text: self.text.clone() }
    }

    fn several_prizes(&self) -> BadNumber {
        BadNumber::SeveralPrizes { line: self.line, text: self.text.clone() }
    }
}

/// The amounts among some words. Each is the longest run of words that is one, such as `1 200 €`.
fn amounts_in(text: &str) -> Vec<Read<Amount>> {
    /// `1 250 000,50 €` has this many.
    const MOST_WORDS: usize = 4;
    let words: Vec<_> = text.split([' ', '(', ')']).filter(|word| !word.is_empty()).collect();
    let mut amounts = Vec::new();
    let mut at = 0;
    while at < words.len() {
        let ends = (at + 1..=words.len().min(at + MOST_WORDS)).rev();
        let mut runs = ends.map(|end| (end, words[at..end].join(" ")));
        let found = runs.find_map(|(end, run)| {
            Some((end, amount(&run).ok().filter(|_| run.contains(|c: char| c.is_ascii_digit()))?))
        });
        at = found.as_ref().map_or(at + 1, |(end, _)| *end);
        amounts.extend(found.map(|(_, amount)| amount));
    }
    amounts
}
