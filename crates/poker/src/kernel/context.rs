//! What every estimate of one game shares.

use std::cell::RefCell;

use pulp::Arch;
use thread_local::ThreadLocal;

use super::Endings;
use super::payoffs::PayoffCache;
use crate::betting::TreeGame;

/// How a [`Kernel`] does its sums.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Method {
    /// On this processor's best instruction set.
    Best,
    /// With only the instructions that every processor of this architecture has.
    Portable,
    /// By whole deals even for two seats, where the exact answer can check them.
    #[cfg(test)]
    WholeDeals,
}

/// A game on a tree, with the tables and caches that sampling it needs.
pub(crate) struct Kernel {
    pub game: TreeGame,
    pub endings: Endings,
    pub arch: Arch,
    /// Whether the model of the folded cards is used.
    pub(super) has_model: bool,
    pub(super) payoffs: ThreadLocal<RefCell<PayoffCache>>,
}

impl Kernel {
    pub fn new(game: TreeGame, method: Method) -> Self {
        Self {
            endings: Endings::new(&game),
            arch: if method == Method::Portable { Arch::Scalar } else { Arch::new() },
            has_model: matches!(method, Method::Best | Method::Portable),
            payoffs: ThreadLocal::new(),
            game,
        }
    }

    /// Whether nothing is sampled, because no folded cards can matter.
    pub fn is_exact(&self) -> bool {
        self.game.tree.table().seats() == 2 && self.has_model
    }
}
