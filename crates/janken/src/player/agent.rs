//! Chooses each throw from the mixers' forecasts.
//!
//! Each mixer `m` proposes the best reply to its own forecast `f[m]`. Its score `S[m]` is what
//! those proposals would have earned, with old throws fading. Hedge (Freund and Schapire, 1997)
//! blends the forecasts:
//!
//! ```text
//! S[m]  <-  EARNINGS_DECAY * S[m] + gain of m's proposal
//! blend  =  sum over m of exp(HEDGE_RATE * S[m]) * f[m]
//! ```
//!
//! The best reply to the blend has a score `S` of its own, kept in the same way whether or not it
//! was played. The player follows that reply with the chance
//!
//! ```text
//! exp(FALLBACK_RATE * min(S + LOSS_ALLOWANCE, 0))
//! ```
//!
//! and otherwise draws a sign from the equilibrium. Gains are measured from the value of the game,
//! so the equilibrium earns at least zero on average against anyone. An opponent who outguesses the
//! blend drives `S` down, and so soon faces little but the equilibrium.

use kinkou_algebra::checkpoint;
use rand::{RngExt, SeedableRng};

use super::Ingredient;
use super::experts::Experts;
use super::mixers::{self, Mixer, flushed_exp, greatest};
use super::payoffs::{Payoffs, argmax, expected_gains};
use crate::matrix::floats;
use crate::{Game, Side, solve};

/// The fraction of a score that is kept at each throw. Nearer to 1, scores are less noisy but
/// slower to follow an opponent who changes.
const EARNINGS_DECAY: f32 = 0.998;
/// Hedge's learning rate. A higher one settles sooner on the leading mixer, but is swayed more by
/// luck.
const HEDGE_RATE: f32 = 0.15;
/// How much the blend may lose before the player starts to fall back. A larger allowance rides out
/// more bad luck, but gives more away to a stronger opponent.
const LOSS_ALLOWANCE: f32 = 6.0;
/// How quickly the chance of following the blend falls with each further loss. It makes the same
/// trade as the allowance, with a higher rate being the more cautious.
const FALLBACK_RATE: f32 = 0.4;
/// The most noise that is added to a reply's expected gain, to choose at random among equals.
const TIE_BREAK_NOISE: f32 = 1e-5;

/// Plays one side of a game. Neither its time per throw nor its memory grows with the match.
pub struct Player {
    payoffs: Payoffs,
    experts: Experts,
    mixers: Vec<Mixer>,
    equilibrium: Vec<f32>,
    /// For each mixer, and last for their blend: the sign that it proposes, and its score.
    proposals: Vec<(usize, f32)>,
    has_fallback: bool,
    random: rand_xoshiro::Xoshiro256PlusPlus,
    /// The sign that it has committed to for this throw, if it has.
    thrown: Option<usize>,
}

impl Player {
    /// Solves the game first. `without` is for measuring what the ingredients are worth.
    pub fn new(game: &Game, side: Side, seed: u64, without: &[Ingredient]) -> Self {
        let (equilibrium, value) = solve(game).for_side(side);
        let table = floats(&game.seen_by(side));
        let scale = table
            .iter()
            .flatten()
            .fold(f64::MIN_POSITIVE, |most, payoff| most.max((payoff - value).abs()));
        let gain = |own: usize, theirs: usize| ((table[own][theirs] - value) / scale) as f32;
        let signs = 0..table.len();
        let replies = 0..table[0].len();
        let gains: Vec<Vec<_>> = replies
            .clone()
            .map(|theirs| signs.clone().map(|own| gain(own, theirs)).collect())
            .collect();
        let losses: Vec<Vec<_>> =
            signs.map(|own| replies.clone().map(|theirs| -gain(own, theirs)).collect()).collect();
        let own_replies = gains.iter().map(|row| argmax(row)).collect();
        let their_replies = losses.iter().map(|row| argmax(row)).collect();
        let payoffs = Payoffs { gains, own_replies, their_replies };
        let experts = Experts::new(&payoffs, game.is_symmetric(), without);
        let mixers = mixers::all(experts.forecasts.len(), replies.len(), without);
        Self {
            proposals: vec![(0, 0.0); mixers.len() + 1],
            has_fallback: !without.contains(&Ingredient::Fallback),
            random: SeedableRng::seed_from_u64(seed),
            thrown: None,
            payoffs,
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
        self.experts.forecast(&self.payoffs);
        let mut values = vec![0.0; self.equilibrium.len()];
        let mut reply = |chances: &[f32]| {
            expected_gains(&self.payoffs.gains, chances.iter().copied().enumerate(), &mut values);
            values
                .iter_mut()
                .for_each(|value| *value += TIE_BREAK_NOISE * self.random.random::<f32>());
            argmax(&values)
        };
        let (mixed, blended) = self.proposals.split_at_mut(self.mixers.len());
        let top = greatest(mixed.iter().map(|proposal| proposal.1));
        let mut blend = vec![0.0; self.payoffs.own_replies.len()];
        for (mixer, (proposal, earned)) in self.mixers.iter_mut().zip(mixed) {
            mixer.mix(&self.experts.forecasts);
            *proposal = reply(&mixer.forecast);
            let trust = flushed_exp(HEDGE_RATE * (*earned - top));
            blend.iter_mut().zip(&mixer.forecast).for_each(|(sum, chance)| *sum += trust * chance);
        }
        let (proposal, earned) = &mut blended[0];
        *proposal = reply(&blend);
        // The equilibrium guarantees a gain of zero, so a negative score means that the blend has
        // done worse than that.
        let follow_chance = flushed_exp(FALLBACK_RATE * (*earned + LOSS_ALLOWANCE).min(0.0));
        if !self.has_fallback || self.random.random::<f32>() < follow_chance {
            return *self.thrown.insert(*proposal);
        }
        let mut point = self.random.random::<f32>();
        let is_reached = |share: &f32| {
            point -= share;
            point < 0.0
        };
        let sign = self.equilibrium.iter().position(is_reached);
        *self.thrown.insert(sign.unwrap_or(argmax(&self.equilibrium)))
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
        checkpoint();
        self.throw();
        let gains = &self.payoffs.gains[theirs];
        for (sign, earned) in &mut self.proposals {
            *earned = EARNINGS_DECAY * *earned + gains[*sign];
        }
        self.mixers
            .iter_mut()
            .for_each(|mixer| mixer.learn(&self.experts.forecasts, theirs, gains));
        self.experts.learn(&self.payoffs, own, theirs);
        self.thrown = None;
    }
}
