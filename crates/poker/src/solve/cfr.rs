//! Monte Carlo counterfactual regret minimisation (CFR), a round at a time.
//!
//! A seat acts at most once in a hand, so no walk of the game tree is needed: each spot has its own
//! [`RegretMinimiser`], which learns from deals that the kernel samples for that spot. Updates
//! alternate. In a round the seats take turns from the last to the first, each against the others'
//! latest strategies, and the spots of one seat are sampled in parallel.
//!
//! Spots get deals in proportion to the [`Allocation`]. The strategy that is certified is the
//! average over the rounds, rounded for printing.

use rayon::prelude::*;

use super::allocation::Allocation;
use super::estimate::Gain;
use super::regret_minimiser::RegretMinimiser;
use super::stopping_rule::StoppingRule;
use crate::cards::{CLASSES, COMBOS, HandClass};
use crate::game::Turn;
use crate::kernel::{Chart, Job, Kernel, Policy, SpotStrategy, Tally};
use crate::range::preference_order;
use crate::{Game, History, Range, random};

/// A rare spot saves up its deals until it has this many, since each visit has a fixed cost. It is
/// a tuned value: a higher one pays that cost less often, but updates rare spots less often too.
const VISIT_DEALS: f64 = 8.0;
/// The cap on the extra weight that a round gets for reaching a spot more often than the average
/// strategy does. It is a tuned value: a higher one is closer to CFR's own weighting, but lets a
/// single noisy round outweigh the others.
const MAX_REACH_RATIO: f64 = 4.0;
/// The two halves of a sample may run on different threads if each has more deals than this. It is
/// a tuned value, which trades the cost of handing out work against balance. It changes no result.
const MAX_SERIAL_DEALS: u64 = 32;
/// How many of the best hands go all-in at the start of training, against no all-in, one, and more.
/// They are rough guesses, which the weights on later rounds soon make irrelevant.
const INITIAL_HANDS: [usize; 3] = [55, 25, 12];
/// The allocation is revised once in this many rounds. It is a tuned value: revising more often
/// follows the noise more closely, but each revision has to build the average strategy.
pub(super) const REALLOCATION_ROUNDS: u32 = 5;

/// What the rounds are for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TrainingMode {
    /// An equilibrium among all strategies.
    Equilibrium,
    /// An equilibrium among strategies that play the top of the preference order.
    InOrder,
    /// The strategy was given and stays fixed. The rounds only measure its noise, for the
    /// allocation.
    MeasureNoise,
}

pub(super) struct Trainer {
    seed: u64,
    /// The number of rounds played.
    pub round: u32,
    pub mode: TrainingMode,
    /// By seat: one for each of its turns.
    minimisers: Vec<Vec<RegretMinimiser>>,
    current: Policy,
    pub allocation: Allocation,
}

impl Trainer {
    /// Starts each spot that is not locked from `start`.
    pub fn new(
        game: &Game,
        seed: u64,
        mode: TrainingMode,
        start: impl Fn(History) -> Chart,
    ) -> Self {
        let seats = game.table().seats();
        let mut current = Policy::new(seats);
        let mut minimisers: Vec<Vec<_>> = (0..seats).map(|_| Vec::new()).collect();
        for turn @ Turn { history, is_spot } in game.table().turns() {
            if is_spot {
                current[history] = game
                    .locked(history)
                    .map_or_else(|| SpotStrategy::new(&start(history)), SpotStrategy::of_range);
            }
            minimisers[history.seat()].push(RegretMinimiser::new(turn, &current[history].chart()));
        }
        Self { seed, round: 0, mode, minimisers, current, allocation: Allocation::new(seats) }
    }

    /// Starts from an earlier solution, as if `round` rounds had been played. For each hand of a
    /// spot that it knows, `earlier` gives the chance of going all-in, the gain and the gain's
    /// error.
    pub fn resume(
        &mut self,
        game: &Game,
        earlier: impl Fn(History, HandClass) -> Option<[f64; 3]>,
        round: u32,
    ) {
        for minimiser in
            self.minimisers.iter_mut().flatten().filter(|minimiser| game.is_free(minimiser.turn))
        {
            let history = minimiser.turn.history;
            let hands: Option<Vec<_>> =
                HandClass::all().map(|hand| earlier(history, hand)).collect();
            let Some(hands) = hands else { continue };
            let chart = std::array::from_fn(|hand| hands[hand][0].clamp(0.0, 1.0) as f32);
            let gains = HandClass::all().zip(&hands).map(|(class, [_, gain, error])| {
                let chance = class.combinations() as f64 / COMBOS as f64;
                Gain { mean: chance * gain, error: chance * error }
            });
            minimiser.resume(round, &chart, gains);
            self.current[history] = SpotStrategy::new(&chart);
        }
        self.round = round;
    }

    pub fn turns(&self, seat: usize) -> impl Iterator<Item = Turn> {
        self.minimisers[seat].iter().map(|minimiser| minimiser.turn)
    }

    #[cfg(test)]
    pub fn minimisers(&self) -> impl Iterator<Item = &RegretMinimiser> {
        self.minimisers.iter().flatten()
    }

    /// The average strategy, with its chances rounded to multiples of `rounding_step`.
    pub fn average(&self, game: &Game, rounding_step: f64) -> Policy {
        let learnt = self
            .minimisers
            .iter()
            .flatten()
            .filter(|l| self.mode != TrainingMode::MeasureNoise && game.is_free(l.turn));
        let mut average = self.current.clone();
        for minimiser in learnt {
            average[minimiser.turn.history] = match self.mode {
                TrainingMode::InOrder => {
                    SpotStrategy::of_range(&Range::top(minimiser.average_share()))
                }
                _ => SpotStrategy::new(&minimiser.average(rounding_step)),
            };
        }
        average
    }

    pub fn revise_allocation(&mut self, kernel: &Kernel, rule: &StoppingRule, average: &Policy) {
        self.minimisers.iter().for_each(|seat| self.allocation.revise(kernel, rule, average, seat));
    }

    /// Plays one round, in which each spot is granted `multiple` times its allocated deals. Returns
    /// the number of deals that were sampled.
    pub fn play_round(&mut self, kernel: &Kernel, multiple: f64) -> u64 {
        self.round += 1;
        let Self { seed, round, mode, minimisers, current, allocation } = self;
        let mut used = 0;
        for seat in minimisers.iter_mut().rev() {
            let is_due = |minimiser: &mut RegretMinimiser| {
                minimiser.saved_deals += multiple * allocation.deals(minimiser.turn.history);
                minimiser.saved_deals >= VISIT_DEALS || minimiser.sampled == 0 || kernel.is_exact()
            };
            let free = seat.iter_mut().filter(|minimiser| kernel.game().is_free(minimiser.turn));
            let due: Vec<_> =
                free.filter_map(|minimiser| is_due(minimiser).then_some(minimiser)).collect();
            let visit = |minimiser: &mut RegretMinimiser| {
                let turn = minimiser.turn;
                let history = turn.history;
                let deals = ((minimiser.saved_deals / 2.0) as u64).max(1);
                minimiser.saved_deals -= 2.0 * deals as f64;
                let seed = random::derive(*seed, &[(*round).into(), history.index() as u64]);
                let halves = sample_twice(kernel, current, Job { turn, deals, seed, held: None });
                let usual = allocation.reach(history);
                let reach_ratio = if usual > 0.0 {
                    (current.nominal_reach(history) / usual).min(MAX_REACH_RATIO)
                } else {
                    1.0
                };
                if *mode != TrainingMode::MeasureNoise {
                    minimiser.learn(*round, &halves, reach_ratio, *mode == TrainingMode::InOrder);
                }
                minimiser.observe(*round, &halves);
                (
                    history,
                    SpotStrategy::new(&minimiser.current()),
                    halves[0].deals + halves[1].deals,
                )
            };
            let visited: Vec<_> = due.into_par_iter().with_max_len(1).map(visit).collect();
            for (history, strategy, deals) in visited {
                current[history] = strategy;
                used += deals;
            }
        }
        used
    }
}

/// Two independent samples, whose difference measures their noise.
fn sample_twice(kernel: &Kernel, policy: &Policy, job: Job) -> [Tally; 2] {
    let half = |half| kernel.sample(policy, Job { seed: random::derive(job.seed, &[half]), ..job });
    if kernel.is_exact() {
        let exact = half(0);
        [exact.clone(), exact]
    } else if job.deals > MAX_SERIAL_DEALS {
        rayon::join(|| half(0), || half(1)).into()
    } else {
        [half(0), half(1)]
    }
}

/// The strategy that training starts from: the best hands, and fewer of them after each all-in.
pub(super) fn initial_chart(spot: History) -> Chart {
    let hands = INITIAL_HANDS[spot.all_in().count().min(2)];
    let mut chart = [0.0; CLASSES];
    preference_order()[..hands].iter().for_each(|hand| chart[hand.index()] = 1.0);
    chart
}
