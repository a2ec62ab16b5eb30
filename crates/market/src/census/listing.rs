//! Lists every structure of one size exactly once, up to renaming.
//!
//! The firms of a generated graph are numbered in the order in which they were added. For output
//! they are renumbered so that those that lead most come first.

use kinkou_graphs::{Digraph, Enumeration, Shard, children, members};

use super::acyclic::Acyclic;
use super::count::check_size;
use super::incremental::LeverageVector;
use crate::limits::MAX_CENSUS_FIRMS;
use crate::structure::Firms;
use crate::{Error, Notation, Structure};

/// A firm's sort key is this times its out-degree less its in-degree, plus its vertex number. It is
/// more than any vertex number, so that the number only breaks ties.
const KEY_STRIDE: i16 = 16;

/// A structure as it is listed: firms in order of out-degree less in-degree, largest first, and
/// among equals, leaders before their followers.
pub(super) struct Listed {
    followers: [Firms; MAX_CENSUS_FIRMS],
    /// The number in the listing of each of the graph's vertices.
    places: [usize; MAX_CENSUS_FIRMS],
    firms: usize,
}

impl Listed {
    #[inline]
    pub fn new(graph: &Digraph) -> Self {
        let firms = graph.size();
        let mut keys = [i16::MIN; MAX_CENSUS_FIRMS];
        for (vertex, key) in keys[..firms].iter_mut().enumerate() {
            let lead = graph.targets(vertex).count_ones() as i16
                - graph.sources(vertex).count_ones() as i16;
            *key = KEY_STRIDE * lead + vertex as i16;
        }
        let places = keys.map(|key| keys.iter().filter(|&&other| other > key).count());
        let mut followers = [0; MAX_CENSUS_FIRMS];
        for vertex in 0..firms {
            followers[places[vertex]] =
                members(graph.targets(vertex)).map(|k| 1 << places[k]).sum();
        }
        Self { followers, places, firms }
    }

    /// The firms' leverages, in the order of the listing.
    pub fn in_order(&self, profile: &LeverageVector) -> impl Iterator<Item = u16> + use<> {
        let mut ordered = [0; MAX_CENSUS_FIRMS];
        (0..self.firms).for_each(|vertex| ordered[self.places[vertex]] = profile.0[vertex]);
        ordered.into_iter().take(self.firms)
    }

    pub fn structure(&self) -> Structure {
        Structure::unchecked(&self.followers[..self.firms])
    }
}

/// Works through the structures of 1 to 9 firms, a batch at a time, in constant memory.
///
/// Each method does the next batch on all threads, and gives `None` at the end.
pub struct Listing(Enumeration<Acyclic>);

impl Listing {
    /// Checks the size, and does none of the work yet.
    pub fn new(firms: usize, shard: Shard) -> Result<Self, Error> {
        check_size(firms, MAX_CENSUS_FIRMS)?;
        Ok(Self(Enumeration::new(firms, shard)))
    }

    /// How many structures the batch has.
    pub fn count(&mut self) -> Option<u64> {
        let count =
            |count: &mut u64, parent: &Digraph| children::<Acyclic>(parent, |_| *count += 1);
        Some(self.0.step(count)?.iter().sum())
    }

    /// The batch's text, in pieces, each with its number of structures.
    pub fn text(&mut self, notation: Notation) -> Option<Vec<(Vec<u8>, u64)>> {
        self.0.step(|(text, count): &mut (Vec<u8>, u64), parent| {
            children::<Acyclic>(parent, |graph| {
                notation.write_followers(&Listed::new(graph).followers[..graph.size()], text);
                *count += 1;
            });
        })
    }

    /// The batch's structures.
    pub fn structures(&mut self) -> Option<Vec<Structure>> {
        let fill = |part: &mut Vec<_>, parent: &Digraph| {
            children::<Acyclic>(parent, |graph| part.push(Listed::new(graph).structure()));
        };
        Some(self.0.step(fill)?.into_iter().flatten().collect())
    }
}
