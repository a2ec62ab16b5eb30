//! The kernel's inner loop, over the deals of a job and the boards of each deal.
//!
//! For each deal it lets the later seats act twice, once after the hero goes all-in and once after
//! the hero folds. If the cards then make no difference to either payoff, every hand gains the same
//! amount. Otherwise the rest of the deck is cut into boards, and each board scores every
//! combination that the hero could hold beside it.
//!
//! Each of those boards is on its own a uniform draw from the cards left, so their mean is
//! unbiased, and they share the cost of dealing the opponents' hands.

use pulp::{Simd, WithSimd};

use super::card_removal::{Blockers, ComboSet};
use super::deal::{Deal, Dealer, hand_of};
use super::opponents::{MAX_BOARDS, Opponents};
use super::payoffs::{PayoffCache, Showdown, StepFunction};
use super::score::{GainByStrength, Sums, WinLossCounts};
use super::{Job, PROBABILITY_SCALE, Policy, Tally};
use crate::cards::{Card, Evaluator};
use crate::counting::choose;
use crate::random::{self, Choices, Stream};
use crate::{Game, History};

/// One run of the loop. `pulp` compiles it for each instruction set and picks one at run time.
pub(super) struct Sampler<'a> {
    pub game: &'a Game,
    pub policy: &'a Policy,
    pub job: Job,
    pub payoffs: &'a mut PayoffCache,
    /// Whether a seat with no cards left for its action takes it with any hand.
    pub trembles: bool,
}

impl WithSimd for Sampler<'_> {
    type Output = Tally;

    /// Everything that this calls in its loops is inlined, and so compiled for `S`.
    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> Tally {
        let Self { game, policy, job, payoffs, trembles } = self;
        let history = job.turn.history;
        let hero = history.seat();
        let seats = game.table().seats();
        let evaluator = Evaluator::get();
        let blockers = Blockers::get();
        let stream = &mut random::stream(job.seed, &[]);
        let mut dealer = Dealer::new(policy, history, seats, job.held, trembles, stream);

        let held = job.held.map(|held| ComboSet::of([held]));
        let cards_left = 52 - 2 * (seats - usize::from(held.is_none()));
        let boards = cards_left / 5;
        let combos_among = |cards| if held.is_some() { 1.0 } else { choose(cards, 2) as f32 };
        let per_combo = 1.0 / combos_among(cards_left);
        let per_board = 1.0 / boards as f32;
        let per_combo_and_board = per_board / combos_among(cards_left - 5);
        let ends_interest = game.valuation().folding_ends_interest();
        // The payoffs for folding and for winning uncontested (a walk), where they are the same in
        // every deal. Each is looked up when it is first needed.
        let mut fixed_fold = (!job.turn.is_spot).then_some(0.0);
        let mut fixed_walk = None;

        let mut gain = Sums::ZERO;
        let mut weight = Sums::ZERO;
        let mut fold_sum = 0.0;
        let mut deal = Deal::new();
        let mut gains = GainByStrength::EMPTY;
        let mut showdown = Showdown::default();
        let mut cards = [[Card::default(); 5]; MAX_BOARDS];
        let mut views = [(evaluator.view(&Card::DECK.as_chunks().0[0]), 0); MAX_BOARDS];
        let mut callers = Opponents::default();
        let mut others_if_folded = Opponents::default();
        for _ in 0..job.deals {
            if !dealer.deal(&mut deal, stream) {
                continue;
            }
            let holdable = held.as_ref().unwrap_or(&deal.left);
            let counts = holdable.count(u16::MAX);
            weight.add_flat(&counts, deal.weight * per_combo);

            let [if_all_in, if_folded] = play_later_seats(policy, history, seats, &deal, stream);
            if ends_interest && fixed_fold.is_none() {
                fixed_fold = Some(payoffs.all_tied(game, hero, if_folded));
            }
            let known_fold = match fixed_fold {
                None if if_folded.is_power_of_two() => {
                    Some(payoffs.all_tied(game, hero, if_folded))
                }
                fixed => fixed,
            };
            if if_all_in == 0 && fixed_walk.is_none() {
                fixed_walk = Some(payoffs.all_tied(game, hero, 1 << hero));
            }
            let walk = fixed_walk.unwrap_or_default();
            if let (0, Some(fold)) = (if_all_in, known_fold) {
                gain.add_flat(&counts, deal.weight * per_combo * (walk - fold));
                fold_sum += f64::from(deal.weight * fold);
                continue;
            }

            callers.seat(if_all_in, &payoffs.deepest_first, &deal);
            if known_fold.is_none() {
                others_if_folded.seat(if_folded, &payoffs.deepest_first, &deal);
            }
            // Looking up every board before scoring any lets the processor fetch their table rows
            // from memory at the same time.
            for (cards, (view, strength)) in cards.iter_mut().zip(&mut views).take(boards) {
                deal.deck.deal(cards, stream);
                *view = evaluator.view(cards);
                *strength = callers.strength(0, view);
            }
            let scale = deal.weight * per_combo_and_board;
            let mut results = WinLossCounts::NONE;
            for (cards, (board, first)) in cards.iter().zip(&views).take(boards) {
                let fold = match known_fold {
                    Some(fold) => fold,
                    None => {
                        others_if_folded.show_down(
                            board,
                            others_if_folded.strength(0, board),
                            &mut showdown,
                        );
                        payoffs.outcome(game, hero, if_folded, &showdown)
                    }
                };
                fold_sum += f64::from(deal.weight * per_board * fold);
                callers.show_down(board, *first, &mut showdown);
                let payoff = match if_all_in {
                    0 => StepFunction { floor: walk, steps: &[] },
                    _ => payoffs.step_function(game, hero, if_all_in, &showdown),
                };
                let holdable = blockers.remove(*holdable, cards);
                match results.accepts(board, payoff, fold) {
                    Some(best) => results.add(&holdable, board, showdown.bests[best]),
                    None => {
                        gains.set(payoff, &showdown.bests, fold, scale);
                        gain.add_showdown(&holdable, board, &gains);
                    }
                }
            }
            gain.add_results(&results, scale);
        }
        Tally { deals: job.deals, weight: weight.by_hand(), gain: gain.by_hand(), fold: fold_sum }
    }
}

/// Lets the later seats act. Returns two masks of the opponents who are in at the end: if the hero
/// goes all-in, and if the hero folds. Both use the same random draws (common random numbers),
/// which lowers the variance of the difference between the two payoffs.
#[inline(always)]
fn play_later_seats(
    policy: &Policy,
    history: History,
    seats: usize,
    deal: &Deal,
    stream: &mut Stream,
) -> [u16; 2] {
    let hero = history.seat();
    let mut pushed = history.then(true);
    let mut folded = history.then(false);
    for &hand in &deal.hands[hero + 1..seats] {
        let hand = hand_of(hand);
        let draw = Choices::new(stream).below(PROBABILITY_SCALE as usize) as u32;
        pushed = pushed.then(draw < policy[pushed].parts(hand));
        folded = folded.then(draw < policy[folded].parts(hand));
    }
    [pushed.live() & !(1 << hero), folded.live()]
}
