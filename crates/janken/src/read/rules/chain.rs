//! Turns each statement, such as `a > b, c > d`, into the rules that it stands for.

use std::collections::{HashMap, HashSet};

use super::lists::{Vocabulary, pieces};
use super::operators::cut;
use super::rulebook::{Rule, Rulebook};
use super::{margin, statements};
use crate::limits::MAX_SIGNS;
use crate::names::Names;
use crate::spelling::spelling_key;
use crate::{Error, Reading};

const EXPECTED: &str = "write rules like `rock > scissors > paper`, `a < b`, `a = b` or `a beats b, c`, with `;` or a new line between them";
const PROSE: &str = "such sentences are not read; write each rule like `a beats b`, `a loses to b` or `グー＞チョキ`";
/// Before a verb, these would change its meaning or hide its subject.
const PROSE_WORDS: [&str; 9] =
    ["not", "never", "cannot", "can", "which", "that", "it", "also", "both"];
/// Before a verb, these say that it has the same subject as the verb before.
const SAME_SUBJECT: [&str; 3] = [" and", " but", ","];

/// Each name in a rule has one of these after it, or else a verb.
const MARKS: [char; 8] = ['\n', ';', ',', '>', '<', '=', '。', '.'];
/// Enough to give every pair of the largest game in both orders. Rules take about 200 bytes of memory for each mark.
const MOST_MARKS: usize = 2 * MAX_SIGNS * MAX_SIGNS;

/// Lists of names, with a link between each list and the next.
struct Chain {
    line: usize,
    lists: Vec<Vec<Item>>,
    links: Vec<Link>,
}

struct Item {
    name: String,
    margin: Option<String>,
}

struct Link {
    outcome: i8,
    /// As in `a beats b and loses to c`. Otherwise its subject is the last name before it.
    keeps_subject: bool,
}

pub fn read(text: &str, names: Names) -> Result<Reading, Error> {
    if text.matches(MARKS).nth(MOST_MARKS).is_some() {
        return Err(Error::TooManyRules);
    }
    let mut notes = Vec::new();
    let mut chains = Vec::new();
    for statement in statements::read(text, &mut notes) {
        let line = statement.line;
        chains.push(Chain::new(&statement.text, line).map_err(|error| error.on_line(line))?);
    }
    take_margins(&mut chains);
    split_names(&mut chains, &mut notes);
    let mut book = Rulebook::new(names, opposed_spellings(&chains));
    for chain in &chains {
        chain.add_to(&mut book).map_err(|error| error.on_line(chain.line))?;
    }
    book.finish(notes)
}

impl Chain {
    fn new(text: &str, line: usize) -> Result<Self, Error> {
        let cut = cut(text);
        margin::check_commas(text)?;
        // In `a>b b>c`, where no operator has a space beside it, a space ends a rule too.
        let is_tight = cut.links.iter().all(|link| !link.is_verb)
            && cut.sides.iter().all(|side| side.trim() == *side);
        let mut chain = Self { line, lists: Vec::new(), links: Vec::new() };
        for (place, &side) in cut.sides.iter().enumerate() {
            let next = cut.links.get(place);
            let is_inner = place > 0 && next.is_some();
            let is_before_verb = next.is_some_and(|link| link.is_verb);
            let word = side.rsplit([' ', ',']).next().unwrap_or(side);
            let is_prose =
                PROSE_WORDS.contains(&word) && (is_inner || word != side) || word.ends_with("n't");
            if is_before_verb && is_prose || statements::is_sentence(side) {
                return Err(Error::syntax(text, PROSE));
            }
            let shared = SAME_SUBJECT.iter().find_map(|word| side.strip_suffix(word));
            let shared = shared.filter(|_| is_inner && is_before_verb);
            let is_spaced = is_tight && is_inner && !side.contains(',') && !side.contains(" by ");
            let names = match is_spaced {
                true => pieces(&side.replace(" and ", ",").replace(' ', ",")),
                false => pieces(shared.unwrap_or(side)),
            };
            if names.is_empty() || cut.links.is_empty() {
                return Err(Error::syntax(text, EXPECTED));
            }
            chain.lists.push(names.into_iter().map(|name| Item { name, margin: None }).collect());
            chain.links.extend(
                next.map(|link| Link { outcome: link.outcome, keeps_subject: shared.is_some() }),
            );
        }
        Ok(chain)
    }

    /// Between two operators, the last name starts the next rule. If it is alone it ends one too.
    fn add_to(&self, book: &mut Rulebook) -> Result<(), Error> {
        let line = self.line;
        let mut subjects = &self.lists[0][..];
        for (place, link) in self.links.iter().enumerate() {
            let list = &self.lists[place + 1][..];
            let last = list.len() - 1;
            let passes_on = self.links.get(place + 1).is_some_and(|next| !next.keeps_subject);
            let objects = if passes_on { &list[..last.max(1)] } else { list };
            for subject in subjects {
                // In `a beats b and c by 3` the margin is for both.
                for group in objects.split_inclusive(|object| object.margin.is_some()) {
                    let margin = group.last().and_then(|object| object.margin.as_deref());
                    let margin = margin.map(margin::read).transpose()?;
                    for object in group {
                        let names = [subject.name.as_str(), &object.name];
                        book.add(Rule {
                            line,
                            names,
                            outcome: link.outcome,
                            margin: margin.clone(),
                        })?;
                    }
                }
            }
            if passes_on {
                subjects = &list[last..];
            }
        }
        Ok(())
    }
}

/// Takes `by 3` off each object. What also starts a rule, like `2 by 4`, is a name.
fn take_margins(chains: &mut [Chain]) {
    let subjects = chains.iter().flat_map(|chain| &chain.lists[0]);
    let subjects: HashSet<_> = subjects.map(|item| item.name.to_lowercase()).collect();
    for list in chains.iter_mut().flat_map(|chain| &mut chain.lists[1..]) {
        for item in std::mem::take(list) {
            let found =
                margin::split(&item.name).filter(|_| !subjects.contains(&item.name.to_lowercase()));
            match (found, list.last_mut()) {
                (Some(("", margin)), Some(last)) => last.margin = Some(margin.to_owned()),
                (Some((name, margin)), _) => {
                    list.push(Item { name: name.to_owned(), margin: Some(margin.to_owned()) })
                }
                (None, _) => list.push(item),
            }
        }
    }
}

/// Cuts items such as `チョキとパー` into their names, and drops the `また` of `また、パー`.
fn split_names(chains: &mut [Chain], notes: &mut Vec<String>) {
    let lists = chains.iter().flat_map(|chain| &chain.lists);
    let vocabulary = Vocabulary::new(lists.map(|list| list.iter().map(|item| item.name.as_str())));
    let mut note = None;
    for chain in chains {
        for (place, list) in chain.lists.iter_mut().enumerate() {
            for Item { name, margin } in std::mem::take(list) {
                let names = vocabulary.names(&name, place > 0 && place < chain.links.len());
                if names.len() != 1 {
                    let reading =
                        if names.is_empty() { "a joining word" } else { "a list of signs" };
                    note.get_or_insert_with(|| {
                        format!("`{name}` was read as {reading}, not as a name.")
                    });
                }
                list.extend(names.into_iter().map(|name| Item { name, margin: margin.clone() }));
            }
        }
    }
    notes.extend(note);
}

/// The spelling keys that are on both sides of an operator in different spellings, as in `あ > ア`.
fn opposed_spellings(chains: &[Chain]) -> HashSet<String> {
    let spelt = |item: &Item| (spelling_key(&item.name), item.name.to_lowercase());
    let mut opposed = HashSet::new();
    for sides in chains.iter().flat_map(|chain| chain.lists.windows(2)) {
        let before: HashMap<_, _> = sides[0].iter().map(spelt).collect();
        let differs =
            |(key, name): &(String, String)| before.get(key).is_some_and(|other| other != name);
        opposed.extend(sides[1].iter().map(spelt).filter(differs).map(|(key, _)| key));
    }
    opposed
}
