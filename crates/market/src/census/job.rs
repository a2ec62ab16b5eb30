//! Runs a census a batch at a time, on all threads.
//!
//! Each task takes some parent structures, solves all their children, and gathers a partial census.
//! The parts are merged in a fixed order, so the result does not depend on the number of threads.

use kinkou_algebra::Rational;
use kinkou_graphs::{Digraph, Enumeration, Shard, children};

use super::acyclic::Acyclic;
use super::incremental::{LeverageVector, Parent, Ratio};
use super::listing::Listed;
use super::{Census, Extreme, Goal};
use crate::leverage::Overflow;
use crate::{Error, Structure};

/// One structure of a census.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The structure, with its firms numbered as in the listing.
    pub structure: Structure,
    /// The price and each firm's quantity, unless it is irregular.
    pub solution: Option<(Rational, Vec<Rational>)>,
    /// Whether it is pairwise stable.
    pub stable: bool,
}

/// Turns a row into bytes, on whichever thread solved it.
type Writer<'a> = &'a (dyn Fn(Row, &mut Vec<u8>) + Sync);

/// A census under way. Drop it to cancel it.
pub struct CensusJob {
    enumeration: Enumeration<Acyclic>,
    found: Census,
}

impl CensusJob {
    /// Checks the size, which is 1 to 9 firms, and does none of the work yet.
    pub fn new(firms: usize, shard: Shard) -> Result<Self, Error> {
        Ok(Self { found: Census::new(firms)?, enumeration: Enumeration::new(firms, shard) })
    }

    /// Solves a batch on all threads, or gives `None` at the end. If `rows` is given, it is called
    /// for each structure, and the bytes that it wrote are returned in pieces, in the order of the
    /// listing.
    pub fn step(&mut self, rows: Option<Writer<'_>>) -> Result<Option<Vec<Vec<u8>>>, Error> {
        let fill = |part: &mut Part, parent: &Digraph| {
            part.found.firms = self.found.firms;
            part.has_overflowed |= part.add_children(parent, rows).is_err();
        };
        let Some(parts) = self.enumeration.step(fill) else { return Ok(None) };
        let mut pieces = Vec::new();
        for part in parts.into_iter().filter(|part| part.found.firms > 0) {
            if part.has_overflowed {
                return Err(Error::Overflow);
            }
            self.found.merge(part.found)?;
            pieces.push(part.rows);
        }
        Ok(Some(pieces))
    }

    /// What has been found so far.
    pub fn found(&self) -> &Census {
        &self.found
    }
}

/// What one task finds.
#[derive(Default)]
struct Part {
    found: Census,
    /// The best value so far for each goal, in machine integers. A structure that does worse is
    /// passed over without building any fraction.
    best_values: [Option<Ratio>; 4],
    rows: Vec<u8>,
    has_overflowed: bool,
}

impl Part {
    fn add_children(&mut self, graph: &Digraph, rows: Option<Writer<'_>>) -> Result<(), Overflow> {
        let mut parent = Parent::new(graph)?;
        let mut result = Ok(());
        children::<Acyclic>(graph, |child| {
            if result.is_ok() {
                result = self.add(parent.as_mut(), child, rows);
            }
        });
        result
    }

    fn add(
        &mut self,
        parent: Option<&mut Parent>,
        graph: &Digraph,
        rows: Option<Writer<'_>>,
    ) -> Result<(), Overflow> {
        let mut profile = None;
        let mut stable = false;
        if let Some(parent) = parent
            && let Some(found) = parent.child(graph.targets(graph.size() - 1))?
        {
            profile = Some(found);
            stable = parent.is_stable(graph, &found)?;
            let mut sorted = found;
            sorted.0[..graph.size()].sort_unstable();
            self.found.outcomes.insert(sorted);
            self.consider_extremes(graph, &found, [sorted.0[0], sorted.0[graph.size() - 1]]);
        }
        self.found.structures += 1;
        self.found.irregular += u64::from(profile.is_none());
        self.found.stable.extend(stable.then(|| Listed::new(graph).structure()));
        if let Some(write) = rows {
            let listed = Listed::new(graph);
            let solution = profile.map(|profile| {
                let quantities = listed.in_order(&profile).map(|own| profile.quantity(own).exact());
                (profile.price().exact(), quantities.collect())
            });
            write(Row { structure: listed.structure(), solution, stable }, &mut self.rows);
        }
        Ok(())
    }

    fn consider_extremes(
        &mut self,
        graph: &Digraph,
        profile: &LeverageVector,
        [least, most]: [u16; 2],
    ) {
        for (goal, leverage) in Goal::ALL.into_iter().zip([None, None, Some(most), Some(least)]) {
            let value = leverage.map_or(profile.total_output(), |own| profile.profit(own));
            let best = &mut self.best_values[goal as usize];
            if best.is_some_and(|best| value.compare(best) == goal.better().reverse()) {
                continue;
            }
            *best = Some(value);
            let listed = Listed::new(graph);
            let firm = listed.in_order(profile).position(|own| Some(own) == leverage);
            let extreme =
                Extreme { value: value.exact(), structures: 1, example: listed.structure(), firm };
            self.found.add_extreme(goal, extreme);
        }
    }
}
