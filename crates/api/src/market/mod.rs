//! Oligopoly under any information structure. Firms are numbered from 1.

mod census;
mod links;
mod list;
mod report;
mod request;
mod result;
mod words;

pub use census::{CensusJob, CensusRequest, CensusResult, CensusRow, Extreme, Merger};
pub use links::{Difference, LinkChange, LinksResult};
pub use list::{ListJob, ListRequest, appendix};
pub use request::{Batch, SolveRequest};
pub use result::{
    Checks, Corner, Firm, Formula, Member, Scope, Setting, SolveResult, Status, Step,
};
