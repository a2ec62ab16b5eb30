//! Single fractions.

use dashu_base::{BitTest, Gcd};
use dashu_int::UBig;

use crate::{Integer, Rational};

/// The most digits in either part of a number that is read, and the largest exponent.
const MAX_DIGITS: usize = 100;

/// Why a text is not a number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum BadNumber {
    #[error("`{0}` is not a number; write one like 12, 0.25 or 1/3")]
    Form(String),
    #[error("`{0}` divides by zero")]
    ZeroDenominator(String),
    #[error(
        "`{0}` is too long; a number has at most {MAX_DIGITS} digits, and an exponent up to that"
    )]
    Size(String),
}

/// Reads an integer, a decimal such as `2.5e-3` or a fraction of two of those, exactly.
pub fn parse(text: &str) -> Result<Rational, BadNumber> {
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    let read = |part: &str| decimal(part.trim()).map_err(|error| error(text.to_owned()));
    let (above, below) = (read(above)?, read(below)?);
    if below.is_zero() {
        Err(BadNumber::ZeroDenominator(text.to_owned()))
    } else {
        Ok(above / below)
    }
}

fn decimal(text: &str) -> Result<Rational, fn(String) -> BadNumber> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let unsigned = mantissa.strip_prefix(['-', '+']).unwrap_or(mantissa);
    let (whole, part) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let digits = [whole, part].concat();
    let is_digits = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    let (true, Ok(exponent)) = (is_digits, exponent.parse::<isize>()) else {
        return Err(BadNumber::Form);
    };
    if digits.len() > MAX_DIGITS || exponent.unsigned_abs() > MAX_DIGITS {
        return Err(BadNumber::Size);
    }
    let digits: Integer = digits.parse().expect("they are digits");
    let digits = Rational::from(if mantissa.starts_with('-') { -digits } else { digits });
    let shift = exponent - part.len() as isize;
    let power = Rational::from(Integer::from(10).pow(shift.unsigned_abs()));
    Ok(if shift < 0 { digits / power } else { digits * power })
}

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
    let ((above, up), (below, down)) = (split(above), split(below));
    above / below * 2f64.powi((shift + up - down).clamp(-900, 900) as i32)
}

/// A whole number with commas between its thousands.
pub fn grouped(count: impl ToString) -> String {
    let digits = count.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_exactly() {
        for (text, expected) in [
            ("12", "12"),
            ("-0.1", "-1/10"),
            ("+.5", "1/2"),
            ("7.", "7"),
            ("2.5e-3", "1/400"),
            ("1E2", "100"),
            (" 2 / -6 ", "-1/3"),
            ("1.5/0.5", "3"),
        ] {
            assert_eq!(parse(text).unwrap().to_string(), expected);
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", "-", ".", "nan", "inf", "1e", "e5", "--1", "1.2.3", "1/2/3", "1_0", "0x1"]
        {
            assert_eq!(parse(text), Err(BadNumber::Form(text.to_owned())));
        }
        assert!(matches!(parse("1/0.0"), Err(BadNumber::ZeroDenominator(_))));
        assert!(matches!(parse("1e999999999"), Err(BadNumber::Size(_))));
    }
}
