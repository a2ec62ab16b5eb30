//! The reasons for which either method of solving may stop before it has reached every firm.

use kinkou_algebra::{Rational, bits};

use crate::limits::MAX_DIGITS;
use crate::{Error, Flaw, Irregularity, Structure};

/// Why the derivation of the strategies or of the reaction functions stopped early.
#[derive(Debug)]
pub(crate) enum Stop {
    Irregular(Irregularity),
    TooLong,
}

impl Stop {
    /// Stops unless the firm's profit is strictly concave, which it is if making more lowers the
    /// price.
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

    /// The firms' conditions do not meet in one point, which takes complements or prices. No firm is more
    /// to blame than another, so the first to move is named.
    pub(super) fn no_unique_point(structure: &Structure) -> Self {
        Self::no_unique_reply(structure.leaders_first()[0])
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

    /// Separates the two reasons to stop. An irregular structure is an answer, and goes in the
    /// inner result. A fraction that is too long is an error, and goes in the outer one.
    pub fn separate<T>(result: Result<T, Self>) -> Result<Result<T, Irregularity>, Error> {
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
        assert_eq!(Stop::separate(Stop::if_too_long([&power(MAX_DIGITS - 1)])), Ok(Ok(())));
        assert_eq!(
            Stop::separate(Stop::if_too_long([&power(MAX_DIGITS + 1)])),
            Err(Error::TooLong)
        );
    }
}
