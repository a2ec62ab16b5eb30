//! Short-stack hold'em before the flop, for 2 to 10 players, solved with a certificate.
//!
//! Solve a table, and read a chart and its certificate:
//!
//! ```
//! use kinkou_poker::{ChipEv, Game, History, Options, Solver, Stakes, Table};
//!
//! let table = Table::new(&[10.0, 10.0], Stakes::default())?;
//! let solution = Solver::new(Game::new(table, ChipEv), &Options::default())?.run();
//! let push = solution.spot(History::FIRST).expect("the small blind has a decision");
//! assert_eq!(push.hand("Q2o".parse()?).all_in, 0.0);
//! assert!(solution.seats.iter().all(|seat| seat.regret.upper < 0.001));
//! # Ok::<(), kinkou_poker::Error>(())
//! ```
//!
//! Step a solve, take a snapshot on the way, and start a similar one from it:
//!
//! ```
//! use kinkou_poker::{Game, Icm, Options, Solver, Stakes, Table};
//!
//! let game = |stacks: &[f64]| -> Result<Game, kinkou_poker::Error> {
//!     Ok(Game::new(Table::new(stacks, Stakes::default())?, Icm::new(&[65.0, 35.0])?))
//! };
//! let mut solver = Solver::new(game(&[8.0, 12.0, 5.0])?, &Options::default())?;
//! for _ in 0..20 {
//!     solver.step();
//! }
//! println!("so far: {:?}", solver.snapshot(10_000).seats[0].regret);
//! let first = solver.run();
//!
//! let next = Solver::new(game(&[8.5, 12.0, 4.5])?, &Options::default())?.warm_start(&first);
//! assert!(next.run().converged);
//! # Ok::<(), kinkou_poker::Error>(())
//! ```
//!
//! In the source, `game` has the rules and `value` says what an outcome is worth. `betting` writes out
//! the tree, and `flop` values limps, small raises and calls, which [`tree`] exports. `kernel` samples
//! what each hand gains by an action, and `solve` builds CFR and the certificate on top of that.
//! `future` values the hands still to come. It is there for `kinkou-study`, and may change in any release.
//! `cards`, `range` and `equity` hold the evaluator, the range notation and the equity calculator.

mod betting;
mod cards;
mod counting;
mod equity;
mod error;
mod flop;
#[doc(hidden)]
pub mod future;
mod game;
mod kernel;
mod limits;
mod playbook;
mod random;
mod range;
mod simple;
mod solve;
mod value;
mod vectorise;

pub use cards::{Board, HandClass};
pub use equity::{Equity, equity};
pub use error::Error;
pub use flop::{FlopHand, flop_values};
pub use game::{Deal, Game, History, Outcome, Pot, Stakes, Table};
pub use playbook::{Action, Pack, Playbook};
pub use range::Range;
pub use simple::{Character, PowerNumber, PowerNumbers};
pub use solve::{
    Decision, HandResult, Options, Progress, Regret, SeatResult, Solution, Solver, SpotResult,
    decide,
};
pub use value::{Bounties, Cash, ChipEv, Icm, Tournament, Valuation};

/// Betting trees: limps, small raises and calls beside folding and all-in.
///
/// ```
/// use kinkou_poker::tree::{Flop, Shape, TreeGame, TreeSolver};
/// use kinkou_poker::{ChipEv, Game, Options, Stakes, Table};
///
/// let table = Table::new(&[20.0, 20.0], Stakes::default())?;
/// let game = TreeGame::new(Game::new(table, ChipEv), &Shape::default(), Flop::Realised)?;
/// let spot = game.tree().find("BB vs SB raise")?;
/// let solution = TreeSolver::new(game, &Options::default(), &[])?.run();
/// let fold = &solution.spots[spot].actions[0];
/// assert!(solution.converged && fold.chance("AA".parse()?) == 0.0);
/// # Ok::<(), kinkou_poker::Error>(())
/// ```
pub mod tree {
    pub use crate::betting::{
        Action, Calls, Code, Flop, Limp, Line, Shape, Sizes, Spot, Tree, TreeGame, Verb,
    };
    pub use crate::playbook::TreePlaybook;
    pub use crate::solve::{
        ActionSolution, Comparison, LineSolver, SpotSolution, TreeSolution, TreeSolver,
    };
}
