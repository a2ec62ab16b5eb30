//! An approximate game, in which the values of all of a seat's actions are quick to sum.
//!
//! Opponents' hands are independent, as in [`super::views`]. The chance of beating several of them
//! comes from the odds against each, as in Luce's model of choice:
//!
//! ```text
//! P(the hero beats them all) = 1 / (1 + sum of the odds against it)
//! ```
//!
//! A fold is worth what it would be if everybody else folded too. Each action's value then gets its
//! [correction](super::corrections), which makes up for all of this near the current strategy.

use std::sync::Mutex;

use rayon::prelude::*;

use super::corrections::Corrections;
use super::views::{Views, main_hands};
use crate::betting::{Code, Node};
use crate::cards::ByHand;
use crate::kernel::{Kernel, Profile};
use crate::vectorise::Vectorise;

/// A counterfactual reach is kept above this, where floats are still fast.
const LEAST_REACH: f32 = 1e-15;

/// A value that is kept for each seat, at each spot or at each ending.
struct Memo {
    seats: usize,
    values: Vec<Mutex<Option<Box<ByHand>>>>,
}

impl Memo {
    fn new(nodes: usize, seats: usize) -> Self {
        Self { seats, values: (0..nodes * seats).map(|_| Mutex::new(None)).collect() }
    }

    fn get(&self, node: usize, seat: usize) -> Option<ByHand> {
        self.values[node * self.seats + seat].lock().expect("no walk panicked").as_deref().copied()
    }

    fn set(&self, node: usize, seat: usize, value: ByHand) {
        let mut kept = self.values[node * self.seats + seat].lock().expect("no walk panicked");
        **kept.get_or_insert_with(|| Box::new(value)) = value;
    }
}

pub(super) struct Approximation {
    pub corrections: Corrections,
    /// By seat: the spots that are its first decision.
    pub first_spots: Vec<Vec<usize>>,
    /// By spot: the payoff for folding.
    folds: Vec<f32>,
    /// The values of rare spots, for the rounds that skip them.
    rare_values: Memo,
    /// What later betting adds in pots of three or more, which changes too little to sum in each round.
    later_betting: Memo,
}

/// The values of a profile, in big blinds.
pub(super) struct Values {
    pub spots: Vec<ByHand>,
    pub actions: Vec<ByHand>,
}

impl Approximation {
    pub fn new(kernel: &Kernel) -> Self {
        let Kernel { game, endings, .. } = kernel;
        let tree = &game.tree;
        let seats = tree.table().seats();
        let first_spots = |seat| {
            tree.spots_of(seat)
                .filter(|&spot| tree.spots[spot].earlier_action().is_none())
                .collect()
        };
        let fold = |spot| endings.if_all_fold(game, Node::Spot(spot), tree.spots[spot].seat);
        Self {
            corrections: Corrections::new(tree.actions.len()),
            first_spots: (0..seats).map(first_spots).collect(),
            folds: (0..tree.spots.len()).into_par_iter().map(fold).collect(),
            rare_values: Memo::new(tree.spots.len(), seats),
            later_betting: Memo::new(tree.endings.len(), seats),
        }
    }

    /// Values every action against a profile. From the last decision back, `choose` is given a spot
    /// and its actions' values, and gives the chances with which its seat takes them. They are
    /// returned too, by action.
    pub fn evaluate(
        &self,
        kernel: &Kernel,
        profile: &Profile,
        choose: impl Fn(usize, &[ByHand]) -> Vec<ByHand> + Sync,
    ) -> (Values, Vec<ByHand>) {
        let tree = &kernel.game.tree;
        let views = &Views::new(tree);
        (0..tree.spots.len()).into_par_iter().for_each(|spot| {
            kernel.arch.vectorise(
                #[inline(always)]
                || views.set_as_in(tree, spot, profile),
            )
        });
        let results = Mutex::new((
            Values {
                spots: vec![ByHand::ZERO; tree.spots.len()],
                actions: vec![ByHand::ZERO; tree.actions.len()],
            },
            vec![ByHand::ZERO; tree.actions.len()],
        ));
        self.first_spots.par_iter().flatten().for_each(|&first| {
            let decide = |spot: usize, values: &[ByHand], _: &ByHand| {
                let chances = choose(spot, values);
                let value = mix(&chances, values);
                let (all, chosen) = &mut *results.lock().expect("no walk panicked");
                all.spots[spot] = value;
                all.actions[tree.spots[spot].actions.clone()].copy_from_slice(values);
                chosen[tree.spots[spot].actions.clone()].copy_from_slice(&chances);
                value
            };
            let hero = tree.spots[first].seat;
            Walk { approximation: self, kernel, views, hero, round: None, decide }.from(first);
        });
        results.into_inner().expect("no walk panicked")
    }

    /// The values of a profile as it is played.
    pub fn values(&self, kernel: &Kernel, profile: &Profile) -> Values {
        let spots = &kernel.game.tree.spots;
        self.evaluate(kernel, profile, |spot, _| {
            profile.chances[spots[spot].actions.clone()].to_vec()
        })
        .0
    }
}

/// The value of taking actions with these chances.
#[inline(always)]
pub(super) fn mix(chances: &[ByHand], values: &[ByHand]) -> ByHand {
    let mut sum = ByHand::ZERO;
    for (chances, values) in chances.iter().zip(values) {
        sum += *chances * values;
    }
    sum
}

/// A round of CFR, which visits a spot only if its period divides the round's number.
#[derive(Clone, Copy)]
pub(super) struct Round<'a> {
    pub number: u32,
    pub periods: &'a [u32],
}

/// A walk through the part of the tree below one of the hero's first spots.
pub(super) struct Walk<'a, Decide> {
    pub approximation: &'a Approximation,
    pub kernel: &'a Kernel,
    pub views: &'a Views,
    pub hero: usize,
    /// Without one, everything is visited and summed afresh.
    pub round: Option<Round<'a>>,
    /// Is given one of the hero's spots, its actions' values and its counterfactual reach, and gives
    /// the spot's value.
    pub decide: Decide,
}

impl<Decide: FnMut(usize, &[ByHand], &ByHand) -> ByHand> Walk<'_, Decide> {
    pub fn from(mut self, first: usize) {
        let before = self.kernel.game.tree.ancestors(first);
        let reach = before.fold(ByHand::splat(1.0), |reach, action| {
            (reach * &self.views.of(action).chance).at_least(LEAST_REACH)
        });
        self.value(Node::Spot(first), Some(&reach), u32::MAX);
    }

    /// A node's value for each hand of the hero's. `reach` is `None` once the hero has no decisions
    /// left, and `period` is that of the spot before.
    fn value(&mut self, node: Node, reach: Option<&ByHand>, period: u32) -> ByHand {
        let arch = self.kernel.arch;
        let spot = match node {
            Node::Spot(spot) => spot,
            Node::Ending(ending) => {
                return arch.vectorise(
                    #[inline(always)]
                    || self.ending(ending),
                );
            }
        };
        let own_period = self.round.map_or(1, |round| round.periods[spot]);
        let rare_values = &self.approximation.rare_values;
        if self.round.is_some_and(|round| round.number % own_period != 0) {
            return rare_values
                .get(spot, self.hero)
                .expect("the first round of a period visits all");
        }
        let value = arch.vectorise(
            #[inline(always)]
            || self.spot(spot, reach, own_period),
        );
        if own_period > period {
            rare_values.set(spot, self.hero, value);
        }
        value
    }

    #[inline(always)]
    fn spot(&mut self, spot: usize, reach: Option<&ByHand>, period: u32) -> ByHand {
        let tree = &self.kernel.game.tree;
        let actions = tree.spots[spot].actions.clone();
        if let Some(reach) = reach.filter(|_| tree.spots[spot].seat == self.hero) {
            let mut values = Vec::with_capacity(actions.len());
            for number in actions {
                let action = &tree.actions[number];
                let value = match action.code {
                    Code::Fold => ByHand::splat(self.approximation.folds[spot]),
                    Code::AllIn => self.value(action.node, None, period),
                    _ => self.value(action.node, Some(reach), period),
                };
                values.push(value + self.approximation.corrections.of(number));
            }
            return (self.decide)(spot, &values, reach);
        }
        let mut sum = ByHand::ZERO;
        for action in actions {
            let chance = self.views.of(action).chance;
            let reach = reach.map(|reach| (*reach * &chance).at_least(LEAST_REACH));
            sum += self.value(tree.actions[action].node, reach.as_ref(), period) * &chance;
        }
        sum
    }

    #[inline(always)]
    fn ending(&self, number: usize) -> ByHand {
        let Kernel { game, endings, .. } = self.kernel;
        let position = &game.tree.endings[number];
        let ending = endings.get(game, number);
        let ladder = &ending.ladders[self.hero];
        let mut value = ByHand::splat(ladder.floor);
        let mut odds = ByHand::splat(1.0);
        for &(opponent, rise) in &ladder.rungs {
            odds += self.views.latest(position, opponent).odds;
            if rise != 0.0 {
                value += odds.map(|odds| rise / odds);
            }
        }
        if let Some(bonus) = &game.game.bonus
            && position.is_live(self.hero)
            && !ladder.rungs.is_empty()
        {
            value += **bonus;
        }
        if ending.contests.is_empty() {
            return value;
        }
        let memo = &self.approximation.later_betting;
        let is_multiway = ending.contests.len() > 1;
        if let Some(kept) =
            self.round.filter(|_| is_multiway).and_then(|_| memo.get(number, self.hero))
        {
            return value + &kept;
        }
        let mut later = ByHand::ZERO;
        for contest in &ending.contests {
            let Some(opponent) = contest.opponent_of(self.hero) else { continue };
            let weights = main_hands(&self.views.latest(position, opponent).range) * &ByHand::DEALT;
            for (other, &weight) in weights.iter().enumerate().filter(|(_, weight)| **weight > 0.0)
            {
                let amounts = contest.amounts[self.hero].map(|amount| amount * weight);
                contest.model.add_row(contest.first == self.hero, other, amounts, &mut later);
            }
        }
        if is_multiway {
            memo.set(number, self.hero, later);
        }
        value + &later
    }
}
