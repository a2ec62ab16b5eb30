//! One cell of a table: `5.5`, `5,5`, `1/3`, `55%`, `6-4`, `10-5-2` or `55% (200)`.

use kinkou_algebra::{BadNumber, Rational, parse};

use crate::Error;
use crate::limits::MAX_GAMES;

const BLANKS: [&str; 15] =
    ["", "-", "--", "–", "—", "―", "ー", "*", "\\", "/", "n/a", "N/A", "#N/A", "NA", "NaN"];
const MONTHS: [&str; 16] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec", "mrz",
    "mai", "okt", "dez",
];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Entry {
    Number(Rational),
    Percent(Rational),
    /// What the row gets, and what both get together.
    Score(Rational, Rational),
    /// Wins, losses and draws, unless the table shows that the draws are in the middle.
    Record(Box<[Rational; 3]>),
    /// A number or a percentage, and the games that it comes from.
    Counted(Box<(Entry, Rational)>),
}

/// What a comma in a number is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Comma {
    Decimal,
    Thousands,
    /// The cells do not settle it, but they or the separators suggest that every mark is decimal.
    LikelyDecimal,
    /// Commas are decimal in the cells that are text, and others are numbers with a decimal point.
    BesidePoints,
    Unknown,
}

pub fn is_blank(cell: &str) -> bool {
    BLANKS.contains(&cell)
}

/// Whether a cell is meant for a value, though it may be a bad one, rather than for a name.
pub fn is_value(cell: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || " +-–.,/%eE:".contains(c);
    let starts = cell.starts_with(|c: char| c.is_ascii_digit() || "+-.–".contains(c));
    starts && cell.contains(|c: char| c.is_ascii_digit()) && cell.chars().all(is_part)
        || is_date(cell)
        || score_of_time(cell).is_some()
        || with_count(cell).is_some()
}

/// The parts of a record such as `10-5-2`. A date has a year, or zeros in front.
fn record(cell: &str) -> Option<[&str; 3]> {
    let mut parts = cell.split(['-', '–', ':']).map(str::trim);
    let parts = [parts.next()?, parts.next()?, parts.next().filter(|_| parts.next().is_none())?];
    let count = |part: &str| {
        let is_padded =
            part.starts_with('0') && part[1..].starts_with(|c: char| c.is_ascii_digit());
        let is_plain = part.bytes().all(|digit| digit.is_ascii_digit() || digit == b'.');
        part.parse::<f64>().ok().filter(|_| is_plain && !is_padded)
    };
    let [first, middle, last] = [count(parts[0])?, count(parts[1])?, count(parts[2])?];
    let is_dated = |year: f64, day: f64| {
        (1900.0..2100.0).contains(&year)
            && [day, middle].iter().all(|part| (1.0..=31.0).contains(part))
    };
    (!is_dated(first, last) && !is_dated(last, first)).then_some(parts)
}

/// The rate and the count of a cell such as `55% (200)`, `0.55 [n=200]` or `55% (110-90)`.
fn with_count(cell: &str) -> Option<[&str; 2]> {
    let (rate, count) = cell.split_once(['(', '[', '\n'])?;
    let (rate, count) = (rate.trim(), count.trim_matches(|c: char| !c.is_ascii_digit()));
    let is_made_of = |text: &str, marks: &str| {
        !text.is_empty() && text.chars().all(|c| c.is_ascii_digit() || marks.contains(c))
    };
    (is_made_of(rate, ".,% ") && is_made_of(count, ".,-– ")).then_some([rate, count])
}

/// A number of games, in which any mark between threes of digits parts thousands.
pub fn games(text: &str) -> Result<Rational, Error> {
    let mark = [',', '.', ' '].into_iter().find(|&mark| is_grouped(text, mark));
    let games = parse(&mark.map_or(text.replace(',', "."), |mark| text.replace(mark, ""))).ok();
    let is_sound = |games: &Rational| (Rational::ZERO..=Rational::from(MAX_GAMES)).contains(games);
    games.filter(is_sound).ok_or_else(|| Error::Games(text.to_owned()))
}

/// The `7:3` that a spreadsheet took for a time, and saved as `07:03:00` or `7:03:00 AM`.
fn score_of_time(cell: &str) -> Option<String> {
    let (time, noon) = match cell.strip_suffix(" AM") {
        Some(time) => (time, Some(0)),
        None => cell.strip_suffix(" PM").map_or((cell, None), |time| (time, Some(12))),
    };
    let time =
        time.strip_suffix(":00").filter(|time| time.contains(':')).or(noon.and(Some(time)))?;
    let (hours, minutes) = time.split_once(':').filter(|(_, minutes)| minutes.len() == 2)?;
    let hours: u32 = hours.parse().ok()?;
    let minutes: u32 = minutes.parse().ok()?;
    Some(format!("{}:{minutes}", noon.map_or(hours, |noon| hours % 12 + noon)))
}

/// Whether most of the cells that are filled in are names.
pub fn are_names<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let (values, names): (Vec<_>, Vec<_>) =
        cells.filter(|cell| !is_blank(cell)).partition(|cell| is_value(cell));
    names.len() > values.len()
}

/// As a spreadsheet writes one: `4-Jun`, `2026-06-04`, `6/4/2026`, `04.06.2026` or `6月4日`.
pub fn is_date(cell: &str) -> bool {
    let parts: Vec<_> =
        cell.split(['-', '/', '.', ' ', ',']).filter(|part| !part.is_empty()).collect();
    let is_digits = |part: &&str| part.bytes().all(|digit| digit.is_ascii_digit());
    let is_month = |part: &&str| MONTHS.iter().any(|month| part.eq_ignore_ascii_case(month));
    let numbers = parts.iter().copied().take(3).filter(is_digits).count();
    numbers == 3
        && record(cell).is_none()
        && !cell.contains([','])
        && ["-", "/", "."].iter().any(|mark| {
            cell.matches(mark).count() == 2
                && !cell.contains(|c: char| "-/.".contains(c) && !mark.contains(c))
        })
        || numbers > 0 && numbers + 1 == parts.len() && parts.iter().any(is_month)
        || cell.contains('月')
            && cell.ends_with('日')
            && cell.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether the digits after each `mark` come in threes, as they would between thousands.
pub fn is_grouped(number: &str, mark: char) -> bool {
    let digits = |part: &str| part.bytes().take_while(u8::is_ascii_digit).count();
    let mut parts = number.trim_start_matches(['-', '+']).split(mark);
    let first = parts.next().unwrap_or("");
    (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && digits(first) == first.len()
        && parts.all(|part| digits(part) == 3)
}

fn is_marked(cell: &str) -> bool {
    cell.contains([',', '.']) && is_value(cell) && with_count(cell).is_none()
}

impl Comma {
    /// Goes by the first cell that leaves no doubt.
    pub fn of<'a>(cells: impl Iterator<Item = &'a str>, likely_decimal: bool) -> Self {
        let tell = |cell: &str| match (cell.rfind(','), cell.rfind('.')) {
            (Some(comma), Some(point)) => {
                Some(if comma > point { Self::Decimal } else { Self::Thousands })
            }
            (Some(_), None) if !is_grouped(cell, ',') => Some(Self::Decimal),
            (Some(_), None) if cell.matches(',').count() > 1 => Some(Self::Thousands),
            (None, Some(_)) if !is_grouped(cell, '.') => Some(Self::Thousands),
            _ => None,
        };
        let mut told = cells.filter(|cell| is_marked(cell)).filter_map(tell);
        match told.next() {
            // Some cells have decimal commas, and others decimal points.
            Some(Self::Decimal) if told.any(|other| other == Self::Thousands) => {
                Self::LikelyDecimal
            }
            Some(comma) => comma,
            None if likely_decimal => Self::LikelyDecimal,
            None => Self::Unknown,
        }
    }

    /// The note for a number such as `1.200`, if its mark was only guessed at.
    pub fn doubt<'a>(self, mut cells: impl Iterator<Item = &'a str>) -> Option<String> {
        let (marks, reading): (&[char], _) = match self {
            Self::LikelyDecimal => {
                (&[',', '.'], "a decimal. If that mark parts thousands, remove it")
            }
            Self::BesidePoints => (&[','], "a decimal. If that mark parts thousands, remove it"),
            Self::Decimal => (&['.'], "a whole number, since other cells have decimal commas"),
            Self::Thousands | Self::Unknown => return None,
        };
        let is_doubtful = |cell: &str, mark: char| {
            cell.matches([',', '.']).eq([mark.to_string()]) && is_grouped(cell, mark)
        };
        let cell =
            cells.find(|cell| is_marked(cell) && marks.iter().any(|&m| is_doubtful(cell, m)))?;
        Some(format!("`{cell}` was read as {reading}."))
    }

    fn number(self, text: &str) -> Result<Rational, Error> {
        let plain = match self {
            Self::Decimal if is_grouped(text, '.') && !text.contains(',') => text.replace('.', ""),
            _ if !text.contains(',') => return Ok(parse(text)?),
            Self::Thousands if is_grouped(text, ',') => text.replace(',', ""),
            Self::Unknown => return Err(Error::Comma(text.to_owned())),
            _ => text.replace('.', "").replace(',', "."),
        };
        Ok(parse(&plain)?)
    }

    fn read_counted(rate: &str, count: &str) -> Result<Option<Entry>, Error> {
        if count.contains(['-', '–']) {
            // The record in the brackets says it all.
            return Self::Thousands.read(count);
        }
        // A rate has no thousands, so its mark is decimal.
        let rate = Self::Unknown.read(&rate.replace(',', ".").replace(' ', ""))?;
        rate.map(|rate| Ok(Entry::Counted(Box::new((rate, games(count)?))))).transpose()
    }

    /// `None` for a blank.
    pub fn read(self, cell: &str) -> Result<Option<Entry>, Error> {
        if is_blank(cell) {
            return Ok(None);
        }
        if let Some([rate, count]) = with_count(cell) {
            return Self::read_counted(rate, count);
        } else if let Some([wins, losses, draws]) =
            record(cell).filter(|_| score_of_time(cell).is_none())
        {
            return Ok(Some(Entry::Record(Box::new([
                parse(wins)?,
                parse(losses)?,
                parse(draws)?,
            ]))));
        }
        let text = score_of_time(cell).unwrap_or_else(|| cell.replace('–', "-"));
        let dash = text.char_indices().find(|&(at, c)| {
            (c == '-' || c == ':') && text[..at].trim_end().ends_with(|c: char| c.is_ascii_digit())
        });
        let entry = match (text.strip_suffix('%'), dash) {
            (Some(percent), _) => {
                self.number(percent).map(|number| Entry::Percent(number / Rational::from(100)))
            }
            (None, Some((at, _))) => self.number(&text[..at]).and_then(|own| {
                let theirs = self.number(&text[at + 1..])?;
                let is_score = own >= Rational::ZERO && theirs >= Rational::ZERO;
                is_score
                    .then(|| Entry::Score(own.clone(), own + theirs))
                    .ok_or(Error::Cell(cell.to_owned()))
            }),
            (None, None) => self.number(&text).map(Entry::Number),
        };
        entry.map(Some).map_err(|error| match error {
            _ if is_date(cell) => Error::Date(cell.to_owned()),
            Error::Number(BadNumber::Form(_)) => Error::Cell(cell.chars().take(60).collect()),
            other => other,
        })
    }
}
