//! The range type itself.
//!
//! It holds a weight for each two-card combination rather than for each starting hand, because the
//! notation can name single combinations such as `6c5c`.

use super::order;
use crate::cards::{COMBOS, Combo, HandClass};

/// A weight from 0 to 1 for each of the 1,326 two-card combinations.
///
/// ```
/// use kinkou_poker::Range;
///
/// let range: Range = "AJo+, 22, AKs:0.5".parse()?;
/// assert_eq!(range.combinations(), 36.0 + 6.0 + 2.0);
/// assert_eq!(range.to_string(), "22 AKs:0.5 AJo+");
/// # Ok::<(), kinkou_poker::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Range {
    /// By [`Combo::index`].
    pub(super) weights: Vec<f64>,
}

impl Range {
    /// The range that gives each hand this weight, held between 0 and 1.
    pub fn from_fn(mut weight: impl FnMut(HandClass) -> f64) -> Self {
        let mut weights = vec![0.0; COMBOS];
        for hand in HandClass::all() {
            let weight = weight(hand);
            let weight = if weight > 0.0 { weight.min(1.0) } else { 0.0 };
            hand.combos().for_each(|combo| weights[combo.index()] = weight);
        }
        Self { weights }
    }

    /// The whole hands that come nearest to this share of the combinations, from the top of the
    /// preference order: that of equity against a random hand.
    pub fn top(share: f64) -> Self {
        let hands = order::top_share(share);
        Self::from_fn(|hand| hands.contains(&hand).into())
    }

    /// The mean weight of a hand's combinations.
    pub fn weight(&self, hand: HandClass) -> f64 {
        self.even_weight(hand).unwrap_or_else(|| {
            hand.combos().map(|combo| self.of(combo)).sum::<f64>() / hand.combinations() as f64
        })
    }

    /// The sum of all the weights.
    pub fn combinations(&self) -> f64 {
        self.weights.iter().sum()
    }

    /// The part of all 1,326 combinations that the range holds, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.combinations() / COMBOS as f64
    }

    /// The weight that all of a hand's combinations have, if it is the same.
    pub(crate) fn even_weight(&self, hand: HandClass) -> Option<f64> {
        let mut weights = hand.combos().map(|combo| self.of(combo));
        weights.next().filter(|&first| weights.all(|weight| weight == first))
    }

    pub(crate) fn of(&self, combo: Combo) -> f64 {
        self.weights[combo.index()]
    }
}
