//! The result of solving a market: an equilibrium, an irregular structure or a corner.

use super::{Checks, Equilibrium, Scope, Step};
use crate::{Irregularity, Market, Structure};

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
    /// Which deviations are known not to pay. `None` unless the answer is regular and passed its checks.
    pub scope: Option<Scope>,
}

/// The three kinds of answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Every firm has a best quantity, and none is negative.
    Regular(Box<Equilibrium>),
    /// Some firm has no single best quantity.
    Irregular(Irregularity),
    /// The formula gives some firm a negative quantity.
    Corner(Box<Corner>),
}

/// The firms that cannot produce, and the market without them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Corner {
    /// The firms to which the formula gives a negative quantity.
    pub negative: Vec<usize>,
    /// The firms that were dropped until none was negative: the dearest first, and equals together.
    pub dropped: Vec<usize>,
    /// The firms that were not dropped.
    pub kept: Vec<usize>,
    /// The market of the firms that are left, in which they are numbered afresh. It is never a
    /// corner itself. `None` if no firm is left.
    pub remainder: Option<Remainder>,
    /// The dropped firms whose cost is below that market's price.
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
