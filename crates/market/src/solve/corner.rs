//! Markets in which some firm's cost is too high for it to produce.

use kinkou_algebra::Rational;

use super::{Answer, Solution, outcome, solve};
use crate::{Error, Market, Structure};

/// The firms that cannot produce, and the market without them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Corner {
    /// The firms to which the formula gives a negative quantity.
    pub negative: Vec<usize>,
    /// The firms that were dropped until none was negative: the dearest first, and equals together.
    pub dropped: Vec<usize>,
    /// The firms that are left.
    pub kept: Vec<usize>,
    /// Their market, in which they are numbered afresh. It is no corner. `None` if none is left.
    pub remainder: Option<Remainder>,
    /// The dropped firms whose cost is below that market's price.
    pub priced_out: Vec<usize>,
}

/// A market without its dearest firms.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remainder {
    /// The links among those who are left, who are named as they were before.
    pub structure: Structure,
    /// Demand, and their costs.
    pub market: Market,
    /// Its answer.
    pub solution: Solution,
}

impl Corner {
    pub(super) fn new(
        structure: &Structure,
        market: &Market,
        negative: &[usize],
    ) -> Result<Self, Error> {
        let mut kept = Vec::from_iter(0..structure.firms());
        let mut dropped = Vec::new();
        while let Some(dearest) = kept.iter().map(|&firm| &market.costs[firm]).max() {
            dropped.extend(kept.extract_if(.., |firm| market.costs[*firm] == *dearest));
            let rest = outcome(&structure.among(&kept), &market.among(&kept))?;
            if !rest.is_ok_and(|rest| !rest.negative().is_empty()) {
                break;
            }
        }
        let remainder = (!kept.is_empty()).then(|| {
            let structure = structure.among(&kept);
            let market = market.among(&kept);
            solve(&structure, &market).map(|solution| Remainder { structure, market, solution })
        });
        let remainder = remainder.transpose()?;
        let price: Option<&Rational> = match remainder.as_ref().map(|rest| &rest.solution.answer) {
            Some(Answer::Regular(rest)) => Some(&rest.outcome.price),
            _ => None,
        };
        let would_enter = |firm: &usize| price.is_some_and(|price| market.costs[*firm] < *price);
        let priced_out = dropped.iter().copied().filter(would_enter).collect();
        Ok(Self { negative: negative.to_vec(), dropped, kept, remainder, priced_out })
    }
}
