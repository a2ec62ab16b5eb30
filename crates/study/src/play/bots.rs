//! How the bots play at one table, and their actions in a hand.

use std::collections::BTreeMap;

use kinkou_poker::future::Care;
use kinkou_poker::{Character, Deal, Game, HandClass, History, Options, Solution, Solver};
use kinkou_work::{Halt, Watch};
use rand::{Rng, RngExt};

use crate::solving::{self, Ranges};
use crate::{Bot, Setup};

/// The bots' strategies: by spot and hand, the chance of going all-in.
pub struct Lineup(BTreeMap<History, Vec<f64>>);

/// The strategies for one table, each solved when it is first needed.
pub struct Strategies {
    /// The game that the account is kept in, which never looks ahead.
    pub game: Game,
    /// The game that the bots solve, if they do look ahead.
    ahead: Option<Game>,
    options: Options,
    equilibrium: Option<Solution>,
    order: Option<Ranges>,
}

impl Strategies {
    pub fn new(setup: &Setup, watch: Watch<'_>) -> Result<Self, Halt> {
        let game = setup.game()?;
        let ahead =
            setup.foresee(None, Care::Rough, watch)?.map(|found| game.revalued(found.values));
        Ok(Self { game, ahead, options: setup.effort.options()?, equilibrium: None, order: None })
    }

    fn bots_game(&self) -> &Game {
        self.ahead.as_ref().unwrap_or(&self.game)
    }

    fn equilibrium(&mut self, watch: Watch<'_>) -> Result<&Solution, Halt> {
        let solution = match self.equilibrium.take() {
            Some(solution) => solution,
            None => solving::run(
                Solver::new(self.bots_game().clone(), &self.options),
                "solving the table",
                watch,
            )?,
        };
        Ok(self.equilibrium.insert(solution))
    }

    /// The ranges of the seats that have a bot.
    fn ranges(&mut self, seats: &[Option<Bot>], watch: Watch<'_>) -> Result<Ranges, Halt> {
        if seats.contains(&Some(Bot::Order)) && self.order.is_none() {
            self.order = Some(solving::in_order(self.bots_game(), &self.options, watch)?);
        }
        let mut ranges = Ranges::new();
        for spot in self.game.table().spots() {
            let range = match seats[spot.seat()] {
                None => continue,
                Some(Bot::Equilibrium) => {
                    self.equilibrium(watch)?.spot(spot).expect("a spot").range()
                }
                Some(Bot::Order) => self.order.as_ref().expect("it was just solved")[&spot].clone(),
                Some(Bot::Tight) => Character::Tight.range(spot),
                Some(Bot::Loose) => Character::Loose.range(spot),
                Some(Bot::Maniac) => Character::Maniac.range(spot),
            };
            ranges.insert(spot, range);
        }
        Ok(ranges)
    }

    /// Gives the bots' strategies, and the solution of the game in which they are locked to those. It
    /// has each seat's EV, and the gains of the seat that has no bot.
    pub fn line_up(
        &mut self,
        seats: &[Option<Bot>],
        watch: Watch<'_>,
    ) -> Result<(Lineup, Solution), Halt> {
        let ranges = self.ranges(seats, watch)?;
        let chances = ranges.iter().map(|(&spot, range)| {
            (spot, HandClass::all().map(|hand| range.weight(hand)).collect())
        });
        let lineup = Lineup(chances.collect());
        if self.ahead.is_none() && seats.iter().flatten().all(|&bot| bot == Bot::Equilibrium) {
            return Ok((lineup, self.equilibrium(watch)?.clone()));
        }
        let solver = Solver::new(solving::locked(&self.game, ranges), &self.options);
        Ok((lineup, solving::run(solver, "working out what the bots give away", watch)?))
    }
}

impl Lineup {
    /// Has some seats act in turn, and adds those who stay in to `all_in`. A bot knows only the
    /// history and its own hand. A seat that has no spot stays in at no cost.
    pub fn act(
        &self,
        deal: &Deal,
        seats: std::ops::Range<usize>,
        all_in: &mut Vec<usize>,
        random: &mut impl Rng,
    ) {
        for seat in seats {
            let chances = self.0.get(&History::of(seat, all_in));
            if chances
                .is_none_or(|chances| random.random::<f64>() < chances[deal.hand(seat).index()])
            {
                all_in.push(seat);
            }
        }
    }
}
