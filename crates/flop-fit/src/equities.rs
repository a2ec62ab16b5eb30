//! Every combination's equity against every situation's ranges, on all the boards of one flop.
//!
//! Each seat of each situation has a lane, `2 * situation + player`, which holds that player's
//! equity against the other's range. Card removal is exact.

use crate::hands::{COMBOS, Combo, board_of};
use crate::lanes::Lanes;
use crate::situations::{SITUATIONS, weights};

pub const SEATS: usize = 2 * SITUATIONS.len();

/// A number for each seat of each situation.
pub type BySeat = Lanes<SEATS>;

/// The ranges of every seat, by [`Combo::index`].
pub struct Ranges {
    pub own: Vec<BySeat>,
    opposing: Vec<BySeat>,
}

impl Ranges {
    pub fn new() -> Self {
        let ranges: Vec<_> = SITUATIONS.iter().flat_map(|of| of.ranges.map(weights)).collect();
        let by_combo = |other: usize| {
            let lanes = |combo| Lanes(std::array::from_fn(|seat| ranges[seat ^ other][combo]));
            (0..COMBOS).map(lanes).collect()
        };
        Self { own: by_combo(0), opposing: by_combo(1) }
    }

    /// Writes the equity of each combination that a full board allows, and gives each seat's mean.
    pub fn on_river(&self, cards: [u8; 5], equities: &mut [BySeat]) -> BySeat {
        let board = board_of(&cards);
        let taken = cards.iter().fold(0, |mask, card| mask | 1 << card);
        let live = Combo::all().filter(|combo| combo.mask() & taken == 0);
        let mut ranked: Vec<_> = live.map(|combo| (combo.strength(board), combo)).collect();
        ranked.sort_unstable_by_key(|&(strength, _)| strength);

        // Twice the weight beaten is the weight below a tie plus the weight up to its end.
        let mut seen = Weight::NONE;
        for tied in ranked.chunk_by(|a, b| a.0 == b.0) {
            tied.iter().for_each(|&(_, combo)| equities[combo.index()] = seen.apart_from(combo));
            tied.iter().for_each(|&(_, combo)| seen.add(combo, self.opposing[combo.index()]));
            tied.iter().for_each(|&(_, combo)| equities[combo.index()] += seen.apart_from(combo));
        }
        let mut total = BySeat::ZERO;
        let mut total_weight = BySeat::ZERO;
        for &(_, combo) in &ranked {
            let index = combo.index();
            // The combination holds both of its own cards, so it was taken away twice.
            let itself = self.opposing[index];
            let faced = seen.apart_from(combo) + itself;
            equities[index] = (equities[index] + itself) / (faced + faced);
            total += self.own[index] * equities[index];
            total_weight += self.own[index];
        }
        total / total_weight
    }
}

/// The weight of some combinations, in all and by the cards that they hold.
struct Weight {
    total: BySeat,
    by_card: [BySeat; 52],
}

impl Weight {
    const NONE: Self = Self { total: BySeat::ZERO, by_card: [BySeat::ZERO; 52] };

    #[inline(always)]
    fn add(&mut self, combo: Combo, weight: BySeat) {
        self.total += weight;
        self.by_card[usize::from(combo.0)] += weight;
        self.by_card[usize::from(combo.1)] += weight;
    }

    #[inline(always)]
    fn apart_from(&self, combo: Combo) -> BySeat {
        self.total - self.by_card[usize::from(combo.0)] - self.by_card[usize::from(combo.1)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hands::halves_won;

    #[test]
    fn river_equities_are_what_plain_counting_gives() {
        let cards = [51, 46, 23, 22, 3];
        let taken = cards.iter().fold(0, |mask, card| mask | 1 << card);
        let mut equities = vec![BySeat::ZERO; COMBOS];
        Ranges::new().on_river(cards, &mut equities);
        let opposing = weights(SITUATIONS[2].ranges[0]);
        for hero in Combo::all().filter(|hero| hero.mask() & taken == 0).step_by(7) {
            let mut won = 0.0;
            let mut faced = 0.0;
            for other in Combo::all().filter(|other| other.mask() & (taken | hero.mask()) == 0) {
                let share = f32::from(halves_won([hero, other], board_of(&cards))) / 2.0;
                won += opposing[other.index()] * share;
                faced += opposing[other.index()];
            }
            assert!((equities[hero.index()].0[5] - won / faced).abs() < 1e-4);
        }
    }
}
