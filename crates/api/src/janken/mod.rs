//! Rock-paper-scissors with any signs, and matchup charts.

mod balance;
mod census;
mod compare;
mod crowd;
mod habits;
mod list;
mod play;
mod record;
mod report;
mod request;
mod result;
mod sheet;
mod table;
mod workbook;

pub use balance::{BalanceRequest, BalanceResult, Handicap, NearShare, Reversals};
pub use census::{CensusJob, CensusRequest, CensusResult, Merger};
pub use compare::{CompareRequest, CompareResult, MatchupChange, SignChange};
pub use crowd::{BiasResult, CrowdCurve, CrowdRequest, CrowdResult, Grouping, RuleResult};
pub use habits::{Entropy, HabitTest, HabitsRequest, HabitsResult};
use kinkou_algebra::Rational;
pub use list::{ListJob, ListRequest, ListedGame};
pub use play::{Match, MatchRequest, Round};
pub use request::SolveRequest;
pub use result::{Circle, Record, Sign, SolveResult, Warp};
pub use table::{GameTable, GivenTable};

use crate::error::Blame;
use crate::{InputError, narrow};

/// A number or a percentage, read exactly.
fn number(text: &str, field: &'static str) -> Result<Rational, InputError> {
    let text = narrow(text);
    let (digits, whole) =
        text.trim().strip_suffix('%').map_or((&*text, 1), |percent| (percent, 100));
    Ok(kinkou_algebra::parse(digits).blame(field)? / Rational::from(whole))
}
