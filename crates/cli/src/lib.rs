//! Kinkou's command line, as a function.

mod draft;
mod failure;
mod files;
mod in_use;
mod input;
mod janken;
mod market;
mod merge;
mod numbers;
mod output;
mod poker;
mod progress;
mod serve;
mod sink;
mod wildcards;

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};
use failure::Failure;
use sink::Sink;

/// More threads than any machine has cores would only use up memory.
const MAX_THREADS: u64 = 1024;

/// An equilibrium solver whose every answer comes with its proof.
#[derive(Parser)]
#[command(name = "kinkou", version, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Command,

    /// Work on this many threads [default: one for each core]. The answer is the same
    #[arg(long, global = true, value_name = "N", display_order = 100, allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| numbers::count_in(text, 1..=MAX_THREADS))]
    threads: Option<u64>,
}

#[derive(Subcommand)]
enum Command {
    /// Short-stack hold'em before the flop, for 2 to 10 players
    #[command(subcommand)]
    Poker(poker::Command),
    /// Rock-paper-scissors with any signs, up to real games' matchup charts
    #[command(subcommand)]
    Janken(janken::Command),
    /// Oligopoly under any structure of who sees whose decision
    #[command(subcommand)]
    Market(market::Command),
    /// Put all three games in the browser
    Serve(serve::Serve),
    /// Print the script that completes commands in a shell
    #[command(after_help = "Example:\n  source <(kinkou completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// Runs a command line, whose first word is the program's name, and gives its exit status.
///
/// That is 0 for an answer, 2 for bad input, 3 if the accuracy that was asked for was not reached,
/// and 1 for anything else.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    match Arguments::try_parse_from(arguments) {
        Ok(arguments) => arguments.run().map_or_else(Failure::report, |()| 0),
        Err(usage) => {
            // If the help cannot be written, neither can a complaint about that.
            usage.print().ok();
            if usage.use_stderr() { failure::BAD_INPUT } else { 0 }
        }
    }
}

impl Arguments {
    fn run(self) -> Result<(), Failure> {
        let threads = self.threads.unwrap_or(0) as usize;
        rayon::ThreadPoolBuilder::new().num_threads(threads).build()?.install(|| {
            match self.command {
                Command::Poker(command) => command.run(),
                Command::Janken(command) => command.run(),
                Command::Market(command) => command.run(),
                Command::Serve(serve) => serve.run(),
                Command::Completions { shell } => {
                    let mut script = Vec::new();
                    clap_complete::generate(shell, &mut Self::command(), "kinkou", &mut script);
                    Sink::stdout(false).save(|out| out.write_all(&script))
                }
            }
        })
    }
}
