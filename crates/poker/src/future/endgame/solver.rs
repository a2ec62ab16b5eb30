//! Finds a strategy for every state, by policy iteration (Ganzfried and Sandholm, IJCAI 2009).
//!
//! A *sweep* solves each state's hand in the approximate game, given what the states are worth, and then
//! finds what they are worth under the new strategy. After a round of samples, each hand's gain and each
//! state's value get the correction that makes the approximate game agree with those.

use kinkou_work::{Halt, Watch, report};
use rayon::prelude::*;

use super::chain::{self, Continuation, Equation, Values, icm_values, padded};
use super::deals::BLOCK;
use super::judge::{Judge, Rules};
use super::{Grid, Strategy};
use crate::cards::{ByHand, CLASSES};
use crate::future::quick::{Layout, Payoffs, Play};
use crate::future::steps::in_steps;
use crate::random::derive;
use crate::{History, Valuation};

/// The most rounds of samples.
pub const ROUNDS: usize = 8;
/// By round: the blocks of deals in each sample.
const BLOCKS: [usize; ROUNDS] = [1, 1, 2, 4, 8, 16, 16, 32];
/// The iterations of fictitious play in each sweep, before any samples and after each round of them.
const FIRST_SWEEPS: [std::ops::Range<u32>; 6] = [1..20, 3..25, 5..30, 8..40, 12..60, 20..100];
const LATER_SWEEPS: [std::ops::Range<u32>; 2] = [12..80, 40..200];
/// The same for the strategy that follows ICM.
const ICM_ITERATIONS: std::ops::Range<u32> = 3..100;
/// In big blinds.
const SMOOTHING: f32 = 0.02;
/// A sample gives gains in whole multiples of this, in big blinds. Those beyond 65 are cut off there, which
/// changes no decision, and the bound does not use them.
const GAIN_UNIT: f64 = 0.002;
/// A spot's correction counts half if it rests on this many deals.
const FEW_DEALS: f64 = 20.0;

/// What one sample of deals says of a strategy. Its lists are by state, and figures are in prizes.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    /// By seat: its value.
    pub values: Vec<Vec<f64>>,
    /// By seat: what its best reply would add.
    pub regrets: Vec<Vec<f64>>,
    /// By seat: what it would lose by playing each hand as ICM says. Only a round's first sample has it.
    pub icm_costs: Vec<Vec<f64>>,
    /// By spot: how often it comes up.
    pub reaches: Vec<Vec<f32>>,
    /// By spot and hand: the gain of all-in in units of 0.002 big blinds, if the sample has the hand there.
    pub gains: Vec<Vec<Option<i16>>>,
}

/// An endgame, ready to be solved and judged.
pub struct Endgame<'a> {
    grid: &'a Grid,
    rules: Rules<'a>,
    states: Vec<State>,
    /// What a big blind is worth, in prizes.
    rate: f64,
}

/// One state in the approximate game.
struct State {
    seats: usize,
    layout: Layout,
    continuations: Vec<Continuation>,
}

/// What is added to the approximate game in one state.
#[derive(Clone, Default)]
struct Correction {
    /// By spot.
    gains: Vec<ByHand>,
    /// By seat.
    values: Vec<f64>,
}

impl<'a> Endgame<'a> {
    /// Writes out the hand of every state.
    pub fn new(grid: &'a Grid) -> Self {
        let state = |state: usize| {
            let table = grid.table(state);
            let layout = Layout::new(&table);
            State {
                seats: table.seats(),
                continuations: Continuation::all(grid, state, &layout.results),
                layout,
            }
        };
        let states = (0..grid.states()).into_par_iter().map(state).collect();
        // If nothing is at stake, every gain is zero at any rate.
        let rate = Some(grid.icm.rate(&grid.table(0))).filter(|&rate| rate > 0.0).unwrap_or(1.0);
        Self { grid, rules: Rules::new(grid), states, rate }
    }

    /// The equilibrium of the approximate game.
    pub fn first_strategy(&self, watch: Watch<'_>) -> Result<Strategy, Halt> {
        let corrections = vec![Correction::default(); self.states.len()];
        self.sweep(None, icm_values(self.grid), &corrections, &FIRST_SWEEPS, watch)
    }

    /// Judges a strategy on the sample with this number in a round. The samples of a seed are independent.
    pub fn sample(
        &self,
        strategy: &Strategy,
        round: usize,
        number: usize,
        seed: u64,
        watch: Watch<'_>,
    ) -> Result<Sample, Halt> {
        let seed = derive(seed, &[round as u64, number as u64]);
        let judge = Judge::new(&self.rules, strategy, BLOCKS[round], seed, "dealing", watch)?;
        let values = judge.values(strategy, icm_values(self.grid));
        let best = judge.best_reply(values.clone(), "finding the best reply", watch)?;
        let mut sample = self.measure(&judge, &values);
        sample.regrets = self.difference(&best, &values);
        if number == 0 {
            let icm = icm_values(self.grid);
            let corrections =
                self.corrections(strategy, &[self.measure(&judge, &icm)], &icm, BLOCKS[round]);
            let plays = in_steps(self.states.len(), 16, "playing by ICM", watch, |state| {
                self.solve_state(state, Some(strategy), &icm, &corrections[state], ICM_ITERATIONS).0
            })?;
            sample.icm_costs =
                self.difference(&values, &judge.values(&Strategy::rounded(plays), values.clone()));
        }
        Ok(sample)
    }

    /// A better strategy, from the samples of a round.
    pub fn improve(
        &self,
        strategy: &Strategy,
        round: usize,
        samples: &[Sample],
        watch: Watch<'_>,
    ) -> Result<Strategy, Halt> {
        let mean = |state: usize| {
            let sum = |seat: usize| {
                samples.iter().map(|sample| padded(&sample.values[state])[seat]).sum::<f64>()
            };
            std::array::from_fn(|seat| sum(seat) / samples.len() as f64)
        };
        let values = (0..self.states.len()).map(mean).collect();
        let corrections = self.corrections(strategy, samples, &values, BLOCKS[round]);
        self.sweep(Some(strategy), values, &corrections, &LATER_SWEEPS, watch)
    }

    /// Whether a sample has the shape of this endgame's with that number.
    pub fn fits(&self, sample: &Sample, number: usize) -> bool {
        let Sample { values, regrets, icm_costs, reaches, gains } = sample;
        let has_seats = |list: &Vec<Vec<f64>>| {
            list.iter().map(Vec::len).eq(self.states.iter().map(|state| state.seats))
        };
        let spots = || self.states.iter().map(|state| state.layout.histories().count());
        has_seats(values)
            && has_seats(regrets)
            && (number > 0 || has_seats(icm_costs))
            && reaches.iter().map(Vec::len).eq(spots())
            && gains.iter().map(Vec::len).eq(spots().map(|spots| spots * CLASSES))
    }

    /// The gains that the judge finds if the states have these values.
    fn measure(&self, judge: &Judge<'_>, values: &Values) -> Sample {
        let state = |(number, state): (usize, &State)| {
            let found: Vec<_> =
                (0..state.seats).flat_map(|seat| judge.gains(number, seat, values)).collect();
            let spots = || state.layout.histories().map(|spot| &found[spot.number() - 1].1);
            let reaches = spots()
                .map(|hands| ByHand::from_fn(|hand| hands[hand.index()].reach as f32).mean());
            let units = |gain: f64| (gain / self.rate / GAIN_UNIT).round() as i16;
            (
                reaches.collect::<Vec<_>>(),
                spots().flatten().map(|gain| gain.value().map(units)).collect::<Vec<_>>(),
            )
        };
        let (reaches, gains) = self.states.par_iter().enumerate().map(state).unzip();
        let values = self
            .states
            .iter()
            .zip(values)
            .map(|(state, values)| values[..state.seats].to_vec())
            .collect();
        Sample { values, regrets: Vec::new(), icm_costs: Vec::new(), reaches, gains }
    }

    /// What brings the approximate game to the samples. For a hand's gain it is `n / (n + FEW_DEALS)` of the mean by
    /// which the samples' gain is above the approximate one, where `n` deals reach the spot. A sample without the hand
    /// adds nothing to that mean. For a seat's value it is the whole difference.
    fn corrections(
        &self,
        strategy: &Strategy,
        samples: &[Sample],
        values: &Values,
        blocks: usize,
    ) -> Vec<Correction> {
        let correct = |(number, state): (usize, &State)| {
            let mut play = self.play(number, Some(strategy));
            let correct_spot = |(spot, own): (usize, ByHand)| {
                let deals = samples
                    .iter()
                    .map(|sample| f64::from(sample.reaches[number][spot]))
                    .sum::<f64>()
                    * (BLOCK * blocks) as f64;
                let trust = deals / (deals + FEW_DEALS) / samples.len() as f64;
                ByHand::from_fn(|hand| {
                    let found = samples
                        .iter()
                        .filter_map(|sample| sample.gains[number][spot * CLASSES + hand.index()]);
                    let misses = found
                        .map(|units| f64::from(units) * GAIN_UNIT - f64::from(own[hand.index()]));
                    (trust * misses.sum::<f64>()) as f32
                })
            };
            let gains = play
                .gains(&self.payoffs(number, values))
                .into_iter()
                .enumerate()
                .map(correct_spot)
                .collect();
            let chances = play.chances();
            let miss = |seat| {
                values[number][seat]
                    - Equation::mean(&state.continuations, &chances, seat).value(values)
            };
            Correction { gains, values: (0..state.seats).map(miss).collect() }
        };
        self.states.par_iter().enumerate().map(correct).collect()
    }

    fn sweep(
        &self,
        start: Option<&Strategy>,
        mut values: Values,
        corrections: &[Correction],
        sweeps: &[std::ops::Range<u32>],
        watch: Watch<'_>,
    ) -> Result<Strategy, Halt> {
        let mut strategy = start.cloned();
        for (sweep, iterations) in sweeps.iter().enumerate() {
            let doing = format!("sweep {} of {}", sweep + 1, sweeps.len());
            let solved = in_steps(self.states.len(), 16, &doing, watch, |state| {
                self.solve_state(
                    state,
                    strategy.as_ref(),
                    &values,
                    &corrections[state],
                    iterations.clone(),
                )
            })?;
            report(watch, &doing)?;
            let (plays, equations): (Vec<_>, Vec<_>) = solved.into_iter().unzip();
            strategy = Some(Strategy::rounded(plays));
            values = chain::solve(self.grid, &equations, values);
        }
        Ok(strategy.expect("there is a sweep"))
    }

    /// One state's new ranges, and the equations of its seats' values under them.
    fn solve_state(
        &self,
        state: usize,
        start: Option<&Strategy>,
        values: &Values,
        correction: &Correction,
        iterations: std::ops::Range<u32>,
    ) -> (Vec<(History, ByHand)>, Vec<Equation>) {
        let State { seats, layout, continuations } = &self.states[state];
        let mut play = self.play(state, start);
        play.improve(&self.payoffs(state, values), &correction.gains, iterations, SMOOTHING);
        let chances = play.chances();
        let equation = |seat: usize| {
            let mut equation = Equation::mean(continuations, &chances, seat);
            equation.money += correction.values.get(seat).unwrap_or(&0.0);
            equation
        };
        (
            layout.histories().zip(play.ranges().copied()).collect(),
            (0..*seats).map(equation).collect(),
        )
    }

    fn play(&self, state: usize, strategy: Option<&Strategy>) -> Play<'_> {
        let layout = &self.states[state].layout;
        let Some(strategy) = strategy else { return Play::new(layout) };
        let range = |spot| *strategy.at(state, spot).expect("a strategy has every spot");
        Play::from_ranges(layout, layout.histories().map(range))
    }

    fn payoffs(&self, state: usize, values: &Values) -> Vec<Payoffs> {
        let State { seats, continuations, .. } = &self.states[state];
        let payoff = |continuation: &Continuation, seat: usize| match seat < *seats {
            true => ((continuation.value(seat, values) - values[state][seat]) / self.rate) as f32,
            false => 0.0,
        };
        continuations
            .iter()
            .map(|continuation| std::array::from_fn(|seat| payoff(continuation, seat)))
            .collect()
    }

    /// By state and seat: one value less another.
    fn difference(&self, first: &Values, second: &Values) -> Vec<Vec<f64>> {
        let apart = |(number, state): (usize, &State)| {
            (0..state.seats).map(|seat| first[number][seat] - second[number][seat]).collect()
        };
        self.states.iter().enumerate().map(apart).collect()
    }
}
