//! Finds the structures in a text, and passes over its title.

use std::str::FromStr;

use super::tokens::Line;
use super::{Notation, digraph6, lines, links, matrix, maxima, sheet};
use crate::limits::MAX_FIRMS;
use crate::{Error, Structure};

/// A spreadsheet has its matrix within so many lines of the top.
const MOST_TITLES: usize = 20;
/// Enough for every structure of seven firms, as matrices.
const MOST_LINES: usize = 2_000_000;

/// The structures in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// Each with the number of the line that it starts on.
    pub structures: Vec<(usize, Structure)>,
    /// The lines that were taken for a title, a caption or a remark.
    pub title: Vec<String>,
}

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
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !is_aside(line));
    if notation.is_none_or(|notation| notation == Notation::Matrix)
        && let Some(reading) = sheets(lines.clone(), firms)?
    {
        return Ok(reading);
    }
    let is_comment = |line: &str| line.starts_with("/*") && line.find("*/") == Some(line.len() - 2);
    let lines =
        lines.map(|(number, line)| (number, bare(line))).filter(|(_, line)| !is_comment(line));
    let lines: Vec<Line<'_>> = lines.collect();
    let notation = notation.unwrap_or_else(|| Notation::of(&lines));
    // A title is whatever has a word in it and stands above the first structure.
    let first =
        lines.iter().position(|&(_, line)| notation.starts(line) && !is_date(line)).unwrap_or(0);
    let (mut title, above): (Vec<Line<'_>>, Vec<_>) =
        lines[..first].iter().partition(|line| is_words(line.1));
    let mut rest = above.into_iter().chain(lines[first..].iter().copied());

    let mut structures = Vec::new();
    while let Some((number, line)) = rest.next() {
        let sketches = match notation {
            Notation::Lines => lines::read(line).map(|sketch| vec![sketch]),
            _ if line.is_empty() => continue,
            Notation::Links => links::read(line).map(|sketch| vec![sketch]),
            Notation::Maxima => maxima::read(line, &mut rest).map(|sketch| vec![sketch]),
            Notation::Matrix => matrix::read(line, &mut rest),
            Notation::Digraph6 => digraph6::read(line).map(Vec::from_iter),
            Notation::Dot => return Err(Error::DotIsNotRead),
        };
        let placed = |problem: Error| problem.on_line(number);
        for mut sketch in sketches.map_err(placed)? {
            if let (Notation::Matrix, Some(&(line, header)), []) =
                (notation, title.last(), &structures[..])
                && matrix::take_header(&mut sketch, header)
                    .map_err(|problem| problem.on_line(line))?
            {
                title.pop();
            }
            structures.push((number, sketch.check(firms).map_err(placed)?));
        }
    }
    if structures.is_empty() {
        return Err(Error::NoStructure);
    }
    Ok(Reading { structures, title: title.iter().map(|line| line.1.to_owned()).collect() })
}

/// Reads a text that consists only of matrices in a spreadsheet's form, with lines of words round
/// them. Gives `None` if it has anything else.
fn sheets<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    firms: Option<usize>,
) -> Result<Option<Reading>, Error> {
    let is_rule = |line: &str| line.contains("--") && line.chars().all(|c| "|-: ".contains(c));
    let lines: Vec<_> =
        lines.filter(|(_, line)| !bare(line).is_empty() && !is_rule(line)).collect();
    let mut reading = Reading { structures: Vec::new(), title: Vec::new() };
    let mut rest = &lines[..];
    while let Some(&(number, line)) = rest.first() {
        if let Some(found) = sheet::read(rest).transpose()? {
            let structure = found.sketch.check(firms).map_err(|problem| problem.on_line(number))?;
            reading.structures.push((number, structure));
            rest = &rest[found.lines..];
        } else if is_words(bare(line))
            && !sheet::is_row(line)
            && (!reading.structures.is_empty() || reading.title.len() < MOST_TITLES)
        {
            reading.title.push(bare(line).to_owned());
            rest = &rest[1..];
        } else {
            return Ok(None);
        }
    }
    Ok((!reading.structures.is_empty()).then_some(reading))
}

/// A comment, or one of Markdown's fences.
fn is_aside(line: &str) -> bool {
    bare(line).starts_with('#') || line.starts_with("```")
}

/// Whether a line could be a title.
fn is_words(line: &str) -> bool {
    let has_word = line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    has_word
        || is_date(line)
        || line.starts_with(|c: char| !c.is_ascii_digit()) && line.contains(char::is_alphabetic)
}

/// Three numbers, of which one is a year.
fn is_date(line: &str) -> bool {
    let parts = line.split(['-', '/', '.']).map(|part| part.parse::<u16>().ok());
    parts.clone().count() == 3
        && parts.clone().all(|part| part.is_some())
        && parts.max() > Some(Some(1900))
}

/// A line without the empty cells and the quotes that a spreadsheet puts round it.
fn bare(line: &str) -> &str {
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let inner = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).map_or(line, str::trim)
}

impl Structure {
    /// Reads a text that is one structure. An empty one has no links.
    pub fn read(
        text: &str,
        notation: Option<Notation>,
        firms: Option<usize>,
    ) -> Result<Self, Error> {
        let reading = match text.trim() {
            "" => read("none", Some(Notation::Links), firms),
            text => read(text, notation, firms),
        };
        match reading {
            Ok(Reading { mut structures, .. }) if structures.len() == 1 => {
                Ok(structures.remove(0).1)
            }
            Ok(Reading { structures, .. }) => Err(Error::Several(structures.len())),
            Err(Error::Line { problem, .. }) if !text.trim().contains('\n') => Err(*problem),
            Err(error) => Err(error),
        }
    }
}

impl FromStr for Structure {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, None, None)
    }
}
