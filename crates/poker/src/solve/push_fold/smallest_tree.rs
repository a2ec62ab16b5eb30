//! Puts a push-or-fold game on its tree, and matches histories with that tree's spots.

use crate::betting::{Code, Flop, Shape, Tree, TreeGame};
use crate::{Game, History};

/// The game on its tree, with its locks.
pub(super) fn on_tree(game: Game) -> TreeGame {
    let locks = game.clone();
    let mut game =
        TreeGame::new(game, &Shape::push_fold(), Flop::Checkdown).expect("the tree is small");
    for spot in 0..game.tree.spots.len() {
        if let Some(range) = locks.locked(history_of(&game.tree, spot)) {
            let locked = game.lock(spot, Code::AllIn, range);
            locked.and_then(|()| game.lock_rest(spot, Code::Fold)).expect("both are offered");
        }
    }
    game
}

pub(super) fn history_of(tree: &Tree, spot: usize) -> History {
    let codes = tree.spots[spot].codes.iter();
    codes.fold(History::FIRST, |history, &code| history.then(code == Code::AllIn))
}

/// The number of a spot, if the history is one.
pub(super) fn spot_of(tree: &Tree, history: History) -> Option<usize> {
    (0..tree.spots.len()).find(|&spot| history_of(tree, spot) == history)
}
