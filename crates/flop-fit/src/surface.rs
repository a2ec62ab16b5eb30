//! One target at one ratio, as a formula in the two starting hands.
//!
//! ```text
//! y(i, j) = p_kind(x) + a_i + b_j + x (c_i + d_j) + sum over r of u_ir v_jr
//! ```
//!
//! `x` is the first hand's all-in equity, stretched to about -1 to 1. `p` is a cubic, with one for
//! each kind of match-up: whether either hand is a pair, and whether they share a rank. The rest are
//! terms of the first hand `i` and of the last hand `j`. `kinkou-poker` has the same formula, and
//! describes the file, in `src/flop/stored.rs`.

use crate::hands::HANDS;

const KINDS: usize = 8;
const POWERS: usize = 4;
/// The products of a term of each hand.
const RANK: usize = 4;
/// A hand's constant, its slope, and its factors in the products.
pub const HAND_TERMS: usize = 2 + RANK;
/// The cubics come first among the parameters, then the first player's hands, then the last's.
pub const FIRST_HAND_TERM: usize = KINDS * POWERS;
pub const PARAMETERS: usize = FIRST_HAND_TERM + 2 * HANDS * HAND_TERMS;

/// What the formula needs of one pair of hands.
pub struct Matchup {
    x: f32,
    /// Where the parameters of its cubic, its first hand and its last hand start.
    cubic: usize,
    first: usize,
    last: usize,
}

impl Matchup {
    /// Every pair of hands, row by row, from their equities.
    pub fn all(equities: &[f32]) -> Vec<Self> {
        let matchup = |(pair, equity): (usize, &f32)| {
            let hands = [pair / HANDS, pair % HANDS];
            let [first, last] = hands.map(|hand| 1u16 << (hand / 13) | 1 << (hand % 13));
            let kind = 4 * usize::from(first.count_ones() == 1)
                + 2 * usize::from(last.count_ones() == 1)
                + usize::from(first & last != 0);
            Self {
                x: 2.5 * (equity - 0.5),
                cubic: kind * POWERS,
                first: FIRST_HAND_TERM + hands[0] * HAND_TERMS,
                last: FIRST_HAND_TERM + (HANDS + hands[1]) * HAND_TERMS,
            }
        };
        equities.iter().enumerate().map(matchup).collect()
    }

    pub fn value(&self, parameters: &[f32]) -> f32 {
        let cubic = &parameters[self.cubic..][..POWERS];
        let first = &parameters[self.first..][..HAND_TERMS];
        let last = &parameters[self.last..][..HAND_TERMS];
        let products: f32 = (2..HAND_TERMS).map(|term| first[term] * last[term]).sum();
        let of_hands = first[0] + last[0] + self.x * (first[1] + last[1]) + products;
        cubic.iter().rfold(0.0, |sum, coefficient| sum * self.x + coefficient) + of_hands
    }

    /// Adds `scale` times the gradient of [`Self::value`].
    pub fn add_gradient(&self, parameters: &[f32], scale: f32, gradient: &mut [f32]) {
        let mut power = scale;
        for slope in &mut gradient[self.cubic..][..POWERS] {
            *slope += power;
            power *= self.x;
        }
        for (own, other) in [(self.first, self.last), (self.last, self.first)] {
            let slopes = &mut gradient[own..][..HAND_TERMS];
            let factors = &parameters[other..][..HAND_TERMS];
            slopes[0] += scale;
            slopes[1] += scale * self.x;
            (2..HAND_TERMS).for_each(|term| slopes[term] += scale * factors[term]);
        }
    }
}
