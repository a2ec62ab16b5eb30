//! A game on a betting tree: the tree, what its endings are worth, and any locked actions.

use std::collections::BTreeMap;

use super::{Code, Pruned, Shape, Tree};
use crate::cards::ByHand;
use crate::{Error, Game, HandClass, Range, Valuation};

/// Locked chances may miss a sum of 1 by this much, which allows for weights such as 0.333.
const ROUNDING: f32 = 0.002;

/// How a pot is valued when the flop is seen with chips behind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flop {
    /// By a model of what each hand makes in the later betting.
    #[default]
    Realised,
    /// The board is dealt, and nobody bets again.
    Checkdown,
}

/// A game with limps, small raises and calls.
#[derive(Clone, Debug)]
pub struct TreeGame {
    pub(crate) game: Game,
    pub(crate) tree: Tree,
    pub(crate) flop: Flop,
    /// By an action's number: the chance that each hand takes it.
    locks: BTreeMap<usize, ByHand>,
}

impl TreeGame {
    /// Plays the tree of `shape` at the table of `game`, with its valuation. The locks of `game` do
    /// not carry over.
    pub fn new(game: Game, shape: &Shape, flop: Flop) -> Result<Self, Error> {
        let tree = Tree::new(game.table(), shape)?;
        Ok(Self { game, tree, flop, locks: BTreeMap::new() })
    }

    /// Plays a tree that was made for the table of `game`.
    pub(crate) fn on_tree(game: Game, tree: &Tree, flop: Flop) -> Self {
        Self { game, tree: tree.clone(), flop, locks: BTreeMap::new() }
    }

    /// The same game, locks included, under another valuation.
    pub fn revalued(&self, valuation: impl Valuation + 'static) -> Self {
        Self { game: self.game.revalued(valuation), ..self.clone() }
    }

    /// The same game on a pruned copy of its tree.
    pub(crate) fn on(&self, pruned: &Pruned) -> Self {
        let locks =
            self.locks.iter().filter_map(|(&old, lock)| Some((pruned.actions[old]?, *lock)));
        Self {
            game: self.game.clone(),
            tree: pruned.tree.clone(),
            flop: self.flop,
            locks: locks.collect(),
        }
    }

    /// The tree.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The table and its valuation.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Fixes the hands that take one action at a spot, in place of any earlier lock on that action.
    /// The other hands choose freely among the actions that are not locked.
    pub fn lock(&mut self, spot: usize, code: Code, range: &Range) -> Result<(), Error> {
        let history = self.tree.spots[spot].name();
        let mut actions = self.tree.spots[spot].actions.clone();
        let Some(action) = actions.find(|&action| self.tree.actions[action].code == code) else {
            let offered = self.tree.codes_at(spot);
            return Err(Error::NotOffered { history, code: code.to_string(), offered });
        };
        let earlier = self.locks.insert(action, ByHand::from_fn(|hand| range.weight(hand) as f32));
        let locks = self.locks.range(self.tree.spots[spot].actions.clone());
        let total = locks.fold(ByHand::ZERO, |sum, (_, chances)| sum + chances);
        let least = if self.free_actions(spot).count() == 0 { 1.0 - ROUNDING } else { 0.0 };
        let is_wrong = |hand: &HandClass| !(least..=1.0 + ROUNDING).contains(&total[hand.index()]);
        let Some(hand) = HandClass::all().find(is_wrong) else { return Ok(()) };
        match earlier {
            Some(chances) => self.locks.insert(action, chances),
            None => self.locks.remove(&action),
        };
        let percent = (100.0 * total[hand.index()]).round();
        Err(Error::LockedShare { history, hand: hand.to_string(), percent })
    }

    /// Locks an action to all the hands that a spot's other locks leave.
    pub(crate) fn lock_rest(&mut self, spot: usize, code: Code) -> Result<(), Error> {
        let rest = self.free_share(spot);
        self.lock(spot, code, &Range::from_fn(|hand| rest[hand.index()].into()))
    }

    /// Whether the action at this place among a spot's is locked.
    pub fn is_locked(&self, spot: usize, place: usize) -> bool {
        self.locks.contains_key(&(self.tree.spots[spot].actions.start + place))
    }

    pub(crate) fn locked(&self, action: usize) -> Option<&ByHand> {
        self.locks.get(&action)
    }

    pub(crate) fn has_locks(&self, spot: usize) -> bool {
        self.locks.range(self.tree.spots[spot].actions.clone()).next().is_some()
    }

    /// The numbers of a spot's actions that are not locked.
    pub(crate) fn free_actions(&self, spot: usize) -> impl Iterator<Item = usize> + Clone {
        self.tree.spots[spot].actions.clone().filter(|action| !self.locks.contains_key(action))
    }

    /// Chances among a spot's free actions, in proportion to `weight`, which is given their places. A
    /// hand without any weight takes the first that is free.
    pub(crate) fn among_free(&self, spot: usize, weight: impl Fn(usize) -> ByHand) -> Vec<ByHand> {
        let actions = self.tree.spots[spot].actions.clone();
        let mut weights = vec![ByHand::ZERO; actions.len()];
        let free = self.free_actions(spot).map(|action| action - actions.start);
        free.clone().for_each(|place| weights[place] = weight(place).at_least(0.0));
        let total = weights.iter().fold(ByHand::ZERO, |sum, weights| sum + weights);
        weights.iter_mut().for_each(|weights| *weights = weights.over(&total));
        free.take(1).for_each(|first| weights[first] += total.map(|sum| f32::from(sum == 0.0)));
        weights
    }

    /// Turns chances among a spot's free actions into chances among all of them.
    #[inline(always)]
    pub(crate) fn with_locks(&self, spot: usize, mut chances: Vec<ByHand>) -> Vec<ByHand> {
        if self.has_locks(spot) {
            let free = self.free_share(spot);
            for (action, chances) in self.tree.spots[spot].actions.clone().zip(&mut chances) {
                *chances = self.locked(action).copied().unwrap_or(*chances * &free);
            }
        }
        chances
    }

    /// For each hand, the chance that the locks at a spot leave to the other actions.
    fn free_share(&self, spot: usize) -> ByHand {
        let locks = self.locks.range(self.tree.spots[spot].actions.clone());
        locks.fold(ByHand::splat(1.0), |left, (_, chances)| left - chances).at_least(0.0)
    }
}
