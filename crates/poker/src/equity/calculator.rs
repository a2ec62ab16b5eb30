//! Checks a request for equities and picks the method that answers it.
//!
//! Two ranges that treat the suits alike, with no board, are summed from the table of matchups.
//! Anything else is enumerated if that is quick, and sampled if it is not.

use super::holding::holdings;
use super::{Equity, Matchup, exact, sampled};
use crate::cards::{Board, HandClass};
use crate::limits::MAX_RANGES;
use crate::{Error, Range};

/// The equity of 2 to 10 ranges: exact where that is quick, otherwise sampled from `seed`.
///
/// ```
/// use kinkou_poker::{Board, equity};
///
/// let result = equity(&["AA".parse()?, "QQ".parse()?], &Board::default(), 0)?;
/// assert!((result.shares[0] - 0.81547).abs() < 1e-5);
/// # Ok::<(), kinkou_poker::Error>(())
/// ```
pub fn equity(ranges: &[Range], board: &Board, seed: u64) -> Result<Equity, Error> {
    if !(2..=MAX_RANGES).contains(&ranges.len()) {
        return Err(Error::Ranges(ranges.len()));
    }
    let holdings: Vec<_> = ranges.iter().map(|range| holdings(range, board)).collect();
    if let Some(empty) = holdings.iter().position(Vec::is_empty) {
        return Err(Error::EmptyRange(empty));
    }
    let exact = from_matchups(ranges, board).or_else(|| exact::pots_won(&holdings, board));
    let Some(won) = exact else {
        return sampled::equity(&holdings, board, seed).ok_or(Error::ClashingRanges);
    };
    let total: f64 = won.iter().sum();
    if total == 0.0 {
        return Err(Error::ClashingRanges);
    }
    Ok(Equity { shares: won.iter().map(|won| won / total).collect(), margins: None, deals: 0 })
}

/// The pots won by two ranges that treat the suits alike, before the flop.
fn from_matchups(ranges: &[Range], board: &Board) -> Option<Vec<f64>> {
    let ([first, second], []) = (ranges, board.cards()) else { return None };
    let weights = |range: &Range| -> Option<Vec<_>> {
        let total = range.combinations();
        HandClass::all().map(|hand| Some((hand, range.even_weight(hand)? / total))).collect()
    };
    let first = weights(first)?;
    let second = weights(second)?;
    let mut won = vec![0.0; 2];
    for (&(a, weight_a), &(b, weight_b)) in
        first.iter().flat_map(|a| second.iter().map(move |b| (a, b)))
    {
        let matchup = Matchup::of(a, b);
        won[0] += weight_a * weight_b * (matchup.wins + matchup.ties / 2.0);
        won[1] += weight_a * weight_b * (matchup.losses + matchup.ties / 2.0);
    }
    Some(won)
}
