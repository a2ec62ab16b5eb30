//! Cuts a file's lines into hands, and finds the text that belongs to none.

use super::layout::Layout;
use super::line::Line;
use super::rooms;
use super::words::{ENGLISH, SEATING_HEADINGS};
use crate::summary;

/// A client that was stopped in the middle of a line writes its next hand straight after it.
const GLUED_HEADERS: [&str; 3] = ["pokerstars hand #", "poker hand #", "winamax poker - "];
/// Fewer lines than this between two blank ones are a banner or a remark, and not worth a report.
const LEAST_UNREAD_LINES: usize = 4;
/// The headings that end a hand.
const LAST_HEADINGS: [&str; 3] = ["summary", "sum\u{c1}rio", "resumen"];

pub enum Part<'a> {
    /// Its lines start with its header, and none is blank.
    Hand(&'static Layout, Vec<Line<'a>>),
    /// A hand that has lost its header, by its first seat.
    Headless(Line<'a>),
    /// The first and the last line of some text in no known layout.
    Unread(usize, usize),
}

/// How far the last hand has got.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Seating,
    Playing,
    /// Its summary has begun, or there is no hand yet.
    Ended,
}

/// There are none unless a hand is among them.
pub fn parts<'a>(lines: impl Iterator<Item = Line<'a>>) -> Vec<Part<'a>> {
    let lines: Vec<_> = lines.flat_map(unglued).flatten().collect();
    let mut parts = Vec::new();
    let mut stage = Stage::Ended;
    for block in lines.split(|line| line.text.is_empty()) {
        let before_header = block.iter().take_while(|&&line| layout_of(line).is_none()).count();
        let (before, rest) = block.split_at(before_header);
        let is_unread = stage == Stage::Ended && is_unknown_history(before);
        if is_unread {
            parts.push(Part::Unread(before[0].number, before[before.len() - 1].number));
        }
        for &line in if is_unread { rest } else { block } {
            if let Some(layout) = layout_of(line) {
                parts.push(Part::Hand(layout, Vec::new()));
                stage = Stage::Seating;
            } else if stage != Stage::Seating && is_stack(line) {
                // Stacks that come after the play belong to a hand that has lost its header.
                parts.push(Part::Headless(line));
                stage = Stage::Seating;
            } else if line.is_heading() && !line.has_any(&SEATING_HEADINGS) {
                stage = if line.has_any(&LAST_HEADINGS) { Stage::Ended } else { Stage::Playing };
            }
            if let Some(Part::Hand(_, lines)) = parts.last_mut() {
                lines.push(line);
            }
        }
    }
    if parts.iter().all(|part| matches!(part, Part::Unread(..))) {
        parts.clear();
    }
    parts
}

pub fn layout_of(line: Line<'_>) -> Option<&'static Layout> {
    rooms::ALL.iter().find(|layout| (layout.is_header)(line))
}

fn is_stack(line: Line<'_>) -> bool {
    line.seat(ENGLISH.seat).is_some() && line.has(ENGLISH.chips)
}

/// Whether some lines are no part of a hand's summary or a tournament's, nor a hand that only lacks its
/// header, nor in the syntax of another reader.
fn is_unknown_history(lines: &[Line<'_>]) -> bool {
    let is_other_syntax =
        |line: &Line<'_>| line.text.starts_with(['{', '"', '<']) || line.has(" = ");
    let is_headless = lines.iter().take(2).any(|&line| is_stack(line));
    lines.len() >= LEAST_UNREAD_LINES
        && !(is_headless || lines[0].is_heading() || lines.iter().any(is_other_syntax))
        && !summary::is_part(lines[0].lower)
}

/// The line, or its two parts if a header starts in the middle of it.
fn unglued(line: Line<'_>) -> [Option<Line<'_>>; 2] {
    let at = GLUED_HEADERS.iter().find_map(|start| line.lower.find(start)).filter(|&at| {
        let is_quoted = line.until(at).has("\"");
        at > 0
            && !is_quoted
            && line.from(at).has("limit")
            && layout_of(line).is_none_or(|_| is_cut(line, at))
    });
    match at {
        Some(at) => [Some(line.until(at)), Some(line.from(at))],
        None => [Some(line), None],
    }
}

/// Whether what comes before a place in a header is more than the start of a brand's name.
fn is_cut(line: Line<'_>, at: usize) -> bool {
    line.until(at).has("#")
}
