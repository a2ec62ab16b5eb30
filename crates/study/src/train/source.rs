//! Where a session's new questions come from: solved tables, or the mistakes of a review.

use std::ops::RangeInclusive;

use kinkou_poker::Table;
use kinkou_work::{Halt, InputError, Watch};
use rand::RngExt;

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
        seats: usize,
    ) -> Result<Self, InputError> {
        let sample = match setup.table.stacks.is_empty() {
            true => solving::check_seats(seats).map(|()| setup.with_stacks(vec![10.0; seats]))?,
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

    /// It solves a table, unless the last one is good for another question.
    fn draw(&mut self, random: &mut Random, watch: Watch<'_>) -> Result<Flashcard, Halt> {
        let is_fixed = !self.setup.table.stacks.is_empty();
        let (solved, questions) = match &mut self.solved {
            Some(last) if is_fixed || last.1 < QUESTIONS_A_TABLE => last,
            spent => {
                let span = if self.betting.is_some() { TREE_STACKS } else { STACKS };
                let dealt = (0..self.seats).map(|_| random.random_range(span.clone()).into());
                let setup =
                    if is_fixed { self.setup.clone() } else { self.setup.with_stacks(dealt) };
                spent.insert((Solved::new(&setup, self.betting.as_ref(), watch)?, 0))
            }
        };
        *questions += 1;
        let field = if self.hero.is_some() { "hero" } else { "stacks" };
        let card = solved.draw(self.hero, random);
        Ok(card.ok_or_else(|| InputError::new(field, "that leaves no decision to practise"))?)
    }
}
