//! What each ending of a tree pays, as far as that can be said before any cards are dealt.
//!
//! A valuation may be slow, so each ending is worked out once, when it is first needed.

use std::sync::OnceLock;

use super::flop_pots::{Contest, contests};
use crate::betting::{Flop, Node, Position, TreeGame};
use crate::cards::Strength;
use crate::counting::bits;
use crate::limits::MAX_SEATS;

pub(crate) struct Endings(Vec<OnceLock<Ending>>);

pub(crate) struct Ending {
    /// Every seat's payoff if all who are in tie, or if only one is in.
    pub tied: [f32; MAX_SEATS],
    /// By seat.
    pub ladders: Vec<Ladder>,
    pub contests: Vec<Contest>,
}

/// A seat's payoff as it beats more and more of its opponents, the deepest first. That wins it the
/// pots from the last side pot down to the main pot.
///
/// It is exact against one opponent. Against more it ignores ties, and how the others rank among
/// themselves. For a seat that folded, it only spans the payoffs as one or another opponent wins.
#[derive(Default)]
pub(crate) struct Ladder {
    /// The payoff for beating nobody.
    pub floor: f32,
    /// Each opponent, and what beating it adds to beating all those before it.
    pub rungs: Vec<(usize, f32)>,
}

impl Ladder {
    /// The payoff for beating everybody.
    pub fn top(&self) -> f32 {
        self.floor + self.rungs.iter().map(|(_, rise)| rise).sum::<f32>()
    }
}

impl Endings {
    pub fn new(game: &TreeGame) -> Self {
        Self(game.tree.endings.iter().map(|_| OnceLock::new()).collect())
    }

    pub fn get(&self, game: &TreeGame, ending: usize) -> &Ending {
        self.0[ending].get_or_init(|| Ending::new(game, &game.tree.endings[ending]))
    }

    /// A seat's payoff if, from a node on, everybody folds or checks.
    pub fn if_all_fold(&self, game: &TreeGame, mut node: Node, seat: usize) -> f32 {
        loop {
            match node {
                Node::Spot(spot) => node = game.tree.actions(spot)[0].node,
                Node::Ending(ending) => return self.get(game, ending).tied[seat],
            }
        }
    }
}

impl Ending {
    fn new(TreeGame { game, flop, .. }: &TreeGame, position: &Position) -> Self {
        let payoffs = |strength: &dyn Fn(usize) -> Strength| {
            let strengths: [Strength; MAX_SEATS] = std::array::from_fn(strength);
            game.payoffs_with_bets(&position.bets, position.live, &strengths).map(|p| p as f32)
        };
        let mut live = game.table().deepest_first();
        live.retain(|&seat| position.is_live(seat));
        let mut if_best = [[0.0; MAX_SEATS]; MAX_SEATS];
        bits(position.live)
            .for_each(|best| if_best[best] = payoffs(&|seat| 1 + Strength::from(seat == best)));

        let folded_ladder = |hero: usize| {
            let each = live.iter().map(|&best| if_best[best][hero]);
            let floor = each.clone().fold(f32::MAX, f32::min);
            Ladder { floor, rungs: vec![(live[0], each.fold(f32::MIN, f32::max) - floor)] }
        };
        let live_ladder = |hero: usize| {
            let others: Vec<_> = live.iter().copied().filter(|&seat| seat != hero).collect();
            let floor = if_best[*others.first().unwrap_or(&hero)][hero];
            let mut below = floor;
            let rung = |(place, &beaten): (usize, &usize)| {
                let level = position.bets[beaten].min(position.bets[hero]);
                let payoff = match others.get(place + 1) {
                    None => if_best[hero][hero],
                    // The next opponent is in every pot that this one is in, so nothing is won yet.
                    Some(&next) if position.bets[next] >= level => below,
                    Some(&next) => {
                        let strength =
                            |seat| if seat == next { 3 } else { 1 + Strength::from(seat == hero) };
                        payoffs(&strength)[hero]
                    }
                };
                (beaten, payoff - std::mem::replace(&mut below, payoff))
            };
            Ladder { floor, rungs: others.iter().enumerate().map(rung).collect() }
        };
        let ladder =
            |hero| if position.is_live(hero) { live_ladder(hero) } else { folded_ladder(hero) };
        Self {
            tied: payoffs(&|_| 1),
            ladders: (0..game.table().seats()).map(ladder).collect(),
            contests: if *flop == Flop::Realised { contests(game, position) } else { Vec::new() },
        }
    }
}
