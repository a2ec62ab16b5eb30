//! The command line, run as a user runs it.

mod compare;
mod conventions;
mod counted;
#[path = "../../benches/dealer/mod.rs"]
mod dealer;
mod endgame;
mod flop;
mod future;
mod janken;
mod limits;
mod logs;
#[path = "../../benches/lrsnash/mod.rs"]
mod lrsnash;
mod manual;
mod market;
mod market_models;
mod night;
mod pack;
mod pairs;
mod player;
mod poker;
mod practice;
mod records;
mod review;
mod rooms;
mod run;
mod study;
mod tables;
mod tournaments;
mod trees;
mod typed_numbers;
mod variants;
mod windows;
