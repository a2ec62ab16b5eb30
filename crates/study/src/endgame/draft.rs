//! An endgame between two rounds of work.
//!
//! A draft is a strategy that has not been judged yet. It holds all that the next round needs, so a run that
//! is resumed from one, or shared out among machines, ends just as an unbroken one does.

use kinkou_poker::Range;
use kinkou_poker::future::{Bound, Endgame, Grid, ROUNDS, SAMPLES, Sample, Strategy};
use kinkou_work::{Halt, InField, InputError, Watch, read_saved};
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::result::StateRanges;
use super::{EndgameRequest, EndgameResult};

const FORMAT: &str = "kinkou-poker-endgame-draft";
const VERSION: u32 = 1;

/// A strategy for an endgame, which waits to be judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct EndgameDraft {
    format: String,
    version: u32,
    game: EndgameRequest,
    /// Counted from 0.
    round: usize,
    /// How many samples judge it.
    samples: usize,
    /// The bound on the strategy before this one.
    last_bound: Option<f64>,
    /// By state and history: the hands that go all-in.
    ranges: Vec<StateRanges>,
}

/// What one sample of deals says of a draft. Its lists are by state, and are only for the next round to read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct EndgameSample {
    round: usize,
    number: usize,
    values: Vec<Vec<f64>>,
    regrets: Vec<Vec<f64>>,
    icm_costs: Vec<Vec<f64>>,
    reaches: Vec<Vec<f32>>,
    gains: Vec<Vec<Option<i16>>>,
}

/// What a round of work leads to.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum EndgameStage {
    /// Another round is needed.
    Draft(EndgameDraft),
    /// The bound is within the target, or the last round is over.
    Result(EndgameResult),
}

impl EndgameRequest {
    /// Answers the request.
    pub fn run(&self, watch: Watch<'_>) -> Result<EndgameResult, Halt> {
        let mut draft = self.start(watch)?;
        loop {
            match draft.next(watch)? {
                EndgameStage::Draft(next) => draft = next,
                EndgameStage::Result(result) => return Ok(result),
            }
        }
    }

    /// Finds a first strategy.
    pub fn start(&self, watch: Watch<'_>) -> Result<EndgameDraft, Halt> {
        let game = self.settled()?;
        let grid = game.grid()?;
        let strategy =
            Endgame::new(&grid).first_strategy(&mut |doing| watch(&format!("solving: {doing}")))?;
        Ok(EndgameDraft {
            format: FORMAT.to_owned(),
            version: VERSION,
            game,
            round: 0,
            samples: SAMPLES,
            last_bound: None,
            ranges: written(&grid, &strategy),
        })
    }

    /// Reads the JSON of a draft that an earlier run of this request saved. The target may have changed.
    pub fn resume(&self, json: &str) -> Result<EndgameDraft, InputError> {
        let game = self.settled()?;
        let draft: EndgameDraft = read_saved(json, FORMAT, VERSION).in_field("draft")?;
        if (EndgameRequest { target: game.target, ..draft.game.clone() }) != game {
            return Err(InputError::new("draft", "it is of another endgame, or of another seed"));
        }
        draft.strategy(&game.grid()?)?;
        Ok(EndgameDraft { game, ..draft })
    }
}

impl EndgameDraft {
    /// The endgame.
    pub fn game(&self) -> &EndgameRequest {
        &self.game
    }

    /// Does a whole round.
    pub fn next(&self, watch: Watch<'_>) -> Result<EndgameStage, Halt> {
        let grid = self.game.grid()?;
        let (endgame, strategy) = (Endgame::new(&grid), self.strategy(&grid)?);
        let samples = (0..SAMPLES).map(|number| self.judge(&endgame, &strategy, number, watch));
        let samples = samples.collect::<Result<Vec<_>, _>>()?;
        self.conclude(&grid, &endgame, &strategy, &samples, watch)
    }

    /// Takes one of the round's samples, which are counted from 0.
    pub fn sample(&self, number: usize, watch: Watch<'_>) -> Result<EndgameSample, Halt> {
        let grid = self.game.grid()?;
        let strategy = self.strategy(&grid)?;
        let Sample { values, regrets, icm_costs, reaches, gains } =
            self.judge(&Endgame::new(&grid), &strategy, number, watch)?;
        Ok(EndgameSample { round: self.round, number, values, regrets, icm_costs, reaches, gains })
    }

    /// Ends the round, given all its samples in order.
    pub fn advance(
        &self,
        samples: Vec<EndgameSample>,
        watch: Watch<'_>,
    ) -> Result<EndgameStage, Halt> {
        let grid = self.game.grid()?;
        let (endgame, strategy) = (Endgame::new(&grid), self.strategy(&grid)?);
        let own = |(place, sample): (usize, EndgameSample)| {
            let EndgameSample { round, number, values, regrets, icm_costs, reaches, gains } =
                sample;
            let sample = Sample { values, regrets, icm_costs, reaches, gains };
            ((round, number) == (self.round, place) && endgame.fits(&sample, place))
                .then_some(sample)
        };
        let samples: Option<Vec<_>> = samples.into_iter().enumerate().map(own).collect();
        let samples = samples.filter(|samples| samples.len() == SAMPLES).ok_or_else(|| {
            InputError::new(
                "samples",
                format_args!("it takes this draft's {SAMPLES} samples, in order"),
            )
        })?;
        self.conclude(&grid, &endgame, &strategy, &samples, watch)
    }

    fn judge(
        &self,
        endgame: &Endgame<'_>,
        strategy: &Strategy,
        number: usize,
        watch: Watch<'_>,
    ) -> Result<Sample, Halt> {
        if number >= SAMPLES {
            return Err(InputError::new(
                "number",
                format_args!("a round has {SAMPLES} samples, counted from 0"),
            )
            .into());
        }
        let stage = format!("{}, sample {} of {SAMPLES}", self.status(), number + 1);
        endgame.sample(strategy, self.round, number, self.game.seed, &mut |doing| {
            watch(&format!("{stage}: {doing}"))
        })
    }

    fn conclude(
        &self,
        grid: &Grid,
        endgame: &Endgame<'_>,
        strategy: &Strategy,
        samples: &[Sample],
        watch: Watch<'_>,
    ) -> Result<EndgameStage, Halt> {
        let game = self.game.settled()?;
        let upper = Bound::new(samples).upper;
        // The first strategy may meet the target, but its close hands are still those of the approximate game.
        let is_good = self.round > 0 && game.target.is_some_and(|target| upper <= target);
        if is_good || self.round + 1 == ROUNDS {
            return Ok(EndgameStage::Result(EndgameResult::new(
                game,
                grid,
                self.ranges.clone(),
                samples,
            )));
        }
        let mut next = Self { round: self.round + 1, last_bound: Some(upper), ..self.clone() };
        let stage = next.status();
        let better = endgame.improve(strategy, self.round, samples, &mut |doing| {
            watch(&format!("{stage}: {doing}"))
        })?;
        next.ranges = written(grid, &better);
        Ok(EndgameStage::Draft(next))
    }

    fn status(&self) -> String {
        let bound = self.last_bound.map(|bound| format!(" after a bound of {bound:.3}"));
        format!("round {}{}", self.round + 1, bound.unwrap_or_default())
    }

    fn strategy(&self, grid: &Grid) -> Result<Strategy, InputError> {
        let damaged =
            |problem: String| InputError::new("draft", format_args!("it is damaged: {problem}"));
        if self.round >= ROUNDS || self.ranges.len() != grid.states() {
            return Err(damaged("it does not have this endgame's states and rounds".to_owned()));
        }
        Strategy::new(grid, |state, spot| {
            let text = self.ranges[state].get(&spot.to_string());
            let text = text.ok_or_else(|| {
                damaged(format!("state {} has no range at `{}`", state + 1, spot.name()))
            })?;
            text.parse::<Range>().map_err(|error| damaged(error.to_string()))
        })
    }
}

fn written(grid: &Grid, strategy: &Strategy) -> Vec<StateRanges> {
    let state = |state| {
        strategy.ranges(state).map(|(spot, range)| (spot.to_string(), range.to_string())).collect()
    };
    (0..grid.states()).into_par_iter().map(state).collect()
}
