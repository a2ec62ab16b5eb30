//! Checks an equilibrium without using how it was found.
//!
//! First, playing the strategies from the leaders down must give the same quantities as solving all
//! the reaction functions together. Second, no firm may gain by deviating. Its weight `w` is
//! measured afresh, by moving its quantity by one and playing the strategies on. Its profit is at a
//! strict peak if
//!
//! ```text
//! w > 0    and    price - cost - b * w * quantity = 0
//! ```
//!
//! That must hold at the equilibrium, and also after any firm that it sees has deviated. In the
//! [wider models](super::payoffs) the own slope stands in place of `w`.

use kinkou_algebra::{Rational, sum};

use super::{Equilibrium, Payoffs, expected_moves, reaction};
use crate::Structure;

/// What the checks of an answer showed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checks {
    /// Whether both forms give the same quantities, or fail at the same firm for the same reason.
    pub forms_agree: bool,
    /// Whether each firm's profit is at a strict peak, both at the equilibrium and after any firm
    /// that it sees has deviated. `None` if there is no equilibrium to check.
    pub first_order: Option<bool>,
    /// The quantities by the strategies, if they give any.
    pub by_strategies: Option<Vec<Rational>>,
    /// The quantities by the reaction functions, if they give any.
    pub by_reactions: Option<Vec<Rational>>,
    /// After backward induction: whether each firm's choice is the best on every piece of the later firms'
    /// replies, and those replies give the price that it counted on.
    pub best_replies: Option<bool>,
}

impl Checks {
    /// Whether nothing is amiss.
    pub fn passed(&self) -> bool {
        self.forms_agree && self.first_order != Some(false) && self.best_replies != Some(false)
    }

    pub(super) fn of(structure: &Structure, payoffs: &Payoffs<'_>, found: &Equilibrium) -> Self {
        let order = structure.leaders_first();
        let mut played = vec![Rational::ZERO; structure.firms()];
        for &firm in &order {
            played[firm] = found.strategies[firm].at(&played);
        }
        let margins = payoffs.margins(&played);
        // Marginal profit is linear in what the firm sees, so it is zero everywhere if it is zero at
        // the equilibrium and no deviation moves it.
        let is_best_response = |firm: usize| {
            let moves = |mover| expected_moves(structure, &order, &found.strategies, [firm, mover]);
            let own_slope = payoffs.own_slope(&sum(moves(firm)));
            let stays_best = |leader: usize| {
                let moves = moves(leader);
                let others = sum(&moves) - &moves[firm];
                (&payoffs.rivalry * others + (Rational::ONE + &own_slope) * &moves[firm]).is_zero()
            };
            own_slope > Rational::ZERO
                && margins[firm] == &payoffs.slope * &own_slope * &played[firm]
                && structure.seen_by(firm).all(stays_best)
        };
        let by_strategies = Some(payoffs.quantities(&played));
        let by_reactions =
            reaction::fixed_point(&found.reactions).map(|all| payoffs.quantities(&all));
        let is_played = by_strategies.as_ref() == Some(&found.outcome.quantities);
        Self {
            forms_agree: by_strategies == by_reactions,
            first_order: Some(is_played && (0..structure.firms()).all(is_best_response)),
            by_strategies,
            by_reactions,
            best_replies: None,
        }
    }

    /// Combines two sets of checks: gives the first that failed, or `self` if both passed.
    pub(crate) fn and(self, other: &Self) -> Self {
        if self.passed() && !other.passed() { other.clone() } else { self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Answer, Market, solve};

    #[test]
    fn a_wrong_answer_fails_its_checks() {
        let structure = "1>2 1>3 2>4 3>4".parse().unwrap();
        let market = Market::standard(4);
        let Answer::Regular(right) = solve(&structure, &market).unwrap().answer else { panic!() };
        let check = |spoil: fn(&mut Equilibrium)| {
            let mut found = right.clone();
            spoil(&mut found);
            let checks = Checks::of(&structure, &Payoffs::of(&market), &found);
            (checks.forms_agree, checks.first_order.unwrap())
        };
        assert_eq!(check(|_| {}), (true, true));
        assert_eq!(check(|found| found.reactions[1].constant += Rational::ONE), (false, true));
        assert_eq!(check(|found| found.strategies[0].constant += Rational::ONE), (false, false));
        assert_eq!(check(|found| found.outcome.quantities.swap(0, 3)), (true, false));
        // Firm 4's slopes are changed so as to leave all the quantities as they were.
        let tilt = |found: &mut Equilibrium| {
            found.strategies[3].slopes[1] += Rational::ONE;
            found.strategies[3].slopes[2] -= Rational::ONE;
        };
        assert_eq!(check(tilt), (true, false));
    }
}
