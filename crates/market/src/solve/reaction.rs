//! Reaction functions, by Ishizuchi's method.
//!
//! A firm's *reaction function* gives its best quantity in terms of the quantities of all the firms
//! that do not follow it. The firms are taken followers first. For firm `i`, its direct followers'
//! reaction functions are solved together, which gives their quantities in terms of everyone
//! else's. Putting those into the price `a - b*Q`, and taking off the firm's cost, leaves a margin
//! that is affine in the other quantities `x`:
//!
//! ```text
//! margin          = m0 + m[i] * x[i] + sum over other j of m[j] * x[j]
//! profit          = margin * x[i]
//! marginal profit = margin + m[i] * x[i]
//! ```
//!
//! If `m[i] < 0`, profit is strictly concave in `x[i]`, and peaks where marginal profit is zero:
//!
//! ```text
//! x[i] = (m0 + sum over other j of m[j] * x[j]) / (-2 * m[i])
//! ```
//!
//! Otherwise, or if the followers' equations have no unique solution, the structure is irregular.
//! The equilibrium is the point at which all the reaction functions hold at once. The
//! [wider models](super::payoffs) differ only in the margin.

use kinkou_algebra::{Rational, sum};

use super::{Affine, Payoffs, Stop};
use crate::Structure;

/// How one firm's reaction function is found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step<Function = Affine> {
    /// The firm.
    pub firm: usize,
    /// Each follower, and its quantity when all their reaction functions hold together.
    pub replies: Vec<(usize, Function)>,
    /// The price less the firm's cost, with those replies put in. Profit is this times its quantity.
    /// Where firms set prices it is the quantity, and profit is this times the price less the cost.
    pub margin: Function,
    /// The derivative of profit by the firm's quantity.
    pub marginal_profit: Function,
    /// The quantity at which marginal profit is zero, or `None` if profit has no peak there.
    pub reaction: Option<Function>,
}

/// Gives each firm's reaction function, and adds the steps that it took.
pub(crate) fn derive(
    structure: &Structure,
    payoffs: &Payoffs<'_>,
    steps: &mut Vec<Step>,
) -> Result<Vec<Affine>, Stop> {
    let firms = structure.firms();
    let mut reactions = vec![Affine { constant: Rational::ZERO, slopes: Vec::new() }; firms];
    for firm in structure.followers_first() {
        let followers: Vec<_> = structure.followers(firm).collect();
        let replies = solve_jointly(&reactions, &followers).ok_or(Stop::no_unique_reply(firm))?;
        let rivalry = &payoffs.rivalry;
        let slope = |other: usize| {
            if structure.has_link(firm, other) {
                return Rational::ZERO;
            }
            let direct = if other == firm { &Rational::ONE } else { rivalry };
            -&payoffs.slope * (direct + rivalry * sum(replies.iter().map(|r| &r.slopes[other])))
        };
        let constant_drop =
            &payoffs.slope * rivalry * sum(replies.iter().map(|reply| &reply.constant));
        let constant = &payoffs.intercepts[firm] - constant_drop;
        let margin = Affine { constant, slopes: (0..firms).map(slope).collect() };
        let mut marginal_profit = margin.clone();
        marginal_profit.slopes[firm] *= Rational::from(2);

        let curvature = -&marginal_profit.slopes[firm];
        let peak = Stop::unless_concave(firm, &curvature);
        let reaction = peak.is_ok().then(|| {
            reactions[firm] = marginal_profit.divided_by(&curvature);
            reactions[firm].slopes[firm] = Rational::ZERO;
            reactions[firm].clone()
        });
        let replies = followers.into_iter().zip(replies).collect();
        steps.push(Step { firm, replies, margin, marginal_profit, reaction });
        peak?;
    }
    Ok(reactions)
}

/// Solves some firms' reaction functions together, for their quantities in terms of the others'.
fn solve_jointly(reactions: &[Affine], unknown: &[usize]) -> Option<Vec<Affine>> {
    let given: Vec<_> = (0..reactions.len()).filter(|firm| !unknown.contains(firm)).collect();
    let equation = |&firm: &usize| {
        let Affine { constant, slopes } = &reactions[firm];
        let left = unknown.iter().map(|&k| if k == firm { Rational::ONE } else { -&slopes[k] });
        left.chain(given.iter().map(|&k| slopes[k].clone())).chain([constant.clone()]).collect()
    };
    let function = |mut values: Vec<Rational>| {
        let constant = values.pop().expect("the constant is the last right-hand side");
        let mut slopes = vec![Rational::ZERO; reactions.len()];
        given.iter().zip(values).for_each(|(&firm, slope)| slopes[firm] = slope);
        Affine { constant, slopes }
    };
    let solution = kinkou_algebra::solve(&unknown.iter().map(equation).collect::<Vec<_>>())?;
    Some(solution.into_iter().map(function).collect())
}

/// The quantities at which every reaction function holds.
pub(super) fn fixed_point(reactions: &[Affine]) -> Option<Vec<Rational>> {
    let solution = solve_jointly(reactions, &Vec::from_iter(0..reactions.len()))?;
    Some(solution.into_iter().map(|quantity| quantity.constant).collect())
}
