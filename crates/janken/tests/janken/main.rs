//! Janken, against published results and against brute force.

mod cases;
mod census;
mod circle;
mod crowd;
mod design;
mod habits;
mod player;
mod read;
mod rules;
mod solve;
