//! Estimates a leaf with at most one opponent in, by an exact model and a sample of what it misses.
//!
//! The other seats matter only through `W`, the chance that they all act as they did, given the cards
//! that are seen: the hero's hand `h`, the opponent's hand `o` and the board. Seats that fold tend to
//! hold low cards, so `W` is larger when the aces are seen. The model gives each rank a *tilt* `t`:
//!
//! ```text
//! model of W = C * t(h) * t(o) * (1 + sum over the board of (t(card) - 1))
//! ```
//!
//! The payoff times this is summed exactly over `o` and the board, from [`MatchupRows`]. The
//! *residual*, which is the payoff times `W - model`, is sampled one hand at a time. That removes the
//! model's bias whatever `t` and `C` are, and they only set how small the noise is.
//!
//! A sample of `W` deals to each of those seats in turn from its range, and multiplies the chances
//! that it had of such a hand. Each range is first tilted by the seats still to be dealt, so that the
//! product hardly depends on which hands were drawn.

use pulp::{Simd, WithSimd};
use rand::RngExt;

use super::super::deal::{Deal, draw_from_deck, draw_from_range, hand_of};
use super::super::policy::{ActionRange, SpotStrategy, ordered_combos};
use super::MatchupRows;
use super::leaves::{Leaf, Leaves, Payoff, RESIDUAL_NOISE};
use super::profile::for_dealing;
use crate::cards::{ACE, ByHand, CLASSES, Card, Combo, Evaluator, HandClass};
use crate::random::{Choices, Deck, Stream};

/// `C` is measured on this many samples, and on this part more of those that follow.
const PILOT_SAMPLES: usize = 24;
const PILOT_PART: f32 = 0.1;
/// A leaf's own samples show their variance if there are this many.
const ENOUGH_SAMPLES: usize = 32;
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
}

/// Estimates one leaf. `pulp` compiles it for each instruction set and picks one at run time.
pub(super) struct FoldedCards<'a> {
    pub leaves: &'a Leaves<'a>,
    pub leaf: &'a Leaf<'a>,
    /// The mean number of samples for each hand.
    pub samples: ByHand,
    pub stream: Stream,
}

/// A factor for each rank, aces first.
#[derive(Clone, Copy)]
struct Tilt([f32; 13]);

impl Tilt {
    #[inline(always)]
    fn of_card(&self, card: Card) -> f32 {
        self.0[usize::from(ACE - card.rank())]
    }

    /// For each hand, a combination of its two cards' factors.
    #[inline(always)]
    fn by_hand(&self, combine: impl Fn(f32, f32) -> f32) -> ByHand {
        ByHand::from_fn(|hand| combine(self.0[hand.index() / 13], self.0[hand.index() % 13]))
    }

    /// Adds the effect of one more seat, which draws from `range` out of so many cards. Seeing a card
    /// that its range is rich in makes its action less likely.
    #[inline(always)]
    fn include(&mut self, range: &ByHand, cards: usize) {
        let usual = 51.0 * range.mean();
        for (factor, with_card) in self.0.iter_mut().zip(range.sums_by_card()) {
            *factor *= 1.0 + 2.0 * (1.0 - with_card / usual) / (cards - 1) as f32;
        }
        let mean = self.0.iter().sum::<f32>() / 13.0;
        self.0 = self.0.map(|factor| factor / mean);
    }
}

/// A seat's tilted range, and the factors that undo the tilt.
struct Proposal {
    strategy: SpotStrategy,
    /// By hand: its weight in the true range, over its parts in the tilted one.
    untilt: ByHand,
}

impl Proposal {
    #[inline(always)]
    fn new(range: &ByHand, tilted: &ByHand) -> Self {
        let strategy = for_dealing(tilted);
        let parts = ByHand::from_fn(|hand| strategy.parts(hand.index() as u8).max(1) as f32);
        Self { strategy, untilt: range.over(&parts) }
    }

    /// Deals the seat a hand, and returns it with its importance weight. It is `None` if the dead
    /// cards leave nothing of the range. The deal's deck must be up to date, and is kept so.
    #[inline(always)]
    fn deal(&self, deal: &mut Deal, stream: &mut Stream) -> Option<(Combo, f32)> {
        let range = ActionRange { strategy: &self.strategy, all_in: true };
        let (left, combos) = deal.left_of(range);
        if left == 0 {
            return None;
        }
        let hand = if range.share() > WIDE_SHARE && left > range.total() / 16 {
            draw_from_deck(range, &mut deal.deck, stream)
        } else {
            let choices = Choices::new(stream);
            let hand = draw_from_range(ordered_combos(), range, left, deal.dead, choices, stream);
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
    tilt: Tilt,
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
        let held = [hand.0, hand.1, opponent.0, opponent.1];
        let mut modelled =
            held.iter().fold(weight, |product, &card| product * self.tilt.of_card(card));
        let mut board = [Card::default(); 5];
        if self.has_board {
            deal.deck.deal(&mut board, stream);
            deal.remove(&board);
            modelled *= board.iter().fold(1.0, |sum, &card| sum + self.tilt.of_card(card) - 1.0);
        }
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
        let mut tilt = Tilt([1.0; 13]);
        let mut proposals = Vec::with_capacity(others.len());
        for (place, &seat) in others.iter().enumerate().skip(1).rev() {
            let range = profile.range(position, seat);
            let tilted = range * &tilt.by_hand(|a, b| a * b);
            proposals.push(Proposal::new(&range, &tilted));
            tilt.include(&tilted, 50 - 2 * place - if has_board { 5 } else { 0 });
        }
        proposals.reverse();
        let range =
            others.first().map_or(ByHand::splat(1.0), |&seat| profile.range(position, seat));
        let of_hand = tilt.by_hand(|a, b| a * b);
        let tilted = range * &of_hand;

        let (weight, value) = self.model(&tilted, &tilt);
        let mut part = Part {
            weight: weight * &of_hand,
            excess: (value - &(weight * guess)) * &of_hand,
            residual: ByHand::ZERO,
            half_difference: ByHand::ZERO,
            variance: ByHand::ZERO,
        };
        if !proposals.is_empty() {
            let opponent = Proposal::new(&range, &tilted);
            self.add_residual(&Seats { opponent, others: proposals, tilt, has_board }, &mut part);
        }
        part
    }
}

impl FoldedCards<'_> {
    /// The model's sums of 1 and of the payoff, without `C` and the tilt of the hero's own cards.
    #[inline(always)]
    fn model(&self, opponent: &ByHand, tilt: &Tilt) -> (ByHand, ByHand) {
        let hero = self.leaves.hero;
        let ending = match self.leaf.payoff {
            Payoff::Fixed(payoff) => {
                return (opponent.mean_beside(), opponent.mean_beside() * payoff);
            }
            Payoff::Guess(guess) => {
                return (opponent.mean_beside(), opponent.mean_beside() * guess);
            }
            Payoff::Showdown(_, ending) => ending,
        };
        let tied = ending.tied[hero];
        let win = ending.ladders[hero].top() - tied;
        let loss = ending.ladders[hero].floor - tied;
        // The tilts have a mean of 1, so on average the board shows the opposite of the four cards held.
        let on_board = tilt.by_hand(|a, b| (2.0 - a - b) * 5.0 / 48.0);
        let is_tilted = tilt.0 != [1.0; 13];
        let mut weight = ByHand::ZERO;
        let mut value = ByHand::ZERO;
        for (other, rows) in
            MatchupRows::all().iter().enumerate().filter(|(other, _)| opponent[*other] > 0.0)
        {
            let met = rows.met * &(on_board + (1.0 + on_board[other]));
            let mut sum = met * tied;
            sum.add_times(&rows.won, win);
            sum.add_times(&rows.lost, loss);
            for (rank, factor) in tilt.0.iter().enumerate().filter(|_| is_tilted) {
                sum.add_times(&rows.ranks_won[rank], win * (factor - 1.0));
                sum.add_times(&rows.ranks_lost[rank], loss * (factor - 1.0));
            }
            for contest in &ending.contests {
                let mut later = ByHand::ZERO;
                contest.model.add_row(
                    contest.first == hero,
                    other,
                    contest.amounts[hero],
                    &mut later,
                );
                sum += later * &met;
            }
            weight.add_times(&met, opponent[other]);
            value.add_times(&sum, opponent[other]);
        }
        (weight, value)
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
        payoff
    }

    /// Measures `C`, scales the model by it, and samples the residual.
    #[inline(always)]
    fn add_residual(&mut self, seats: &Seats, part: &mut Part) {
        let deal = &mut Deal::new();
        let pilot = PILOT_SAMPLES + (PILOT_PART * self.samples.iter().sum::<f32>()) as usize;
        let scale = seats.scale(pilot, deal, &mut self.stream);
        part.weight = part.weight * scale;
        part.excess = part.excess * scale;

        let mut squares = ByHand::ZERO;
        let mut taken = 0;
        for index in 0..CLASSES {
            // Suits are alike before the flop, so one combination stands for its hand.
            let hand = HandClass::at(index).combos().next().expect("a hand has combinations");
            // A fraction of a sample is taken with that chance.
            let count = (self.samples[index] + self.stream.random::<f32>()) as usize;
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
        part.variance = squares.over(&self.samples).at_least(pooled).over(&self.samples);
        part.residual = part.residual.over(&self.samples);
        part.half_difference = part.half_difference.over(&self.samples);
    }
}
