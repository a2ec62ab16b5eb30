//! Writes the range notation, so that it reads back as the same range.
//!
//! The pairs come first, then the suited and the offsuit hands under each top card. Neighbours of
//! equal weight are joined into one token. A hand whose combinations differ in weight is written
//! one combination at a time.

use std::fmt;

use super::Range;
use crate::cards::{ACE, HandClass};

/// `{:#}` writes commas and no spaces, and every hand in place of `any two`, as other tools take a range.
impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let weight = self.weights[0];
        if self.weights.iter().all(|&other| other == weight) && !(f.alternate() && weight > 0.0) {
            return f.pad(&if weight > 0.0 { weighted("any two", weight) } else { "none".into() });
        }
        let mut tokens = Vec::new();
        self.push_line((0..=ACE).rev().map(|rank| HandClass::of(rank, rank, false)), &mut tokens);
        for high in (1..=ACE).rev() {
            for suited in [true, false] {
                let line = (0..high).rev().map(|low| HandClass::of(high, low, suited));
                self.push_line(line, &mut tokens);
            }
        }
        f.pad(&tokens.join(if f.alternate() { "," } else { " " }))
    }
}

impl Range {
    /// Writes the hands of one line of the chart, best first, joining runs of equal weight.
    fn push_line(&self, line: impl Iterator<Item = HandClass>, tokens: &mut Vec<String>) {
        let line: Vec<_> = line.map(|hand| (hand, self.even_weight(hand))).collect();
        for (place, run) in line.chunk_by(|a, b| a.1 == b.1).enumerate() {
            let best = run[0].0;
            let worst = run[run.len() - 1].0;
            match run[0].1 {
                None => {
                    let combos = run.iter().flat_map(|(hand, _)| hand.combos());
                    let held = combos.filter(|&combo| self.of(combo) > 0.0);
                    tokens.extend(held.map(|combo| weighted(combo, self.of(combo))));
                }
                Some(0.0) => {}
                Some(weight) if run.len() == 1 => tokens.push(weighted(best, weight)),
                Some(weight) if place == 0 => tokens.push(weighted(format!("{worst}+"), weight)),
                Some(weight) => tokens.push(weighted(format!("{best}-{worst}"), weight)),
            }
        }
    }
}

fn weighted(hands: impl fmt::Display, weight: f64) -> String {
    if weight == 1.0 { hands.to_string() } else { format!("{hands}:{weight}") }
}
