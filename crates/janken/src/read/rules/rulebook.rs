//! Gathers rules, checks that they agree, and makes the game.

use std::collections::{HashMap, HashSet};

use kinkou_algebra::Rational;

use super::lookalikes::{Likeness, STRAY, likeness};
use crate::game::pairs;
use crate::names::{Names, some_of, tidy};
use crate::spelling::spelling_key;
use crate::{Error, Game, Reading};

/// A slip in one place is in at most this many rules: the one before it and the one after.
const MOST_RULES_OF_A_SLIP: usize = 2;

/// What one sign gets against another.
pub struct Rule<'a> {
    pub line: usize,
    pub names: [&'a str; 2],
    /// What the first gets: 1, -1 or 0.
    pub outcome: i8,
    pub margin: Option<Rational>,
}

struct Said {
    gain: Rational,
    has_margin: bool,
    line: usize,
}

pub struct Rulebook {
    names: Names,
    /// By sign: the line that first names it.
    lines: Vec<usize>,
    /// The first sign with each key, for a name that is typed again in another spelling.
    by_key: HashMap<String, usize>,
    /// The keys that are on both sides of a rule, as in `あ > ア`. Their spellings are different signs.
    opposed: HashSet<String>,
    respelt: Vec<String>,
    /// By two signs, the later first: what the first gets.
    said: HashMap<(usize, usize), Said>,
}

impl Rulebook {
    pub fn new(names: Names, opposed: HashSet<String>) -> Self {
        Self {
            names,
            lines: Vec::new(),
            by_key: HashMap::new(),
            opposed,
            respelt: Vec::new(),
            said: HashMap::new(),
        }
    }

    /// The sign with this name, which is added if it is new.
    fn sign(&mut self, name: &str, line: usize) -> Result<usize, Error> {
        if let Some(sign) = self.names.find(name) {
            return Ok(sign);
        }
        let key = spelling_key(name);
        if let Some(&sign) = self.by_key.get(&key).filter(|_| !self.opposed.contains(&key)) {
            let respelling = format!("`{}` as `{}`", tidy(name), self.names.list[sign]);
            if !self.respelt.contains(&respelling) {
                self.respelt.push(respelling);
            }
            return Ok(sign);
        }
        self.by_key.insert(key, self.lines.len());
        self.lines.push(line);
        self.names.add(name)
    }

    pub fn add(&mut self, rule: Rule) -> Result<(), Error> {
        let a = self.sign(rule.names[0], rule.line)?;
        let b = self.sign(rule.names[1], rule.line)?;
        let names = &self.names.list;
        let has_margin = rule.margin.is_some();
        if rule.outcome == 0 && has_margin {
            return Err(Error::syntax(
                &format!("{} = {}", names[a], names[b]),
                "a tie has no margin",
            ));
        } else if a == b {
            return if rule.outcome == 0 {
                Ok(())
            } else {
                Err(Error::BeatsItself(names[a].clone()))
            };
        }
        let gain = rule.margin.unwrap_or(Rational::ONE) * Rational::from(rule.outcome);
        let (pair, gain) = if a > b { ((a, b), gain) } else { ((b, a), -gain) };
        let old = self.said.entry(pair).or_insert(Said {
            gain: gain.clone(),
            has_margin,
            line: rule.line,
        });
        let win = |winner: usize, loser: usize, margin: Rational| match margin == Rational::ONE {
            true => format!("{} > {}", names[winner], names[loser]),
            false => format!("{} > {} by {margin}", names[winner], names[loser]),
        };
        let shown = |gain: &Rational| match gain.cmp(&Rational::ZERO) {
            std::cmp::Ordering::Greater => win(pair.0, pair.1, gain.clone()),
            std::cmp::Ordering::Less => win(pair.1, pair.0, -gain),
            std::cmp::Ordering::Equal => format!("{} = {}", names[pair.1], names[pair.0]),
        };
        if old.gain == gain {
            return Ok(());
        }
        Err(Error::Contradiction { new: shown(&gain), old: shown(&old.gain), line: old.line })
    }

    /// Makes the game, and adds to the notes.
    pub fn finish(self, mut notes: Vec<String>) -> Result<Reading, Error> {
        if !self.respelt.is_empty() {
            notes.push(format!(
                "Other spellings were read as the same sign: {}.",
                some_of(&self.respelt)
            ));
        }
        let lookalikes = self.lookalikes()?;
        if !lookalikes.is_empty() {
            notes.push(format!("Read as one sign, though it has another's name in it: {}. Put `,` between signs and `;` between rules.", some_of(&lookalikes)));
        }
        let is_plain_win = |said: &Said| !said.has_margin && said.gain != Rational::ZERO;
        if self.said.values().any(|said| said.has_margin) && self.said.values().any(is_plain_win) {
            notes.push("A win that has no margin counts as 1.".to_owned());
        }
        match pairs(self.names.list.len()).count() - self.said.len() {
            _ if self.names.list.is_empty() => return Err(Error::Empty),
            0 => {}
            1 => notes.push("One pair has no rule, so it ties.".to_owned()),
            silent => notes.push(format!("{silent} pairs have no rule, so they tie.")),
        }
        let wins = |a, b| self.said.get(&(a, b)).map_or(Rational::ZERO, |said| said.gain.clone());
        Ok(Reading::new(Game::symmetric(self.names.list, wins), notes))
    }

    /// The names that have another sign's in them, where no rule sets the two apart.
    fn lookalikes(&self) -> Result<Vec<String>, Error> {
        let mut rules = vec![0; self.lines.len()];
        self.said.keys().flat_map(|&(a, b)| [a, b]).for_each(|sign| rules[sign] += 1);
        let mut found = Vec::new();
        for (sign, name) in self.names.list.iter().enumerate() {
            let is_unrelated = |other: usize| {
                other != sign && !self.said.contains_key(&(sign.max(other), sign.min(other)))
            };
            match likeness(name, |part| self.names.find(part).is_some_and(is_unrelated)) {
                Some(Likeness::Stray) if rules[sign] <= MOST_RULES_OF_A_SLIP => {
                    return Err(Error::syntax(name, STRAY).on_line(self.lines[sign]));
                }
                Some(_) => found.push(format!("`{name}`")),
                None => {}
            }
        }
        Ok(found)
    }
}
