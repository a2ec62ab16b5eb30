//! Reads one number, with its marks between thousands, its multiplier and its unit.
//!
//! With only one number in the text, a comma cannot be a separator. It groups thousands if it is
//! followed by exactly three digits, as in `12,500`, and is otherwise decimal, as in `7,5`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Amount, BadNumber, Doubt, Read, Unit};
use crate::narrow;

/// Signs and codes of money.
pub(super) const CURRENCY: &str =
    r"(?:US|CA|AU|NZ|HK|[ACRT])?\$|[€£¥￥₹₩₽円元]|USD|EUR|GBP|JPY|CAD|AUD|CHF|INR|BRL|CNY";
pub(super) const MULTIPLIER: &str = "k|m|千|万|億";
pub(super) const OTHER_UNIT: &str = "%|bbs?|chips";

static AMOUNT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"^(?<sign>[+-]?)(?<before>{CURRENCY})? ?(?<number>[\d.,'’_ ]*\d\.?) ?(?<times>{MULTIPLIER})? ?(?:(?<after>{CURRENCY})|(?<unit>{OTHER_UNIT}))?$"
    ))
});
/// A number or a fraction as a program would write it, perhaps as a percentage.
static PLAIN: LazyLock<Regex> = LazyLock::new(|| {
    let number = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?";
    pattern(&format!(
        r"^(?<digits>{number}(?: ?/ ?{number})?|[+-]?(?:inf|infinity|nan))(?<percent> ?%)?$"
    ))
});

/// Compiles one of this module's patterns, which match in any letter case.
pub(super) fn pattern(source: &str) -> Regex {
    Regex::new(&format!("(?i){source}")).expect("the pattern is valid")
}

/// Reads one number, such as `7.5`, `1/3`, `725k`, `$1,200.50`, `1.200,50 €`, `12bb` or `40%`.
pub fn amount(text: &str) -> Result<Read<Amount>, BadNumber> {
    let text = narrow(text);
    let text = text.trim();
    if text.is_empty() {
        return Err(BadNumber::Missing);
    }
    let mut read = plain(text)
        .or_else(|| marked(text))
        .map(Read::sure)
        .ok_or_else(|| BadNumber::NotANumber(text.to_owned()))?;
    // Nobody writes a decimal such as `12.500`, or money to three places, as readily as thousands.
    let Amount { digits, unit } = &read.value;
    let is_odd = *unit == Unit::Money || *unit == Unit::None && digits.ends_with('0');
    if is_odd && digits.contains('.') && ungrouped(digits, &['.'], false).is_some() {
        read.doubts.push(Doubt::DecimalPoint(text.to_owned()));
    }
    Ok(read)
}

/// Reads a whole number that is not negative, such as `2000000`, `2,000,000`, `2e6` or `2M`.
pub fn whole(text: &str) -> Option<u64> {
    let amount = amount(text).ok().filter(|read| read.doubts.is_empty())?.value;
    let is_whole = |number: &f64| number.fract() == 0.0 && (0.0..u64::MAX as f64).contains(number);
    let rounded = || amount.to_f64().filter(is_whole).map(|number| number as u64);
    amount.digits.parse().ok().or_else(rounded).filter(|_| amount.unit == Unit::None)
}

fn plain(text: &str) -> Option<Amount> {
    let parts = PLAIN.captures(text)?;
    let unit = parts.name("percent").map_or(Unit::None, |_| Unit::Percent);
    Some(Amount { digits: parts["digits"].to_owned(), unit })
}

fn marked(text: &str) -> Option<Amount> {
    let parts = AMOUNT.captures(text)?;
    let part = |name| parts.name(name).map(|part| part.as_str().to_lowercase());
    let currency = part("before").or(part("after"));
    let unit = match (&currency, part("unit").as_deref()) {
        (None, None | Some("chips")) => Unit::None,
        (None, Some("%")) => Unit::Percent,
        (None, Some(_)) => Unit::BigBlinds,
        (Some(_), None) => Unit::Money,
        (Some(_), Some(_)) => return None,
    };
    let exponent = match part("times").as_deref() {
        None => "",
        Some("k" | "千") => "e3",
        Some("万") => "e4",
        Some("m") => "e6",
        Some(_) => "e8",
    };
    // Money has no third decimal place, and euros and reais are written with points between thousands.
    let points_group =
        exponent.is_empty() && matches!(currency.as_deref(), Some("€" | "eur" | "r$" | "brl"));
    let in_lakhs = matches!(currency.as_deref(), Some("₹" | "inr"));
    // A share or a stack in big blinds never runs to thousands, so `33,333%` is a third.
    let may_group = matches!(unit, Unit::None | Unit::Money);
    let number = decimal(&parts["number"], may_group, points_group, in_lakhs)?;
    Some(Amount { digits: format!("{}{number}{exponent}", &parts["sign"]), unit })
}

/// Gives a number with a decimal point, and without marks between its thousands.
fn decimal(number: &str, may_group: bool, points_group: bool, in_lakhs: bool) -> Option<String> {
    const MARKS: [char; 6] = [',', '.', ' ', '\'', '’', '_'];
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let whole = |part: &str| match is_digits(part) {
        true => Some(part.to_owned()),
        false => ungrouped(part, &MARKS, in_lakhs),
    };
    let Some(last) = number.rfind([',', '.']) else { return whole(number) };
    let (before, rest) = number.split_at(last);
    let (mark, after) = rest.split_at(1);
    let is_repeated = before.contains(mark);
    let could_group = is_repeated || may_group && (mark == "," || points_group);
    match whole(number).filter(|_| could_group) {
        Some(grouped) => Some(grouped),
        None if is_repeated || !is_digits(after) => None,
        None => Some(format!("{}.{after}", whole(before)?)),
    }
}

/// The digits of a whole number whose groups of three are parted by one of `marks`, if that is what
/// the text is. Indian numbers have groups of two before the last.
fn ungrouped(text: &str, marks: &[char], in_lakhs: bool) -> Option<String> {
    let mark = text.chars().find(|letter| marks.contains(letter))?;
    let groups: Vec<_> = text.split(mark).collect();
    let [first, middle @ .., last] = &groups[..] else { return None };
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && middle.iter().all(|group| group.len() == 3 || in_lakhs && group.len() == 2)
        && last.len() == 3;
    let digits = groups.concat();
    (is_grouped && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}
