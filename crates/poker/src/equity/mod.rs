//! Each range's share of the pot at showdown.

mod exact;
mod matchups;
mod sampled;

pub(crate) use matchups::{BOARDS, Matchup};

use crate::cards::{Board, BoardView, Combo, HandClass};
use crate::{Error, Range};

pub(crate) const MAX_RANGES: usize = 10;

/// How a pot is shared among ranges.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Equity {
    /// Each range's share, with split pots counted in part. They sum to 1.
    pub shares: Vec<f64>,
    /// Half the width of each share's 95% interval, or `None` if the shares are exact.
    pub margins: Option<Vec<f64>>,
    /// How many sets of hands were sampled; zero if the shares are exact.
    pub deals: u64,
}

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

/// A combination that a range holds, and its weight there.
type Holding = (Combo, f64);

/// What a range can hold beside the board, scaled so that the largest weight is 1.
fn holdings(range: &Range, board: &Board) -> Vec<Holding> {
    let possible = Combo::all().filter(|&c| range.of(c) > 0.0 && c.mask() & board.mask() == 0);
    let possible: Vec<_> = possible.collect();
    let largest = possible.iter().map(|&combo| range.of(combo)).fold(0.0, f64::max);
    possible.into_iter().map(|combo| (combo, range.of(combo) / largest)).collect()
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

/// The hands that win on a board, as a mask.
#[inline]
fn winners(board: &BoardView<'_>, hands: &[Combo]) -> u16 {
    let mut best = 0;
    let mut winners = 0;
    for (player, &hand) in hands.iter().enumerate() {
        let strength = board.strength(hand);
        winners = if strength > best { 0 } else { winners } | u16::from(strength >= best) << player;
        best = best.max(strength);
    }
    winners
}

/// Shares out `pots` among the winners.
#[inline]
fn award(winners: u16, pots: f64, won: &mut [f64]) {
    let each = pots / f64::from(winners.count_ones());
    crate::counting::bits(winners).for_each(|player| won[player] += each);
}
