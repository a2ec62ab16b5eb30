//! The command line, run as a user runs it.

mod conventions;
mod flop;
mod janken;
mod limits;
mod manual;
mod market;
mod player;
mod poker;
mod practice;
mod records;
mod review;
mod rooms;
mod run;
mod study;
mod tables;
mod trees;
mod typed_numbers;
mod variants;
mod windows;
