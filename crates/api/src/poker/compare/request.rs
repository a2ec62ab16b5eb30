//! The request to solve two games and compare them.

use indexmap::IndexSet;
use kinkou_study::Betting;
use kinkou_work::{Halt, InputError, Watch};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::charts::Chart;
use super::{CompareResult, ComparedSolve};
use crate::listed;
use crate::poker::{SolveRequest, SolveResult, TreeRequest, TreeResult};

/// Asks for two solves side by side.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[schemars(rename = "PokerCompareRequest")]
pub struct CompareRequest {
    /// The game to compare with.
    pub first: CompareSide,
    /// The game that differs from it. An error in it has the field `second`.
    pub second: CompareSide,
}

/// One game of a comparison.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CompareSide {
    /// The table. The spots that it names are compared, or else the first-in ones.
    pub table: SolveRequest,
    /// The tree, or `None` for push-or-fold.
    pub betting: Option<Betting>,
}

struct Solved {
    solve: ComparedSolve,
    charts: Vec<Chart>,
    notes: Vec<String>,
}

impl CompareRequest {
    /// Checks both games without solving them, and gives the most spots that a tree of either has.
    pub fn size(&self) -> Result<usize, InputError> {
        let first = self.first.size()?;
        Ok(first.max(self.second.size().map_err(|error| InputError::new("second", error))?))
    }

    /// Answers the request.
    pub fn run(&self, watch: Watch<'_>) -> Result<CompareResult, Halt> {
        self.size()?;
        let [first, second] = self.with_same_spots()?;
        let first = first.solve(&mut |doing| watch(&format!("the first game: {doing}")))?;
        let mut second = second.solve(&mut |doing| watch(&format!("the second game: {doing}")))?;

        // Spots that were asked for on both sides are meant for each other, whatever they are.
        let are_named = self.first.has_focus()
            && self.second.has_focus()
            && first.charts.len() == second.charts.len();
        let mut spots = Vec::new();
        let mut alone = IndexSet::new();
        for chart in first.charts {
            match second
                .charts
                .iter()
                .position(|other| other.is_like(&chart))
                .or(are_named.then_some(0))
            {
                Some(other) => spots.push(chart.against(second.charts.remove(other))),
                None => drop(alone.insert(chart.seat)),
            }
        }
        alone.extend(second.charts.iter().map(|chart| chart.seat));
        let mut notes = Vec::new();
        for (own, other, name) in
            [(&first.notes, &second.notes, "first"), (&second.notes, &first.notes, "second")]
        {
            let named = |note: &String| match other.contains(note) {
                true => (name == "first").then(|| note.clone()),
                false => Some(format!("In the {name} game: {note}")),
            };
            notes.extend(own.iter().filter_map(named));
        }
        notes.extend((!alone.is_empty()).then(|| {
            format!(
                "Some spots of {} are charted in only one game, and are left out.",
                listed(&Vec::from_iter(&alone))
            )
        }));
        notes.extend((self.first == self.second).then(|| "The two games are the same.".to_owned()));
        Ok(CompareResult { solves: [first.solve, second.solve], spots, notes })
    }

    /// A lock adds its replies to a game's charts. The other game then charts them too, if it can.
    fn with_same_spots(&self) -> Result<[CompareSide; 2], InputError> {
        let mut sides = [self.first.clone(), self.second.clone()];
        let is_plain = |side: &CompareSide| side.betting.is_none() && !side.has_focus();
        if !sides.iter().all(is_plain) || sides[0].table.stacks.len() != sides[1].table.stacks.len()
        {
            return Ok(sides);
        }
        let mut tables = Vec::new();
        let mut charted = Vec::new();
        for setup in sides.each_ref().map(|side| side.table.setup()) {
            let game = setup.game()?;
            charted.push(setup.charted(&game)?);
            tables.push(game.table().clone());
        }
        if charted[0] != charted[1] {
            let shared = charted
                .concat()
                .into_iter()
                .filter(|&spot| tables.iter().all(|table| table.check_spot(spot).is_ok()));
            let names: Vec<_> = shared.map(|spot| spot.to_string()).collect();
            sides.iter_mut().for_each(|side| side.table.spots.clone_from(&names));
        }
        Ok(sides)
    }
}

impl CompareSide {
    fn has_focus(&self) -> bool {
        !self.table.spots.is_empty() || self.table.hero.is_some()
    }

    fn tree(&self) -> Option<TreeRequest> {
        Some(TreeRequest {
            table: self.table.clone(),
            betting: self.betting.clone()?,
            push_fold_cost: false,
        })
    }

    fn size(&self) -> Result<usize, InputError> {
        self.tree().map_or_else(|| self.table.start().map(|_| 0), |tree| tree.size())
    }

    fn solve(&self, watch: Watch<'_>) -> Result<Solved, Halt> {
        let locked = !self.table.locks.is_empty();
        let Some(tree) = self.tree() else {
            let result = self.table.start()?.run(watch)?;
            let charts = result
                .charts
                .iter()
                .map(|chart| Chart::of_push_fold(&result, &result.spots[chart.spot]))
                .collect();
            let SolveResult { table, converged, unit, seats, notes, .. } = result;
            return Ok(Solved {
                solve: ComparedSolve { table, tree: None, locked, converged, unit, seats },
                charts,
                notes,
            });
        };
        let result = tree.run(watch)?;
        let charts = result
            .charts
            .iter()
            .map(|chart| Chart::of_tree(&result, &result.spots[chart.spot]))
            .collect();
        let TreeResult { table, tree, converged, unit, seats, notes, .. } = result;
        Ok(Solved {
            solve: ComparedSolve { table, tree: Some(tree), locked, converged, unit, seats },
            charts,
            notes,
        })
    }
}
