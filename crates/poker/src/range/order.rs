//! The preference order: the 169 hands, ranked by their equity against a random hand.
//!
//! It is computed on first use from the exact table of matchups. It defines what the top 15% of
//! hands means, and the kernel draws hands in this order.

use std::sync::LazyLock;

use crate::cards::{CLASSES, COMBOS, HandClass};
use crate::equity::Matchup;

/// The hands from the best to the worst.
pub(crate) fn preference_order() -> &'static [HandClass; CLASSES] {
    static ORDER: LazyLock<[HandClass; CLASSES]> = LazyLock::new(|| {
        let against_random = |hand| {
            let matchups = HandClass::all().map(|other| Matchup::of(hand, other));
            let lead: f64 = matchups.map(|matchup| matchup.wins - matchup.losses).sum();
            lead / hand.combinations() as f64
        };
        let mut hands: Vec<_> = HandClass::all().map(|hand| (against_random(hand), hand)).collect();
        hands.sort_by(|a, b| b.0.total_cmp(&a.0));
        std::array::from_fn(|place| hands[place].1)
    });
    &ORDER
}

/// Whole hands from the top of the preference order, as near to `share` as they come.
pub(super) fn top_share(share: f64) -> Vec<HandClass> {
    let mut wanted = share * COMBOS as f64;
    let nearer = |hand: &HandClass| {
        let combinations = hand.combinations() as f64;
        wanted -= combinations;
        wanted > -combinations / 2.0
    };
    preference_order().iter().copied().take_while(nearer).collect()
}
