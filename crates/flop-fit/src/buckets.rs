//! What a player is told of the cards on one street.
//!
//! A bucket has two private parts, the hand's equity against the other's starting range and its
//! potential, and two public ones, the board's texture and the range that it favours. Any hand has
//! a bucket, whether or not it is in the player's range.

/// The steps are finer at the top, where the big pots are decided.
const EQUITY_EDGES: [f32; 22] = [
    0.05, 0.1, 0.15, 0.2, 0.26, 0.32, 0.38, 0.44, 0.5, 0.56, 0.62, 0.68, 0.73, 0.78, 0.82, 0.86,
    0.89, 0.92, 0.945, 0.965, 0.98, 0.992,
];
/// A made hand's potential is about 0.1, and a flush draw's 0.5 or more.
const POTENTIAL_EDGES: [f32; 4] = [0.12, 0.22, 0.33, 0.48];
/// For the first player's equity on this board, less its equity before the flop.
const FAVOUR_EDGES: [f32; 2] = [-0.025, 0.025];
const TEXTURES: usize = 3;

pub const BUCKETS: usize =
    (EQUITY_EDGES.len() + 1) * (POTENTIAL_EDGES.len() + 1) * (FAVOUR_EDGES.len() + 1) * TEXTURES;

/// The public part of a bucket.
#[derive(Clone, Copy)]
pub struct BoardClass(usize);

impl BoardClass {
    pub fn of(cards: &[u8], favour: f32) -> Self {
        let of_suit = |suit| cards.iter().filter(|&card| card % 4 == suit).count();
        let ranks = cards.iter().fold(0u16, |ranks, card| ranks | 1 << (card / 4));
        let allows_flush = (0..4).any(|suit| of_suit(suit) >= 3);
        let paired = (ranks.count_ones() as usize) < cards.len();
        let texture = if allows_flush { 2 } else { usize::from(paired) };
        Self(step(&FAVOUR_EDGES, favour) * TEXTURES + texture)
    }

    /// The bucket of a hand whose equity on the river will have this mean and mean square.
    ///
    /// The potential is that equity's variance, as a share of the most that it could be.
    pub fn bucket(self, equity: f32, mean_square: f32) -> u16 {
        let potential = (mean_square - equity * equity) / (equity * (1.0 - equity)).max(1e-3);
        let group = self.0 * (POTENTIAL_EDGES.len() + 1) + step(&POTENTIAL_EDGES, potential);
        (group * (EQUITY_EDGES.len() + 1) + step(&EQUITY_EDGES, equity)) as u16
    }
}

fn step(edges: &[f32], value: f32) -> usize {
    edges.iter().filter(|&&edge| value >= edge).count()
}
