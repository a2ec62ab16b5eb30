//! A training session, which picks the questions and marks the answers.
//!
//! A question is either a past mistake that is due, or a hand from a table that has just been solved.
//! A new hand is drawn in proportion to how often it comes up in play, and to how much it teaches: one
//! that is too close to call teaches nothing, and an obvious one little.

use std::ops::RangeInclusive;

use kinkou_poker::{HandClass, Solution, Solver, SpotResult, Table};
use kinkou_work::{Halt, InputError, Watch};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use schemars::JsonSchema;
use serde::Serialize;

use super::history::{Flashcard, Score, TrainingHistory};
use crate::stakes::Terms;
use crate::{Choice, Scene, Setup, Stakes, Verdict, solving};

/// When the stacks are dealt at random, each table gives this many questions.
const QUESTIONS_A_TABLE: u64 = 10;
/// The span of those stacks, in big blinds.
const STACKS: RangeInclusive<u32> = 3..=20;
/// The chance that a question is an old mistake, when one is due.
const REVISION: f64 = 0.35;
/// A hand is asked `e` times less often for each so many big blinds between its two choices.
const CLOSENESS: f64 = 0.15;
/// However obvious a hand is, it is still asked about this often, relative to the closest ones.
const LEAST_INTEREST: f64 = 0.01;
/// No difference between the choices is trusted below this many big blinds.
const LEAST_ERROR: f64 = 0.005;

/// A decision to make.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Question {
    /// Counted from 1.
    pub number: u64,
    /// What the player knows.
    pub scene: Scene,
    /// Whether they once got it wrong.
    pub again: bool,
}

/// How a question was answered. Figures are in big blinds.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Feedback {
    /// Right, close or a mistake.
    pub verdict: Verdict,
    /// What the answer lost.
    pub ev_lost: f64,
    /// Such as `A7o`.
    pub hand: String,
    /// The EV of all-in less that of folding.
    pub gain: f64,
    /// How far off that may be.
    pub error: f64,
    /// The hands that go all-in there.
    pub range: String,
    /// Their part of the 1,326 combinations.
    pub share: f64,
    /// This session so far.
    pub session: Score,
    /// Every session.
    pub overall: Score,
    /// The mistakes that will come back.
    pub to_revise: usize,
}

/// A training session under way.
pub struct Training {
    setup: Setup,
    /// How many stacks to deal, if the setup has none.
    seats: usize,
    terms: Terms,
    hero: Option<usize>,
    random: Xoshiro256PlusPlus,
    history: TrainingHistory,
    session: Score,
    solved: Option<SolvedTable>,
    /// The open question, and whether it is an old mistake.
    asked: Option<(Flashcard, bool)>,
}

/// The table that new questions come from.
struct SolvedTable {
    stakes: Stakes,
    table: Table,
    solution: Solution,
    /// How many questions it has given.
    questions: u64,
}

/// Starts a session, and solves nothing yet. If the setup has no stacks, `seats` of them are dealt now
/// and then. `history` is the JSON that an earlier session saved.
pub fn start_training(
    setup: Setup,
    seats: usize,
    history: Option<&str>,
) -> Result<Training, InputError> {
    let sample = match setup.table.stacks.is_empty() {
        true => solving::check_seats(seats).map(|()| setup.with_stacks(vec![10.0; seats]))?,
        false => setup.clone(),
    };
    let game = sample.game()?;
    solving::check_at_stake(&game)?;
    Ok(Training {
        terms: Terms::from(&sample.stakes()),
        hero: setup.focus.hero_seat(game.table())?,
        random: Xoshiro256PlusPlus::seed_from_u64(setup.effort.seed),
        history: TrainingHistory::read(history)?,
        session: Score::default(),
        solved: None,
        asked: None,
        setup,
        seats,
    })
}

impl Training {
    /// The question that is open. It stays the same until it is answered.
    pub fn question(&mut self, watch: Watch<'_>) -> Result<Question, Halt> {
        let asked = match self.asked.take().or_else(|| self.revision().map(|card| (card, true))) {
            Some(asked) => asked,
            None => (self.fresh(watch)?, false),
        };
        let (card, again) = self.asked.insert(asked);
        Ok(Question { number: self.session.answered + 1, scene: card.scene.clone(), again: *again })
    }

    /// Scores an answer to the open question.
    pub fn answer(&mut self, choice: Choice) -> Result<Feedback, InputError> {
        let (card, _) =
            self.asked.take().ok_or_else(|| InputError::new("choice", "no question is open"))?;
        let (verdict, ev_lost) = Verdict::of(choice, card.gain, card.error);
        self.session.add(verdict, ev_lost);
        self.history.record(&card, verdict, ev_lost);
        let Flashcard { hand, gain, error, range, share, .. } = card;
        let session = self.session;
        let overall = self.history.score;
        let to_revise = self.history.mistakes.len();
        Ok(Feedback {
            verdict,
            ev_lost,
            hand,
            gain,
            error,
            range,
            share,
            session,
            overall,
            to_revise,
        })
    }

    /// Goes on from the history as it is saved now. Call it before each answer if another session may
    /// be saving to the same place, so that the answers of both are kept.
    pub fn reload_history(&mut self, json: &str) -> Result<(), InputError> {
        self.history = TrainingHistory::read(Some(json))?;
        Ok(())
    }

    /// What to keep for the next session.
    pub fn history(&self) -> &TrainingHistory {
        &self.history
    }

    /// Sometimes picks a mistake that is due, among those made in this session's kind of game.
    fn revision(&mut self) -> Option<Flashcard> {
        let fixed = self.setup.table.build().ok();
        let fits = |Flashcard { terms, scene, .. }: &Flashcard| {
            let has_stacks = |table: &Table| {
                let mut seats = (0..table.seats()).zip(&scene.seats);
                seats.all(|(seat, known)| (table.stack(seat) - known.stack).abs() < 1e-9)
            };
            terms.as_ref() == Some(&self.terms)
                && self.hero.is_none_or(|hero| hero == scene.hero)
                && fixed.as_ref().is_none_or(has_stacks)
        };
        let due: Vec<_> = self.history.due().filter(|mistake| fits(&mistake.card)).collect();
        let chosen = due.choose_weighted(&mut self.random, |mistake| mistake.urgency()).ok()?;
        self.random.random_bool(REVISION).then(|| chosen.card.clone())
    }

    /// Solves a table, unless the last one is good for another question.
    fn solve_if_needed(&mut self, watch: Watch<'_>) -> Result<(), Halt> {
        let is_fixed = !self.setup.table.stacks.is_empty();
        if self.solved.as_ref().is_some_and(|last| is_fixed || last.questions < QUESTIONS_A_TABLE) {
            return Ok(());
        }
        let dealt = (0..self.seats).map(|_| self.random.random_range(STACKS).into());
        let setup = if is_fixed { self.setup.clone() } else { self.setup.with_stacks(dealt) };
        let game = setup.game()?;
        let table = game.table().clone();
        let solver = Solver::new(game, &setup.effort.options()?);
        let solution = solving::run(solver, "solving the table", watch)?;
        self.solved = Some(SolvedTable { stakes: setup.stakes(), table, solution, questions: 0 });
        Ok(())
    }

    /// Draws a new question.
    fn fresh(&mut self, watch: Watch<'_>) -> Result<Flashcard, Halt> {
        self.solve_if_needed(watch)?;
        let SolvedTable { stakes, table, solution, questions } =
            self.solved.as_mut().expect("it was just solved");
        *questions += 1;
        let figures = |spot: &SpotResult, hand: HandClass| {
            let [gain, error] = [spot.hand(hand).gain, spot.hand(hand).gain_error]
                .map(|figure| figure.unwrap_or(0.0) / solution.rate);
            (gain, (2.0 * error).max(LEAST_ERROR))
        };

        let weight = |&(spot, hand): &(&SpotResult, HandClass)| {
            let (gain, error) = figures(spot, hand);
            let interest = if gain.abs() > error {
                (-gain.abs() / CLOSENESS).exp() + LEAST_INTEREST
            } else {
                0.0
            };
            spot.reach * spot.hand(hand).held * interest
        };
        let is_wanted = |spot: &&SpotResult| {
            !spot.rough
                && spot.lock_cost.is_none()
                && self.hero.is_none_or(|h| h == spot.history.seat())
        };
        let spots = solution.spots.iter().filter(is_wanted);
        let all: Vec<_> =
            spots.flat_map(|spot| HandClass::all().map(move |hand| (spot, hand))).collect();
        let &(spot, hand) = all.choose_weighted(&mut self.random, weight).map_err(|_| {
            let field = if self.hero.is_some() { "hero" } else { "stacks" };
            InputError::new(field, "that leaves no decision to practise")
        })?;
        let (gain, error) = figures(spot, hand);
        let range = spot.range();
        let hand = hand.to_string();
        let mut suits = ['s', 'h', 'd', 'c'];
        suits.shuffle(&mut self.random);
        let second = suits[usize::from(!hand.ends_with('s'))];
        let cards = format!("{}{}{}{second}", &hand[..1], suits[0], &hand[1..2]);
        let scene = Scene::new(stakes, table, spot.history, cards);
        Ok(Flashcard {
            terms: Some(self.terms.clone()),
            scene,
            hand,
            gain,
            error,
            range: range.to_string(),
            share: range.share(),
        })
    }
}
