//! Turns the solution of a tree into a result.

use std::sync::Arc;

use kinkou_poker::tree::{Action, ActionSolution, TreeGame, TreeSolution, Verb};
use kinkou_poker::{HandClass, Range};
use kinkou_study::{Betting, PushFoldCost, Rules, Setup, action_name, hand_name, tree_title};
use kinkou_work::InputError;

use super::{ChartAction, TreeAction, TreeChart, TreeHands, TreeResult, TreeSpot, words};
use crate::poker::Seat;
use crate::poker::future::Beside;
use crate::poker::solve::{FORMAT, close_range};

const VERSION: u32 = 2;
/// Heads-up, a tree of up to this many spots is charted whole.
const MOST_CHARTED: usize = 8;

/// A request, checked. It is what a result needs beside the solution.
pub(super) struct Report {
    pub setup: Setup,
    pub rules: Rules,
    pub game: TreeGame,
    pub focus: Vec<usize>,
    /// Once the later hands have been looked at.
    pub beside: Option<Beside<TreeSolution>>,
    hand: Option<HandClass>,
}

impl Report {
    pub fn new(setup: Setup, betting: &Betting) -> Result<Self, InputError> {
        setup.focus.check_min_gain()?;
        let rules = betting.rules(&setup.table.build()?)?;
        let game = setup.tree_game(&rules)?;
        let focus = setup.focus.tree_spots(game.tree())?;
        let hand = setup.focus.hand_class()?;
        Ok(Self { setup, rules, game, focus, beside: None, hand })
    }

    pub fn result(&self, solution: TreeSolution, push_fold: Vec<PushFoldCost>) -> TreeResult {
        let tree = self.game.tree();
        let table = tree.table();
        let solution = Arc::new(solution);
        let unit = if self.setup.valuation.payouts.is_some() { "prize" } else { "bb" };
        let spots: Vec<_> =
            (0..solution.spots.len()).map(|spot| self.spot(spot, &solution)).collect();
        let first_in = self.first_in();
        let charted = match &self.focus[..] {
            // Every strategy is as good as any other.
            _ if solution.rate == 0.0 => Vec::new(),
            [] if table.seats() == 2 && spots.len() <= MOST_CHARTED => (0..spots.len()).collect(),
            [] => first_in.clone(),
            focus => focus.to_vec(),
        };
        let seat = |(seat, result)| {
            let own = first_in.iter().map(|&spot| &spots[spot]).find(|spot| spot.seat == seat);
            Seat::new(table, seat, result, own.map(|spot| spot.history.clone()))
        };
        TreeResult {
            format: FORMAT,
            version: VERSION,
            converged: solution.converged,
            exact: solution.exact,
            deals: solution.deals,
            target: self.setup.effort.target,
            table: self.setup.stakes(),
            tree: self.rules.terms(table.seats()),
            flop_seen: solution.flop_seen,
            unit,
            rate: solution.rate,
            notes: Beside::notes(
                self.beside.as_ref(),
                words::notes(&self.setup, &self.rules, tree, &solution),
            ),
            seats: solution.seats.iter().enumerate().map(seat).collect(),
            push_fold,
            future: self.beside.as_ref().map(|beside| beside.of_tree(tree, &solution, &charted)),
            charts: charted.into_iter().map(|spot| self.chart(spot, &spots[spot], unit)).collect(),
            spots,
            solved: (Arc::new(tree.clone()), solution),
        }
    }

    /// The spots at which every earlier decision was a fold.
    fn first_in(&self) -> Vec<usize> {
        let tree = self.game.tree();
        let after_fold =
            |&spot: &usize| tree.actions(spot).first().filter(|a| a.verb == Verb::Fold)?.next();
        std::iter::successors((!tree.spots().is_empty()).then_some(0), after_fold).collect()
    }

    fn spot(&self, number: usize, solution: &Arc<TreeSolution>) -> TreeSpot {
        let tree = self.game.tree();
        let table = tree.table();
        let solved = &solution.spots[number];
        let action = |(place, (action, solved)): (usize, (&Action, &ActionSolution))| TreeAction {
            code: action.code.to_string(),
            to: action.to,
            next: action.next(),
            kind: kind(action.verb),
            name: action_name(action),
            frequency: solved.frequency(),
            locked: self.game.is_locked(number, place),
        };
        TreeSpot {
            seat: tree.spots()[number].seat,
            history: tree.spots()[number].history(),
            title: tree_title(tree, number),
            pot: (0..table.seats()).map(|seat| table.posted(seat).0 + tree.bet(number, seat)).sum(),
            reach: solved.reach,
            error: solved.error,
            rough: solved.rough,
            sharp: solved.sharp,
            locked: solved.lock_cost.is_some(),
            lock_cost: solved.lock_cost,
            actions: tree
                .actions(number)
                .iter()
                .zip(&solved.actions)
                .enumerate()
                .map(action)
                .collect(),
            close: HandClass::all()
                .filter(|&hand| solved.weight(hand) > 0.0 && solved.is_close(hand))
                .map(hand_name)
                .collect(),
            hands: TreeHands { solution: solution.clone(), spot: number },
        }
    }

    fn chart(&self, number: usize, spot: &TreeSpot, unit: &str) -> TreeChart {
        let mut chart = TreeChart {
            spot: number,
            min_gain: self.setup.focus.min_gain,
            actions: Vec::new(),
            close_range: close_range(&spot.close),
            hand: self.hand.map(hand_name),
            answer: self.hand.map(|hand| words::answer(spot, hand, unit)),
        };
        let hands: Vec<_> =
            spot.hands.iter().map(|(_, hand)| (hand.weight, chart.weights(&hand))).collect();
        let whole = Range::from_fn(|hand| hands[hand.index()].0).combinations();
        for place in 0..spot.actions.len() {
            let shown = |scale: fn(f64) -> f64| {
                Range::from_fn(|hand| scale(hands[hand.index()].0) * hands[hand.index()].1[place])
            };
            let range = shown(f64::ceil);
            let share = shown(|weight| weight).combinations() / whole;
            chart.actions.push(ChartAction {
                range: range.to_string(),
                range_commas: format!("{range:#}"),
                share,
            });
        }
        chart
    }
}

fn kind(verb: Verb) -> &'static str {
    match verb {
        Verb::Fold => "fold",
        Verb::Check => "check",
        Verb::Limp => "limp",
        Verb::Call => "call",
        Verb::Raise => "raise",
        Verb::AllIn | Verb::CallAllIn => "all-in",
    }
}
