//! Chooses each throw.

use rand::{RngExt, SeedableRng};

use super::Ingredient;
use super::experts::Experts;
use super::mixers::{self, Mixer, greatest, weight};
use super::payoffs::{Stakes, best, weigh};
use crate::matrix::floats;
use crate::{Game, Side, solve};

/// The part of a proposal's earnings that each throw leaves, and how sharply earnings count.
const KEPT: f32 = 0.998;
const EAGERNESS: f32 = 0.15;
/// The blend is followed until it has lost this much, and then ever less often, at this rate.
const PATIENCE: f32 = 6.0;
const CAUTION: f32 = 0.4;

/// Plays one side of a game. Neither its time per throw nor its memory grows with the match.
pub struct Player {
    stakes: Stakes,
    experts: Experts,
    mixers: Vec<Mixer>,
    equilibrium: Vec<f32>,
    /// By mixer, and then for their blend: the sign that it proposes, and what its proposals have
    /// earned of late.
    proposals: Vec<(usize, f32)>,
    has_fallback: bool,
    random: rand_xoshiro::Xoshiro256PlusPlus,
    thrown: Option<usize>,
}

impl Player {
    /// Solves the game first. `without` is for measuring what the ingredients are worth.
    pub fn new(game: &Game, side: Side, seed: u64, without: &[Ingredient]) -> Self {
        let (equilibrium, value) = solve(game).for_side(side);
        let payoffs = floats(&game.seen_by(side));
        let reach = payoffs
            .iter()
            .flatten()
            .fold(f64::MIN_POSITIVE, |most, payoff| most.max((payoff - value).abs()));
        let gain = |own: usize, theirs: usize| ((payoffs[own][theirs] - value) / reach) as f32;
        let signs = 0..payoffs.len();
        let replies = 0..payoffs[0].len();
        let gains: Vec<Vec<_>> = replies
            .clone()
            .map(|theirs| signs.clone().map(|own| gain(own, theirs)).collect())
            .collect();
        let losses: Vec<Vec<_>> =
            signs.map(|own| replies.clone().map(|theirs| -gain(own, theirs)).collect()).collect();
        let counters = gains.iter().map(|row| best(row)).collect();
        let threats = losses.iter().map(|row| best(row)).collect();
        let stakes = Stakes { gains, counters, threats };
        let experts = Experts::new(&stakes, game.is_symmetric(), without);
        let mixers = mixers::all(experts.forecasts.len(), replies.len(), without);
        Self {
            proposals: vec![(0, 0.0); mixers.len() + 1],
            has_fallback: !without.contains(&Ingredient::Fallback),
            random: SeedableRng::seed_from_u64(seed),
            thrown: None,
            stakes,
            experts,
            mixers,
            equilibrium: equilibrium.into_iter().map(|share| share as f32).collect(),
        }
    }

    /// Commits to its next sign. Until it has seen the opponent's, it gives the same one again.
    pub fn throw(&mut self) -> usize {
        if let Some(sign) = self.thrown {
            return sign;
        }
        self.experts.forecast(&self.stakes);
        let mut values = vec![0.0; self.equilibrium.len()];
        let mut reply = |chances: &[f32]| {
            weigh(&self.stakes.gains, chances.iter().copied().enumerate(), &mut values);
            // Equally good replies are chosen among by lot.
            values.iter_mut().for_each(|value| *value += 1e-5 * self.random.random::<f32>());
            best(&values)
        };
        let (mixed, blended) = self.proposals.split_at_mut(self.mixers.len());
        let top = greatest(mixed.iter().map(|proposal| proposal.1));
        let mut blend = vec![0.0; self.stakes.counters.len()];
        for (mixer, (proposal, earned)) in self.mixers.iter_mut().zip(mixed) {
            mixer.weigh(&self.experts.forecasts);
            *proposal = reply(&mixer.forecast);
            let trust = weight(EAGERNESS * (*earned - top));
            blend.iter_mut().zip(&mixer.forecast).for_each(|(sum, chance)| *sum += trust * chance);
        }
        let (proposal, earned) = &mut blended[0];
        *proposal = reply(&blend);
        // The equilibrium is sure of the game's value, which is zero here.
        let faith = weight(CAUTION * (*earned + PATIENCE).min(0.0));
        if !self.has_fallback || self.random.random::<f32>() < faith {
            return *self.thrown.insert(*proposal);
        }
        let mut point = self.random.random::<f32>();
        let is_reached = |share: &f32| {
            point -= share;
            point < 0.0
        };
        let sign = self.equilibrium.iter().position(is_reached);
        *self.thrown.insert(sign.unwrap_or(best(&self.equilibrium)))
    }

    /// Learns the opponent's answer to its throw.
    ///
    /// # Panics
    /// If that is not one of the opponent's signs.
    pub fn see(&mut self, theirs: usize) {
        let own = self.throw();
        self.watch(own, theirs);
    }

    /// Learns from a throw in which its side showed `own`, whatever it had chosen itself.
    ///
    /// # Panics
    /// If either is not one of that side's signs.
    pub fn watch(&mut self, own: usize, theirs: usize) {
        self.throw();
        let gains = &self.stakes.gains[theirs];
        for (sign, earned) in &mut self.proposals {
            *earned = KEPT * *earned + gains[*sign];
        }
        self.mixers
            .iter_mut()
            .for_each(|mixer| mixer.learn(&self.experts.forecasts, theirs, gains));
        self.experts.learn(&self.stakes, own, theirs);
        self.thrown = None;
    }
}
