//! The result of solving a market: an equilibrium, an irregular structure or a corner.

use crate::{Checks, Equilibrium, Findings, Irregularity, Market, Play, Scope, Step, Structure};

/// An answer, how it was reached, and how it was checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The equilibrium, or why there is no ordinary one.
    pub answer: Answer,
    /// The derivation of the reaction functions, followers first, as far as it goes.
    pub steps: Vec<Step>,
    /// The checks, which for a corner are those of the formula that led to it.
    pub checks: Checks,
    /// Which deviations are known not to pay. `None` unless there is a `play` and it passed its checks.
    pub scope: Option<Scope>,
    /// The figures and functions of a regular answer, or of a corner that was solved.
    pub play: Option<Play>,
    /// What the search among large deviations showed.
    pub findings: Findings,
    /// The firms that make nothing in the `play`.
    pub kept_out: Vec<KeptOut>,
}

/// A firm that makes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeptOut {
    /// The firm.
    pub firm: usize,
    /// Whether others make more than they would if no firm were waiting to come in, and it would come in
    /// if they did not. Otherwise its entry is *blockaded*.
    pub is_deterred: bool,
    /// Those others, or for a blockade all who produce.
    pub by: Vec<usize>,
}

/// The three kinds of answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The formulas hold, and every firm produces.
    Regular(Box<Equilibrium>),
    /// Some firm has no single best quantity.
    Irregular(Irregularity),
    /// The formulas do not hold, because some firm is priced out or could be. The equilibrium, if one was
    /// found, is the solution's `play`.
    Corner(Box<Corner>),
}

/// The firms that cannot produce, and the market without them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Corner {
    /// The firms to which the formula gives a negative quantity.
    pub negative: Vec<usize>,
    /// Those, and the firms to which it gives no quantity or no profit.
    pub failing: Vec<usize>,
    /// The firms that were dropped until none was negative: the dearest first, and equals together. If
    /// none was, they start with those that make nothing.
    pub dropped: Vec<usize>,
    /// The firms that were not dropped.
    pub kept: Vec<usize>,
    /// The market of the firms that are left, in which they are numbered afresh. It is never a
    /// corner itself. `None` if no firm is left.
    pub remainder: Option<Remainder>,
    /// Despite the name, the dropped firms that may want to come back: their cost is below that market's price.
    pub priced_out: Vec<usize>,
}

/// A market without its dearest firms.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remainder {
    /// The links among those who are left, who are named as they were before.
    pub structure: Structure,
    /// Demand, and their costs.
    pub market: Market,
    /// Its answer.
    pub solution: Solution,
}
