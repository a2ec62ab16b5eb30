//! A training session, which picks the questions and marks the answers.
//!
//! A question is either a past mistake that is due, or a new one from its source.

use kinkou_work::{Halt, InputError, Watch};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use schemars::JsonSchema;
use serde::Serialize;

use super::drill::drills;
use super::history::{Flashcard, Score, TrainingHistory};
use super::source::Source;
use crate::{Betting, Choice, JudgedOffer, Offer, Scene, Setup, Verdict, offer};

/// The chance that a question is an old mistake, when one is due.
const REVISION: f64 = 0.35;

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
    /// In a tree, what they may do. In push-or-fold it is empty.
    pub offers: Vec<Offer>,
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
    /// In a tree, how good every action is. `gain`, `range` and `share` are then those of the last.
    pub actions: Vec<JudgedOffer>,
    /// This session so far.
    pub session: Score,
    /// Every session.
    pub overall: Score,
    /// The mistakes that will come back.
    pub to_revise: usize,
}

/// A training session under way.
pub struct Training {
    source: Source,
    random: Xoshiro256PlusPlus,
    history: TrainingHistory,
    session: Score,
    /// The open question, and whether it is an old mistake.
    asked: Option<(Flashcard, bool)>,
}

/// Starts a session, and solves nothing yet. If the setup has no stacks, `seats` of them are dealt now
/// and then. `history` is the JSON that an earlier session saved.
pub fn start_training(
    setup: Setup,
    betting: Option<Betting>,
    seats: usize,
    history: Option<&str>,
) -> Result<Training, InputError> {
    let seed = setup.effort.seed;
    Training::new(Source::tables(setup, betting, seats)?, seed, history)
}

/// Starts a session on the spots in which a review's JSON has mistakes. `leak` picks one of its
/// `spot_leaks`, counted from 1.
pub fn start_drill(
    review: &str,
    leak: Option<usize>,
    seed: u64,
    history: Option<&str>,
) -> Result<Training, InputError> {
    let source = Source::Review { drills: drills(review, leak)?, turns: 0, waiting: Vec::new() };
    Training::new(source, seed, history)
}

impl Training {
    fn new(source: Source, seed: u64, history: Option<&str>) -> Result<Self, InputError> {
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        Ok(Self {
            source,
            random,
            history: TrainingHistory::read(history)?,
            session: Score::default(),
            asked: None,
        })
    }

    /// The question that is open. It stays the same until it is answered.
    pub fn question(&mut self, watch: Watch<'_>) -> Result<Question, Halt> {
        let asked = match self.asked.take().or_else(|| self.revision().map(|card| (card, true))) {
            Some(asked) => asked,
            None => (self.source.draw(&mut self.random, watch)?, false),
        };
        let (card, again) = self.asked.insert(asked);
        let number = self.session.answered + 1;
        Ok(Question { number, scene: card.scene.clone(), again: *again, offers: card.offers() })
    }

    /// Scores an answer to the open question.
    pub fn answer(&mut self, choice: Choice) -> Result<Feedback, InputError> {
        self.answer_in_words(&choice.to_string())
    }

    /// The same for an answer as it is typed: in a tree, an action's code or name.
    pub fn answer_in_words(&mut self, answer: &str) -> Result<Feedback, InputError> {
        let (card, _) =
            self.asked.clone().ok_or_else(|| InputError::new("choice", "no question is open"))?;
        // A mistake from an old history may state an error that is smaller than what is close.
        let margin = card.error.max(card.scene.close_within());
        let (verdict, ev_lost) = match &card.actions[..] {
            [] => Verdict::of(answer.parse()?, card.gain, margin),
            actions => offer::judge(actions, &Offer::find(&card.offers(), answer)?.code, margin),
        };
        self.asked = None;
        self.session.add(verdict, ev_lost);
        self.history.record(&card, verdict, ev_lost);
        let Flashcard { hand, gain, error, range, share, actions, .. } = card;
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
            actions,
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
        let due: Vec<_> =
            self.history.due().filter(|mistake| self.source.has(&mistake.card)).collect();
        let chosen = due.choose_weighted(&mut self.random, |mistake| mistake.urgency()).ok()?;
        self.random.random_bool(REVISION).then(|| chosen.card.clone())
    }
}
