//! Finds one equilibrium by the method of Lemke and Howson (1964).
//!
//! The two origins have every label between them. Dropping one label starts a path on which the players
//! take turns to drop the label that both have, until the first one comes back.

use super::polytope::{Polytope, Weights};

/// The paths of different labels differ greatly in length, so all are tried for ever more steps.
pub(super) fn one_equilibrium(origins: &[Polytope; 2]) -> [Weights; 2] {
    let labels = origins[0].basic.len() + origins[0].nonbasic.len();
    let attempts =
        (1..).flat_map(|power| (0..labels).map(move |label| (label, 4usize.saturating_pow(power))));
    attempts
        .into_iter()
        .find_map(|(label, steps)| follow(origins, label, steps))
        .expect("every path ends")
}

fn follow(origins: &[Polytope; 2], dropped: usize, most_steps: usize) -> Option<[Weights; 2]> {
    let mut polytopes = origins.clone();
    let first = usize::from(!origins[0].nonbasic.contains(&dropped));
    let mut entering = dropped;
    for step in 0..most_steps {
        let own = &mut polytopes[(first + step) % 2];
        let column =
            own.nonbasic.iter().position(|&label| label == entering).expect("both have the label");
        *own = own.pivoted((own.leaving(column), column));
        entering = own.nonbasic[column];
        if entering == dropped {
            return Some(polytopes.each_ref().map(Polytope::weights));
        }
    }
    None
}
