//! The request for a game of All-in or Fold.

use std::sync::Arc;

use kinkou_study::{
    Ahead, Bot, EndgameResult, Future, Play, Setup, Simulation, check_at_stake, check_endgame,
    check_seats, simulate, start_play,
};
use kinkou_work::{Halt, InputError, Watch};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MOST_SIMULATED_HANDS: u64 = 1_000_000_000;

/// Asks for a game of All-in or Fold. Amounts are in big blinds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PlayRequest {
    /// 2 to 10.
    pub seats: usize,
    /// What everyone starts with. In a cash game every hand starts so.
    pub stack: f64,
    /// What every seat posts.
    pub ante: f64,
    /// What the big blind posts for the table.
    pub bb_ante: f64,
    /// `equilibrium`, `order`, `tight`, `loose` or `maniac`, clockwise and repeated round the table.
    pub bots: Vec<String>,
    /// Play on until one player has every chip, in place of a cash game.
    pub sit_and_go: bool,
    /// A sit-and-go's prizes: by default 100, 65/35 from four seats, and 50/30/20 from seven.
    pub payouts: Option<Vec<f64>>,
    /// The hands after which a sit-and-go's blinds rise.
    pub level_hands: u64,
    /// How many later hands a sit-and-go's bots play out before ICM values the stacks, up to 6.
    pub future: Option<Future>,
    /// A solved endgame, which the bots use in place of that wherever the table fits it.
    pub endgame: Option<Arc<EndgameResult>>,
    /// A cash game's rake, in percent of the pots at a showdown.
    pub rake: f64,
    /// The most that a hand is raked.
    pub rake_cap: Option<f64>,
    /// For the cards and the bots' mixed hands.
    pub seed: u64,
}

impl Default for PlayRequest {
    fn default() -> Self {
        Self {
            seats: 4,
            stack: 8.0,
            ante: 0.0,
            bb_ante: 0.0,
            bots: Vec::new(),
            sit_and_go: false,
            payouts: None,
            level_hands: 8,
            future: None,
            endgame: None,
            rake: 0.0,
            rake_cap: None,
            seed: 0,
        }
    }
}

impl PlayRequest {
    /// Checks the request, and solves nothing yet.
    pub fn start(&self) -> Result<Play, InputError> {
        let opening = self.opening()?;
        let bots = self.bots(self.seats - 1)?;
        Ok(start_play(opening, &bots, self.sit_and_go.then_some(self.level_hands), self.seed))
    }

    /// Plays so many hands with a bot in every seat.
    pub fn simulate(&self, hands: u64, watch: Watch<'_>) -> Result<Simulation, Halt> {
        if self.sit_and_go || !(2..=MOST_SIMULATED_HANDS).contains(&hands) {
            let problem = format_args!("it plays 2 to {MOST_SIMULATED_HANDS} hands of a cash game");
            return Err(InputError::new("simulate", problem).into());
        }
        simulate(&self.opening()?, &self.bots(self.seats)?, hands, self.seed, watch)
    }

    /// The first hand's table, once everything has been checked.
    fn opening(&self) -> Result<Setup, InputError> {
        check_seats(self.seats)?;
        let rules = [
            (
                "stack",
                !(1.5..=1000.0).contains(&self.stack),
                "it must be from 1.5 to 1000 big blinds",
            ),
            ("payouts", self.payouts.is_some() && !self.sit_and_go, "only a sit-and-go has prizes"),
            ("rake", self.rake != 0.0 && self.sit_and_go, "only a cash game is raked"),
            (
                "future",
                self.future.is_some() && !self.sit_and_go,
                "only a sit-and-go's bots look ahead",
            ),
            ("endgame", self.endgame.is_some() && !self.sit_and_go, "only a sit-and-go has an end"),
            ("level_hands", self.level_hands == 0, "a level lasts one hand at least"),
        ];
        if let Some(&(field, _, problem)) = rules.iter().find(|rule| rule.1) {
            return Err(InputError::new(field, problem));
        }
        let usual = match (&self.endgame, self.seats) {
            (Some(endgame), _) => endgame.game.payouts.clone(),
            (_, ..4) => vec![100.0],
            (_, 4..7) => vec![65.0, 35.0],
            _ => vec![50.0, 30.0, 20.0],
        };
        let mut opening = Setup::default();
        opening.table.stacks = vec![self.stack; self.seats];
        opening.table.ante = self.ante;
        opening.table.bb_ante = self.bb_ante;
        opening.valuation.payouts = self.sit_and_go.then(|| self.payouts.clone().unwrap_or(usual));
        opening.valuation.rake = self.rake;
        opening.valuation.rake_cap = self.rake_cap;
        check_at_stake(&opening.game()?)?;
        opening.ahead =
            Ahead { future: self.future, endgame: self.endgame.clone(), ..Ahead::default() };
        opening.ahead.check_for_many_tables()?;
        check_endgame(&opening).map(|()| opening)
    }

    /// The kinds of bot that were named, repeated to fill `count` seats.
    fn bots(&self, count: usize) -> Result<Vec<Bot>, InputError> {
        if self.bots.len() > count {
            let given = self.bots.len();
            return Err(InputError::new(
                "bots",
                format_args!("there are {given} for {count} seats"),
            ));
        }
        let mut bots: Vec<_> = self.bots.iter().map(|bot| bot.parse()).collect::<Result<_, _>>()?;
        if bots.is_empty() {
            bots.push(Bot::Equilibrium);
        }
        Ok(bots.into_iter().cycle().take(count).collect())
    }
}
