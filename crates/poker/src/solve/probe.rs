//! Deals for one hand in one spot, where the spot's own deals seldom leave cards for it.

use rayon::prelude::*;

use super::goal::COMMON;
use super::hearing::Finding;
use crate::game::Turn;
use crate::kernel::{Job, Kernel, Mix, Policy, SLIP};
use crate::{HandClass, random};

/// A hand's gain in big blinds, with its standard error.
struct Probe {
    gain: f64,
    error: f64,
    needs_slip: bool,
}

impl Probe {
    /// Runs the job `batches` times, with a combination of the hand kept back for the seat.
    fn new(kernel: &Kernel, policy: &Policy, job: Job, hand: HandClass, batches: u64) -> Self {
        let sample = |batch| {
            let name = [job.turn.history.index() as u64, hand.index() as u64, job.deals, batch];
            let job =
                Job { seed: random::derive(job.seed, &name), held: hand.combos().next(), ..job };
            let tally = kernel.sample(policy, job);
            (tally.gain[hand.index()], tally.weight[hand.index()])
        };
        let samples: Vec<_> = (0..batches).map(sample).collect();
        let weight: f64 = samples.iter().map(|sample| sample.1).sum();
        let gain = samples.iter().map(|sample| sample.0).sum::<f64>() / weight;
        let squares: f64 =
            samples.iter().map(|(sum, part)| ((sum - gain * part) / weight).powi(2)).sum();
        let error = (squares * batches as f64 / (batches - 1) as f64).sqrt();
        Self { gain, error, needs_slip: weight < SLIP.sqrt() }
    }
}

/// Puts aces all-in wherever the strategy folds them without clear evidence. Gives the deals used.
///
/// Folding them can be right, on a satellite's bubble, so each such spot is put to the test.
pub(super) fn defend_aces(kernel: &Kernel, policy: &mut Policy, seed: u64) -> u64 {
    const BATCHES: u64 = 16;
    /// Evidence is clear at so many standard errors.
    const CLEAR: f64 = 4.0;
    /// Aces within so many big blinds of indifference are left as they were learnt.
    const CLOSE: f64 = 0.5;
    let aces = HandClass::ACES.index();
    let folds_aces =
        |turn: &Turn| kernel.game().is_free(*turn) && policy[turn.history].all_in(aces) < 1.0;
    let suspects: Vec<_> = kernel.game().table().turns().filter(folds_aces).collect();
    let test = |&turn: &Turn| {
        let most = if policy.nominal_reach(turn.history) > COMMON / 10.0 { 512 } else { 8 };
        let (mut deals, mut used) = (1, 0);
        loop {
            let job = Job { turn, deals, seed, held: None };
            let Probe { gain, error, .. } =
                Probe::new(kernel, policy, job, HandClass::ACES, BATCHES);
            used += deals * BATCHES;
            let margin = CLEAR * error;
            if deals > 1 && gain.abs() <= margin && margin < CLOSE {
                return (false, used);
            }
            // The first few deals are enough to acquit the hand, but not to condemn it.
            if gain > margin / 2.0 || deals > 1 && gain < -margin || deals == most {
                return (gain > -margin, used);
            }
            deals *= 8;
        }
    };
    let results: Vec<_> = suspects.par_iter().map(test).collect();
    for (turn, _) in suspects.iter().zip(&results).filter(|(_, (all_in, _))| *all_in) {
        let mut chart = policy[turn.history].chart();
        chart[aces] = 1.0;
        policy[turn.history] = Mix::new(&chart);
    }
    results.iter().map(|(_, used)| used).sum()
}

/// Gives a gain to each hand that can be held but that no deal left cards for. Gives the deals used.
pub(super) fn fill_gaps(
    kernel: &Kernel,
    policy: &Policy,
    findings: &mut [Finding],
    seed: u64,
) -> u64 {
    const BATCHES: u64 = 8;
    let fill = |finding: &mut Finding| {
        let job = Job { turn: finding.turn, deals: 1, seed, held: None };
        let mut used = 0;
        for (hand, slot) in
            HandClass::all().zip(&mut finding.gains).filter(|(_, slot)| slot.is_none())
        {
            let probe = Probe::new(kernel, policy, job, hand, BATCHES);
            *slot = (finding.needs_slip || !probe.needs_slip).then_some((probe.gain, probe.error));
            used += BATCHES;
        }
        used
    };
    findings.par_iter_mut().filter(|finding| finding.turn.is_spot).map(fill).sum()
}
