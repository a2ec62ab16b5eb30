//! Finds the structures in a text, and passes over its title.

use std::str::FromStr;

use super::reading::Reading;
use super::tokens::{Line, bare, is_date, is_words};
use super::{Notation, digraph6, lines, links, matrices, maxima, sets};
use crate::limits::MAX_FIRMS;
use crate::{Error, Structure};

/// Enough for every structure of seven firms, as matrices.
const MOST_LINES: usize = 2_000_000;
/// What a spreadsheet shows in a cell that went wrong. These do not start a comment.
const CELL_ERRORS: [&str; 6] = ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];

/// Reads every structure in a text. Without `notation` it goes by how the text looks, and without
/// `firms` each structure has as many as it mentions.
pub fn read(
    text: &str,
    notation: Option<Notation>,
    firms: Option<usize>,
) -> Result<Reading, Error> {
    if let Some(firms) = firms.filter(|firms| !(1..=MAX_FIRMS).contains(firms)) {
        return Err(Error::Firms(firms));
    }
    if text.lines().nth(MOST_LINES).is_some() {
        return Err(Error::Lines(MOST_LINES));
    }
    let whole: Vec<_> = (1..).zip(text.lines()).filter(|(_, line)| !is_aside(line)).collect();
    let lines: Vec<_> = whole.iter().map(|&(number, line)| (number, bare(line))).collect();
    let notation = notation.unwrap_or_else(|| {
        if matrices::has_spreadsheet(&whole) { Notation::Matrix } else { Notation::of(&lines) }
    });
    let reading = match notation {
        // In a spreadsheet, the empty cells at the ends of a line count.
        Notation::Matrix => matrices::read(&whole, firms)?,
        _ => line_by_line(&lines, notation, firms)?,
    };
    if reading.structures.is_empty() { Err(Error::NoStructure) } else { Ok(reading) }
}

fn line_by_line(
    lines: &[Line<'_>],
    notation: Notation,
    firms: Option<usize>,
) -> Result<Reading, Error> {
    // A title is whatever has a word in it and stands above the first structure.
    let first =
        lines.iter().position(|&(_, line)| notation.starts(line) && !is_date(line)).unwrap_or(0);
    let (title, above): (Vec<Line<'_>>, Vec<_>) =
        lines[..first].iter().partition(|line| is_words(line.1));
    let mut rest = above.into_iter().chain(lines[first..].iter().copied());

    let mut structures = Vec::new();
    while let Some((number, line)) = rest.next() {
        let sketch = match notation {
            Notation::Lines => lines::read(line).map(Some),
            _ if line.is_empty() => continue,
            Notation::Links if sets::starts(line) => sets::read(line, &mut rest).map(Some),
            Notation::Links => links::read(line).map(Some),
            Notation::Maxima => maxima::read(line, &mut rest).map(Some),
            Notation::Digraph6 => digraph6::read(line),
            Notation::Dot => return Err(Error::DotIsNotRead),
            Notation::Matrix => unreachable!("matrices have a reader of their own"),
        };
        let placed = |problem: Error| problem.on_line(number);
        if let Some(sketch) = sketch.map_err(placed)? {
            structures.push((number, sketch.check(firms).map_err(placed)?));
        }
    }
    let title = title.iter().map(|line| line.1.to_owned()).collect();
    Ok(Reading { structures, title, notation })
}

/// A comment, or one of Markdown's fences.
fn is_aside(line: &str) -> bool {
    let inner = bare(line);
    let is_comment = inner.starts_with("/*") && inner.find("*/") == Some(inner.len() - 2);
    let is_error = CELL_ERRORS.iter().any(|error| inner.starts_with(error));
    is_comment || inner.starts_with('#') && !is_error || line.starts_with("```")
}

/// Like [`read`], for a text that has exactly one structure. An empty one has no links.
pub fn read_one(
    text: &str,
    notation: Option<Notation>,
    firms: Option<usize>,
) -> Result<Reading, Error> {
    // A tab at the start is the empty corner of a spreadsheet.
    let trimmed = text.trim_end().trim_start_matches(|c: char| c.is_whitespace() && c != '\t');
    let reading = match trimmed {
        "" => read("none", Some(Notation::Links), firms),
        text => read(text, notation, firms),
    };
    match reading {
        Ok(Reading { structures, .. }) if structures.len() > 1 => {
            Err(Error::Several(structures.len()))
        }
        Err(Error::Line { problem, .. }) if !trimmed.contains('\n') => Err(*problem),
        other => other,
    }
}

impl Structure {
    /// Reads a text that is one structure. An empty one has no links.
    pub fn read(
        text: &str,
        notation: Option<Notation>,
        firms: Option<usize>,
    ) -> Result<Self, Error> {
        Ok(read_one(text, notation, firms)?.structures.remove(0).1)
    }
}

impl FromStr for Structure {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, None, None)
    }
}
