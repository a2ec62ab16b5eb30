//! The command line, run as a user runs it.

mod conventions;
mod poker;
mod run;
