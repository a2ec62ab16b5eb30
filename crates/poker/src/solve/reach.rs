//! How much each spot matters, from the nominal frequencies of the actions that lead to it.

use crate::betting::Tree;
use crate::limits::MAX_SEATS;

#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// How often the spot comes up.
    pub joint: f32,
    /// How often it would if its own seat played towards it.
    pub counterfactual: f32,
    /// The most often that it would if any one seat did. A spot that never comes up still matters if
    /// its answer is what keeps some seat from going there.
    pub deviation: f32,
    /// The chance that the others get here from the seat's earlier action, or from the start.
    pub link: f32,
}

/// A spot is common if it comes up at least this often. It is part of what `converged` promises.
pub(super) const COMMON_REACH: f64 = 0.001;

/// By spot, from the frequencies by action.
pub(super) fn reaches(tree: &Tree, frequencies: &[f32]) -> Vec<Reach> {
    let reach = |spot: usize| {
        let own = &tree.spots[spot];
        let mut by_seat = [1.0; MAX_SEATS];
        for action in tree.ancestors(spot) {
            by_seat[tree.spots[tree.actions[action].spot].seat] *= frequencies[action];
        }
        let without = |seat| {
            by_seat
                .iter()
                .enumerate()
                .filter(|(other, _)| *other != seat)
                .map(|(_, part)| part)
                .product()
        };
        let since = tree.ancestors(spot).take_while(|&action| Some(action) != own.earlier_action());
        Reach {
            joint: by_seat.iter().product(),
            counterfactual: without(own.seat),
            deviation: (0..MAX_SEATS).map(without).fold(0.0, f32::max),
            link: since.map(|action| frequencies[action]).product(),
        }
    };
    (0..tree.spots.len()).map(reach).collect()
}
