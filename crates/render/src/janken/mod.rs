//! Janken results.

mod balance;
mod census;
mod clock;
mod colours;
mod compare;
mod crowd;
mod default_picture;
mod equilibria;
mod graph;
mod habits;
mod heat;
mod intervals;
mod noise;
mod pairs;
mod results_grid;
mod rounds;
mod table;
mod text;
mod tiers;
mod words;

pub use balance::balance_text;
pub use census::census_text;
pub use clock::clock_picture;
pub use compare::compare_text;
pub use crowd::crowd_text;
pub use default_picture::picture;
pub use graph::{MOST_DRAWN, graph_picture};
pub use habits::habits_text;
pub use heat::heat_picture;
pub use intervals::intervals_picture;
pub use rounds::{Score, rounds_csv};
pub use table::{signs_csv, table_csv};
pub use text::solve_text;
