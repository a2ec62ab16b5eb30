//! Turns each statement, such as `a > b, c > d`, into the rules that it stands for.

use std::collections::HashSet;

use super::lists::{Vocabulary, pieces};
use super::operators::{Cut, cut};
use super::rulebook::{self, Rule};
use super::{japanese, margin, statements};
use crate::names::Names;
use crate::{Error, Reading};

const EXPECTED: &str = "write rules like `rock > scissors > paper`, `a < b`, `a = b`, `a beats b, c` or `グーはチョキに勝つ`, with `;` or a new line between them";
const PROSE: &str =
    "write each rule plainly and by itself, like `a beats b`, `a loses to b` or `a ties b`";
/// Before a verb, these would change its meaning or hide its subject.
const PROSE_WORDS: [&str; 9] =
    ["not", "never", "cannot", "can", "which", "that", "it", "also", "both"];
/// Before a verb, these say that it has the same subject as the verb before.
const SAME_SUBJECT: [&str; 3] = [" and", " but", ","];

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
    let mut notes = Vec::new();
    let mut chains = Vec::new();
    for statement in statements::read(text, &mut notes) {
        let line = statement.line;
        chains.extend(Chain::all_in(&statement.text, line).map_err(|error| error.on_line(line))?);
    }
    take_margins(&mut chains);
    split_names(&mut chains, &mut notes);
    rulebook::game(|each| chains.iter().try_for_each(|chain| chain.each_rule(each)), names, notes)
}

fn items(side: &str, margin: Option<&str>) -> Vec<Item> {
    pieces(side).into_iter().map(|name| Item { name, margin: margin.map(str::to_owned) }).collect()
}

impl Chain {
    fn all_in(text: &str, line: usize) -> Result<Vec<Self>, Error> {
        let cut = cut(text);
        let chains = if cut.links.is_empty() && japanese::has_verb(text) {
            let chain = |clause: japanese::Clause| Self {
                line,
                lists: vec![items(clause.subjects, None), items(clause.objects, clause.margin)],
                links: vec![Link { outcome: clause.outcome, keeps_subject: false }],
            };
            japanese::clauses(text)?.into_iter().map(chain).collect()
        } else {
            vec![Self::new(text, &cut, line)?]
        };
        let is_whole =
            |chain: &Self| chain.lists.len() > 1 && !chain.lists.iter().any(Vec::is_empty);
        if chains.iter().all(is_whole) { Ok(chains) } else { Err(Error::syntax(text, EXPECTED)) }
    }

    fn new(text: &str, cut: &Cut, line: usize) -> Result<Self, Error> {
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
            if is_before_verb && is_prose || !cut.links.is_empty() && japanese::has_verb(side) {
                return Err(Error::syntax(text, PROSE));
            }
            let shared = SAME_SUBJECT.iter().find_map(|word| side.strip_suffix(word));
            let shared = shared.filter(|_| is_inner && is_before_verb);
            let is_spaced = is_tight && is_inner && !side.contains(',') && !side.contains(" by ");
            chain.lists.push(match is_spaced {
                true => items(&side.replace(" and ", ",").replace(' ', ","), None),
                false => items(shared.unwrap_or(side), None),
            });
            chain.links.extend(
                next.map(|link| Link { outcome: link.outcome, keeps_subject: shared.is_some() }),
            );
        }
        Ok(chain)
    }

    /// Between two operators, the last name starts the next rule. If it is alone it ends one too.
    fn each_rule(&self, each: &mut dyn FnMut(Rule) -> Result<(), Error>) -> Result<(), Error> {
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
                    let margin = margin
                        .map(margin::read)
                        .transpose()
                        .map_err(|error| error.on_line(line))?;
                    for object in group {
                        let names = [subject.name.as_str(), &object.name];
                        each(Rule { line, names, outcome: link.outcome, margin: margin.clone() })
                            .map_err(|error| error.on_line(line))?;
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

/// Cuts items such as `チョキとパー` into their names.
fn split_names(chains: &mut [Chain], notes: &mut Vec<String>) {
    let items = chains.iter().flat_map(|chain| chain.lists.iter().flatten());
    let vocabulary = Vocabulary::new(items.map(|item| &item.name));
    let mut example = None;
    for chain in chains {
        for (place, list) in chain.lists.iter_mut().enumerate() {
            for Item { name, margin } in std::mem::take(list) {
                let names = vocabulary.names(&name, place > 0 && place < chain.links.len());
                if names.len() > 1 {
                    example.get_or_insert(name);
                }
                list.extend(names.into_iter().map(|name| Item { name, margin: margin.clone() }));
            }
        }
    }
    notes.extend(
        example.map(|list| format!("`{list}` was read as a list of signs, not as one name.")),
    );
}
