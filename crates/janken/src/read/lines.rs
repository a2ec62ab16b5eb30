//! Splits a text into the lines that have something to read.

/// The lines that are neither empty, comments, underlines nor Excel's `sep=;`, with their numbers.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_padding = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let lines = (1..).zip(text.lines().map(move |line| line.trim_matches(is_padding)));
    let is_underline = |line: &str| line.chars().all(|c| "=-_".contains(c));
    lines.filter(move |(_, line)| !is_underline(line) && !line.starts_with('#') && *line != "sep=")
}
