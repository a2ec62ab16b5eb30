//! Deals for one hand in one spot, where the spot's own deals seldom leave cards for it.

use rayon::prelude::*;

use super::goal::COMMON;
use super::hearing::Finding;
use crate::cards::COMBOS;
use crate::game::Turn;
use crate::kernel::{Job, Kernel, Policy, SpotStrategy, TREMBLE_WEIGHT};
use crate::{HandClass, History, random};

/// A hand's gain in big blinds, with its standard error.
pub(super) struct Probe {
    pub gain: f64,
    pub error: f64,
    needs_slip: bool,
}

impl Probe {
    /// Runs the job `batches` times, with a combination of the hand kept back for the seat.
    pub fn new(kernel: &Kernel, policy: &Policy, job: Job, hand: HandClass, batches: u64) -> Self {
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
        Self { gain, error, needs_slip: weight < TREMBLE_WEIGHT.sqrt() }
    }
}

/// What a hand's own deals showed in one spot.
pub(super) struct Inquiry {
    history: History,
    hand: HandClass,
    probe: Probe,
    deals: u64,
    /// The action that the strategy should have, if the deals settle it.
    all_in: Option<bool>,
}

impl Inquiry {
    /// Deals until the gain is clear, or clearly small, or the batches have `most` deals.
    fn new(kernel: &Kernel, policy: &Policy, mut job: Job, hand: HandClass, most: u64) -> Self {
        const BATCHES: u64 = 16;
        /// Evidence is clear at so many standard errors.
        const CLEAR: f64 = 4.0;
        /// A hand within so many big blinds of indifference is left as it was learnt.
        const CLOSE: f64 = 0.25;
        let is_aces = hand == HandClass::ACES;
        let mut deals = 0;
        loop {
            let probe = Probe::new(kernel, policy, job, hand, BATCHES);
            deals += job.deals * BATCHES;
            let gain = probe.gain;
            let margin = CLEAR * probe.error;
            // Aces get the benefit of any doubt. The first few deals can acquit, but not condemn.
            let all_in = if is_aces && (gain > margin / 2.0 || probe.needs_slip && job.deals > 1) {
                Some(true)
            } else if job.deals > 1 && gain.abs() > margin {
                (gain.abs() > CLOSE).then_some(gain > 0.0)
            } else if job.deals > 1 && margin < 2.0 * CLOSE {
                None
            } else if job.deals >= most {
                is_aces.then_some(true)
            } else {
                job.deals *= 8;
                continue;
            };
            return Self { history: job.turn.history, hand, probe, deals, all_in };
        }
    }

    pub fn deals(&self) -> u64 {
        self.deals
    }
}

/// Corrects hands that weigh too little in their spots for training to have settled them.
///
/// Those are aces wherever the strategy folds them, which can be right on a satellite's bubble,
/// and in a spot of `focus`, the hands whose cards the earlier seats mostly hold.
pub(super) fn settle(
    kernel: &Kernel,
    policy: &mut Policy,
    focus: &[History],
    seed: u64,
) -> Vec<Inquiry> {
    let inquire = |turn: Turn| {
        let job = Job { turn, deals: 1, seed, held: None };
        let in_focus = focus.contains(&turn.history);
        let most = match policy.nominal_reach(turn.history) {
            _ if in_focus => 4096,
            reach if reach > COMMON / 10.0 => 512,
            _ => 8,
        };
        let mut hands = if in_focus { scarce(kernel, policy, job) } else { Vec::new() };
        let aces = HandClass::ACES;
        if policy[turn.history].all_in(aces.index()) < 1.0 && !hands.contains(&aces) {
            hands.push(aces);
        }
        let policy = &*policy;
        hands.into_par_iter().map(move |hand| Inquiry::new(kernel, policy, job, hand, most))
    };
    let game = kernel.game();
    let turns: Vec<_> = game.table().turns().filter(|&turn| game.is_free(turn)).collect();
    let inquiries: Vec<_> = turns.into_par_iter().flat_map(inquire).collect();
    for inquiry in &inquiries {
        let Some(all_in) = inquiry.all_in else { continue };
        let mut chart = policy[inquiry.history].chart();
        chart[inquiry.hand.index()] = all_in.into();
        policy[inquiry.history] = SpotStrategy::new(&chart);
    }
    inquiries
}

/// The hands that are held here less than a third as often as from a full deck.
fn scarce(kernel: &Kernel, policy: &Policy, job: Job) -> Vec<HandClass> {
    let tally = kernel.sample(policy, Job { deals: 256, ..job });
    let per_combination = tally.total_weight() / COMBOS as f64;
    let is_scarce = |hand: &HandClass| {
        3.0 * tally.weight[hand.index()] < per_combination * hand.combinations() as f64
    };
    HandClass::all().filter(|hand| !kernel.is_exact() && is_scarce(hand)).collect()
}

/// Reports the gains that hands' own deals gave, where those are the sharper ones.
pub(super) fn sharpen(findings: &mut [Finding], inquiries: &[Inquiry]) {
    for Inquiry { history, hand, probe, .. } in inquiries {
        let Some(finding) = findings.iter_mut().find(|f| f.turn.history == *history) else {
            continue;
        };
        let slot = &mut finding.gains[hand.index()];
        if (finding.needs_slip || !probe.needs_slip) && slot.is_none_or(|(_, e)| probe.error < e) {
            *slot = Some((probe.gain, probe.error));
        }
    }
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
