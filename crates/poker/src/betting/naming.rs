//! The ways to name spots: by history, by a pattern, by seat, or in words.
//!
//! In words, the seat that decides comes first, and then each seat that has put chips in, with what
//! it did: `BB vs CO raise`, or `the big blind against the cutoff's raise to 2.5`.

use super::code::pattern;
use super::{Action, Code, Tree, Verb};
use crate::Error;

/// Spellings of more than one word, and what they are shortened to before the text is split.
const PHRASES: [(&str, &str); 12] = [
    ("’s", ""),
    ("'s", ""),
    ("big blind", "bb"),
    ("small blind", "sb"),
    ("under the gun", "utg"),
    ("cut-off", "co"),
    ("cut off", "co"),
    ("all-in", "allin"),
    ("all in", "allin"),
    ("re-", "re"),
    ("min-", ""),
    ("3-bet", "3bet"),
];
const SEAT_WORDS: [(&str, &str); 5] =
    [("button", "btn"), ("bu", "btn"), ("cutoff", "co"), ("hijack", "hj"), ("lojack", "lj")];
const FILLERS: [&str; 15] = [
    "the", "an", "against", "vs", "vs.", "v", "versus", "facing", "after", "and", "then", "to",
    "first", "in", "unopened",
];
/// Each verb's words, without any final `s`.
const VERBS: [(Verb, &[&str]); 5] = [
    (Verb::Raise, &["raise", "open", "reraise", "3bet", "minraise", "isolate", "iso", "r"]),
    (Verb::Limp, &["limp", "complete"]),
    (Verb::Call, &["call", "flat", "c"]),
    (Verb::Check, &["check"]),
    (Verb::AllIn, &["allin", "shove", "jam", "push", "pushe", "reshove", "rejam", "a"]),
];
/// The words for an action that only comes after a raise.
const AFTER_A_RAISE: [&str; 4] = ["reraise", "3bet", "reshove", "rejam"];
/// The most histories that an error lists.
const MOST_LISTED: usize = 6;

/// What the words say that one seat did. What they leave out may be anything.
#[derive(Default)]
struct Deed {
    seat: usize,
    verb: Option<Verb>,
    /// Whether the bet that it faced had been raised.
    faced_raise: Option<bool>,
    size: Option<Size>,
}

#[derive(Clone, Copy)]
enum Size {
    BigBlinds(f64),
    /// In multiples of the bet that is faced.
    Times(f64),
}

impl Deed {
    fn by(seat: usize) -> Self {
        Self { seat, ..Self::default() }
    }

    /// `faced` is the bet before the action, in big blinds.
    fn fits(&self, seat: usize, action: &Action, faced: f64) -> bool {
        let is_verb = |verb| match (verb, action.verb) {
            (Verb::AllIn | Verb::Call, Verb::CallAllIn) | (Verb::Call, Verb::Limp) => true,
            (said, done) => said == done,
        };
        let code = |size| match size {
            Size::BigBlinds(bet) => Code::raise_to(bet),
            Size::Times(times) => Code::raise_to(times * faced),
        };
        self.seat == seat
            && self.verb.is_none_or(is_verb)
            && self.faced_raise.is_none_or(|raised| raised == (faced > 1.0))
            && self.size.is_none_or(|size| code(size) == action.code)
    }
}

impl Tree {
    /// The one spot that a history or some words name.
    pub fn find(&self, text: &str) -> Result<usize, Error> {
        let spots = match pattern(text) {
            Some(codes) => self.with_codes(&codes, text)?,
            None => self.in_words(text)?,
        };
        match spots[..] {
            [spot] => Ok(spot),
            _ => {
                let names = spots.iter().take(MOST_LISTED).map(|&spot| self.spots[spot].name());
                let histories = names.collect::<Vec<_>>().join(", ");
                Err(Error::SeveralSpots { text: text.to_owned(), histories })
            }
        }
    }

    /// The spots that a seat's name, a history with `?` for any one code, or some words stand for.
    pub fn matching(&self, text: &str) -> Result<Vec<usize>, Error> {
        match (self.table().seat(text), pattern(text)) {
            (Ok(seat), _) => Ok(self.spots_of(seat).collect()),
            (_, Some(codes)) => self.with_codes(&codes, text),
            _ => self.in_words(text),
        }
    }

    fn with_codes(&self, wanted: &[Option<Code>], text: &str) -> Result<Vec<usize>, Error> {
        let begins_so = |spot: &usize| {
            let codes = &self.spots[*spot].codes;
            let fits = |(code, wanted): (&Code, &Option<Code>)| wanted.is_none_or(|w| w == *code);
            codes.len() <= wanted.len() && codes.iter().zip(wanted).all(fits)
        };
        let length = |spot: &usize| self.spots[*spot].codes.len();
        let (spots, earlier): (Vec<_>, Vec<_>) =
            (0..self.spots.len()).filter(begins_so).partition(|spot| length(spot) == wanted.len());
        match earlier.into_iter().max_by_key(length) {
            _ if !spots.is_empty() => Ok(spots),
            None => Err(Error::NoSuchSpot(text.to_owned())),
            Some(last) => {
                let seat = self.table().name(self.spots[last].seat);
                let after = self.spots[last].name();
                let offered = self.codes_at(last);
                Err(Error::LeavesTree { text: text.to_owned(), seat, after, offered })
            }
        }
    }

    /// A spot's codes, for a message.
    pub(crate) fn codes_at(&self, spot: usize) -> String {
        let codes: Vec<_> =
            self.actions(spot).iter().map(|action| action.code.to_string()).collect();
        codes.join(", ")
    }

    fn in_words(&self, text: &str) -> Result<Vec<usize>, Error> {
        let mut deeds = self.deeds(text)?;
        let hero = deeds.first().ok_or_else(|| Error::NoSuchSpot(text.to_owned()))?.seat;
        deeds.retain(|deed| deed.seat != hero || deed.verb.is_some());
        let seat_of = |action: &Action| self.spots[action.spot].seat;
        // Every action of an opponent must be named. The deciding seat's own may be left out.
        let fits = |spot: &usize| {
            let mut unused: Vec<_> = deeds.iter().collect();
            let mut path = self.path(*spot).into_iter().filter(|action| action.verb != Verb::Fold);
            let are_named = path.all(|action| {
                let named = unused.iter().position(|deed| {
                    deed.fits(seat_of(action), action, self.bet_faced(action.spot))
                });
                named.map(|place| unused.remove(place)).is_some() || seat_of(action) == hero
            });
            are_named && unused.is_empty()
        };
        let turns =
            |spot: &usize| self.path(*spot).iter().filter(|action| seat_of(action) == hero).count();
        let mut spots: Vec<_> = self.spots_of(hero).filter(fits).collect();
        let fewest = spots.iter().map(turns).min();
        spots.retain(|spot| Some(turns(spot)) == fewest);
        if spots.is_empty() { Err(Error::NoSuchSpot(text.to_owned())) } else { Ok(spots) }
    }

    fn deeds(&self, text: &str) -> Result<Vec<Deed>, Error> {
        let shorten = |text: String, &(long, short): &(&str, &str)| text.replace(long, short);
        let words = PHRASES.iter().fold(text.to_lowercase(), shorten);
        let mut deeds: Vec<Deed> = Vec::new();
        let mut before = "";
        for word in words.split([' ', ',', ':', '=']).filter(|word| !word.is_empty()) {
            let name = SEAT_WORDS.iter().find(|(long, _)| *long == word).map_or(word, |w| w.1);
            let stem = word.strip_suffix('s').unwrap_or(word);
            let verb = VERBS.iter().find(|(_, words)| words.contains(&stem)).map(|found| found.0);
            let size = match word.strip_suffix('x') {
                Some(times) => times.parse().ok().map(Size::Times),
                None => word
                    .trim_start_matches('r')
                    .trim_end_matches('b')
                    .parse()
                    .ok()
                    .map(Size::BigBlinds),
            };
            // A second verb is a second action, except that `open shove` and `call all-in` are one.
            let is_second = !(before == "open" || before == "call" && verb == Some(Verb::AllIn));
            if let Some(done) =
                deeds.last().filter(|deed| verb.is_some() && deed.verb.is_some() && is_second)
            {
                deeds.push(Deed::by(done.seat));
            }
            before = stem;
            match (self.table().seat(name), deeds.last_mut()) {
                (Ok(seat), _) => deeds.push(Deed::by(seat)),
                (_, Some(_)) if word == "its" => deeds.push(Deed::by(deeds[0].seat)),
                _ if FILLERS.contains(&word) => {}
                (_, Some(deed)) if verb.is_some() => {
                    deed.verb = verb;
                    if stem == "open" || AFTER_A_RAISE.contains(&stem) {
                        deed.faced_raise = Some(stem != "open");
                    }
                }
                (_, Some(deed)) if size.is_some() => {
                    deed.verb = Some(Verb::Raise);
                    deed.size = size;
                }
                _ => {
                    let seats = self.table().names();
                    return Err(Error::SpotWord { word: word.to_owned(), seats });
                }
            }
        }
        Ok(deeds)
    }
}
