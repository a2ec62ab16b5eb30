//! Draws a new question from a solved table.
//!
//! A hand is drawn in proportion to how often it comes up in play, and to how much it teaches: one that
//! is too close to call teaches nothing, and an obvious one little.

use kinkou_poker::future::Care;
use kinkou_poker::tree::{Tree, TreeSolution, TreeSolver};
use kinkou_poker::{HandClass, Solution, Solver, SpotResult, Table};
use kinkou_work::{Halt, Watch};
use rand::seq::{IndexedRandom, SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::history::Flashcard;
use crate::stakes::Terms;
use crate::{Betting, JudgedOffer, Offer, Scene, Setup, Stakes, TREE_TARGET, solving};

/// A hand is asked `e` times less often for each so many big blinds between its two choices.
const CLOSENESS: f64 = 0.15;
/// However obvious a hand is, it is still asked about this often, relative to the closest ones.
const LEAST_INTEREST: f64 = 0.01;

pub(super) type Random = Xoshiro256PlusPlus;

/// The table that new questions come from.
pub(super) enum Solved {
    PushFold(Stakes, Table, Solution),
    Tree(Stakes, Box<(Betting, Tree, TreeSolution)>),
}

impl Solved {
    pub fn new(
        setup: &Setup,
        betting: Option<&Betting>,
        care: Care,
        watch: Watch<'_>,
    ) -> Result<Self, Halt> {
        let table = setup.table.build()?;
        let mut options = setup.effort.options()?;
        options.sharp = true;
        let Some(betting) = betting else {
            let game = setup.game_ahead(care, watch)?;
            let solution = solving::run(Solver::new(game, &options), "solving the table", watch)?;
            return Ok(Self::PushFold(setup.stakes(), table, solution));
        };
        options.target = options.target.max(TREE_TARGET);
        let game = setup.tree_ahead(setup.tree_game(&betting.rules(&table)?)?, care, watch)?;
        let tree = game.tree().clone();
        let solution =
            solving::run_tree(TreeSolver::new(game, &options, &[]), "solving the table: ", watch)?;
        Ok(Self::Tree(setup.stakes(), Box::new((betting.clone(), tree, solution))))
    }

    /// `None` if no decision of the hero's, or of anyone's, is worth asking.
    pub fn draw(&self, hero: Option<usize>, random: &mut Random) -> Option<Flashcard> {
        let is_hero = |seat: usize| hero.is_none_or(|hero| hero == seat);
        match self {
            Self::PushFold(stakes, table, solution) => {
                push_or_fold(stakes, table, solution, is_hero, random)
            }
            Self::Tree(stakes, solved) => in_tree(stakes, solved, is_hero, random),
        }
    }
}

/// How much a decision teaches, if the wrong choice loses `gap`.
pub(super) fn interest(gap: f64, error: f64) -> f64 {
    if gap > error { (-gap / CLOSENESS).exp() + LEAST_INTEREST } else { 0.0 }
}

/// Two cards of a hand, such as `As7d`.
pub(super) fn cards(hand: HandClass, random: &mut Random) -> String {
    let hand = hand.to_string();
    let mut suits = ['s', 'h', 'd', 'c'];
    suits.shuffle(random);
    let second = suits[usize::from(!hand.ends_with('s'))];
    format!("{}{}{}{second}", &hand[..1], suits[0], &hand[1..2])
}

fn push_or_fold(
    stakes: &Stakes,
    table: &Table,
    solution: &Solution,
    is_hero: impl Fn(usize) -> bool,
    random: &mut Random,
) -> Option<Flashcard> {
    let figures = |spot: &SpotResult, hand: HandClass| {
        let [gain, error] = [spot.hand(hand).gain, spot.hand(hand).gain_error]
            .map(|figure| figure.unwrap_or(0.0) / solution.rate);
        (gain, (2.0 * error).max(spot.history.close_within()))
    };
    let weight = |&(spot, hand): &(&SpotResult, HandClass)| {
        let (gain, error) = figures(spot, hand);
        spot.reach * spot.hand(hand).held * interest(gain.abs(), error)
    };
    let is_wanted = |spot: &&SpotResult| {
        !spot.rough && spot.lock_cost.is_none() && is_hero(spot.history.seat())
    };
    let spots = solution.spots.iter().filter(is_wanted);
    let all: Vec<_> =
        spots.flat_map(|spot| HandClass::all().map(move |hand| (spot, hand))).collect();
    let &(spot, hand) = all.choose_weighted(random, weight).ok()?;
    let (gain, error) = figures(spot, hand);
    let range = spot.range();
    Some(Flashcard {
        terms: Some(Terms::from(stakes)),
        betting: None,
        scene: Scene::new(stakes, table, spot.history, cards(hand, random)),
        hand: hand.to_string(),
        gain,
        error,
        range: range.to_string(),
        share: range.share(),
        actions: Vec::new(),
    })
}

fn in_tree(
    stakes: &Stakes,
    (betting, tree, solution): &(Betting, Tree, TreeSolution),
    is_hero: impl Fn(usize) -> bool,
    random: &mut Random,
) -> Option<Flashcard> {
    let error_of = |spot: usize, hand| {
        let errors = solution.spots[spot].actions.iter().map(|action| action.gain_error(hand));
        (2.0 * errors.fold(0.0, f64::max) / solution.rate).max(solution.spots[spot].close_within)
    };
    // The wrong choice is the best of the actions that the hand never takes.
    let weight = |&(number, hand): &(usize, HandClass)| {
        let spot = &solution.spots[number];
        let best = |is_played: bool| {
            let actions =
                spot.actions.iter().filter(|action| (action.chance(hand) > 0.0) == is_played);
            actions.map(|action| action.gain(hand) / solution.rate).reduce(f64::max)
        };
        let gap = best(true).zip(best(false)).map_or(0.0, |(played, other)| played - other);
        spot.reach * spot.held(hand) * interest(gap, error_of(number, hand))
    };
    let is_wanted = |&number: &usize| {
        let spot = &solution.spots[number];
        spot.reach > 0.0
            && !spot.rough
            && spot.lock_cost.is_none()
            && is_hero(tree.spots()[number].seat)
    };
    let spots = (0..solution.spots.len()).filter(is_wanted);
    let all: Vec<_> =
        spots.flat_map(|spot| HandClass::all().map(move |hand| (spot, hand))).collect();
    let &(spot, hand) = all.choose_weighted(random, weight).ok()?;
    let solved = &solution.spots[spot].actions;
    let actions = tree.actions(spot).iter().zip(solved).map(|(action, solved)| JudgedOffer {
        offer: Offer::of(action),
        chance: solved.chance(hand),
        gain: solved.gain(hand) / solution.rate,
    });
    let largest = solved.last()?;
    Some(Flashcard {
        terms: Some(Terms::from(stakes)),
        betting: Some(betting.clone()),
        scene: Scene::in_tree(stakes, tree, spot, cards(hand, random)),
        hand: hand.to_string(),
        gain: largest.gain(hand) / solution.rate,
        error: error_of(spot, hand),
        range: largest.range().to_string(),
        share: largest.range().share(),
        actions: actions.collect(),
    })
}
