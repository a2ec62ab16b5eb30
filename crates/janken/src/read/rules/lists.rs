//! Finds the names in one side of a rule, without the words that join them.

use std::collections::{HashMap, HashSet};

use crate::spelling::{folded, is_classic, is_hiragana};

/// These are never part of a name.
const JOINERS: [&str; 8] =
    [" and ", "および", "及び", "ならびに", "並びに", "そして", "それから", "\t"];
/// These are dropped from the start of a name, unless they are all of it.
const OPENERS: [&str; 6] = ["and ", "And ", "But ", "but ", "while ", "whereas "];
/// These may be part of a name, as in `またたび`, so the rest of the text decides.
const CONJUNCTIONS: &str = "さらに あるいは または 加えて おまけに それで しかし ただし それと それに そのうえ ちなみに また かつ 且つ なお あと でも だが 一方で 一方 逆に 次に 最後に then but also finally however";
/// So may these, as in `とら`. They join only what stands on both sides of them.
const PARTICLES: [char; 2] = ['と', 'や'];
const MARKS: [char; 4] = ['・', '･', '&', '/'];

/// The pieces between commas and sure joining words. Some may still hold several names.
pub fn pieces(side: &str) -> Vec<String> {
    let listed = JOINERS.iter().fold(side.to_owned(), |side, word| side.replace(word, ","));
    let pieces = listed.split(',').map(without_joiner);
    pieces.filter(|piece| !piece.is_empty()).map(str::to_owned).collect()
}

/// An item of a list, without a joining word before it, the brackets of `「グー」`, or one of a pair
/// of brackets that stand round a whole rule.
pub fn without_joiner(item: &str) -> &str {
    let unjoined = OPENERS.iter().chain(&JOINERS).find_map(|word| item.trim().strip_prefix(word));
    let mut name = unjoined.unwrap_or(item).trim();
    for [open, close] in [['「', '」'], ['『', '』'], ['(', ')'], ['{', '}'], ['[', ']']] {
        let opened = name.strip_prefix(open).filter(|rest| !rest.contains(close));
        let closed = name.strip_suffix(close).filter(|rest| !rest.contains(open));
        let quoted = name.strip_prefix(open).and_then(|rest| rest.strip_suffix(close));
        let quoted = quoted.filter(|inside| !open.is_ascii() && !inside.contains(close));
        name = opened
            .or(closed)
            .or(quoted)
            .filter(|rest| rest.contains(char::is_alphanumeric))
            .unwrap_or(name);
    }
    name
}

/// A piece cut at every word that could join two names.
fn parts(piece: &str) -> Vec<String> {
    let listed =
        CONJUNCTIONS.split(' ').fold(piece.to_owned(), |piece, word| piece.replace(word, ","));
    let parts = listed
        .trim_start_matches(',')
        .split(|c| c == ',' || PARTICLES.contains(&c) || MARKS.contains(&c));
    parts.map(|part| without_joiner(part).to_owned()).collect()
}

/// The name that a piece has twice, as the middle of `a > b b > c` does.
fn doubled(piece: &str) -> Option<&str> {
    let (first, second) = piece.split_once(MARKS).or_else(|| piece.split_once(' '))?;
    (first.trim() == second.trim()).then_some(first.trim())
}

/// What the whole text shows about which pieces are names. All are folded.
pub struct Vocabulary {
    whole: HashSet<String>,
    /// The pieces that end a list, as no joining word does.
    last: HashSet<String>,
    /// How often each part comes, in pieces that differ.
    parts: HashMap<String, usize>,
    /// Whether several rules run into the next, as in `a > b/b > c/c > a`.
    is_run_together: bool,
}

impl Vocabulary {
    pub fn new<'a>(lists: impl Iterator<Item = impl Iterator<Item = &'a str>>) -> Self {
        let mut pieces = HashSet::new();
        let mut last = HashSet::new();
        let mut first = None;
        for list in lists {
            let list: Vec<_> = list.collect();
            first = first.or(list.first().copied());
            last.extend(list.last().copied());
            pieces.extend(list);
        }
        let mut counts = HashMap::new();
        for part in pieces.iter().flat_map(|piece| parts(piece)) {
            *counts.entry(folded(&part)).or_default() += 1;
        }
        Self {
            whole: pieces.iter().map(|piece| folded(piece)).collect(),
            last: last.into_iter().map(folded).collect(),
            parts: counts,
            is_run_together: pieces.iter().filter_map(|piece| doubled(piece)).count() > 1
                && first.is_some_and(|first| !first.contains(MARKS) && doubled(first).is_none()),
        }
    }

    /// The names in a piece. `is_inner` says that it stands between two operators.
    pub fn names(&self, piece: &str, is_inner: bool) -> Vec<String> {
        if let Some(name) = doubled(piece).filter(|_| is_inner && self.is_run_together) {
            return vec![name.to_owned()];
        } else if CONJUNCTIONS.split(' ').any(|word| piece.eq_ignore_ascii_case(word))
            && !self.last.contains(&folded(piece))
        {
            return Vec::new();
        }
        let parts = parts(piece);
        let is_whole = |part: &String| self.whole.contains(&folded(part));
        let is_known = |part: &String| {
            let recurs = self.parts.get(&folded(part)).is_some_and(|&count| count > 1);
            // Between words in kanji or katakana, hiragana is seldom part of a name.
            let is_apart = !part.is_ascii() && !part.contains(is_hiragana);
            // A name such as `Fire/Water` may well be made of other signs' names.
            is_classic(&folded(part))
                || !piece.contains(MARKS) && !part.is_empty() && (recurs || is_apart)
        };
        let is_repeated =
            matches!(&parts[..], [a, b] if a == b && is_inner && !piece.contains(MARKS));
        let is_opened = matches!(&parts[..], [name] if is_classic(&folded(name)));
        let is_list =
            parts.iter().all(is_known) && (is_repeated || is_opened || parts.iter().any(is_whole));
        if is_list { parts } else { vec![piece.to_owned()] }
    }
}
