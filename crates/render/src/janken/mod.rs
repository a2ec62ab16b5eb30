//! Janken results.

mod balance;
mod census;
mod clock;
mod compare;
mod crowd;
mod graph;
mod habits;
mod heat;
mod rounds;
mod table;
mod text;
mod words;

pub use balance::balance_text;
pub use census::census_text;
pub use clock::clock_picture;
pub use compare::compare_text;
pub use crowd::crowd_text;
pub use graph::graph_picture;
pub use habits::habits_text;
pub use heat::heat_picture;
pub use rounds::{Score, rounds_csv};
pub use table::{signs_csv, table_csv};
pub use text::solve_text;

/// The most signs whose graph or clock can be read.
pub const MOST_DRAWN: usize = 40;

/// The graph of a small game of win, tie and loss, and otherwise the heat map.
pub fn picture(result: &kinkou_api::janken::SolveResult) -> crate::Picture {
    let is_small = result.circle.is_some() && result.signs.len() <= 12;
    is_small.then(|| graph_picture(result)).flatten().unwrap_or_else(|| heat_picture(result))
}

const PLAYED: &str = "#6cc9a8";
const UNPLAYED: &str = "#dde2e8";
const USELESS: &str = "#f6c9b8";
const KEY: &str = "Green signs are played, grey ones are not, and red ones are useless.";

fn fill(sign: &kinkou_api::janken::Sign) -> &'static str {
    match (words::is_played(sign), sign.useless) {
        (_, true) => USELESS,
        (true, _) => PLAYED,
        _ => UNPLAYED,
    }
}
