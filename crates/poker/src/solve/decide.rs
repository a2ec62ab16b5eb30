//! Evaluates one choice with one hand, for far less work than a whole solve.
//!
//! It trains in stages, and after each one estimates the hand's gain from deals made for that hand
//! alone. Most choices are right by a wide margin, and the first stage shows it. There is no
//! certificate. The error that is reported is
//!
//! ```text
//! error = sqrt((2 * se)^2 + (a * sqrt(stack / 10))^2 + (b * gain)^2)
//! ```
//!
//! where `se` is the standard error of those deals and `stack` is the effective stack in big
//! blinds, taken as at least 3. The terms in `a` and `b` allow for the strategy being unfinished,
//! and shrink from stage to stage. They were set by comparing with full solves, which
//! `cargo bench --bench review` repeats.

use super::cfr::{REALLOCATION_ROUNDS, Trainer, TrainingMode, initial_chart};
use super::estimate::Gain;
use super::hand_estimate::HandEstimate;
use super::stopping_rule::StoppingRule;
use super::{Options, Solver};
use crate::game::Turn;
use crate::kernel::{Job, Kernel};
use crate::{Action, Error, Game, HandClass, History, random};

struct Stage {
    /// The round with which the stage ends.
    last_round: u32,
    /// The stage's deals of training, for each seat at the table.
    training_deals: f64,
    /// The deals that estimate the hand's gain.
    hand_deals: u64,
    /// `a` in the formula, in big blinds.
    absolute_error: f64,
    /// `b` in the formula.
    relative_error: f64,
}

/// The sizes are tuned values. Larger stages decide more choices at once, but cost more for the many
/// choices that are obvious.
const STAGES: [Stage; 4] = [
    Stage {
        last_round: 24,
        training_deals: 1_500.0,
        hand_deals: 800,
        absolute_error: 0.6,
        relative_error: 0.35,
    },
    Stage {
        last_round: 34,
        training_deals: 6_000.0,
        hand_deals: 8_000,
        absolute_error: 0.18,
        relative_error: 0.1,
    },
    Stage {
        last_round: 52,
        training_deals: 28_000.0,
        hand_deals: 64_000,
        absolute_error: 0.04,
        relative_error: 0.02,
    },
    Stage {
        last_round: 84,
        training_deals: 100_000.0,
        hand_deals: 256_000,
        absolute_error: 0.02,
        relative_error: 0.02,
    },
];
/// A clear mistake is still worked on up to the stage with this index, to measure what it lost. Only
/// a close choice goes further.
const MISTAKE_STAGE: usize = 2;
/// The sampling error counts for this many standard errors, which is about 95% on both sides.
const STANDARD_ERRORS: f64 = 2.0;
/// The effective stack, in big blinds, at which a stage's `absolute_error` applies unscaled.
const REFERENCE_STACK: f64 = 10.0;
/// A shorter stack counts as this part of the reference. It is a tuned value: a lower one reports
/// smaller errors for very short stacks.
const MIN_STACK_RATIO: f64 = 0.3;
/// The target that the allocation is made for. The stages fix the number of deals, so this tuned
/// value only shifts their proportions among the spots.
const ALLOCATION_TARGET: f64 = 0.003;
/// The step to which chances are rounded. It is fine, because no chart is printed.
const ROUNDING_STEP: f64 = 0.01;
/// The batches that the hand's deals come in. More would estimate the standard error better, and
/// repeat the kernel's set-up more often.
const BATCHES: u64 = 16;
/// Heads-up a whole solve is exact and quick, so one is run to this target, a tenth of the default.
const HEADS_UP_TARGET: f64 = 1e-4;
/// The error reported heads-up, in big blinds. Strategies that are all within that target differ in
/// a hand's gain by about this much.
const HEADS_UP_ERROR: f64 = 0.005;

/// What going all-in with one hand in one spot is worth at the equilibrium.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// The EV of all-in less that of folding, in the valuation's units.
    pub gain: f64,
    /// How far off that may be.
    pub error: f64,
    /// About how often the spot comes up.
    pub reach: f64,
}

/// Estimates the gain of `hand` in `spot`. It works until `choice` is clearly right, or until what
/// it loses is known well.
pub fn decide(
    game: Game,
    spot: History,
    hand: HandClass,
    choice: Action,
    seed: u64,
) -> Result<Decision, Error> {
    let options =
        Options { target: ALLOCATION_TARGET, focus: vec![spot], seed, ..Options::default() };
    options.check(game.table())?;
    if game.table().seats() == 2 {
        let solution = Solver::new(game, &Options { target: HEADS_UP_TARGET, ..options })?.run();
        let result = solution.spot(spot).expect("the spot was checked");
        let gain = result.hand(hand).gain.unwrap_or(0.0);
        return Ok(Decision { gain, error: HEADS_UP_ERROR * solution.rate, reach: result.reach });
    }
    let table = game.table();
    let rate = game.rate();
    let seats = table.seats() as f64;
    let rule = StoppingRule::new(&options, table);
    let stack_scale = (table.effective_stack(spot) / REFERENCE_STACK).max(MIN_STACK_RATIO).sqrt();
    let mut trainer =
        Trainer::new(&game, random::derive(seed, &[0]), TrainingMode::Equilibrium, initial_chart);
    let kernel = Kernel::new(game, options.method());
    let mut decision = Decision { gain: 0.0, error: 0.0, reach: 0.0 };
    for (index, stage) in STAGES.into_iter().enumerate() {
        let round_deals =
            stage.training_deals * seats / f64::from(stage.last_round - trainer.round);
        while trainer.round < stage.last_round {
            if trainer.round.is_multiple_of(REALLOCATION_ROUNDS) {
                trainer.revise_allocation(
                    &kernel,
                    &rule,
                    &trainer.average(kernel.game(), ROUNDING_STEP),
                );
            }
            trainer.play_round(&kernel, round_deals / trainer.allocation.total());
        }
        let turn = Turn { history: spot, is_spot: true };
        let policy = trainer.average(kernel.game(), ROUNDING_STEP);
        let job = Job {
            turn,
            deals: stage.hand_deals / BATCHES,
            seed: random::derive(seed, &[1]),
            held: None,
        };
        let Gain { mean: gain, error } =
            HandEstimate::new(&kernel, &policy, job, hand, BATCHES).gain;
        let error = (STANDARD_ERRORS * error)
            .hypot(stage.absolute_error * stack_scale)
            .hypot(stage.relative_error * gain);
        decision =
            Decision { gain: gain * rate, error: error * rate, reach: policy.nominal_reach(spot) };
        let advantage = if choice == Action::AllIn { gain } else { -gain };
        if advantage > error || advantage < -error && index >= MISTAKE_STAGE {
            break;
        }
    }
    Ok(decision)
}
