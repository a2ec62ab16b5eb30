//! Guesses whether a text is rules, a Gambit file or a table, so that it goes to the right reader.

use super::lines::lines;
use super::{clock, nfg, rules};

/// The kinds of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Rules, or positions on a clock.
    Rules,
    /// A Gambit file.
    Nfg,
    /// Cells.
    Table,
}

/// What kind a text looks like.
pub fn form(text: &str) -> Form {
    // A table may have operators in its title and its names, but it has rows of figures without any.
    let lines = || lines(text).map(|(_, line)| line);
    let is_row = |line: &&str| {
        line.ends_with(|c: char| c.is_ascii_digit() || "%\"|".contains(c))
            && !rules::has_operator(line)
    };
    let is_wide = |line: &str| line.matches([',', ';', '\t']).count() > 1;
    let is_clock = || {
        clock::size(text).is_some() && (lines().count() < 3 || !lines().filter(is_row).any(is_wide))
    };
    // A cell that is only `=` is a table's mark for a tie, unless it is the middle one of three.
    let is_rule = |line: &str| {
        let cells: Vec<_> = line.split([',', ';', '\t']).map(str::trim).collect();
        let is_mark = |cell: &str| cell == "=" && !matches!(cells[..], [_, "=", _]);
        match cells.iter().any(|cell| is_mark(cell)) {
            true => rules::has_operator(&line.replace('=', "")),
            false => rules::has_operator(line),
        }
    };
    // The reader of rules explains that it takes no Japanese sentences. One at the top may be a
    // table's title, so only the last line counts.
    let has_rule = || lines().any(is_rule) || lines().last().is_some_and(rules::is_sentence);
    let is_rules = || !lines().skip(1).any(|line| is_row(&line)) && has_rule();
    if nfg::title_lines(text).is_some() {
        Form::Nfg
    } else if is_clock() || is_rules() {
        Form::Rules
    } else {
        Form::Table
    }
}
