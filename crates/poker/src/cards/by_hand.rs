//! A number for each of the 169 starting hands, with arithmetic on all of them at once.
//!
//! The loops have fixed lengths and are always inlined, so the compiler vectorises them for whichever
//! instruction set the caller was dispatched to. Sums are taken in a fixed order, so the results are
//! the same on all of them.

use std::ops::{Add, AddAssign, Deref, DerefMut, Mul, Sub};

use super::{CLASSES, COMBOS, HandClass};

/// The number of partial sums in [`ByHand::mean`], which is the widest vector's length.
const WIDTH: usize = 16;
const PADDED: usize = CLASSES.next_multiple_of(WIDTH);
/// [`ByHand::over`] takes a smaller divisor as this, which is far above where floats lose speed.
const TINY: f32 = 1e-30;

/// Indexed by [`HandClass::index`]. The padding beyond the last hand holds anything that is finite.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(crate) struct ByHand([f32; PADDED]);

impl ByHand {
    pub const ZERO: Self = Self([0.0; PADDED]);
    pub const ONE: Self = Self([1.0; PADDED]);

    /// The chance of being dealt each hand from a full deck.
    pub const DEALT: Self = {
        let mut chances = Self::ZERO;
        let mut index = 0;
        while index < CLASSES {
            chances.0[index] = HandClass::at(index).combinations() as f32 / COMBOS as f32;
            index += 1;
        }
        chances
    };

    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self([value; PADDED])
    }

    #[inline(always)]
    pub fn from_fn(mut value: impl FnMut(HandClass) -> f32) -> Self {
        let mut values = Self::ZERO;
        HandClass::all().for_each(|hand| values.0[hand.index()] = value(hand));
        values
    }

    #[inline(always)]
    pub fn map(mut self, change: impl Fn(f32) -> f32) -> Self {
        for value in &mut self.0 {
            *value = change(*value);
        }
        self
    }

    #[inline(always)]
    pub fn zip(mut self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for (value, &other) in self.0.iter_mut().zip(&other.0) {
            *value = combine(*value, other);
        }
        self
    }

    #[inline(always)]
    pub fn at_least(self, floor: f32) -> Self {
        self.map(|value| if value > floor { value } else { floor })
    }

    #[inline(always)]
    pub fn max(self, other: &Self) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }

    #[inline(always)]
    pub fn min(self, other: &Self) -> Self {
        self.zip(other, |a, b| if a < b { a } else { b })
    }

    /// One less each number.
    #[inline(always)]
    pub fn complement(self) -> Self {
        self.map(|value| 1.0 - value)
    }

    #[inline(always)]
    pub fn squared(self) -> Self {
        self.map(|value| value * value)
    }

    /// The quotient by numbers that are not negative. Zero over zero is zero.
    #[inline(always)]
    pub fn over(self, divisor: &Self) -> Self {
        self.zip(divisor, |a, b| a / if b > TINY { b } else { TINY })
    }

    /// Adds a multiple of `other`.
    #[inline(always)]
    pub fn add_times(&mut self, other: &Self, factor: f32) {
        for (value, other) in self.0.iter_mut().zip(&other.0) {
            *value += other * factor;
        }
    }

    /// The mean over a hand dealt from a full deck.
    #[inline(always)]
    pub fn mean(&self) -> f32 {
        let weighted = *self * &Self::DEALT;
        let mut sums = [0.0; WIDTH];
        for chunk in weighted.0.as_chunks::<WIDTH>().0 {
            sums.iter_mut().zip(chunk).for_each(|(sum, value)| *sum += value);
        }
        sums.iter().sum()
    }

    pub fn largest(&self) -> f32 {
        self.iter().copied().fold(f32::MIN, f32::max)
    }

    pub fn smallest(&self) -> f32 {
        self.iter().copied().fold(f32::MAX, f32::min)
    }

    /// Takes these numbers as the weights of an opponent's hands. For each hand that the hero could
    /// hold, it gives their mean over the combinations that are left.
    ///
    /// The total loses the combinations with each of the hero's two cards. The hero's own has both,
    /// so it is given back once.
    #[inline(always)]
    pub fn mean_beside(&self) -> Self {
        self.signed_mean_beside().at_least(0.0)
    }

    /// The same for weights that may be negative.
    #[inline(always)]
    pub fn signed_mean_beside(&self) -> Self {
        const OPPOSING_COMBOS: f32 = 1225.0;
        let with_card = self.sums_by_card();
        let total = self.mean() * COMBOS as f32;
        let mut means = Self::ZERO;
        for (row, first) in with_card.iter().enumerate() {
            for (column, second) in with_card.iter().enumerate() {
                means.0[13 * row + column] = total - first - second;
            }
        }
        (means + self) * (1.0 / OPPOSING_COMBOS)
    }

    /// By rank, aces first: the sum over the 51 combinations that hold one given card of that rank.
    #[inline(always)]
    pub fn sums_by_card(&self) -> [f32; 13] {
        // A card is in one suited combination and three offsuit ones with each other rank, and in three
        // of its own pair. Here each hand counts once for its row's rank and once for its column's.
        const COUNTS: ByHand = {
            let mut counts = ByHand::ZERO;
            let mut index = 0;
            while index < CLASSES {
                counts.0[index] = HandClass::at(index).combinations() as f32 / 4.0;
                index += 1;
            }
            counts
        };
        let counted = *self * &COUNTS;
        let mut sums = [0.0; 13];
        let mut of_rows = [0.0; 13];
        for (line, row) in counted.0.as_chunks::<13>().0.iter().enumerate() {
            for rank in 0..13 {
                sums[rank] += row[rank];
                of_rows[rank] += counted.0[13 * rank + line];
            }
        }
        sums.iter_mut().zip(of_rows).for_each(|(sum, of_row)| *sum += of_row);
        sums
    }
}

impl Deref for ByHand {
    type Target = [f32; CLASSES];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        self.0.first_chunk().expect("the padding only adds")
    }
}

impl DerefMut for ByHand {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.0.first_chunk_mut().expect("the padding only adds")
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $sign:tt) => {
        impl $name<&ByHand> for ByHand {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: &Self) -> Self {
                self.zip(other, |a, b| a $sign b)
            }
        }

        impl $name<f32> for ByHand {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: f32) -> Self {
                self.map(|a| a $sign other)
            }
        }
    };
}
operator!(Add, add, +);
operator!(Sub, sub, -);
operator!(Mul, mul, *);

impl AddAssign for ByHand {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(value, other)| *value += other);
    }
}
