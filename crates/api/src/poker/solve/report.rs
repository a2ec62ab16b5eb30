//! Turns the solver's solution into a result.

use std::sync::Arc;

use kinkou_poker::{Game, HandClass, History, Range, SeatResult, Solution, SpotResult, Table};
use kinkou_study::{Setup, hand_name, spot_title};
use kinkou_work::InputError;
use rayon::prelude::*;

use super::result::weight;
use super::{Chart, Hand, Seat, SolveResult, Spot, words};
use crate::poker::future::Beside;

pub(in crate::poker) const FORMAT: &str = "kinkou-poker-solution";
const VERSION: u32 = 1;

/// What a result needs beside the solution.
pub(super) struct Report {
    pub setup: Setup,
    /// Once the later hands have been looked at.
    pub beside: Option<Beside<Solution>>,
    table: Table,
    /// The spots to show a person.
    charted: Vec<History>,
    hand: Option<HandClass>,
}

impl Report {
    pub fn new(setup: Setup, game: &Game) -> Result<Self, InputError> {
        setup.focus.check_min_gain()?;
        let charted = setup.charted(game)?;
        let hand = setup.focus.hand_class()?;
        Ok(Self { setup, beside: None, table: game.table().clone(), charted, hand })
    }

    pub fn result(&self, solution: Solution) -> SolveResult {
        let unit = if self.setup.valuation.payouts.is_some() { "prize" } else { "bb" };
        let spots: Vec<_> = solution.spots.par_iter().map(|spot| self.spot(spot)).collect();
        let is_charted = |place: &usize| self.charted.contains(&solution.spots[*place].history);
        let chart = |place: usize| self.chart(place, &spots[place], &solution, unit);
        SolveResult {
            format: FORMAT,
            version: VERSION,
            converged: solution.converged,
            exact: solution.exact,
            deals: solution.deals,
            target: self.setup.effort.target,
            table: self.setup.stakes(),
            unit,
            rate: solution.rate,
            notes: Beside::notes(
                self.beside.as_ref(),
                words::notes(&self.setup, &self.table, &solution),
            ),
            seats: solution.seats.iter().enumerate().map(|(i, seat)| self.seat(i, seat)).collect(),
            future: self
                .beside
                .as_ref()
                .map(|beside| beside.of_push_fold(&solution, &self.charted)),
            charts: (0..spots.len()).filter(is_charted).map(chart).collect(),
            spots,
            solution: Arc::new(solution),
            seating: self.table.clone(),
        }
    }

    fn seat(&self, seat: usize, result: &SeatResult) -> Seat {
        let first_in = self.table.spot(seat, &[]).ok().map(|history| history.to_string());
        Seat::new(&self.table, seat, result, first_in)
    }

    fn spot(&self, spot: &SpotResult) -> Spot {
        let range = spot.range();

        let hand = |class: HandClass| {
            let hand = spot.hand(class);
            // Taken from the range, which is rounded, so that the hand and the range agree.
            let allin = range.weight(class);
            (hand_name(class), Hand { allin, gain: hand.gain, gain_error: hand.gain_error })
        };
        Spot {
            seat: spot.history.seat(),
            history: spot.history.to_string(),
            title: spot_title(&self.table, spot.history),
            reach: spot.reach,
            error: spot.error,
            rough: spot.rough,
            sharp: spot.sharp,
            locked: spot.lock_cost.is_some(),
            lock_cost: spot.lock_cost,
            range: range.to_string(),
            range_commas: format!("{range:#}"),
            share: range.share(),
            close: HandClass::all()
                .filter(|&class| spot.hand(class).close)
                .map(hand_name)
                .collect(),
            hands: HandClass::all().map(hand).collect(),
        }
    }

    fn chart(&self, place: usize, spot: &Spot, solution: &Solution, unit: &str) -> Chart {
        let min_gain = self.setup.focus.min_gain;
        let range = Range::from_fn(|hand| weight(&spot.hands[hand.index()], min_gain));

        let hand = self.hand.map(hand_name);
        Chart {
            spot: place,
            min_gain,
            range: range.to_string(),
            range_commas: format!("{range:#}"),
            share: range.share(),
            close_range: words::close_range(&spot.close),
            hand,
            answer: hand.map(|hand| words::answer(spot, hand, unit, solution.rate)),
        }
    }
}
