//! The exact expectation of a job at a table of two seats.
//!
//! For the hero's hand `h`, summing over the opponent's hands `o`:
//!
//! ```text
//! gain[h] = sum of P(h, o) * (a(o) * showdown(h, o) + (r(o) - a(o)) * walk - r(o) * fold)
//! ```
//!
//! `P(h, o)` is the chance that the two hands are dealt. `r(o)` is the chance that the opponent has
//! acted as the history says with `o`, divided by the history's nominal reach, and `a(o)` is the
//! part of `r(o)` in which the opponent ends up all-in. `showdown` is the hero's mean payoff over
//! all boards, from the table of exact matchups; `walk` is its payoff if the opponent folds, and
//! `fold` is its payoff for folding. Two seats leave no other cards to account for, so the sum
//! covers every deal.

use super::{Job, Policy, Tally};
use crate::cards::{CLASSES, COMBOS, HandClass};
use crate::counting::choose;
use crate::equity::{BOARDS, Matchup};
use crate::{Game, History};

/// By the opponent's hand, then by the deciding seat's.
type Matrix = Vec<[f64; CLASSES]>;

pub(super) struct HeadsUp {
    /// The chance that the two hands are dealt.
    chance: Matrix,
    /// By seat: that chance times the seat's mean payoff at showdown.
    showdown: [Matrix; 2],
    /// By the seat that is left when the other folds: both seats' payoffs.
    uncontested: [[f64; 2]; 2],
}

impl HeadsUp {
    pub fn new(game: &Game) -> Self {
        let deals = (COMBOS * choose(50, 2)) as f64 * BOARDS;
        let row = |other| HandClass::all().map(|hand| Matchup::of(hand, other)).collect();
        let matchups: Vec<Vec<_>> = HandClass::all().map(row).collect();
        let mean = |[win, tie, loss]: [f64; 3]| -> Matrix {
            let mean = |m: Matchup| (m.wins * win + m.ties * tie + m.losses * loss) / deals;
            matchups.iter().map(|row| std::array::from_fn(|hand| mean(row[hand]))).collect()
        };
        let [first, tied, second] =
            [[2, 1], [1, 1], [1, 2]].map(|hands| game.payoffs(0b11, &hands));
        let uncontested = |winner: usize| {
            let can_happen = game.table().spots().iter().any(|spot| spot.seat() != winner);
            let payoffs =
                if can_happen { game.payoffs(1 << winner, &[1, 1]) } else { Default::default() };
            [payoffs[0], payoffs[1]]
        };
        Self {
            chance: mean([1.0; 3]),
            showdown: [mean([first[0], tied[0], second[0]]), mean([second[1], tied[1], first[1]])],
            uncontested: [0, 1].map(uncontested),
        }
    }

    /// The expectation of sampling the job, as a tally of one deal.
    pub fn expect(&self, policy: &Policy, job: Job) -> Tally {
        let history = job.turn.history;
        let hero = history.seat();
        let fold = if job.turn.is_spot { self.uncontested[1 - hero][hero] } else { 0.0 };
        let walk = self.uncontested[hero][hero];
        let reach = policy.nominal_reach(history);
        let mut tally = Tally { deals: 1, ..Tally::ZERO };
        for (other, (chance, showdown)) in self.chance.iter().zip(&self.showdown[hero]).enumerate()
        {
            // These are `r(o)` and `a(o)` in the formula above.
            let (here, all_in) = if hero == 0 {
                (1.0, policy[history.then(true)].all_in(other))
            } else {
                let pushes = policy[History::FIRST].all_in(other);
                let pushed = history.is_all_in(0);
                let acts = if pushed { pushes } else { 1.0 - pushes };
                let here = if reach > 0.0 { acts / reach } else { 1.0 };
                (here, if pushed { here } else { 0.0 })
            };
            let flat = (here - all_in) * walk - here * fold;
            for hand in 0..CLASSES {
                tally.weight[hand] += here * chance[hand];
                tally.gain[hand] += flat * chance[hand] + all_in * showdown[hand];
            }
        }
        tally.fold = tally.total_weight() * fold;
        tally
    }
}
