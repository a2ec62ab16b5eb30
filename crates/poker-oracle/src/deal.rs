//! Deals one hand from a shuffled deck and plays it out.
//!
//! Both the solver and the best-response estimate learn from this. For each decision it also plays
//! the action that was not taken, on the same cards, and reports the difference.

use pokers::{CARDS, Hand};
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rustc_hash::FxHashMap;

use crate::rules::{BySeat, KnownValues, MAX_SEATS, Rules};
use crate::strategy::slot;

/// A decision that came up, and what each action would have been worth.
pub(crate) struct Decision {
    pub slot: usize,
    /// All-in's value less folding's.
    pub gain: f64,
}

pub(crate) struct Dealer<'a> {
    rules: &'a Rules,
    pub random: Xoshiro256PlusPlus,
    deck: [usize; 52],
    pub known: KnownValues,
    /// By seat, and by who is all-in before it: whether it has a decision.
    decides: Vec<Vec<bool>>,
    /// Every seat's value, by who is in and how their hands rank.
    endings: FxHashMap<u64, BySeat<f64>>,
    pub hands: BySeat<usize>,
    pub ranks: BySeat<u16>,
}

impl<'a> Dealer<'a> {
    pub fn new(rules: &'a Rules, seed: u64) -> Self {
        let decides =
            |seat: usize| (0..1u32 << seat).map(|all_in| rules.decides(seat, all_in)).collect();
        Self {
            decides: (0..rules.seats()).map(decides).collect(),
            endings: FxHashMap::default(),
            rules,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            deck: std::array::from_fn(|card| card),
            known: KnownValues::new(),
            hands: [0; MAX_SEATS],
            ranks: [0; MAX_SEATS],
        }
    }

    /// Deals and plays a hand, and gives every seat's value. Each seat that had a decision also
    /// tries its other action, against freshly sampled replies.
    pub fn play(
        &mut self,
        chance: &impl Fn(usize) -> f64,
        mut decided: impl FnMut(Decision),
    ) -> BySeat<f64> {
        self.deal();
        let live = self.play_from(0, 0, chance);
        let values = *self.values(live);
        for (seat, value) in values.iter().enumerate().take(self.rules.seats()) {
            let before = live & ((1 << seat) - 1);
            let pushed = live >> seat & 1 == 1;
            if self.decides[seat][before as usize] {
                let otherwise =
                    self.play_from(seat + 1, before | u32::from(!pushed) << seat, chance);
                let other = self.values(otherwise)[seat];
                let gain = if pushed { value - other } else { other - value };
                decided(Decision { slot: slot(seat, before, self.hands[seat]), gain });
            }
        }
        values
    }

    /// Every seat's value if the seats of `live` show down. Each kind of showdown is worked out once.
    fn values(&mut self, live: u32) -> &BySeat<f64> {
        let mut key = 0;
        for seat in seats(live) {
            let beaten_by: u64 =
                seats(live).map(|other| u64::from(self.ranks[other] > self.ranks[seat])).sum();
            key |= (beaten_by + 1) << (4 * seat);
        }
        self.endings
            .entry(key)
            .or_insert_with(|| self.rules.values(live, &self.ranks, &mut self.known))
    }

    /// Shuffles, and gives every seat its hand and that hand's rank on the board.
    pub fn deal(&mut self) {
        let count = 5 + 2 * self.rules.seats();
        for place in 0..count {
            // Scaling 64 random bits is even to within one part in 10^17.
            let further = (u128::from(self.random.next_u64()) * (52 - place) as u128) >> 64;
            self.deck.swap(place, place + further as usize);
        }
        let (board, holes) = self.deck[..count].split_at(5);
        let board = board.iter().fold(Hand::default(), |hand, &card| hand + CARDS[card]);
        for (seat, &[a, b]) in holes.as_chunks().0.iter().enumerate() {
            self.ranks[seat] = (board + CARDS[a] + CARDS[b]).evaluate();
            let high = 12 - a.max(b) / 4;
            let low = 12 - a.min(b) / 4;
            self.hands[seat] = if a % 4 == b % 4 { 13 * high + low } else { 13 * low + high };
        }
    }

    /// Lets the seats from `first` on act, and gives those who are in at the end.
    fn play_from(&mut self, first: usize, mut all_in: u32, chance: &impl Fn(usize) -> f64) -> u32 {
        for seat in first..self.rules.seats() {
            let stays = !self.decides[seat][all_in as usize]
                || self.random.random::<f64>() < chance(slot(seat, all_in, self.hands[seat]));
            all_in |= u32::from(stays) << seat;
        }
        all_in
    }
}

/// The seats of a set.
fn seats(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let seat = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        seat
    })
}
