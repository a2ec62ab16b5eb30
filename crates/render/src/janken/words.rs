//! Figures and phrases that text and pictures share.

use kinkou_algebra::{Rational, terminating};
use kinkou_api::janken::{Circle, Sign, SolveResult};
use kinkou_api::{Figure, Fraction};

use crate::number::{self, counted, fixed, grouped, percent, significant};

/// A fraction that is longer than this is shown as a decimal.
const LONGEST: usize = 9;

/// The fraction itself, if it is short enough to read.
pub fn short_fraction(figure: &Figure) -> Option<String> {
    let Figure::Exact(Fraction(number)) = figure else { return None };
    // A digit holds less than four bits, so this skips huge numbers without printing them.
    (kinkou_algebra::bits(number) < 4 * LONGEST)
        .then(|| number.to_string())
        .filter(|text| text.len() <= LONGEST)
}

/// An amount in the table's units: exact if that is short, and otherwise marked as rounded.
pub fn amount(figure: &Figure) -> String {
    let decimal = if let Figure::Exact(exact) = figure { terminating(&exact.0) } else { None };
    let exact = decimal
        .or_else(|| short_fraction(figure))
        .or((figure.to_f64() == 0.0).then(|| "0".to_owned()));
    exact.unwrap_or_else(|| format!("≈{}", significant(figure.to_f64(), 4)))
}

/// Like [`amount`], with a plus sign if it is positive.
pub fn signed(number: &Fraction) -> String {
    let text = amount(&Figure::Exact(number.clone()));
    match (number.0 > Rational::ZERO, text.strip_prefix('≈')) {
        (false, _) => text,
        (true, Some(digits)) => format!("≈+{digits}"),
        (true, None) => format!("+{text}"),
    }
}

/// A fraction and its decimal, or only the decimal of a long one.
pub fn fraction_and_decimal(figure: &Figure) -> String {
    let decimal = significant(figure.to_f64(), 4);
    match short_fraction(figure) {
        Some(exact) if exact == decimal => exact,
        Some(exact) => format!("{exact} ({decimal})"),
        None => format!("≈{decimal}"),
    }
}

/// A share as a short fraction, or else as a percentage.
pub fn share(figure: &Figure) -> String {
    short_fraction(figure).unwrap_or_else(|| percent(figure.to_f64(), 2))
}

/// `1/4 to 1/3`, or just `1/3`.
pub fn range(min: &Fraction, max: &Fraction) -> String {
    let [least, most] = [min, max].map(|end| share(&Figure::Exact(end.clone())));
    if min == max { least } else { format!("{least} to {most}") }
}

/// A sign's range over all equilibria, or its one share if that is all that is known.
pub fn shares(sign: &Sign) -> String {
    sign.min
        .as_ref()
        .zip(sign.max.as_ref())
        .map_or_else(|| share(&sign.probability), |(min, max)| range(min, max))
}

pub fn is_played(sign: &Sign) -> bool {
    sign.probability.to_f64() > 0.0
}

pub fn title(result: &SolveResult) -> String {
    let signs = counted(result.signs.len(), "sign");
    match (&result.columns, &result.counted) {
        (None, None) => format!("{signs}, read as matchups"),
        (None, Some(games)) => {
            format!("{signs}, read as matchups from {}", counted(games.games, "game"))
        }
        (Some(columns), _) => format!(
            "{} and {}, read as {}",
            counted(result.signs.len(), "row"),
            counted(columns.len(), "column"),
            if result.zero_sum { "payoffs" } else { "each player's own payoffs" }
        ),
    }
}

/// A share's interval, such as `12% to 48%`.
pub fn share_interval([low, high]: &[Fraction; 2]) -> String {
    format!(
        "{:.0}% to {:.0}%",
        (100.0 * low.to_f64() + 1e-9).floor(),
        (100.0 * high.to_f64() - 1e-9).ceil() + 0.0
    )
}

/// A chance that was found by sampling, and so is never shown as certain.
pub fn chance(chance: &Fraction) -> String {
    match chance.to_f64() {
        ..0.01 => "<1%".to_owned(),
        0.99.. => ">99%".to_owned(),
        chance => percent(chance, 0),
    }
}

/// The units of a table's entries, in which a win rate is shown in percent.
#[derive(Clone, Copy)]
pub struct Units {
    /// What an entry is multiplied by to be a percentage, if it is one.
    per_cent: Option<f64>,
}

impl Units {
    pub fn of(result: &SolveResult) -> Self {
        let even = result.columns.is_none().then(|| result.entry(0, 0).to_f64());
        Self {
            per_cent: even
                .filter(|&even| even == 0.5 || even > 0.0 && result.counted.is_some())
                .map(|even| 50.0 / even),
        }
    }

    /// An entry, or a mean of entries.
    pub fn level(self, entry: &Fraction) -> String {
        self.per_cent.map_or_else(
            || significant(entry.to_f64(), 3),
            |factor| fixed(factor * entry.to_f64(), 1) + "%",
        )
    }

    /// A difference of entries, in points if they are percentages.
    pub fn change(self, change: &Fraction) -> String {
        let places = if self.per_cent.is_some() { 1 } else { 2 };
        number::signed(self.per_cent.unwrap_or(1.0) * change.to_f64(), places)
    }

    /// The interval of such a difference.
    pub fn changes(self, [low, high]: &[Fraction; 2]) -> String {
        format!("{} to {}", self.change(low), self.change(high))
    }
}

/// Says how large the clock is and how many warps it has.
pub fn clock_summary(circle: &Circle) -> String {
    let clock = format!("On a clock of {}", circle.clock);
    match (circle.warps, circle.minimal) {
        (0, _) => format!("{clock} it fits without warps"),
        (warps, true) => format!("{clock} it has {}, the fewest possible", counted(warps, "warp")),
        (warps, false) => {
            format!("{clock} it has {}, which is an upper bound", counted(warps, "warp"))
        }
    }
}

/// The first `most` items, followed by `and 3 more` if any were left out.
pub fn first_few(items: impl IntoIterator<Item = String>, most: usize) -> Vec<String> {
    let mut items = items.into_iter();
    let mut shown: Vec<_> = items.by_ref().take(most).collect();
    shown.extend(
        Some(items.count())
            .filter(|&more| more > 0)
            .map(|more| format!("and {} more", grouped(more))),
    );
    shown
}

/// `Blanka beats Ryu` for each pair that the clock gets wrong.
pub fn warps<'a>(result: &'a SolveResult, circle: &'a Circle) -> impl Iterator<Item = String> + 'a {
    let name = |sign: usize| &result.signs[sign].name;
    circle.pairs.iter().map(move |warp| {
        format!(
            "{} {} {}",
            name(warp.first),
            if warp.tie { "ties with" } else { "beats" },
            name(warp.second)
        )
    })
}
