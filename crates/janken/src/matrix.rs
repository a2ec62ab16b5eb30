//! Arithmetic on a matrix of payoffs: multiplying it by a mix, and rounding it to floating point.

use kinkou_algebra::{Rational, common_denominator, integers, sum};

/// What each row gets against a mix.
pub(crate) fn earnings(rows: &[Vec<Rational>], mix: &[Rational]) -> Vec<Rational> {
    // Shares tend to have one long denominator, which is best found once and divided by last.
    let whole = integers(mix);
    let scale = common_denominator(mix);
    let earned = |row: &Vec<Rational>| {
        let played = row.iter().zip(&whole).filter(|(_, share)| !share.is_zero());
        sum(played.map(|(payoff, share)| payoff * share)) / &scale
    };
    rows.iter().map(earned).collect()
}

pub(crate) fn floats(payoffs: &[Vec<Rational>]) -> Vec<Vec<f64>> {
    payoffs.iter().map(|row| row.iter().map(|payoff| payoff.to_f64().value()).collect()).collect()
}
