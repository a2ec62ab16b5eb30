//! Plays whole tournaments of push-or-fold, hand after hand, with stacks that are kept to whole steps.

use std::collections::HashMap;

use rand::RngExt;

use crate::Strategy;
use crate::best_response::Mean;
use crate::deal::Dealer;
use crate::rules::{EPSILON, MAX_SEATS, Rules};
use crate::strategy::slot;

/// By the stacks in acting order, in steps: how the table plays.
pub type Strategies = HashMap<Vec<u32>, Strategy>;

/// A tournament whose blinds are 0.5 and 1.
pub struct Tournament<'a> {
    /// In big blinds.
    pub step: f64,
    /// What every seat posts.
    pub ante: f64,
    /// From first place down, one for each player.
    pub prizes: &'a [f64],
}

impl Tournament<'_> {
    /// The mean prize of the player who starts in seat `hero`, plays `own`, and meets `others`.
    pub fn mean_prize(
        &self,
        start: &[u32],
        hero: usize,
        [own, others]: [&Strategies; 2],
        count: u64,
    ) -> Mean {
        let first = self.rules(start);
        let mut dealer = Dealer::new(&first, hero as u64);
        let mut mean = Mean::default();
        for _ in 0..count {
            let (mut steps, mut seat) = (start.to_vec(), hero);
            mean.observe(loop {
                let exact = self.play_hand(
                    &steps,
                    |acting| if acting == seat { &own[&steps] } else { &others[&steps] },
                    &mut dealer,
                );
                let after = self.round(&exact, dealer.random.random());
                let mut left: Vec<_> = (0..steps.len()).filter(|&seat| after[seat] > 0).collect();
                if after[seat] == 0 {
                    // Those with a part of a step left go out last, and the rest by what they started with.
                    let standing = |seat: usize| {
                        (
                            exact[seat].max(EPSILON),
                            if exact[seat] > EPSILON { 0 } else { steps[seat] },
                        )
                    };
                    let out = || (0..steps.len()).filter(|&seat| after[seat] == 0);
                    let place = left.len()
                        + out().filter(|&other| standing(other) > standing(seat)).count();
                    let level = out().filter(|&other| standing(other) == standing(seat)).count();
                    break self.prizes[place..place + level].iter().sum::<f64>() / level as f64;
                } else if left.len() == 1 {
                    break self.prizes[0];
                }
                let big_blind = left.remove(0);
                left.push(big_blind);
                seat = left.iter().position(|&old| old == seat).expect("the hero is still in");
                steps = left.iter().map(|&old| after[old]).collect();
            });
        }
        mean
    }

    fn rules(&self, steps: &[u32]) -> Rules {
        let stacks: Vec<_> = steps.iter().map(|&steps| f64::from(steps) * self.step).collect();
        Rules::new(&stacks, 0.5, self.ante, 0.0, None)
    }

    /// The stacks after one hand, in big blinds.
    fn play_hand<'s>(
        &self,
        steps: &[u32],
        strategy: impl Fn(usize) -> &'s Strategy,
        dealer: &mut Dealer<'_>,
    ) -> Vec<f64> {
        let rules = self.rules(steps);
        dealer.deal();
        let mut all_in = 0;
        for seat in 0..steps.len() {
            let chance = strategy(seat).0[slot(seat, all_in, dealer.hands[seat])];
            let stays = !rules.decides(seat, all_in) || dealer.random.random::<f64>() < chance;
            all_in |= u32::from(stays) << seat;
        }
        rules.stacks_after::<false>(all_in, &dealer.ranks, &mut [0; MAX_SEATS])[..steps.len()]
            .to_vec()
    }

    /// Lays the stacks end to end, and gives each the marks that fall on it. The marks are a step apart.
    fn round(&self, stacks: &[f64], first_mark: f64) -> Vec<u32> {
        let mut mark = first_mark * self.step;
        let mut end = 0.0;
        let count = |stack: &f64| {
            end += stack;
            let mut marks = 0;
            while mark < end {
                mark += self.step;
                marks += 1;
            }
            marks
        };
        stacks.iter().map(count).collect()
    }
}
