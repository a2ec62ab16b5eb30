//! The first reading of a review's files, for what belongs to more than one hand.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use kinkou_history::{Entry, Knockout, Record, Summary};
use kinkou_work::InputError;

use super::HandFile;
use super::reason::Players;

const MOST_HANDS: usize = 500_000;
/// A table whose size is not given seats at most this many.
const LARGEST_TABLE: u64 = 10;

/// What the files say of one tournament.
#[derive(Default)]
pub struct Tournament {
    pub summary: Option<Summary>,
    pub knockout: Option<Knockout>,
    /// The most chips that were seen at a table. A table with fewer is not the final one.
    pub most_chips: f64,
    /// The numbers of the hands with that many, and their players.
    richest_hands: Vec<(String, usize)>,
    table_size: Option<u64>,
}

#[derive(Default)]
pub struct Survey<'a> {
    hero: Option<&'a str>,
    pub tournaments: HashMap<String, Tournament>,
    /// By a hand's identity: the most events in any copy of it. It is taken out when that copy is judged.
    fullest: HashMap<u64, usize>,
    /// The hands, each counted once.
    pub hands: usize,
    pub repeats: usize,
    pub files: usize,
    /// The names of those that hold neither a hand nor a summary.
    pub empty_files: Vec<String>,
    is_hero_found: bool,
    /// The players of the first hand, for a message.
    first_players: Option<String>,
}

pub fn chips(record: &Record) -> f64 {
    record.players.iter().map(|player| player.stack).sum()
}

/// What one hand shows of the bounties. Fixed ones are all equal.
pub fn knockout(record: &Record) -> Option<Knockout> {
    let mut bounties = record.players.iter().filter_map(|player| player.bounty);
    let kind = |first| {
        if bounties.all(|other| other == first) { Knockout::Untold } else { Knockout::Progressive }
    };
    let first = record.players.iter().find_map(|player| player.bounty);
    record.knockout.max(first.map(kind))
}

fn events(entry: &Entry) -> usize {
    entry.record.as_ref().map_or(0, |record| record.events.len())
}

pub fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl<'a> Survey<'a> {
    pub fn new(hero: Option<&'a str>) -> Self {
        Self { hero, ..Self::default() }
    }

    pub fn add(&mut self, file: &HandFile) -> Result<(), InputError> {
        let summaries = kinkou_history::summaries(&file.text);
        let mut is_empty = summaries.is_empty();
        for summary in summaries {
            let known =
                &mut self.tournaments.entry(summary.tournament.clone()).or_default().summary;
            if known.as_ref().is_none_or(|known| known.prizes.is_none()) {
                *known = Some(summary);
            }
        }
        let contents = fingerprint(&file.text);
        for entry in kinkou_history::read(&file.text) {
            is_empty = false;
            self.add_hand(&entry, contents);
            if self.hands + self.repeats > MOST_HANDS {
                let problem = format!("there are over {MOST_HANDS} hands; review fewer at once");
                return Err(InputError::new("files", problem));
            }
        }
        self.files += 1;
        self.empty_files.extend(is_empty.then(|| file.name.clone()));
        Ok(())
    }

    /// Whether this is the copy of its hand that counts. It is true only once for a hand. `contents` is the
    /// fingerprint of its file.
    pub fn claim(&mut self, entry: &Entry, contents: u64) -> bool {
        let identity = self.identity(entry, contents);
        let is_fullest = self.fullest.get(&identity).is_some_and(|&most| events(entry) >= most);
        is_fullest && self.fullest.remove(&identity).is_some()
    }

    /// Refuses a hero who plays in no hand, since the name must then be mistyped.
    pub fn check_hero(&self) -> Result<(), InputError> {
        match self.hero.zip(self.first_players.as_ref()).filter(|_| !self.is_hero_found) {
            None => Ok(()),
            Some((hero, players)) => Err(InputError::new(
                "hero",
                format_args!("`{hero:.60}` is in no hand; the first has {players}"),
            )),
        }
    }

    fn add_hand(&mut self, entry: &Entry, contents: u64) {
        let identity = self.identity(entry, contents);
        let is_repeat = self.fullest.contains_key(&identity);
        self.hands += usize::from(!is_repeat);
        self.repeats += usize::from(is_repeat);
        let most = self.fullest.entry(identity).or_default();
        *most = events(entry).max(*most);
        let Ok(record) = &entry.record else { return };
        self.is_hero_found |= self.hero.is_some_and(|hero| record.find(hero).is_some());
        self.first_players.get_or_insert_with(|| Players(record).to_string());
        if let Some(number) = &record.tournament {
            self.tournaments.entry(number.clone()).or_default().add(entry, record);
        }
    }

    /// Two hands are the same one if they have the same number, stacks and hero. The number alone is not
    /// enough, since two rooms may use it. One without a number, or that cannot be read, is known by its file and
    /// its line.
    fn identity(&self, entry: &Entry, contents: u64) -> u64 {
        let Ok(record) = &entry.record else {
            return fingerprint((contents, entry.line, &entry.id));
        };
        let stacks: Vec<_> = record.players.iter().map(|player| player.stack.to_bits()).collect();
        let hero = self.hero.map_or(record.hero, |name| record.find(name));
        let cards =
            hero.and_then(|hero| record.players[hero].cards.as_ref()).map(|cards| &cards.text);
        fingerprint((entry.id.as_ref().ok_or((contents, entry.line)), stacks, hero, cards))
    }
}

impl Tournament {
    fn add(&mut self, entry: &Entry, record: &Record) {
        self.knockout = self.knockout.max(knockout(record));
        self.table_size = self.table_size.or(record.table_size);
        if chips(record) > self.most_chips {
            self.most_chips = chips(record);
            self.richest_hands.clear();
        }
        if chips(record) == self.most_chips {
            self.richest_hands.extend(entry.id.clone().map(|id| (id, record.players.len())));
        }
    }

    /// Whether the summary shows that a hand's table held every player who was left. It does if all the
    /// entrants fit at one table, or if the table had the same chips as that at which the hero finished
    /// among the last few.
    pub fn is_final_table(&self, record: &Record) -> bool {
        let Some(Summary { entrants, place, last_hand, .. }) = &self.summary else { return false };
        let has_one_table =
            entrants.is_some_and(|all| all as u64 <= self.table_size.unwrap_or(LARGEST_TABLE));
        let is_last = |(id, players): &(String, usize)| {
            last_hand.as_ref() == Some(id) && place.is_some_and(|place| place <= *players)
        };
        has_one_table || chips(record) == self.most_chips && self.richest_hands.iter().any(is_last)
    }
}
