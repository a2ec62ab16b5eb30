//! Deals the opponents' cards for one spot, by importance sampling.
//!
//! Dealing at random and waiting for a rare spot to come up would waste nearly every deal. Instead
//! each earlier seat is given a hand with which it would have acted as it did, drawn from the cards
//! that are left in proportion to its chance of that action. The deal's weight is
//!
//! ```text
//! w = product over the earlier seats of P(action | cards dealt so far) / P(action | full deck)
//! ```
//!
//! The numerators are exactly the factors by which the draws were normalised, so multiplying by
//! them restores the distribution of one shuffled deck. The denominators multiply to the history's
//! [nominal reach](Policy::nominal_reach), a constant that keeps `w` near 1 however rare the spot
//! is.
//!
//! The later seats get hands at random. The first draw for each of them, and for each earlier seat
//! that did not fold most hands, comes from a randomised quasi-Monte Carlo sequence, which spreads
//! the hands evenly over the preference order and so lowers the variance.

use rand::{Rng, RngExt};

use super::card_removal::{Blockers, ComboSet};
use super::policy::{
    ActionRange, OrderedCombos, PROBABILITY_SCALE, Policy, SpotStrategy, ordered_combos,
};
use crate::History;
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
        self.left = self.blockers.remove(self.left, cards);
    }

    /// The sum of the action's parts over the combinations that the dead cards leave, and the
    /// number of those combinations.
    #[inline(always)]
    pub fn left_of(&self, action: ActionRange<'_>) -> (u32, u32) {
        let cards = 52 - self.dead.count_ones();
        let combos = cards * (cards - 1) / 2;
        (action.total_over(&self.left.count(u16::MAX), combos), combos)
    }
}

/// A seat that acted before the hero, and the range with which it does what it did.
#[derive(Clone, Copy)]
struct EarlierSeat<'a> {
    seat: usize,
    action: ActionRange<'a>,
    /// One over the range's mean parts per combination in a full deck: the denominator of this
    /// seat's factor in the weight.
    scale: f32,
}

/// Makes the deals of one job.
pub(super) struct Dealer<'a> {
    ordered: &'static OrderedCombos,
    hero: usize,
    /// The seats that get any two cards.
    later: std::ops::Range<usize>,
    held: Option<Combo>,
    trembles: bool,
    /// In the order of dealing: all-ins before folds, and narrow ranges first. Those hands matter
    /// most, and the quasi-random draws work best while the deck is full and few are rejected.
    earlier: Vec<EarlierSeat<'a>>,
    /// The index in `earlier` of the first seat that folded most hands. Those seats are dealt last,
    /// by rejection.
    wide_folds: usize,
    /// The current point of the quasi-Monte Carlo sequence.
    points: [u64; MAX_SEATS],
}

impl<'a> Dealer<'a> {
    /// `held` keeps two cards back for the deciding seat. With `trembles`, a seat for whose action no
    /// cards are left takes it with any hand; without, that deal has no weight.
    pub fn new(
        policy: &'a Policy,
        history: History,
        seats: usize,
        held: Option<Combo>,
        trembles: bool,
        stream: &mut Stream,
    ) -> Self {
        let acted = |(seat, action): (usize, ActionRange<'a>)| {
            // An action that the strategy never takes is treated as a tremble with any hand.
            let action = if action.total() == 0 { any_hand() } else { action };
            (seat, action)
        };
        let ranges = policy.actions(history).enumerate().map(acted);
        let dealer = Self::of_ranges(ranges, history.live(), stream);
        Self { hero: history.seat(), later: history.seat() + 1..seats, held, trembles, ..dealer }
    }

    /// Deals to these seats alone, each from its range. Those of the mask `live` have not folded.
    pub fn of_ranges(
        ranges: impl Iterator<Item = (usize, ActionRange<'a>)>,
        live: u16,
        stream: &mut Stream,
    ) -> Self {
        let earlier_seat = |(seat, action): (usize, ActionRange<'a>)| EarlierSeat {
            seat,
            action,
            scale: COMBOS as f32 / action.total() as f32,
        };
        let has_folded = |earlier: &EarlierSeat<'_>| live >> earlier.seat & 1 == 0;
        let is_wide_fold = |earlier: &EarlierSeat<'_>| {
            has_folded(earlier) && earlier.action.share() > WIDE_FOLD_SHARE
        };
        let mut earlier: Vec<_> = ranges.map(earlier_seat).collect();
        earlier.sort_by_key(|earlier| (has_folded(earlier), earlier.action.total()));
        Self {
            ordered: ordered_combos(),
            hero: 0,
            later: 0..0,
            held: None,
            trembles: false,
            wide_folds: earlier.partition_point(|earlier| !is_wide_fold(earlier)),
            earlier,
            points: std::array::from_fn(|_| stream.next_u64()),
        }
    }

    /// Deals afresh into `deal`. False if the cards ran out for someone's action.
    #[inline(always)]
    pub fn deal(&mut self, deal: &mut Deal, stream: &mut Stream) -> bool {
        self.points.iter_mut().zip(STRIDES).for_each(|(p, stride)| *p = p.wrapping_add(stride));
        deal.clear();
        if let Some(held) = self.held {
            deal.give(self.hero, held);
        }
        let (narrow, wide) = self.earlier.split_at(self.wide_folds);
        for (earlier, &point) in narrow.iter().zip(&self.points) {
            let Some((action, left)) = self.weigh(earlier, deal) else { return false };
            let hand =
                draw_from_range(self.ordered, action, left, deal.dead, Choices(point), stream);
            deal.give(earlier.seat, hand);
        }
        for (seat, &point) in self.later.clone().zip(&self.points[narrow.len()..]) {
            let mut hand = self.ordered.combos[Choices(point).below(COMBOS)];
            while hand.mask() & deal.dead != 0 {
                hand = self.ordered.combos[Choices::new(stream).below(COMBOS)];
            }
            deal.give(seat, hand);
        }
        deal.deck = Deck::without(deal.dead);
        for earlier in wide {
            let Some((action, _)) = self.weigh(earlier, deal) else { return false };
            let hand = draw_from_deck(action, &mut deal.deck, stream);
            deal.give(earlier.seat, hand);
        }
        true
    }

    /// Multiplies the deal's weight by one earlier seat's factor. Returns the range to draw its
    /// hand from and the parts that are left of that range, or `None` if none are and the seat may
    /// not tremble.
    #[inline(always)]
    fn weigh(&self, earlier: &EarlierSeat<'a>, deal: &mut Deal) -> Option<(ActionRange<'a>, u32)> {
        let (left, combos) = deal.left_of(earlier.action);
        if left == 0 {
            return self.trembles.then(|| (any_hand(), combos * PROBABILITY_SCALE));
        }
        deal.weight *= left as f32 / combos as f32 * earlier.scale;
        Some((earlier.action, left))
    }
}

/// Draws a combination from the range, and draws again for as long as it has a dead card. The
/// first try uses `choices`.
#[inline(always)]
pub(super) fn draw_from_range(
    ordered: &OrderedCombos,
    action: ActionRange<'_>,
    left: u32,
    dead: u64,
    mut choices: Choices,
    stream: &mut Stream,
) -> Combo {
    if left < action.total() / MAX_MEAN_TRIES {
        return draw_by_scanning(ordered, action, left, dead, stream);
    }
    loop {
        let point = choices.below(action.total() as usize) as u32;
        let combos = &ordered.combos[action.hand_at(point, ordered)];
        choices = Choices::new(stream);
        let hand = combos[choices.below(combos.len())];
        if hand.mask() & dead == 0 {
            return hand;
        }
    }
}

/// Draws from a range of which little is left, by walking through the live combinations.
#[cold]
fn draw_by_scanning(
    ordered: &OrderedCombos,
    action: ActionRange<'_>,
    left: u32,
    dead: u64,
    stream: &mut Stream,
) -> Combo {
    let point = stream.random_range(0..left);
    let mut sum = 0;
    let mut live = ordered.combos.iter().filter(|hand| hand.mask() & dead == 0);
    let passes_point = |hand: &&Combo| {
        sum += action.parts(hand_of(**hand));
        sum > point
    };
    *live.find(passes_point).expect("the live combinations' parts sum to what is left")
}

pub(super) fn any_hand() -> ActionRange<'static> {
    ActionRange { strategy: SpotStrategy::always(), all_in: true }
}

/// Draws two cards from the deck, and keeps them with the chance that the seat takes its action
/// with them; otherwise it draws again.
#[inline(always)]
pub(super) fn draw_from_deck(
    action: ActionRange<'_>,
    deck: &mut Deck,
    stream: &mut Stream,
) -> Combo {
    loop {
        let mut choices = Choices::new(stream);
        let a = choices.below(deck.len());
        let b = choices.below(deck.len() - 1);
        let b = b + usize::from(b >= a);
        let hand = Combo(deck.peek(a), deck.peek(b));
        if (choices.below(PROBABILITY_SCALE as usize) as u32) < action.parts(hand_of(hand)) {
            deck.take(a.max(b));
            deck.take(a.min(b));
            return hand;
        }
    }
}
