//! The opponents who reach a showdown, in the form in which a board ranks them fastest.

use super::deal::Deal;
use super::payoffs::Showdown;
use crate::cards::{BoardView, Strength, lane_of};
use crate::limits::MAX_SEATS;

/// The most boards in one deal. A single opponent leaves 50 cards, which make ten.
pub(super) const MAX_BOARDS: usize = 10;

/// The opponents in a showdown, deepest stack first.
#[derive(Default)]
pub(super) struct Opponents {
    players: [Opponent; MAX_SEATS + 1],
    count: usize,
}

#[derive(Clone, Copy, Default)]
struct Opponent {
    seat: u8,
    /// The lane of its two ranks, and the mask of its two cards.
    lane: u8,
    cards: u64,
}

impl Opponents {
    /// Fills the list with the seats of the mask `live`. To avoid a branch, every seat is written,
    /// and the count moves on only past those that are in.
    #[inline(always)]
    pub fn seat(&mut self, live: u16, deepest_first: &[usize], deal: &Deal) {
        self.count = 0;
        for &seat in deepest_first {
            self.players[self.count].seat = seat as u8;
            self.count += usize::from(live >> seat & 1);
        }
        for Opponent { seat, lane, cards } in &mut self.players[..self.count] {
            let hand = deal.hands[usize::from(*seat)];
            *lane = lane_of(hand.0.rank(), hand.1.rank()) as u8;
            *cards = hand.mask();
        }
    }

    #[inline(always)]
    fn strength(&self, place: usize, board: &BoardView<'_>) -> Strength {
        let Opponent { lane, cards, .. } = self.players[place];
        board.strength_in_lane(lane.into(), cards)
    }

    /// Ranks the opponents on a board.
    #[inline(always)]
    pub fn show_down(&self, board: &BoardView<'_>, showdown: &mut Showdown) {
        showdown.clear();
        showdown.add(self.players[0].seat.into(), self.strength(0, board));
        for place in 1..self.count {
            showdown.add(self.players[place].seat.into(), self.strength(place, board));
        }
    }
}
