//! Reads a table as a program has it: a list of lists or of tuples, or a matrix of NumPy or MATLAB.
//!
//! Nothing is evaluated. Whatever could change the table, such as `.T` or `/ 2` after it, is refused.

use crate::brackets::{Group, bare, group, has, pieces};
use crate::{Error, Rows};

/// The table must start within this many lines.
const MOST_TITLES: usize = 20;
/// Functions that leave the table in their first argument as it is, in small letters.
const WRAPPERS: [&str; 5] = ["array", "asarray", "matrix", "tensor", "dataframe"];

/// Reads a text that is such a table, and gives `None` for any other. Each line above the table is a
/// row of one cell. It refuses more than `most` cells.
pub fn literal(text: &str, most: usize) -> Result<Option<Rows>, Error> {
    let top = text.lines().take(MOST_TITLES).map(without_comment);
    let titles: Vec<_> =
        top.take_while(|line| opening(line).is_none() && !is_figures(line)).collect();
    let mut lines = text.lines().skip(titles.len()).map(without_comment);
    let Some(first) = lines.next().and_then(opening) else { return Ok(None) };
    let code = Vec::from_iter([first].into_iter().chain(lines)).join("\n");
    let found = rows(code.trim_end().trim_end_matches([';', ',']));
    let Some(found) = found.filter(|rows| rows.len() > 1 || is_surely_code(&code)) else {
        return if is_surely_code(&code) { Err(Error::Code) } else { Ok(None) };
    };

    let mut table: Rows = (1..).zip(titles.iter().map(|line| vec![(*line).to_owned()])).collect();
    let mut line = titles.len() + 1;
    let mut counted = 0;
    let mut left = most;
    for row in found {
        let start = row.as_ptr().addr() - code.as_ptr().addr();
        line += code[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        let cells = items(row);
        left = left.checked_sub(cells.len().max(1)).ok_or(Error::TooManyCells { most })?;
        table.push((line, cells.into_iter().map(cell).collect()));
    }
    Ok(Some(table))
}

/// The text inside each row's brackets, if the code is nothing but rows.
fn rows(code: &str) -> Option<Vec<&str>> {
    let Some(mut whole) = group(code) else { return loose_rows(code) };
    if WRAPPERS.contains(&whole.name.to_lowercase().as_str()) {
        let arguments = items(whole.inside);
        let (table, options) = arguments.split_first()?;
        whole = group(table).filter(|_| options.iter().all(|text| text.starts_with("dtype")))?;
    }
    let parts = items(whole.inside);
    if !whole.name.is_empty() || has(whole.inside, ':') {
        None
    } else if parts.first().is_some_and(|part| group(part).is_some()) {
        parts.into_iter().map(list).collect()
    } else {
        // MATLAB's rows have no brackets of their own.
        let rows = pieces(whole.inside, |letter| ";\n".contains(letter));
        Some(rows.filter(|row| !row.is_empty()).collect())
    }
}

/// Lists with no bracket round them all: one on each line, or all on one.
fn loose_rows(code: &str) -> Option<Vec<&str>> {
    let is_gap = |letter: char| letter.is_whitespace() || ",;".contains(letter);
    let rows = pieces(code, is_gap).filter(|row| !row.is_empty());
    let rows = rows.map(|row| list(row).filter(|inside| items(inside).len() > 1));
    let rows: Vec<_> = rows.collect::<Option<_>>()?;
    let lines =
        pieces(code, |letter| "\n;".contains(letter)).filter(|line| !line.chars().all(is_gap));
    // Several on each of several lines are cells, and not rows.
    [1, rows.len()].contains(&lines.count()).then_some(rows)
}

/// The inside of a list or a tuple, but not of a dictionary.
fn list(text: &str) -> Option<&str> {
    let found = group(text).filter(|found| found.name.is_empty())?;
    (found.bracket != '{' || !has(found.inside, ':')).then_some(found.inside)
}

/// The items of a list. Semicolons part them if it has any, or else commas, or else spaces.
fn items(inside: &str) -> Vec<&str> {
    let mut items: Vec<_> = match [';', ','].into_iter().find(|&mark| has(inside, mark)) {
        Some(mark) => pieces(inside, |letter| letter == mark).collect(),
        None => pieces(inside, char::is_whitespace).filter(|item| !item.is_empty()).collect(),
    };
    items.pop_if(|last| last.is_empty());
    items
}

/// An item as a spreadsheet would have it.
fn cell(item: &str) -> String {
    let unquoted = |quote| item.strip_prefix(quote)?.strip_suffix(quote);
    if let Some(text) = unquoted('"').or_else(|| unquoted('\'')) {
        // Python writes every Japanese name in JSON's escapes.
        return serde_json::from_str(&format!("\"{text}\"")).unwrap_or_else(|_| text.to_owned());
    }
    match group(item) {
        Some(Group { name: "Fraction", inside, .. }) => inside.replace(',', "/").replace(' ', ""),
        Some(Group { name: "float64" | "int64", inside, .. }) => inside.to_owned(),
        _ if ["None", "null", "nan"].contains(&item) => String::new(),
        _ => item.to_owned(),
    }
}

/// The rest of a line from where a table may start, which is after any `name =`, `name:` or `name <-`.
fn opening(line: &str) -> Option<&str> {
    let assigned = line.split_once("<-").or_else(|| line.split_once(['=', ':']));
    let value = assigned.filter(|(name, _)| !name.contains(['(', '[', '{', ',', '"', '>']));
    let code = value.map_or(line, |(_, value)| value).trim_start();
    let name = code.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "._".contains(c));
    name.starts_with(['(', '[', '{']).then_some(code)
}

/// Whether it starts as no spreadsheet does: with a dictionary, two brackets, or a list of numbers.
fn is_surely_code(code: &str) -> bool {
    let inside = code.split_once(['(', '[', '{']).map_or("", |(_, inside)| inside.trim_start());
    let first = inside.split([')', ']', '}']).next().unwrap_or("");
    let is_nested = inside.starts_with(['[', '{']) || inside.starts_with("c(");
    let is_dictionary = first.contains(':') && (is_nested || code.starts_with('{'));
    is_dictionary
        || (is_nested || code.starts_with('[')) && numbers(first) > usize::from(!is_nested)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || ",;|([{}])".contains(c);
    text.split(is_gap).filter(|word| !word.is_empty())
}

fn numbers(text: &str) -> usize {
    words(text).filter(|word| word.parse::<f64>().is_ok()).count()
}

fn is_figures(line: &str) -> bool {
    numbers(line) > 1 && 2 * numbers(line) > words(line).count()
}

/// A line without Python's prompt, a comment or Markdown's fence.
fn without_comment(line: &str) -> &str {
    let line = line.trim_start_matches(">>> ");
    let starts_comment = |&(at, letter, _): &(usize, char, usize)| {
        ("#`".contains(letter) || line[at..].starts_with("//"))
            && !line[..at].ends_with(char::is_alphanumeric)
    };
    bare(line).find(starts_comment).map_or(line, |(at, ..)| &line[..at])
}
