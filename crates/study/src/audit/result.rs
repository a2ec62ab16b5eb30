//! The result of an audit, as its JSON has it.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Estimate, Stakes};

/// What a strategy loses. Every loss is in big blinds per hand dealt.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AuditResult {
    /// Always `kinkou-poker-audit`.
    pub format: &'static str,
    /// The version of that format.
    pub version: u32,
    /// As it was given.
    pub table: Stakes,
    /// The strategy, in words.
    pub strategy: String,
    /// Whether every solve reached its target.
    pub converged: bool,
    /// The largest bound on regret in any of them.
    pub regret: f64,
    /// The mean of the seats' losses.
    pub loss: Estimate,
    /// The mean of what they lose when exploited.
    pub exploited: Estimate,
    /// Those that were audited, in acting order.
    pub seats: Vec<AuditSeat>,
    /// The 20 departures from the equilibrium that cost most.
    pub costliest: Vec<Departure>,
    /// What a reader should know.
    pub notes: Vec<String>,
}

/// One seat plays the strategy, and the others do not.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AuditSeat {
    /// Such as `CO`.
    pub name: &'static str,
    /// In big blinds.
    pub stack: f64,
    /// Its EV at the equilibrium, less its EV if it alone switches to the strategy.
    pub loss: Estimate,
    /// The same once the others know its strategy, and each makes the best reply.
    pub exploited: Estimate,
    /// Where the strategy speaks. Elsewhere the seat plays the equilibrium.
    pub spots: Vec<AuditSpot>,
    /// All 169 hands, row by row of the chart.
    pub hands: IndexMap<&'static str, AuditHand>,
}

/// The strategy beside the equilibrium in one spot.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AuditSpot {
    /// `A` or `F` for each earlier seat.
    pub history: String,
    /// The spot in words.
    pub title: String,
    /// The hands with which the strategy goes all-in.
    pub range: String,
    /// Their part of the 1,326 combinations.
    pub share: f64,
    /// The equilibrium's part.
    pub equilibrium_share: f64,
    /// This spot's part of its seat's loss.
    pub loss: f64,
}

/// What one hand costs a seat, over all its spots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AuditHand {
    /// Its part of the seat's loss.
    pub loss: f64,
    /// What playing it best would win back from the opponents who exploit the strategy.
    pub exploited: f64,
}

/// One hand in one spot.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Departure {
    /// The spot in words.
    pub title: String,
    /// Such as `A7o`.
    pub hand: &'static str,
    /// The strategy's chance of going all-in.
    pub allin: f64,
    /// The EV of all-in less that of folding at the equilibrium, in big blinds.
    pub gain: f64,
    /// Its part of the seat's loss.
    pub loss: f64,
}
