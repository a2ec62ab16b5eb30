//! The letter and the colours of each action, which are the same in every chart.

use anstyle::{AnsiColor, Style};
use kinkou_api::poker::TreeSpot;

use super::super::measures::{ALL_IN, FOLD};
use crate::page::{FAINT, GOOD};

#[derive(Clone, Copy)]
pub struct Mark {
    pub letter: char,
    pub style: Style,
    pub fill: &'static str,
}

const fn mark(letter: char, colour: AnsiColor, fill: &'static str) -> Mark {
    Mark { letter, style: colour.on_default(), fill }
}

const CALL: Mark = mark('C', AnsiColor::Blue, "#9ec5f0");
/// From the smallest size up. A seat has at most this many.
const RAISES: [Mark; 8] = [
    mark('R', AnsiColor::Yellow, "#f6c86b"),
    mark('S', AnsiColor::Red, "#f09a7a"),
    mark('T', AnsiColor::Magenta, "#e29ac8"),
    mark('U', AnsiColor::Cyan, "#b9a5ec"),
    mark('V', AnsiColor::BrightYellow, "#d9dd72"),
    mark('W', AnsiColor::BrightRed, "#d4b08c"),
    mark('X', AnsiColor::BrightMagenta, "#f5bcc4"),
    mark('Y', AnsiColor::BrightCyan, "#8fdbe3"),
];

/// Parallel to the spot's actions.
pub fn marks(spot: &TreeSpot) -> Vec<Mark> {
    let mut raises = RAISES.into_iter().cycle();
    let mark = |kind| match kind {
        "fold" => Mark { letter: '·', style: FAINT, fill: FOLD },
        "raise" => raises.next().unwrap_or(CALL),
        "all-in" => Mark { letter: 'A', style: GOOD, fill: ALL_IN },
        _ => CALL,
    };
    spot.actions.iter().map(|action| action.kind).map(mark).collect()
}
