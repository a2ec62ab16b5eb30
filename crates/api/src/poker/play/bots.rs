//! The opponents, and a hand played among them.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use kinkou_poker::{Character, Deal, Game, HandClass, History, Options, Solution, Solver};
use rand::{Rng, RngExt};

use crate::poker::solving::{self, Ranges};
use crate::text::keyword;
use crate::{Halt, InputError, Watch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    Equilibrium,
    /// The equilibrium among strategies that follow the preference order.
    Order,
    Set(Character),
}

/// By spot and hand, the chance of going all-in.
pub struct Lineup(BTreeMap<History, Vec<f64>>);

/// The strategies for one table, each solved when it is first needed.
pub struct Strategies {
    pub game: Game,
    options: Options,
    equilibrium: Option<Solution>,
    order: Option<Ranges>,
}

impl Strategies {
    pub fn new(game: Game, options: Options) -> Self {
        Self { game, options, equilibrium: None, order: None }
    }

    fn equilibrium(&mut self, watch: Watch<'_>) -> Result<&Solution, Halt> {
        let solution = match self.equilibrium.take() {
            Some(solution) => solution,
            None => solving::run(
                Solver::new(self.game.clone(), &self.options),
                "solving the table",
                watch,
            )?,
        };
        Ok(self.equilibrium.insert(solution))
    }

    /// The ranges of the seats that have a bot.
    fn ranges(&mut self, seats: &[Option<Bot>], watch: Watch<'_>) -> Result<Ranges, Halt> {
        if seats.contains(&Some(Bot::Order)) && self.order.is_none() {
            self.order = Some(solving::in_order(&self.game, &self.options, watch)?);
        }
        let mut ranges = Ranges::new();
        for spot in self.game.table().spots() {
            let range = match seats[spot.seat()] {
                None => continue,
                Some(Bot::Equilibrium) => {
                    self.equilibrium(watch)?.spot(spot).expect("a spot").range()
                }
                Some(Bot::Order) => self.order.as_ref().expect("it was just solved")[&spot].clone(),
                Some(Bot::Set(character)) => character.range(spot),
            };
            ranges.insert(spot, range);
        }
        Ok(ranges)
    }

    /// How the bots play, and each seat's EV and gains when one without a bot makes its best reply.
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
        if seats.iter().flatten().all(|&bot| bot == Bot::Equilibrium) {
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

impl FromStr for Bot {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match &*keyword(text) {
            "equilibrium" => Ok(Self::Equilibrium),
            "order" => Ok(Self::Order),
            other => other.parse().map(Self::Set).map_err(|_| {
                let kinds = "equilibrium, order, tight, loose and maniac";
                InputError::new("bots", format_args!("`{other:.40}` is none of {kinds}"))
            }),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Equilibrium => f.pad("equilibrium"),
            Self::Order => f.pad("order"),
            Self::Set(character) => character.fmt(f),
        }
    }
}
