//! What the betting after the flop adds to the showdown, in any valuation.
//!
//! The flop model makes the rest of a hand between two seats a lottery: either takes the pot, and
//! sometimes the stack behind as well. It gives three terms for each pair of hands, and a seat's
//! payoff changes by
//!
//! ```text
//!   (first's chance of the pot, less its equity) * (first takes the pot - last takes the pot)
//! + (chance that first wins the stack)           * (first wins the stack - first takes the pot)
//! + (chance that last wins the stack)            * (last wins the stack - last takes the pot)
//! ```
//!
//! where each outcome stands for the seat's payoff after it. So prizes and bounties count, for those
//! who folded too. With three or more, every pair is equally likely to be the one that plays on. A
//! pot that an all-in seat can win is shown down, and only the rest is played for.

use crate::betting::Position;
use crate::cards::Strength;
use crate::counting::bits;
use crate::flop::FlopModel;
use crate::limits::MAX_SEATS;
use crate::{Game, Outcome};

/// Two seats that may go on betting after the flop.
pub(crate) struct Contest {
    /// The seat that acts first.
    pub first: usize,
    pub last: usize,
    pub model: FlopModel,
    /// By seat: what each of the model's terms is multiplied by.
    pub amounts: [[f32; 3]; MAX_SEATS],
}

impl Contest {
    /// What the later betting adds to a seat's payoff, when the two hold these hands.
    #[inline(always)]
    pub fn gain(&self, seat: usize, first: usize, last: usize) -> f32 {
        let terms = self.model.terms(first, last);
        terms.iter().zip(self.amounts[seat]).map(|(term, amount)| term * amount).sum()
    }

    /// The opponent of `hero`, if it is one of the two.
    pub fn opponent_of(&self, hero: usize) -> Option<usize> {
        [self.first, self.last].contains(&hero).then(|| self.first + self.last - hero)
    }
}

/// The contests at an ending. There are none if fewer than two seats have chips to bet.
pub(super) fn contests(game: &Game, ending: &Position) -> Vec<Contest> {
    let table = game.table();
    let seats = table.seats();
    let mut players: Vec<_> = ending.with_chips(table).collect();
    // The blinds act first after the flop. Heads-up the small blind has the button, and acts last.
    players.sort_by_key(|&seat| if seats == 2 { 1 - seat } else { (seat + 2) % seats });
    let strengths = |winner: usize| -> [Strength; MAX_SEATS] {
        std::array::from_fn(|seat| {
            if players.contains(&seat) { 1 + Strength::from(seat == winner) } else { 3 }
        })
    };
    let outcome = Outcome::with_bets(table, &ending.bets, ending.live, &strengths(0));
    let open_pots =
        outcome.pots().iter().filter(|pot| pot.contenders().all(|seat| players.contains(&seat)));
    let pot: f64 = open_pots.map(|pot| pot.amount()).sum();
    let pairs = players
        .iter()
        .enumerate()
        .flat_map(|(place, &first)| players[place + 1..].iter().map(move |&last| (first, last)));
    let share = 1.0 / pairs.clone().count() as f64;
    let contest = |(first, last): (usize, usize)| {
        let most = table.wager(first).min(table.wager(last));
        let mut all_in = ending.bets;
        bits(1u16 << first | 1 << last).for_each(|seat| all_in[seat] = most);
        let payoffs =
            |bets: &[_], winner| game.payoffs_with_bets(bets, ending.live, &strengths(winner));
        let [first_pot, last_pot] = [first, last].map(|winner| payoffs(&ending.bets, winner));
        let [first_stack, last_stack] = [first, last].map(|winner| payoffs(&all_in, winner));
        let amounts = |seat: usize| {
            [
                first_pot[seat] - last_pot[seat],
                first_stack[seat] - first_pot[seat],
                last_stack[seat] - last_pot[seat],
            ]
            .map(|amount| (share * amount) as f32)
        };
        let model = FlopModel::at(table.in_big_blinds(most - ending.bets[first]) / pot);
        Contest { first, last, model, amounts: std::array::from_fn(amounts) }
    };
    pairs.filter(|_| pot > 0.0).map(contest).collect()
}
