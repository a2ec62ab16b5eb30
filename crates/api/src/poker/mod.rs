//! All-in-or-fold hold'em.

mod audit;
mod book;
mod equity;
mod icm;
mod play;
mod power;
mod review;
mod solve;
mod train;

pub use audit::AuditRequest;
pub use book::BookRequest;
pub use equity::{EquityRequest, EquityResult};
pub use icm::{IcmRequest, IcmResult};
pub use kinkou_study::{
    Account, AuditHand, AuditResult, AuditSeat, AuditSpot, BookHand, BookResult, BookSpot, Bot,
    Choice, DealtHand, Departure, Depth, Estimate, Feedback, Fit, HandFile, Leak, Level, Lock,
    Play, PlayedHand, PlayedPot, PlayedSeat, PowerResult, PowerSeat, Question, ReviewPart,
    ReviewResult, ReviewedHand, Scene, SceneSeat, Score, SimulatedSeat, Simulation, Stakes, Sweep,
    Training, TrainingHistory, Verdict,
};
pub use play::PlayRequest;
pub use power::PowerRequest;
pub use review::ReviewRequest;
pub use solve::{Chart, Hand, Progress, Regret, Seat, SolveJob, SolveRequest, SolveResult, Spot};
pub use train::TrainRequest;
