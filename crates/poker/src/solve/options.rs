//! The options of a solve: its target, its limits, its seed and the spots to refine.

use std::time::Duration;

use crate::kernel::Method;
use crate::{Error, History, Table};

/// When to stop, and how to sample.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The most that any seat may be able to gain, in big blinds per hand. 0.001 by default.
    pub target: f64,
    /// Stop within this many deals, 100 million by default. A certificate needs about 100 deals
    /// for each spot, and gets them however low this is.
    pub max_deals: u64,
    /// Stop at about this long after the solver was made.
    pub max_time: Option<Duration>,
    /// The same seed gives the same solution on any number of threads, unless time runs short.
    pub seed: u64,
    /// Spots to make sharp, and to hold to the target however rare they are. Without any, the first-in
    /// spots are sharp.
    pub focus: Vec<History>,
    /// Make the common spots against one opponent sharp too. It takes several times as long.
    pub sharp: bool,
    /// Leave the processor's vector extensions unused. The solution is the same.
    pub portable: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            target: 0.001,
            max_deals: 100_000_000,
            max_time: None,
            seed: 0,
            focus: Vec::new(),
            sharp: false,
            portable: false,
        }
    }
}

impl Options {
    pub(super) fn check(&self, table: &Table) -> Result<(), Error> {
        if !(self.target > 0.0 && self.target.is_finite()) {
            return Err(Error::Target(self.target));
        }
        if self.max_deals == 0 {
            return Err(Error::MaxDeals);
        }
        self.focus.iter().try_for_each(|&spot| table.check_spot(spot))
    }

    pub(super) fn method(&self) -> Method {
        if self.portable { Method::Portable } else { Method::Best }
    }
}
