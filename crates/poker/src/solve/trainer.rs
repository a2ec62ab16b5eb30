//! Counterfactual regret minimisation, a round at a time.

use rayon::prelude::*;

use super::goal::Goal;
use super::learner::Learner;
use super::plan::Plan;
use crate::cards::{CLASSES, COMBOS, HandClass};
use crate::game::Turn;
use crate::kernel::{Chart, Job, Kernel, Policy, SpotStrategy, Tally};
use crate::range::preference_order;
use crate::{Game, History, Range, random};

/// A rare spot saves up its deals until it has this many, since a visit has a fixed cost.
const VISIT_DEALS: f64 = 8.0;
/// The most that one round counts for because its strategies reach a spot more often than usual.
const MOST_EMPHASIS: f64 = 4.0;

/// What the rounds are for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Equilibrium,
    /// An equilibrium among strategies that play the top of the preference order.
    InOrder,
    /// The strategy was given, and rounds only measure its noise for the plan.
    Noise,
}

pub(super) struct Trainer {
    seed: u64,
    pub round: u32,
    pub aim: Aim,
    /// By seat.
    learners: Vec<Vec<Learner>>,
    current: Policy,
    pub plan: Plan,
}

impl Trainer {
    /// Starts each spot that is not locked from `start`.
    pub fn new(game: &Game, seed: u64, aim: Aim, start: impl Fn(History) -> Chart) -> Self {
        let seats = game.table().seats();
        let mut current = Policy::new(seats);
        let mut learners: Vec<Vec<_>> = (0..seats).map(|_| Vec::new()).collect();
        for turn @ Turn { history, is_spot } in game.table().turns() {
            if is_spot {
                current[history] = game
                    .locked(history)
                    .map_or_else(|| SpotStrategy::new(&start(history)), SpotStrategy::of_range);
            }
            learners[history.seat()].push(Learner::new(turn, &current[history].chart()));
        }
        Self { seed, round: 0, aim, learners, current, plan: Plan::new(seats) }
    }

    /// Takes over the spots that `earlier` knows, as if `round` rounds had passed.
    pub fn resume(
        &mut self,
        game: &Game,
        earlier: impl Fn(History, HandClass) -> Option<[f64; 3]>,
        round: u32,
    ) {
        for learner in
            self.learners.iter_mut().flatten().filter(|learner| game.is_free(learner.turn))
        {
            let history = learner.turn.history;
            let hands: Option<Vec<_>> =
                HandClass::all().map(|hand| earlier(history, hand)).collect();
            let Some(hands) = hands else { continue };
            let chart = std::array::from_fn(|hand| hands[hand][0].clamp(0.0, 1.0) as f32);
            let gains = HandClass::all().zip(&hands).map(|(class, [_, gain, error])| {
                let chance = class.combinations() as f64 / COMBOS as f64;
                (chance * gain, chance * error)
            });
            learner.resume(round, &chart, gains);
            self.current[history] = SpotStrategy::new(&chart);
        }
        self.round = round;
    }

    pub fn turns(&self, seat: usize) -> impl Iterator<Item = Turn> {
        self.learners[seat].iter().map(|learner| learner.turn)
    }

    /// The strategy to publish, with chances in multiples of `grain`.
    pub fn average(&self, game: &Game, grain: f64) -> Policy {
        let learnt = self
            .learners
            .iter()
            .flatten()
            .filter(|l| self.aim != Aim::Noise && game.is_free(l.turn));
        let mut average = self.current.clone();
        for learner in learnt {
            average[learner.turn.history] = match self.aim {
                Aim::InOrder => SpotStrategy::of_range(&Range::top(learner.average_share())),
                _ => SpotStrategy::new(&learner.average(grain)),
            };
        }
        average
    }

    pub fn revise_plan(&mut self, kernel: &Kernel, goal: &Goal, average: &Policy) {
        self.learners.iter().for_each(|seat| self.plan.revise(kernel, goal, average, seat));
    }

    /// Plays one round, granting each spot `effort` times its planned deals. Gives the deals used.
    ///
    /// Seats take turns from the last to the first, each against the others' latest strategies.
    pub fn play_round(&mut self, kernel: &Kernel, effort: f64) -> u64 {
        self.round += 1;
        let Self { seed, round, aim, learners, current, plan } = self;
        let mut used = 0;
        for seat in learners.iter_mut().rev() {
            let is_due = |learner: &mut Learner| {
                learner.credit += effort * plan.deals(learner.turn.history);
                learner.credit >= VISIT_DEALS || learner.sampled == 0 || kernel.is_exact()
            };
            let free = seat.iter_mut().filter(|learner| kernel.game().is_free(learner.turn));
            let due: Vec<_> =
                free.filter_map(|learner| is_due(learner).then_some(learner)).collect();
            let visit = |learner: &mut Learner| {
                let turn = learner.turn;
                let history = learner.turn.history;
                let deals = ((learner.credit / 2.0) as u64).max(1);
                learner.credit -= 2.0 * deals as f64;
                let seed = random::derive(*seed, &[(*round).into(), history.index() as u64]);
                let halves = sample_twice(kernel, current, Job { turn, deals, seed, held: None });
                let usual = plan.reach(history);
                let emphasis = if usual > 0.0 {
                    (current.nominal_reach(history) / usual).min(MOST_EMPHASIS)
                } else {
                    1.0
                };
                if *aim != Aim::Noise {
                    learner.learn(*round, &halves, emphasis, *aim == Aim::InOrder);
                }
                learner.observe(*round, &halves);
                (history, SpotStrategy::new(&learner.current()), halves[0].deals + halves[1].deals)
            };
            let visited: Vec<_> = due.into_par_iter().with_max_len(1).map(visit).collect();
            for (history, mix, deals) in visited {
                current[history] = mix;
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
    } else if job.deals > 32 {
        rayon::join(|| half(0), || half(1)).into()
    } else {
        [half(0), half(1)]
    }
}

/// Where training starts: the best hands, and fewer of them after each all-in.
pub(super) fn opening(spot: History) -> Chart {
    let hands = [55, 25, 12][spot.all_in().count().min(2)];
    let mut chart = [0.0; CLASSES];
    preference_order()[..hands].iter().for_each(|hand| chart[hand.index()] = 1.0);
    chart
}
