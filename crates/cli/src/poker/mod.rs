//! `kinkou poker`.

mod ahead;
mod audit;
mod betting;
mod book;
mod compare;
mod deal;
mod endgame;
mod equity;
mod flop;
mod game;
mod hand_files;
mod history_file;
mod icm;
mod pack;
mod play;
mod power;
mod review;
mod solve;
mod table;
mod train;

use clap::Subcommand;

use crate::failure::Failure;

#[derive(Subcommand)]
pub enum Command {
    /// Solve a table, and certify how little any seat could still gain
    Solve(Box<solve::Solve>),
    /// Solve a tournament of up to four players to its end
    Endgame(Box<endgame::Endgame>),
    /// Solve two games side by side, and show the hands that change
    Compare(Box<compare::Compare>),
    /// Show what a simple rule or your own ranges lose
    Audit(Box<audit::Audit>),
    /// Look up the Power Number rule: M, PN and the verdict
    PowerNumber(Box<power::Power>),
    /// Chart the largest stack at which each hand goes all-in
    Book(Box<book::Book>),
    /// Judge the short-stack decisions in your hand histories
    Review(Box<review::Review>),
    /// Practise close decisions and your past mistakes
    Train(Box<train::Train>),
    /// Play All-in or Fold against bots
    Play(Box<play::Play>),
    /// Make playbooks over a grid of stacks for a game's bots, and measure what they lose
    Pack(pack::Pack),
    /// Give each range's share of the pot at showdown
    Equity(equity::Equity),
    /// Show what two ranges make when they see the flop with chips behind
    Flop(flop::Flop),
    /// Give each stack's value in prizes, and each pair's bubble factor
    Icm(icm::Icm),
    /// Share the prizes at a final table, by ICM and by chips
    Deal(deal::Deal),
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Solve(solve) => solve.run(),
            Self::Endgame(endgame) => endgame.run(),
            Self::Compare(compare) => compare.run(),
            Self::Deal(deal) => deal.run(),
            Self::Audit(audit) => audit.run(),
            Self::PowerNumber(power) => power.run(),
            Self::Book(book) => book.run(),
            Self::Review(review) => review.run(),
            Self::Train(train) => train.run(),
            Self::Play(play) => play.run(),
            Self::Pack(pack) => pack.run(),
            Self::Equity(equity) => equity.run(),
            Self::Flop(flop) => flop.run(),
            Self::Icm(icm) => icm.run(),
        }
    }
}
