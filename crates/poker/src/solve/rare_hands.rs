//! Extra deals for hands that a spot's ordinary deals say too little about.
//!
//! After several all-ins the earlier seats hold most of the high cards, so few deals leave cards
//! for a hand such as aces. In a spot that also gets few deals, training can then end with the
//! wrong action for it. That costs almost no regret, but it is a glaring fault in a chart.
//!
//! So before a strategy is certified, [`correct`] runs a sequential test on each such hand, with
//! deals made for that hand alone, and overwrites its action if the result is clear. The test is
//! deliberately one-sided for aces: they go all-in unless the deals show that folding is better or
//! that it hardly matters. The certificate is computed afterwards, on the corrected strategy.
//!
//! The other two functions here improve the gains that are reported, and leave the strategy alone.

use rayon::prelude::*;

use super::estimate::{Gain, SpotEstimate};
use super::hand_estimate::HandEstimate;
use super::stopping_rule::COMMON_REACH;
use crate::cards::COMBOS;
use crate::game::Turn;
use crate::kernel::{Job, Kernel, Policy, SpotStrategy};
use crate::{HandClass, History};

// These are all tuned values. Those that count deals or batches trade time for precision.

/// The batches in each stage of a test. In the first stage each has one deal.
const TEST_BATCHES: u64 = 16;
/// Each stage has this many times the deals of the one before.
const STAGE_GROWTH: u64 = 8;
/// The deals per batch at which a test ends, in a spot that is in focus.
const MAX_DEALS_IN_FOCUS: u64 = 4096;
/// The same in any other spot whose nominal reach is above [`VERY_RARE_REACH`].
const MAX_DEALS: u64 = 512;
/// The same in the remaining spots, of which a large table has hundreds.
const MAX_DEALS_IF_VERY_RARE: u64 = 8;
const VERY_RARE_REACH: f64 = COMMON_REACH / 10.0;
/// A gain's sign is clear at this many standard errors from zero. Fewer would end tests sooner, and
/// overwrite more hands wrongly.
const CLEAR_ERRORS: f64 = 4.0;
/// A hand within this many big blinds of indifference keeps the action that training gave it. A
/// smaller value corrects more hands, at the risk of overwriting one that is rightly mixed.
const INDIFFERENCE: f64 = 0.25;
/// A hand is scarce in a spot if it is held this many times less often than from a full deck. A
/// smaller value tests more hands.
const SCARCITY: f64 = 3.0;
/// The deals that measure how often each hand is held.
const SCARCITY_DEALS: u64 = 256;
/// The batches, of one deal each, for a hand that would otherwise have no gain to report.
const MISSING_GAIN_BATCHES: u64 = 8;

/// The result of a sequential test of whether one hand should go all-in in one spot.
pub(super) struct HandTest {
    history: History,
    hand: HandClass,
    /// The estimate from the last stage.
    estimate: HandEstimate,
    deals: u64,
    /// Whether the hand should go all-in, or `None` to leave it as it was trained.
    all_in: Option<bool>,
}

impl HandTest {
    /// Samples ever larger stages until the gain's sign is clear, the gain is known to be small, or
    /// the batches have `max_deals` each.
    fn run(
        kernel: &Kernel,
        policy: &Policy,
        mut job: Job,
        hand: HandClass,
        max_deals: u64,
    ) -> Self {
        let is_aces = hand == HandClass::ACES;
        let mut deals = 0;
        loop {
            let estimate = HandEstimate::new(kernel, policy, job, hand, TEST_BATCHES);
            deals += job.deals * TEST_BATCHES;
            let gain = estimate.gain.mean;
            let margin = CLEAR_ERRORS * estimate.gain.error;
            // The first stage is too small to show that folding is better, so it can only confirm
            // an all-in with aces.
            let is_later_stage = job.deals > 1;
            // Aces need only half the usual margin. They also go all-in if it seems that they
            // cannot be held here at all.
            let confirms_aces = gain > margin / 2.0 || estimate.needs_tremble && is_later_stage;
            let all_in = if is_aces && confirms_aces {
                Some(true)
            } else if is_later_stage && gain.abs() > margin {
                (gain.abs() > INDIFFERENCE).then_some(gain > 0.0)
            } else if is_later_stage && margin < 2.0 * INDIFFERENCE {
                // The estimate is precise, and still cannot be told from zero.
                None
            } else if job.deals >= max_deals {
                is_aces.then_some(true)
            } else {
                job.deals *= STAGE_GROWTH;
                continue;
            };
            return Self { history: job.turn.history, hand, estimate, deals, all_in };
        }
    }

    /// The deals that the test used, over all its stages.
    pub fn deals(&self) -> u64 {
        self.deals
    }
}

/// Tests the hands that training may have seen too seldom, and corrects `policy` by the results.
///
/// Those are aces wherever the strategy ever folds them, which can be right on a satellite's bubble,
/// and the scarce hands of each spot in `focus`.
pub(super) fn correct(
    kernel: &Kernel,
    policy: &mut Policy,
    focus: &[History],
    seed: u64,
) -> Vec<HandTest> {
    let test_spot = |turn: Turn| {
        let job = Job { turn, deals: 1, seed, held: None };
        let in_focus = focus.contains(&turn.history);
        let max_deals = match policy.nominal_reach(turn.history) {
            _ if in_focus => MAX_DEALS_IN_FOCUS,
            reach if reach > VERY_RARE_REACH => MAX_DEALS,
            _ => MAX_DEALS_IF_VERY_RARE,
        };
        let mut hands = if in_focus { scarce_hands(kernel, policy, job) } else { Vec::new() };
        let aces = HandClass::ACES;
        if policy[turn.history].all_in(aces.index()) < 1.0 && !hands.contains(&aces) {
            hands.push(aces);
        }
        let policy = &*policy;
        hands.into_par_iter().map(move |hand| HandTest::run(kernel, policy, job, hand, max_deals))
    };
    let game = kernel.game();
    let turns: Vec<_> = game.table().turns().filter(|&turn| game.is_free(turn)).collect();
    let tests: Vec<_> = turns.into_par_iter().flat_map(test_spot).collect();
    for test in &tests {
        let Some(all_in) = test.all_in else { continue };
        let mut chart = policy[test.history].chart();
        chart[test.hand.index()] = all_in.into();
        policy[test.history] = SpotStrategy::new(&chart);
    }
    tests
}

/// The hands whose cards the earlier seats mostly hold. Exact sums miss no hand, so they have none.
fn scarce_hands(kernel: &Kernel, policy: &Policy, job: Job) -> Vec<HandClass> {
    let tally = kernel.sample(policy, Job { deals: SCARCITY_DEALS, ..job });
    let per_combination = tally.total_weight() / COMBOS as f64;
    let is_scarce = |hand: &HandClass| {
        SCARCITY * tally.weight[hand.index()] < per_combination * hand.combinations() as f64
    };
    HandClass::all().filter(|hand| !kernel.is_exact() && is_scarce(hand)).collect()
}

/// The gain to report from a hand's own deals. There is none if only a tremble lets the hand be held
/// in a spot that can be reached without one.
fn reportable(estimate: &HandEstimate, spot_needs_tremble: bool) -> Option<Gain> {
    (spot_needs_tremble || !estimate.needs_tremble).then_some(estimate.gain)
}

/// Replaces a hand's gain with that from its test, wherever the test's error is the smaller.
pub(super) fn use_more_precise_gains(spots: &mut [SpotEstimate], tests: &[HandTest]) {
    for test in tests {
        let Some(spot) = spots.iter_mut().find(|spot| spot.turn.history == test.history) else {
            continue;
        };
        let Some(tested) = reportable(&test.estimate, spot.needs_tremble) else { continue };
        let gain = &mut spot.gains[test.hand.index()];
        if gain.is_none_or(|gain| tested.error < gain.error) {
            *gain = Some(tested);
        }
    }
}

/// Estimates a gain for each hand that can be held, but that none of its spot's deals left cards
/// for. Returns the number of deals used.
pub(super) fn estimate_missing_gains(
    kernel: &Kernel,
    policy: &Policy,
    spots: &mut [SpotEstimate],
    seed: u64,
) -> u64 {
    let fill = |spot: &mut SpotEstimate| {
        let job = Job { turn: spot.turn, deals: 1, seed, held: None };
        let mut used = 0;
        for (hand, gain) in HandClass::all().zip(&mut spot.gains).filter(|(_, g)| g.is_none()) {
            let estimate = HandEstimate::new(kernel, policy, job, hand, MISSING_GAIN_BATCHES);
            *gain = reportable(&estimate, spot.needs_tremble);
            used += MISSING_GAIN_BATCHES;
        }
        used
    };
    spots.par_iter_mut().filter(|spot| spot.turn.is_spot).map(fill).sum()
}
