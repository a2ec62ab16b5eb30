//! Lists and counts the games of one size, a batch at a time, keeping those that pass a filter.

use kinkou_graphs::{Digraph, Enumeration, MAX_VERTICES, Shard, children, count_in_words, members};

use super::Traits;
use super::tournaments::Tournaments;
use crate::Error;

/// How many games have each trait.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "`Traits` documents them")]
pub struct Census {
    pub games: u64,
    pub efficient: u64,
    pub fully_mixed: u64,
    pub fair: u64,
    pub circular: u64,
    /// The most amusement of an efficient game, and how many efficient games have it.
    pub most_amusing: Option<(u64, u64)>,
}

impl Census {
    /// Adds the counts for other games.
    pub fn merge(&mut self, other: Self) {
        let own = [
            &mut self.games,
            &mut self.efficient,
            &mut self.fully_mixed,
            &mut self.fair,
            &mut self.circular,
        ];
        let theirs = [other.games, other.efficient, other.fully_mixed, other.fair, other.circular];
        own.into_iter().zip(theirs).for_each(|(own, theirs)| *own = own.saturating_add(theirs));
        self.most_amusing = match (self.most_amusing, other.most_amusing) {
            (Some((a, own)), Some((b, theirs))) if a == b => Some((a, own.saturating_add(theirs))),
            (own, theirs) => own.max(theirs),
        };
    }
}

/// The traits that a game must have to be listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`Traits` documents them")]
pub struct Filter {
    pub efficient: bool,
    pub fully_mixed: bool,
    pub fair: bool,
    pub circular: bool,
    pub amusement: Option<u64>,
}

impl Filter {
    fn admits(&self, game: &Traits) -> bool {
        self.efficient <= game.efficient
            && self.fully_mixed <= game.fully_mixed
            && self.fair <= game.is_fair()
            && self.circular <= game.circular
            && self.amusement.is_none_or(|wanted| wanted == game.amusement)
    }
}

/// Works through the games of 1 to 11 signs, a batch at a time, in constant memory.
pub struct Games(Enumeration<Tournaments>);

impl Games {
    /// Checks the size, and does none of the work yet.
    pub fn new(signs: usize, shard: Shard) -> Result<Self, Error> {
        if !(1..=MAX_VERTICES).contains(&signs) {
            let size =
                if signs == 0 { "no".to_owned() } else { count_in_words::<Tournaments>(signs) };
            return Err(Error::CensusSize { signs, size, limit: MAX_VERTICES });
        }
        Ok(Self(Enumeration::new(signs, shard)))
    }

    /// Classifies the next batch on all threads, or gives `None` at the end. `keep` gets each game
    /// that passes the filter, and adds it to a part. The parts come in a fixed order.
    pub fn step<Part: Default + Send>(
        &mut self,
        filter: &Filter,
        keep: impl Fn(&mut Part, &Digraph, &Traits) + Sync,
    ) -> Option<(u64, Vec<Part>)> {
        let parts = self.0.step(|(seen, part): &mut (u64, Part), parent| {
            children::<Tournaments>(parent, |game| {
                let traits = Traits::of(game);
                *seen += 1;
                if filter.admits(&traits) {
                    keep(part, game, &traits);
                }
            });
        })?;
        Some((
            parts.iter().map(|part| part.0).sum(),
            parts.into_iter().map(|part| part.1).collect(),
        ))
    }

    /// Counts the games of the next batch that pass the filter, and says how many it had in all.
    pub fn tally(&mut self, filter: &Filter, census: &mut Census) -> Option<u64> {
        let (seen, parts) = self.step(filter, |part: &mut Census, _, game| {
            part.merge(Census {
                games: 1,
                efficient: game.efficient.into(),
                fully_mixed: game.fully_mixed.into(),
                fair: game.is_fair().into(),
                circular: game.circular.into(),
                most_amusing: game.efficient.then_some((game.amusement, 1)),
            });
        })?;
        parts.into_iter().for_each(|part| census.merge(part));
        Some(seen)
    }
}

/// A game as rules, such as `a > b, c; b > c`, with letters from the sign that wins most.
pub fn rules_of(game: &Digraph) -> String {
    let mut order = Vec::from_iter(0..game.size());
    order.sort_by_key(|&sign| game.sources(sign).count_ones());
    let mut rules = String::new();
    let letter = |place: usize| char::from(b'a' + place as u8);
    for (place, &sign) in order.iter().enumerate() {
        let beaten: u16 = order
            .iter()
            .enumerate()
            .map(|(at, other)| (game.targets(sign) >> other & 1) << at)
            .sum();
        for (nth, other) in members(beaten).enumerate() {
            match nth {
                0 => rules.extend(rules.chars().next().map_or("", |_| "; ").chars().chain([
                    letter(place),
                    ' ',
                    '>',
                ])),
                _ => rules.push(','),
            }
            rules.extend([' ', letter(other)]);
        }
    }
    if rules.is_empty() { "a = a".to_owned() } else { rules }
}
