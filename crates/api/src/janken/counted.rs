//! What counted games add to a result: how many there were, and how sure its figures are.

use std::f64::consts::FRAC_PI_2;

use kinkou_algebra::{Integer, Rational};
use kinkou_janken::{Counts, Doubt, Reading, Spread};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Fraction;

/// The chance that noise alone makes any of a list of changes look clear.
const RISK: f64 = 0.05;
/// An interval's ends are whole multiples of one over this.
const PARTS: u32 = 10_000;
const MOST_HELPFUL: usize = 10;

/// The games that the matchups come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CountedGames {
    /// Without mirror matches.
    pub games: u64,
    /// The pairs that never met.
    pub unmet_pairs: usize,
    /// How many tables were drawn to find the signs' intervals. There are none beyond 200 signs.
    pub tables: usize,
    /// As many games as a pair has on average, and at least 10.
    pub batch: u64,
    /// Up to ten pairs for which so many more games would help most, the best first.
    pub play_more: Vec<HelpfulPair>,
}

/// A pair whose true rate matters to the equilibrium, and is not known well.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct HelpfulPair {
    /// Their names.
    pub signs: [String; 2],
    /// So far.
    pub games: u64,
    /// About what part of the shares' variance one more batch would remove.
    pub removes: Fraction,
}

/// How sure a change is that counted games show or call for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Noise {
    /// Where its true size lies. All the intervals of one list hold together with 95% confidence.
    pub interval: [Fraction; 2],
    /// Whether the interval leaves out 0.
    pub clear: bool,
}

impl Noise {
    /// For a figure that was `found`, and is one of `among` in its list.
    pub(super) fn new(spread: Spread, found: &Rational, among: usize) -> Self {
        let interval = around(spread.interval(RISK / among as f64), found.to_f64().value());
        Self { clear: interval[0].0 > Rational::ZERO || interval[1].0 < Rational::ZERO, interval }
    }
}

/// A game's counts, and the scale on which its entries are win rates.
#[derive(Clone, Copy)]
pub(super) struct Counted<'a> {
    counts: &'a Counts,
    scale: f64,
}

impl<'a> Counted<'a> {
    pub fn of(reading: &'a Reading) -> Option<Self> {
        Some(Self {
            counts: reading.counts.as_ref()?,
            scale: 2.0 * reading.game.even().to_f64().value(),
        })
    }

    /// A sign's true lead on the table's scale, when it meets its opponents with these weights.
    pub fn lead(self, sign: usize, opponents: impl IntoIterator<Item = (usize, f64)>) -> Spread {
        self.counts.lead(sign, opponents) * self.scale
    }

    /// By sign: its handicap less the median one, and how sure that is.
    pub fn advice(self, wanted: &[Rational], handicaps: &[Rational]) -> Vec<(Rational, Noise)> {
        let signs = 0..wanted.len();
        let against = || wanted.iter().map(|share| share.to_f64().value()).enumerate();
        let spreads: Vec<_> = signs.clone().map(|sign| self.lead(sign, against()) * -1.0).collect();
        let mut order: Vec<_> = signs.clone().filter(|&sign| !wanted[sign].is_zero()).collect();
        order.sort_by_key(|&sign| &handicaps[sign]);
        let middle = [order[(order.len() - 1) / 2], order[order.len() / 2]];
        let median = (&handicaps[middle[0]] + &handicaps[middle[1]]) / Rational::from(2);
        // A median's variance is at most about pi / 2 times a mean's.
        let mut centre = (spreads[middle[0]] + spreads[middle[1]]) * -0.5;
        centre.variance = FRAC_PI_2 * order.iter().map(|&sign| spreads[sign].variance).sum::<f64>()
            / (order.len() as f64).powi(2);
        let of = |sign: usize| {
            // A sign that is not wanted, and already loses, is left alone however clearly it loses.
            let is_left = wanted[sign].is_zero() && handicaps[sign].is_zero();
            let advised = if is_left { Rational::ZERO } else { &handicaps[sign] - &median };
            let noise = Noise::new(spreads[sign] + centre, &advised, wanted.len());
            (advised, noise)
        };
        signs.map(of).collect()
    }

    /// Whether every pair that has a winner has a clear one.
    pub fn has_clear_winners(self) -> bool {
        let signs = self.counts.signs();
        let is_clear = |a: usize, b: usize| {
            let [low, high] =
                self.lead(a, [(b, 1.0)]).interval(2.0 * RISK / (signs * (signs - 1)) as f64);
            let record = self.counts.record(a, b);
            low > 0.0 || high < 0.0 || record.wins == record.losses && !record.games().is_zero()
        };
        (0..signs).all(|a| (0..a).all(|b| is_clear(a, b)))
    }
}

impl CountedGames {
    pub(super) fn new(counts: &Counts, names: &[String], doubt: Option<&Doubt>) -> Self {
        let pair = |&((a, b), removes): &((usize, usize), f64)| HelpfulPair {
            signs: [a, b].map(|sign| names[sign].clone()),
            games: whole(counts.record(a, b).games()),
            removes: in_parts(removes, f64::round),
        };
        Self {
            games: whole(counts.games()),
            unmet_pairs: names.len() * (names.len() - 1) / 2 - counts.pairs_met(),
            tables: doubt.map_or(0, |doubt| doubt.tables),
            batch: doubt.map_or(0, |doubt| doubt.batch),
            play_more: doubt
                .iter()
                .flat_map(|doubt| &doubt.helpful)
                .take(MOST_HELPFUL)
                .map(pair)
                .collect(),
        }
    }
}

/// A number of games, which a rounded rate may have left a little off a whole one.
pub(super) fn whole(games: Rational) -> u64 {
    games.round().try_into().unwrap_or(u64::MAX)
}

/// An interval, widened to hold the figure that was found, with its ends rounded outwards.
pub(super) fn around([low, high]: [f64; 2], found: f64) -> [Fraction; 2] {
    // Rounding error must not carry an end such as 1 to the next part.
    const SLACK: f64 = 1e-6;
    [
        in_parts(low.min(found), |parts| (parts + SLACK).floor()),
        in_parts(high.max(found), |parts| (parts - SLACK).ceil()),
    ]
}

fn in_parts(figure: f64, round: impl Fn(f64) -> f64) -> Fraction {
    Fraction(Rational::from_parts(
        Integer::from(round(figure * f64::from(PARTS)) as i128),
        PARTS.into(),
    ))
}
