//! What stacks are worth in prizes.

use kinkou_poker::Icm;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::InputError;
use kinkou_work::InField;

/// Asks for the Malmuth-Harville value of each stack.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct IcmRequest {
    /// 2 to 16 stacks, in any one unit.
    pub stacks: Vec<f64>,
    /// The prizes, from first place down.
    pub payouts: Vec<f64>,
}

/// Each stack's expected prize.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct IcmResult {
    /// In prize units.
    pub equities: Vec<f64>,
    /// For each player and opponent, what losing an all-in between them costs the player, over what
    /// winning it gains. `None` against themselves, or if there is nothing to gain.
    pub bubble_factors: Vec<Vec<Option<f64>>>,
    /// As they were given.
    pub stacks: Vec<f64>,
    /// The prizes that count.
    pub payouts: Vec<f64>,
    /// What a reader should know.
    pub notes: Vec<String>,
}

impl IcmRequest {
    /// Answers the request.
    pub fn run(&self) -> Result<IcmResult, InputError> {
        let icm = Icm::new(&self.payouts).in_field("payouts")?;
        let players = self.stacks.len();
        Ok(IcmResult {
            equities: icm.equities(&self.stacks).in_field("stacks")?,
            bubble_factors: icm.bubble_factors(&self.stacks).in_field("stacks")?,
            stacks: self.stacks.clone(),
            payouts: self.payouts.iter().take(players).copied().collect(),
            notes: unused_prizes(&self.payouts, players).into_iter().collect(),
        })
    }
}

/// The note for prizes that nobody at the table can win.
pub(super) fn unused_prizes(payouts: &[f64], players: usize) -> Option<String> {
    (payouts.len() > players).then(|| {
        let prizes = payouts.len();
        format!("There are {players} players and {prizes} prizes; only the top {players} count.")
    })
}
