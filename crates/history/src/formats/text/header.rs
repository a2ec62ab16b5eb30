//! What the lines before the seats say: the hand's number, the game and the stakes.

use super::layout::Layout;
use super::line::Line;
use crate::record::printable;
use crate::{Unsupported, amount};

/// No header has more lines than this, or its stakes further in than this many bytes.
pub const MOST_LINES: usize = 4;
const LONGEST_LINE: usize = 1000;

/// The forced bets that a header states.
#[derive(Clone, Copy)]
pub struct Stakes {
    pub blinds: [f64; 2],
    pub ante: Option<f64>,
}

pub fn id(layout: &Layout, lines: &[Line<'_>]) -> Option<String> {
    let after = |line: &Line<'_>| {
        let rest = line.from(line.lower.find(layout.before_id)? + layout.before_id.len());
        rest.text.split([':', ' ', ',']).next().map(printable)
    };
    lines.iter().take(if layout.is_like_stars { 1 } else { 2 }).find_map(after)
}

/// The lines that say what is played. A table's name is none of them, since it may hold any words.
pub fn lines<'a>(layout: &Layout, lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let is_header =
        |line: &&Line<'_>| !["seat ", "table", "total "].iter().any(|start| line.starts(start));
    let most = if layout.is_like_stars { 1 } else { MOST_LINES };
    &lines[..lines.iter().take(most).take_while(is_header).count()]
}

pub fn check_game(layout: &Layout, lines: &[Line<'_>]) -> Result<(), Unsupported> {
    let game: String = lines.iter().flat_map(|line| [line.lower, " "]).collect();
    let game = game
        .replace(['\'', '’'], "")
        .replace("no-limit", "no limit")
        .replace("nolimit", "no limit");
    let has = |phrases: &[&str]| phrases.iter().any(|words| game.contains(words));
    let has_word =
        |word: &str| game.split(|c: char| !c.is_alphanumeric()).any(|other| other == word);
    let is_no_limit =
        has(&["no limit"]) || has_word("nl") || !layout.states_limit && !has(&["limit"]);
    if !(has(&["holdem"]) && is_no_limit)
        || has(&["6+ holdem", "shortdeck", "short deck", "short-deck"])
    {
        Err(Unsupported::OtherGame)
    } else if game.rsplit_once("limit").is_some_and(|(_, stakes)| stakes.contains(" cap")) {
        Err(Unsupported::CappedBetting)
    } else {
        Ok(())
    }
}

/// The blinds, and the ante if it is given, from a line that has `small/big`. Where a room puts them in
/// brackets, the last such holds.
pub fn stakes(layout: &Layout, line: Line<'_>) -> Option<Stakes> {
    let marks: &[char] =
        if layout.is_like_stars || layout.has_ante_first { &['('] } else { &['(', ' '] };
    let starts = line.text.match_indices(marks).map(|(at, _)| at + 1);
    let starts = std::iter::once(0).chain(starts).take_while(|&at| at < LONGEST_LINE);
    let mut found = starts.filter_map(|at| stakes_at(layout, &line.text[at..]));
    // Where a space may group thousands, a later start would cut an amount short.
    if marks.len() > 1 { found.next() } else { found.last() }
}

/// The amount that follows one of these marks at the start of some text, and the rest.
fn amount_after<'a>(text: &'a str, marks: &[char]) -> Option<(f64, &'a str)> {
    amount::leading(text.trim_start_matches([' ', '€']).strip_prefix(marks)?)
}

fn stakes_at(layout: &Layout, text: &str) -> Option<Stakes> {
    let (first, rest) = amount::leading(text)?;
    let (second, rest) = amount_after(&rest[..rest.floor_char_boundary(LONGEST_LINE)], &['/'])?;
    let third = amount_after(rest, &['(', '/']).map(|found| found.0);
    match third {
        Some(big) if layout.has_ante_first => {
            Some(Stakes { blinds: [second, big], ante: Some(first) })
        }
        _ if layout.is_like_stars => Some(Stakes { blinds: [first, second], ante: third }),
        // Three numbers are a date.
        None if first <= second => Some(Stakes { blinds: [first, second], ante: None }),
        _ => None,
    }
}
