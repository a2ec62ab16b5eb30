//! Links written as a set, as papers and programs have them: `{1→2, 1→3}`, `E = {(1,2), (1,3)}`,
//! `[(1, 2), (1, 3)]` or `∅`, in plain text or in LaTeX.

use super::links::{self, Link, has_arrow};
use super::sketch::Sketch;
use super::tokens::{Line, firm, syntax};
use crate::Error;

/// The sign of the empty set, and what people type for it.
const EMPTY: [&str; 10] = ["∅", "Ø", "ø", "⌀", "φ", "ϕ", "Φ", "空集合", "set()", "()"];
/// LaTeX, and the same in plain text. A command comes before any other that it starts with.
const LATEX: [(&str, &str); 21] = [
    ("\\longrightarrow", "→"),
    ("\\rightarrow", "→"),
    ("\\Rightarrow", "→"),
    ("\\mapsto", "→"),
    ("\\to", "→"),
    ("\\leftarrow", "←"),
    ("\\leftrightarrow", "←→"),
    ("\\emptyset", "∅"),
    ("\\varnothing", "∅"),
    ("\\phi", "∅"),
    ("\\langle", "("),
    ("\\rangle", ")"),
    ("\\left", ""),
    ("\\right", ""),
    ("\\{", "{"),
    ("\\}", "}"),
    ("\\,", " "),
    ("\\;", " "),
    ("\\ ", " "),
    ("\\(", ""),
    ("\\)", ""),
];
/// What may stand round one link.
const BRACKETS: [(char, char); 4] = [('(', ')'), ('⟨', '⟩'), ('〈', '〉'), ('<', '>')];
const EXPECTED: &str = "a set holds links, each from a leader to the firm that sees it, like \
                        `{1→2, 1→3}` or `{(1,2), (1,3)}`";

/// Whether a line is a set, or the start of one. Words in brackets may also be a title or a name.
pub fn starts(line: &str) -> bool {
    let text = plain(line);
    if EMPTY.contains(&text.as_str()) || is_open(&text) {
        return true;
    }
    let is_numbers = |item: &str| {
        links::names(item).is_some_and(|names| names.iter().all(|name| firm(name).is_ok()))
    };
    match inside(&text) {
        Some(inner) if text.starts_with('{') => {
            has_arrow(inner) || items(inner).is_some() || !inner.contains(char::is_alphabetic)
        }
        Some(inner) => has_arrow(inner) || items(inner).is_some_and(|items| !items.is_empty()),
        // LaTeX's arrows need no brackets round them.
        None if has_arrow(&text) && !has_arrow(line) => true,
        None => items(&text).is_some_and(|items| match items[..] {
            [] => false,
            [one] => has_arrow(one) || one.contains(',') && is_numbers(one),
            _ => items.iter().all(|item| has_arrow(item) || item.contains(',')),
        }),
    }
}

/// Takes more lines while the set is open.
pub(super) fn read<'a>(
    first: &'a str,
    rest: &mut impl Iterator<Item = Line<'a>>,
) -> Result<Sketch, Error> {
    let mut whole = first.to_owned();
    let mut open = depth(first);
    while open > 0 {
        let (_, line) = rest.next().ok_or_else(|| syntax(first, "a bracket is never closed"))?;
        open += depth(line);
        whole.extend([" ", line]);
    }
    let text = plain(&whole);
    let inner = inside(&text).unwrap_or(&text).trim();
    if EMPTY.contains(&inner) {
        return Ok(Sketch::default());
    }
    let mut found = Vec::new();
    match items(inner) {
        Some(items) => {
            for item in items {
                found.extend(links_in(item)?);
            }
        }
        None if has_arrow(inner) && !has_pair(inner) => found = links::written(inner)?,
        None => return Err(syntax(inner, EXPECTED)),
    }
    links::numbered(&found)
}

/// A line without its LaTeX, the `E =` that names the set, and the full stop after it.
fn plain(line: &str) -> String {
    let mut text = line.to_owned();
    if line.contains('\\') {
        text = LATEX.iter().fold(text, |text, (command, plain)| text.replace(command, plain));
    }
    let is_edge = |c: char| c.is_whitespace() || "$.。".contains(c);
    let text = text.trim_matches(is_edge);
    let named = text.split_once(['=', ':']);
    let named = named.filter(|(name, set)| !has_arrow(name) && !set.starts_with('>'));
    named.map_or(text, |(_, set)| set.trim_start_matches('=').trim_matches(is_edge)).to_owned()
}

/// How many more braces and square brackets a text opens than it closes, outside quotes.
fn depth(text: &str) -> isize {
    text.split('"').step_by(2).flat_map(str::chars).map(step).sum()
}

fn step(letter: char) -> isize {
    isize::from("{[".contains(letter)) - isize::from("}]".contains(letter))
}

/// Whether a set starts here and goes on in the next line. A Maxima list may do so too.
fn is_open(text: &str) -> bool {
    (text.starts_with('{') || text.starts_with("[(")) && depth(text) > 0
}

/// What stands between brackets that are round the whole text, unlike those of `{1,2}→{3,4}`.
fn inside(text: &str) -> Option<&str> {
    if text.starts_with("((") {
        return text[1..].strip_suffix(')');
    }
    let inner = text.strip_prefix(['{', '['])?.strip_suffix(['}', ']'])?;
    let mut letters = inner.split('"').step_by(2).flat_map(str::chars);
    let open = letters.try_fold(0, |open, letter| Some(open + step(letter)).filter(|&n| n >= 0));
    (open == Some(0)).then_some(inner)
}

/// What each pair of brackets holds, if a text such as `(1,2), (1,3)` consists only of those.
fn items(text: &str) -> Option<Vec<&str>> {
    let is_gap = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let mut items = Vec::new();
    let mut rest = text.trim_start_matches(is_gap);
    while !rest.is_empty() {
        let (item, after) = BRACKETS
            .iter()
            .find_map(|&(open, close)| rest.strip_prefix(open)?.split_once(close))?;
        items.push(item);
        rest = after.trim_start_matches(is_gap);
    }
    Some(items)
}

/// Whether a set of arrows has a pair in it too, whose halves would pass for parts of names.
fn has_pair(text: &str) -> bool {
    let is_cut = |part: &str| part.matches('(').count() != part.matches(')').count();
    text.split('"').step_by(2).flat_map(|text| text.split(',')).any(is_cut)
}

fn links_in(item: &str) -> Result<Vec<Link<'_>>, Error> {
    match links::names(item).as_deref() {
        Some(&[leader, follower]) => Ok(vec![(leader, follower)]),
        _ if has_arrow(item) => links::written(item),
        _ => Err(syntax(&format!("({item})"), EXPECTED)),
    }
}
