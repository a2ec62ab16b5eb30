//! Structures and markets for the tests.

use kinkou_algebra::{Rational, Real};
use kinkou_graphs::{Digraph, Shard};
use kinkou_market::{
    Answer, Equilibrium, FirmOutcome, Listing, Market, Solution, Structure, solve,
};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::brute_force::Seller;

pub type Random = rand_xoshiro::Xoshiro256PlusPlus;

pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub fn fraction(text: &str) -> Rational {
    kinkou_algebra::parse(text).unwrap()
}

pub fn fractions(text: &str) -> Vec<Rational> {
    text.split(' ').map(fraction).collect()
}

pub fn market(a: &str, b: &str, costs: &str) -> Market {
    Market::new(fraction(a), fraction(b), fractions(costs)).unwrap()
}

/// The links from lower to higher numbers for which `is_linked` holds.
pub fn ordered(firms: usize, mut is_linked: impl FnMut(usize, usize) -> bool) -> Structure {
    let pairs = (0..firms).flat_map(|b| (0..b).map(move |a| (a, b)));
    Structure::new(firms, pairs.filter(|&(a, b)| is_linked(a, b))).unwrap()
}

/// The same structure with its firms shuffled, and where each of them went.
pub fn shuffled(structure: &Structure, random: &mut Random) -> (Structure, Vec<usize>) {
    let mut to = Vec::from_iter(0..structure.firms());
    to.shuffle(random);
    (Structure::new(to.len(), structure.links().map(|(a, b)| (to[a], to[b]))).unwrap(), to)
}

pub fn any_structure(firms: usize, random: &mut Random) -> Structure {
    let density = random.random::<f64>();
    shuffled(&ordered(firms, |_, _| random.random_bool(density)), random).0
}

pub fn answer(structure: &Structure, market: &Market) -> Answer {
    checked(structure, market).answer
}

pub fn regular(structure: &Structure, market: &Market) -> Equilibrium {
    match answer(structure, market) {
        Answer::Regular(found) => *found,
        other => panic!("{structure}: {other:?}"),
    }
}

pub fn listed(firms: usize) -> Vec<Structure> {
    let mut listing = Listing::new(firms, Shard::WHOLE).unwrap();
    std::iter::from_fn(|| listing.structures()).flatten().collect()
}

pub fn canonical(structure: &Structure) -> Digraph {
    Digraph::from_fn(structure.firms(), |a, b| structure.followers(a).any(|k| k == b)).canonical()
}

/// An answer that passed its checks.
pub fn checked(structure: &Structure, market: &Market) -> Solution {
    let solution = solve(structure, market).unwrap();
    assert!(solution.checks.passed(), "{structure}: {:?}", solution.checks);
    solution
}

/// One figure of each firm, as exact text.
pub fn each(solution: &Solution, figure: fn(&FirmOutcome) -> &Real) -> String {
    let firms = &solution.play.as_ref().unwrap().firms;
    let text = |number: &Real| {
        number
            .surd_text(|of| format!("√{of}"), "")
            .unwrap_or_else(|| number.fraction().unwrap().to_string())
    };
    Vec::from_iter(firms.iter().map(figure).map(text)).join(", ")
}

/// A price of `100 - Q`, with random costs and fixed costs up to these.
pub fn any_market(
    firms: usize,
    [cost, fixed]: [i32; 2],
    random: &mut Random,
) -> (Market, Vec<Seller>) {
    let [costs, fixed] =
        [cost, fixed].map(|most| Vec::from_iter((0..firms).map(|_| random.random_range(0..=most))));
    let sellers = costs
        .iter()
        .zip(&fixed)
        .map(|(&cost, &fixed)| Seller { cost: cost.into(), fixed: fixed.into() })
        .collect();
    let [costs, fixed] = [costs, fixed].map(|all| all.into_iter().map(Rational::from).collect());
    (Market::new(100.into(), 1.into(), costs).unwrap().with_fixed_costs(fixed).unwrap(), sellers)
}
