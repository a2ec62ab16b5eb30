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
//! That must hold at the equilibrium, and also after any firm that it sees has deviated.

use kinkou_algebra::{Rational, sum};

use super::{Equilibrium, reaction};
use crate::{Market, Structure};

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
}

impl Checks {
    /// Whether nothing is amiss.
    pub fn passed(&self) -> bool {
        self.forms_agree && self.first_order != Some(false)
    }

    pub(super) fn of(structure: &Structure, market: &Market, found: &Equilibrium) -> Self {
        let mut leaders_first = structure.followers_first();
        leaders_first.reverse();
        let playout = Playout { structure, found, leaders_first };
        let by_strategies = Some(playout.quantities());
        let by_reactions = reaction::fixed_point(&found.reactions);
        let is_played = by_strategies.as_ref() == Some(&found.outcome.quantities);
        let are_best = (0..structure.firms()).all(|firm| playout.is_best_response(firm, market));
        Self {
            forms_agree: by_strategies == by_reactions,
            first_order: Some(is_played && are_best),
            by_strategies,
            by_reactions,
        }
    }

    /// Combines two sets of checks: gives the first that failed, or `self` if both passed.
    pub(super) fn and(self, other: &Self) -> Self {
        if self.passed() && !other.passed() { other.clone() } else { self }
    }
}

/// Plays the strategies forwards.
struct Playout<'a> {
    structure: &'a Structure,
    found: &'a Equilibrium,
    leaders_first: Vec<usize>,
}

impl Playout<'_> {
    fn quantities(&self) -> Vec<Rational> {
        let mut quantities = vec![Rational::ZERO; self.structure.firms()];
        for &firm in &self.leaders_first {
            quantities[firm] = self.found.strategies[firm].at(&quantities);
        }
        quantities
    }

    /// How `viewer` expects everyone to move when `mover`, itself or a firm that it sees, moves by
    /// one. The others that it sees stay as they were, and the rest keep to their strategies.
    fn moves(&self, viewer: usize, mover: usize) -> Vec<Rational> {
        let mut moves = vec![Rational::ZERO; self.structure.firms()];
        moves[mover] = Rational::ONE;
        for &firm in &self.leaders_first {
            if firm != mover && !self.structure.has_link(firm, viewer) {
                moves[firm] = self.found.strategies[firm].change(&moves);
            }
        }
        moves
    }

    /// Marginal profit is `price - cost - b * weight * quantity`. It is linear in what the firm
    /// sees, so it is zero everywhere if it is zero at the equilibrium and no deviation moves it.
    fn is_best_response(&self, firm: usize, market: &Market) -> bool {
        let quantities = &self.found.outcome.quantities;
        let weight = sum(self.moves(firm, firm));
        let margin = &market.a - &market.b * sum(quantities) - &market.costs[firm];
        let stays_best = |leader: usize| {
            let moves = self.moves(firm, leader);
            (sum(&moves) + &weight * &moves[firm]).is_zero()
        };
        weight > Rational::ZERO
            && margin == &market.b * &weight * &quantities[firm]
            && self.structure.seen_by(firm).all(stays_best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Answer, solve};

    #[test]
    fn a_wrong_answer_fails_its_checks() {
        let structure = "1>2 1>3 2>4 3>4".parse().unwrap();
        let market = Market::standard(4);
        let Answer::Regular(right) = solve(&structure, &market).unwrap().answer else { panic!() };
        let check = |spoil: fn(&mut Equilibrium)| {
            let mut found = right.clone();
            spoil(&mut found);
            let checks = Checks::of(&structure, &market, &found);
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
