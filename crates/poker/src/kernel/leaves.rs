//! The leaves of an action: the endings and the hero's next spots that the others can reach after it.
//!
//! For a hand `h`, with `v(h)` a fixed guess at its value at the spot, the kernel estimates
//!
//! ```text
//! weight(h) = sum over leaves of chance * E[product of the others' ranges | h]
//! excess(h) = sum over leaves of chance * E[product of the others' ranges * (payoff - v(h)) | h]
//! ```
//!
//! `chance` is the nominal chance that the others get from the action to the leaf, and the mean is
//! over deals from one deck. So `v + excess / weight` is the action's value. Taking `v` away changes
//! all of a spot's actions alike, and keeps the noise in the weight out of the close decisions.
//!
//! The payoff at one of the hero's next spots is the guess there. That spot's own excess makes up
//! the difference.

use super::endings::Ending;
use super::{Kernel, Profile};
use crate::betting::{Node, Position};
use crate::cards::ByHand;
use crate::counting::bits;

/// Added to every leaf's stake, in big blinds, so that each has some chance of being sampled.
const LEAST_STAKE: f32 = 0.05;
/// The noise of one whole deal, and of one sample of what the model of the folded cards misses, as
/// parts of the leaf's stake. They were measured at nine seats, and only guide the sample sizes.
const DEAL_NOISE: f32 = 0.5;
pub(super) const RESIDUAL_NOISE: f32 = 0.03;

#[derive(Clone, Copy)]
pub(super) enum Payoff<'a> {
    /// The same for every hand.
    Fixed(f32),
    /// The guess at the hero's next spot.
    Guess(&'a ByHand),
    /// The ending with this number, where the cards decide.
    Showdown(usize, &'a Ending),
}

pub(super) struct Leaf<'a> {
    pub position: &'a Position,
    pub chance: f32,
    pub payoff: Payoff<'a>,
    /// About how far the payoff is from the guess, for a hand that is near a decision.
    pub stake: f32,
    /// Whether the action leads straight here, and the payoff is fixed.
    is_certain: bool,
}

impl Leaf<'_> {
    /// The leaf's part of the noise, to which its samples are in proportion.
    pub fn size(&self) -> f32 {
        self.chance * self.stake
    }

    /// The other seats whose cards matter: those that have acted, and any that are in a showdown.
    pub fn others(&self, hero: usize) -> impl Iterator<Item = usize> {
        let is_shown = matches!(self.payoff, Payoff::Showdown(..));
        let matters = move |&seat: &usize| {
            self.position.latest(seat).is_some() || is_shown && self.position.is_live(seat)
        };
        bits(!(1u16 << hero)).take_while(|&seat| seat < self.position.bets.len()).filter(matters)
    }
}

/// The standard deviation of one sample of each kind, in big blinds. It is zero if none is needed.
#[derive(Clone, Copy)]
pub(crate) struct Noise {
    pub deal: f32,
    pub residual: f32,
}

impl Noise {
    pub const NONE: Self = Self { deal: 0.0, residual: 0.0 };

    pub fn times(self, factors: Self) -> Self {
        Self { deal: self.deal * factors.deal, residual: self.residual * factors.residual }
    }
}

pub(crate) struct Leaves<'a> {
    pub(super) hero: usize,
    pub(super) profile: &'a Profile,
    /// The guess at the value of the spot.
    pub guess: ByHand,
    /// By hand: what being in a showdown adds to the payoff, if anything.
    pub(super) bonus: Option<&'a ByHand>,
    /// The leaves for the model of the folded cards, and those for whole deals.
    pub(super) modelled: Vec<Leaf<'a>>,
    pub(super) dealt: Vec<Leaf<'a>>,
}

impl<'a> Leaves<'a> {
    /// The leaves of an action or, if that is `None`, those from the start of the hand to the hero's
    /// first decision. `guesses` is by spot. A leaf is modelled if it can be, and if its size is at
    /// least `least_modelled`.
    pub fn new(
        kernel: &'a Kernel,
        profile: &'a Profile,
        guesses: &'a [ByHand],
        (hero, action): (usize, Option<usize>),
        least_modelled: f32,
    ) -> Self {
        let Kernel { game, endings, .. } = kernel;
        let tree = &game.tree;
        let mut leaves = Vec::new();
        let start = action.map_or(tree.root, |action| tree.actions[action].node);
        let mut waiting = vec![(start, 1.0)];
        while let Some((node, chance)) = waiting.pop() {
            let position = tree.position(node);
            let is_out = !position.is_live(hero) && game.game.valuation().folding_ends_interest();
            let payoff = match node {
                _ if is_out || position.live.is_power_of_two() => {
                    Payoff::Fixed(endings.if_all_fold(game, node, hero))
                }
                Node::Ending(number) => Payoff::Showdown(number, endings.get(game, number)),
                Node::Spot(spot) if tree.spots[spot].seat == hero => Payoff::Guess(&guesses[spot]),
                Node::Spot(spot) => {
                    let next = |action: usize| {
                        (tree.actions[action].node, chance * profile.frequencies[action])
                    };
                    waiting.extend(
                        tree.spots[spot].actions.clone().map(next).filter(|next| next.1 > 0.0),
                    );
                    continue;
                }
            };
            let is_certain = node == start && matches!(payoff, Payoff::Fixed(_));
            leaves.push(Leaf { position, chance, payoff, stake: 0.0, is_certain });
        }
        let guess = match action {
            Some(action) => guesses[tree.actions[action].spot],
            None => mean_guess(&leaves, hero),
        };
        let weakest = guess.smallest();
        leaves.iter_mut().for_each(|leaf| leaf.stake = stake(leaf.payoff, hero, weakest));
        let is_modelled = |leaf: &Leaf<'_>| {
            let is_heads_up = leaf.position.live.count_ones() == 2 && leaf.position.is_live(hero);
            let can_be = is_heads_up || !matches!(leaf.payoff, Payoff::Showdown(..));
            kernel.has_model
                && can_be
                && (leaf.size() >= least_modelled || leaf.others(hero).count() <= 1)
        };
        let (modelled, dealt) = leaves.into_iter().partition(is_modelled);
        Self { hero, profile, guess, bonus: game.game.bonus.as_deref(), modelled, dealt }
    }

    /// Whether the action pays the same whatever the cards are, and whatever the others do.
    pub fn is_fixed(&self) -> bool {
        let mut all = self.modelled.iter().chain(&self.dealt);
        all.next().is_some_and(|leaf| leaf.is_certain)
    }

    /// Whether the action pays just what was guessed, whatever the cards are.
    pub fn is_as_guessed(&self) -> bool {
        let is_guess = |payoff| self.guess.iter().all(|&guess| guess == payoff);
        let mut all = self.modelled.iter().chain(&self.dealt);
        all.all(|leaf| matches!(leaf.payoff, Payoff::Fixed(payoff) if is_guess(payoff)))
    }

    pub fn noise(&self) -> Noise {
        Noise {
            deal: DEAL_NOISE * self.dealt.iter().map(Leaf::size).sum::<f32>(),
            residual: RESIDUAL_NOISE * self.residual_size(),
        }
    }

    /// The total size of the modelled leaves that have folded cards, where the model is not exact.
    pub(super) fn residual_size(&self) -> f32 {
        let inexact = self.modelled.iter().filter(|leaf| leaf.others(self.hero).count() > 1);
        inexact.map(Leaf::size).sum()
    }
}

fn stake(payoff: Payoff<'_>, hero: usize, weakest: f32) -> f32 {
    LEAST_STAKE
        + match payoff {
            Payoff::Fixed(payoff) => (payoff - weakest).abs(),
            Payoff::Guess(guess) => (guess.smallest() - weakest).abs(),
            Payoff::Showdown(_, ending) => {
                let ladder = &ending.ladders[hero];
                ((ladder.top() - weakest).abs() + (ladder.floor - weakest).abs()) / 2.0
            }
        }
}

fn mean_guess(leaves: &[Leaf<'_>], hero: usize) -> ByHand {
    let part = |leaf: &Leaf<'_>| match leaf.payoff {
        Payoff::Fixed(payoff) => ByHand::splat(leaf.chance * payoff),
        Payoff::Guess(guess) => *guess * leaf.chance,
        Payoff::Showdown(_, ending) => ByHand::splat(leaf.chance * ending.tied[hero]),
    };
    leaves.iter().fold(ByHand::ZERO, |sum, leaf| sum + &part(leaf))
}
