//! Reads rules: `rock > scissors > paper > rock`, `a < b`, `a = b` and `a beats b, c`.

use std::collections::HashMap;

use super::Reading;
use super::lines::lines;
use crate::game::pairs;
use crate::names::Names;
use crate::{Error, Game};

/// Each operator, and what the sign before it gets against the one after.
const OPERATORS: [(&str, i8); 12] = [
    ("-->", 1),
    ("->", 1),
    ("=>", 1),
    ("→", 1),
    (">", 1),
    ("<", -1),
    ("=", 0),
    (" beats ", 1),
    (" beat ", 1),
    (" loses to ", -1),
    (" ties with ", 0),
    (" ties ", 0),
];
const EXPECTED: &str = "write rules like `rock > scissors > paper`, `a < b`, `a = b` or `a beats b, c`, with `;` or a new line between them";

/// The first operator: where it starts and ends, and what it says.
fn operator(text: &str) -> Option<(usize, usize, i8)> {
    text.char_indices().find_map(|(at, _)| {
        let is_here = |(word, _): &&(&str, i8)| {
            text.get(at..at + word.len()).is_some_and(|part| part.eq_ignore_ascii_case(word))
        };
        OPERATORS.iter().find(is_here).map(|&(word, outcome)| (at, at + word.len(), outcome))
    })
}

pub fn has_operator(line: &str) -> bool {
    line.contains(|c: char| "<>=→".contains(c) || c == ' ') && operator(line).is_some()
}

/// A title may have an operator too, as in `Who beats whom` or `row > column`.
fn is_title(line: &str) -> bool {
    let Some((start, end, _)) = operator(line) else { return true };
    let is_anyone = |word: Option<&str>| {
        let word = word.unwrap_or("").trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        ["who", "whom", "what", "which", "row", "column", "winner", "loser"]
            .contains(&word.as_str())
    };
    is_anyone(line[..start].split_whitespace().last())
        && is_anyone(line[end..].split_whitespace().next())
}

/// Without a bullet, a number in a list, a label such as `Rules:`, or a comment.
fn unlisted(line: &str) -> &str {
    let is_mark = |word: &str| {
        ["-", "*"].contains(&word)
            || word.strip_suffix(['.', ')']).is_some_and(|n| n.parse::<u32>().is_ok())
    };
    // `Android #17` is a name.
    let is_comment = |&at: &usize| {
        line[..at].ends_with(char::is_whitespace)
            && !line[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    let end = line.match_indices('#').map(|found| found.0).find(is_comment);
    let line = line[..end.unwrap_or(line.len())].trim_end().trim_start_matches(['•', '・']);
    let line = line
        .split_once([' ', '\t'])
        .filter(|(first, _)| is_mark(first))
        .map_or(line, |(_, rest)| rest);
    let is_label = |&(label, rest): &(&str, &str)| {
        ["rules", "rule", "game"].contains(&label.trim().to_lowercase().as_str())
            && has_operator(rest)
    };
    line.split_once(':').filter(is_label).map_or(line, |(_, rest)| rest)
}

struct Rules {
    names: Names,
    /// By two signs, the later first: what the first gets, and the line that says so.
    said: HashMap<(usize, usize), (i8, usize)>,
}

pub fn read(text: &str, names: Names) -> Result<Reading, Error> {
    let mut rules = Rules { names, said: HashMap::new() };
    let mut notes = Vec::new();
    for (number, line) in lines(text) {
        if rules.names.list.is_empty() && is_title(line) {
            notes.push(format!("`{line}` was taken for a title."));
            continue;
        }
        let line = unlisted(line).replace('"', "");
        let mut statements = line.split(';').filter(|statement| !statement.trim().is_empty());
        statements
            .try_for_each(|statement| rules.add(statement, number))
            .map_err(|error| error.on_line(number))?;
    }
    let Rules { names, said } = rules;
    let silent = pairs(names.list.len()).count() - said.len();
    match silent {
        _ if names.list.is_empty() => return Err(Error::Empty),
        0 => {}
        1 => notes.push("One pair has no rule, so it ties.".to_owned()),
        _ => notes.push(format!("{silent} pairs have no rule, so they tie.")),
    }
    let wins = |a, b| said.get(&(a, b)).map_or(0, |said| said.0).into();
    Ok(Reading { game: Game::symmetric(names.list, wins), notes })
}

impl Rules {
    /// Between two operators, a comma ends one rule, and its last name starts the next.
    fn add(&mut self, statement: &str, line: usize) -> Result<(), Error> {
        let mut parts = Vec::new();
        let mut outcomes = Vec::new();
        let mut rest = statement.trim().trim_end_matches(['.', '。']);
        while let Some((start, end, outcome)) = operator(rest) {
            parts.push(&rest[..start]);
            outcomes.push(outcome);
            rest = &rest[end..];
        }
        parts.push(rest);
        // In `a>b b>c`, where no operator has a space beside it, a space ends a rule too.
        let is_tight = !statement.to_lowercase().contains(" beat")
            && parts.iter().all(|part| part.trim() == *part);
        let mut lists = Vec::new();
        for (place, part) in parts.iter().enumerate() {
            let is_inner = place > 0 && place < outcomes.len();
            let part = if is_tight && is_inner && !part.contains(',') {
                part.replace(' ', ",")
            } else {
                part.replace(" and ", ",")
            };
            let names = part.split([',', '\t']).filter(|name| !name.trim().is_empty());
            let list: Vec<_> =
                names.map(|name| self.names.place(name)).collect::<Result<_, _>>()?;
            if list.is_empty() || outcomes.is_empty() {
                return Err(Error::syntax(statement.trim(), EXPECTED));
            }
            lists.push(list);
        }
        for (place, &outcome) in outcomes.iter().enumerate() {
            let before = &lists[place];
            let after = &lists[place + 1];
            let subjects = if place == 0 { &before[..] } else { &before[before.len() - 1..] };
            let objects = if place + 1 == outcomes.len() {
                after
            } else {
                &after[..(after.len() - 1).max(1)]
            };
            for (&a, &b) in subjects.iter().flat_map(|a| objects.iter().map(move |b| (a, b))) {
                self.settle(a, b, outcome, line)?;
            }
        }
        Ok(())
    }

    fn settle(&mut self, a: usize, b: usize, outcome: i8, line: usize) -> Result<(), Error> {
        let names = &self.names.list;
        if a == b {
            return if outcome == 0 { Ok(()) } else { Err(Error::BeatsItself(names[a].clone())) };
        }
        let (pair, new) = if a > b { ((a, b), outcome) } else { ((b, a), -outcome) };
        let (old, line) = *self.said.entry(pair).or_insert((new, line));
        let rule = |outcome: i8| match outcome {
            1 => format!("{} > {}", names[pair.0], names[pair.1]),
            -1 => format!("{} > {}", names[pair.1], names[pair.0]),
            _ => format!("{} = {}", names[pair.1], names[pair.0]),
        };
        if old == new {
            Ok(())
        } else {
            Err(Error::Contradiction { new: rule(new), old: rule(old), line })
        }
    }
}
