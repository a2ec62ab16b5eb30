//! Endgames, against whole tournaments that the oracle plays out.

use std::convert::Infallible;

use kinkou_poker::future::{Bound, Endgame, Grid, SAMPLES, Sample, Strategy};
use kinkou_poker::{HandClass, History, Icm, Range, Stakes};
use kinkou_poker_oracle as oracle;

const TOURNAMENTS: u64 = 150_000;

struct Case {
    grid: Grid,
    step: f64,
    ante: f64,
    prizes: Vec<f64>,
}

impl Case {
    fn new(prizes: &[f64], steps: usize, step: f64, ante: f64) -> Self {
        let mut stakes = Stakes::default();
        stakes.ante = ante;
        let icm = Icm::new(prizes).unwrap();
        let grid = Grid::new(prizes.len(), steps as f64 * step, steps, stakes, icm).unwrap();
        Self { grid, step, ante, prizes: prizes.to_vec() }
    }

    fn steps(&self, state: usize) -> Vec<u32> {
        self.grid.stacks(state).iter().map(|stack| (stack / self.step).round() as u32).collect()
    }

    fn state(&self, steps: &[u32]) -> usize {
        (0..self.grid.states()).find(|&state| self.steps(state) == steps).unwrap()
    }

    fn solve(&self) -> Strategy {
        Endgame::new(&self.grid).first_strategy(&mut |_| true).unwrap()
    }

    fn samples(&self, strategy: &Strategy, count: usize) -> Vec<Sample> {
        let endgame = Endgame::new(&self.grid);
        (0..count)
            .map(|number| endgame.sample(strategy, 0, number, 1, &mut |_| true).unwrap())
            .collect()
    }

    /// The strategy with the ranges that `spoil` gives in place of its own.
    fn spoiled(
        &self,
        strategy: &Strategy,
        spoil: impl Fn(usize, History, Range) -> Range + Sync,
    ) -> Strategy {
        let range = |state, spot| {
            let own = strategy.ranges(state).find(|(known, _)| *known == spot).unwrap().1;
            Ok::<_, Infallible>(spoil(state, spot, own))
        };
        Strategy::new(&self.grid, range).unwrap()
    }

    /// What the oracle finds for a player who plays one strategy against another.
    fn played(&self, start: &[u32], seat: usize, strategies: [&Strategy; 2]) -> oracle::Mean {
        let hands: Vec<_> = HandClass::all().collect();
        let [own, others]: [oracle::Strategies; 2] = strategies.map(|strategy| {
            let state = |state| {
                let ranges: Vec<_> =
                    strategy.ranges(state).map(|(spot, range)| (spot.to_string(), range)).collect();
                let chance = |history: &str, hand: usize| {
                    ranges
                        .iter()
                        .find(|(spot, _)| spot == history)
                        .map_or(1.0, |(_, range)| range.weight(hands[hand]))
                };
                (self.steps(state), oracle::Strategy::from_fn(self.steps(state).len(), chance))
            };
            (0..self.grid.states()).map(state).collect()
        });
        let tournament =
            oracle::Tournament { step: self.step, ante: self.ante, prizes: &self.prizes };
        tournament.mean_prize(start, seat, [&own, &others], TOURNAMENTS)
    }
}

/// The antes and the coarse step leave most stacks between steps, and some below one.
#[test]
fn the_values_are_the_mean_prizes_of_real_tournaments() {
    let cases = [
        (Case::new(&[50.0, 30.0, 20.0], 16, 0.5, 0.0), vec![9, 5, 2]),
        (Case::new(&[50.0, 30.0, 20.0, 0.0], 9, 1.25, 0.1), vec![1, 4, 2, 2]),
    ];
    for (case, start) in cases {
        let strategy = case.solve();
        let state = case.state(&start);
        let values = &case.samples(&strategy, 1)[0].values[state];
        for (seat, value) in values.iter().enumerate() {
            let played = case.played(&start, seat, [&strategy; 2]);
            assert!(
                (value - played.value()).abs() < 3.5 * played.error() + 0.02,
                "{start:?} {seat}: {value} {played:?}"
            );
        }
        let icm_error =
            values.iter().zip(case.grid.icm(state)).map(|(value, icm)| (value - icm).abs());
        assert!(
            icm_error.fold(0.0, f64::max) > 0.6,
            "ICM must be far enough off to fail this test"
        );
    }
}

#[test]
fn the_bound_catches_a_spoiled_strategy() {
    let case = Case::new(&[50.0, 30.0, 20.0], 15, 1.0, 0.0);
    let sound = case.solve();
    assert!(Bound::new(&case.samples(&sound, SAMPLES)).upper < 0.05);

    // Every range is a little too tight, so the loss is spread over all the hands of a tournament.
    let tight = case.spoiled(&sound, |_, _, own| Range::top(0.6 * own.share()));
    let samples = case.samples(&tight, SAMPLES);
    let start = [5, 5, 5];
    let [kept, changed] = [&tight, &sound].map(|own| case.played(&start, 0, [own, &tight]));
    let gain = changed.value() - kept.value();
    let noise = 3.0 * changed.error().hypot(kept.error());
    assert!(gain > 2.0 * noise, "the oracle must see the leak: {gain} {noise}");
    assert!(samples[0].regrets[case.state(&start)][0] > gain - noise);
    assert!(Bound::new(&samples).upper > gain);
}

#[test]
fn one_spoiled_spot_shows_in_its_own_state_and_in_those_that_lead_there() {
    let case = Case::new(&[50.0, 30.0, 20.0], 15, 1.0, 0.0);
    let bad = case.state(&[5, 5, 5]);
    let never_calls = |state, spot: History, own| {
        if state == bad && spot.to_string() == "FA" { Range::top(0.0) } else { own }
    };
    let samples = case.samples(&case.spoiled(&case.solve(), never_calls), 2);
    let regrets = &samples[0].regrets;
    assert!(
        regrets[bad][2] > 0.2 && Bound::new(&samples).upper >= regrets[bad][2],
        "{:?}",
        regrets[bad]
    );
    // If the small blind takes the big blind's chip here, the button posts the big blind in the spoiled state.
    assert!(regrets[case.state(&[5, 4, 6])][0] > 0.05);
}

#[test]
fn samples_improve_a_poor_strategy_to_a_sound_one() {
    let case = Case::new(&[65.0, 35.0, 0.0], 12, 1.0, 0.1);
    let endgame = Endgame::new(&case.grid);
    let mut strategy = case.spoiled(&case.solve(), |_, _, _| Range::top(0.5));
    let mut bounds = Vec::new();
    for _ in 0..4 {
        let samples = case.samples(&strategy, 2);
        bounds.push(Bound::new(&samples).estimate);
        strategy = endgame.improve(&strategy, 0, &samples, &mut |_| true).unwrap();
    }
    assert!(bounds[0] > 1.0 && bounds[3] < 0.05, "{bounds:?}");
}
