//! Evaluates one choice with one hand, for far less work than a whole solve.
//!
//! It learns as a solve does, but makes only the one spot sharp, and looks at the hand's gain before each
//! measurement. Most choices are right by a wide margin, and the first look shows it. There is no
//! certificate. The error that is reported is
//!
//! ```text
//! error = sqrt((2 * se)^2 + (a * sqrt(stack / 10))^2 + (b * gain)^2)
//! ```
//!
//! where `se` is the gain's standard error and `stack` is the effective stack in big blinds, taken as at
//! least 3. The terms in `a` and `b` allow for the strategy being unfinished, and shrink from look to
//! look. They were set by comparing with full solves, which `cargo bench --bench review` repeats.

use super::super::Options;
use super::super::learning::{Kind, Learning, Step};
use super::super::sharpness::Goal;
use super::smallest_tree::{on_tree, spot_of};
use crate::kernel::Kernel;
use crate::{Action, Error, Game, HandClass, History};

/// `a` in big blinds and `b`: after the first measurement, after a later one that took less than the next
/// figure's part of what is needed, after a larger one, and after the last.
const ALLOWANCES: [(f64, f64); 4] = [(0.15, 0.1), (0.08, 0.05), (0.04, 0.03), (0.01, 0.01)];
const LARGE_PART: f64 = 0.2;
/// The same with prizes, where the ranges take longer to settle.
const PRIZE_ALLOWANCES: [(f64, f64); 4] = [(0.6, 0.1), (0.2, 0.05), (0.08, 0.03), (0.015, 0.01)];
/// The sampling error counts for this many standard errors, which is about 95% on both sides.
const STANDARD_ERRORS: f64 = 2.0;
/// The effective stack, in big blinds, at which `a` applies unscaled.
const REFERENCE_STACK: f64 = 10.0;
/// A shorter stack counts as this part of the reference.
const MIN_STACK_RATIO: f64 = 0.3;
/// The target that the other spots are learnt to. It is the loosest that leaves the one spot sharp.
const TARGET: f64 = 0.002;
/// The error heads-up, in big blinds, where nothing is sampled. Strategies that are all within a tenth
/// of the default target differ in a hand's gain by about this much.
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
    let options = Options { target: TARGET, focus: vec![spot], seed, ..Options::default() };
    options.check(game.table())?;
    let rate = game.rate();
    let stack = game.table().effective_stack(spot);
    let allowances =
        if game.valuation().folding_ends_interest() { ALLOWANCES } else { PRIZE_ALLOWANCES };
    let scale = (stack / REFERENCE_STACK).max(MIN_STACK_RATIO).sqrt();
    let kernel = Kernel::new(on_tree(game), options.method());
    let tree = &kernel.game.tree;
    let number = spot_of(tree, spot).expect("the spot was checked");

    let fold = tree.spots[number].actions.start;
    let mut learning =
        Learning::new(kernel, &options, (Kind::PushFold, Goal::Spots(vec![number])), None);
    let mut measurements = 0;
    loop {
        let Step::Trained(draft) = learning.step() else { continue };
        let is_last = learning.schedule.is_complete;
        if measurements > 0 {
            let (absolute, relative) = allowances[match measurements {
                _ if is_last => 3,
                1 => 0,
                _ => 1 + usize::from(learning.measured_part >= LARGE_PART),
            }];
            let values = &draft.values.actions;
            let gain = f64::from(values[fold + 1][hand.index()] - values[fold][hand.index()]);
            let error = match learning.kernel.is_exact() {
                true => HEADS_UP_ERROR,
                false => {
                    let variance =
                        learning.variance(&draft, fold) + &learning.variance(&draft, fold + 1);
                    (STANDARD_ERRORS * f64::from(variance[hand.index()]).sqrt())
                        .hypot(absolute * scale)
                        .hypot(relative * gain)
                }
            };
            let advantage = if choice == Action::AllIn { gain } else { -gain };
            let clear = error + spot.close_within();
            // A clear mistake gets a second measurement, to find what it lost.
            if is_last || advantage > clear || advantage < -clear && measurements > 1 {
                let reach = draft.reaches[number].joint.into();
                return Ok(Decision { gain: gain * rate, error: error * rate, reach });
            }
        }
        learning.measure(*draft);
        measurements += 1;
    }
}
