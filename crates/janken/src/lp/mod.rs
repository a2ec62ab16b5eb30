//! Linear programming by the simplex method, in two kinds of arithmetic.
//!
//! The floating-point method in [`float`] is quick, but rounding may leave it at the wrong vertex.
//! The integer method in [`exact`] is always right, but each of its pivots is slow. So the exact
//! method first asks the other for the optimal basis, pivots straight to it, and goes on by itself
//! only if that basis was wrong. Games that are too large to solve exactly use floating point
//! alone.

mod exact;
mod float;

pub(crate) use exact::Tableau;
pub(crate) use float::solve_game;
