//! Tables for the tests, each of which the engine and the oracle can both be given.

use std::path::Path;

use kinkou_poker::{ChipEv, Game, Icm, Options, Solution, Solver, SpotResult, Stakes, Table};
use kinkou_poker_oracle::{Rules, Strategy};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub stacks: Vec<f64>,
    pub ante: f64,
    pub bb_ante: f64,
    pub prizes: Option<Vec<f64>>,
}

pub fn stacks(stacks: &[f64]) -> Setup {
    Setup { stacks: stacks.to_vec(), ..Setup::default() }
}

pub fn random(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

impl Setup {
    /// Rich in the awkward cases: stacks below an ante or a blind, and equal stacks.
    pub fn awkward(seed: u64, most_seats: usize) -> Self {
        let mut random = random(seed);
        let sizes =
            [0.05, 0.1, 0.3, 0.5, 0.6, 1.0, 1.1, 1.5, 2.0, 2.1, 4.0, 4.0, 7.5, 7.5, 12.0, 20.0];
        let seats = random.random_range(2..=most_seats);
        let mut pick = |from: &[f64]| *from.choose(&mut random).unwrap();
        let mut prizes: Vec<_> =
            (0..seats).map(|_| pick(&[0.0, 0.0, 5.0, 10.0, 10.0, 30.0])).collect();
        prizes.sort_by(|a, b| b.total_cmp(a));
        prizes[0] += 1.0;
        Self {
            stacks: (0..seats).map(|_| pick(&sizes)).collect(),
            ante: pick(&[0.0, 0.1]),
            bb_ante: pick(&[0.0, 1.0]),
            prizes: (pick(&[0.0, 1.0]) > 0.0).then_some(prizes),
        }
    }

    pub fn antes(self, ante: f64, bb_ante: f64) -> Self {
        Self { ante, bb_ante, ..self }
    }

    pub fn prizes(self, prizes: &[f64]) -> Self {
        Self { prizes: Some(prizes.to_vec()), ..self }
    }

    pub fn table(&self) -> Table {
        let mut stakes = Stakes::default();
        stakes.ante = self.ante;
        stakes.bb_ante = self.bb_ante;
        Table::new(&self.stacks, stakes).unwrap()
    }

    pub fn game(&self) -> Game {
        match &self.prizes {
            Some(prizes) => Game::new(self.table(), Icm::new(prizes).unwrap()),
            None => Game::new(self.table(), ChipEv),
        }
    }

    pub fn rules(&self) -> Rules {
        Rules::new(&self.stacks, 0.5, self.ante, self.bb_ante, self.prizes.as_deref())
    }

    pub fn solve(&self) -> Solution {
        solve(self.game(), |_| {})
    }
}

pub fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

pub fn solve(game: Game, change: impl FnOnce(&mut Options)) -> Solution {
    Solver::new(game, &options(change)).unwrap().run()
}

pub fn spot<'a>(solution: &'a Solution, history: &str) -> &'a SpotResult {
    solution.spot(history.parse().unwrap()).unwrap()
}

pub fn for_oracle(solution: &Solution) -> Strategy {
    Strategy::from_fn(solution.seats.len(), |history, hand| {
        solution.spot(history.parse().unwrap()).map_or(1.0, |spot| spot.hands[hand].all_in)
    })
}

/// Other people's data, if it is beside the checkout.
pub fn shared_data(name: &str) -> Option<String> {
    use std::io::Write;
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name);
    let text = std::fs::read_to_string(path).ok();
    if text.is_none() {
        // Not `eprintln!`, whose output the test harness hides.
        std::io::stderr()
            .write_all(format!("skipped: ../shared/data/{name} is absent\n").as_bytes())
            .unwrap();
    }
    text
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, tolerance: f64, what: impl std::fmt::Debug) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{what:?}: {found} is not {expected} ± {tolerance}"
    );
}
