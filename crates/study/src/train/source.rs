//! Where a session's new questions come from: solved tables, or the mistakes of a review.

use std::ops::RangeInclusive;

use kinkou_poker::Table;
use kinkou_poker::future::Care;
use kinkou_work::{Halt, InputError, Watch};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::drill::Drill;
use super::history::Flashcard;
use super::questions::{Random, Solved};
use crate::stakes::Terms;
use crate::{Betting, Setup, solving};

/// When the stacks are dealt at random, each table gives this many questions.
const QUESTIONS_A_TABLE: u64 = 10;
/// The span of those stacks in big blinds, for push-or-fold and for a tree.
const STACKS: RangeInclusive<u32> = 3..=20;
const TREE_STACKS: RangeInclusive<u32> = 8..=30;

pub(super) enum Source {
    Tables(Box<Tables>),
    /// The drills take turns, and `waiting` has the questions that the latest has left.
    Review {
        drills: Vec<Drill>,
        turns: usize,
        waiting: Vec<Flashcard>,
    },
}

pub(super) struct Tables {
    setup: Setup,
    /// How many stacks to deal, if the setup has none.
    seats: usize,
    terms: Terms,
    hero: Option<usize>,
    /// The tree, or `None` for push-or-fold.
    betting: Option<Betting>,
    /// The table that new questions come from, and how many it has given.
    solved: Option<(Solved, u64)>,
}

impl Source {
    pub fn tables(
        setup: Setup,
        betting: Option<Betting>,
        mut seats: usize,
    ) -> Result<Self, InputError> {
        let sample = match setup.table.stacks.is_empty() {
            true => {
                setup.ahead.check_for_many_tables()?;
                solving::check_seats(seats)?;
                let endgame = setup.ahead.endgame.as_ref().map(|endgame| &endgame.game);
                seats = endgame.map_or(seats, |game| seats.min(game.players));
                let stack = endgame.map_or(10.0, |game| game.chips / game.blinds[1] / seats as f64);
                setup.with_stacks(vec![stack; seats])
            }
            false => setup.clone(),
        };
        let game = match &betting {
            Some(betting) => {
                sample.tree_game(&betting.rules(&sample.table.build()?)?)?.game().clone()
            }
            None => sample.game()?,
        };
        solving::check_at_stake(&game)?;
        let terms = Terms::from(&sample.stakes());
        let hero = setup.focus.hero_seat(game.table())?;
        Ok(Self::Tables(Box::new(Tables { setup, seats, terms, hero, betting, solved: None })))
    }

    /// Whether an old mistake was made in this session's kind of game.
    pub fn has(&self, card: &Flashcard) -> bool {
        match self {
            Self::Tables(tables) => tables.has(card),
            Self::Review { drills, .. } => drills.iter().any(|drill| drill.has(card)),
        }
    }

    pub fn draw(&mut self, random: &mut Random, watch: Watch<'_>) -> Result<Flashcard, Halt> {
        match self {
            Self::Tables(tables) => tables.draw(random, watch),
            Self::Review { drills, turns, waiting } => {
                if waiting.is_empty() {
                    *waiting = drills[*turns % drills.len()].questions(random, watch)?;
                    *turns += 1;
                }
                Ok(waiting.pop().expect("a drill has questions"))
            }
        }
    }
}

impl Tables {
    fn has(&self, Flashcard { terms, betting, scene, .. }: &Flashcard) -> bool {
        let has_stacks = |table: Table| {
            let mut seats = (0..table.seats()).zip(&scene.seats);
            seats.all(|(seat, known)| (table.stack(seat) - known.stack).abs() < 1e-9)
        };
        terms.as_ref() == Some(&self.terms)
            && *betting == self.betting
            && self.hero.is_none_or(|hero| hero == scene.hero)
            && self.setup.table.build().ok().is_none_or(has_stacks)
    }

    /// In big blinds. An endgame gives one of its states in which everybody has a decision.
    fn deal_stacks(&self, random: &mut Random) -> Vec<f64> {
        let Some(endgame) = &self.setup.ahead.endgame else {
            let span = if self.betting.is_some() { TREE_STACKS } else { STACKS };
            return (0..self.seats).map(|_| random.random_range(span.clone()).into()).collect();
        };
        let game = &endgame.game;
        let posted = game.blinds[1] + game.ante + game.bb_ante;
        let mut states: Vec<_> = endgame.states.iter().map(|state| &state.stacks).collect();
        states.retain(|stacks| {
            stacks.len() == self.seats && stacks.iter().all(|&stack| stack > posted)
        });
        let even = vec![game.chips / self.seats as f64; self.seats];
        states.choose(random).unwrap_or(&&even).iter().map(|stack| stack / game.blinds[1]).collect()
    }

    /// It solves a table, unless the last one is good for another question.
    fn draw(&mut self, random: &mut Random, watch: Watch<'_>) -> Result<Flashcard, Halt> {
        let is_fixed = !self.setup.table.stacks.is_empty();
        if self.solved.as_ref().is_none_or(|last| !is_fixed && last.1 >= QUESTIONS_A_TABLE) {
            let (setup, care) = match is_fixed {
                true => (self.setup.clone(), Care::Full),
                false => (self.setup.with_stacks(self.deal_stacks(random)), Care::Rough),
            };
            self.solved = Some((Solved::new(&setup, self.betting.as_ref(), care, watch)?, 0));
        }
        let (solved, questions) = self.solved.as_mut().expect("a table was just solved");
        *questions += 1;
        let field = if self.hero.is_some() { "hero" } else { "stacks" };
        let card = solved.draw(self.hero, random);
        Ok(card.ok_or_else(|| InputError::new(field, "that leaves no decision to practise"))?)
    }
}
