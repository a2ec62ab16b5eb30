//! Finds the matrices in a text, among their headers, titles and remarks.

use super::kind::Notation;
use super::labelled;
use super::matrix::{self, Matrix};
use super::reading::Reading;
use super::tokens::{Line, bare, is_words, syntax};
use crate::Error;

/// A spreadsheet has its matrix within so many lines of the top.
const MOST_TITLES: usize = 20;
/// The lines at the top that show whether a text is a spreadsheet: its titles and one matrix.
const SAMPLE_LINES: usize = 100;

/// Whether a text starts, below any titles, with a matrix that has names along its top and its side.
pub(super) fn has_spreadsheet(lines: &[Line<'_>]) -> bool {
    let top: Vec<_> = filled(lines).take(SAMPLE_LINES).collect();
    let titles = top.iter().take(MOST_TITLES).take_while(|(_, line)| is_remark(line)).count();
    let is_header = |at: usize| labelled::by_name(top[at], &top[at + 1..]).is_some();
    (0..top.len().min(titles + 1)).any(is_header)
}

pub(super) fn read(lines: &[Line<'_>], firms: Option<usize>) -> Result<Reading, Error> {
    let lines: Vec<_> = filled(lines).collect();
    let mut rest = &lines[..];
    let mut structures = Vec::new();
    let mut title = Vec::new();
    // The last header whose columns were matched by name. Further matrices may stand under it.
    let mut header = None;
    // The line just before, if it was taken for a title or a remark.
    let mut remark: Option<Line<'_>> = None;
    while let Some((&(number, line), below)) = rest.split_first() {
        let placed = |problem: Error| problem.on_line(number);
        let found = if let Some(found) = labelled::by_name((number, line), below) {
            header = Some((number, line));
            rest = below;
            found?
        } else if let Some(found) = header.and_then(|header| labelled::by_name(header, rest)) {
            if let Some((number, words)) = remark {
                let problem = syntax(words, "repeat the header above the matrix that follows");
                return Err(problem.on_line(number));
            }
            found?
        } else if is_remark(line) {
            title.push(bare(line).to_owned());
            remark = Some((number, line));
            rest = below;
            continue;
        } else if labelled::is_numbering(line) {
            rest = below;
            continue;
        } else {
            let found = labelled::in_order(rest).unwrap_or_else(|| matrix::read(rest));
            let Matrix { mut sketch, lines } = found.map_err(placed)?;
            if let Some((number, words)) = remark
                && labelled::take_header(&mut sketch, words).map_err(|e| e.on_line(number))?
            {
                title.pop();
            }
            Matrix { sketch, lines }
        };
        structures.push((number, found.sketch.check(firms).map_err(placed)?));
        rest = &rest[found.lines..];
        remark = None;
    }
    Ok(Reading { structures, title, notation: Notation::Matrix })
}

/// The lines that are neither blank nor the rules of a Markdown table.
fn filled<'a>(lines: &[Line<'a>]) -> impl Iterator<Item = Line<'a>> {
    let is_rule = |line: &str| line.contains("--") && line.chars().all(|c| "|-: ".contains(c));
    lines.iter().copied().filter(move |(_, line)| !bare(line).is_empty() && !is_rule(line))
}

fn is_remark(line: &str) -> bool {
    is_words(bare(line)) && !labelled::is_row(line)
}
