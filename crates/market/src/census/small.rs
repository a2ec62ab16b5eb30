//! A census's structures in the standard market, in machine integers.

use std::cmp::Ordering;

use kinkou_algebra::Rational;
use kinkou_graphs::{Digraph, Vertices, members};

use crate::leverage::{Leverages, Overflow};
use crate::limits::MAX_CENSUS_FIRMS;

/// Each firm's leverage, and zero where there is no firm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Profile(pub [u16; MAX_CENSUS_FIRMS]);

/// A positive fraction, which need not be in lowest terms.
#[derive(Clone, Copy)]
pub(super) struct Ratio(u64, u64);

impl Ratio {
    /// Its parts are below 2^20 and 2^40, so the products fit.
    pub fn compare(self, other: Self) -> Ordering {
        (self.0 * other.1).cmp(&(other.0 * self.1))
    }

    pub fn exact(self) -> Rational {
        Rational::from_parts(self.0.into(), self.1.into())
    }
}

impl Profile {
    fn new(leverages: &[i32; MAX_CENSUS_FIRMS]) -> Result<Self, Overflow> {
        let fits = leverages.iter().all(|&leverage| u16::try_from(leverage).is_ok());
        if fits { Ok(Self(leverages.map(|leverage| leverage as u16))) } else { Err(Overflow) }
    }

    /// One over the price.
    fn scale(&self) -> u64 {
        1 + self.0.iter().map(|&leverage| u64::from(leverage)).sum::<u64>()
    }

    pub fn price(&self) -> Ratio {
        Ratio(1, self.scale())
    }

    pub fn total_output(&self) -> Ratio {
        Ratio(self.scale() - 1, self.scale())
    }

    pub fn quantity(&self, leverage: u16) -> Ratio {
        Ratio(leverage.into(), self.scale())
    }

    pub fn profit(&self, leverage: u16) -> Ratio {
        Ratio(leverage.into(), self.scale().pow(2))
    }

    /// Whether a link's ends would go from this to `then`.
    fn would_change(&self, then: &Self, ends: [usize; 2], is_added: bool) -> bool {
        let gains = ends.map(|end| then.profit(then.0[end]).compare(self.profit(self.0[end])));
        crate::links::would_change(gains, is_added)
    }
}

/// From the highest down, which in a graph as it was grown is leaders first.
fn leaders_first(firms: Vertices) -> impl Iterator<Item = usize> {
    members(firms.reverse_bits()).map(|bit| Vertices::BITS as usize - 1 - bit)
}

/// A regular structure, whose work its children share: a firm that sees nobody changes nothing for
/// the others.
pub(super) struct Parent {
    graph: Digraph,
    leverages: Leverages<i32, MAX_CENSUS_FIRMS>,
    /// The children so far, by their new firm's followers.
    known: [Option<Option<Profile>>; 1 << (MAX_CENSUS_FIRMS - 1)],
}

impl Parent {
    /// `None` if it is irregular, as all of its children then are.
    pub fn new(graph: &Digraph) -> Result<Option<Self>, Overflow> {
        let mut leverages = Leverages::new();
        for firm in 0..graph.size() {
            if !leverages.add(firm, leaders_first(graph.targets(firm)))? {
                return Ok(None);
            }
        }
        Ok(Some(Self { graph: *graph, leverages, known: [None; _] }))
    }

    /// With a new firm that these firms see. `None` if that is irregular.
    pub fn child(&mut self, followers: Vertices) -> Result<Option<Profile>, Overflow> {
        if let Some(known) = self.known[usize::from(followers)] {
            return Ok(known);
        }
        let mut all = self.leverages.values;
        let new = self.graph.size();
        all[new] = self.leverages.of(leaders_first(followers))?.0;
        let profile = (all[new] > 0).then(|| Profile::new(&all)).transpose()?;
        Ok(*self.known[usize::from(followers)].insert(profile))
    }

    /// Whether a child is pairwise stable. Its new firm's links are the quickest to try.
    pub fn is_stable(&mut self, child: &Digraph, now: &Profile) -> Result<bool, Overflow> {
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
                    let then = profile(&changed[..=new])?;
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

/// For firms in any order. `None` if there is a cycle, or the structure is irregular.
fn profile(followers: &[Vertices]) -> Result<Option<Profile>, Overflow> {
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
        done = done | 1 << firm;
    }
    Profile::new(&leverages.values).map(Some)
}
