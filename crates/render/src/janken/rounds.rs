//! A person's match, for a terminal and as CSV.

use kinkou_algebra::Rational;
use kinkou_api::janken::Round;

use super::words::signed;
use crate::escape;
use crate::page::{GOOD, WARNING, styled};

/// The latest throw of a person's match, and how they stand.
pub fn round_text(rounds: &[Round]) -> String {
    let Some(last) = rounds.last() else { return String::new() };
    let count = |order| {
        rounds.iter().filter(|round| round.won.0.cmp(&Rational::ZERO) as i8 == order).count()
    };
    let result = match last.won.0.cmp(&Rational::ZERO) as i8 {
        1 => styled(GOOD, "you win"),
        0 => "a tie".to_owned(),
        _ => styled(WARNING, "you lose"),
    };
    let total =
        signed(&kinkou_api::Fraction(kinkou_algebra::sum(rounds.iter().map(|round| &round.won.0))));
    format!(
        "Your {} against its {}: {result}. Won {}, tied {}, lost {}; total {total}.\n",
        last.opponent,
        last.player,
        count(1),
        count(0),
        count(-1)
    )
}

/// A person's match as CSV, which `habits` reads.
pub fn rounds_csv(rounds: &[Round]) -> String {
    let mut csv = csv::Writer::from_writer(b"player,opponent,won,format_version\n".to_vec());
    for round in rounds {
        csv.serialize((escape::cell(&round.opponent), escape::cell(&round.player), &round.won, 1))
            .expect("writing to memory cannot fail");
    }
    String::from_utf8(csv.into_inner().expect("writing to memory cannot fail"))
        .expect("only text was written")
}
