//! Rock-paper-scissors with any signs, and matchup charts.

mod balance;
mod cells;
mod census;
mod compare;
mod counted;
mod crowd;
mod equilibria;
mod fields;
mod habits;
mod list;
mod log;
mod mix;
mod play;
mod record;
mod record_reading;
mod report;
mod request;
mod result;
mod table;
mod tiers;

pub use balance::{BalanceRequest, BalanceResult, Handicap, NearShare, Reversals};
pub use census::{CensusJob, CensusRequest, CensusResult, Merger};
pub use compare::{CompareRequest, CompareResult, MatchupChange, SignChange};
pub use counted::{CountedGames, HelpfulPair, Noise};
pub use crowd::{
    BiasResult, CrowdCurve, CrowdRequest, CrowdResult, DecisiveThrow, Grouping, RuleResult,
};
pub use equilibria::Equilibrium;
pub use habits::{Entropy, HabitTest, HabitsRequest, HabitsResult};
pub use tiers::{Tier, TierList, TieredSign};

pub use list::{ListJob, ListRequest, ListedGame};
pub use play::{Match, MatchRequest, Round};
pub use record_reading::{OpponentThrows, RecordReading};
pub use request::SolveRequest;
pub use result::{Circle, Record, Sign, SolveResult, Warp};
pub use table::{GameTable, GivenTable};
