//! The loop over deals and boards.

use pulp::{Simd, WithSimd};

use super::deal::{Deal, Dealer, hand_of};
use super::holdable::{Blockers, Holdable};
use super::payoffs::{Payoffs, Showdown, Staircase};
use super::score::{Duel, Ladder, Sums};
use super::{Job, Policy, Tally, WHOLE};
use crate::cards::{BoardView, Card, Evaluator, Strength, lane_of};
use crate::counting::choose;
use crate::limits::MAX_SEATS;
use crate::random::{self, Choices, Stream};
use crate::{Game, History};

/// What two seats leave of the deck.
const MOST_BOARDS: usize = 10;

pub(super) struct Sampler<'a> {
    pub game: &'a Game,
    pub policy: &'a Policy,
    pub job: Job,
    pub payoffs: &'a mut Payoffs,
    pub slips: bool,
}

impl WithSimd for Sampler<'_> {
    type Output = Tally;

    /// Everything that this calls in its loops is inlined, and so compiled for `S`.
    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> Tally {
        let Self { game, policy, job, payoffs, slips } = self;
        let history = job.turn.history;
        let hero = history.seat();
        let seats = game.table().seats();
        let evaluator = Evaluator::get();
        let blockers = Blockers::get();
        let stream = &mut random::stream(job.seed, &[]);
        let mut dealer = Dealer::new(policy, history, seats, (job.held, slips), stream);

        let held = job.held.map(|held| Holdable::of([held]));
        let cards_left = 52 - 2 * (seats - usize::from(held.is_none()));
        let boards = cards_left / 5;
        let combos_among = |cards| if held.is_some() { 1.0 } else { choose(cards, 2) as f32 };
        let per_combo = 1.0 / combos_among(cards_left);
        let per_board = 1.0 / boards as f32;
        let per_combo_and_board = per_board / combos_among(cards_left - 5);
        let ends_interest = game.valuation().folding_ends_interest();
        // Payoffs that are the same in every deal, each found when it first comes up.
        let mut fixed_fold = (!job.turn.is_spot).then_some(0.0);
        let mut fixed_walk = None;

        let mut gain = Sums::ZERO;
        let mut weight = Sums::ZERO;
        let mut fold_sum = 0.0;
        let mut deal = Deal::new();
        let mut ladder = Ladder::EMPTY;
        let mut showdown = Showdown::default();
        let mut cards = [[Card::default(); 5]; MOST_BOARDS];
        let mut views = [(evaluator.view(&Card::DECK.as_chunks().0[0]), 0); MOST_BOARDS];
        let mut callers = LineUp::default();
        let mut bystanders = LineUp::default();
        for _ in 0..job.deals {
            if !dealer.deal(&mut deal, stream) {
                continue;
            }
            let holdable = held.as_ref().unwrap_or(&deal.left);
            let counts = holdable.count(u16::MAX);
            weight.add_flat(&counts, deal.weight * per_combo);

            let [if_all_in, if_folded] = play_on(policy, history, seats, &deal, stream);
            if ends_interest && fixed_fold.is_none() {
                fixed_fold = Some(payoffs.all_level(game, hero, if_folded));
            }
            let known_fold = match fixed_fold {
                None if if_folded.is_power_of_two() => {
                    Some(payoffs.all_level(game, hero, if_folded))
                }
                fixed => fixed,
            };
            if if_all_in == 0 && fixed_walk.is_none() {
                fixed_walk = Some(payoffs.all_level(game, hero, 1 << hero));
            }
            let walk = fixed_walk.unwrap_or_default();
            if let (0, Some(fold)) = (if_all_in, known_fold) {
                gain.add_flat(&counts, deal.weight * per_combo * (walk - fold));
                fold_sum += f64::from(deal.weight * fold);
                continue;
            }

            callers.seat(if_all_in, &payoffs.deepest_first, &deal);
            if known_fold.is_none() {
                bystanders.seat(if_folded, &payoffs.deepest_first, &deal);
            }
            // Looking at all the boards first lets their rows come from memory together.
            for (cards, (view, strength)) in cards.iter_mut().zip(&mut views).take(boards) {
                deal.deck.deal(cards, stream);
                *view = evaluator.view(cards);
                *strength = callers.strength(0, view);
            }
            let scale = deal.weight * per_combo_and_board;
            let mut duel = Duel::NONE;
            for (cards, (board, first)) in cards.iter().zip(&views).take(boards) {
                let fold = match known_fold {
                    Some(fold) => fold,
                    None => {
                        bystanders.show_down(board, bystanders.strength(0, board), &mut showdown);
                        payoffs.outcome(game, hero, if_folded, &showdown)
                    }
                };
                fold_sum += f64::from(deal.weight * per_board * fold);
                callers.show_down(board, *first, &mut showdown);
                let stairs = match if_all_in {
                    0 => Staircase { floor: walk, steps: &[] },
                    _ => payoffs.staircase(game, hero, if_all_in, &showdown),
                };
                let holdable = blockers.beside(*holdable, cards);
                match duel.admits(board, stairs, fold) {
                    Some(best) => duel.add(&holdable, board, showdown.bests[best]),
                    None => {
                        ladder.set(stairs, &showdown.bests, fold, scale);
                        gain.add_showdown(&holdable, board, &ladder);
                    }
                }
            }
            gain.add_duel(&duel, scale);
        }
        Tally { deals: job.deals, weight: weight.by_hand(), gain: gain.by_hand(), fold: fold_sum }
    }
}

/// Lets the later seats act. Gives the opponents who are in at the end, as a mask, if the deciding
/// seat goes all-in and if it folds. Both use the same luck, so their difference varies less.
#[inline(always)]
fn play_on(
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
        let luck = Choices::new(stream).below(WHOLE as usize) as u32;
        pushed = pushed.then(luck < policy[pushed].parts(hand));
        folded = folded.then(luck < policy[folded].parts(hand));
    }
    [pushed.live() & !(1 << hero), folded.live()]
}

/// Opponents who are in, deepest first: each one's seat, lane and cards.
#[derive(Default)]
struct LineUp {
    players: [(u8, u8, u64); MAX_SEATS + 1],
    count: usize,
}

impl LineUp {
    #[inline(always)]
    fn seat(&mut self, live: u16, deepest_first: &[usize], deal: &Deal) {
        self.count = 0;
        for &seat in deepest_first {
            self.players[self.count].0 = seat as u8;
            self.count += usize::from(live >> seat & 1);
        }
        for (seat, lane, cards) in &mut self.players[..self.count] {
            let hand = deal.hands[usize::from(*seat)];
            *lane = lane_of(hand.0.rank(), hand.1.rank()) as u8;
            *cards = hand.mask();
        }
    }

    #[inline(always)]
    fn strength(&self, place: usize, board: &BoardView<'_>) -> Strength {
        let (_, lane, cards) = self.players[place];
        board.strength_in_lane(lane.into(), cards)
    }

    /// `first` is the first one's strength.
    #[inline(always)]
    fn show_down(&self, board: &BoardView<'_>, first: Strength, showdown: &mut Showdown) {
        showdown.clear();
        showdown.add(self.players[0].0.into(), first);
        for place in 1..self.count {
            showdown.add(self.players[place].0.into(), self.strength(place, board));
        }
    }
}
