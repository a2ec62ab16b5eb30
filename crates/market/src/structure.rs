//! An information structure: which firms see which others' quantities before they choose.
//!
//! It is a directed graph without cycles, kept as one set of followers for each firm. Seeing is not
//! transitive: a firm that sees another does not thereby see what that one saw.

use kinkou_graphs::members;

use crate::Error;
use crate::limits::{MAX_FIRMS, MAX_NAME};

/// A set of firms: bit `i` is set if firm `i` is in it.
pub(crate) type Firms = u64;

/// An information structure: 1 to 64 firms and links without a cycle. The link from `i` to `j` says
/// that `j`, a *follower* of `i`, sees the quantity of `i` before it chooses.
///
/// It prints as its links, and reads from any notation.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Structure {
    pub(crate) followers: Vec<Firms>,
    /// The names of the first firms. Any further firms go by their numbers.
    names: Vec<String>,
}

impl Structure {
    /// The structure with these links, each from a leader to a follower.
    pub fn new(
        firms: usize,
        links: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, Error> {
        Self::named(firms, links, Vec::new())
    }

    /// Layers of so many firms, in each of which a firm sees all those of the earlier layers.
    pub fn layered(sizes: &[usize]) -> Result<Self, Error> {
        if sizes.is_empty() || sizes.contains(&0) {
            return Err(Error::EmptyLayer);
        }
        let firms = sizes.iter().fold(0, |sum: usize, &size| sum.saturating_add(size));
        if firms > MAX_FIRMS {
            return Err(Error::Firms(firms));
        }
        let mut links = Vec::new();
        let mut earlier = 0;
        for size in sizes {
            for follower in earlier..earlier + size {
                links.extend((0..earlier).map(|leader| (leader, follower)));
            }
            earlier += size;
        }
        Self::new(firms, links)
    }

    /// The firms by layer, if they stand in layers in each of which a firm sees all those of the earlier ones.
    pub(crate) fn layers(&self) -> Option<Vec<Vec<usize>>> {
        let seen: Vec<_> = (0..self.firms()).map(|firm| self.seen_by(firm).count()).collect();
        let mut pairs = (0..self.firms()).flat_map(|a| (0..self.firms()).map(move |b| (a, b)));
        let mut order = Vec::from_iter(0..self.firms());
        order.sort_by_key(|&firm| seen[firm]);
        pairs
            .all(|(a, b)| self.has_link(a, b) == (seen[a] < seen[b]))
            .then(|| order.chunk_by(|&a, &b| seen[a] == seen[b]).map(<[_]>::to_vec).collect())
    }

    /// The same firms, with only the links that `is_kept`.
    pub(crate) fn with_only(&self, is_kept: impl Fn(usize, usize) -> bool) -> Self {
        let mut kept = self.clone();
        for (leader, follower) in self.links().filter(|&(a, b)| !is_kept(a, b)) {
            kept.followers[leader] ^= 1 << follower;
        }
        kept
    }

    /// The same links among firms that have these names, one for each.
    pub fn with_names(&self, names: Vec<String>) -> Result<Self, Error> {
        Self::named(names.len(), self.links(), names)
    }

    pub(crate) fn named(
        firms: usize,
        links: impl IntoIterator<Item = (usize, usize)>,
        names: Vec<String>,
    ) -> Result<Self, Error> {
        if !(1..=MAX_FIRMS).contains(&firms) {
            return Err(Error::Firms(firms));
        }
        for (place, name) in names.iter().enumerate() {
            let is_forbidden =
                |letter: char| letter.is_control() || "\"\u{FFFE}\u{FFFF}".contains(letter);
            let is_sized = (1..=MAX_NAME).contains(&name.chars().count());
            if !is_sized || name.contains(is_forbidden) || names[..place].contains(name) {
                return Err(Error::Name(name.escape_debug().take(2 * MAX_NAME).collect()));
            }
        }
        let mut structure = Self { followers: vec![0; firms], names };
        for (leader, follower) in links {
            if leader.max(follower) >= firms {
                return Err(Error::Beyond { firm: structure.name(leader.max(follower)), firms });
            } else if leader == follower {
                return Err(Error::SelfLink(structure.name(leader)));
            } else if let Some(cycle) = structure.cycle_closed_by(leader, follower) {
                let names: Vec<_> = cycle.into_iter().map(|firm| structure.name(firm)).collect();
                return Err(Error::Cycle(names.join(">")));
            }
            structure.followers[leader] |= 1 << follower;
        }
        Ok(structure)
    }

    /// Builds a structure from sets of followers that are known to have no cycle.
    pub(crate) fn unchecked(followers: &[Firms]) -> Self {
        Self { followers: followers.to_vec(), names: Vec::new() }
    }

    /// The number of firms.
    pub fn firms(&self) -> usize {
        self.followers.len()
    }

    /// The name that a firm was given, or else its number from 1.
    pub fn name(&self, firm: usize) -> String {
        self.names.get(firm).cloned().unwrap_or_else(|| firm.saturating_add(1).to_string())
    }

    /// Every link, as a leader and a follower, in order.
    pub fn links(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.firms()).flat_map(|leader| self.followers(leader).map(move |k| (leader, k)))
    }

    /// The firms that see this one.
    pub fn followers(&self, firm: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        members(self.followers[firm])
    }

    /// The firms that this one sees, which are its leaders. [`followers`](Self::followers) is the reverse.
    pub fn seen_by(&self, firm: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.firms()).filter(move |&leader| self.has_link(leader, firm))
    }

    pub(crate) fn has_link(&self, leader: usize, follower: usize) -> bool {
        self.followers[leader] >> follower & 1 == 1
    }

    /// The firms in an order in which each comes after all its followers. Where there is a choice,
    /// the highest number comes first.
    pub(crate) fn followers_first(&self) -> Vec<usize> {
        let mut done: Firms = 0;
        let next = || {
            let is_ready =
                |&firm: &usize| done >> firm & 1 == 0 && self.followers[firm] & !done == 0;
            let firm = (0..self.firms()).rev().find(is_ready)?;
            done |= 1 << firm;
            Some(firm)
        };
        std::iter::from_fn(next).collect()
    }

    /// The firms in an order in which each comes after all that it sees.
    pub(crate) fn leaders_first(&self) -> Vec<usize> {
        self.followers_first().into_iter().rev().collect()
    }

    /// A shortest cycle that the link would close, from the follower round to the follower.
    pub(crate) fn cycle_closed_by(&self, leader: usize, follower: usize) -> Option<Vec<usize>> {
        // Search breadth first from the follower until the leader is reached, then walk back.
        let mut layers: Vec<Firms> = Vec::new();
        let mut layer: Firms = 1 << follower;
        let mut reached: Firms = 0;
        while layer >> leader & 1 == 0 {
            layers.push(layer);
            reached |= layer;
            layer = members(layer).fold(0, |next, firm| next | self.followers[firm]) & !reached;
            if layer == 0 {
                return None;
            }
        }
        let mut cycle = vec![follower, leader];
        for &layer in layers.iter().rev() {
            cycle.extend(members(layer).find(|&firm| self.has_link(firm, cycle[cycle.len() - 1])));
        }
        cycle.reverse();
        Some(cycle)
    }

    /// A copy with this link dropped if it is there, and otherwise added. It must close no cycle.
    pub(crate) fn toggled(&self, leader: usize, follower: usize) -> Self {
        let mut changed = self.clone();
        changed.followers[leader] ^= 1 << follower;
        changed
    }

    /// Only these firms, which keep their names and the links among them.
    pub(crate) fn among(&self, firms: &[usize]) -> Self {
        let followers = |&leader: &usize| {
            firms
                .iter()
                .enumerate()
                .map(|(new, &k)| Firms::from(self.has_link(leader, k)) << new)
                .sum()
        };
        let names = firms.iter().map(|&firm| self.name(firm)).collect();
        Self { followers: firms.iter().map(followers).collect(), names }
    }
}
