//! What a user asks of an endgame, and the grid that it stands for.

use kinkou_algebra::grouped;
use kinkou_poker::Icm;
use kinkou_poker::future::{Grid, GridError};
use kinkou_work::{InField, InputError};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::TableSetup;
use crate::solving::solver_error;

/// For two, three and four players: the most steps. With four, that takes over 3 GB.
const MOST_STEPS: [usize; 3] = [1_000, 200, 34];
/// The same if no step is given.
const USUAL_STEPS: [usize; 3] = [400, 50, 20];
/// For the sake of one table, in big blinds. With coarser steps, a few hands ahead are nearer the truth.
const COARSEST_STEP: f64 = 1.5;
/// The peak memory for each state, in bytes.
const STATE_BYTES: [f64; 3] = [2.6e4, 1.2e5, 5.4e5];
/// The default target, as a part of the prizes.
const USUAL_TARGET: f64 = 0.0005;

/// Asks for a tournament to be solved to its end. Chips and antes are in the blinds' unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct EndgameRequest {
    /// How many are left, from 2 to 4.
    pub players: usize,
    /// All their chips together.
    pub chips: f64,
    /// The small and the big blind, which never rise.
    pub blinds: [f64; 2],
    /// What every seat posts.
    pub ante: f64,
    /// What the big blind posts for the table.
    pub bb_ante: f64,
    /// The prizes from first place down.
    pub payouts: Vec<f64>,
    /// Stacks are whole multiples of this. By default it is the small blind, or more if that would take long.
    pub step: Option<f64>,
    /// The most that any player may be able to gain, in prizes. By default it is 0.05% of them.
    pub target: Option<f64>,
    /// For the deals.
    pub seed: u64,
}

impl Default for EndgameRequest {
    fn default() -> Self {
        let TableSetup { blinds, ante, bb_ante, .. } = TableSetup::default();
        let payouts = Vec::new();
        Self {
            players: 3,
            chips: 0.0,
            blinds,
            ante,
            bb_ante,
            payouts,
            step: None,
            target: None,
            seed: 0,
        }
    }
}

impl EndgameRequest {
    /// Checks the request, and gives the number of its states.
    pub fn size(&self) -> Result<usize, InputError> {
        Ok(self.grid()?.states())
    }

    /// The same request, checked, with its step and its target written out and no spare prizes.
    pub(super) fn settled(&self) -> Result<Self, InputError> {
        self.grid()?;
        let payouts: Vec<_> = self.payouts.iter().copied().take(self.players).collect();
        let target = self.target.unwrap_or(USUAL_TARGET * payouts.iter().sum::<f64>());
        let step = self.step.unwrap_or(self.chips / self.steps()? as f64);
        Ok(Self { payouts, step: Some(step), target: Some(target), ..self.clone() })
    }

    /// The same request for the sake of one table. If that has amounts between the default steps, they are
    /// divided further, as far as the usual number allows.
    pub(crate) fn suited_to(self, stacks: &[f64]) -> Result<Self, InputError> {
        self.grid()?;
        let steps = self.steps()?;
        let is_whole = |amount: &f64| {
            let steps = amount * steps as f64 / self.chips;
            (steps - steps.round()).abs() < 1e-6
        };
        let fits =
            stacks.iter().chain(&self.blinds).chain(&[self.ante, self.bb_ante]).all(is_whole);
        let parts = if fits { 1 } else { USUAL_STEPS[self.players - 2] / steps };
        let step = self.chips / (steps * parts) as f64;
        if step > COARSEST_STEP * self.blinds[1] {
            let most = COARSEST_STEP * USUAL_STEPS[self.players - 2] as f64;
            let problem = format_args!(
                "{} players are played to the end with up to {most} big blinds in all",
                self.players
            );
            return Err(InputError::new("chips", problem));
        }
        Ok(Self { step: Some(step), ..self })
    }

    pub(crate) fn table(&self) -> TableSetup {
        TableSetup {
            stacks: Vec::new(),
            blinds: self.blinds,
            ante: self.ante,
            bb_ante: self.bb_ante,
        }
    }

    pub(crate) fn grid(&self) -> Result<Grid, InputError> {
        let stakes = self.table().stakes();
        Grid::check(self.players, self.chips, stakes).map_err(grid_error)?;
        let icm = Icm::new(&self.payouts).in_field("payouts")?;
        if self.payouts[0] == self.payouts.get(self.players - 1).copied().unwrap_or(0.0) {
            return Err(InputError::new(
                "payouts",
                "every place pays the same, so nothing is at stake",
            ));
        } else if self.target.is_some_and(|target| !(target > 0.0 && target.is_finite())) {
            return Err(InputError::new(
                "target",
                "it must be a positive amount of prize money, such as 0.05",
            ));
        }
        Grid::new(self.players, self.chips, self.steps()?, stakes, icm).map_err(grid_error)
    }

    /// How many steps the chips make.
    fn steps(&self) -> Result<usize, InputError> {
        let kind = self.players - 2;
        let Some(step) = self.step else {
            let small_blinds = (self.chips / self.blinds[0] + 1e-6) as usize;
            return Ok(small_blinds.clamp(self.players, USUAL_STEPS[kind]));
        };
        let refuse = |problem: String| Err(InputError::new("step", problem));
        let steps = self.chips / step;
        if !(step > 0.0 && steps.round() >= self.players as f64) {
            let most = self.chips / self.players as f64;
            refuse(format!(
                "it is {step}; it must be above 0 and at most {most:.4}, so that every player has one"
            ))
        } else if steps.round() > MOST_STEPS[kind] as f64 {
            let states = Grid::size(self.players, steps);
            refuse(format!(
                "that makes {} states, which need about {:.1} GB, and the limit for {} players is {}; a step of {} would fit",
                if states < 1e15 {
                    grouped(states.round() as u64)
                } else {
                    format!("{states:.1e}")
                },
                states * STATE_BYTES[kind] / 1e9,
                self.players,
                grouped(Grid::size(self.players, MOST_STEPS[kind] as f64).round() as u64),
                self.step_within(MOST_STEPS[kind]),
            ))
        } else if (steps - steps.round()).abs() > 1e-6 {
            let nearest = self.step_within(steps as usize);
            refuse(format!(
                "{} chips are no whole number of steps of {step}; a step of {nearest} would do",
                self.chips
            ))
        } else {
            Ok(steps.round() as usize)
        }
    }

    /// The finest step that makes at most so many. A round one is taken, unless it is much coarser.
    fn step_within(&self, most: usize) -> f64 {
        let steps = ((2 * most).div_ceil(3).max(self.players)..=most)
            .rev()
            .map(|steps| self.chips / steps as f64);
        let is_round =
            |step: &f64| (step * 100.0 / self.blinds[1]).fract() == 0.0 || step.fract() == 0.0;
        steps.clone().find(is_round).unwrap_or(self.chips / most.max(self.players) as f64)
    }
}

fn grid_error(error: GridError) -> InputError {
    match error {
        GridError::Players(_) => InputError::new("players", error),
        GridError::Chips(_) => InputError::new("chips", error),
        GridError::Table(error) => solver_error(error).renamed("stacks", "chips"),
    }
}
