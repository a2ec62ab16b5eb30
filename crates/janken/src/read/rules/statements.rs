//! Cuts a text into statements, without its titles, comments, labels, bullets and numbering.

use std::collections::HashSet;

use super::operators::{cut, has_operator, split_once};
use crate::read::lines::lines;

const SEPARATORS: [char; 3] = [';', '。', '｡'];
const LABELS: [&str; 4] = ["rules", "rule", "game", "ルール"];
const ANYONE: [&str; 8] = ["who", "whom", "what", "which", "row", "column", "winner", "loser"];
const ANYONE_IN_JAPANESE: [&str; 6] = ["誰", "何が", "どれ", "どの", "行が", "左が"];
const JAPANESE_VERBS: &str =
    "に勝 で勝 にかつ にかち に負け にまけ より強 より弱 に強 に弱 とあいこ";
/// A full stop after one of these is part of a name.
const ABBREVIATIONS: [&str; 16] = [
    "mr", "mrs", "ms", "dr", "prof", "st", "mt", "jr", "lt", "gen", "col", "maj", "capt", "sgt",
    "lv", "no",
];
/// A word with a capital and at most this many letters could be an abbreviation too.
const LONGEST_ABBREVIATION: usize = 4;

pub struct Statement {
    pub line: usize,
    pub text: String,
}

pub fn read(text: &str, notes: &mut Vec<String>) -> Vec<Statement> {
    let mut statements = Vec::new();
    for (number, line) in lines(text) {
        if statements.is_empty() && is_title(line) {
            notes.push(format!("`{line}` was taken for a title."));
            continue;
        }
        let line = with_items_apart(without_comment(line).replace('"', "").replace('､', ","));
        let parts = line.split(SEPARATORS).map(unlisted).filter(|part| !part.is_empty());
        statements.extend(parts.map(|part| Statement { line: number, text: part.to_owned() }));
    }
    // Whatever ends a side is a whole name, and so no abbreviation.
    let sides = statements.iter().flat_map(|statement| cut(&statement.text).sides);
    let names: HashSet<_> = sides.map(|side| last_name(side).to_lowercase()).collect();
    let parts = statements.iter().flat_map(|statement| {
        let texts = sentences(&statement.text, &names).into_iter();
        texts.map(|text| Statement { line: statement.line, text: text.to_owned() })
    });
    parts.collect()
}

/// Whether a text looks like a rule in Japanese words, such as `グーはチョキに勝つ`.
pub fn is_sentence(text: &str) -> bool {
    let object = text.split_once(['は', 'が']).map_or("", |(_, rest)| rest);
    JAPANESE_VERBS.split(' ').any(|verb| object.contains(verb))
        && !ANYONE_IN_JAPANESE.iter().any(|word| text.starts_with(word))
}

/// A title may have an operator too, as in `Who beats whom` or `row > column`.
fn is_title(line: &str) -> bool {
    let is_anyone = |word: Option<&str>| {
        let word = word.unwrap_or("").trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        ANYONE.contains(&word.as_str())
    };
    match split_once(line) {
        Some((before, _, after)) => {
            is_anyone(before.split_whitespace().last())
                && is_anyone(after.split_whitespace().next())
        }
        None => !is_sentence(line),
    }
}

fn without_comment(line: &str) -> &str {
    // `Android #17` is a name.
    let is_comment = |&at: &usize| {
        line[..at].ends_with(char::is_whitespace)
            && !line[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    let end = line.match_indices('#').map(|found| found.0).find(is_comment);
    &line[..end.unwrap_or(line.len())]
}

/// Puts `;` between the items of `1. a > b 2. b > c`, unless its numbers could be margins.
fn with_items_apart(line: String) -> String {
    let is_list = line.starts_with("1. ") && !line.contains(" by ");
    let mut items = Vec::new();
    let mut rest = line.as_str();
    while let Some((item, after)) =
        rest.split_once(&format!(" {}. ", items.len() + 2)).filter(|_| is_list)
    {
        items.push(item);
        rest = after;
    }
    items.push(rest);
    items.join(";")
}

/// Without a bullet, a number in a list, or a label such as `Rules:`.
fn unlisted(text: &str) -> &str {
    let is_bullet = |c: char| "•・･, \t".contains(c) || ('①'..='⑳').contains(&c);
    let is_name =
        |rest: &str| split_once(&format!(" {rest}")).is_none_or(|cut| !cut.0.trim().is_empty());
    let unmarked = text.trim_start_matches(is_bullet);
    let text = if is_name(unmarked) { unmarked } else { text }.trim();
    let after_number = || {
        let (number, rest) = text.split_once(['.', ')'])?;
        number.trim_start_matches('(').parse::<u32>().ok()?;
        rest.starts_with(|c: char| c.is_whitespace() || !c.is_ascii()).then_some(rest)
    };
    let after_dash = text.strip_prefix(['-', '*']).filter(|rest| rest.starts_with([' ', '\t']));
    let text = after_dash.or_else(after_number).unwrap_or(text);
    let is_label = |&(label, rest): &(&str, &str)| {
        LABELS.contains(&label.trim().to_lowercase().as_str()) && has_operator(rest)
    };
    text.split_once(':').filter(is_label).map_or(text, |(_, rest)| rest).trim()
}

fn last_name(side: &str) -> &str {
    let side = side.trim().trim_end_matches('.');
    side.rsplit([',', '.']).next().unwrap_or(side).trim()
}

/// Cuts a statement at each full stop that has a rule on both sides, and that is not in a name such
/// as `E. Honda`. `names` are in lower case.
fn sentences<'a>(text: &'a str, names: &HashSet<String>) -> Vec<&'a str> {
    let has_last_stop = text.ends_with('.');
    let sides = cut(text).sides;
    let mut sentences = Vec::new();
    let mut start = 0;
    let mut side_start = 0;
    for (place, side) in sides.iter().enumerate() {
        let is_stop = |&at: &usize| {
            let name = last_name(&side[..at]);
            let word = side[..at].rsplit([' ', ',']).next().unwrap_or("");
            let after = &side[at + 1..];
            let is_initial =
                word.len() == 1 && word != word.to_lowercase() && after.trim().len() > 1;
            let is_short =
                word.len() <= LONGEST_ABBREVIATION && word.starts_with(char::is_uppercase);
            let is_abbreviation = is_initial
                || word.contains('.') && word.ends_with(char::is_alphabetic)
                || ABBREVIATIONS.contains(&word.to_lowercase().as_str())
                || is_short && word.len() > 1 && !has_last_stop;
            after.starts_with(|c: char| c == ' ' || !c.is_ascii())
                && !after.trim().is_empty()
                && !after.trim_start().starts_with(',')
                && (!is_abbreviation || !word.contains('.') && names.contains(&name.to_lowercase()))
        };
        let is_inner = place > 0 && place + 1 < sides.len();
        let stop = side.match_indices('.').map(|found| found.0).find(|at| is_inner && is_stop(at));
        side_start += text[side_start..].find(side).unwrap_or(0);
        if let Some(at) = stop {
            sentences.push(&text[start..side_start + at]);
            start = side_start + at + 1;
        }
        side_start += side.len();
    }
    sentences.push(text[start..].trim_end_matches('.'));
    sentences.into_iter().map(str::trim).collect()
}
