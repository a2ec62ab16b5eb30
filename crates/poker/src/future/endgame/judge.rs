//! Judges a strategy on one sample of deals. It uses nothing of the solver's approximate game.
//!
//! With the others' play fixed, the tournament is a Markov decision process for one player, the hero. The
//! sample gives its chances: for each state, seat and hand, the *mass* of each way for the hand to end,
//! which is its chance if the hero plays towards it. Policy iteration then finds the best reply exactly.

use kinkou_work::{Halt, Watch};
use pulp::Arch;
use rayon::prelude::*;

use super::chain::{self, Continuation, Equation, Values};
use super::deals::{Deal, Way, Ways};
use super::grid::MOST_PLAYERS;
use super::{Grid, Strategy};
use crate::cards::{ByHand, CLASSES, Strength};
use crate::future::results::Results;
use crate::future::steps::in_steps;
use crate::random::stream;
use crate::vectorise::Vectorise;
use crate::{HandClass, History};

/// So many states are summed side by side, in vector instructions.
const LANES: usize = 32;
/// The best reply has been found once no value rises by this part of the first prize.
const SETTLED: f64 = 1e-6;
/// A hand with less mass than this in a spot is not in the sample there.
const LEAST_MASS: f64 = 1e-7;
/// The number of a history is below this.
const HISTORIES: usize = 1 << MOST_PLAYERS;

type Lanes = [f32; LANES];

/// The rules of every state.
pub(super) struct Rules<'a> {
    grid: &'a Grid,
    /// The states of each number of players.
    groups: Vec<Group>,
    states: Vec<State>,
}

struct Group {
    ways: Ways,
    states: std::ops::Range<usize>,
    /// By the hero's seat and the way.
    seated: Vec<Vec<Seated>>,
}

/// A way for a hand to end, once the hero has a seat.
#[derive(Clone, Copy)]
struct Seated {
    /// The number of the history that ends the hand: a leading 1, and then a bit for each seat, set if it is all-in.
    end: usize,
    /// The number of the way in which the players are the seats.
    way: usize,
}

struct State {
    group: usize,
    /// Where its masses start. They are by seat and way.
    start: usize,
    /// By way, in which the players are the seats: its place among the continuations.
    results: Vec<usize>,
    continuations: Vec<Continuation>,
}

/// One sample's view of a strategy.
pub(super) struct Judge<'a> {
    rules: &'a Rules<'a>,
    strategy: &'a Strategy,
    /// By the hero's hand.
    masses: Vec<Vec<f32>>,
}

/// What one hand gains by going all-in, in one spot.
#[derive(Clone, Copy, Default)]
pub(super) struct Gain {
    /// The chance that the others lead to the spot.
    pub reach: f64,
    /// The gain in prizes, times that chance.
    weighted: f64,
}

impl Gain {
    pub fn value(self) -> Option<f64> {
        (self.reach > LEAST_MASS).then(|| self.weighted / self.reach)
    }
}

impl<'a> Rules<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let players: Vec<_> = (0..grid.states()).map(|state| grid.stacks(state).len()).collect();
        let mut groups: Vec<Group> = Vec::new();
        let mut places = Vec::new();
        let mut start = 0;
        for same in players.chunk_by(|a, b| a == b) {
            let group = Group::new(same[0], places.len()..places.len() + same.len());
            for _ in same {
                places.push((groups.len(), start));
                start += same[0] * group.ways.all.len();
            }
            groups.push(group);
        }
        let state = |(state, &(group, start)): (usize, &(usize, usize))| {
            let table = grid.table(state);
            let mut all = Results::default();
            let ways = groups[group].ways.all.iter();
            let results = ways.map(|way| all.of_all_in(&table, &way.map(Strength::from))).collect();
            State {
                group,
                start,
                results,
                continuations: Continuation::all(grid, state, &all.stacks),
            }
        };
        let states = places.par_iter().enumerate().map(state).collect();
        Self { grid, groups, states }
    }
}

impl Group {
    fn new(players: usize, states: std::ops::Range<usize>) -> Self {
        let ways = Ways::new(players);
        let seat = |hero: usize, mut way: Way| {
            way[..players].rotate_right(hero);
            let end =
                way[..players].iter().fold(1, |history, &rank| 2 * history + usize::from(rank > 0));
            Seated { end, way: ways.number(way) }
        };
        let seated = (0..players)
            .map(|hero| ways.all.iter().map(|&way| seat(hero, way)).collect())
            .collect();
        Self { ways, states, seated }
    }

    /// The chances of going all-in in some states, by history and hand. A seat with no spot stays in.
    fn lanes(&self, strategy: &Strategy, states: &[usize]) -> Vec<[Lanes; CLASSES]> {
        let mut chances = vec![[[1.0; LANES]; CLASSES]; 1 << self.ways.players];
        for (lane, &state) in states.iter().enumerate() {
            for history in History::all(self.ways.players) {
                let range = strategy.at(state, history).into_iter().flat_map(|range| range.iter());
                chances[history.number()]
                    .iter_mut()
                    .zip(range)
                    .for_each(|(lanes, &chance)| lanes[lane] = chance);
            }
        }
        chances
    }

    /// By way: its mass in each lane, summed over the deals.
    #[inline(always)]
    fn sum(&self, deals: &[Deal], chances: &[[Lanes; CLASSES]], hero: usize) -> Vec<Lanes> {
        let players = self.ways.players;
        let mut sums = vec![[0.0; LANES]; self.ways.all.len()];
        // By history: the chance that the others play towards it.
        let mut reach = [[1.0; LANES]; 2 * HISTORIES];
        for deal in deals {
            for seat in 0..players {
                let hand = usize::from(deal.hands[(seat + players - hero) % players]);
                for history in 1 << seat..2 << seat {
                    let (mut fold, mut all_in) = (reach[history], reach[history]);
                    if seat != hero {
                        for ((fold, all_in), chance) in
                            fold.iter_mut().zip(&mut all_in).zip(&chances[history][hand])
                        {
                            *all_in *= chance;
                            *fold -= *all_in;
                        }
                    }
                    reach[2 * history] = fold;
                    reach[2 * history + 1] = all_in;
                }
            }
            for &(way, chance) in &deal.chances {
                let reach = reach[self.seated[hero][usize::from(way)].end];
                let mut sum = sums[usize::from(way)];
                sum.iter_mut().zip(reach).for_each(|(sum, reach)| *sum += chance * reach);
                sums[usize::from(way)] = sum;
            }
        }
        sums
    }
}

impl<'a> Judge<'a> {
    /// Deals so many blocks for each hand of the hero's.
    pub fn new(
        rules: &'a Rules<'a>,
        strategy: &'a Strategy,
        blocks: usize,
        seed: u64,
        doing: &str,
        watch: Watch<'_>,
    ) -> Result<Self, Halt> {
        let batches = |group: &Group| {
            let states: Vec<_> = group.states.clone().collect();
            states
                .par_chunks(LANES)
                .map(|states| (states.len(), group.lanes(strategy, states)))
                .collect()
        };
        let batches: Vec<Vec<_>> = rules.groups.iter().map(batches).collect();
        let masses = in_steps(CLASSES, 2, doing, watch, |hand| {
            let mut masses = Vec::new();
            for (group, batches) in rules.groups.iter().zip(&batches) {
                let players = group.ways.players;
                let mut random = stream(seed, &[hand as u64, players as u64]);
                // Heads-up one block is exact.
                let deals = group.ways.deal(
                    HandClass::at(hand),
                    if players == 2 { 1 } else { blocks },
                    &mut random,
                );
                for (states, chances) in batches {
                    let sum = |hero| {
                        Arch::new().vectorise(
                            #[inline(always)]
                            || group.sum(&deals, chances, hero),
                        )
                    };
                    let sums: Vec<_> = (0..players).flat_map(sum).collect();
                    (0..*states).for_each(|lane| {
                        masses.extend(sums.iter().map(|lanes| lanes[lane] / deals.len() as f32))
                    });
                }
            }
            masses.shrink_to_fit();
            masses
        })?;
        Ok(Self { rules, strategy, masses })
    }

    /// What each seat is worth to a hero who plays `own` to the end. The search starts from `guess`.
    pub fn values(&self, own: &Strategy, guess: Values) -> Values {
        self.follow(guess, |state, seat| {
            let chances = |history| own.at(state, history).copied().unwrap_or(ByHand::ONE);
            histories(seat).map(chances).collect()
        })
    }

    /// The same for a hero who makes the best reply, given the `values` of one who follows the strategy.
    pub fn best_reply(
        &self,
        mut values: Values,
        doing: &str,
        watch: Watch<'_>,
    ) -> Result<Values, Halt> {
        loop {
            kinkou_work::report(watch, doing)?;
            let better = self.follow(values.clone(), |state, seat| {
                let choose =
                    |(history, gains): (History, Vec<Gain>)| match self.strategy.at(state, history)
                    {
                        Some(_) => {
                            ByHand::from_fn(|hand| f32::from(gains[hand.index()].weighted > 0.0))
                        }
                        None => ByHand::ONE,
                    };
                self.gains(state, seat, &values).into_iter().map(choose).collect()
            });
            let rises =
                better.as_flattened().iter().zip(values.as_flattened()).map(|(new, old)| new - old);
            if rises.fold(0.0, f64::max) <= SETTLED * self.rules.grid.icm.prize(0) {
                return Ok(better);
            }
            values = better;
        }
    }

    /// For each history before a seat, and each hand: what all-in gains if the states have these values.
    pub fn gains(&self, state: usize, seat: usize, values: &Values) -> Vec<(History, Vec<Gain>)> {
        let State { results, continuations, .. } = &self.rules.states[state];
        // Only differences count, and small numbers lose less to rounding.
        let payoffs: Vec<_> = continuations
            .iter()
            .map(|continuation| continuation.value(seat, values) - values[state][seat])
            .collect();
        let mut gains = vec![vec![Gain::default(); CLASSES]; 1 << seat];
        self.each_way(state, seat, |spot, is_all_in, way, masses| {
            let payoff = if is_all_in { payoffs[results[way]] } else { -payoffs[results[way]] };
            for (gain, &mass) in gains[spot].iter_mut().zip(masses.iter()) {
                gain.weighted += f64::from(mass) * payoff;
                gain.reach += if is_all_in { f64::from(mass) } else { 0.0 };
            }
        });
        histories(seat).zip(gains).collect()
    }

    /// The values of a hero whose chances of going all-in, by history, are those that `play` gives for a
    /// state and a seat.
    fn follow(&self, guess: Values, play: impl Fn(usize, usize) -> Vec<ByHand> + Sync) -> Values {
        let equation = |state: usize, seat: usize| {
            let State { results, continuations, .. } = &self.rules.states[state];
            let all_in = play(state, seat);
            let mut chances = vec![0.0; continuations.len()];
            self.each_way(state, seat, |spot, is_all_in, way, masses| {
                let own = if is_all_in { all_in[spot] } else { all_in[spot].complement() };
                chances[results[way]] += f64::from((own * masses).mean());
            });
            Equation::mean(continuations, &chances, seat)
        };
        let state = |(number, state): (usize, &State)| {
            (0..self.rules.groups[state.group].ways.players)
                .map(|seat| equation(number, seat))
                .collect()
        };
        let equations: Vec<_> = self.rules.states.par_iter().enumerate().map(state).collect();
        chain::solve(self.rules.grid, &equations, guess)
    }

    /// Gives `visit` each way of a state as the hero in a seat meets it: the place of the history among the
    /// seat's, whether the hero is all-in, the way's number by seats, and its mass for each hand.
    fn each_way(
        &self,
        state: usize,
        seat: usize,
        mut visit: impl FnMut(usize, bool, usize, &ByHand),
    ) {
        let State { group, start, .. } = self.rules.states[state];
        let Group { ways, seated, .. } = &self.rules.groups[group];
        let mut masses = vec![ByHand::ZERO; ways.all.len()];
        for (hand, all) in self.masses.iter().enumerate() {
            let own = &all[start + seat * ways.all.len()..];
            masses.iter_mut().zip(own).for_each(|(masses, &mass)| masses[hand] = mass);
        }
        for (&Seated { end, way }, masses) in seated[seat].iter().zip(&masses) {
            let through_hero = end >> (ways.players - 1 - seat);
            visit(through_hero / 2 - (1 << seat), through_hero % 2 == 1, way, masses);
        }
    }
}

/// Every history before a seat, in order.
fn histories(seat: usize) -> impl Iterator<Item = History> {
    History::all(seat + 1).filter(move |history| history.seat() == seat)
}
