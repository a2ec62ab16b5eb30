//! Arithmetic that is written once for fractions and for floating point.

use kinkou_algebra::{Integer, Rational, checkpoint, common_denominator};

/// Floats that differ by less than this fraction count as equal. It is a tuned value: too small and
/// rounding breaks true ties, too large and real differences are missed.
const RELATIVE_TOLERANCE: f64 = 1e-11;

/// A chance or a number of throws.
#[allow(missing_docs, reason = "they are what their names say")]
pub trait Number: Clone + Send + Sync {
    fn from_exact(number: &Rational) -> Self;
    fn is_zero(&self) -> bool;
    /// Whether this is less than `other` by more than rounding could explain.
    fn is_below(&self, other: &Self) -> bool;
    fn plus(&self, other: &Self) -> Self;
    fn minus(&self, other: &Self) -> Self;
    fn times(&self, other: &Self) -> Self;
    fn over(&self, other: &Self) -> Self;

    fn whole(number: usize) -> Self {
        Self::from_exact(&number.into())
    }

    fn total<'a>(numbers: impl Iterator<Item = &'a Self>) -> Self
    where
        Self: 'a,
    {
        numbers.fold(Self::whole(0), |total, number| total.plus(number))
    }

    /// The sum of the products.
    fn dot<'a>(pairs: impl Iterator<Item = (&'a Self, &'a Self)> + Clone) -> Self
    where
        Self: 'a;
}

impl Number for f64 {
    fn from_exact(number: &Rational) -> Self {
        number.to_f64().value()
    }

    fn whole(number: usize) -> Self {
        number as f64
    }

    fn is_zero(&self) -> bool {
        *self == 0.0
    }

    fn is_below(&self, other: &Self) -> bool {
        *self < other * (1.0 - RELATIVE_TOLERANCE)
    }

    fn plus(&self, other: &Self) -> Self {
        self + other
    }

    fn minus(&self, other: &Self) -> Self {
        self - other
    }

    fn times(&self, other: &Self) -> Self {
        self * other
    }

    fn over(&self, other: &Self) -> Self {
        self / other
    }

    fn dot<'a>(pairs: impl Iterator<Item = (&'a Self, &'a Self)>) -> Self {
        pairs.map(|(a, b)| a * b).sum()
    }
}

impl Number for Rational {
    fn from_exact(number: &Rational) -> Self {
        number.clone()
    }

    fn is_zero(&self) -> bool {
        self.is_zero()
    }

    fn is_below(&self, other: &Self) -> bool {
        self < other
    }

    fn plus(&self, other: &Self) -> Self {
        checkpoint();
        self + other
    }

    fn minus(&self, other: &Self) -> Self {
        self - other
    }

    fn times(&self, other: &Self) -> Self {
        checkpoint();
        self * other
    }

    fn over(&self, other: &Self) -> Self {
        self / other
    }

    /// Works over common denominators, so that the long sum is reduced only once.
    fn dot<'a>(pairs: impl Iterator<Item = (&'a Self, &'a Self)> + Clone) -> Self {
        let pairs = pairs.filter(|(a, b)| !a.is_zero() && !b.is_zero());
        let left = common_denominator(pairs.clone().map(|pair| pair.0));
        let right = common_denominator(pairs.clone().map(|pair| pair.1));
        let whole =
            |number: &Self, common: &Integer| common / number.denominator() * number.numerator();
        let total: Integer = pairs.map(|(a, b)| whole(a, &left) * whole(b, &right)).sum();
        Self::from_parts_signed(total, left * right)
    }
}
