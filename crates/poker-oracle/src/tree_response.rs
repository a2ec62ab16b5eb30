//! Estimates EVs, gains and best responses in a tree, by playing whole deals with a fixed strategy.
//!
//! On each deal every seat in turn tries all of its own actions, while the others' are sampled. A
//! hand's payoffs are summed under the last action that it took, so that its best response can be
//! found afterwards, from the last decision back. As in push-or-fold, the deals are kept in two halves.

use rand::RngExt;
use rayon::prelude::*;

use crate::betting::{Next, Tree};
use crate::deal::Dealer;
use crate::rules::EPSILON;
use crate::strategy::HANDS;
use crate::{Mean, Rules};

/// How a tree is played.
pub struct TreeStrategy<'a> {
    /// The chance of an action, from the number of its spot, its place there and the hand.
    pub chance: &'a (dyn Fn(usize, usize, usize) -> f64 + Sync),
    /// When two seats see the flop in chip EV: the big blinds that the first to act takes beyond its
    /// equity, from the pot, the stack behind, its hand and the other's.
    pub later_betting: &'a (dyn Fn(f64, f64, usize, usize) -> f64 + Sync),
}

/// By spot, action and hand.
type Table<T> = Vec<Vec<[T; HANDS]>>;

struct Half {
    values: Vec<Mean>,
    /// An action's value less that of its spot's first.
    gains: Table<Mean>,
    /// The payoffs of the hands that ended with this as their last action.
    payoffs: Table<f64>,
    /// By spot: the same seat's spot and action before it.
    earlier: Vec<Option<(usize, usize)>>,
}

/// What whole deals show about a strategy in a tree. Values and gains are in the rules' units.
pub struct TreeJudgement<'a> {
    tree: &'a Tree,
    strategy: &'a TreeStrategy<'a>,
    halves: Vec<Half>,
}

/// Plays about `deals` hands with `strategy`.
pub fn judge_tree<'a>(
    tree: &'a Tree,
    strategy: &'a TreeStrategy<'a>,
    deals: u64,
    seed: u64,
) -> TreeJudgement<'a> {
    let play = |nth: u64| {
        let mut dealer = Dealer::new(&tree.rules, seed << 1 | nth);
        let sizes = tree.spots.iter().map(|spot| spot.actions.len());
        let mut half = Half {
            values: vec![Mean::default(); tree.rules.seats()],
            gains: sizes.clone().map(|size| vec![[Mean::default(); HANDS]; size]).collect(),
            payoffs: sizes.map(|size| vec![[0.0; HANDS]; size]).collect(),
            earlier: vec![None; tree.spots.len()],
        };
        for _ in 0..deals / 2 {
            dealer.deal();
            for hero in 0..tree.rules.seats() {
                let mut turn = Turn { tree, strategy, dealer: &mut dealer, half: &mut half, hero };
                let value = turn.value(tree.root.as_ref().expect("the tree is grown"), None);
                half.values[hero].observe(value);
            }
        }
        half
    };
    TreeJudgement { tree, strategy, halves: (0..2).into_par_iter().map(play).collect() }
}

/// One seat's walk through one deal.
struct Turn<'a, 'b> {
    tree: &'a Tree,
    strategy: &'a TreeStrategy<'a>,
    dealer: &'a mut Dealer<'b>,
    half: &'a mut Half,
    hero: usize,
}

impl Turn<'_, '_> {
    fn value(&mut self, next: &Next, last: Option<(usize, usize)>) -> f64 {
        let number = match next {
            Next::Spot(number) => *number,
            Next::End(table, live) => {
                let payoff = self.payoff(table, *live);
                if let Some((spot, action)) = last {
                    self.half.payoffs[spot][action][self.dealer.hands[self.hero]] += payoff;
                }
                return payoff;
            }
        };
        let spot = &self.tree.spots[number];
        let hand = self.dealer.hands[spot.seat];
        let chance = |action| (self.strategy.chance)(number, action, hand);
        if spot.seat != self.hero {
            let mut draw: f64 = self.dealer.random.random();
            let taken = (0..spot.actions.len()).find(|&action| {
                draw -= chance(action);
                draw < 0.0
            });
            return self.value(&spot.actions[taken.unwrap_or(0)].1, last);
        }
        self.half.earlier[number] = last;
        let mut first = None;
        let mut mean = 0.0;
        for (action, (_, next)) in spot.actions.iter().enumerate() {
            let value = self.value(next, Some((number, action)));
            self.half.gains[number][action][hand].observe(value - *first.get_or_insert(value));
            mean += (self.strategy.chance)(number, action, hand) * value;
        }
        mean
    }

    fn payoff(&mut self, table: &Rules, live: u32) -> f64 {
        let value = table.values(live, &self.dealer.ranks, &mut self.dealer.known)[self.hero];
        let seats = table.seats();
        let first_after_flop = if seats == 2 { 1 } else { seats - 2 };
        let mut players = (0..seats)
            .map(|step| (first_after_flop + step) % seats)
            .filter(|seat| live >> seat & 1 == 1);
        let (Some(first), Some(last), None) = (players.next(), players.next(), players.next())
        else {
            return value;
        };
        let behind = table.behind[first].min(table.behind[last]);
        if behind < EPSILON || live >> self.hero & 1 == 0 {
            return value;
        }
        let hands = self.dealer.hands;
        let taken = (self.strategy.later_betting)(table.pot(), behind, hands[first], hands[last]);
        value + if self.hero == first { taken } else { -taken }
    }
}

impl TreeJudgement<'_> {
    /// A seat's EV.
    pub fn ev(&self, seat: usize) -> Mean {
        self.halves[0].values[seat].merged(self.halves[1].values[seat])
    }

    /// What an action gains over its spot's first. The count is of the deals on which the other seats
    /// led there.
    pub fn gain(&self, spot: usize, action: usize, hand: usize) -> Mean {
        self.halves[0].gains[spot][action][hand].merged(self.halves[1].gains[spot][action][hand])
    }

    /// A low and a high estimate of a seat's regret, in big blinds, as in push-or-fold.
    pub fn regret(&self, seat: usize) -> (f64, f64) {
        let per_hand = 1.0 / (self.ev(seat).count() * self.tree.rules.rate());
        let gain = |chosen_on, scored_on| {
            (0..HANDS).map(|hand| self.best_gain(seat, hand, chosen_on, scored_on)).sum::<f64>()
        };
        let low = gain([1.0, 0.0], [0.0, 1.0]) + gain([0.0, 1.0], [1.0, 0.0]);
        (low * per_hand, gain([1.0; 2], [1.0; 2]) * per_hand)
    }

    /// What one hand gains by the response that is best on some halves, scored on some halves.
    fn best_gain(&self, seat: usize, hand: usize, chosen_on: [f64; 2], scored_on: [f64; 2]) -> f64 {
        // Each action has three totals: the response's as chosen and as scored, and the strategy's.
        let own = |spot: usize, action: usize| {
            let sum = |weights: [f64; 2]| {
                (0..2).map(|nth| weights[nth] * self.halves[nth].payoffs[spot][action][hand]).sum()
            };
            [sum(chosen_on), sum(scored_on), sum(scored_on)]
        };
        let spots = self.tree.spots.iter().enumerate();
        let mut totals: Vec<Vec<[f64; 3]>> = spots
            .clone()
            .map(|(number, spot)| {
                (0..spot.actions.len()).map(|action| own(number, action)).collect()
            })
            .collect();
        let mut gain = 0.0;
        for (number, _) in spots.rev().filter(|(_, spot)| spot.seat == seat) {
            let [chosen, scored, _] = *totals[number]
                .iter()
                .max_by(|a, b| a[0].total_cmp(&b[0]))
                .expect("it has actions");
            let each = totals[number].iter().enumerate();
            let played: f64 = each
                .map(|(action, total)| (self.strategy.chance)(number, action, hand) * total[2])
                .sum();
            match self.halves[0].earlier[number].or(self.halves[1].earlier[number]) {
                Some((spot, action)) => totals[spot][action]
                    .iter_mut()
                    .zip([chosen, scored, played])
                    .for_each(|(sum, part)| *sum += part),
                None => gain += scored - played,
            }
        }
        gain
    }
}
