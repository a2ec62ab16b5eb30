//! Chance-sampled counterfactual regret minimisation (CFR) over card buckets.
//!
//! Each step takes one deal and walks the whole betting tree. A player knows all the betting, but
//! of the cards only its bucket on the current street. Step `t` counts `t` times in the regrets, as
//! in linear CFR, and `t * t` times in the average strategy.

use crate::tree::{ByRatio, Decision, Node, STREETS, Tree};

/// The average strategy is only added to on one step in this many, which saves memory traffic.
const AVERAGE_EVERY: usize = 4;

/// All that the solver needs of two hands and a board.
#[derive(Clone, Copy)]
pub struct Deal {
    /// By street and player.
    pub buckets: [[u16; 2]; STREETS],
    /// The starting hands of the first player and the last.
    pub hands: [u8; 2],
    /// The first player's share at showdown, in halves.
    pub halves_won: u8,
}

impl Deal {
    pub fn showdown_share(&self) -> f32 {
        f32::from(self.halves_won) / 2.0
    }
}

/// How a deal ends on average. `x` is the first player's result, as in [`crate::tree::Payoff`].
#[derive(Clone, Copy)]
pub struct Outcome {
    /// The mean of `x`.
    pub value: ByRatio,
    /// For each player, the mean of `w * (1 + w)`, where `w` is what it wins of the other's stack.
    /// The two add up to the mean of `x * (x - 1)`.
    pub swings: [ByRatio; 2],
}

pub struct Solver<'a> {
    tree: &'a Tree,
    /// Where the numbers of each street and player start. Within those, a bucket's are together.
    starts: [[usize; 2]; STREETS],
    regrets: Vec<ByRatio>,
    average: Vec<ByRatio>,
}

/// What stays the same during one walk of the tree.
struct Walk {
    /// Where the numbers of each player's bucket start, by street and player.
    starts: [[usize; 2]; STREETS],
    showdown_share: f32,
    /// The step's extra weight in the average strategy.
    average_weight: f32,
}

impl<'a> Solver<'a> {
    /// Solves the game whose deals are these, in `passes` passes over them.
    pub fn solve(tree: &'a Tree, buckets: usize, deals: &[Deal], passes: usize) -> Self {
        let mut size = 0;
        let starts = tree.actions.map(|street| {
            street.map(|actions| {
                size += actions * buckets;
                size - actions * buckets
            })
        });
        let zeros = vec![ByRatio::ZERO; size];
        let mut solver = Self { tree, starts, regrets: zeros.clone(), average: zeros };
        let steps = passes * deals.len();
        for (step, deal) in deals.iter().cycle().take(steps).enumerate() {
            let weight = (step + 1) as f32 / steps as f32;
            let walk = solver.walk(deal, if step % AVERAGE_EVERY == 0 { weight } else { 0.0 });
            solver.train(&tree.root, &walk, [&ByRatio::all(weight); 2]);
        }
        solver
    }

    /// Plays a deal by the average strategy.
    pub fn play(&self, deal: &Deal) -> Outcome {
        let mut outcome = Outcome { value: ByRatio::ZERO, swings: [ByRatio::ZERO; 2] };
        self.follow(&self.tree.root, &self.walk(deal, 0.0), ByRatio::all(1.0), &mut outcome);
        outcome
    }

    fn walk(&self, deal: &Deal, average_weight: f32) -> Walk {
        let mut starts = self.starts;
        for (street, starts) in starts.iter_mut().enumerate() {
            for (player, start) in starts.iter_mut().enumerate() {
                let bucket = usize::from(deal.buckets[street][player]);
                *start += bucket * self.tree.actions[street][player];
            }
        }
        Walk { starts, showdown_share: deal.showdown_share(), average_weight }
    }

    /// Updates the regrets below `node`, and gives its value to the first player. `reach` is each
    /// player's own chance of getting there, times the step's weight.
    #[inline(always)]
    fn train(&mut self, node: &Node, walk: &Walk, reach: [&ByRatio; 2]) -> ByRatio {
        match node {
            Node::End(payoff) => payoff.with(walk.showdown_share),
            // Nobody comes here, so the value is only ever multiplied by 0.
            Node::Decision(_) if (*reach[0] + *reach[1]).is_zero() => ByRatio::ZERO,
            Node::Decision(decision) => match decision.children.len() {
                2 => self.train_decision::<2>(decision, walk, reach),
                _ => self.train_decision::<3>(decision, walk, reach),
            },
        }
    }

    fn train_decision<const ACTIONS: usize>(
        &mut self,
        decision: &Decision,
        walk: &Walk,
        reach: [&ByRatio; 2],
    ) -> ByRatio {
        let player = decision.player;
        let start = walk.starts[decision.street][player] + decision.offset;
        let chances = in_proportion::<ACTIONS>(&self.regrets[start..]);
        let mut values = [ByRatio::ZERO; ACTIONS];
        let mut value = ByRatio::ZERO;
        for action in 0..ACTIONS {
            let own = *reach[player] * chances[action];
            let onward = if player == 0 { [&own, reach[1]] } else { [reach[0], &own] };
            if walk.average_weight > 0.0 {
                self.average[start + action] += own * ByRatio::all(walk.average_weight);
            }
            values[action] = self.train(&decision.children[action], walk, onward);
            value += chances[action] * values[action];
        }
        let weight = if player == 0 { *reach[1] } else { ByRatio::ZERO - *reach[0] };
        for (regret, of_action) in self.regrets[start..][..ACTIONS].iter_mut().zip(values) {
            *regret += weight * (of_action - value);
        }
        value
    }

    /// Adds the ends below `node` to `outcome`. `reach` is the chance of getting there.
    #[inline(always)]
    fn follow(&self, node: &Node, walk: &Walk, reach: ByRatio, outcome: &mut Outcome) {
        match node {
            Node::End(payoff) => {
                let result = payoff.with(walk.showdown_share);
                let weighted = reach * result;
                let beyond_pot = result - ByRatio::all(1.0);
                outcome.value += weighted;
                outcome.swings[0] += weighted * beyond_pot.at_least(0.0);
                outcome.swings[1] += reach * beyond_pot * (result - result.at_least(0.0));
            }
            Node::Decision(decision) => match decision.children.len() {
                2 => self.follow_decision::<2>(decision, walk, reach, outcome),
                _ => self.follow_decision::<3>(decision, walk, reach, outcome),
            },
        }
    }

    fn follow_decision<const ACTIONS: usize>(
        &self,
        decision: &Decision,
        walk: &Walk,
        reach: ByRatio,
        outcome: &mut Outcome,
    ) {
        let start = walk.starts[decision.street][decision.player] + decision.offset;
        let chances = in_proportion::<ACTIONS>(&self.average[start..]);
        for (child, chance) in decision.children.iter().zip(chances) {
            self.follow(child, walk, reach * chance, outcome);
        }
    }
}

/// Chances in proportion to the positive parts of the first `ACTIONS` weights, or even chances if
/// none is positive.
#[inline(always)]
fn in_proportion<const ACTIONS: usize>(weights: &[ByRatio]) -> [ByRatio; ACTIONS] {
    let mut chances = [ByRatio::ZERO; ACTIONS];
    let mut total = ByRatio::ZERO;
    for (chance, weight) in chances.iter_mut().zip(&weights[..ACTIONS]) {
        *chance = weight.at_least(0.0);
        total += *chance;
    }
    let even = total.map(|total| if total > 0.0 { 0.0 } else { 1.0 });
    let scale = ByRatio::all(1.0) / (total + even * ByRatio::all(ACTIONS as f32));
    for chance in &mut chances {
        *chance = (*chance + even) * scale;
    }
    chances
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tree::RATIOS;

    /// Up to 1 one bet is all-in. Bets of the pot are all-in on the turn at 4 and the river at 13.
    const STACKS: [f32; RATIOS] = [0.0, 0.25, 0.5, 0.75, 1.0, 4.0, 13.0, 13.0];
    /// CFR's error after the passes below is well within this, in pots.
    const TOLERANCE: f32 = 0.01;

    fn deal(buckets: [u16; 2], halves_won: u8) -> Deal {
        Deal { buckets: [buckets; STREETS], hands: [0; 2], halves_won }
    }

    fn outcomes(deals: &[Deal]) -> Vec<Outcome> {
        let tree = Tree::new(STACKS, [0.5, 1.0]);
        let solver = Solver::solve(&tree, 2, deals, 10_000);
        deals.iter().map(|deal| solver.play(deal)).collect()
    }

    fn mean_value(deals: &[Deal]) -> ByRatio {
        let total = outcomes(deals).iter().fold(ByRatio::ZERO, |sum, outcome| sum + outcome.value);
        total / ByRatio::all(deals.len() as f32)
    }

    fn assert_near(found: ByRatio, expected: [f32; RATIOS]) {
        let near = found.0.iter().zip(expected).all(|(a, b)| (a - b).abs() < TOLERANCE);
        assert!(near, "{found:?} is not {expected:?}");
    }

    /// One player has the nuts or nothing, and the other a bluff-catcher. A bet of `b` pots can be
    /// a bluff `b / (1 + b)` times for each value bet, which leaves a call worth nothing. So each
    /// street multiplies the hands that take the pot by `(1 + 2b) / (1 + b)`, and equal bets are
    /// best.
    #[test]
    fn the_nuts_or_nothing_game_has_its_known_value() {
        // With a fifth of the hands the nuts, and three equal bets that end all-in.
        let geometric = |stack: f32| {
            let bet = ((1.0 + 2.0 * stack).cbrt() - 1.0) / 2.0;
            0.2 * ((1.0 + 2.0 * bet) / (1.0 + bet)).powi(3)
        };
        let one_bet = |stack: f32| 0.2 * (1.0 + 2.0 * stack) / (1.0 + stack);
        let mut first_knows = vec![deal([0, 0], 0); 4];
        first_knows.push(deal([1, 0], 2));
        let mut last_knows = vec![deal([0, 0], 2); 4];
        last_knows.push(deal([0, 1], 0));
        for value in [mean_value(&first_knows), ByRatio::all(1.0) - mean_value(&last_knows)] {
            for (stack, value) in STACKS.into_iter().zip(value.0) {
                // The tree's sizes make one bet all-in up to 0.5, and equal bets at 13.
                let least = if stack == 13.0 { geometric(stack) } else { one_bet(stack) };
                let most = if stack <= 0.5 { one_bet(stack) } else { geometric(stack) };
                assert!((least - TOLERANCE..most + TOLERANCE).contains(&value), "{stack}: {value}");
            }
        }
    }

    #[test]
    fn a_hand_known_to_be_best_wins_the_pot_and_no_more() {
        let outcome = outcomes(&[deal([0, 0], 2)])[0];
        assert_near(outcome.value, [1.0; RATIOS]);
        assert_near(outcome.swings[0] + outcome.swings[1], [0.0; RATIOS]);
    }

    #[test]
    fn hands_that_always_tie_share_the_pot() {
        assert_near(mean_value(&[deal([0, 0], 1)]), [0.5; RATIOS]);
    }
}
