//! A solved market, as its JSON has it.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Serialize;

use crate::Fraction;

/// An equilibrium with its checks, or the reason why there is no ordinary one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "MarketSolveResult")]
pub struct SolveResult {
    /// Always `kinkou-market-solution`.
    pub format: &'static str,
    /// The version of that format.
    pub version: u32,
    /// The market that was solved.
    pub market: Setting,
    /// The kind of answer. Unless it is regular, the figures are `None`.
    pub status: Status,
    /// Which deviations are known not to pay. `None` where there is no answer.
    pub scope: Option<Scope>,
    /// Why it is not regular.
    pub reason: Option<String>,
    /// The firms that make it so.
    pub culprits: Vec<usize>,
    /// The price.
    pub price: Option<Fraction>,
    /// The sum of the quantities.
    pub total_output: Option<Fraction>,
    /// The area between demand and the price.
    pub consumer_surplus: Option<Fraction>,
    /// That and all the profits.
    pub welfare: Option<Fraction>,
    /// In order.
    pub firms: Option<Vec<Firm>>,
    /// For a corner, the market without the firms that cannot produce.
    pub corner: Option<Corner>,
    /// How the answer was checked.
    pub checks: Checks,
    /// The derivation, followers first, if it was asked for.
    pub steps: Option<Vec<Step>>,
    /// What a reader should know about how the input was read.
    pub notes: Vec<String>,
}

/// Which deviations from an answer are known not to pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "MarketScope")]
pub enum Scope {
    /// Those of any size.
    Global,
    /// Only small ones, so the answer may be no equilibrium.
    Local,
}

impl Scope {
    /// As JSON has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Global => "global",
            Self::Local => "local",
        }
    }
}

/// The three kinds of answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Every firm has a best quantity, and none is negative.
    Regular,
    /// Some firm has no single best quantity.
    Irregular,
    /// The formula gives some firm a negative quantity.
    Corner,
}

impl Status {
    /// As JSON has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Regular => "regular",
            Self::Irregular => "irregular",
            Self::Corner => "corner",
        }
    }
}

/// A structure, demand and costs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Setting {
    /// The links as text, with any names.
    pub links: String,
    /// `a` and `b` of the price `a - b*Q`.
    pub demand: [Fraction; 2],
    /// The firms, in order.
    pub members: Vec<Member>,
    /// The notation that the structure was read as, or `layers`. JSON leaves it out, so that a
    /// market has the same document however it was written.
    #[serde(skip)]
    pub notation: Option<&'static str>,
}

/// A firm, as it was given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Member {
    /// The number that formulas know it by.
    pub number: usize,
    /// Its name, or else that number.
    pub name: String,
    /// Its cost per unit.
    pub cost: Fraction,
    /// The firms whose quantities it sees.
    pub sees: Vec<usize>,
}

/// A firm in equilibrium.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Firm {
    /// What it makes.
    pub quantity: Fraction,
    /// What it earns.
    pub profit: Fraction,
    /// How far the total moves when its quantity moves by one.
    pub weight: Fraction,
    /// Its best quantity, given those of all the firms that do not follow it.
    pub reaction: Formula,
    /// The firms in `reaction` that it does not see, and so only forecasts.
    pub forecasts: Vec<usize>,
    /// Its quantity, given only those that it sees.
    pub strategy: Formula,
}

/// A constant plus multiples of quantities.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Formula {
    /// The constant.
    pub constant: Fraction,
    /// By firm. None is zero.
    pub terms: IndexMap<usize, Fraction>,
}

/// What is left when the dearest firms are dropped. It is no equilibrium of the whole market.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Corner {
    /// In the order in which they were dropped.
    pub dropped: Vec<usize>,
    /// Those of them whose cost is below the price that results.
    pub priced_out: Vec<usize>,
    /// The market of the others, who keep their numbers. `None` if there are none.
    pub remainder: Option<Box<SolveResult>>,
}

/// What the checks of an answer showed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Checks {
    /// Whether nothing is amiss.
    pub passed: bool,
    /// Whether reaction functions and strategies give the same answer.
    pub forms_agree: bool,
    /// Whether each firm's profit is at its peak, also after a deviation that it sees. `None` if
    /// the structure is irregular.
    pub first_order_conditions: Option<bool>,
    /// If the forms disagree, the quantities that the strategies give.
    pub by_strategies: Option<Vec<Fraction>>,
    /// If the forms disagree, the quantities that the reaction functions give.
    pub by_reactions: Option<Vec<Fraction>>,
}

/// How one firm's reaction function is found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Step {
    /// The firm.
    pub firm: usize,
    /// By follower: its quantity when all their reaction functions hold together.
    pub replies: IndexMap<usize, Formula>,
    /// The price less the firm's cost, with those replies put in.
    pub margin: Formula,
    /// The derivative of its profit by its quantity.
    pub marginal_profit: Formula,
    /// Where that is zero, if profit has its peak there.
    pub reaction: Option<Formula>,
}
