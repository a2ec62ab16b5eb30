//! Short-stack hold'em before the flop.

mod audit;
mod book;
mod compare;
mod deal;
mod equity;
mod flop;
mod future;
mod icm;
mod play;
mod power;
mod review;
mod solve;
mod train;
mod tree;

pub use audit::AuditRequest;
pub use book::BookRequest;
pub use compare::{
    CompareRequest, CompareResult, CompareSide, ComparedChart, ComparedSolve, ComparedSpot,
    HandChange, RangeChange,
};
pub use deal::{DealRequest, DealResult};
pub use equity::{EquityRequest, EquityResult};
pub use flop::{FlopHand, FlopPlayer, FlopRequest, FlopResult};
pub use future::{ActionChange, Outlook, SeatOutlook};
pub use icm::{IcmRequest, IcmResult};
pub use kinkou_study::{
    Account, AuditHand, AuditResult, AuditSeat, AuditSpot, BadFuture, Betting, BookHand,
    BookResult, BookSpot, Bot, Choice, DealtHand, Departure, Depth, EndgameDraft, EndgameRegret,
    EndgameRequest, EndgameResult, EndgameSample, EndgameStage, EndgameState, Estimate, Extent,
    Feedback, Fit, Future, HandFile, JudgedOffer, Leak, Level, Lock, Loss, Losses, Offer,
    PackRequest, PackResult, Play, PlayedHand, PlayedPot, PlayedSeat, PowerResult, PowerSeat,
    PushFoldCost, Question, ReviewPart, ReviewResult, ReviewedDecision, ReviewedHand,
    ReviewedTournament, Rise, Scene, SceneSeat, Score, SimulatedSeat, Simulation, Situation,
    SpotLeak, Stakes, Sweep, Training, TrainingHistory, TreeTerms, Verdict,
};
pub use play::PlayRequest;
pub use power::PowerRequest;
pub use review::ReviewRequest;
pub use solve::{Chart, Hand, Progress, Regret, Seat, SolveJob, SolveRequest, SolveResult, Spot};
pub use train::TrainRequest;
pub use tree::{
    ChartAction, TreeAction, TreeChart, TreeHand, TreeHands, TreeRequest, TreeResult, TreeSpot,
};
