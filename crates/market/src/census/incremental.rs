//! Solves a census's structures in machine integers, sharing work among the children of one parent.
//!
//! In the standard market, the whole outcome follows from the firms' [leverages](crate::leverage)
//! `L`. With `D = 1 + sum of all L`,
//!
//! ```text
//! price = 1 / D        total output = (D - 1) / D        quantity = L / D        profit = L / D^2
//! ```
//!
//! A child is its parent with one more firm, which sees nobody. That leaves the other firms'
//! leverages as they were, so a child needs only one more. In the test of pairwise stability,
//! changing one of the new firm's links gives another child of the same parent, which is cached.
//! Only a child that survives those changes has its other links tried, by solving from scratch.

use std::cmp::Ordering;

use kinkou_algebra::Rational;
use kinkou_graphs::{Digraph, Vertices, members};

use crate::leverage::{Leverages, Overflow};
use crate::limits::MAX_CENSUS_FIRMS;

/// Each firm's leverage, and zero where there is no firm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct LeverageVector(pub [u16; MAX_CENSUS_FIRMS]);

/// A positive fraction, which need not be in lowest terms.
#[derive(Clone, Copy)]
pub(super) struct Ratio(u64, u64);

impl Ratio {
    /// Compares by cross-multiplying. Numerators are below 2^20 and denominators below 2^40, so the
    /// products fit.
    pub fn compare(self, other: Self) -> Ordering {
        (self.0 * other.1).cmp(&(other.0 * self.1))
    }

    pub fn exact(self) -> Rational {
        Rational::from_parts(self.0.into(), self.1.into())
    }
}

impl LeverageVector {
    fn new(leverages: &[i32; MAX_CENSUS_FIRMS]) -> Result<Self, Overflow> {
        let fits = leverages.iter().all(|&leverage| u16::try_from(leverage).is_ok());
        if fits { Ok(Self(leverages.map(|leverage| leverage as u16))) } else { Err(Overflow) }
    }

    /// One over the price.
    fn inverse_price(&self) -> u64 {
        1 + self.0.iter().map(|&leverage| u64::from(leverage)).sum::<u64>()
    }

    pub fn price(&self) -> Ratio {
        Ratio(1, self.inverse_price())
    }

    pub fn total_output(&self) -> Ratio {
        Ratio(self.inverse_price() - 1, self.inverse_price())
    }

    pub fn quantity(&self, leverage: u16) -> Ratio {
        Ratio(leverage.into(), self.inverse_price())
    }

    pub fn profit(&self, leverage: u16) -> Ratio {
        Ratio(leverage.into(), self.inverse_price().pow(2))
    }

    /// Whether the two ends of a link would add or cut it, if that changes this profile to `then`.
    fn would_change(&self, then: &Self, ends: [usize; 2], is_added: bool) -> bool {
        let gains = ends.map(|end| then.profit(then.0[end]).compare(self.profit(self.0[end])));
        crate::links::would_change(gains, is_added)
    }
}

/// The firms from the highest number down. Each firm was added after its followers, so that puts
/// leaders first.
fn leaders_first(firms: Vertices) -> impl Iterator<Item = usize> {
    members(firms.reverse_bits()).map(|bit| Vertices::BITS as usize - 1 - bit)
}

/// A regular structure, with the leverages that all its children share.
pub(super) struct Parent {
    graph: Digraph,
    leverages: Leverages<i32, MAX_CENSUS_FIRMS>,
    /// A cache of the children, indexed by the new firm's set of followers. The inner `None` is an
    /// irregular child.
    known: [Option<Option<LeverageVector>>; 1 << (MAX_CENSUS_FIRMS - 1)],
}

impl Parent {
    /// Solves a parent. Gives `None` if it is irregular, as all its children then are.
    pub fn new(graph: &Digraph) -> Result<Option<Self>, Overflow> {
        let mut leverages = Leverages::new();
        for firm in 0..graph.size() {
            if !leverages.add(firm, leaders_first(graph.targets(firm)))? {
                return Ok(None);
            }
        }
        Ok(Some(Self { graph: *graph, leverages, known: [None; _] }))
    }

    /// Solves the child whose new firm has these followers. Gives `None` if it is irregular.
    pub fn child(&mut self, followers: Vertices) -> Result<Option<LeverageVector>, Overflow> {
        if let Some(known) = self.known[usize::from(followers)] {
            return Ok(known);
        }
        let mut all = self.leverages.values;
        let new = self.graph.size();
        all[new] = self.leverages.of(leaders_first(followers))?.0;
        let profile = (all[new] > 0).then(|| LeverageVector::new(&all)).transpose()?;
        Ok(*self.known[usize::from(followers)].insert(profile))
    }

    /// Whether a child is pairwise stable. Its new firm's links are the quickest to try.
    pub fn is_stable(&mut self, child: &Digraph, now: &LeverageVector) -> Result<bool, Overflow> {
        let new = self.graph.size();
        for follower in 0..new {
            let changed = child.targets(new) ^ 1 << follower;
            let ends = [new, follower];
            let is_added = changed > child.targets(new);
            if self.child(changed)?.is_some_and(|then| now.would_change(&then, ends, is_added)) {
                return Ok(false);
            }
        }
        let followers = std::array::from_fn(|firm| child.targets(firm));
        for is_added in [false, true] {
            for leader in 0..new {
                let others = child.vertices() & !(followers[leader] | 1 << leader);
                for follower in members(if is_added { others } else { followers[leader] }) {
                    let mut changed: [Vertices; MAX_CENSUS_FIRMS] = followers;
                    changed[leader] ^= 1 << follower;
                    let then = solve_profile(&changed[..=new])?;
                    if then
                        .is_some_and(|then| now.would_change(&then, [leader, follower], is_added))
                    {
                        return Ok(false);
                    }
                }
            }
        }
        Ok(true)
    }
}

/// Solves a structure from scratch, with its firms in any order. Gives `None` if it has a cycle or
/// is irregular.
fn solve_profile(followers: &[Vertices]) -> Result<Option<LeverageVector>, Overflow> {
    let mut leverages = Leverages::<i32, MAX_CENSUS_FIRMS>::new();
    let mut order = [0; MAX_CENSUS_FIRMS];
    let mut done = 0;
    for place in 0..followers.len() {
        let mut waiting = members(!done & ((1 << followers.len()) - 1) as Vertices);
        let Some(firm) = waiting.find(|&firm| followers[firm] & !done == 0) else {
            return Ok(None);
        };
        let earlier = order[..place].iter().rev().copied();
        if !leverages.add(firm, earlier.filter(|k| followers[firm] >> k & 1 == 1))? {
            return Ok(None);
        }
        order[place] = firm;
        done |= 1 << firm;
    }
    LeverageVector::new(&leverages.values).map(Some)
}
