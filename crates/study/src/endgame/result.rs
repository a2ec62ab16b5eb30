//! A solved endgame, as its JSON has it.

use indexmap::IndexMap;
use kinkou_poker::future::{Bound, Grid, Sample};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use statrs::statistics::Statistics;

use super::EndgameRequest;

pub(super) const FORMAT: &str = "kinkou-poker-endgame";
pub(super) const VERSION: u32 = 1;

/// By history: the hands that go all-in.
pub(super) type StateRanges = IndexMap<String, String>;

/// What every seat is worth in every state of a tournament, and how it plays. Values are in prizes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct EndgameResult {
    /// Always `kinkou-poker-endgame`.
    pub format: String,
    /// The version of that format.
    pub version: u32,
    /// The tournament, with its step and its target written out.
    pub game: EndgameRequest,
    /// Whether `regret.upper` is within the target.
    pub converged: bool,
    /// The most that any player in any state could gain by playing differently for the rest of the
    /// tournament. It is for the game on this grid.
    pub regret: EndgameRegret,
    /// The largest standard error of a value.
    pub value_error: f64,
    /// How far ICM is from the values, over the seats of the states with all the players.
    pub icm_error: Extent,
    /// What a player loses by following ICM to the end, over the same seats.
    pub icm_cost: Extent,
    /// What a reader should know.
    pub notes: Vec<String>,
    /// Those with all the players, and then those with fewer.
    pub states: Vec<EndgameState>,
}

/// In prizes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct EndgameRegret {
    /// The mean over samples of deals. Their noise makes it too high.
    pub estimate: f64,
    /// A bound that holds with 95% confidence.
    pub upper: f64,
}

/// The mean and the largest of some figures.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Extent {
    /// Every figure counts the same.
    pub mean: f64,
    /// The largest.
    pub most: f64,
}

/// One division of the chips. Its lists are by seat, in acting order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct EndgameState {
    /// The chips of those who are still in, before any posting.
    pub stacks: Vec<f64>,
    /// Their expected prizes.
    pub values: Vec<f64>,
    /// The same by ICM.
    pub icm: Vec<f64>,
    /// What each would lose by playing every hand from here on as ICM says, if the others do not change.
    pub icm_costs: Vec<f64>,
    /// By history: the hands that go all-in.
    pub ranges: IndexMap<String, String>,
}

impl EndgameResult {
    /// From the samples that judged these ranges.
    pub(super) fn new(
        game: EndgameRequest,
        grid: &Grid,
        ranges: Vec<StateRanges>,
        samples: &[Sample],
    ) -> Self {
        let sampled = |state: usize, seat: usize| {
            samples.iter().map(move |sample| sample.values[state][seat])
        };
        let state = |(state, ranges)| {
            let icm = grid.icm(state);
            let means: Vec<_> = (0..icm.len()).map(|seat| sampled(state, seat).mean()).collect();
            // Each seat is sampled apart, so noise leaves their sum a little off the prizes.
            let excess = (means.iter().sum::<f64>() - icm.iter().sum::<f64>()) / icm.len() as f64;
            EndgameState {
                stacks: grid.stacks(state),
                values: means.iter().map(|mean| mean - excess).collect(),
                icm,
                icm_costs: samples[0].icm_costs[state].clone(),
                ranges,
            }
        };
        let states: Vec<_> = ranges.into_iter().enumerate().map(state).collect();
        let seats = (0..states.len())
            .flat_map(|state| (0..states[state].stacks.len()).map(move |seat| (state, seat)));
        let deviation =
            seats.map(|(state, seat)| sampled(state, seat).std_dev()).fold(0.0, f64::max);
        let full = || states.iter().filter(|state| state.stacks.len() == game.players);
        let Bound { estimate, upper } = Bound::new(samples);
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            converged: game.target.is_some_and(|target| upper <= target),
            regret: EndgameRegret { estimate, upper },
            value_error: deviation / (samples.len() as f64).sqrt(),
            icm_error: Extent::of(full().flat_map(|state| {
                state.values.iter().zip(&state.icm).map(|(value, icm)| (value - icm).abs())
            })),
            icm_cost: Extent::of(full().flat_map(|state| state.icm_costs.iter().copied())),
            notes: notes(&game),
            game,
            states,
        }
    }
}

impl Extent {
    fn of(figures: impl Iterator<Item = f64>) -> Self {
        let figures: Vec<_> = figures.collect();
        Self { mean: (&figures).mean(), most: figures.max() }
    }
}

fn notes(game: &EndgameRequest) -> Vec<String> {
    let mut notes = vec![
        "The bound is for the game on this grid: every hand is push-or-fold, the blinds never rise, and stacks \
         that fall between steps go to the nearest ones at random."
            .to_owned(),
    ];
    if game.step.is_some_and(|step| step > game.blinds[1]) {
        notes.push(
            "The step is larger than the big blind, so the grid blurs what it means to post one. That matters most \
             to the shortest stacks."
                .to_owned(),
        );
    }
    notes
}
