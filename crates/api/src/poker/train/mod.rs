//! Practice: close decisions and old mistakes, scored by the EV that is lost.

mod history;

use history::Card;
pub use history::{Score, TrainingHistory};
use kinkou_poker::{HandClass, Solution, Solver, SpotResult, Table};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Choice, Scene, SolveRequest, Verdict, solving};
use crate::{Halt, InputError, Watch};

/// The questions from one table of dealt stacks, and the span of those stacks in big blinds.
const QUESTIONS_A_TABLE: u64 = 10;
const STACKS: std::ops::RangeInclusive<u32> = 3..=20;
/// How often an old mistake comes back, when one is due.
const REVISION: f64 = 0.35;
/// Each so many big blinds between the two choices make a hand `e` times rarer.
const CLOSENESS: f64 = 0.15;
/// No difference is trusted below this, in big blinds.
const LEAST_ERROR: f64 = 0.005;

/// Asks for a training session.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TrainRequest {
    /// The table. Without stacks, new ones are dealt now and then. Its `hero` is the only seat to
    /// practise, and its `seed` also picks the questions.
    pub table: SolveRequest,
    /// How many stacks to deal.
    pub seats: usize,
    /// The JSON of an earlier session's history.
    pub history: Option<String>,
}

impl Default for TrainRequest {
    fn default() -> Self {
        Self { table: SolveRequest::default(), seats: 6, history: None }
    }
}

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
    request: TrainRequest,
    /// The terms, in the words of a scene.
    terms: String,
    hero: Option<usize>,
    random: Xoshiro256PlusPlus,
    history: TrainingHistory,
    session: Score,
    /// With the number of questions that it has given.
    solved: Option<(SolveRequest, Table, Solution, u64)>,
    asked: Option<(Card, bool)>,
}

impl TrainRequest {
    /// Checks the request, and solves nothing yet.
    pub fn start(&self) -> Result<Training, InputError> {
        let sample = match self.table.stacks.is_empty() {
            true => {
                solving::check_seats(self.seats).map(|()| self.table.at(vec![10.0; self.seats]))?
            }
            false => self.table.clone(),
        };
        let game = sample.game()?;
        solving::check_at_stake(&game)?;
        Ok(Training {
            request: self.clone(),
            terms: sample.stakes().to_string(),
            hero: sample.heros_seat(game.table())?,
            random: Xoshiro256PlusPlus::seed_from_u64(sample.seed),
            history: TrainingHistory::read(self.history.as_deref())?,
            session: Score::default(),
            solved: None,
            asked: None,
        })
    }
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
        let Card { hand, gain, error, range, share, .. } = card;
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

    /// What to keep for the next session.
    pub fn history(&self) -> &TrainingHistory {
        &self.history
    }

    /// Now and then, a mistake that was made at such a table as this session's.
    fn revision(&mut self) -> Option<Card> {
        let fixed = self.request.table.table().ok();
        let fits = |scene: &Scene| {
            let has_stacks = |table: &Table| {
                let mut seats = (0..table.seats()).zip(&scene.seats);
                seats.all(|(seat, known)| (table.stack(seat) - known.stack).abs() < 1e-9)
            };
            scene.terms == self.terms
                && self.hero.is_none_or(|hero| hero == scene.hero)
                && fixed.as_ref().is_none_or(has_stacks)
        };
        let due: Vec<_> = self.history.due().filter(|mistake| fits(&mistake.card.scene)).collect();
        let chosen = due.choose_weighted(&mut self.random, |mistake| mistake.urgency()).ok()?;
        self.random.random_bool(REVISION).then(|| chosen.card.clone())
    }

    fn fresh(&mut self, watch: Watch<'_>) -> Result<Card, Halt> {
        let is_fixed = !self.request.table.stacks.is_empty();
        if self.solved.as_ref().is_none_or(|solved| !is_fixed && solved.3 == QUESTIONS_A_TABLE) {
            let dealt = (0..self.request.seats).map(|_| self.random.random_range(STACKS).into());
            let request =
                if is_fixed { self.request.table.clone() } else { self.request.table.at(dealt) };
            let game = request.game()?;
            let solver = Solver::new(game.clone(), &request.effort()?);
            let solution = solving::run(solver, "solving the table", watch)?;
            self.solved = Some((request, game.table().clone(), solution, 0));
        }
        let (request, table, solution, count) = self.solved.as_mut().expect("it was just solved");
        *count += 1;
        let figures = |spot: &SpotResult, hand: HandClass| {
            let [gain, error] = [spot.hand(hand).gain, spot.hand(hand).gain_error]
                .map(|figure| figure.unwrap_or(0.0) / solution.rate);
            (gain, (2.0 * error).max(LEAST_ERROR))
        };
        // A decision that is too close to call teaches nothing, and an obvious one little.
        let weight = |&(spot, hand): &(&SpotResult, HandClass)| {
            let (gain, error) = figures(spot, hand);
            let interest =
                if gain.abs() > error { (-gain.abs() / CLOSENESS).exp() + 0.01 } else { 0.0 };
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
        let scene = Scene::new(request, table, spot.history, cards);
        Ok(Card { scene, hand, gain, error, range: range.to_string(), share: range.share() })
    }
}
