//! Reads the range notation.
//!
//! The text is split into tokens such as `A2s+`, `99-66` or `AKs:0.5`. Each token names some
//! combinations and gives them a weight, which is 1 unless it says otherwise. A token that cannot
//! be read is an error, with a hint about what was expected.

use std::str::FromStr;

use super::Range;
use super::order::top_share;
use crate::Error;
use crate::cards::{ACE, COMBOS, Combo, HandClass, letters, parse_rank};

const HANDS: &str =
    "write hands like 22+, A2s+, KTo+, AK, A5s-A2s, 99-66, Ax+, 6c5c, 15% or any two";
const SPAN: &str = "both ends of a span must be pairs (99-66), share their top card (A5s-A2s) or \
                    have the same gap (T9s-65s), and be suited alike";
const WEIGHT: &str =
    "a weight is from 0 to 1 after `:` (AKs:0.5), or from 0 to 100 after `@` (QQ@50)";
const PERCENT: &str = "a share of all hands is from 0% to 100%";

/// Where tokens overlap, the later one sets the weight.
impl FromStr for Range {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let tokens = tokens(text);
        if tokens.is_empty() {
            return Err(Error::BlankRange);
        }
        let mut weights = vec![0.0; COMBOS];
        for token in tokens {
            let (combos, weight) =
                weighted(&token).map_err(|expected| Error::Range { token, expected })?;
            combos.into_iter().for_each(|combo| weights[combo.index()] = weight);
        }
        Ok(Self { weights })
    }
}

/// Splits at commas and spaces, but keeps `any two` and `99 - 66` together.
fn tokens(text: &str) -> Vec<String> {
    let text = text.replace(['–', '−'], "-");
    let mut tokens: Vec<String> = Vec::new();
    let separator = |c: char| c.is_whitespace() || c == ',' || c == ';';
    for word in text.split(separator).filter(|word| !word.is_empty()) {
        let continues = |last: &str| {
            last.ends_with(['-', ':', '@'])
                || word.starts_with(['-', ':', '@', '%'])
                || last.eq_ignore_ascii_case("any") && word.to_ascii_lowercase().starts_with("two")
        };
        match tokens.last_mut() {
            Some(last) if continues(last) => last.push_str(word),
            _ => tokens.push(word.to_owned()),
        }
    }
    tokens
}

fn weighted(token: &str) -> Result<(Vec<Combo>, f64), &'static str> {
    let token = token.to_ascii_lowercase();
    let Some((hands, weight)) = token.split_once([':', '@']) else {
        return Ok((combos(&token)?, 1.0));
    };
    let whole = if token.contains('@') || weight.ends_with('%') { 100.0 } else { 1.0 };
    let weight = fraction(weight.strip_suffix('%').unwrap_or(weight), whole).ok_or(WEIGHT)?;
    Ok((combos(hands)?, weight))
}

fn fraction(number: &str, whole: f64) -> Option<f64> {
    number.parse().ok().filter(|part| (0.0..=whole).contains(part)).map(|part: f64| part / whole)
}

fn combos(text: &str) -> Result<Vec<Combo>, &'static str> {
    if let Some(combo) = Combo::parse(&letters(text)) {
        return Ok(vec![combo]);
    }
    Ok(hands(text)?.into_iter().flat_map(HandClass::combos).collect())
}

fn hands(text: &str) -> Result<Vec<HandClass>, &'static str> {
    if let Some(percent) = text.strip_suffix('%') {
        return Ok(top_share(fraction(percent, 100.0).ok_or(PERCENT)?));
    }
    let matching = |matches: &dyn Fn(HandClass) -> bool| {
        Ok(HandClass::all().filter(|&hand| matches(hand)).collect())
    };
    if let Some((from, to)) = text.split_once('-') {
        let from = Shape::parse(from)?;
        let to = Shape::parse(to)?;
        let shapes = from.span(to).ok_or(SPAN)?;
        return matching(&|hand| shapes.iter().any(|shape| shape.is(hand)));
    }
    match (text, text.strip_suffix('+')) {
        ("anytwo" | "any" | "random", _) => matching(&|_| true),
        ("two", _) => Err("put a range with spaces in quotes, or write `random`"),
        ("none", _) => Ok(Vec::new()),
        (_, Some(lowest)) => {
            Shape::parse(lowest).and_then(|s| matching(&|hand| s.or_better_includes(hand)))
        }
        (_, None) => Shape::parse(text).and_then(|shape| matching(&|hand| shape.is(hand))),
    }
}

/// A pattern of starting hands, such as `AK`, `AKs`, `99` or `Ax`.
#[derive(Clone, Copy)]
struct Shape {
    high: u8,
    /// `None` for `x`: any lower rank.
    low: Option<u8>,
    suited: Option<bool>,
}

impl Shape {
    fn parse(text: &str) -> Result<Self, &'static str> {
        let (first, second, suited) = match letters(text)[..] {
            [first, second] => (first, second, None),
            [first, second, kind @ ('s' | 'o')] if !first.eq_ignore_ascii_case(&second) => {
                (first, second, Some(kind == 's'))
            }
            _ => return Err(HANDS),
        };
        match (parse_rank(first).ok_or(HANDS)?, parse_rank(second)) {
            (a, Some(b)) => Ok(Self { high: a.max(b), low: Some(a.min(b)), suited }),
            (high @ 1..=ACE, None) if second == 'x' => Ok(Self { high, low: None, suited }),
            _ => Err(HANDS),
        }
    }

    fn is(self, hand: HandClass) -> bool {
        let (high, low) = hand.ranks();
        self.has_kind_of(hand) && high == self.high && self.low.is_none_or(|own| own == low)
    }

    /// Whether the shape followed by `+` includes the hand.
    fn or_better_includes(self, hand: HandClass) -> bool {
        let (high, low) = hand.ranks();
        self.has_kind_of(hand)
            && match self.low {
                Some(kicker) if !hand.is_pair() => high == self.high && low >= kicker,
                _ => high >= self.high,
            }
    }

    fn has_kind_of(self, hand: HandClass) -> bool {
        (self.low == Some(self.high)) == hand.is_pair()
            && self.suited.is_none_or(|suited| suited == hand.is_suited())
    }

    /// The shapes from this one to `other`, as in `A5s-A2s`, or `None` if the two do not make a
    /// span.
    fn span(self, other: Self) -> Option<Vec<Self>> {
        let low_a = self.low?;
        let low_b = other.low?;
        let gap_a = self.high - low_a;
        let gap_b = other.high - low_b;
        let same_top = self.high == other.high && gap_a > 0 && gap_b > 0;
        let shape = |low| Self {
            high: if same_top { self.high } else { low + gap_a },
            low: Some(low),
            ..self
        };
        (self.suited == other.suited && (same_top || gap_a == gap_b))
            .then(|| (low_a.min(low_b)..=low_a.max(low_b)).map(shape).collect())
    }
}
