//! What was played for, as a result repeats it.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

/// The chips and prizes at a table, in the user's units. It prints as a line without the stacks.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Stakes {
    /// In acting order, before any posting.
    pub stacks: Vec<f64>,
    /// The small and the big blind.
    pub blinds: [f64; 2],
    /// What every seat posts.
    pub ante: f64,
    /// What the big blind posts for the table.
    pub bb_ante: f64,
    /// The prizes that count, or `None` for chip EV.
    pub payouts: Option<Vec<f64>>,
    /// The stacks at other tables.
    pub field: Vec<f64>,
    /// One for each seat, one for all, or none.
    pub bounties: Vec<f64>,
    /// Whether half of a bounty goes on its winner's head.
    pub progressive: bool,
    /// The mean bounty at other tables, if it was given.
    pub field_bounty: Option<f64>,
    /// In percent of the pots at a showdown.
    pub rake: f64,
    /// The most that a hand is raked.
    pub rake_cap: Option<f64>,
}

impl fmt::Display for Stakes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let slashed = |all: &[f64]| all.iter().map(f64::to_string).collect::<Vec<_>>().join("/");
        write!(f, "{} seats, blinds {}", self.stacks.len(), slashed(&self.blinds))?;
        for (name, amount) in [("ante", self.ante), ("big-blind ante", self.bb_ante)] {
            if amount > 0.0 {
                write!(f, ", {name} {amount}")?;
            }
        }
        match self.payouts.as_deref() {
            None => write!(f, ", chip EV")?,
            Some(few) if few.len() <= 10 => write!(f, ", ICM for {}", slashed(few))?,
            Some(many) => write!(f, ", ICM for {} prizes from {} down", many.len(), many[0])?,
        }
        if !self.field.is_empty() {
            write!(f, ", {} players left", self.stacks.len() + self.field.len())?;
        }
        if !self.bounties.is_empty() {
            let kind = if self.progressive { "progressive " } else { "" };
            write!(f, ", {kind}bounties {}", slashed(&self.bounties))?;
        }
        if self.rake > 0.0 {
            write!(f, ", rake {}%", self.rake)?;
        }
        self.rake_cap.map_or(Ok(()), |cap| write!(f, " up to {cap}"))
    }
}
