//! The symbols and English verbs that stand between the sides of a rule.

/// Each operator, and what the sign before it gets against the one after.
const OPERATORS: [(&str, i8); 19] = [
    ("-->", 1),
    ("->", 1),
    ("=>", 1),
    ("→", 1),
    ("⇒", 1),
    ("≻", 1),
    (">", 1),
    ("←", -1),
    ("<", -1),
    ("=", 0),
    (" beats ", 1),
    (" beat ", 1),
    (" defeats ", 1),
    (" wins against ", 1),
    (" loses to ", -1),
    (" lose to ", -1),
    (" is beaten by ", -1),
    (" ties with ", 0),
    (" ties ", 0),
];

/// A text cut at its operators. It has one more side than links.
pub struct Cut<'a> {
    pub sides: Vec<&'a str>,
    pub links: Vec<Link>,
}

/// What stands between two sides.
#[derive(Clone, Copy)]
pub struct Link {
    /// What the side before it gets: 1, -1 or 0.
    pub outcome: i8,
    pub is_verb: bool,
}

/// The text before the first operator, the operator, and the text after it.
pub fn split_once(text: &str) -> Option<(&str, Link, &str)> {
    text.match_indices([' ', '-', '=', '<', '>', '→', '⇒', '≻', '←']).find_map(|(at, first)| {
        let is_here = |(word, _): &&(&str, i8)| {
            text.get(at..at + word.len()).is_some_and(|part| part.eq_ignore_ascii_case(word))
        };
        let &(word, outcome) = OPERATORS.iter().find(is_here)?;
        Some((&text[..at], Link { outcome, is_verb: first == " " }, &text[at + word.len()..]))
    })
}

pub fn has_operator(text: &str) -> bool {
    split_once(text).is_some()
}

pub fn cut(mut text: &str) -> Cut<'_> {
    let mut sides = Vec::new();
    let mut links = Vec::new();
    while let Some((side, link, rest)) = split_once(text) {
        sides.push(side);
        links.push(link);
        text = rest;
    }
    sides.push(text);
    Cut { sides, links }
}
