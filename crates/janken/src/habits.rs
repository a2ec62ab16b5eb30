//! Tests a record of throws for habits that would give the player away.
//!
//! **Habits.** On each occasion for it, a habit predicts from the past alone a set of signs for the
//! next throw. A player without the habit hits that set with a chance equal to those signs' total
//! share of the player's throws. With `n` occasions, `h` hits and a mean chance `q`, the p-value is
//!
//! ```text
//! p = 2 * min(P(X <= h), P(X >= h))    where X is binomial with n trials of chance q
//! ```
//!
//! The chance differs from one occasion to the next, but independent trials with unequal chances
//! have tails no heavier than the binomial with their mean (Hoeffding, 1956). A favourite sign is
//! tested in the same way, against both equal shares and the equilibrium, and gets the larger
//! p-value.
//!
//! **Entropy.** If the throws are drawn independently from some mix, the chance that any given code
//! makes the record `b` bits shorter than that mix's own ideal code is at most `2^-b`. Three
//! adaptive codes are tried, so `p = 3 * 2^-b` for the best of them. The saving `b` is measured
//! from whichever of equal shares and the equilibrium fits the record better.
//!
//! **Many tests.** Holm's method adjusts all the p-values together, so that a level such as 5%
//! applies to finding any habit that is not there.

use std::collections::{BTreeMap, HashMap};

use kinkou_algebra::Rational;
use statrs::distribution::{Binomial, DiscreteCDF};
use statrs::function::gamma::ln_gamma;

use crate::{Game, Side, solve};

/// The adaptive codes predict each throw from none, one and up to this many throws before it.
const MAX_ORDER: usize = 2;

/// One throw of a record: the player's sign and, if it is known, the opponent's.
pub type Throw = (usize, Option<usize>);

/// Something that a player may do more or less often than chance would.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Throws this sign.
    Favours(usize),
    /// Throws the same sign again.
    Repeats,
    /// After two different signs, throws neither.
    AvoidsLastTwo,
    /// Moves to a sign that beats their own last.
    CyclesUp,
    /// Moves to a sign that their own last beats.
    CyclesDown,
    /// Stays after a win.
    WinStay,
    /// Shifts after a loss.
    LoseShift,
    /// Shifts after a tie.
    TieShift,
    /// Throws the opponent's last sign.
    Copies,
    /// Throws a sign that beats the opponent's last.
    Counters,
}

/// How one habit's test came out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evidence {
    /// The habit.
    pub habit: Habit,
    /// The throws at which it could show.
    pub occasions: u64,
    /// The occasions on which it did show.
    pub hits: u64,
    /// The fraction of the occasions on which it would show by chance.
    pub chance: f64,
    /// The two-sided p-value, allowing for all the tests.
    pub p: f64,
}

/// All the tests of one record.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Habits {
    /// The test of each habit that had any occasion to show.
    pub evidence: Vec<Evidence>,
    /// The entropy of the player's shares, in bits a throw.
    pub entropy: f64,
    /// The bits a throw that it takes to code the record, learning from up to two throws back.
    pub coded: f64,
    /// The p-value of the record coding as briefly as that, adjusted for the number of tests.
    pub entropy_p: f64,
}

/// Tests a record, in which `None` is a missed throw or the gap between two matches.
///
/// Equal shares and the equilibrium both count as random, so a favourite must stand out from both.
pub fn habits(game: &Game, side: Side, record: &[Option<Throw>]) -> Habits {
    let signs = game.names(side).len();
    let mut counts = vec![0; signs];
    record.iter().flatten().for_each(|throw| counts[throw.0] += 1);
    let throws: u64 = counts.iter().sum();
    let shares: Vec<_> = counts.iter().map(|&count| count as f64 / throws.max(1) as f64).collect();
    let (equilibrium, value) = solve(game).for_side(side);
    let baselines = [vec![1.0 / signs as f64; signs], equilibrium];

    let favourite = |sign: usize| {
        let [a, b] = baselines
            .each_ref()
            .map(|mix| Evidence::new(Habit::Favours(sign), throws, counts[sign], mix[sign]));
        if a.p > b.p { a } else { b }
    };
    let tester = HabitTester {
        payoffs: &game.seen_by(side),
        value,
        is_symmetric: game.is_symmetric(),
        shares: &shares,
    };
    let mut evidence: Vec<_> = (0..signs)
        .map(favourite)
        .chain(SEQUENTIAL.map(|habit| tester.test(habit, record)))
        .collect();
    evidence.retain(|found| found.occasions > 0 && signs > 1);

    // The bits that the record takes in the code that is ideal for a fixed mix.
    let length = |mix: &Vec<f64>| -> f64 {
        counts
            .iter()
            .zip(mix)
            .filter(|(count, _)| **count > 0)
            .map(|(&count, share)| -(count as f64) * share.log2())
            .sum()
    };
    let coded = (0..=MAX_ORDER)
        .map(|order| code_length(record, order, signs))
        .fold(f64::INFINITY, f64::min);
    let codes = (MAX_ORDER + 1) as f64;
    let mut entropy_p =
        (codes * (coded - length(&baselines[0]).min(length(&baselines[1]))).exp2()).min(1.0);
    holm_adjust(evidence.iter_mut().map(|found| &mut found.p).chain([&mut entropy_p]).collect());
    // Adding zero turns a negative zero into a positive one.
    let per_throw = |bits: f64| bits / throws.max(1) as f64 + 0.0;
    Habits { evidence, entropy: per_throw(length(&shares)), coded: per_throw(coded), entropy_p }
}

/// The habits that depend on earlier throws.
const SEQUENTIAL: [Habit; 9] = [
    Habit::Repeats,
    Habit::AvoidsLastTwo,
    Habit::CyclesUp,
    Habit::CyclesDown,
    Habit::WinStay,
    Habit::LoseShift,
    Habit::TieShift,
    Habit::Copies,
    Habit::Counters,
];

impl Evidence {
    fn new(habit: Habit, occasions: u64, hits: u64, chance: f64) -> Self {
        let distribution =
            Binomial::new(chance.clamp(0.0, 1.0), occasions).expect("the chance is in range");
        let above = hits.checked_sub(1).map_or(1.0, |fewer| distribution.sf(fewer));
        Self {
            habit,
            occasions,
            hits,
            chance,
            p: (2.0 * above.min(distribution.cdf(hits))).min(1.0),
        }
    }
}

/// What the tests of the sequential habits need to know about the game and the player.
struct HabitTester<'a> {
    payoffs: &'a [Vec<Rational>],
    value: f64,
    is_symmetric: bool,
    shares: &'a [f64],
}

impl HabitTester<'_> {
    fn test(&self, habit: Habit, record: &[Option<Throw>]) -> Evidence {
        let mut occasions = 0;
        let mut hits = 0;
        let mut expected = 0.0;
        let mut chances = HashMap::new();
        for (at, pair) in record.windows(2).enumerate() {
            let [Some(last), Some((sign, _))] = *pair else { continue };
            let before = record[..at]
                .last()
                .copied()
                .flatten()
                .map(|throw| throw.0)
                .filter(|_| habit == Habit::AvoidsLastTwo);
            let Some(is_hit) = self.predicts(habit, before, last, sign) else { continue };
            let named = (0..self.shares.len())
                .filter(|&other| self.predicts(habit, before, last, other) == Some(true));
            expected += *chances
                .entry((before, last))
                .or_insert_with(|| named.map(|other| self.shares[other]).sum::<f64>());
            occasions += 1;
            hits += u64::from(is_hit);
        }
        Evidence::new(habit, occasions, hits, expected / occasions.max(1) as f64)
    }

    /// Whether the habit predicts `sign` after the last throw, or `None` if this is no occasion for
    /// it. `before` is the player's own sign from the throw before the last.
    fn predicts(
        &self,
        habit: Habit,
        before: Option<usize>,
        (own, theirs): Throw,
        sign: usize,
    ) -> Option<bool> {
        let lead = |a: usize, b: usize| self.payoffs[a][b].to_f64().value() - self.value;
        let result = || theirs.map(|theirs| lead(own, theirs));
        match habit {
            Habit::Favours(favourite) => Some(sign == favourite),
            Habit::Repeats => Some(sign == own),
            Habit::AvoidsLastTwo => before
                .filter(|&b| b != own && self.shares.len() > 2)
                .map(|b| sign != b && sign != own),
            Habit::CyclesUp => self.is_symmetric.then(|| lead(sign, own) > 0.0),
            Habit::CyclesDown => self.is_symmetric.then(|| lead(sign, own) < 0.0),
            Habit::WinStay => (result()? > 0.0).then_some(sign == own),
            Habit::LoseShift => (result()? < 0.0).then_some(sign != own),
            Habit::TieShift => (result()? == 0.0).then_some(sign != own),
            Habit::Copies => theirs.filter(|_| self.is_symmetric).map(|theirs| sign == theirs),
            Habit::Counters => theirs.map(|theirs| lead(sign, theirs) > 0.0),
        }
    }
}

/// The length of the record in bits, if each sign is coded by the Krichevsky-Trofimov estimate from
/// the `order` signs before it.
///
/// A sign that has followed its context `c` times out of `n` gets the chance
/// `(c + 1/2) / (n + signs/2)`. The product of those over the record is a ratio of rising
/// factorials, so only the final counts are needed.
fn code_length(record: &[Option<Throw>], order: usize, signs: usize) -> f64 {
    let mut counts = BTreeMap::<_, BTreeMap<usize, f64>>::new();
    for (at, sign) in
        record.iter().enumerate().filter_map(|(at, throw)| Some((at, throw.as_ref()?.0)))
    {
        let context: Vec<_> = record[at.saturating_sub(order)..at]
            .iter()
            .map(|throw| throw.map(|throw| throw.0))
            .collect();
        *counts.entry(context).or_default().entry(sign).or_default() += 1.0;
    }
    let ln_rising_factorial = |from: f64, count: f64| ln_gamma(from + count) - ln_gamma(from);
    let nats = counts.values().map(|after| {
        ln_rising_factorial(signs as f64 / 2.0, after.values().sum())
            - after.values().map(|&count| ln_rising_factorial(0.5, count)).sum::<f64>()
    });
    nats.sum::<f64>() / std::f64::consts::LN_2
}

/// Holm's method: multiplies the smallest of `m` p-values by `m`, the next by `m - 1` and so on,
/// and raises any that would then be below the one before.
fn holm_adjust(mut all: Vec<&mut f64>) {
    all.sort_by(|a, b| a.total_cmp(b));
    let tests = all.len();
    let mut most = 0.0f64;
    for (place, p) in all.into_iter().enumerate() {
        most = most.max(*p * (tests - place) as f64).min(1.0);
        *p = most;
    }
}
