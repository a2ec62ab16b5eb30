//! Strategies in Ito's form: each firm's quantity as a function of only what it sees.

use kinkou_algebra::{Rational, sum};

use super::{Affine, Stop};
use crate::Structure;

/// How firms respond to each other. That depends on the structure alone, not on demand or costs.
pub(crate) struct Slopes {
    /// By follower, then leader.
    slopes: Vec<Vec<Rational>>,
    /// By firm: how far the total moves when its quantity moves by one.
    pub weights: Vec<Rational>,
}

struct Work<'a> {
    structure: &'a Structure,
    found: Slopes,
    /// The effects so far, by viewer and then mover.
    effects: Vec<Vec<Option<Rational>>>,
}

impl Slopes {
    pub fn of(structure: &Structure) -> Result<Self, Stop> {
        let firms = structure.firms();
        let zeros = vec![Rational::ZERO; firms];
        let found = Self { slopes: vec![zeros.clone(); firms], weights: zeros };
        let mut work = Work { structure, found, effects: vec![vec![None; firms]; firms] };
        structure.followers_first().into_iter().try_for_each(|firm| work.add_leader(firm))?;
        Ok(work.found)
    }

    /// The strategies with these slopes that pass through the quantities.
    pub(super) fn strategies(&self, quantities: &[Rational]) -> Vec<Affine> {
        let strategy = |(slopes, quantity): (&Vec<Rational>, &Rational)| {
            let mut strategy = Affine { constant: Rational::ZERO, slopes: slopes.clone() };
            strategy.constant = quantity - strategy.at(quantities);
            strategy
        };
        self.slopes.iter().zip(quantities).map(strategy).collect()
    }
}

impl Work<'_> {
    /// Finds the slopes of the leader's followers in its quantity, and so its weight.
    fn add_leader(&mut self, leader: usize) -> Result<(), Stop> {
        let followers = self.structure.followers(leader);
        // Each follower's first-order condition must still hold when the leader moves by one.
        let mut condition = |k: usize| -> Vec<Rational> {
            let mut coefficient = |j: usize| match j == k {
                true => Rational::from(2) * &self.found.weights[k],
                false => self.effect(k, j),
            };
            followers.clone().map(&mut coefficient).chain([Rational::NEG_ONE]).collect()
        };
        let conditions: Vec<_> = followers.clone().map(&mut condition).collect();
        let slopes = kinkou_algebra::solve(&conditions).ok_or(Stop::no_unique_reply(leader))?;
        Stop::if_too_long(slopes.iter().flatten())?;

        let Slopes { slopes: all, weights } = &mut self.found;
        followers.clone().zip(slopes).for_each(|(k, mut slope)| all[k][leader] = slope.remove(0));
        weights[leader] = Rational::ONE + sum(followers.map(|k| &all[k][leader] * &weights[k]));
        Stop::if_too_long([&weights[leader]])?;
        Stop::unless_concave(leader, &weights[leader])
    }

    /// How far `viewer` expects the total to move when `mover` moves by one, beside its own
    /// quantity and those that it sees, which it knows.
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
