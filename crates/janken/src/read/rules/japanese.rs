//! Reads rules in Japanese words, such as `グーはチョキに勝ち、パーに負ける`.

use crate::Error;
use crate::spelling::{folded, is_classic, is_hiragana};

/// Each verb's stem, and what its subject gets.
const STEMS: [(&str, i8); 12] = [
    ("勝", 1),
    ("かつ", 1),
    ("かち", 1),
    ("強", 1),
    ("つよ", 1),
    ("負け", -1),
    ("まけ", -1),
    ("弱", -1),
    ("よわ", -1),
    ("あいこ", 0),
    ("引き分け", 0),
    ("ひきわけ", 0),
];
/// What may follow a stem. Any other ending, such as a negative one, is refused.
const ENDINGS: [&str; 19] = [
    "",
    "つ",
    "ち",
    "って",
    "ちます",
    "てる",
    "つが",
    "る",
    "て",
    "ます",
    "るが",
    "い",
    "く",
    "くて",
    "いです",
    "いが",
    "が",
    "で",
    "です",
];
/// What stands between the object and the verb.
const PARTICLES: [&str; 7] = ["には", "にも", "に", "よりも", "より", "とは", "と"];
/// What stands between a margin and the verb.
const UNITS: [&str; 5] = ["点差で", "点で", "点", "差で", "で"];
/// The subject is looked for before at most this many particles.
const MOST_CUTS: usize = 20;
const EXPECTED: &str = "write a rule in Japanese like `グーはチョキに勝つ`, `…に負ける` or `…とあいこ`, with `、` or `。` after it, or like `グー＞チョキ`";
const TWO_SUBJECTS: &str =
    "nothing shows where its first name ends; put `、` after は, or write it like `グー＞チョキ`";

/// Each of `subjects` gets `outcome` against each of `objects`.
pub struct Clause<'a> {
    pub subjects: &'a str,
    pub objects: &'a str,
    pub outcome: i8,
    pub margin: Option<&'a str>,
}

/// A verb, with what comes before its particle and what comes after its stem.
struct Verb<'a> {
    names: &'a str,
    outcome: i8,
    margin: Option<&'a str>,
    rest: &'a str,
}

/// Whether a text has a subject and a verb that ends a clause.
pub fn has_verb(text: &str) -> bool {
    verb(text).is_some_and(|verb| {
        let ending = ending(verb.rest).0;
        verb.names.contains(['は', 'が'])
            && ending.chars().all(is_hiragana)
            && !ending.ends_with('か')
    })
}

pub fn clauses(text: &str) -> Result<Vec<Clause<'_>>, Error> {
    let refuse = |expected| Error::syntax(text, expected);
    let mut clauses: Vec<Clause> = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let Verb { names, outcome, margin, rest: after } =
            verb(rest).ok_or_else(|| refuse(EXPECTED))?;
        let (ending, after) = ending(after);
        if !ENDINGS.contains(&ending) {
            return Err(refuse(EXPECTED));
        }
        let (subjects, objects) =
            match (&subject_cuts(names, clauses.is_empty())[..], clauses.last()) {
                (&[cut], _) => cut,
                ([], Some(last)) => (last.subjects, names),
                ([], None) => return Err(refuse(EXPECTED)),
                _ => return Err(refuse(TWO_SUBJECTS)),
            };
        clauses.push(Clause { subjects, objects, outcome, margin });
        rest = after;
    }
    Ok(clauses)
}

/// The first verb of a text.
fn verb(text: &str) -> Option<Verb<'_>> {
    text.char_indices().filter(|(_, letter)| !letter.is_ascii()).find_map(|(at, _)| {
        let &(stem, outcome) = STEMS.iter().find(|(stem, _)| text[at..].starts_with(stem))?;
        let before = text[..at].trim_end();
        let counted = UNITS.iter().find_map(|unit| before.strip_suffix(unit)).unwrap_or(before);
        let lead = counted.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.' || c == '/');
        let margin = Some(&counted[lead.len()..]).filter(|number| !number.is_empty());
        let names = PARTICLES.iter().find_map(|particle| lead.trim_end().strip_suffix(particle))?;
        Some(Verb { names, outcome, margin, rest: &text[at + stem.len()..] })
    })
}

/// What follows a stem up to the end of its clause, and the text after that.
fn ending(text: &str) -> (&str, &str) {
    let is_gap = |c: char| ", \t.!。｡;".contains(c);
    let (ending, rest) = text.split_once(is_gap).unwrap_or((text, ""));
    (ending, rest.trim_start_matches(is_gap))
}

/// The ways to cut the names at the は or が after the subject. Either may be part of a name in
/// hiragana, such as `はさみ`, so only the cuts with the best evidence are given.
fn subject_cuts(names: &str, needs_subject: bool) -> Vec<(&str, &str)> {
    let cuts = names
        .match_indices(['は', 'が'])
        .map(|(at, mark)| (&names[..at], &names[at + mark.len()..]));
    let cuts: Vec<_> = cuts
        .filter(|(before, after)| !before.is_empty() && !after.is_empty())
        .take(MOST_CUTS)
        .collect();
    let evidence = |&(before, after): &(&str, &str)| {
        let is_marked = after.starts_with([',', ' ']);
        let is_known = is_classic(&folded(before)) || is_classic(&folded(after));
        (is_marked, is_known, !before.ends_with(is_hiragana))
    };
    let best = cuts.iter().map(evidence).max();
    let mut cuts: Vec<_> = cuts.into_iter().filter(|cut| Some(evidence(cut)) == best).collect();
    // A later clause may go on with the same subject, so there a cut with no evidence is one of two readings.
    if !needs_subject && best == Some((false, false, false)) {
        cuts.push(("", names));
    }
    cuts
}
