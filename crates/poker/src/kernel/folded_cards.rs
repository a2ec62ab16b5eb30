//! Estimates a leaf with at most one opponent in, by an exact model and a sample of what it misses.
//!
//! The other seats matter only through `W`, the chance that they all act as they did, given the cards
//! that are seen: the hero's hand `h`, the opponent's hand `o` and the board. Seats that fold tend to
//! hold low cards, so `W` is larger when the aces are seen. With the tilt `t` of each rank and the
//! interplay `j` of each two, from [`super::tilt`], the model is
//!
//! ```text
//! model of W = C * f(h) * f(o) * (1 + j(h, o) + sum over the board of (t(c) - 1 + j(c, h) + j(c, o)))
//! ```
//!
//! where a hand's `f` is the product of its cards' tilts and of one plus their interplay. The payoff
//! times this is summed exactly over `o` and the board, from [`MatchupRows`]. The *residual*, which is
//! the payoff times `W - model`, is sampled one hand at a time. That removes the model's bias whatever
//! `t`, `j` and `C` are, and they only set how small the noise is.
//!
//! A sample of `W` deals to each of those seats in turn from its range, and multiplies the chances
//! that it had of such a hand. Each range is first tilted by the seats still to be dealt, so that the
//! product hardly depends on which hands were drawn.

use pulp::{Simd, WithSimd};
use rand::RngExt;

use super::MatchupRows;
use super::deal::{Deal, draw_from_deck, draw_from_range, hand_of};
use super::dealt_range::{DealtRange, ordered_combos};
use super::leaves::{Leaf, Leaves, Payoff, RESIDUAL_NOISE};
use super::tilt::{Interplay, Tilt, by_hand};
use crate::cards::{ByHand, CLASSES, Card, Combo, Evaluator, HandClass};
use crate::random::{Deck, Stream};

/// `C` is measured on at least this many samples.
const LEAST_PILOT: usize = 16;
/// The model is wrong by about this part of a leaf's stake, and the second times the strength of the
/// tilt. They were measured on chip, prize and bounty tables.
const LEAST_ERROR: f32 = 0.00025;
const TILT_ERROR: f32 = 0.25;
/// A leaf's own samples show their variance if there are this many.
const ENOUGH_SAMPLES: usize = 32;
/// A hand without samples counts as having this many, which gives it a vast but finite variance.
const NO_SAMPLES: f32 = 1e-9;
/// A range that holds this share of the hands is drawn from by trying cards from the deck.
const WIDE_SHARE: f64 = 0.3;

/// One leaf's part of an estimate, before it is multiplied by the leaf's chance.
pub(super) struct Part {
    pub weight: ByHand,
    /// The model's excess.
    pub excess: ByHand,
    pub residual: ByHand,
    /// Half the difference between the residuals of two halves of the samples.
    pub half_difference: ByHand,
    pub variance: ByHand,
    /// About how large the residual is, before any sample of it.
    pub model_error: f32,
}

/// Estimates one leaf. `pulp` compiles it for each instruction set and picks one at run time.
pub(super) struct FoldedCards<'a> {
    pub leaves: &'a Leaves<'a>,
    pub leaf: &'a Leaf<'a>,
    /// The mean number of samples for each hand.
    pub samples: ByHand,
    /// The samples that measure `C`.
    pub pilot: usize,
    pub stream: Stream,
}

/// A seat's tilted range, and the factors that undo the tilt.
struct Proposal {
    tilted: DealtRange,
    /// By hand: its weight in the true range, over its parts in the tilted one.
    untilt: ByHand,
}

impl Proposal {
    #[inline(always)]
    fn new(range: &ByHand, tilted: &ByHand) -> Self {
        let tilted = DealtRange::new(tilted);
        let parts = ByHand::from_fn(|hand| tilted.parts(hand.index() as u8).max(1) as f32);
        Self { tilted, untilt: range.over(&parts) }
    }

    /// Deals the seat a hand, and returns it with its importance weight. It is `None` if the dead
    /// cards leave nothing of the range. The deal's deck must be up to date, and is kept so.
    #[inline(always)]
    fn deal(&self, deal: &mut Deal, stream: &mut Stream) -> Option<(Combo, f32)> {
        let range = &self.tilted;
        let (left, combos) = deal.left_of(range);
        if left == 0 {
            return None;
        }
        let hand = if range.share() > WIDE_SHARE && left > range.total() / 16 {
            draw_from_deck(range, &mut deal.deck, stream)
        } else {
            let hand = draw_from_range(ordered_combos(), range, left, deal.dead, stream);
            deal.deck = Deck::without(deal.dead | hand.mask());
            hand
        };
        deal.remove(&[hand.0, hand.1]);
        Some((hand, left as f32 / combos as f32 * self.untilt[usize::from(hand_of(hand))]))
    }
}

/// The seats of a leaf, ready to be dealt to.
struct Seats {
    opponent: Proposal,
    others: Vec<Proposal>,
    model: Model,
}

/// The model of `W`, without `C`.
struct Model {
    tilt: Tilt,
    interplay: Interplay,
    /// By hand: `f`.
    factors: ByHand,
    has_board: bool,
}

/// One sample's cards, and `W` beside its model without `C`. Both include the opponent's weight.
struct Sample {
    opponent: Combo,
    board: [Card; 5],
    sampled: f32,
    modelled: f32,
}

impl Seats {
    #[inline(always)]
    fn sample(&self, hand: Combo, deal: &mut Deal, stream: &mut Stream) -> Option<Sample> {
        deal.clear();
        deal.remove(&[hand.0, hand.1]);
        deal.deck = Deck::without(deal.dead);
        let (opponent, weight) = self.opponent.deal(deal, stream)?;
        let Model { tilt, interplay, factors, has_board } = &self.model;
        let mut sum =
            1.0 + interplay.between(hand.0, opponent) + interplay.between(hand.1, opponent);
        let mut board = [Card::default(); 5];
        if *has_board {
            deal.deck.deal(&mut board, stream);
            deal.remove(&board);
            for card in board {
                let beside = interplay.between(card, hand) + interplay.between(card, opponent);
                sum += tilt.of_card(card) - 1.0 + beside;
            }
        }
        let factor = |hand| factors[usize::from(hand_of(hand))];
        let modelled = weight * factor(hand) * factor(opponent) * sum;
        let mut sampled = weight;
        for other in &self.others {
            sampled *= other.deal(deal, stream).map_or(0.0, |(_, weight)| weight);
        }
        Some(Sample { opponent, board, sampled, modelled })
    }

    /// Measures `C`.
    #[inline(always)]
    fn scale(&self, samples: usize, deal: &mut Deal, stream: &mut Stream) -> f32 {
        let mut sampled = 0.0;
        let mut modelled = 0.0;
        for _ in 0..samples {
            let combos = &ordered_combos().combos;
            let hand = combos[stream.random_range(0..combos.len())];
            if let Some(sample) = self.sample(hand, deal, stream) {
                sampled += sample.sampled;
                modelled += sample.modelled;
            }
        }
        if modelled > 0.0 { sampled / modelled } else { 1.0 }
    }
}

impl WithSimd for FoldedCards<'_> {
    type Output = Part;

    #[inline(always)]
    fn with_simd<S: Simd>(mut self, _: S) -> Part {
        let Leaves { hero, profile, guess, .. } = self.leaves;
        let position = self.leaf.position;
        let has_board = matches!(self.leaf.payoff, Payoff::Showdown(..));
        // The opponent comes first. Without a showdown, the narrowest range takes its place.
        let mut others: Vec<_> = self.leaf.others(*hero).collect();
        others.sort_by_key(|&seat| {
            (!(has_board && position.is_live(seat)), profile.dealt(position, seat).total())
        });
        let mut tilt = Tilt::NONE;
        let mut interplay = Interplay::NONE;
        let unseen = if has_board { 43 } else { 48 };
        let mut proposals = Vec::with_capacity(others.len());
        for (place, &seat) in others.iter().enumerate().skip(1).rev() {
            let range = profile.range(position, seat);
            let tilted = range * &tilt.of_hands();
            proposals.push(Proposal::new(&range, &tilted));
            tilt.include(&tilted, unseen + 2 - 2 * place);
            interplay.include(&range, unseen);
        }
        proposals.reverse();
        let range =
            others.first().map_or(ByHand::splat(1.0), |&seat| profile.range(position, seat));
        let of_hand = tilt.of_hands() * &(interplay.within_hands() + 1.0);
        let model = Model { tilt, interplay, factors: of_hand, has_board };
        let tilted = range * &of_hand;

        let (weight, value) = self.sums(&tilted, &model);
        let mut part = Part {
            weight: weight * &of_hand,
            excess: (value - &(weight * guess)) * &of_hand,
            residual: ByHand::ZERO,
            half_difference: ByHand::ZERO,
            variance: ByHand::ZERO,
            model_error: 0.0,
        };
        if !proposals.is_empty() {
            part.model_error = self.leaf.stake * (LEAST_ERROR + TILT_ERROR * tilt.strength());
            let opponent = Proposal::new(&range, &tilted);
            self.add_residual(&Seats { opponent, others: proposals, model }, &mut part);
        }
        part
    }
}

impl FoldedCards<'_> {
    /// The model's sums of 1 and of the payoff, without `C` and the factor of the hero's own hand.
    #[inline(always)]
    fn sums(&self, opponent: &ByHand, model: &Model) -> (ByHand, ByHand) {
        let hero = self.leaves.hero;
        let Model { tilt, interplay, has_board, .. } = model;
        let with_hands = interplay.with_hands();
        // The tilts and the interplays sum to about nothing over the deck, so on average the board shows
        // the opposite of the four cards held. This is the part of it that each hand makes alone.
        let per_card = if *has_board { 5.0 / 48.0 } else { 0.0 };
        let mut alone = by_hand(&tilt.0, |a, b| 2.0 - a - b);
        with_hands.iter().for_each(|beside| alone.add_times(beside, 4.0));
        for (hand, alone) in alone.iter_mut().enumerate() {
            *alone -= with_hands[hand / 13][hand] + with_hands[hand % 13][hand];
        }
        let alone = alone * per_card;

        let ending = match self.leaf.payoff {
            Payoff::Showdown(_, ending) => Some(ending),
            _ => None,
        };
        let is_tilted = tilt.0 != Tilt::NONE.0;
        let mut weight = ByHand::ZERO;
        let mut value = ByHand::ZERO;
        // By rank: the sum of the payoff, less a tie's, times the board's cards of that rank.
        let mut by_rank = [ByHand::ZERO; 13];
        for (other, rows) in MatchupRows::all().iter().enumerate() {
            let chance = opponent[other];
            if chance == 0.0 {
                continue;
            }
            let between = with_hands[other / 13] + &with_hands[other % 13];
            let met =
                rows.met * &(between * (1.0 - 2.0 * per_card) + &alone + (1.0 + alone[other]));
            weight.add_times(&met, chance);
            let Some(ending) = ending else { continue };
            let win = chance * (ending.ladders[hero].top() - ending.tied[hero]);
            let loss = chance * (ending.ladders[hero].floor - ending.tied[hero]);
            value += (rows.won * win + &(rows.lost * loss)) * &(between + 1.0);
            for (rank, sum) in by_rank.iter_mut().enumerate().filter(|_| is_tilted) {
                let part = rows.ranks_won[rank] * win + &(rows.ranks_lost[rank] * loss);
                *sum += part;
                value.add_times(&part, with_hands[rank][other]);
            }
            for contest in &ending.contests {
                let mut later = ByHand::ZERO;
                let amounts = contest.amounts[hero].map(|amount| amount * chance);
                contest.model.add_row(contest.first == hero, other, amounts, &mut later);
                value += later * &met;
            }
        }
        for ((sum, beside), tilt) in by_rank.iter().zip(&with_hands).zip(tilt.0) {
            value += (*beside + (tilt - 1.0)) * sum;
        }
        let base = match self.leaf.payoff {
            Payoff::Fixed(payoff) => ByHand::splat(payoff),
            Payoff::Guess(guess) => *guess,
            Payoff::Showdown(_, ending) => {
                *self.leaves.bonus.unwrap_or(&ByHand::ZERO) + ending.tied[hero]
            }
        };
        (weight, value + &(weight * &base))
    }

    #[inline(always)]
    fn payoff(&self, hand: Combo, sample: &Sample) -> f32 {
        let hero = self.leaves.hero;
        let own = usize::from(hand_of(hand));
        let ending = match self.leaf.payoff {
            Payoff::Fixed(payoff) => return payoff,
            Payoff::Guess(guess) => return guess[own],
            Payoff::Showdown(_, ending) => ending,
        };
        let board = Evaluator::get().view(&sample.board);
        let mut payoff = match board.strength(hand).cmp(&board.strength(sample.opponent)) {
            std::cmp::Ordering::Less => ending.ladders[hero].floor,
            std::cmp::Ordering::Equal => ending.tied[hero],
            std::cmp::Ordering::Greater => ending.ladders[hero].top(),
        };
        let other = usize::from(hand_of(sample.opponent));
        for contest in &ending.contests {
            let (first, last) = if contest.first == hero { (own, other) } else { (other, own) };
            payoff += contest.gain(hero, first, last);
        }
        payoff + self.leaves.bonus.map_or(0.0, |bonus| bonus[own])
    }

    /// Measures `C`, scales the model by it, and samples the residual.
    #[inline(always)]
    fn add_residual(&mut self, seats: &Seats, part: &mut Part) {
        let deal = &mut Deal::new();
        let scale = seats.scale(LEAST_PILOT + self.pilot, deal, &mut self.stream);
        part.weight = part.weight * scale;
        part.excess = part.excess * scale;

        let mut squares = ByHand::ZERO;
        let mut taken = 0;
        for index in 0..CLASSES {
            // A fraction of a sample is taken with that chance.
            let count = (self.samples[index] + self.stream.random::<f32>()) as usize;
            if count == 0 {
                continue;
            }
            // Suits are alike before the flop, so one combination stands for its hand.
            let hand = HandClass::at(index).combos().next().expect("a hand has combinations");
            let mut halves = [0.0; 2];
            let first_half = usize::from(self.stream.random::<bool>());
            for nth in 0..count {
                let Some(sample) = seats.sample(hand, deal, &mut self.stream) else { continue };
                let excess = self.payoff(hand, &sample) - self.leaves.guess[index];
                let residual = excess * (sample.sampled - scale * sample.modelled);
                halves[(first_half + nth) % 2] += residual;
                squares[index] += residual * residual;
            }
            part.residual[index] = halves[0] + halves[1];
            part.half_difference[index] = halves[0] - halves[1];
            taken += count;
        }
        // A hand's few samples say little of their variance, so it is taken as at least the leaf's.
        let pooled = squares.iter().sum::<f32>() / taken.max(1) as f32;
        // If the whole leaf has few, the usual variance is the least.
        let usual = (RESIDUAL_NOISE * self.leaf.stake).powi(2);
        let pooled = if taken < ENOUGH_SAMPLES { pooled.max(usual) } else { pooled };
        let samples = self.samples.at_least(NO_SAMPLES);
        part.variance = squares.over(&samples).at_least(pooled).over(&samples);
        part.residual = part.residual.over(&samples);
        part.half_difference = part.half_difference.over(&samples);
    }
}
