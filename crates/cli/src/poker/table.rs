//! The flags that say what is played for, which several commands share.

use clap::Args;
use kinkou_api::poker::SolveRequest;

use crate::failure::Failure;
use crate::numbers::{self, Numbers, number};

#[derive(Args)]
pub struct Table {
    /// 2 to 10 stacks in acting order, before any posting; the last two are the blinds'
    #[arg(long, value_name = "A,B,...", value_parser = numbers::list, allow_hyphen_values = true)]
    #[arg(help_heading = "The game")]
    stacks: Numbers,
    #[command(flatten)]
    terms: Terms,
}

#[derive(Args)]
pub struct Terms {
    /// The blinds, which set the unit of stacks and antes
    #[arg(long, value_name = "SB/BB", value_parser = numbers::blinds, allow_hyphen_values = true)]
    #[arg(help_heading = "The game", default_value = "0.5/1")]
    blinds: [f64; 2],
    /// An ante that every seat posts
    #[arg(long, value_name = "X", value_parser = number, help_heading = "The game")]
    ante: Option<f64>,
    /// An ante that the big blind posts for the table
    #[arg(long, value_name = "X", value_parser = number, help_heading = "The game")]
    bb_ante: Option<f64>,
    /// The prizes from first place down, for ICM instead of chip EV; 40x10 is ten prizes of 40
    #[arg(long, value_name = "A,B,...", value_parser = numbers::prizes, allow_hyphen_values = true)]
    #[arg(help_heading = "The game")]
    payouts: Option<Numbers>,
    /// The stacks at other tables; 20x96 is 96 stacks of 20
    #[arg(long, value_name = "A,B,...", value_parser = numbers::list, allow_hyphen_values = true)]
    #[arg(help_heading = "The game")]
    field: Option<Numbers>,
    /// The bounty on each seat, or one for all: in prize money, or without --payouts in chips
    #[arg(long, value_name = "A,B,...", value_parser = numbers::list, allow_hyphen_values = true)]
    #[arg(help_heading = "The game", alias = "bounty")]
    bounties: Option<Numbers>,
    /// Half of a bounty is paid at once, and half goes on its winner's head
    #[arg(long, help_heading = "The game")]
    progressive: bool,
    /// The mean bounty at other tables [default: this table's]
    #[arg(long, value_name = "X", value_parser = number, help_heading = "The game")]
    field_bounty: Option<f64>,
    /// A cash game's rake, in percent of the pots at a showdown
    #[arg(long, value_name = "PERCENT", value_parser = numbers::percent, help_heading = "The game")]
    rake: Option<f64>,
    /// The most that a hand is raked
    #[arg(long, value_name = "X", value_parser = number, help_heading = "The game")]
    rake_cap: Option<f64>,
}

#[derive(Args)]
pub struct Effort {
    /// The most that any seat may be able to gain, in big blinds per hand
    #[arg(long, value_name = "BB", value_parser = number, allow_hyphen_values = true)]
    #[arg(help_heading = "When to stop", default_value_t = SolveRequest::default().target)]
    target: f64,
    /// Stop a solve within this many deals
    #[arg(long, value_name = "N", value_parser = numbers::count, help_heading = "When to stop")]
    #[arg(default_value_t = SolveRequest::default().max_deals)]
    max_deals: u64,
    /// The seed for the deals
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = numbers::count)]
    seed: u64,
}

impl Table {
    pub fn request(&self) -> SolveRequest {
        let mut request = self.terms.request();
        request.stacks = self.stacks.0.clone();
        request
    }
}

impl Terms {
    /// A request that lacks only its stacks.
    pub fn request(&self) -> SolveRequest {
        let list = |numbers: &Option<Numbers>| numbers.clone().map(|numbers| numbers.0);
        let mut request = SolveRequest::default();
        request.blinds = self.blinds;
        request.ante = self.ante.unwrap_or(0.0);
        request.bb_ante = self.bb_ante.unwrap_or(0.0);
        request.payouts = list(&self.payouts);
        request.field = list(&self.field).unwrap_or_default();
        request.bounties = list(&self.bounties).unwrap_or_default();
        request.progressive = self.progressive;
        request.field_bounty = self.field_bounty;
        request.rake = self.rake.unwrap_or(0.0);
        request.rake_cap = self.rake_cap;
        request
    }
}

impl Effort {
    pub fn of(&self, mut request: SolveRequest) -> SolveRequest {
        request.target = self.target;
        request.max_deals = self.max_deals;
        request.seed = self.seed;
        request
    }
}

/// For a result that rests on many solves.
pub fn check_converged(converged: bool) -> Result<(), Failure> {
    converged.then_some(()).ok_or(Failure::Inaccurate(
        "a solve did not reach the target; the bound that is shown still holds. Allow more with \
         --max-deals, or raise --target",
    ))
}
