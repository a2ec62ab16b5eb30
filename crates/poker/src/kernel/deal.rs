//! Deals the opponents' cards for one leaf, by importance sampling.
//!
//! Dealing at random and waiting for a rare leaf to come up would waste nearly every deal. Instead
//! each seat is given a hand with which it would have acted as it did, drawn from the cards that are
//! left in proportion to its chance of that action. The deal's weight is
//!
//! ```text
//! w = product over the seats of P(action | cards dealt so far) / P(action | full deck)
//! ```
//!
//! The numerators are exactly the factors by which the draws were normalised, so multiplying by
//! them restores the distribution of one shuffled deck. The denominators are constants, which keep
//! `w` near 1 however rare the leaf is.
//!
//! The first draw for each seat that did not fold most hands comes from a randomised quasi-Monte
//! Carlo sequence, which spreads the hands evenly over the preference order and so lowers the variance.

use rand::{Rng, RngExt};

use super::card_removal::{Blockers, ComboSet};
use super::dealt_range::{DealtRange, OrderedCombos, WHOLE, ordered_combos};
use crate::cards::{COMBOS, Card, Combo};
use crate::limits::MAX_SEATS;
use crate::random::{Choices, Deck, Stream};

/// The steps of the quasi-Monte Carlo sequence, one for each seat, as fractions of 2^64. They are
/// the fractional parts of the golden ratio and of the square roots of the primes other than 5.
/// Stepping by an irrational number from a random start spreads points more evenly than independent
/// draws would, while each point on its own is still uniform.
const STRIDES: [u64; MAX_SEATS] = {
    let squares: [u128; MAX_SEATS] = [5, 2, 3, 7, 11, 13, 17, 19, 23, 29];
    let mut strides = [0; MAX_SEATS];
    let mut i = 0;
    while i < MAX_SEATS {
        strides[i] = ((squares[i] << 120).isqrt() << 4) as u64;
        i += 1;
    }
    strides[0] = ((((5u128 << 120).isqrt() + (1 << 60)) << 3) as u64) | 1;
    strides
};

/// A seat that folded more than this share of hands is dealt by rejection from the deck. At one
/// half, that takes fewer than about two tries on average.
const WIDE_FOLD_SHARE: f64 = 0.5;
/// Drawing from a range by rejection gives way to a scan when it would take more than this many
/// tries on average. It is a tuned value, which sets the cost of the tries against that of one pass
/// over all the combinations.
const MAX_MEAN_TRIES: u32 = 64;

/// The index of the starting hand that two cards make, by their bits.
static HAND_OF: [[u8; 64]; 64] = {
    let mut table = [[0; 64]; 64];
    let mut pair = 0;
    while pair < 52 * 52 {
        let a = Card::DECK[pair / 52];
        let b = Card::DECK[pair % 52];
        table[a.bit()][b.bit()] = Combo(a, b).class().index() as u8;
        pair += 1;
    }
    table
};

#[inline(always)]
pub(super) fn hand_of(Combo(a, b): Combo) -> u8 {
    HAND_OF[a.bit()][b.bit()]
}

/// The hands of everyone but the deciding seat.
pub(super) struct Deal {
    pub hands: [Combo; MAX_SEATS],
    /// The importance weight.
    pub weight: f32,
    /// By seat, for those that are in: the hand of its first draw, which is from its whole range. It is
    /// set even if the deal fails.
    pub first_draws: [u8; MAX_SEATS],
    /// The mask of the cards that have been dealt.
    pub dead: u64,
    pub deck: Deck,
    /// The combinations that the dead cards leave.
    pub left: ComboSet,
    blockers: &'static Blockers,
}

impl Deal {
    pub fn new() -> Self {
        let blockers = Blockers::get();
        Self {
            hands: Default::default(),
            weight: 0.0,
            first_draws: [0; MAX_SEATS],
            dead: 0,
            deck: Deck::without(0),
            left: blockers.every,
            blockers,
        }
    }

    /// Takes all the cards back. The deck is left as it is.
    #[inline(always)]
    pub fn clear(&mut self) {
        self.weight = 1.0;
        self.dead = 0;
        self.left = self.blockers.every;
    }

    #[inline(always)]
    pub fn give(&mut self, seat: usize, hand: Combo) {
        self.hands[seat] = hand;
        self.remove(&[hand.0, hand.1]);
    }

    /// Marks cards as dead.
    #[inline(always)]
    pub fn remove<const N: usize>(&mut self, cards: &[Card; N]) {
        cards.iter().for_each(|card| self.dead |= card.mask());
        self.blockers.remove(&mut self.left, cards);
    }

    /// The sum of the range's parts over the combinations that the dead cards leave, and the
    /// number of those combinations.
    #[inline(always)]
    pub fn left_of(&self, range: &DealtRange) -> (u32, u32) {
        let cards = 52 - self.dead.count_ones();
        let combos = cards * (cards - 1) / 2;
        (range.total_over(&self.left.count(u16::MAX), combos), combos)
    }
}

/// A seat, and the range with which it does what it did.
#[derive(Clone, Copy)]
struct Seat<'a> {
    number: usize,
    range: &'a DealtRange,
    /// One over the range's mean parts per combination in a full deck: the denominator of this
    /// seat's factor in the weight.
    scale: f32,
}

impl Seat<'_> {
    /// Multiplies the deal's weight by this seat's factor. Returns the parts that are left of its
    /// range, if any are.
    #[inline(always)]
    fn weigh(&self, deal: &mut Deal) -> Option<u32> {
        if deal.dead == 0 {
            return Some(self.range.total());
        }
        let (left, combos) = deal.left_of(self.range);
        deal.weight *= left as f32 / combos as f32 * self.scale;
        (left > 0).then_some(left)
    }
}

/// Makes the deals of one leaf.
pub(super) struct Dealer<'a> {
    ordered: &'static OrderedCombos,
    /// In the order of dealing: those who are in before those who folded, and narrow ranges first.
    /// Those hands matter most, and the quasi-random draws work best while the deck is full and few
    /// are rejected.
    seats: Vec<Seat<'a>>,
    /// The place of the first seat that folded most hands. Those seats are dealt last, by rejection.
    wide_folds: usize,
    /// The current point of the quasi-Monte Carlo sequence.
    points: [u64; MAX_SEATS],
}

impl<'a> Dealer<'a> {
    /// Deals to these seats, each from its range. Those of the mask `live` have not folded.
    pub fn new(
        ranges: impl Iterator<Item = (usize, &'a DealtRange)>,
        live: u16,
        stream: &mut Stream,
    ) -> Self {
        let seat = |(number, range): (usize, &'a DealtRange)| Seat {
            number,
            range,
            scale: COMBOS as f32 / range.total() as f32,
        };
        let has_folded = |seat: &Seat<'_>| live >> seat.number & 1 == 0;
        let is_wide_fold =
            |seat: &Seat<'_>| has_folded(seat) && seat.range.share() > WIDE_FOLD_SHARE;
        let mut seats = Vec::with_capacity(MAX_SEATS);
        seats.extend(ranges.map(seat));
        seats.sort_by_key(|seat| (has_folded(seat), seat.range.total()));
        Self {
            ordered: ordered_combos(),
            wide_folds: seats.partition_point(|seat| !is_wide_fold(seat)),
            seats,
            points: std::array::from_fn(|_| stream.next_u64()),
        }
    }

    /// Deals afresh into `deal`. False if the cards ran out for someone's action.
    #[inline(always)]
    pub fn deal(&mut self, deal: &mut Deal, stream: &mut Stream) -> bool {
        self.points.iter_mut().zip(STRIDES).for_each(|(p, stride)| *p = p.wrapping_add(stride));
        deal.clear();
        let (narrow, wide) = self.seats.split_at(self.wide_folds);
        let mut firsts = [Combo::default(); MAX_SEATS];
        for ((seat, &point), first) in narrow.iter().zip(&self.points).zip(&mut firsts) {
            *first = draw(self.ordered, seat.range, Choices(point), stream);
            deal.first_draws[seat.number] = hand_of(*first);
        }
        for (seat, first) in narrow.iter().zip(firsts) {
            let Some(left) = seat.weigh(deal) else { return false };
            let hand = match first.mask() & deal.dead {
                0 => first,
                _ => draw_from_range(self.ordered, seat.range, left, deal.dead, stream),
            };
            deal.give(seat.number, hand);
        }
        deal.deck = Deck::without(deal.dead);
        for seat in wide {
            if seat.weigh(deal).is_none() {
                return false;
            }
            let hand = draw_from_deck(seat.range, &mut deal.deck, stream);
            deal.give(seat.number, hand);
        }
        true
    }
}

/// Draws a combination from the whole range. `choices` picks its hand.
#[inline(always)]
fn draw(
    ordered: &OrderedCombos,
    range: &DealtRange,
    mut choices: Choices,
    stream: &mut Stream,
) -> Combo {
    let combos = range.hand_at(choices.below(range.total() as usize) as u32, ordered);
    combos[Choices::new(stream).below(combos.len())]
}

/// Draws a combination from the range, and draws again for as long as it has a dead card.
#[inline(always)]
pub(super) fn draw_from_range(
    ordered: &OrderedCombos,
    range: &DealtRange,
    left: u32,
    dead: u64,
    stream: &mut Stream,
) -> Combo {
    if left < range.total() / MAX_MEAN_TRIES {
        return draw_by_scanning(ordered, range, left, dead, stream);
    }
    loop {
        let hand = draw(ordered, range, Choices::new(stream), stream);
        if hand.mask() & dead == 0 {
            return hand;
        }
    }
}

/// Draws from a range of which little is left, by walking through the live combinations.
#[cold]
fn draw_by_scanning(
    ordered: &OrderedCombos,
    range: &DealtRange,
    left: u32,
    dead: u64,
    stream: &mut Stream,
) -> Combo {
    let point = stream.random_range(0..left);
    let mut sum = 0;
    let mut live = ordered.combos.iter().filter(|hand| hand.mask() & dead == 0);
    let passes_point = |hand: &&Combo| {
        sum += range.parts(hand_of(**hand));
        sum > point
    };
    *live.find(passes_point).expect("the live combinations' parts sum to what is left")
}

/// Draws two cards from the deck, and keeps them with the chance that the seat takes its action
/// with them; otherwise it draws again.
#[inline(always)]
pub(super) fn draw_from_deck(range: &DealtRange, deck: &mut Deck, stream: &mut Stream) -> Combo {
    loop {
        let mut choices = Choices::new(stream);
        let a = choices.below(deck.len());
        let b = choices.below(deck.len() - 1);
        let b = b + usize::from(b >= a);
        let hand = Combo(deck.peek(a), deck.peek(b));
        if (choices.below(WHOLE as usize) as u32) < range.parts(hand_of(hand)) {
            deck.take(a.max(b));
            deck.take(a.min(b));
            return hand;
        }
    }
}
