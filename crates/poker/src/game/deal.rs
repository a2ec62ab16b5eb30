//! One complete deal of cards, for playing a hand rather than solving it.
//!
//! It is dealt from a seed, and can say who wins, what each seat gains, and what each would gain on
//! average over other boards.

use rustc_hash::FxHashMap;

use super::{Game, Outcome, Table};
use crate::HandClass;
use crate::cards::{Card, Combo, Evaluator, Strength, category};
use crate::limits::MAX_SEATS;
use crate::random::{self, Deck};

/// Two cards for each seat, and a board. Where a method takes `all_in`, those are the seats that
/// stay in, of which there must be one at least.
#[derive(Clone, Debug)]
pub struct Deal {
    hands: Vec<Combo>,
    board: [Card; 5],
    seed: u64,
}

impl Deal {
    /// Shuffles and deals.
    pub fn new(table: &Table, seed: u64) -> Self {
        let mut deck = Deck::without(0);
        let stream = &mut random::stream(seed, &[0]);
        let mut hand = |_| {
            let mut cards = [Card::default(); 2];
            deck.deal(&mut cards, stream);
            Combo(cards[0], cards[1])
        };
        let hands = (0..table.seats()).map(&mut hand).collect();
        let mut board = [Card::default(); 5];
        deck.deal(&mut board, stream);
        Self { hands, board, seed }
    }

    /// A seat's cards, such as `As7d`.
    pub fn cards(&self, seat: usize) -> String {
        self.hands[seat].to_string()
    }

    /// A seat's hand, such as `A7o`.
    pub fn hand(&self, seat: usize) -> HandClass {
        self.hands[seat].class()
    }

    /// The five common cards, such as `AdQc9h5s3c`.
    pub fn board(&self) -> String {
        self.board.iter().map(Card::to_string).collect()
    }

    /// What a seat has on the board, such as `two pair`.
    pub fn made(&self, seat: usize) -> &'static str {
        category(self.strengths(&self.board)[seat])
    }

    /// Who wins which pot.
    pub fn outcome<'a>(&self, table: &'a Table, all_in: &[usize]) -> Outcome<'a> {
        Outcome::after(table, mask(all_in), &self.strengths(&self.board))
    }

    /// What each seat gains, in the valuation's units.
    pub fn gains(&self, game: &Game, all_in: &[usize]) -> Vec<f64> {
        let payoffs = game.payoffs(mask(all_in), &self.strengths(&self.board));
        payoffs[..self.hands.len()].iter().map(|payoff| payoff * game.rate()).collect()
    }

    /// The mean of [`Deal::gains`] over so many other boards from the cards that nobody was dealt.
    pub fn mean_gains(&self, game: &Game, all_in: &[usize], boards: usize) -> Vec<f64> {
        let mut sums = vec![0.0; self.hands.len()];
        let mut known = FxHashMap::default();
        let deck = Deck::without(self.hands.iter().fold(0, |dead, hand| dead | hand.mask()));
        let stream = &mut random::stream(self.seed, &[1]);
        let mut board = self.board;
        for _ in 0..boards {
            deck.clone().deal(&mut board, stream);
            let strengths = self.strengths(&board);
            let beaten = |seat: usize| {
                all_in.iter().filter(|&&other| strengths[other] < strengths[seat]).count()
            };
            let order = all_in.iter().fold(0, |order, &seat| order << 4 | beaten(seat) as u64);
            let payoffs =
                known.entry(order).or_insert_with(|| game.payoffs(mask(all_in), &strengths));
            sums.iter_mut().zip(*payoffs).for_each(|(sum, payoff)| *sum += payoff);
        }
        sums.iter().map(|sum| sum * game.rate() / boards as f64).collect()
    }

    fn strengths(&self, board: &[Card; 5]) -> [Strength; MAX_SEATS] {
        let view = Evaluator::get().view(board);
        std::array::from_fn(|seat| self.hands.get(seat).map_or(0, |&hand| view.strength(hand)))
    }
}

fn mask(seats: &[usize]) -> u16 {
    seats.iter().fold(0, |mask, seat| mask | 1 << seat)
}
