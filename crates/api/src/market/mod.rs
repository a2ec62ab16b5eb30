//! Oligopoly under any information structure. Firms are numbered from 1.

mod amount;
mod batch;
mod case;
mod census;
mod compare;
mod findings;
mod links;
mod list;
mod released;
mod report;
mod request;
mod survey;
mod sweep;
mod terms;
mod verdict;
mod words;

pub use amount::Amount;
pub use batch::{Batch, Sheet};
pub use census::{CensusJob, CensusRequest, CensusResult, CensusRow, Extreme, Merger};
pub use compare::{CompareRequest, CompareResult};
pub use findings::{Deviation, Entry, Gap, KeptOut, Method, PaperRow, Plan, Several, Surds};
pub use kinkou_market::Spelling;
pub use links::{Difference, LinkChange, LinksReport};
pub use list::{ListJob, ListRequest, appendix, appendix_links};
pub use released::{Corner, Firm, LinksResult, SolveResult};
pub use report::{
    Checks, Compete, CornerOf, FirmReport, Formula, Member, Report, Scope, Setting, Status, Step,
};
pub use request::SolveRequest;
pub use survey::{MovingFirst, SurveyRequest, SurveyResult, SurveyRow};
pub use sweep::{SweepPoint, SweepRequest, SweepResult, SweepSize};
