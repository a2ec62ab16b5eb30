//! All-in-or-fold hold'em.

mod equity;
mod icm;
mod solve;

pub use equity::{EquityRequest, EquityResult};
pub use icm::{IcmRequest, IcmResult};
pub use solve::{
    Chart, Hand, Lock, Progress, Regret, Seat, SolveJob, SolveRequest, SolveResult, Spot, Stakes,
};

/// The note for prizes that nobody at the table can win.
fn unused_prizes(payouts: &[f64], players: usize) -> Option<String> {
    (payouts.len() > players).then(|| {
        let prizes = payouts.len();
        format!("There are {players} players and {prizes} prizes; only the top {players} count.")
    })
}
