//! The market, against published results, closed forms, brute force and nauty.

mod appendix;
mod cases;
mod census;
mod notation;
mod solve;
