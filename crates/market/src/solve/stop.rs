//! The reasons for which either method of solving may stop before it has reached every firm.

use kinkou_algebra::{Rational, bits};

use crate::limits::MAX_DIGITS;
use crate::{Error, Flaw, Irregularity};

/// Why one of the two forms got no further.
#[derive(Debug)]
pub(crate) enum Stop {
    Irregular(Irregularity),
    TooLong,
}

impl Stop {
    /// Profit is strictly concave if more of a firm's quantity lowers the price.
    pub(super) fn unless_concave(firm: usize, price_drop: &Rational) -> Result<(), Self> {
        if *price_drop > Rational::ZERO {
            Ok(())
        } else {
            Err(Self::Irregular(Irregularity { firm, flaw: Flaw::Convex }))
        }
    }

    pub(super) fn no_unique_reply(firm: usize) -> Self {
        Self::Irregular(Irregularity { firm, flaw: Flaw::NoUniqueReply })
    }

    pub(super) fn if_too_long<'a>(
        numbers: impl IntoIterator<Item = &'a Rational>,
    ) -> Result<(), Self> {
        let most = (MAX_DIGITS as f64 * 10f64.log2()) as usize;
        if numbers.into_iter().any(|number| bits(number) > most) {
            Err(Self::TooLong)
        } else {
            Ok(())
        }
    }

    /// An irregular structure is an answer, but a fraction that is too long is an error.
    pub fn sort<T>(result: Result<T, Self>) -> Result<Result<T, Irregularity>, Error> {
        match result {
            Ok(found) => Ok(Ok(found)),
            Err(Self::Irregular(why)) => Ok(Err(why)),
            Err(Self::TooLong) => Err(Error::TooLong),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fraction_past_the_limit_is_an_error() {
        let power = |digits| Rational::from(kinkou_algebra::Integer::from(10).pow(digits));
        assert_eq!(Stop::sort(Stop::if_too_long([&power(MAX_DIGITS - 1)])), Ok(Ok(())));
        assert_eq!(Stop::sort(Stop::if_too_long([&power(MAX_DIGITS + 1)])), Err(Error::TooLong));
    }
}
