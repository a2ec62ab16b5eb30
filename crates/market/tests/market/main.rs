//! The market, against published results, closed forms, brute force and nauty.

mod appendix;
mod brute_force;
mod cases;
mod census;
mod corners;
mod entry;
mod notation;
mod solve;
mod wider;
