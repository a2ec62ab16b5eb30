//! Finds names that are probably a sign with stray words beside it, such as `rock (3)`.

use crate::spelling::{folded, is_classic, is_hiragana};

pub const STRAY: &str = "it is a sign with something else beside it; put `,` between signs and `;` between rules, write a margin like `a beats b by 3`, and a remark after `#`";

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It may well be a name, like `Dr. Mario` beside `Mario`.
    Name,
    /// It can hardly be one, like `グーです` or `scissors cuts paper`.
    Stray,
}

/// `None` unless some words of the name are a sign.
pub fn likeness(name: &str, is_sign: impl Fn(&str) -> bool) -> Option<Likeness> {
    // Japanese has no spaces, but a word in kanji or katakana ends where hiragana starts.
    let is_word = |c: char| c.is_alphanumeric() && !is_hiragana(c);
    let places: Vec<_> = (0..=name.len()).filter(|&at| name.is_char_boundary(at)).collect();
    let has_two = name.split(' ').filter(|word| is_classic(&folded(word))).count() > 1;
    let judge = |before: &str, sign: &str, after: &str| {
        let has_other_word =
            [before, after].concat().contains(|c: char| c.is_alphabetic() && is_word(c));
        let is_bare = is_classic(&folded(sign)) && !sign.contains(is_hiragana) && !has_other_word;
        let is_stray = has_two || is_bare || before.ends_with(':') || after.starts_with(" by ");
        if is_stray { Likeness::Stray } else { Likeness::Name }
    };
    let mut found = None;
    for &start in places.iter().filter(|&&at| !name[..at].ends_with(is_word)) {
        for &end in places.iter().filter(|&&at| at > start && !name[at..].starts_with(is_word)) {
            let part = &name[start..end];
            found = found.max(is_sign(part).then(|| judge(&name[..start], part, &name[end..])));
        }
    }
    found
}
