//! Demand and costs, before they meet a structure.

use kinkou_algebra::Rational;
use kinkou_market::{Competition, Market, Structure};
use kinkou_tabular::keyword;
use kinkou_tabular::numbers::{self, Unit};
use kinkou_work::InField;

use super::case::Case;
use crate::{InputError, narrow};

#[derive(Clone)]
pub(super) struct Terms {
    pub demand: [Rational; 2],
    /// One for each firm, or one for them all.
    pub costs: Vec<Rational>,
    /// The same.
    pub fixed: Vec<Rational>,
    pub substitution: Rational,
    pub competition: Competition,
    pub is_symbolic: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            demand: [Rational::ONE; 2],
            costs: vec![Rational::ZERO],
            fixed: vec![Rational::ZERO],
            substitution: Rational::ONE,
            competition: Competition::Quantities,
            is_symbolic: false,
        }
    }
}

/// One figure for each firm, where one may have been given for them all.
pub(super) fn each(figures: &[Rational], firms: usize) -> Vec<Rational> {
    if let [all] = figures { vec![all.clone(); firms] } else { figures.to_vec() }
}

/// Reads one number as a person types it, and notes where it could be another.
pub(super) fn number(
    text: &str,
    field: &'static str,
    notes: &mut Vec<String>,
) -> Result<Rational, InputError> {
    let read = numbers::amount(text).in_field(field)?;
    if ![Unit::None, Unit::Money].contains(&read.value.unit) {
        return Err(InputError::new(field, "write it as a plain number, such as 0.5 or 1/2"));
    }
    notes.extend(read.doubts.iter().map(ToString::to_string));
    kinkou_algebra::parse(&read.value.digits).in_field(field)
}

impl Terms {
    /// The standard demand and no costs, with these goods.
    pub fn of_goods(
        substitution: &Option<String>,
        compete: &Option<String>,
        notes: &mut Vec<String>,
    ) -> Result<Self, InputError> {
        let competition = match compete.as_deref().map(|name| keyword(&narrow(name))).as_deref() {
            None | Some("quantities" | "quantity" | "cournot") => Competition::Quantities,
            Some("prices" | "price" | "bertrand") => Competition::Prices,
            Some(_) => return Err(InputError::new("compete", "it is `quantities` or `prices`")),
        };
        let substitution = substitution
            .as_ref()
            .map_or(Ok(Rational::ONE), |text| number(text, "substitution", notes))?;
        Ok(Self { substitution, competition, ..Self::default() })
    }

    pub fn market(&self, structure: &Structure) -> Result<Market, InputError> {
        let [a, b] = self.demand.clone();
        let market = Market::new(a, b, each(&self.costs, structure.firms())).in_field("demand")?;
        market.check(structure).in_field("costs")?;
        let market =
            market.with_fixed_costs(each(&self.fixed, structure.firms())).in_field("fixed")?;
        market.with_goods(self.substitution.clone(), self.competition).in_field("substitution")
    }

    /// `notation` is what the structure was read as, if it was read.
    pub fn case(
        &self,
        structure: Structure,
        notation: Option<&'static str>,
    ) -> Result<Case, InputError> {
        let market = self.market(&structure)?;
        let mut case = Case::new(structure, market);
        case.is_symbolic = self.is_symbolic;
        case.notation = notation;
        Ok(case)
    }
}
