//! The flags that say what is played for, which several commands share.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::NumbersRequest;
use kinkou_api::poker::{Rise, SolveRequest};

use super::ahead::{Ahead, rise};
use crate::failure::Failure;
use crate::numbers::{self, big_blinds};

#[derive(Args, Clone)]
pub struct Table {
    /// 2 to 10 stacks in acting order, before any posting; the last two are the blinds'
    #[arg(long, value_name = "A,B,...", allow_hyphen_values = true)]
    #[arg(help_heading = "The game")]
    stacks: String,
    #[command(flatten)]
    terms: Terms,
}

#[derive(Args, Clone)]
pub struct Terms {
    /// The blinds, which set the unit of stacks and antes
    #[arg(long, value_name = "SB/BB", allow_hyphen_values = true)]
    #[arg(help_heading = "The game", default_value = "0.5/1")]
    blinds: String,
    /// An ante that every seat posts
    #[arg(long, value_name = "X", help_heading = "The game")]
    ante: Option<String>,
    /// An ante that the big blind posts for the table
    #[arg(long, value_name = "X", help_heading = "The game")]
    bb_ante: Option<String>,
    /// The prizes from first place down, for ICM instead of chip EV; 40x10 is ten prizes of 40. Or a
    /// lobby's table of places and prizes, pasted or in a file
    #[arg(long, value_name = "A,B,...|FILE", allow_hyphen_values = true)]
    #[arg(help_heading = "The game")]
    payouts: Option<String>,
    /// The stacks at other tables; 20x96 is 96 stacks of 20
    #[arg(long, value_name = "A,B,...", allow_hyphen_values = true)]
    #[arg(help_heading = "The game")]
    field: Option<String>,
    /// The bounty on each seat, or one for all: in prize money, or without --payouts in chips
    #[arg(long, value_name = "A,B,...", allow_hyphen_values = true)]
    #[arg(help_heading = "The game", alias = "bounty")]
    bounties: Option<String>,
    /// Half of a bounty is paid at once, and half goes on its winner's head
    #[arg(long, help_heading = "The game")]
    progressive: bool,
    /// The mean bounty at other tables [default: this table's]
    #[arg(long, value_name = "X", help_heading = "The game")]
    field_bounty: Option<String>,
    /// A cash game's rake, in percent of the pots at a showdown
    #[arg(long, value_name = "PERCENT", help_heading = "The game")]
    rake: Option<String>,
    /// The most that a hand is raked
    #[arg(long, value_name = "X", help_heading = "The game")]
    rake_cap: Option<String>,
    /// What each seat of a cash game pays for every hand
    #[arg(long, value_name = "X", help_heading = "The game")]
    fee: Option<String>,
    /// What each seat in a showdown pays
    #[arg(long, value_name = "X", help_heading = "The game")]
    showdown_fee: Option<String>,
    /// What a seat in a showdown wins for a straight flush made with both of its cards
    #[arg(long, value_name = "X", help_heading = "The game")]
    jackpot: Option<String>,
    #[command(flatten)]
    ahead: Ahead,
    /// After so many hands, this one included, the blinds are these and the antes grow with them; may be repeated
    #[arg(long, value_name = "HANDS:SB/BB", value_parser = rise, help_heading = "Later hands")]
    rise: Vec<Rise>,
}

#[derive(Args, Clone)]
pub struct Effort {
    /// The most that any seat may be able to gain, in big blinds per hand [default: 0.001, or 0.002
    /// where a command solves a tree]
    #[arg(long, value_name = "BB", value_parser = big_blinds, allow_hyphen_values = true)]
    #[arg(help_heading = "When to stop")]
    pub target: Option<f64>,
    /// Stop a solve within this many deals
    #[arg(long, value_name = "N", value_parser = numbers::count, help_heading = "When to stop")]
    #[arg(default_value_t = SolveRequest::default().max_deals)]
    max_deals: u64,
    /// The seed for the deals
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = numbers::count)]
    seed: u64,
}

impl Table {
    /// The request, and notes on how the flags were read.
    pub fn request(&self) -> Result<(SolveRequest, Vec<String>), Failure> {
        self.terms.request(Some(&self.stacks))
    }

    /// The files that no output may replace.
    pub fn inputs(&self) -> Vec<PathBuf> {
        self.terms.ahead.inputs()
    }
}

impl Terms {
    /// The request, with or without stacks, and notes on how the flags were read.
    pub fn request(&self, stacks: Option<&str>) -> Result<(SolveRequest, Vec<String>), Failure> {
        let mut typed = NumbersRequest::default();
        typed.stacks = stacks.map(str::to_owned);
        typed.blinds = Some(self.blinds.clone());
        typed.ante = self.ante.clone();
        typed.bb_ante = self.bb_ante.clone();
        numbers::set_payouts(&mut typed, &self.payouts)?;
        typed.field = self.field.clone();
        typed.bounties = self.bounties.clone();
        typed.field_bounty = self.field_bounty.clone();
        typed.rake = self.rake.clone();
        typed.rake_cap = self.rake_cap.clone();
        typed.fee = self.fee.clone();
        typed.showdown_fee = self.showdown_fee.clone();
        typed.jackpot = self.jackpot.clone();
        let read = typed.run()?;

        let mut request = SolveRequest::default();
        request.stacks = read.stacks.unwrap_or_default();
        request.blinds = read.blinds.unwrap_or(request.blinds);
        request.ante = read.ante.unwrap_or(0.0);
        request.bb_ante = read.bb_ante.unwrap_or(0.0);
        request.payouts = read.payouts;
        request.field = read.field.unwrap_or_default();
        request.bounties = read.bounties.unwrap_or_default();
        request.progressive = self.progressive;
        request.field_bounty = read.field_bounty;
        request.rake = read.rake.unwrap_or(0.0);
        request.rake_cap = read.rake_cap;
        request.fee = read.fee.unwrap_or(0.0);
        request.showdown_fee = read.showdown_fee.unwrap_or(0.0);
        request.jackpot = read.jackpot.unwrap_or(0.0);
        request.future = self.ahead.future;
        request.endgame = self.ahead.endgame()?;
        request.rises = self.rise.clone();
        Ok((request, read.notes))
    }
}

impl Effort {
    pub fn of(&self, mut request: SolveRequest) -> SolveRequest {
        request.target = self.target.unwrap_or(request.target);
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
