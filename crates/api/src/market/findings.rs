//! The parts of a report that say who is kept out, and what the search among large deviations found.

use schemars::JsonSchema;
use serde::Serialize;

use super::Amount;

/// How large deviations were tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[schemars(rename = "MarketMethod")]
pub enum Method {
    /// Later firms make their best replies to every deviation.
    BackwardInduction,
    /// The others are assumed to keep to their strategies, and to stay out when those earn nothing.
    KeptStrategies,
}

/// A firm that makes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct KeptOut {
    /// The firm.
    pub firm: usize,
    /// Whether others make more than they otherwise would, to keep it out. If not, its entry is blockaded.
    pub deterred: bool,
    /// Those others, or for a blockade all who produce.
    pub by: Vec<usize>,
}

/// What an incumbent weighs, when its one rival sees it and has a fixed cost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "MarketEntry")]
pub struct Entry {
    /// The firm that moves first.
    pub incumbent: usize,
    /// The firm that sees it.
    pub entrant: usize,
    /// The entrant's quantity at which its best profit is just its fixed cost.
    pub break_even: Amount,
    /// The incumbent's least quantity that keeps the entrant out.
    pub limit: Amount,
    /// The incumbent's best quantity if it had no rival.
    pub alone: Amount,
    /// Its best choice from the limit up.
    pub keeping_out: Plan,
    /// Its best choice below the limit, if its profit has a peak there.
    pub letting_in: Option<Plan>,
}

/// A quantity for the incumbent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "MarketPlan")]
pub struct Plan {
    /// What it makes.
    pub quantity: Amount,
    /// What it then earns, after any fixed cost.
    pub profit: Amount,
}

/// A firm's best choice against an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "MarketDeviation")]
pub struct Deviation {
    /// The firm.
    pub firm: usize,
    /// The quantity or the price that it would choose.
    pub choice: Amount,
    /// What it would earn.
    pub profit: Amount,
}

/// Firms that move together, and have more than one equilibrium among themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Several {
    /// The firms.
    pub firms: Vec<usize>,
    /// If they move first, the quantities of up to four other equilibria. Those that only exchange like
    /// firms, or share out one total in another way, are left out.
    pub others: Vec<Vec<Amount>>,
}

/// Firms that move together, and have no pure equilibrium among themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "MarketGap")]
pub struct Gap {
    /// The firms.
    pub firms: Vec<usize>,
    /// It is so when the earlier firms' total is between these. `None` if there are no earlier firms.
    pub after: Option<[Amount; 2]>,
}

/// Exact forms such as `9 + 2√3`. Each is `None` where the figure is a fraction, or no simple surd.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Surds {
    /// The price.
    pub price: Option<String>,
    /// By firm.
    pub quantities: Vec<Option<String>>,
    /// By firm.
    pub profits: Vec<Option<String>>,
}

/// A row of Appendix 1 of Ishizuchi (2014).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PaperRow {
    /// From 1 to 31.
    pub row: usize,
    /// Its links, as the paper numbers the firms.
    pub links: String,
    /// By firm, its number in the paper.
    pub numbers: [usize; 4],
    /// By firm, the decimal that is printed for its quantity, at a price of `1 - Q` and no costs.
    pub quantities: [String; 4],
}
