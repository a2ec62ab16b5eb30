//! How far a tree may be pruned to a line: the number of seats that may enter the pot in each branch off it.
//!
//! A branch starts with little room. If a rough strategy often uses it all up, as it does against a very short
//! stack or a large bounty, the branch gets more. Otherwise some seat would play for the others' forced folds.

use rustc_hash::FxHashMap;

use crate::betting::{Code, Pruned, TreeGame};

/// A branch's room at first, and the chance with which that may run out.
const USUAL: (usize, f32) = (2, 0.08);
/// The same where a seat that folded in the line does not. That matters mostly for the cards that it folds.
const FOLDED: (usize, f32) = (1, 0.5);
/// The same where a seat folds first in. Its value then hardly depends on a third seat's coming in.
const FOLDING: (usize, f32) = (2, 0.5);
/// The same where nobody in the line cares what happens.
const IDLE: (usize, f32) = (0, f32::INFINITY);

pub(super) struct Rooms<'a> {
    game: &'a TreeGame,
    /// The line's last spot.
    last: usize,
    /// By the action that starts a branch: the room that was added.
    added: FxHashMap<usize, usize>,
}

impl<'a> Rooms<'a> {
    pub fn new(game: &'a TreeGame, last: usize) -> Self {
        Self { game, last, added: FxHashMap::default() }
    }

    pub fn prune(&self) -> Pruned {
        self.game
            .tree
            .pruned(self.last, &|exit| self.limits(exit).0 + self.added.get(&exit).unwrap_or(&0))
    }

    /// Adds room to each branch that runs out too often, and says whether any did. `frequencies` is by the
    /// pruned tree's actions.
    pub fn widen(&mut self, pruned: &Pruned, frequencies: &[f32]) -> bool {
        let tree = &pruned.tree;
        let mut run_out = vec![0.0; tree.actions.len()];
        for &cut in &pruned.cuts {
            let mut chance = 1.0;
            for action in [cut].into_iter().chain(tree.ancestors(tree.actions[cut].spot)) {
                run_out[action] += chance;
                chance *= frequencies[action];
            }
        }
        let is_tight = |&exit: &usize| {
            pruned.actions[exit].is_some_and(|own| run_out[own] > self.limits(exit).1)
        };
        let tight: Vec<_> = pruned.exits.iter().copied().filter(is_tight).collect();
        tight.iter().for_each(|&exit| *self.added.entry(exit).or_default() += 1);
        !tight.is_empty()
    }

    fn limits(&self, exit: usize) -> (usize, f32) {
        let TreeGame { game, tree, .. } = self.game;
        let action = &tree.actions[exit];
        let before = &tree.spots[action.spot].codes;
        let is_first_in = before.iter().all(|&code| code == Code::Fold);
        match action.code {
            Code::Fold if is_first_in && game.valuation().folding_ends_interest() => IDLE,
            Code::Fold if is_first_in => FOLDING,
            _ if tree.spots[self.last].codes.get(before.len()) == Some(&Code::Fold) => FOLDED,
            _ => USUAL,
        }
    }
}
