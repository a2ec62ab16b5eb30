//! Single fractions.

use dashu_base::{BitTest, Gcd};
use dashu_int::UBig;

use crate::{Integer, Rational};

/// The length of a fraction's two parts together.
pub fn bits(number: &Rational) -> usize {
    number.numerator().bit_len() + number.denominator().bit_len()
}

/// The number of bits in an integer's size.
pub fn width(number: &Integer) -> isize {
    number.bit_len() as isize
}

/// About `above / below * 2^shift`, however large the two are.
pub fn scaled_ratio(above: &Integer, below: &Integer, shift: isize) -> f64 {
    let split = |number: &Integer| {
        let dropped = (width(number) - 64).max(0);
        ((number >> dropped as usize).to_f64().value(), dropped)
    };
    let (above, up) = split(above);
    let (below, down) = split(below);
    above / below * 2f64.powi((shift + up - down).clamp(-900, 900) as i32)
}

/// A whole number with commas between its thousands.
pub fn grouped(count: impl ToString) -> String {
    let digits = count.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// As a decimal, if one of a few places is exact. That is how tables are usually written.
pub fn terminating(number: &Rational) -> Option<String> {
    let scaled = number * Integer::from(1_000_000);
    (scaled.is_int() && bits(&scaled) < 50).then(|| number.to_f64().value().to_string())
}

/// The sum of some fractions.
pub fn sum<T>(numbers: impl IntoIterator<Item = T>) -> Rational
where
    Rational: std::ops::Add<T, Output = Rational>,
{
    numbers.into_iter().fold(Rational::ZERO, |sum, number| sum + number)
}

/// The least positive integer that makes each of the fractions whole.
pub fn common_denominator<'a>(numbers: impl IntoIterator<Item = &'a Rational>) -> Integer {
    let include = |common: UBig, number: &Rational| match number.denominator() {
        one if one.is_one() => common,
        denominator => denominator / (&common).gcd(denominator) * common,
    };
    numbers.into_iter().fold(UBig::ONE, include).into()
}
