//! Fits a [surface](crate::surface) to the tallies, by least squares with Adam's gradient steps.
//!
//! What a player needs to be right is a hand's mean against a whole range. So the loss is mainly
//! the squared error of those means, over every hand of every seat. The squared errors of single
//! pairs of hands are added with less weight, and settle what the means leave open.

use rand::{Rng, RngExt};

use crate::hands::HANDS;
use crate::situations::Situation;
use crate::surface::{FIRST_HAND_TERM, Matchup, PARAMETERS};
use crate::tally::{TARGETS, Tally};
use crate::tree::STACKS;

/// The weight of the errors of single pairs, beside 1 for those of the means. With much less, the
/// fitted situations come out better and the held-out ones worse.
const PAIR_WEIGHT: f32 = 0.05;
/// The weight of a hand outside the player's range. One wholly in it has 1 more.
const STRAY_WEIGHT: f32 = 0.1;
/// The penalty on the square of each term of a hand, which keeps noise out of them.
const RIDGE: f32 = 0.003;

const STEPS: usize = 500;
/// The size of the first step. They shrink evenly to nothing.
const FIRST_STEP: f32 = 0.02;
/// Adam's usual memories for the gradient and for its square.
const MEMORIES: [f32; 2] = [0.9, 0.99];

/// One player of one situation.
pub struct Seat {
    pub situation: &'static Situation,
    pub player: usize,
    /// Each starting hand's weight in its range.
    pub range: Vec<f32>,
    pub tally: Tally,
}

impl Seat {
    /// The sum, for each of the player's own hands, of a number for each pair of hands.
    fn by_hand(&self, of_pairs: &[f32]) -> [f32; HANDS] {
        let mut sums = [0.0; HANDS];
        for (first, row) in of_pairs.chunks(HANDS).enumerate() {
            match self.player {
                0 => sums[first] = row.iter().sum(),
                _ => sums.iter_mut().zip(row).for_each(|(sum, number)| *sum += number),
            }
        }
        sums
    }

    /// How often each of the player's hands was dealt.
    pub fn deals(&self) -> [f32; HANDS] {
        self.by_hand(&self.tally.deals)
    }

    /// For each of the player's hands, the sum over its deals of `values` less the tally's column.
    pub fn errors(&self, column: usize, values: &[f32]) -> [f32; HANDS] {
        let pairs = values.iter().zip(&self.tally.deals).zip(&self.tally.sums[column]);
        self.by_hand(&pairs.map(|((value, deals), sum)| value * deals - sum).collect::<Vec<_>>())
    }

    /// Adds the slope of this seat's loss in each pair's value. `deals` is [`Self::deals`].
    fn add_slopes(&self, column: usize, values: &[f32], deals: &[f32], slopes: &mut [f32]) {
        let errors = self.errors(column, values);
        let weight = self.situation.weight(STACKS[column / TARGETS]);
        let weights: [f32; HANDS] =
            std::array::from_fn(|hand| weight * (STRAY_WEIGHT + self.range[hand]) / deals[hand]);
        let means: [f32; HANDS] = std::array::from_fn(|hand| errors[hand] / deals[hand]);
        for (first, slopes) in slopes.chunks_mut(HANDS).enumerate() {
            let [values, deals, sums] = [values, &self.tally.deals, &self.tally.sums[column]]
                .map(|of_pairs| &of_pairs[first * HANDS..][..HANDS]);
            let (weights, means) = match self.player {
                0 => (&[weights[first]; HANDS], &[means[first]; HANDS]),
                _ => (&weights, &means),
            };
            for (last, slope) in slopes[..HANDS].iter_mut().enumerate() {
                let of_pair = PAIR_WEIGHT * (values[last] * deals[last] - sums[last]);
                *slope += weights[last] * (means[last] * deals[last] + of_pair);
            }
        }
    }
}

/// The parameters that best give one column of the seats' tallies.
pub fn fit(seats: &[Seat], column: usize, pairs: &[Matchup], random: &mut impl Rng) -> Vec<f32> {
    let deals: Vec<_> = seats.iter().map(|seat| seat.deals()).collect();
    // A product of two zeros could never move.
    let mut parameters: Vec<f32> =
        (0..PARAMETERS).map(|_| random.random_range(-0.01..0.01)).collect();
    let mut moments = vec![[0.0f32; 2]; PARAMETERS];
    for step in 0..STEPS {
        let values: Vec<f32> = pairs.iter().map(|pair| pair.value(&parameters)).collect();
        let mut slopes = vec![0.0; pairs.len()];
        for (seat, deals) in seats.iter().zip(&deals) {
            seat.add_slopes(column, &values, deals, &mut slopes);
        }
        let mut gradient: Vec<f32> = parameters.iter().map(|term| RIDGE * term).collect();
        gradient[..FIRST_HAND_TERM].fill(0.0);
        for (pair, slope) in pairs.iter().zip(slopes) {
            pair.add_gradient(&parameters, slope, &mut gradient);
        }
        let size = FIRST_STEP * (1.0 - step as f32 / STEPS as f32);
        for ((parameter, moments), slope) in parameters.iter_mut().zip(&mut moments).zip(gradient) {
            moments[0] += (1.0 - MEMORIES[0]) * (slope - moments[0]);
            moments[1] += (1.0 - MEMORIES[1]) * (slope * slope - moments[1]);
            *parameter -= size * moments[0] / (moments[1].sqrt() + 1e-9);
        }
    }
    parameters
}
