//! A training session, which picks the questions and marks the answers.
//!
//! A question is either a past mistake that is due, or a hand from a table that has just been solved.

use std::ops::RangeInclusive;

use kinkou_poker::Table;
use kinkou_work::{Halt, InputError, Watch};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use schemars::JsonSchema;
use serde::Serialize;

use super::history::{Flashcard, Score, TrainingHistory};
use super::questions::Solved;
use super::{JudgedOffer, Offer, offer};
use crate::stakes::Terms;
use crate::{Betting, Choice, Scene, Setup, Verdict, solving};

/// When the stacks are dealt at random, each table gives this many questions.
const QUESTIONS_A_TABLE: u64 = 10;
/// The span of those stacks in big blinds, for push-or-fold and for a tree.
const STACKS: RangeInclusive<u32> = 3..=20;
const TREE_STACKS: RangeInclusive<u32> = 8..=30;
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
    setup: Setup,
    /// How many stacks to deal, if the setup has none.
    seats: usize,
    terms: Terms,
    hero: Option<usize>,
    random: Xoshiro256PlusPlus,
    history: TrainingHistory,
    session: Score,
    /// The tree, or `None` for push-or-fold.
    betting: Option<Betting>,
    /// The table that new questions come from, and how many it has given.
    solved: Option<(Solved, u64)>,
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
    let sample = match setup.table.stacks.is_empty() {
        true => solving::check_seats(seats).map(|()| setup.with_stacks(vec![10.0; seats]))?,
        false => setup.clone(),
    };
    let game = match &betting {
        Some(betting) => sample.tree_game(&betting.rules(&sample.table.build()?)?)?.game().clone(),
        None => sample.game()?,
    };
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
        betting,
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
        let fixed = self.setup.table.build().ok();
        let fits = |Flashcard { terms, betting, scene, .. }: &Flashcard| {
            let has_stacks = |table: &Table| {
                let mut seats = (0..table.seats()).zip(&scene.seats);
                seats.all(|(seat, known)| (table.stack(seat) - known.stack).abs() < 1e-9)
            };
            terms.as_ref() == Some(&self.terms)
                && *betting == self.betting
                && self.hero.is_none_or(|hero| hero == scene.hero)
                && fixed.as_ref().is_none_or(has_stacks)
        };
        let due: Vec<_> = self.history.due().filter(|mistake| fits(&mistake.card)).collect();
        let chosen = due.choose_weighted(&mut self.random, |mistake| mistake.urgency()).ok()?;
        self.random.random_bool(REVISION).then(|| chosen.card.clone())
    }

    /// Draws a new question. It solves a table, unless the last one is good for another.
    fn fresh(&mut self, watch: Watch<'_>) -> Result<Flashcard, Halt> {
        let is_fixed = !self.setup.table.stacks.is_empty();
        let (solved, questions) = match &mut self.solved {
            Some(last) if is_fixed || last.1 < QUESTIONS_A_TABLE => last,
            spent => {
                let span = if self.betting.is_some() { TREE_STACKS } else { STACKS };
                let dealt = (0..self.seats).map(|_| self.random.random_range(span.clone()).into());
                let setup =
                    if is_fixed { self.setup.clone() } else { self.setup.with_stacks(dealt) };
                spent.insert((Solved::new(&setup, self.betting.as_ref(), watch)?, 0))
            }
        };
        *questions += 1;
        let field = if self.hero.is_some() { "hero" } else { "stacks" };
        let card = solved.draw(self.hero, &mut self.random);
        Ok(card.ok_or_else(|| InputError::new(field, "that leaves no decision to practise"))?)
    }
}
