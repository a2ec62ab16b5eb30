//! The subgame-perfect equilibrium of a leader and a follower that set the prices of substitutes.
//!
//! The follower's best profit rises with the leader's price, so it stays out up to some *limit price*. The
//! leader either has the market to itself at no more than that, or shares it as the formulas say, or stays out.
//!
//! Buyers stop taking one good at a price `p` once the other's is down to `a - (a - p)/G`. The follower, with a cost
//! `c` and a fixed cost `F`, could come in in two ways, and the limit price is where the better one earns nothing:
//!
//! - Beside the leader, it earns `m² / (b(1 - G²)) - F` at its best markup `m`. That is nothing at `m = √(bF(1 - G²))`,
//!   which is its best markup when its sales would end at a price of `c + 2m`.
//! - If the leader would sell nothing against `c + m`, the follower is alone, and earns `(p - c)(a - p)/b - F`. That is
//!   nothing at `p = c + M - √(M² - bF)`, where `M = (a - c)/2`. The limit price is the one that `p` just shuts out.

use kinkou_algebra::Real;

use super::{Found, Method};
use crate::{Market, Play, Rule};

pub(super) fn solve([leader, follower]: [usize; 2], market: &Market, formulas: &Play) -> Found {
    let a = Real::from(&market.a);
    let b = Real::from(&market.b);
    let two = Real::from(2);
    let cost = |firm: usize| Real::from(&market.costs[firm]);
    let monopoly_price = |firm: usize| (&a + cost(firm)) / &two;
    // What comes of it if only this firm sells, unless that earns it nothing.
    let alone = |firm: usize, price: Real| {
        let mut quantities = vec![Real::ZERO; 2];
        quantities[firm] = Some((&a - price) / &b).filter(Real::is_positive)?;
        Some(market.play(quantities)).filter(|play| play.firms[firm].profit.is_positive())
    };
    let limit = limit_price(market, follower);
    let price = limit.clone().into_iter().fold(monopoly_price(leader), Real::min);
    let shared = Found::untested(formulas).play;
    let best = alone(leader, price)
        .into_iter()
        .chain(shared)
        .max_by_key(|play| play.firms[leader].profit.clone());
    let mut play = best.unwrap_or_else(|| {
        // A leader without a fixed cost still offers its good at cost, and the follower must undercut that.
        let undercut =
            market.fixed_costs[leader].is_zero().then(|| shutting_out(market, &cost(leader)));
        let price = undercut.into_iter().fold(monopoly_price(follower), Real::min);
        alone(follower, price).unwrap_or_else(|| market.play(vec![Real::ZERO; 2]))
    });
    let prices = Vec::from_iter(play.firms.iter().map(|firm| firm.price.clone()));
    let is_at_limit = limit.as_ref() == Some(&prices[leader]);
    let undercuts =
        !play.firms[follower].quantity.is_zero() && prices[follower] != monopoly_price(follower);
    let slope = undercuts.then(|| (leader, Real::ONE / Real::from(&market.substitution)));
    // If both sell, the formulas' own functions take the place of these.
    for (firm, slope) in [(leader, None), (follower, slope)] {
        let part = &mut play.firms[firm];
        part.strategy =
            (firm == leader || !is_at_limit).then(|| Rule::through(&prices[firm], &prices, slope));
        part.reaction.clone_from(&part.strategy);
    }
    Found::by(Method::BackwardInduction, Some(play))
}

/// The price of one good at which buyers just stop taking the other, if that costs `other`.
fn shutting_out(market: &Market, other: &Real) -> Real {
    let a = Real::from(&market.a);
    &a - (&a - other) / Real::from(&market.substitution)
}

/// The leader's highest price that keeps the follower out. `None` if even a monopoly would earn it nothing.
fn limit_price(market: &Market, follower: usize) -> Option<Real> {
    let a = Real::from(&market.a);
    let substitution = Real::from(&market.substitution);
    let two = Real::from(2);
    let cost = Real::from(&market.costs[follower]);
    let scaled_fixed_cost = Real::from(&market.b * &market.fixed_costs[follower]);
    let monopoly_markup = Some((&a - &cost) / &two).filter(Real::is_positive)?;
    let discriminant =
        Some(&monopoly_markup * &monopoly_markup - &scaled_fixed_cost).filter(Real::is_positive)?;
    let markup = (scaled_fixed_cost * (Real::ONE - &substitution * &substitution)).sqrt();
    let limit = shutting_out(market, &(&cost + &two * &markup));
    if &cost + markup >= shutting_out(market, &limit) {
        return Some(limit);
    }
    // Otherwise it would come in by taking the whole market, at the lowest price that covers its fixed cost.
    let break_even = cost + monopoly_markup - discriminant.sqrt();
    Some(&a - substitution * (&a - break_even))
}
