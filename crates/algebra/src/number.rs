//! Measures, converts, prints and sums exact numbers.

use dashu_base::{BitTest, Gcd};
use dashu_int::UBig;

use crate::{Integer, Rational, checkpoint};

/// How many leading bits of an integer [`scaled_ratio`] keeps. An `f64` holds only 53.
const LEADING_BITS: isize = 64;
/// The largest power of two that [`scaled_ratio`] applies. With up to 64 more bits from the ratio
/// itself, the result stays within the range of an `f64`.
const MAX_EXPONENT: isize = 900;
/// [`terminating`] writes at most six decimal places.
const DECIMAL_SCALE: i32 = 1_000_000;
/// Below this many bits, a decimal has at most 15 digits, which an `f64` prints back unchanged.
const MAX_DECIMAL_BITS: usize = 50;

/// The number of bits in a fraction's numerator and denominator together.
pub fn bits(number: &Rational) -> usize {
    number.numerator().bit_len() + number.denominator().bit_len()
}

/// The number of bits in an integer's absolute value.
pub fn width(number: &Integer) -> isize {
    number.bit_len() as isize
}

/// About `above / below * 2^shift`, however large the two are.
pub fn scaled_ratio(above: &Integer, below: &Integer, shift: isize) -> f64 {
    let split = |number: &Integer| {
        let dropped = (width(number) - LEADING_BITS).max(0);
        ((number >> dropped as usize).to_f64().value(), dropped)
    };
    let (above, up) = split(above);
    let (below, down) = split(below);
    above / below * 2f64.powi((shift + up - down).clamp(-MAX_EXPONENT, MAX_EXPONENT) as i32)
}

/// A whole number with commas between its thousands.
pub fn grouped(count: impl ToString) -> String {
    let digits = count.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// Writes a fraction as a decimal, as tables usually have it. Gives `None` unless six places are
/// exact and the number is short enough to print through floating point.
pub fn terminating(number: &Rational) -> Option<String> {
    let scaled = number * Integer::from(DECIMAL_SCALE);
    (scaled.is_int() && bits(&scaled) < MAX_DECIMAL_BITS)
        .then(|| number.to_f64().value().to_string())
}

/// The sum of some fractions.
pub fn sum<T>(numbers: impl IntoIterator<Item = T>) -> Rational
where
    Rational: std::ops::Add<T, Output = Rational>,
{
    numbers.into_iter().inspect(|_| checkpoint()).fold(Rational::ZERO, |sum, number| sum + number)
}

/// The least positive integer that makes each of the fractions whole.
pub fn common_denominator<'a>(numbers: impl IntoIterator<Item = &'a Rational>) -> Integer {
    let include = |common: UBig, number: &Rational| match number.denominator() {
        one if one.is_one() => common,
        denominator => denominator / (&common).gcd(denominator) * common,
    };
    numbers.into_iter().inspect(|_| checkpoint()).fold(UBig::ONE, include).into()
}
