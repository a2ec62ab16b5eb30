//! The trait through which the solver learns what the end of a hand is worth to each seat.

use std::fmt::Debug;

use crate::{HandClass, Outcome, Table};

/// A way to value the end of a hand. The solver and its certificate work with any.
///
/// The solver remembers values by who stayed in and who won each pot, so a valuation may be slow,
/// but must depend on nothing except the [`Outcome`].
pub trait Valuation: Debug + Send + Sync {
    /// Writes each seat's value into `values`, which has one place for each.
    fn value(&self, outcome: &Outcome<'_>, values: &mut [f64]);

    /// The mean value of one big blind, which turns regret into big blinds. Zero means that
    /// nothing is at stake.
    fn rate(&self, table: &Table) -> f64;

    /// What a seat gets on top of its value for showing this hand down, however the pots go.
    fn showdown_bonus(&self, _hand: HandClass) -> f64 {
        0.0
    }

    /// Whether the seats' values have the same sum however the hand ends. If so, the estimates of
    /// their EVs are corrected to have that sum.
    fn is_constant_sum(&self) -> bool {
        false
    }

    /// Whether a seat that folded has the same value whatever the others do. If so, the solver
    /// does not play their hand out.
    fn folding_ends_interest(&self) -> bool {
        false
    }
}
