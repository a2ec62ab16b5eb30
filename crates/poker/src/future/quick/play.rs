//! Finds an equilibrium of the approximate game by fictitious play.
//!
//! In each round every spot, the last first, makes its best reply to the others' average ranges. A hand
//! near indifference is mixed in proportion to its gain, which lets the rounds settle:
//! `reply = clamp(1/2 + gain / smoothing, TREMBLE, 1)`.
//!
//! A showdown of two is exact. A larger one follows Luce's model: among the entrants `S` who have no place yet, `i`
//! takes the next with chance `w[i] / Σ w[j]`. One entrant has `w = 1`, and each other has its odds against that one,
//! `(wins + ties/2) / (losses + ties/2)`. That one is the first entrant when the chances of the results are found, and
//! the hand in question when a hand is valued.

use std::ops::Range;
use std::sync::LazyLock;

use pulp::Arch;

use super::layout::{Ending, Layout, Node};
use super::view::{Duel, View};
use crate::cards::ByHand;
use crate::limits::MAX_SEATS;
use crate::vectorise::Vectorise;

/// Every hand goes all-in at least this often, so that the spots after an unused all-in have a range to answer.
const TREMBLE: f32 = 1e-4;
/// Round `t` has the share `FORGETTING / (t + FORGETTING)` of the average.
const FORGETTING: f32 = 3.0;
/// Without a strategy to start from, every hand goes all-in this often.
const FIRST_CHANCE: f32 = 0.3;

/// By seat, in big blinds.
pub(in crate::future) type Payoffs = [f32; MAX_SEATS];

static ANY_HAND: LazyLock<View> = LazyLock::new(|| {
    let mut view = View::EMPTY;
    view.set(&ByHand::splat(1.0));
    view
});

/// A strategy for one hand, which can be improved. Its lists are by the layout's spots.
pub(in crate::future) struct Play<'a> {
    layout: &'a Layout,
    arch: Arch,
    averages: Vec<View>,
    replies: Vec<View>,
    /// [`View::odds`] of each average.
    odds: Vec<ByHand>,
    any_odds: ByHand,
    /// What each seat expects from a spot on.
    expected: Vec<Payoffs>,
}

impl<'a> Play<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let mut view = View::EMPTY;
        view.approach(&ANY_HAND, FIRST_CHANCE);
        Self::with_views(layout, vec![view; layout.spots.len()])
    }

    /// It starts from these chances of going all-in.
    pub fn from_ranges(layout: &'a Layout, ranges: impl Iterator<Item = ByHand>) -> Self {
        let view = |range: ByHand| {
            let mut view = View::EMPTY;
            Arch::new().vectorise(
                #[inline(always)]
                || view.set(&range.at_least(TREMBLE)),
            );
            view
        };
        Self::with_views(layout, ranges.map(view).collect())
    }

    fn with_views(layout: &'a Layout, averages: Vec<View>) -> Self {
        let mut trembling = View::EMPTY;
        trembling.approach(&ANY_HAND, TREMBLE);
        Self {
            layout,
            arch: Arch::new(),
            replies: vec![trembling; averages.len()],
            odds: averages.iter().map(View::odds).collect(),
            any_odds: ANY_HAND.odds(),
            expected: vec![[0.0; MAX_SEATS]; averages.len()],
            averages,
        }
    }

    pub fn ranges(&self) -> impl Iterator<Item = &ByHand> {
        self.averages.iter().map(|view| &view.range)
    }

    /// Plays the rounds with these numbers; the later they start, the more the strategy so far counts.
    ///
    /// `payoffs` are by result. `corrections` are added to the gains, and may be empty. A hand is mixed
    /// while its gain is within half of `smoothing`.
    pub fn improve(
        &mut self,
        payoffs: &[Payoffs],
        corrections: &[ByHand],
        rounds: Range<u32>,
        smoothing: f32,
    ) {
        for round in rounds {
            let part = FORGETTING / (round as f32 + FORGETTING);
            self.each_spot(
                payoffs,
                #[inline(always)]
                |play, spot, gains| {
                    let gains = gains + corrections.get(spot).unwrap_or(&ByHand::ZERO);
                    let reply = (gains * smoothing.recip() + 0.5).at_least(TREMBLE);
                    play.replies[spot].set(&reply.min(&ByHand::splat(1.0)));
                    play.averages[spot].approach(&play.replies[spot], part);
                    play.odds[spot] = play.averages[spot].odds();
                },
            );
        }
    }

    /// What each hand gains by going all-in.
    pub fn gains(&mut self, payoffs: &[Payoffs]) -> Vec<ByHand> {
        let mut all = vec![ByHand::ZERO; self.averages.len()];
        self.each_spot(payoffs, |_, spot, gains| all[spot] = gains);
        all
    }

    /// The chance of each result.
    pub fn chances(&self) -> Vec<f64> {
        let mut chances = vec![0.0; self.layout.results.len()];
        let mut open = vec![(self.layout.root, 1.0)];
        while let Some((node, reach)) = open.pop() {
            match node {
                Node::Spot(spot) => {
                    let frequency = f64::from(self.frequency(spot)).min(1.0);
                    open.push((self.layout.spots[spot].all_in, reach * frequency));
                    open.push((self.layout.spots[spot].fold, reach * (1.0 - frequency)));
                }
                Node::Ending(ending) => {
                    self.each_result(&self.layout.endings[ending], &mut |result, chance| {
                        chances[result] += reach * f64::from(chance);
                    });
                }
            }
        }
        let total: f64 = chances.iter().sum();
        chances.into_iter().map(|chance| chance / total).collect()
    }

    /// Gives `decide` the gains in each spot, the last first. It may change that spot's range.
    fn each_spot(&mut self, payoffs: &[Payoffs], mut decide: impl FnMut(&mut Self, usize, ByHand)) {
        self.arch.vectorise(
            #[inline(always)]
            || {
                for (number, spot) in self.layout.spots.iter().enumerate().rev() {
                    let seat = spot.history.seat();
                    let fold = self.expected(spot.fold, payoffs);
                    let gains = self.all_in_value(spot.all_in, seat, payoffs) - fold[seat];
                    decide(self, number, gains);
                    let all_in = self.expected(spot.all_in, payoffs);
                    let frequency = self.frequency(number);
                    self.expected[number] =
                        std::array::from_fn(|i| fold[i] + frequency * (all_in[i] - fold[i]));
                }
            },
        );
    }

    #[inline(always)]
    fn view(&self, spot: Option<usize>) -> &View {
        spot.map_or(&ANY_HAND, |spot| &self.averages[spot])
    }

    #[inline(always)]
    fn frequency(&self, spot: usize) -> f32 {
        self.averages[spot].frequency(self.view(self.layout.spots[spot].opener))
    }

    #[inline(always)]
    fn expected(&self, node: Node, payoffs: &[Payoffs]) -> Payoffs {
        let ending = match node {
            Node::Spot(spot) => return self.expected[spot],
            Node::Ending(ending) => &self.layout.endings[ending],
        };
        let mut sums = [0.0; MAX_SEATS];
        self.each_result(ending, &mut |result, chance| {
            sums.iter_mut().zip(&payoffs[result]).for_each(|(sum, payoff)| *sum += chance * payoff);
        });
        sums
    }

    /// Gives `visit` each result of an ending, with its chance there.
    #[inline(always)]
    fn each_result(&self, ending: &Ending, visit: &mut impl FnMut(usize, f32)) {
        let Ending { entrants, results } = ending;
        let first = self.view(entrants[0].spot);
        let mut weights = [1.0; MAX_SEATS];
        for (weight, entrant) in weights.iter_mut().zip(entrants).skip(1) {
            let Duel { other_wins, tie, other_loses } = self.view(entrant.spot).duel(first);
            if entrants.len() == 2 {
                return results
                    .iter()
                    .zip([other_wins, tie, other_loses])
                    .for_each(|(&result, chance)| visit(result, chance));
            }
            *weight = (2.0 * other_loses + tie) / (2.0 * other_wins + tie);
        }
        each_order(&mut weights[..entrants.len()], results, 1.0, visit);
    }

    /// By hand: the payoff of a seat that is all-in, from a node on.
    fn all_in_value(&self, node: Node, seat: usize, payoffs: &[Payoffs]) -> ByHand {
        self.arch.vectorise(
            #[inline(always)]
            || match node {
                Node::Spot(spot) => {
                    let fold = self.all_in_value(self.layout.spots[spot].fold, seat, payoffs);
                    let all_in = self.all_in_value(self.layout.spots[spot].all_in, seat, payoffs);
                    (all_in - &fold) * &self.averages[spot].met + &fold
                }
                Node::Ending(ending) => self.showdown(&self.layout.endings[ending], seat, payoffs),
            },
        )
    }

    #[inline(always)]
    fn showdown(&self, ending: &Ending, seat: usize, payoffs: &[Payoffs]) -> ByHand {
        let payoff = |result: usize| payoffs[result][seat];
        match (&ending.entrants[..], &ending.results[..]) {
            (_, &[only]) => ByHand::splat(payoff(only)),
            (&[first, second], &[first_wins, tie, second_wins]) => {
                let (other, win, loss) = match first.seat == seat {
                    true => (self.view(second.spot), first_wins, second_wins),
                    false => (self.view(first.spot), second_wins, first_wins),
                };
                let swing = other.opponent_wins * (payoff(win) - payoff(tie))
                    + &(other.opponent_loses * (payoff(loss) - payoff(tie)));
                swing.over(&other.met) + payoff(tie)
            }
            (entrants, results) => {
                let mut weights = [&ByHand::ONE; MAX_SEATS];
                for (weight, other) in weights.iter_mut().zip(entrants) {
                    if other.seat != seat {
                        *weight = other.spot.map_or(&self.any_odds, |spot| &self.odds[spot]);
                    }
                }
                self.mean_over_orders(&mut weights[..entrants.len()], results, &payoff)
            }
        }
    }

    /// The mean payoff when each place goes to one of those left, in proportion to their weights.
    fn mean_over_orders(
        &self,
        weights: &mut [&ByHand],
        results: &[usize],
        payoff: &impl Fn(usize) -> f32,
    ) -> ByHand {
        self.arch.vectorise(
            #[inline(always)]
            || {
                let mut sum = ByHand::ZERO;
                let mut total = ByHand::ZERO;
                for (best, results) in results.chunks(results.len() / weights.len()).enumerate() {
                    weights.swap(0, best);
                    total += *weights[0];
                    // Those who lose often end with the same stacks in any order.
                    if results.iter().all(|&result| result == results[0]) {
                        sum.add_times(weights[0], payoff(results[0]));
                    } else {
                        sum +=
                            self.mean_over_orders(&mut weights[1..], results, payoff) * weights[0];
                    }
                }
                weights.rotate_left(1);
                sum.over(&total)
            },
        )
    }
}

/// Gives `visit` the result of each order, with its chance by Luce's model.
///
/// Swapping each weight to the front in turn leaves the rest in their order, and the last rotation puts
/// all of them back.
fn each_order(
    weights: &mut [f32],
    results: &[usize],
    chance: f32,
    visit: &mut impl FnMut(usize, f32),
) {
    if let &[only] = results {
        return visit(only, chance);
    }
    let total: f32 = weights.iter().sum();
    for (best, results) in results.chunks(results.len() / weights.len()).enumerate() {
        weights.swap(0, best);
        let chance = chance * weights[0] / total;
        each_order(&mut weights[1..], results, chance, visit);
    }
    weights.rotate_left(1);
}
