//! A person's match, for a terminal and as CSV.

use std::cmp::Ordering;

use kinkou_algebra::Rational;
use kinkou_api::Fraction;
use kinkou_api::janken::Round;

use super::words::signed;
use crate::escape;
use crate::page::{GOOD, WARNING, styled};

/// A person's running score in a match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    won: u64,
    tied: u64,
    lost: u64,
    total: Rational,
}

impl Score {
    /// Adds a round to the score, and returns a line with its result and the new score.
    pub fn tell(&mut self, round: &Round) -> String {
        let (count, result) = match round.won.0.cmp(&Rational::ZERO) {
            Ordering::Greater => (&mut self.won, styled(GOOD, "you win")),
            Ordering::Equal => (&mut self.tied, "a tie".to_owned()),
            Ordering::Less => (&mut self.lost, styled(WARNING, "you lose")),
        };
        *count += 1;
        self.total += &round.won.0;
        let Self { won, tied, lost, .. } = &*self;
        let total = signed(&Fraction(self.total.clone()));
        format!(
            "Your {} against its {}: {result}. Won {won}, tied {tied}, lost {lost}; total {total}.\n",
            round.opponent, round.player
        )
    }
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
