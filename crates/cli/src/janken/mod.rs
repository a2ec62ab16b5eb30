//! `kinkou janken`.

mod balance;
mod bot;
mod census;
mod compare;
mod crowd;
mod draw;
mod game;
mod habits;
mod list;
mod play;
mod solve;
mod status;

use clap::Subcommand;
use kinkou_api::janken::Merger;
use kinkou_operations::janken::CENSUS;

use crate::failure::Failure;
use crate::merge::Merge;

#[derive(Subcommand)]
pub enum Command {
    /// Give a game's equilibrium, its useless signs and its shape
    Solve(solve::Solve),
    /// Draw who beats whom, the clock, or a heat map
    Draw(draw::Draw),
    /// Give the handicaps or the reversals that would balance a game
    Balance(balance::Balance),
    /// Show what a balance patch changed, sign by sign
    Compare(compare::Compare),
    /// Work out how long it takes to choose one of N players
    Crowd(crowd::Crowd),
    /// Play against the predicting player, and see what gave you away
    Play(play::Play),
    /// Run the predicting player for another program
    Bot(bot::Bot),
    /// Test a record of throws for habits
    Habits(habits::Habits),
    /// List the games of N signs without ties
    List(list::List),
    /// Count the games of N signs without ties, by kind
    Census(census::Census),
    /// Put a census together from its shards
    Merge(Merge),
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Solve(solve) => solve.run(),
            Self::Draw(draw) => draw.run(),
            Self::Balance(balance) => balance.run(),
            Self::Compare(compare) => compare.run(),
            Self::Crowd(crowd) => crowd.run(),
            Self::Play(play) => play.run(),
            Self::Bot(bot) => bot.run(),
            Self::Habits(habits) => habits.run(),
            Self::List(list) => list.run(),
            Self::Census(census) => census.run(),
            Self::Merge(merge) => merge.run::<Merger>(CENSUS.text),
        }
    }
}
