//! Deals the opponents' cards for one spot.
//!
//! Each earlier seat gets a hand with which it would have acted as it did, drawn from the cards
//! that are left. The deal's weight is the product of how likely each action was, given the cards
//! dealt before it, over how likely it is from a full deck. So every deal reaches the spot, however
//! rare, and the weighted deals have exactly the distribution of one shuffled deck.

use rand::{Rng, RngExt};

use super::holdable::{Blockers, Holdable};
use super::policy::{Action, Mix, Policy, Ranked, WHOLE, ranked};
use crate::History;
use crate::cards::{COMBOS, Card, Combo};
use crate::limits::MAX_SEATS;
use crate::random::{Choices, Deck, Stream};

/// The fractional parts of the square roots of the primes, in 64 bits, led by the golden ratio.
/// Stepping by these from a random start spreads points more evenly than chance would, while each
/// point on its own is still uniform.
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

/// By the bits of two cards: their hand.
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
    pub weight: f32,
    pub dead: u64,
    pub deck: Deck,
    /// The combinations that the dead cards leave.
    pub left: Holdable,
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

    #[inline(always)]
    fn give(&mut self, seat: usize, hand: Combo) {
        self.hands[seat] = hand;
        self.dead |= hand.mask();
        self.left = self.blockers.beside(self.left, &[hand.0, hand.1]);
    }

    /// What the dead cards leave of an action's total, and of the combinations.
    #[inline(always)]
    fn left_of(&self, action: Action<'_>) -> (u32, u32) {
        let cards = 52 - self.dead.count_ones();
        let combos = cards * (cards - 1) / 2;
        (action.total_over(&self.left.count(u16::MAX), combos), combos)
    }
}

/// An earlier seat.
#[derive(Clone, Copy)]
struct Acted<'a> {
    seat: usize,
    action: Action<'a>,
    /// Turns parts per combination into a chance relative to that from a full deck.
    scale: f32,
}

pub(super) struct Dealer<'a> {
    ranked: &'static Ranked,
    hero: usize,
    seats: usize,
    held: Option<Combo>,
    slips: bool,
    /// Those whose hands matter most come first, while the deck is full and even spreading works.
    acted: Vec<Acted<'a>>,
    /// Where in `acted` the seats begin that folded most hands. They are dealt last, by rejection.
    wide_folds: usize,
    points: [u64; MAX_SEATS],
}

impl<'a> Dealer<'a> {
    /// `held` keeps two cards back for the deciding seat. With `slips`, a seat for whose action no
    /// cards are left takes it with any hand; without, that deal has no weight.
    pub fn new(
        policy: &'a Policy,
        history: History,
        seats: usize,
        (held, slips): (Option<Combo>, bool),
        stream: &mut Stream,
    ) -> Self {
        let acted = |(seat, action): (usize, Action<'a>)| {
            let action = if action.total() == 0 { any_hand() } else { action };
            Acted { seat, action, scale: COMBOS as f32 / action.total() as f32 }
        };
        let is_wide_fold =
            |acted: &Acted<'_>| !history.is_all_in(acted.seat) && acted.action.share() > 0.5;
        let mut acted: Vec<_> = policy.actions(history).enumerate().map(acted).collect();
        acted.sort_by_key(|acted| (!history.is_all_in(acted.seat), acted.action.total()));
        Self {
            ranked: ranked(),
            hero: history.seat(),
            seats,
            held,
            slips,
            wide_folds: acted.partition_point(|acted| !is_wide_fold(acted)),
            acted,
            points: std::array::from_fn(|_| stream.next_u64()),
        }
    }

    /// Deals afresh into `deal`. False if the cards ran out for someone's action.
    #[inline(always)]
    pub fn deal(&mut self, deal: &mut Deal, stream: &mut Stream) -> bool {
        self.points.iter_mut().zip(STRIDES).for_each(|(p, stride)| *p = p.wrapping_add(stride));
        deal.weight = 1.0;
        deal.dead = 0;
        deal.left = deal.blockers.every;
        if let Some(held) = self.held {
            deal.give(self.hero, held);
        }
        let (narrow, wide) = self.acted.split_at(self.wide_folds);
        for (acted, &point) in narrow.iter().zip(&self.points) {
            let Some((action, left)) = self.weigh(acted, deal) else { return false };
            let hand = self.draw_from_range(action, left, deal.dead, Choices(point), stream);
            deal.give(acted.seat, hand);
        }
        for (seat, &point) in (self.hero + 1..self.seats).zip(&self.points[narrow.len()..]) {
            let mut hand = self.ranked.combos[Choices(point).below(COMBOS)];
            while hand.mask() & deal.dead != 0 {
                hand = self.ranked.combos[Choices::new(stream).below(COMBOS)];
            }
            deal.give(seat, hand);
        }
        deal.deck = Deck::without(deal.dead);
        for acted in wide {
            let Some((action, _)) = self.weigh(acted, deal) else { return false };
            let hand = draw_from_deck(action, &mut deal.deck, stream);
            deal.give(acted.seat, hand);
        }
        true
    }

    /// Multiplies the deal's weight by the chance of an action. Gives what to draw from, and how
    /// much of it is left.
    #[inline(always)]
    fn weigh(&self, acted: &Acted<'a>, deal: &mut Deal) -> Option<(Action<'a>, u32)> {
        let (left, combos) = deal.left_of(acted.action);
        if left == 0 {
            return self.slips.then(|| (any_hand(), combos * WHOLE));
        }
        deal.weight *= left as f32 / combos as f32 * acted.scale;
        Some((acted.action, left))
    }

    #[inline(always)]
    fn draw_from_range(
        &self,
        action: Action<'_>,
        left: u32,
        dead: u64,
        mut choices: Choices,
        stream: &mut Stream,
    ) -> Combo {
        if left < action.total() / 64 {
            return self.draw_from_remnant(action, left, dead, stream);
        }
        loop {
            let point = choices.below(action.total() as usize) as u32;
            let combos = &self.ranked.combos[action.hand_at(point, self.ranked)];
            choices = Choices::new(stream);
            let hand = combos[choices.below(combos.len())];
            if hand.mask() & dead == 0 {
                return hand;
            }
        }
    }

    #[cold]
    fn draw_from_remnant(
        &self,
        action: Action<'_>,
        left: u32,
        dead: u64,
        stream: &mut Stream,
    ) -> Combo {
        let point = stream.random_range(0..left);
        let mut sum = 0;
        let mut live = self.ranked.combos.iter().filter(|hand| hand.mask() & dead == 0);
        let passes_point = |hand: &&Combo| {
            sum += action.parts(hand_of(**hand));
            sum > point
        };
        *live.find(passes_point).expect("the live combinations' parts sum to what is left")
    }
}

fn any_hand() -> Action<'static> {
    Action { mix: Mix::always(), all_in: true }
}

#[inline(always)]
fn draw_from_deck(action: Action<'_>, deck: &mut Deck, stream: &mut Stream) -> Combo {
    loop {
        let mut choices = Choices::new(stream);
        let a = choices.below(deck.len());
        let b = choices.below(deck.len() - 1);
        let b = b + usize::from(b >= a);
        let hand = Combo(deck.peek(a), deck.peek(b));
        if (choices.below(WHOLE as usize) as u32) < action.parts(hand_of(hand)) {
            deck.take(a.max(b));
            deck.take(a.min(b));
            return hand;
        }
    }
}
