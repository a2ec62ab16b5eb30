//! Strategies in Ito's form: each firm's quantity as a function of only the quantities that it
//! sees.
//!
//! Write `s[k][i]` for the slope of firm `k`'s strategy in the quantity of a leader `i`. The
//! *weight* `w[i]` is how far the total moves when firm `i` moves by one, and its followers
//! respond:
//!
//! ```text
//! w[i] = 1 + sum over followers k of s[k][i] * w[k]
//! ```
//!
//! A firm `k` that sees a deviation assumes that the firms that it does not see keep to their
//! strategies. The *effect* `e[k][j]` is how far it then expects the total to move when firm `j`
//! moves by one. It is zero if `j` is `k` or a firm that `k` sees, since `k` knows those quantities
//! and has no need to infer them. Otherwise
//!
//! ```text
//! e[k][j] = 1 + sum over followers m of j of s[m][j] * e[k][m]
//! ```
//!
//! Firm `k`'s first-order condition is `price - cost = b * w[k] * x[k]`, for a price of `a - b*Q`.
//! When its leader `i` moves by one, it expects `Q` to move by 1 for the leader, by
//! `w[k] * s[k][i]` for its own response, and by `e[k][j] * s[j][i]` for each other follower `j` of
//! that leader. The condition still holds afterwards exactly if
//!
//! ```text
//! 2 * w[k] * s[k][i] + sum over other followers j of i of e[k][j] * s[j][i] = -1
//! ```
//!
//! That is one linear equation for each follower of `i`. Taking the firms followers first,
//! everything in them but the slopes in `i` is already known. Neither demand nor costs appear, so
//! they only set the strategies' constants.
//!
//! That is for one good. In the [wider models](super::payoffs), `w[k]` in the equation becomes the own
//! slope `d[k]`, and the other terms are multiplied by `g`.

use kinkou_algebra::{Rational, sum};

use super::{Affine, Payoffs, Stop};
use crate::Structure;

/// How firms respond to each other. That does not depend on `a`, `b` or the costs.
pub(crate) struct Slopes {
    /// `slopes[k][i]` is how far follower `k` moves when its leader `i` moves by one.
    slopes: Vec<Vec<Rational>>,
    /// By firm: how far the total moves when its quantity moves by one.
    pub weights: Vec<Rational>,
}

/// The slopes and weights of the firms that have been solved so far.
struct SlopeSolver<'a> {
    structure: &'a Structure,
    payoffs: &'a Payoffs<'a>,
    found: Slopes,
    /// A cache of `e[viewer][mover]`.
    effects: Vec<Vec<Option<Rational>>>,
}

impl Slopes {
    pub fn of(structure: &Structure, payoffs: &Payoffs<'_>) -> Result<Self, Stop> {
        let firms = structure.firms();
        let zeros = vec![Rational::ZERO; firms];
        let found = Self { slopes: vec![zeros.clone(); firms], weights: zeros };
        let mut solver =
            SlopeSolver { structure, payoffs, found, effects: vec![vec![None; firms]; firms] };
        structure.followers_first().into_iter().try_for_each(|firm| solver.add_leader(firm))?;
        Ok(solver.found)
    }

    /// The strategies with these slopes that pass through the quantities.
    pub fn strategies(&self, quantities: &[Rational]) -> Vec<Affine> {
        let strategy = |(slopes, quantity): (&Vec<Rational>, &Rational)| {
            let mut strategy = Affine { constant: Rational::ZERO, slopes: slopes.clone() };
            strategy.constant = quantity - strategy.at(quantities);
            strategy
        };
        self.slopes.iter().zip(quantities).map(strategy).collect()
    }
}

impl SlopeSolver<'_> {
    /// Finds the slopes of the leader's followers in its quantity, and so its weight.
    fn add_leader(&mut self, leader: usize) -> Result<(), Stop> {
        let followers = self.structure.followers(leader);
        let rivalry = &self.payoffs.rivalry;
        // Each follower's first-order condition must still hold when the leader moves by one.
        let mut condition = |k: usize| -> Vec<Rational> {
            let mut coefficient = |j: usize| match j == k {
                true => Rational::from(2) * self.payoffs.own_slope(&self.found.weights[k]),
                false => self.effect(k, j) * rivalry,
            };
            followers.clone().map(&mut coefficient).chain([-rivalry]).collect()
        };
        let conditions: Vec<_> = followers.clone().map(&mut condition).collect();
        let slopes = kinkou_algebra::solve(&conditions).ok_or(Stop::no_unique_reply(leader))?;
        Stop::if_too_long(slopes.iter().flatten())?;

        let Slopes { slopes: all, weights } = &mut self.found;
        followers.clone().zip(slopes).for_each(|(k, mut slope)| all[k][leader] = slope.remove(0));
        weights[leader] = Rational::ONE + sum(followers.map(|k| &all[k][leader] * &weights[k]));
        Stop::if_too_long([&weights[leader]])?;
        Stop::unless_concave(leader, &self.payoffs.own_slope(&weights[leader]))
    }

    /// The effect `e[viewer][mover]`: how far `viewer` expects the total to move when `mover` moves
    /// by one, leaving out its own quantity and those that it sees.
    fn effect(&mut self, viewer: usize, mover: usize) -> Rational {
        if mover == viewer || self.structure.has_link(mover, viewer) {
            return Rational::ZERO;
        }
        if let Some(known) = &self.effects[viewer][mover] {
            return known.clone();
        }
        let followers = self.structure.followers(mover);
        let effect = Rational::ONE
            + sum(followers.map(|k| self.effect(viewer, k) * &self.found.slopes[k][mover]));
        self.effects[viewer][mover].insert(effect).clone()
    }
}

/// How `viewer` expects everyone to move when `mover`, itself or a firm that it sees, moves by one. The
/// others that it sees stay as they were, and the rest keep to their strategies, leaders first in `order`.
pub(crate) fn expected_moves(
    structure: &Structure,
    order: &[usize],
    strategies: &[Affine],
    [viewer, mover]: [usize; 2],
) -> Vec<Rational> {
    let mut moves = vec![Rational::ZERO; structure.firms()];
    moves[mover] = Rational::ONE;
    for &firm in order {
        if firm != mover && !structure.has_link(firm, viewer) {
            moves[firm] = strategies[firm].change(&moves);
        }
    }
    moves
}
