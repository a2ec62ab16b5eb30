//! The sizes and colours that all of poker's pictures share.

use super::grid::RANKS;

pub const CELL: f64 = 32.0;
pub const SIDE: f64 = CELL * RANKS as f64;
pub const GAP: f64 = 28.0;
pub const ALL_IN: &str = "#6cc9a8";
pub const FOLD: &str = "#eef1f4";
