//! Reads a list of numbers.
//!
//! A comma separates numbers, unless the list shows that it means something else:
//!
//! - It groups thousands where the list has another separator or a currency, as in `12,500 8,250`.
//! - It is decimal where the list has semicolons, as in `7,5; 12`, or where the number has a unit and
//!   the list has another separator, as in `33,3% 66,7%`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::amount::{CURRENCY, MULTIPLIER, OTHER_UNIT, amount, pattern, whole};
use super::{Amount, BadNumber, Doubt, Read};
use crate::narrow;

/// The most numbers in a list.
pub const LONGEST_LIST: usize = 10_000;

const TIMES: [char; 4] = ['x', 'X', '×', '*'];

/// A no-break space between thousands, which is never a separator.
static NO_BREAK: LazyLock<Regex> =
    LazyLock::new(|| pattern("(\\d)[\u{a0}\u{202f}\u{2009}](\\d{3})\\b"));
static HAS_CURRENCY: LazyLock<Regex> = LazyLock::new(|| pattern(CURRENCY));
static AFTER_CURRENCY: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"({CURRENCY}) +(\d)")));
static BEFORE_CURRENCY: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r" +({CURRENCY})")));
static BEFORE_UNIT: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r" +({OTHER_UNIT}|{MULTIPLIER})")));
static AROUND_TIMES: LazyLock<Regex> = LazyLock::new(|| pattern(r" *([x×*]) *"));
static AFTER_PERCENT: LazyLock<Regex> = LazyLock::new(|| pattern(r"%(\d)"));
/// What parts two numbers for certain. A plain space or a bare comma may be inside one.
static SEPARATOR: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\s*;\s*|\s*,\s+|\s+,\s*|\s*[\t\n|]\s*"));
static SPACED_THOUSANDS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\D*(?<lead>[1-9]\d{0,2})( \d{3})+([.,]\d+)?\D*$"));
static COMMA_THOUSANDS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(\D*(?<lead>[1-9]\d{0,2})(,\d{3})+(\.\d+)?\D*|(₹|INR)\d\d?(,\d\d)+,\d{3})$")
});
static DECIMAL_COMMA: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^[^\d,]*(\d+|\d{1,3}(\.\d{3})+),(?<places>\d+)[^\d,]*$"));

/// What the list as a whole shows about its commas.
struct Clues {
    has_semicolons: bool,
    has_other_separator: bool,
    has_currency: bool,
}

/// Reads a list such as `10,7.5,12`, `12,500 8,250` or `$900, $600, $250x6`. `25x4` stands for four
/// numbers that are each 25. The characters of `separators` part numbers too, as `/` does prizes.
pub fn list(text: &str, separators: &[char]) -> Result<Read<Vec<Amount>>, BadNumber> {
    let text = tidy(text).replace(separators, "|");
    let fields: Vec<_> = SEPARATOR.split(&text).collect();
    let clues = Clues {
        has_semicolons: text.contains(';'),
        has_other_separator: fields.len() > 1 || text.contains(' '),
        has_currency: HAS_CURRENCY.is_match(&text),
    };
    let mut read = Read::sure(Vec::new());
    for &field in &fields {
        let is_sure = clues.has_semicolons || HAS_CURRENCY.is_match(field);
        let spaced = SPACED_THOUSANDS.captures(field);
        if spaced.is_some_and(|parts| is_sure || fields.len() > 1 && parts["lead"].len() < 3) {
            read.push(field)?;
            read.add_doubts((!is_sure).then(|| Doubt::Grouped(field.to_owned())));
            continue;
        }
        for piece in field.split(' ').flat_map(pieces) {
            read.push_piece(piece, &clues)?;
        }
    }
    if !clues.has_other_separator && !clues.has_currency {
        read.add_doubts(regrouped(&text).map(|grouped| Doubt::Separated { text, grouped }));
    }
    Ok(read)
}

/// Drops brackets round the list, and closes up the spaces that are inside a number.
fn tidy(text: &str) -> String {
    let text = NO_BREAK.replace_all(text, "$1$2");
    // Matches do not overlap, so every other group is left for a second pass.
    let text = narrow(&NO_BREAK.replace_all(&text, "$1$2")).replace('\r', "\n");
    let unwrap = |(open, close)| text.trim().strip_prefix(open)?.strip_suffix(close);
    let text =
        [('[', ']'), ('(', ')'), ('{', '}')].into_iter().find_map(unwrap).unwrap_or(&text).trim();
    let text = text.strip_suffix([',', ';']).unwrap_or(text).trim_end();
    let text = text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    // `€ 50 € 30` has each sign before its number, and `50 € 30 €` after it.
    let is_digit = |c: char| c.is_ascii_digit();
    let signs_follow = HAS_CURRENCY.find(&text).is_some_and(|first| {
        text.starts_with(is_digit) && !text[first.end()..].starts_with(is_digit)
    });
    let text = match signs_follow {
        true => BEFORE_CURRENCY.replace_all(&text, "$1"),
        false => AFTER_CURRENCY.replace_all(&text, "$1$2"),
    };
    let text = BEFORE_UNIT.replace_all(&text, "$1");
    let text = AROUND_TIMES.replace_all(&text, "$1");
    AFTER_PERCENT.replace_all(&text, "% $1").into_owned()
}

/// Splits a word at the commas that can only be separators: those that are not between two digits,
/// and those after a count, as in `25x4,100`.
fn pieces(word: &str) -> Vec<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut pieces = Vec::new();
    let mut start = 0;
    let mut last_comma = 0;
    for (at, _) in word.match_indices(',') {
        let is_inside = word[..at].ends_with(is_digit) && word[at + 1..].starts_with(is_digit);
        if !is_inside || word[last_comma..at].contains(TIMES) {
            pieces.push(&word[start..at]);
            start = at + 1;
        }
        last_comma = at;
    }
    pieces.push(&word[start..]);
    pieces
}

/// A list that has only commas, such as `12,500,9,250`, as it would be if those before three digits
/// grouped thousands. `None` unless that is plausible for every number in it.
fn regrouped(text: &str) -> Option<String> {
    let size = |item: &str| {
        let digits = item.split(TIMES).next().unwrap_or(item);
        digits.bytes().all(|byte| byte.is_ascii_digit()).then_some(digits.len())
    };
    let items: Vec<_> = text.split(',').collect();
    let runs: Vec<_> =
        items.chunk_by(|last, next| !last.contains(TIMES) && size(next) == Some(3)).collect();
    // `100,200` is as likely to be two numbers as any list is, but `162,500x300` seldom is.
    let is_group = |run: &&[&str]| match run {
        [lead, last] if size(lead) == Some(3) => last.contains(TIMES),
        [lead, _, ..] => matches!(size(lead), Some(1 | 2)) && !lead.starts_with('0'),
        _ => false,
    };
    runs.iter()
        .all(is_group)
        .then(|| runs.iter().map(|run| run.concat()).collect::<Vec<_>>().join(","))
}

impl Read<Vec<Amount>> {
    /// Adds a text whose commas are all between digits, as one number or as several.
    fn push_piece(&mut self, piece: &str, clues: &Clues) -> Result<(), BadNumber> {
        let value = piece.split(TIMES).next().unwrap_or(piece);
        let is_bare = value.bytes().all(|byte| byte.is_ascii_digit() || byte == b',');
        let may_group = clues.has_other_separator || clues.has_currency;
        if let Some(parts) = COMMA_THOUSANDS.captures(value).filter(|_| may_group) {
            // In `500,300 200`, three numbers of one size are as plausible as the two that are read.
            let could_be_several = parts.name("lead").is_some_and(|lead| lead.len() == 3)
                && !value.contains(",0")
                && (is_bare || !clues.has_other_separator);
            self.add_doubts(could_be_several.then(|| Doubt::Grouped(value.to_owned())));
            return self.push(piece);
        }
        if let Some(parts) = DECIMAL_COMMA.captures(value) {
            let has_unit = value.contains(|c: char| !c.is_ascii_digit() && !",.+-".contains(c));
            let is_euros = value.contains('€') && parts["places"].len() == 2;
            if clues.has_semicolons || has_unit && clues.has_other_separator || is_euros {
                return self.push(piece);
            }
            self.add_doubts(
                (may_group && parts["places"].len() < 3)
                    .then(|| Doubt::DecimalComma(value.to_owned())),
            );
        }
        piece.split(',').try_for_each(|item| match item.as_bytes() {
            [b'0', b'0'..=b'9', ..] => Err(BadNumber::Thousands(item.to_owned())),
            _ => self.push(item),
        })
    }

    /// Adds one number, or as many copies as its count says.
    fn push(&mut self, item: &str) -> Result<(), BadNumber> {
        let room = LONGEST_LIST - self.value.len();
        let (read, count) = match item.split_once(TIMES) {
            None if room == 0 => return Err(BadNumber::TooLong),
            None => (amount(item)?, 1),
            Some((value, count)) => {
                let count = whole(count).filter(|count| (1..=room as u64).contains(count));
                amount(value).ok().zip(count).ok_or_else(|| BadNumber::Repeat(item.to_owned()))?
            }
        };
        self.value.extend(vec![read.value; count as usize]);
        self.add_doubts(read.doubts);
        Ok(())
    }
}

/// Writes numbers so that [`list`] reads them back, with a run of equal ones as `250x6`.
pub fn written(numbers: &[f64]) -> String {
    let run = |run: &[f64]| match run.len() {
        1 => run[0].to_string(),
        count => format!("{}x{count}", run[0]),
    };
    numbers.chunk_by(|a, b| a == b).map(run).collect::<Vec<_>>().join("; ")
}
