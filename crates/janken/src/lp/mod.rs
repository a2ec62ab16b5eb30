//! Linear programs: floating point finds the way, and integers walk it.

mod exact;
mod rough;

pub(crate) use exact::Tableau;
pub(crate) use rough::solve_game;
