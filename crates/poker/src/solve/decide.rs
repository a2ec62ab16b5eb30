//! Judges one choice with one hand, for far less than a whole solve.
//!
//! It trains in stages, and after each gives the hand deals of its own. Most choices are right by a
//! wide margin, and the first stage shows it. There is no certificate: the error is two standard
//! errors of those deals, joined with an allowance for the strategy being unfinished. The
//! allowances were set by comparing with full solves, which `cargo bench --bench review` repeats.

use super::goal::Goal;
use super::probe::Probe;
use super::solver::PLAN_ROUNDS;
use super::trainer::{Aim, Trainer, opening};
use super::{Options, Solver};
use crate::game::Turn;
use crate::kernel::{Job, Kernel};
use crate::{Action, Error, Game, HandClass, History, random};

struct Stage {
    /// The last round, and the deals of training for each seat.
    rounds: u32,
    training: f64,
    /// The deals for the hand.
    own: u64,
    /// The allowance: in big blinds where the hand risks 10, and as a part of the gain.
    allowance: (f64, f64),
}

const STAGES: [Stage; 4] = [
    Stage { rounds: 24, training: 1_500.0, own: 800, allowance: (0.6, 0.35) },
    Stage { rounds: 34, training: 6_000.0, own: 8_000, allowance: (0.18, 0.1) },
    Stage { rounds: 52, training: 28_000.0, own: 64_000, allowance: (0.04, 0.02) },
    Stage { rounds: 84, training: 100_000.0, own: 256_000, allowance: (0.02, 0.02) },
];
/// A mistake is worked on up to this stage, to know what it lost. Only a close choice goes further.
const MEASURED: usize = 2;
/// The target that spreads the deals over the spots.
const TARGET: f64 = 0.003;
const BATCHES: u64 = 16;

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

/// Works until it is clear that `choice` is right, or until what it loses is known well.
pub fn decide(
    game: Game,
    spot: History,
    hand: HandClass,
    choice: Action,
    seed: u64,
) -> Result<Decision, Error> {
    let options = Options { target: TARGET, focus: vec![spot], seed, ..Options::default() };
    options.check(game.table())?;
    if game.table().seats() == 2 {
        let solution = Solver::new(game, &Options { target: 1e-4, ..options })?.run();
        let found = solution.spot(spot).expect("the spot was checked");
        let gain = found.hand(hand).gain.unwrap_or(0.0);
        // Strategies that are all within the target differ by about this much.
        return Ok(Decision { gain, error: 0.005 * solution.rate, reach: found.reach });
    }
    let table = game.table();
    let rate = game.rate();
    let seats = table.seats() as f64;
    let goal = Goal::new(&options, table);
    let risk = (table.effective_stack(spot) / 10.0).max(0.3).sqrt();
    let mut trainer = Trainer::new(&game, random::derive(seed, &[0]), Aim::Equilibrium, opening);
    let kernel = Kernel::new(game, options.method());
    let mut decision = Decision { gain: 0.0, error: 0.0, reach: 0.0 };
    for (stage, Stage { rounds, training, own, allowance }) in STAGES.into_iter().enumerate() {
        let each = training * seats / f64::from(rounds - trainer.round);
        while trainer.round < rounds {
            if trainer.round.is_multiple_of(PLAN_ROUNDS) {
                trainer.revise_plan(&kernel, &goal, &trainer.average(kernel.game(), 0.01));
            }
            trainer.play_round(&kernel, each / trainer.plan.total());
        }
        let turn = Turn { history: spot, is_spot: true };
        let policy = trainer.average(kernel.game(), 0.01);
        let job = Job { turn, deals: own / BATCHES, seed: random::derive(seed, &[1]), held: None };
        let Probe { gain, error, .. } = Probe::new(&kernel, &policy, job, hand, BATCHES);
        let error = (2.0 * error).hypot(allowance.0 * risk).hypot(allowance.1 * gain);
        decision =
            Decision { gain: gain * rate, error: error * rate, reach: policy.nominal_reach(spot) };
        let won = if choice == Action::AllIn { gain } else { -gain };
        if won > error || won < -error && stage >= MEASURED {
            break;
        }
    }
    Ok(decision)
}
