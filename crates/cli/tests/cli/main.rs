//! The command line, run as a user runs it.

mod conventions;
mod janken;
mod market;
mod player;
mod poker;
mod run;
