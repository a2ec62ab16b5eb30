//! The command line, run as a user runs it.

mod conventions;
mod janken;
mod limits;
mod manual;
mod market;
mod player;
mod poker;
mod practice;
mod review;
mod run;
mod study;
mod typed_numbers;
mod variants;
