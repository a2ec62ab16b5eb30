//! Ranges' shares of the pot.

use kinkou_poker::{Board, Range};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::InputError;
use kinkou_work::InField;
use kinkou_work::{parse, parse_optional};

/// Asks how a pot is shared at showdown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct EquityRequest {
    /// 2 to 10 ranges.
    pub ranges: Vec<String>,
    /// 3 to 5 cards, such as `AdQc9h`.
    pub board: Option<String>,
    /// For the deals, if they have to be sampled.
    pub seed: u64,
}

/// Each range's share of the pot.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct EquityResult {
    /// The shares, which sum to 1.
    pub equities: Vec<f64>,
    /// Whether every deal was counted.
    pub exact: bool,
    /// Half the width of each share's 95% interval, if they were sampled.
    pub margins: Option<Vec<f64>>,
    /// The sets of hands that were sampled.
    pub deals: u64,
    /// The ranges, in the standard notation.
    pub ranges: Vec<String>,
    /// Each range's weighted combinations, before any card is removed.
    pub combinations: Vec<f64>,
    /// The board, if there is one.
    pub board: Option<String>,
    /// What a reader should know about how the ranges were read.
    pub notes: Vec<String>,
}

impl EquityRequest {
    /// Answers the request.
    pub fn run(&self) -> Result<EquityResult, InputError> {
        let ranges = self.ranges.iter().map(|text| parse(text, "ranges"));
        let ranges: Vec<Range> = ranges.collect::<Result<_, _>>()?;
        let board: Board = parse_optional(&self.board, "board")?.unwrap_or_default();
        let equity = kinkou_poker::equity(&ranges, &board, self.seed).in_field("ranges")?;
        Ok(EquityResult {
            equities: equity.shares,
            exact: equity.margins.is_none(),
            margins: equity.margins,
            deals: equity.deals,
            ranges: ranges.iter().map(Range::to_string).collect(),
            combinations: ranges.iter().map(Range::combinations).collect(),
            board: (board != Board::default()).then(|| board.to_string()),
            notes: kinkou_study::range_notes(&self.ranges),
        })
    }
}
