//! A solved market, as its JSON has it.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Amount, Deviation, Entry, Gap, KeptOut, Method, PaperRow, Several, Surds};
use crate::Fraction;

/// An equilibrium with its checks, or the reason why there is none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "MarketSolveResult")]
pub struct Report {
    /// Always `kinkou-market-solution`.
    pub format: &'static str,
    /// The version of that format.
    pub version: u32,
    /// The market that was solved.
    pub market: Setting<Amount>,
    /// The kind of answer. The figures are `None` if it is irregular, or a corner that was not solved.
    pub status: Status,
    /// Which deviations are known not to pay. `None` where there is no answer.
    pub scope: Option<Scope>,
    /// Whether no figure has been rounded to a decimal.
    pub exact: bool,
    /// Why it is not regular.
    pub reason: Option<String>,
    /// The firms that make it so.
    pub culprits: Vec<usize>,
    /// The price. Where the goods differ, it is the plain mean of the prices of those that are sold.
    pub price: Option<Amount>,
    /// The sum of the quantities.
    pub total_output: Option<Amount>,
    /// What the goods are worth to their buyers, less what they pay.
    pub consumer_surplus: Option<Amount>,
    /// That and all the profits.
    pub welfare: Option<Amount>,
    /// In order.
    pub firms: Option<Vec<FirmReport>>,
    /// Unless it is exact, the figures that are simple surds.
    pub surds: Option<Surds>,
    /// In letters, the expressions that must be more than zero for the answer to hold.
    pub conditions: Vec<Amount>,
    /// The firms that make nothing, and why.
    pub kept_out: Vec<KeptOut>,
    /// How large deviations were tested, if they were.
    pub method: Option<Method>,
    /// A large deviation that pays, if one was found and no better answer was.
    pub deviation: Option<Deviation>,
    /// Set if other equilibria were found.
    pub several: Option<Several>,
    /// Set if some firms have no pure equilibrium among themselves.
    pub no_pure_equilibrium: Option<Gap>,
    /// What was checked and what was assumed, in words.
    pub verdict: Option<String>,
    /// What else to know about the answer, in words.
    pub remarks: Vec<String>,
    /// For four firms in the papers' model, the structure's row in the table of the 2014 paper.
    pub paper: Option<PaperRow>,
    /// For a corner, the market without the firms that cannot produce.
    pub corner: Option<CornerOf<Report>>,
    /// How the answer was checked.
    pub checks: Checks,
    /// The derivation of the formulas, followers first, if it was asked for.
    pub steps: Option<Vec<Step<Amount>>>,
    /// With the steps, for a leader and a follower that has a fixed cost: whether to keep it out.
    pub entry: Option<Entry>,
    /// What a reader should know about how the input was read.
    pub notes: Vec<String>,
}

impl Report {
    /// Whether `a`, `b` and the costs are letters.
    pub fn is_symbolic(&self) -> bool {
        self.market.demand[0].number().is_none()
    }
}

/// What the firms choose, and see of each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Compete {
    /// How much to make.
    Quantities,
    /// What to charge.
    Prices,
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
    /// Every firm produces.
    Regular,
    /// Some firm has no single best quantity.
    Irregular,
    /// Some firm makes nothing, or the formulas fail because one might.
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
#[schemars(rename = "Setting")]
pub struct Setting<Value = Fraction> {
    /// The links as text, with any names.
    pub links: String,
    /// `a` and `b` of the price `a - b*Q`.
    pub demand: [Value; 2],
    /// How far one good stands in for another: 1 if they are the same.
    pub substitution: Value,
    /// What the firms choose.
    pub compete: Compete,
    /// The firms, in order.
    pub members: Vec<Member<Value>>,
    /// The notation that the structure was read as, or `layers`. JSON leaves it out, so that a
    /// market has the same document however it was written.
    #[serde(skip)]
    pub notation: Option<&'static str>,
}

/// A firm, as it was given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "Member")]
pub struct Member<Value = Fraction> {
    /// The number that formulas know it by.
    pub number: usize,
    /// Its name, or else that number.
    pub name: String,
    /// Its cost per unit.
    pub cost: Value,
    /// What it pays if it makes anything.
    pub fixed: Value,
    /// The firms whose choices it sees.
    pub sees: Vec<usize>,
}

/// A firm in equilibrium. Its functions are the pieces that hold there, or `None` at a kink.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "Firm")]
pub struct FirmReport {
    /// What it makes.
    pub quantity: Amount,
    /// What its good sells at.
    pub price: Amount,
    /// What it earns, after any fixed cost.
    pub profit: Amount,
    /// How far the sum of all choices moves when its own moves by one.
    pub weight: Option<Amount>,
    /// Its best choice, given those of all the firms that do not follow it.
    pub reaction: Option<Formula<Amount>>,
    /// The firms in `reaction` that it does not see, and so only forecasts.
    pub forecasts: Vec<usize>,
    /// Its choice, given only those that it sees.
    pub strategy: Option<Formula<Amount>>,
}

/// A constant plus multiples of quantities, or of prices if the firms compete in those.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "Formula")]
pub struct Formula<Value = Fraction> {
    /// The constant.
    pub constant: Value,
    /// By firm. None is zero.
    pub terms: IndexMap<usize, Value>,
}

/// What is left when the dearest firms are dropped. It is no equilibrium of the whole market.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "Corner")]
pub struct CornerOf<Remainder> {
    /// In the order in which they were dropped.
    pub dropped: Vec<usize>,
    /// Those of them whose cost is below the price that results.
    pub priced_out: Vec<usize>,
    /// The market of the others, who keep their numbers. `None` if there are none.
    pub remainder: Option<Box<Remainder>>,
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
    /// After backward induction: whether each firm's choice is the best on every piece of the later replies.
    pub best_replies: Option<bool>,
    /// If the forms disagree, the quantities that the strategies give.
    pub by_strategies: Option<Vec<Fraction>>,
    /// If the forms disagree, the quantities that the reaction functions give.
    pub by_reactions: Option<Vec<Fraction>>,
}

/// How one firm's reaction function is found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "Step")]
pub struct Step<Value = Fraction> {
    /// The firm.
    pub firm: usize,
    /// By follower: its quantity when all their reaction functions hold together.
    pub replies: IndexMap<usize, Formula<Value>>,
    /// The price less the firm's cost, with those replies put in. Where firms set prices, its quantity.
    pub margin: Formula<Value>,
    /// The derivative of its profit by its quantity.
    pub marginal_profit: Formula<Value>,
    /// Where that is zero, if profit has its peak there.
    pub reaction: Option<Formula<Value>>,
}
