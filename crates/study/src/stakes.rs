//! What was played for, as a result repeats it.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Future;

/// A longer list of prizes would not fit in a line.
const MOST_LISTED_PRIZES: usize = 10;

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
    /// What each seat of a cash game pays for a hand.
    pub fee: f64,
    /// What each seat in a showdown pays.
    pub showdown_fee: f64,
    /// What a seat in a showdown wins for a straight flush made with both of its cards.
    pub jackpot: f64,
    /// How many later hands are played before ICM values the stacks, or `all`.
    pub future: Option<Future>,
}

/// The kind of game at a table, whatever the stacks are. The trainer uses it to tell whether an old
/// mistake belongs to this session's game. It prints as a line.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub seats: usize,
    pub blinds: [f64; 2],
    pub ante: f64,
    pub bb_ante: f64,
    pub prizes: Prizes,
    /// At all tables, if there are others.
    pub players_left: Option<usize>,
    pub bounties: Vec<f64>,
    pub progressive: bool,
    pub rake: f64,
    pub rake_cap: Option<f64>,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub fee: f64,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub showdown_fee: f64,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub jackpot: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub future: Option<Future>,
}

/// A saved file leaves out what is zero, so that it is the same as one saved without that field.
pub(crate) fn is_zero(amount: &f64) -> bool {
    *amount == 0.0
}

/// A list of prizes, of which a long one is summed up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Prizes {
    /// Chips count.
    #[default]
    None,
    Listed(Vec<f64>),
    Many {
        count: usize,
        first: f64,
    },
}

impl From<&Stakes> for Terms {
    fn from(stakes: &Stakes) -> Self {
        let seats = stakes.stacks.len();
        Self {
            seats,
            blinds: stakes.blinds,
            ante: stakes.ante,
            bb_ante: stakes.bb_ante,
            prizes: match stakes.payouts.as_deref() {
                None => Prizes::None,
                Some(few) if few.len() <= MOST_LISTED_PRIZES => Prizes::Listed(few.to_vec()),
                Some(many) => Prizes::Many { count: many.len(), first: many[0] },
            },
            players_left: (!stakes.field.is_empty()).then(|| seats + stakes.field.len()),
            bounties: stakes.bounties.clone(),
            progressive: stakes.progressive,
            rake: stakes.rake,
            rake_cap: stakes.rake_cap,
            fee: stakes.fee,
            showdown_fee: stakes.showdown_fee,
            jackpot: stakes.jackpot,
            future: stakes.future,
        }
    }
}

impl fmt::Display for Stakes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Terms::from(self).fmt(f)
    }
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let slashed = |all: &[f64]| all.iter().map(f64::to_string).collect::<Vec<_>>().join("/");
        write!(f, "{} seats, blinds {}", self.seats, slashed(&self.blinds))?;
        for (name, amount) in [("ante", self.ante), ("big-blind ante", self.bb_ante)] {
            if amount > 0.0 {
                write!(f, ", {name} {amount}")?;
            }
        }
        let valued = self.future.map_or("ICM".to_owned(), |future| format!("played {future}"));
        match &self.prizes {
            Prizes::None => write!(f, ", chip EV")?,
            Prizes::Listed(few) => write!(f, ", {valued} for {}", slashed(few))?,
            Prizes::Many { count, first } => {
                write!(f, ", {valued} for {count} prizes from {first} down")?
            }
        }
        if let Some(players) = self.players_left {
            write!(f, ", {players} players left")?;
        }
        if !self.bounties.is_empty() {
            let kind = if self.progressive { "progressive " } else { "" };
            write!(f, ", {kind}bounties {}", slashed(&self.bounties))?;
        }
        if self.rake > 0.0 {
            write!(f, ", rake {}%", self.rake)?;
        }
        self.rake_cap.map_or(Ok(()), |cap| write!(f, " up to {cap}"))?;
        let extras =
            [("fee", self.fee), ("showdown fee", self.showdown_fee), ("jackpot", self.jackpot)];
        extras
            .iter()
            .filter(|(_, amount)| *amount > 0.0)
            .try_for_each(|(name, amount)| write!(f, ", {name} {amount}"))
    }
}
