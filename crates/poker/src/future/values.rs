//! The valuation that takes the later hands into account.
//!
//! It is ICM plus a *shift* for each seat that still has chips. The shifts are all worked out
//! beforehand, so that valuing a result never starts a solve.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Grid;
use super::anchors::{Shifts, distance};
use crate::{Outcome, Table, Tournament, Valuation};

#[derive(Debug)]
enum Source {
    /// By who has chips: the stacks of each anchor, and its shifts.
    Anchors(FxHashMap<u16, Vec<(Vec<f64>, Shifts)>>),
    /// By state and seat: the value less the ICM value.
    Endgame(Grid, Vec<Vec<f64>>),
}

/// What the end of one table's hand is worth, given the hands that follow.
#[derive(Clone, Debug)]
pub struct FutureValues {
    icm: Tournament,
    source: Arc<Source>,
    /// About how far a value after a pot of one or two seats may be from the one that was asked for, in
    /// the prizes' unit.
    pub error: f64,
    /// How many later hands were solved.
    pub solves: u64,
}

impl FutureValues {
    pub(super) fn at_anchors(
        icm: Tournament,
        anchors: Vec<(Vec<f64>, Shifts)>,
        error: f64,
        solves: u64,
    ) -> Self {
        let mut sorted = FxHashMap::<_, Vec<_>>::default();
        anchors
            .into_iter()
            .for_each(|anchor| sorted.entry(survivors(&anchor.0)).or_default().push(anchor));
        Self { icm, source: Arc::new(Source::Anchors(sorted)), error, solves }
    }

    /// Takes the shifts from a solved endgame, by state and seat, which are right to within `error`. The
    /// table's chips count as all of the endgame's.
    pub fn of_endgame(
        table: &Table,
        icm: Tournament,
        grid: Grid,
        shifts: Vec<Vec<f64>>,
        error: f64,
    ) -> Self {
        let error = error + grid.interpolation_error(table, &shifts);
        let solves = shifts.len() as u64;
        Self { icm, source: Arc::new(Source::Endgame(grid, shifts)), error, solves }
    }

    fn shifts(&self, stacks: &[f64]) -> Shifts {
        match &*self.source {
            Source::Anchors(anchors) => {
                let alike = anchors.get(&survivors(stacks)).into_iter().flatten();
                let apart = alike.map(|(known, shifts)| (distance(stacks, known), shifts));
                let nearest = apart.min_by(|a, b| a.0.total_cmp(&b.0));
                nearest.map_or_else(Shifts::default, |(_, shifts)| *shifts)
            }
            Source::Endgame(grid, shifts) => grid.interpolate(stacks, shifts),
        }
    }
}

impl Valuation for FutureValues {
    fn value(&self, outcome: &Outcome<'_>, values: &mut [f64]) {
        self.icm.value(outcome, values);
        // Without a pot the hand has not been played, and the blinds have not moved.
        if !outcome.pots().is_empty() {
            let shifts = self.shifts(outcome.stacks());
            values.iter_mut().zip(shifts).for_each(|(value, shift)| *value += shift);
        }
    }

    fn rate(&self, table: &Table) -> f64 {
        self.icm.rate(table)
    }

    fn is_constant_sum(&self) -> bool {
        self.icm.is_constant_sum()
    }
}

/// The seats that have chips, as a mask.
fn survivors(stacks: &[f64]) -> u16 {
    stacks.iter().enumerate().map(|(seat, &stack)| u16::from(stack > 0.0) << seat).sum()
}
