//! What gives a player away, each habit with a test against chance.
//!
//! A habit names, from the past alone, some signs for the next throw. A player without it hits them
//! as often as their own shares say, so the count of hits has binomial tails or thinner (Hoeffding,
//! 1956), whatever the opponent does. Holm's method then allows for the number of habits tried.

use std::collections::{BTreeMap, HashMap};

use kinkou_algebra::Rational;
use statrs::distribution::{Binomial, DiscreteCDF};
use statrs::function::gamma::ln_gamma;

use crate::{Game, Side, solve};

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
    /// Those at which it did.
    pub hits: u64,
    /// The part of them at which it would by chance.
    pub chance: f64,
    /// The two-sided p-value, allowing for all the tests.
    pub p: f64,
}

/// All the tests of one record.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Habits {
    /// For each habit that had any occasion to show.
    pub evidence: Vec<Evidence>,
    /// The entropy of the player's shares, in bits a throw.
    pub entropy: f64,
    /// The bits a throw that it takes to code the record, learning from up to two throws back.
    pub coded: f64,
    /// The p-value of its being that short, allowing for all the tests.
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
    let fair = [vec![1.0 / signs as f64; signs], equilibrium];

    let favourite = |sign: usize| {
        let [a, b] = fair
            .each_ref()
            .map(|mix| Evidence::new(Habit::Favours(sign), throws, counts[sign], mix[sign]));
        if a.p > b.p { a } else { b }
    };
    let watch = Watch {
        payoffs: &game.seen_by(side),
        value,
        is_symmetric: game.is_symmetric(),
        shares: &shares,
    };
    let mut evidence: Vec<_> = (0..signs)
        .map(favourite)
        .chain(SEQUENTIAL.map(|habit| watch.test(habit, record)))
        .collect();
    evidence.retain(|found| found.occasions > 0 && signs > 1);

    // No code can beat the true one by `b` bits more than once in `2^b`, and there are three here.
    let length = |mix: &Vec<f64>| -> f64 {
        counts
            .iter()
            .zip(mix)
            .filter(|(count, _)| **count > 0)
            .map(|(&count, share)| -(count as f64) * share.log2())
            .sum()
    };
    let coded =
        (0..=2).map(|order| code_length(record, order, signs)).fold(f64::INFINITY, f64::min);
    let mut entropy_p = (3.0 * (coded - length(&fair[0]).min(length(&fair[1]))).exp2()).min(1.0);
    holm(evidence.iter_mut().map(|found| &mut found.p).chain([&mut entropy_p]).collect());
    let per_throw = |bits: f64| bits / throws.max(1) as f64 + 0.0;
    Habits { evidence, entropy: per_throw(length(&shares)), coded: per_throw(coded), entropy_p }
}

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
        let law = Binomial::new(chance.clamp(0.0, 1.0), occasions).expect("the chance is in range");
        let above = hits.checked_sub(1).map_or(1.0, |fewer| law.sf(fewer));
        Self { habit, occasions, hits, chance, p: (2.0 * above.min(law.cdf(hits))).min(1.0) }
    }
}

struct Watch<'a> {
    payoffs: &'a [Vec<Rational>],
    value: f64,
    is_symmetric: bool,
    shares: &'a [f64],
}

impl Watch<'_> {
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
            let Some(is_hit) = self.names(habit, before, last, sign) else { continue };
            let named = (0..self.shares.len())
                .filter(|&other| self.names(habit, before, last, other) == Some(true));
            expected += *chances
                .entry((before, last))
                .or_insert_with(|| named.map(|other| self.shares[other]).sum::<f64>());
            occasions = occasions + 1;
            hits = hits + u64::from(is_hit);
        }
        Evidence::new(habit, occasions, hits, expected / occasions.max(1) as f64)
    }

    /// Whether the habit names the sign, or `None` if this is no occasion for it.
    fn names(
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

/// In bits, by Krichevsky and Trofimov's estimate of what follows each run of so many signs.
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
    let rising = |from: f64, count: f64| ln_gamma(from + count) - ln_gamma(from);
    let nats = counts.values().map(|after| {
        rising(signs as f64 / 2.0, after.values().sum())
            - after.values().map(|&count| rising(0.5, count)).sum::<f64>()
    });
    nats.sum::<f64>() / std::f64::consts::LN_2
}

fn holm(mut all: Vec<&mut f64>) {
    all.sort_by(|a, b| a.total_cmp(b));
    let tests = all.len();
    let mut most = 0.0f64;
    for (place, p) in all.into_iter().enumerate() {
        most = most.max(*p * (tests - place) as f64).min(1.0);
        *p = most;
    }
}
