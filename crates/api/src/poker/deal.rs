//! A deal at a final table: the prizes that are left, shared by ICM and by chips.

use kinkou_poker::Icm;
use kinkou_work::{InField, InputError};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::icm::unused_prizes;

/// Asks how the players who are left could share the prizes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DealRequest {
    /// 2 to 16 stacks, in any one unit.
    pub stacks: Vec<f64>,
    /// The prizes, from first place down.
    pub payouts: Vec<f64>,
    /// A part of the first prize that is kept out of the deal, to be played for.
    pub set_aside: f64,
}

/// Two deals. Each is in hundredths of the prizes' unit, and adds up to `shared`.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DealResult {
    /// As they were given.
    pub stacks: Vec<f64>,
    /// The prizes that count.
    pub payouts: Vec<f64>,
    /// What is left to be played for.
    pub set_aside: f64,
    /// What the deal shares out.
    pub shared: f64,
    /// By player: the Malmuth-Harville value of their stack.
    pub icm: Vec<f64>,
    /// By player: the prize for last place, and of the rest a share in proportion to their chips.
    pub chips: Vec<f64>,
    /// What a reader should know.
    pub notes: Vec<String>,
}

impl DealRequest {
    /// Answers the request.
    pub fn run(&self) -> Result<DealResult, InputError> {
        Icm::new(&self.payouts).in_field("payouts")?;
        let players = self.stacks.len();
        let payouts: Vec<_> = self.payouts.iter().take(players.max(1)).copied().collect();
        let prize = |place: usize| payouts.get(place).copied().unwrap_or(0.0);
        let lead = prize(0) - prize(1);
        if !(0.0..=lead).contains(&self.set_aside) || self.set_aside == prize(0) {
            let problem = format!(
                "it must be from 0 to {lead}, which the first prize is above the second, and leave something to share"
            );
            return Err(InputError::new("set_aside", problem));
        }
        let mut prizes = payouts.clone();
        prizes[0] = (prize(0) - self.set_aside).max(prize(1));
        let icm =
            Icm::new(&prizes).in_field("payouts")?.equities(&self.stacks).in_field("stacks")?;

        let shared: f64 = prizes.iter().sum();
        let floor = prize(players - 1);
        let per_chip = (shared - floor * players as f64) / self.stacks.iter().sum::<f64>();
        let chips = in_cents(self.stacks.iter().map(|stack| floor + stack * per_chip).collect());
        let overpaid = chips.iter().position(|&amount| amount > prizes[0] + 0.01).map(|player| {
            format!("By chips, player {} gets more than winning would pay, so the others do better to play on.", player + 1)
        });
        Ok(DealResult {
            stacks: self.stacks.clone(),
            set_aside: self.set_aside,
            shared,
            icm: in_cents(icm),
            chips,
            notes: unused_prizes(&self.payouts, players).into_iter().chain(overpaid).collect(),
            payouts,
        })
    }
}

/// Rounds down to hundredths, and gives those that are left to the largest remainders.
fn in_cents(amounts: Vec<f64>) -> Vec<f64> {
    let exact: Vec<_> = amounts.into_iter().map(|amount| 100.0 * amount).collect();
    let mut cents: Vec<_> = exact.iter().map(|amount| amount.floor()).collect();
    let left = exact.iter().sum::<f64>().round() - cents.iter().sum::<f64>();
    let mut order: Vec<_> = (0..exact.len()).collect();
    order.sort_by(|&a, &b| exact[b].fract().total_cmp(&exact[a].fract()));
    order.into_iter().take(left as usize).for_each(|player| cents[player] += 1.0);
    cents.into_iter().map(|cents| cents / 100.0).collect()
}
