//! Arithmetic on a matrix of payoffs: multiplying it by a mix, and rounding it to floating point.

use kinkou_algebra::{Rational, common_denominator, integers, sum};

/// Each row's expected payoff against a mix of the columns.
pub(crate) fn earnings(rows: &[Vec<Rational>], mix: &[Rational]) -> Vec<Rational> {
    // The shares tend to have one long denominator. Summing their numerators and dividing once at
    // the end is quicker than reducing a long fraction at every term.
    let whole = integers(mix);
    let scale = common_denominator(mix);
    let earned = |row: &Vec<Rational>| {
        let played = row.iter().zip(&whole).filter(|(_, share)| !share.is_zero());
        sum(played.map(|(payoff, share)| payoff * share)) / &scale
    };
    rows.iter().map(earned).collect()
}

/// The payoffs, rounded to floating point.
pub(crate) fn floats(payoffs: &[Vec<Rational>]) -> Vec<Vec<f64>> {
    payoffs.iter().map(|row| row.iter().map(|payoff| payoff.to_f64().value()).collect()).collect()
}
