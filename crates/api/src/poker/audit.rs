//! The request to find what a strategy loses.

use kinkou_study::{AuditResult, Lock, Rule, audit};
use kinkou_tabular::keyword;
use kinkou_work::{Halt, InputError, Watch, parse_optional};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::SolveRequest;

/// Asks what a strategy loses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct AuditRequest {
    /// The table, and how well to solve it. Its `hero`, if given, is the only seat to audit.
    pub table: SolveRequest,
    /// `power-number`, `order`, `tight`, `loose` or `maniac`. Without it or `ranges`, the first.
    pub rule: Option<String>,
    /// The text of a Power Number grid to use in place of the traditional one.
    pub numbers: Option<String>,
    /// Ranges that go before the rule. `first-in` stands for every seat's first-in spot.
    pub ranges: Vec<Lock>,
}

impl AuditRequest {
    /// Solves the table once, and once more for each seat with its strategy known to the others.
    pub fn run(&self, watch: Watch<'_>) -> Result<AuditResult, Halt> {
        audit(&self.table.setup(), self.rule()?.as_ref(), &self.ranges, watch)
    }

    /// `None` if the ranges are the whole strategy.
    fn rule(&self) -> Result<Option<Rule>, InputError> {
        let rule = match (self.rule.as_deref().map(keyword).as_deref(), &self.numbers) {
            (None, None) if !self.ranges.is_empty() => return Ok(None),
            (None | Some("power-number"), numbers) => {
                Rule::PowerNumbers(parse_optional(numbers, "numbers")?.map(Box::new))
            }
            (Some(_), Some(_)) => {
                return Err(InputError::new("numbers", "they are for power-number only"));
            }
            (Some("order"), None) => Rule::PreferenceOrder,
            (Some(other), None) => Rule::Character(other.parse().map_err(|_| {
                let rules = "power-number, order, tight, loose and maniac";
                InputError::new("rule", format_args!("`{other:.40}` is none of {rules}"))
            })?),
        };
        Ok(Some(rule))
    }
}
