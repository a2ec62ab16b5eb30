//! The solver for push-or-fold.

use super::super::learning::Kind;
use super::super::{Options, Progress, TreeSolver};
use super::Solution;
use super::smallest_tree::{history_of, on_tree, spot_of};
use crate::betting::Tree;
use crate::cards::ByHand;
use crate::kernel::{Kernel, Method};
use crate::{Error, Game, HandClass, History};

/// For a spot and a hand, the chance of going all-in.
type AllIn<'a> = &'a dyn Fn(History, HandClass) -> f64;

/// A solve, which can be run to its end, or stepped, inspected and dropped at any time.
///
/// It works on the current `rayon` thread pool.
pub struct Solver(TreeSolver);

impl Solver {
    /// A solver that looks for an equilibrium.
    pub fn new(game: Game, options: &Options) -> Result<Self, Error> {
        Self::with(game, options, (options.method(), Kind::PushFold), None)
    }

    /// A solver that looks for an equilibrium among the strategies that play the [top](crate::Range::top)
    /// of the preference order in every spot. Its certificate is against every reply, in order or not.
    pub fn in_order(game: Game, options: &Options) -> Result<Self, Error> {
        Self::with(game, options, (options.method(), Kind::InOrder), None)
    }

    /// A solver that changes nothing, and certifies the strategy that goes all-in with the chances
    /// that `all_in` gives, except where it is locked.
    pub fn judging(
        game: Game,
        options: &Options,
        all_in: impl Fn(History, HandClass) -> f64,
    ) -> Result<Self, Error> {
        Self::with(game, options, (options.method(), Kind::PushFold), Some(&all_in))
    }

    /// With a `given` strategy, the solver certifies that instead of training its own.
    pub(in crate::solve) fn with(
        game: Game,
        options: &Options,
        (method, kind): (Method, Kind),
        given: Option<AllIn<'_>>,
    ) -> Result<Self, Error> {
        let game = on_tree(game);
        let tree = &game.tree;
        let focus: Vec<_> = options.focus.iter().filter_map(|&spot| spot_of(tree, spot)).collect();
        let charts = given.map(|all_in| charts(tree, all_in));
        let weights = charts.as_ref().map(|charts| |spot: usize, place: usize| charts[spot][place]);
        let given = weights.as_ref().map(|weights| weights as _);
        TreeSolver::with(Kernel::new(game, method), options, (kind, &focus), given).map(Self)
    }

    /// Starts from the solution of a similar game. That saves training; the certificate is new.
    ///
    /// It has no effect after the first step, on a judging solver, if the seats differ in number, or
    /// heads-up, where starting afresh is instant and more accurate.
    pub fn warm_start(self, earlier: &Solution) -> Self {
        if earlier.seats.len() != self.0.game().tree.table().seats() {
            return self;
        }
        self.warm_start_with(|spot, hand| Some([earlier.spot(spot)?.hand(hand).all_in, 0.0, 0.0]))
    }

    /// The same from a solution that was stored. Where it knows a spot, `earlier` gives a hand's
    /// chance of going all-in, and its gain and that gain's standard error in big blinds. Only the
    /// chance is used.
    pub fn warm_start_with(
        mut self,
        earlier: impl Fn(History, HandClass) -> Option<[f64; 3]>,
    ) -> Self {
        let all_in = |spot, hand| earlier(spot, hand).map_or(0.5, |[all_in, ..]| all_in);
        let charts = charts(&self.0.game().tree, &all_in);
        self.0.learning.warm_start(&|spot, place| charts[spot][place]);
        self
    }

    /// Works to the end.
    pub fn run(mut self) -> Solution {
        while self.step().is_some() {}
        self.finish()
    }

    /// Does a slice of the work. `None` once the solve has ended.
    pub fn step(&mut self) -> Option<Progress> {
        self.0.step()
    }

    /// The strategy as it stands, certified on at most about `deals` fresh deals.
    ///
    /// Taking a snapshot does not change how the solve goes on.
    pub fn snapshot(&mut self, deals: u64) -> Solution {
        let solution = self.0.snapshot(deals);
        Solution::new(&self.0.game().tree, solution)
    }

    /// Ends the solve. If it is cut short, the strategy as it stands gets a quick certificate.
    pub fn finish(self) -> Solution {
        let tree = self.0.game().tree.clone();
        Solution::new(&tree, self.0.finish())
    }
}

/// By spot: the chances of folding and of going all-in.
fn charts(tree: &Tree, all_in: AllIn<'_>) -> Vec<[ByHand; 2]> {
    let chart = |spot: usize| {
        let history = history_of(tree, spot);
        let chances = ByHand::from_fn(|hand| all_in(history, hand).clamp(0.0, 1.0) as f32);
        [chances.complement(), chances]
    };
    (0..tree.spots.len()).map(chart).collect()
}
