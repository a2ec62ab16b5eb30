//! The names of a game's signs: collecting them, comparing them and listing them in messages.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::Error;
use crate::limits::MAX_NAME;

/// Names in the order in which they first came, where letter case makes no difference.
#[derive(Clone)]
pub(crate) struct Names {
    pub list: Vec<String>,
    places: HashMap<String, usize>,
    most: usize,
}

impl Names {
    pub fn up_to(most: usize) -> Self {
        Self { list: Vec::new(), places: HashMap::new(), most }
    }

    /// An empty list with the same limit.
    pub fn emptied(&self) -> Self {
        Self::up_to(self.most)
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.places.get(&key(&tidy(name))).copied()
    }

    /// The place of a name, which is added if it is new.
    pub fn place(&mut self, name: &str) -> Result<usize, Error> {
        self.find(name).map_or_else(|| self.add(name), Ok)
    }

    /// Adds a name that must be new.
    pub fn add(&mut self, name: &str) -> Result<usize, Error> {
        let name = tidy(name);
        let place = self.list.len();
        if !(1..=MAX_NAME).contains(&name.chars().count()) {
            return Err(Error::Name(name.chars().take(MAX_NAME).collect()));
        } else if place == self.most {
            return Err(Error::Signs(self.most));
        } else if self.places.insert(key(&name), place).is_some() {
            return Err(Error::RepeatedName(name));
        }
        self.list.push(name);
        Ok(place)
    }

    /// A label as a name that can be added. A long one loses its middle, and one that is taken gets
    /// its place after it, as in `go (2)`.
    pub fn free_name(&self, label: &str) -> String {
        let letters: Vec<_> = tidy(label).chars().collect();
        let with = |ending: String| {
            let room = MAX_NAME - ending.len();
            if letters.len() <= room {
                return String::from_iter(&letters) + &ending;
            }
            let start = &letters[..room / 2];
            let end = &letters[letters.len() - (room - start.len() - 1)..];
            String::from_iter(start.iter().chain(&['…']).chain(end)) + &ending
        };
        let numbers = (self.list.len() + 1..).map(|number| format!(" ({number})"));
        let mut names = [String::new()].into_iter().chain(numbers).map(with);
        names.find(|name| self.find(name).is_none()).expect("the numbers do not run out")
    }

    /// Adds the names `1`, `2` and so on, up to `count`.
    pub fn numbered(mut self, count: usize) -> Result<Self, Error> {
        (1..=count).try_for_each(|number| self.add(&number.to_string()).map(drop))?;
        Ok(self)
    }
}

/// An accent may be a part of its letter or follow it, which looks the same.
fn key(name: &str) -> String {
    if name.is_ascii() { name.to_ascii_lowercase() } else { name.to_lowercase().nfc().collect() }
}

/// Puts a name on one line, with single spaces between its words.
pub(crate) fn tidy(name: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || "\u{FFFE}\u{FFFF}".contains(c);
    name.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Lists the first few items for a message, and says how many more there are.
pub(crate) fn some_of(items: &[String]) -> String {
    const SHOWN: usize = 12;
    let more = (items.len() > SHOWN).then(|| format!("and {} more", items.len() - SHOWN));
    items.iter().take(SHOWN).cloned().chain(more).collect::<Vec<_>>().join("; ")
}
