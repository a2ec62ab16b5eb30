//! Reads integers, decimals and fractions exactly.
//!
//! A decimal is read as its digits times a power of ten, and never passes through floating point,
//! so `0.1` is exactly `1/10`.

use crate::{Integer, Rational};

/// The most digits in either part of a number that is read, and the largest exponent.
const MAX_DIGITS: usize = 100;

/// Why a text is not a number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum BadNumber {
    #[error("`{0:.60}` is not a number; write one like 12, 0.25 or 1/3")]
    Form(String),
    #[error("`{0:.60}` divides by zero")]
    ZeroDenominator(String),
    #[error(
        "`{0:.20}...` is too long; a number has at most {MAX_DIGITS} digits, and an exponent up to that"
    )]
    Size(String),
}

/// Reads an integer, a decimal such as `2.5e-3` or a fraction of two of those, exactly.
pub fn parse(text: &str) -> Result<Rational, BadNumber> {
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    let read = |part: &str| decimal(part.trim()).map_err(|error| error(text.to_owned()));
    let above = read(above)?;
    let below = read(below)?;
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
