//! Solves every structure of one size.

mod count;
mod listing;
mod outcomes;
mod tally;
mod weights;

pub use count::count;
use kinkou_algebra::Rational;
use kinkou_graphs::{Digraph, Enumeration, Shard, Vertices, children, members};
pub use listing::Listing;
use listing::{Acyclic, LIMIT, Listed};
pub use tally::{Census, Extreme, Goal};
use weights::{Parent, Weight};

use crate::links::is_stable;
use crate::{Error, Market, Structure};

/// Floating point only rules out what misses an extreme by more than this part of it.
const SAFE_MARGIN: f64 = 1e-9;

/// One structure of a census.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// As it is listed.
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

    /// Solves a batch on all threads, or gives `None` at the end. With `rows`, it gives what that
    /// wrote for the batch's structures, in pieces and in the order of the listing.
    pub fn step(&mut self, rows: Option<Writer<'_>>) -> Result<Option<Vec<Vec<u8>>>, Error> {
        let known = &self.found;
        let bars = Goal::ALL.map(|goal| known.extreme(goal).map(|e| e.value.to_f64_fast()));
        let fill = |part: &mut Part, parent: &Digraph| {
            if part.found.firms == 0 {
                (part.found.firms, part.bars) = (known.firms, bars);
            }
            part.error = part.error.take().or_else(|| part.add_children(parent, rows).err());
        };
        let Some(parts) = self.enumeration.step(fill) else { return Ok(None) };
        let mut pieces = Vec::new();
        for part in parts.into_iter().filter(|part| part.found.firms > 0) {
            part.error.map_or(Ok(()), Err)?;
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

/// What one thread finds in one go.
#[derive(Default)]
struct Part {
    found: Census,
    /// By goal: about the best value so far.
    bars: [Option<f64>; 4],
    rows: Vec<u8>,
    error: Option<Error>,
}

/// A regular parent, and the weights of the leaders that have been tried on it, by their followers.
struct Leaders {
    parent: Parent,
    known: [Option<Option<Weight>>; 1 << (LIMIT - 1)],
}

impl Leaders {
    fn weight(&mut self, followers: Vertices) -> Result<Option<Weight>, Error> {
        match &mut self.known[usize::from(followers)] {
            Some(known) => Ok(*known),
            unknown => Ok(*unknown.insert(self.parent.leader(followers)?)),
        }
    }

    /// Whether a follower gains by not seeing the leader. Its own weight would stay as it is, so it
    /// does exactly if the leader's would rise. That rules out nearly every structure as stable.
    fn loses_a_follower(&mut self, followers: Vertices, now: Weight) -> Result<bool, Error> {
        for follower in members(followers) {
            if self.weight(followers ^ 1 << follower)?.is_some_and(|then| then.exceeds(now)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Part {
    fn add_children(&mut self, graph: &Digraph, rows: Option<Writer<'_>>) -> Result<(), Error> {
        let mut leaders = Parent::new(graph)?.map(|parent| Leaders { parent, known: [None; _] });
        let (mut seen, mut room, mut result) = (Vec::new(), Vec::new(), Ok(()));
        let mut add = |child: &Digraph| {
            let (followers, mut all) = (child.targets(graph.size()), [Weight::default(); LIMIT]);
            let (mut weights, mut stable) = (None, false);
            if let Some(leaders) = &mut leaders
                && let Some(weight) = leaders.weight(followers)?
            {
                let all = &mut all[..child.size()];
                all[..graph.size()].copy_from_slice(leaders.parent.weights());
                all[graph.size()] = weight;
                if !seen.contains(&weight) {
                    seen.push(weight);
                    self.found.outcomes.insert(&mut all.to_vec(), &mut room);
                }
                self.consider_extremes(child, all);
                stable = !leaders.loses_a_follower(followers, weight)?
                    && is_stable(&Listed::new(child).structure())?;
                self.found.stable.extend(stable.then(|| Listed::new(child).structure()));
                weights = Some(&*all);
            }
            self.found.structures += 1;
            self.found.irregular += u64::from(weights.is_none());
            if let Some(write) = rows {
                let listed = Listed::new(child);
                let solution = weights.map(|weights| solution(&listed, weights));
                write(Row { structure: listed.structure(), solution, stable }, &mut self.rows);
            }
            Ok(())
        };
        children::<Acyclic>(graph, |child| {
            if result.is_ok() {
                result = add(child);
            }
        });
        result
    }

    fn consider_extremes(&mut self, graph: &Digraph, weights: &[Weight]) {
        let inverses = weights.iter().map(|weight| weight.inverse());
        let (sum, most, least) = inverses
            .fold((0.0, 0.0f64, f64::MAX), |(sum, most, least), next| {
                (sum + next, most.max(next), least.min(next))
            });
        let price = 1.0 / (1.0 + sum);
        let values = [sum * price, sum * price, price * price * most, price * price * least];
        for (goal, value) in Goal::ALL.into_iter().zip(values) {
            let (bar, sign) =
                (&mut self.bars[goal as usize], if goal.wants_most() { 1.0 } else { -1.0 });
            if bar.is_none_or(|bar| sign * (value - bar) > -SAFE_MARGIN * bar) {
                *bar = bar.filter(|bar| sign * (bar - value) > 0.0).or(Some(value));
                self.found.add_extreme(goal, extreme(goal, graph, weights));
            }
        }
    }
}

/// The price, and the quantities in the listing's order.
fn solution(listed: &Listed, weights: &[Weight]) -> (Rational, Vec<Rational>) {
    let mut exact = vec![Rational::ZERO; weights.len()];
    weights.iter().zip(listed.places).for_each(|(weight, place)| exact[place] = weight.exact());
    let market = Market::standard(weights.len());
    let price = market.price(&exact);
    let quantities = market.quantities(&price, &exact);
    (price, quantities)
}

#[cold]
fn extreme(goal: Goal, graph: &Digraph, weights: &[Weight]) -> Extreme {
    let listed = Listed::new(graph);
    let (price, quantities) = solution(&listed, weights);
    let firms = 0..quantities.len();
    let firm = match goal {
        Goal::MostOutput | Goal::LeastOutput => None,
        Goal::MostProfit => firms.rev().max_by_key(|&firm| &quantities[firm]),
        Goal::LeastProfit => firms.min_by_key(|&firm| &quantities[firm]),
    };
    let value = firm.map_or(Rational::ONE - &price, |firm| &price * &quantities[firm]);
    Extreme { value, structures: 1, example: listed.structure(), firm }
}
