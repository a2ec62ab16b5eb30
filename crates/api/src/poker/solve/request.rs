//! What a user asks of a solve.
//!
//! The request is one flat record, because that is its JSON and its flags. Nothing works on it in that
//! form: [`SolveRequest::setup`] splits it into the parts of a [`Setup`], which have all the checks.

use std::sync::Arc;

use kinkou_study::{
    Ahead, Effort, EndgameResult, Focus, Future, Lock, Rise, Setup, TableSetup, ValuationSetup,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Asks for a table's equilibrium. Stacks and antes are in the blinds' unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[schemars(rename = "PokerSolveRequest")]
pub struct SolveRequest {
    /// 2 to 10 stacks in acting order, before any posting. The last two are the blinds'.
    pub stacks: Vec<f64>,
    /// The small and the big blind.
    pub blinds: [f64; 2],
    /// What every seat posts.
    pub ante: f64,
    /// What the big blind posts for the table.
    pub bb_ante: f64,
    /// The prizes from first place down. Without them, chips count.
    pub payouts: Option<Vec<f64>>,
    /// The stacks at other tables. Up to 10,000 players in all.
    pub field: Vec<f64>,
    /// The price on each seat's head, or one for all: in prize units, or without prizes in chips.
    pub bounties: Vec<f64>,
    /// Half of a bounty is paid at once, and half goes on its winner's head.
    pub progressive: bool,
    /// The mean bounty at other tables. By default it is this table's.
    pub field_bounty: Option<f64>,
    /// The rake of a cash game, in percent of the pots at a showdown.
    pub rake: f64,
    /// The most that a hand is raked.
    pub rake_cap: Option<f64>,
    /// What each seat of a cash game pays for a hand.
    pub fee: f64,
    /// What each seat in a showdown pays.
    pub showdown_fee: f64,
    /// What a seat in a showdown wins for a straight flush made with both of its cards.
    pub jackpot: f64,
    /// How many later hands are played before ICM values the stacks: up to 6, or `all` for up to four players.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub future: Option<Future>,
    /// When the blinds rise within those hands.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rises: Vec<Rise>,
    /// A solved endgame to take the values from. Its prizes count if there are no `payouts`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub endgame: Option<Arc<EndgameResult>>,
    /// Spots whose strategy is fixed. Where two overlap, the later one holds.
    pub locks: Vec<Lock>,

    /// The most that any seat may be able to gain, in big blinds per hand.
    pub target: f64,
    /// Stop within this many deals.
    pub max_deals: u64,
    /// Stop at about this time.
    pub max_seconds: Option<f64>,
    /// For the deals.
    pub seed: u64,
    /// Leave the processor's vector extensions unused.
    pub portable: bool,

    /// Histories to refine and to chart, in place of the first-in spots.
    pub spots: Vec<String>,
    /// Names one more such spot by its seat.
    pub hero: Option<String>,
    /// The seats that are all-in before `hero`.
    pub vs: Vec<String>,
    /// A hand to answer for in each chart.
    pub hand: Option<String>,
    /// Chart the hands whose all-in gains at least this much over folding.
    pub min_gain: Option<f64>,
}

impl Default for SolveRequest {
    fn default() -> Self {
        let Setup { table, valuation, ahead, locks, effort, focus } = Setup::default();
        let Ahead { future, rises, endgame } = ahead;
        let TableSetup { stacks, blinds, ante, bb_ante } = table;
        let ValuationSetup {
            payouts,
            field,
            bounties,
            progressive,
            field_bounty,
            rake,
            rake_cap,
            fee,
            showdown_fee,
            jackpot,
        } = valuation;
        let Effort { target, max_deals, max_seconds, seed, portable } = effort;
        let Focus { spots, hero, vs, hand, min_gain } = focus;
        Self {
            stacks,
            blinds,
            ante,
            bb_ante,
            payouts,
            field,
            bounties,
            progressive,
            field_bounty,
            rake,
            rake_cap,
            fee,
            showdown_fee,
            jackpot,
            future,
            rises,
            endgame,
            locks,
            target,
            max_deals,
            max_seconds,
            seed,
            portable,
            spots,
            hero,
            vs,
            hand,
            min_gain,
        }
    }
}

impl SolveRequest {
    /// The same request in its parts.
    pub(crate) fn setup(&self) -> Setup {
        Setup {
            table: TableSetup {
                stacks: self.stacks.clone(),
                blinds: self.blinds,
                ante: self.ante,
                bb_ante: self.bb_ante,
            },
            valuation: ValuationSetup {
                payouts: self
                    .payouts
                    .clone()
                    .or_else(|| Some(self.endgame.as_ref()?.game.payouts.clone())),
                field: self.field.clone(),
                bounties: self.bounties.clone(),
                progressive: self.progressive,
                field_bounty: self.field_bounty,
                rake: self.rake,
                rake_cap: self.rake_cap,
                fee: self.fee,
                showdown_fee: self.showdown_fee,
                jackpot: self.jackpot,
            },
            ahead: Ahead {
                future: self.future,
                rises: self.rises.clone(),
                endgame: self.endgame.clone(),
            },
            locks: self.locks.clone(),
            effort: Effort {
                target: self.target,
                max_deals: self.max_deals,
                max_seconds: self.max_seconds,
                seed: self.seed,
                portable: self.portable,
            },
            focus: Focus {
                spots: self.spots.clone(),
                hero: self.hero.clone(),
                vs: self.vs.clone(),
                hand: self.hand.clone(),
                min_gain: self.min_gain,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A sweep saves its setup as JSON, and that has to be the request's, key for key.
    #[test]
    fn every_field_reaches_its_part_and_keeps_its_json() {
        let json = r#"{"stacks":[1.0,2.0],"blinds":[3.0,4.0],"ante":5.0,"bb_ante":6.0,"payouts":[7.0],
            "field":[8.0],"bounties":[9.0],"progressive":true,"field_bounty":10.0,"rake":11.0,
            "rake_cap":12.0,"fee":0.1,"showdown_fee":0.2,"jackpot":0.3,
            "future":2,"rises":[{"after":1,"blinds":[4.0,8.0]}],
            "locks":[{"spots":"SB","range":"AA"}],"target":13.0,"max_deals":14,
            "max_seconds":15.0,"seed":18446744073709551615,"portable":true,"spots":["A"],"hero":"BB",
            "vs":["SB"],"hand":"K9o","min_gain":16.0}"#;
        let json: String = json.split_whitespace().collect();
        let request: SolveRequest = serde_json::from_str(&json).unwrap();
        assert_eq!(serde_json::to_string(&request).unwrap(), json, "the test lacks a field");
        assert_eq!(serde_json::to_string(&request.setup()).unwrap(), json);
        assert_eq!(serde_json::from_str::<Setup>(&json).unwrap(), request.setup());
        assert_eq!(serde_json::from_str::<Setup>("{}").unwrap(), SolveRequest::default().setup());
        assert!(serde_json::from_str::<Setup>(r#"{"stack":[1,2]}"#).is_err());
    }
}
