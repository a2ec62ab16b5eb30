//! Estimates any leaves by dealing to all the opponents, and scoring every hand of the hero's at once.
//!
//! A batch shares its deals among the leaves in proportion to their sizes, by systematic sampling.
//! Each opponent gets a hand from its range at the leaf, with the importance weight of
//! [`super::deal`]. The rest of the deck is cut into as many boards as it holds.

use pulp::{Simd, WithSimd};
use rand::RngExt;

use super::card_removal::Blockers;
use super::deal::{Deal, Dealer, hand_of};
use super::endings::Ending;
use super::leaves::{Leaf, Leaves, Payoff};
use super::opponent_luck::OpponentLuck;
use super::opponents::{MAX_BOARDS, Opponents};
use super::payoffs::{PayoffCache, Showdown};
use super::score::{GainByStrength, Sums, WinLossCounts};
use crate::Game;
use crate::cards::{BoardView, ByHand, Card, Evaluator};
use crate::counting::choose;
use crate::limits::MAX_SEATS;
use crate::random::Stream;

/// The opponents' luck is taken out of a batch of at least this many deals. It takes as long as two.
const LEAST_CONTROLLED_DEALS: u64 = 8;

/// One batch's estimate.
pub(super) struct Batch {
    pub weight: ByHand,
    pub excess: ByHand,
}

/// Samples one batch. `pulp` compiles it for each instruction set and picks one at run time.
pub(super) struct WholeDeals<'a> {
    pub game: &'a Game,
    pub leaves: &'a Leaves<'a>,
    pub payoffs: &'a mut PayoffCache,
    pub deals: u64,
    pub stream: Stream,
}

/// Sums over deals, each hand's times its chance of being dealt. The payoffs are less `base`.
struct Tally {
    base: f32,
    weight: Sums,
    value: Sums,
    /// More of the value, in chart order.
    rest: ByHand,
}

impl WithSimd for WholeDeals<'_> {
    type Output = Batch;

    #[inline(always)]
    fn with_simd<S: Simd>(mut self, _: S) -> Batch {
        let Leaves { hero, profile, guess, dealt, .. } = self.leaves;
        let base = guess.mean();
        let mut tally = Tally { base, weight: Sums::ZERO, value: Sums::ZERO, rest: ByHand::ZERO };
        let deal = &mut Deal::new();
        let has_control = self.deals >= LEAST_CONTROLLED_DEALS;
        let mut luck = OpponentLuck::NONE;
        let total: f64 = dealt.iter().map(|leaf| f64::from(leaf.size())).sum();
        let per_size = self.deals as f64 / total;
        let mut due: f64 = self.stream.random();
        for leaf in dealt {
            due += per_size * f64::from(leaf.size());
            if due < 1.0 {
                continue;
            }
            let ranges = leaf.others(*hero).map(|seat| (seat, profile.dealt(leaf.position, seat)));
            let mut dealer = Dealer::new(ranges, leaf.position.live, &mut self.stream);
            let scale = 1.0 / (per_size as f32 * leaf.stake);
            let mut reached = Sums::ZERO;
            let mut worths = [(0, 0.0); MAX_SEATS];
            let mut rivals = 0;
            if let Payoff::Showdown(_, ending) = leaf.payoff
                && has_control
                && leaf.position.is_live(*hero)
            {
                let ladder = &ending.ladders[*hero];
                for &(seat, _) in &ladder.rungs {
                    let worth = scale * OpponentLuck::worth(ladder, seat);
                    luck.expect(&profile.range(leaf.position, seat), worth * (due as u64) as f32);
                    worths[rivals] = (seat, worth);
                    rivals += 1;
                }
            }
            for _ in 0..due as u64 {
                if dealer.deal(deal, &mut self.stream) {
                    deal.weight *= scale;
                    self.score(leaf, deal, &mut tally, &mut reached);
                }
                for &(seat, worth) in &worths[..rivals] {
                    luck.drew(deal.first_draws[seat], worth);
                }
            }
            if let Payoff::Guess(next) = leaf.payoff {
                tally.rest += reached.in_chart_order() * &(*next - base);
            }
            due = due.fract();
        }
        let weight = tally.weight.in_chart_order().over(&ByHand::DEALT);
        let mut value = (tally.value.in_chart_order() + &tally.rest).over(&ByHand::DEALT);
        if has_control {
            value = value - &luck.total();
        }
        Batch { weight, excess: value - &(weight * &(*guess - base)) }
    }
}

impl WholeDeals<'_> {
    /// Adds one deal to the tally. At a next spot of the hero's, its weights go to `reached`, which
    /// the caller multiplies by the guess there.
    #[inline(always)]
    fn score(&mut self, leaf: &Leaf<'_>, deal: &mut Deal, tally: &mut Tally, reached: &mut Sums) {
        let counts = deal.left.count(u16::MAX);
        let per_combo = deal.weight / choose(deal.deck.len(), 2) as f32;
        tally.weight.add_flat(&counts, per_combo);
        match leaf.payoff {
            Payoff::Fixed(payoff) => {
                tally.value.add_flat(&counts, per_combo * (payoff - tally.base))
            }
            Payoff::Guess(_) => reached.add_flat(&counts, per_combo),
            Payoff::Showdown(number, ending) => {
                let bonus = self.leaves.bonus.filter(|_| leaf.position.is_live(self.leaves.hero));
                if !ending.contests.is_empty() || bonus.is_some() {
                    let mut weights = Sums::ZERO;
                    weights.add_flat(&counts, per_combo);
                    let extra = self.later_betting(ending, deal) + bonus.unwrap_or(&ByHand::ZERO);
                    tally.rest += weights.in_chart_order() * &extra;
                }
                self.payoffs.set_ending(number, leaf.position.bets);
                self.show_down(leaf.position.live, deal, tally);
            }
        }
    }

    /// What the betting after the flop adds for each hand of the hero's.
    #[inline(always)]
    fn later_betting(&self, ending: &Ending, deal: &Deal) -> ByHand {
        let hero = self.leaves.hero;
        let held = |seat: usize| usize::from(hand_of(deal.hands[seat]));
        let mut gains = ByHand::ZERO;
        let mut between_others = 0.0;
        for contest in &ending.contests {
            match contest.opponent_of(hero) {
                Some(other) => contest.model.add_row(
                    contest.first == hero,
                    held(other),
                    contest.amounts[hero],
                    &mut gains,
                ),
                None => {
                    between_others += contest.gain(hero, held(contest.first), held(contest.last))
                }
            }
        }
        gains + between_others
    }

    #[inline(always)]
    fn show_down(&mut self, live: u16, deal: &mut Deal, tally: &mut Tally) {
        let Self { game, leaves, payoffs, stream, .. } = self;
        let hero = leaves.hero;
        let others = live & !(1 << hero);
        let evaluator = Evaluator::get();
        let mut opponents = Opponents::default();
        opponents.seat(others, &payoffs.deepest_first, deal);
        let boards = deal.deck.len() / 5;
        let scale = deal.weight / (boards * choose(deal.deck.len() - 5, 2)) as f32;
        // Looking up every board before scoring any lets their table rows be fetched at the same time.
        let mut cards = [[Card::default(); 5]; MAX_BOARDS];
        let mut views = [None; MAX_BOARDS];
        for (cards, view) in cards.iter_mut().zip(&mut views).take(boards) {
            deal.deck.deal(cards, stream);
            *view = Some(evaluator.view(cards));
        }
        views.iter().flatten().for_each(BoardView::fetch);
        let mut showdown = Showdown::default();
        let mut gains = GainByStrength::EMPTY;
        let mut results = WinLossCounts::NONE;
        for (cards, board) in cards.iter().zip(views.iter().flatten()) {
            opponents.show_down(board, &mut showdown);
            let mut holdable = deal.left;
            Blockers::get().remove(&mut holdable, cards);
            if others == live {
                let payoff = payoffs.outcome(game, hero, live, &showdown);
                tally.value.add_flat(&holdable.count(u16::MAX), scale * (payoff - tally.base));
                continue;
            }
            let payoff = payoffs.step_function(game, hero, others, &showdown);
            match results.accepts(board, payoff, tally.base) {
                Some(best) => results.add(&holdable, board, showdown.bests[best]),
                None => {
                    gains.set(payoff, &showdown.bests, tally.base, scale);
                    tally.value.add_showdown(&holdable, board, &gains);
                }
            }
        }
        tally.value.add_results(&results, scale);
    }
}
