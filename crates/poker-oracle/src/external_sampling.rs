//! External-sampling Monte Carlo CFR (Lanctot, Waugh, Zinkevich and Bowling, NIPS 2009), with the
//! linear weighting of Brown and Sandholm (AAAI 2019).
//!
//! Each deal scores one hand for each seat that has a decision. If that hand goes all-in with
//! chance `p`, and all-in gained `g` over folding, its regrets grow by `w * (1 - p) * g` for all-in
//! and by `-w * p * g` for folding, where `w` is the number of deals so far. The next strategy is
//! in proportion to the positive regrets, and the average strategy is weighted by `w` too.

use rayon::prelude::*;

use crate::deal::{Dealer, Decision};
use crate::strategy::slots;
use crate::{Rules, Strategy};

/// Each thread plays at least so many deals against the same strategy, and then all regrets are updated.
/// At a large table it plays one for every so many hands in all the spots, so that updates take little time.
const LEAST_BATCH: usize = 1000;
const SLOTS_A_DEAL: usize = 4;

/// One hand in one spot. The first of each pair is for folding, the second for all-in.
#[derive(Clone, Copy, Default)]
struct InfoSet {
    regrets: [f64; 2],
    played: [f64; 2],
}

/// The chance of going all-in that is in proportion to the positive weights, or one half if there
/// are none.
fn share(weights: [f64; 2]) -> f64 {
    let [fold, all_in] = weights.map(|weight| weight.max(0.0));
    if fold + all_in > 0.0 { all_in / (fold + all_in) } else { 0.5 }
}

/// One thread's dealer and, by slot, the number of its decisions in a batch and the sum of their gains. It
/// has cache lines of its own, since it changes with every deal.
#[repr(align(128))]
struct Worker<'a>(Dealer<'a>, Vec<[f32; 2]>);

/// A textbook solver, which uses every thread of the current `rayon` pool.
pub struct Cfr<'a> {
    dealers: Vec<Worker<'a>>,
    info_sets: Vec<InfoSet>,
    current: Vec<f32>,
    deals: u64,
}

impl<'a> Cfr<'a> {
    /// Starts from tossing a coin everywhere.
    pub fn new(rules: &'a Rules, seed: u64) -> Self {
        let dealer = |thread| {
            Worker(
                Dealer::new(rules, seed << 16 | thread as u64),
                vec![[0.0; 2]; slots(rules.seats())],
            )
        };
        Self {
            dealers: (0..rayon::current_num_threads()).map(dealer).collect(),
            info_sets: vec![InfoSet::default(); slots(rules.seats())],
            current: vec![0.5; slots(rules.seats())],
            deals: 0,
        }
    }

    /// Plays on until it has seen at least `deals` in all, and gives how many it has.
    pub fn train_to(&mut self, deals: u64) -> u64 {
        // Within the pool, so that no batch has to wake it from outside.
        rayon::scope(|_| {
            while self.deals < deals {
                self.play_batch();
            }
        });
        self.deals
    }

    fn play_batch(&mut self) {
        let chance = |slot: usize| f64::from(self.current[slot]);
        let batch = LEAST_BATCH.max(self.current.len() / SLOTS_A_DEAL);
        self.dealers.par_iter_mut().for_each(|Worker(dealer, sums)| {
            sums.fill([0.0; 2]);
            for _ in 0..batch {
                dealer.play(&chance, |Decision { slot, gain }| {
                    sums[slot][0] += 1.0;
                    sums[slot][1] += gain as f32;
                });
            }
        });
        self.deals += (batch * self.dealers.len()) as u64;
        let weight = self.deals as f64;
        for (slot, (set, current)) in self.info_sets.iter_mut().zip(&mut self.current).enumerate() {
            let total = |part: usize| {
                self.dealers.iter().map(|worker| f64::from(worker.1[slot][part])).sum()
            };
            let [count, gain]: [f64; 2] = [0, 1].map(total);
            if count > 0.0 {
                let all_in = f64::from(*current);
                set.regrets[0] -= weight * all_in * gain;
                set.regrets[1] += weight * (1.0 - all_in) * gain;
                set.played[0] += weight * (1.0 - all_in) * count;
                set.played[1] += weight * all_in * count;
                *current = share(set.regrets) as f32;
            }
        }
    }

    /// The average strategy.
    pub fn average(&self) -> Strategy {
        Strategy(self.info_sets.iter().map(|set| share(set.played)).collect())
    }
}
