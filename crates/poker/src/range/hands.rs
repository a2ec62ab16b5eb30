//! Reads the hands that one part of a range names, such as `A2s+`, `99-66`, `6c5c` or `10%-25%`.
//!
//! The text is in lower case. An error is a hint about what was expected.

use super::order::top_share;
use crate::cards::{ACE, Combo, HandClass, letters, parse_rank};

const HANDS: &str =
    "write hands like 22+, A2s+, KTo+, AK, A5s-A2s, 99-66, Ax+, 6c5c, 15% or any two";
const SPAN: &str = "both ends of a span must be pairs (99-66), share their top card (A5s-A2s) or \
                    have the same gap (T9s-65s), and be suited alike";
const PERCENT: &str = "a share of all hands is from 0% to 100%";

/// A number from 0 to `whole`, as a part of that.
pub fn fraction(number: &str, whole: f64) -> Option<f64> {
    number.parse().ok().filter(|part| (0.0..=whole).contains(part)).map(|part: f64| part / whole)
}

pub fn combos(text: &str) -> Result<Vec<Combo>, &'static str> {
    if let Some(combo) = Combo::parse(&letters(text)) {
        return Ok(vec![combo]);
    }
    Ok(hands(text)?.into_iter().flat_map(HandClass::combos).collect())
}

fn hands(text: &str) -> Result<Vec<HandClass>, &'static str> {
    if let Some(percent) = text.strip_suffix('%') {
        let share = |text: &str| fraction(text.trim_end_matches('%'), 100.0).ok_or(PERCENT);
        let (from, to) = percent.split_once('-').unwrap_or(("0", percent));
        let ends = [share(from)?, share(to)?];
        let better = top_share(ends[0].min(ends[1]));
        let mut hands = top_share(ends[0].max(ends[1]));
        hands.retain(|hand| !better.contains(hand));
        return Ok(hands);
    }
    let matching = |matches: &dyn Fn(HandClass) -> bool| {
        Ok(HandClass::all().filter(|&hand| matches(hand)).collect())
    };
    if let Some((from, to)) = text.split_once('-') {
        let from = Shape::parse(from)?;
        let to = Shape::parse(to)?;
        // In `AK-87s` the mark at one end is for both.
        let suited = from.suited.or(to.suited);
        let [from, to] = [from, to].map(|end| Shape { suited: end.suited.or(suited), ..end });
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

/// For connectors with a `+`, such as `98s+`, the span of them up to ace-king, such as `AKs-98s`.
pub fn connectors_above(text: &str) -> Option<String> {
    let lowest = Shape::parse(text.strip_suffix('+')?).ok()?;
    let low = lowest.low.filter(|&low| low + 1 == lowest.high && lowest.high < ACE)?;
    let name = |high, low| {
        let name = HandClass::of(high, low, lowest.suited == Some(true)).to_string();
        if lowest.suited.is_some() { name } else { name[..2].to_owned() }
    };
    Some(format!("{}-{}", name(ACE, ACE - 1), name(lowest.high, low)))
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
