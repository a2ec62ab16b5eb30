//! The textbook's account of entry deterrence: an incumbent, and an entrant that sees it and has a fixed cost.
//!
//! If the incumbent makes `x`, the entrant's best quantity is `y = (a - c[2] - b*G*x) / 2b`, which earns
//! `b*y² - F`. So it stays out once `y` is down to `√(F/b)`, and the `x` that does that is the *limit quantity*.
//! The incumbent then compares its best quantity from the limit up with its best one below it.
//!
//! This only explains an answer. The answer itself comes from [`solve`](crate::solve), as any other does.

use kinkou_algebra::{Rational, Real};

use crate::{Market, Structure};

/// What an incumbent weighs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The firm that moves first.
    pub incumbent: usize,
    /// The firm that sees it.
    pub entrant: usize,
    /// The entrant's quantity at which its best profit is just its fixed cost.
    pub break_even: Real,
    /// The incumbent's least quantity that keeps the entrant out. It is 0 if the entrant could not live even alone.
    pub limit: Real,
    /// The incumbent's best quantity if it had no rival.
    pub alone: Real,
    /// Its best choice from the limit up.
    pub keeping_out: Plan,
    /// Its best choice below the limit. `None` if it earns more the nearer it comes to the limit, or can earn nothing.
    pub letting_in: Option<Plan>,
}

/// A quantity for the incumbent.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// What it makes.
    pub quantity: Real,
    /// What it then earns, after any fixed cost.
    pub profit: Real,
}

/// `None` unless the market is a leader and a follower that choose quantities of substitutes, the follower has a fixed
/// cost, and the leader's cost per unit is below the highest price.
pub fn entry(structure: &Structure, market: &Market) -> Option<Entry> {
    let (incumbent, entrant) = structure.links().next().filter(|_| structure.firms() == 2)?;
    let applies = market.check(structure).is_ok()
        && !market.is_in_prices()
        && market.substitution > Rational::ZERO
        && market.fixed_costs[entrant] > Rational::ZERO
        && market.costs[incumbent] < market.a;
    if !applies {
        return None;
    }
    let (zero, two) = (Real::from(0), Real::from(2));
    let (b, g) = (Real::from(&market.b), Real::from(&market.substitution));
    let [own_room, entrants_room] =
        [incumbent, entrant].map(|firm| Real::from(&market.a - &market.costs[firm]));
    let plan = |quantity: Real, reply: &Real| Plan {
        profit: (&own_room - &b * (&quantity + &g * reply)) * &quantity
            - Real::from(&market.fixed_costs[incumbent]),
        quantity,
    };

    let break_even = (Real::from(&market.fixed_costs[entrant]) / &b).sqrt();
    let limit = ((&entrants_room - &two * &b * &break_even) / (&b * &g)).max(zero.clone());
    let alone = &own_room / (&two * &b);
    let leading = (&own_room - &g * &entrants_room / &two) / (&b * (&two - &g * &g));
    let reply = (&entrants_room - &b * &g * &leading) / (&two * &b);
    Some(Entry {
        incumbent,
        entrant,
        keeping_out: plan(limit.clone().max(alone.clone()), &zero),
        letting_in: (leading.is_positive() && leading < limit).then(|| plan(leading, &reply)),
        break_even,
        limit,
        alone,
    })
}
