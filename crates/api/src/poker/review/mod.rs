//! What a player's push/fold decisions lost, from their hand histories.

mod judge;
mod result;
mod seating;
mod turn;

use std::collections::HashSet;

use kinkou_poker::Icm;
use rayon::prelude::*;
pub use result::{Leak, ReviewResult, ReviewedHand};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Verdict;
use super::hands::{self, Entry, Record};
use crate::error::Blame;
use crate::watch::ask;
use crate::{Halt, InputError, Watch};

const MOST_HANDS: usize = 500_000;

/// Asks for the hero's decisions to be judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ReviewRequest {
    /// PokerStars, GGPoker, PHH or Open Hand History, in any mix.
    pub files: Vec<HandFile>,
    /// Whose decisions, if the histories do not say or another player's are wanted.
    pub hero: Option<String>,
    /// The prizes, for ICM among the players at the table. Without them, chips count.
    pub payouts: Option<Vec<f64>>,
    /// Leave out the bounties, though there are prizes.
    pub no_bounties: bool,
    /// Half of a bounty goes on its winner's head.
    pub progressive: bool,
    /// The deepest effective stack to judge, in big blinds.
    pub max_stack: f64,
    /// For the deals.
    pub seed: u64,
}

/// The hands of one file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct HandFile {
    /// What to call it in the result. Nothing is opened by this name.
    pub name: String,
    /// Its contents.
    pub text: String,
}

impl HandFile {
    /// A file's name and contents.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}

impl Default for ReviewRequest {
    fn default() -> Self {
        Self {
            files: Vec::new(),
            hero: None,
            payouts: None,
            no_bounties: false,
            progressive: false,
            max_stack: 25.0,
            seed: 0,
        }
    }
}

impl ReviewRequest {
    /// Judges every hand. It is an error only if not one of them can be read.
    pub fn run(&self, watch: Watch<'_>) -> Result<ReviewResult, Halt> {
        self.check()?;
        let mut entries = Vec::new();
        let mut notes = Vec::new();
        for file in &self.files {
            let found = hands::read(&file.text);
            if found.is_empty() {
                notes.push(format!("{} holds no hand that Kinkou can read.", file.name));
            }
            if entries.len() + found.len() > MOST_HANDS {
                let problem = format!("there are over {MOST_HANDS} hands; review fewer at once");
                return Err(InputError::new("files", problem).into());
            }
            entries.extend(found.into_iter().map(|entry| (&file.name, entry)));
            ask(watch, "reading")?;
        }
        self.check_hero(entries.iter().filter_map(|(_, entry)| entry.record.as_ref().ok()))?;
        let mut hands = Vec::new();
        for some in entries.chunks(4 * rayon::current_num_threads()) {
            ask(watch, &format!("judging hand {} of {}", hands.len() + 1, entries.len()))?;
            hands.par_extend(some.par_iter().map(|(file, entry)| judge::review(self, file, entry)));
        }
        if hands.iter().all(|hand| hand.broken) {
            let problem = match (hands.first(), &self.files[..]) {
                (Some(hand), _) => format!("{}, {}", hand.file, hand.reason),
                (None, [file]) => format!("{} holds no hand; {FORMATS}", file.name),
                (None, _) => format!("no hand was found; {FORMATS}"),
            };
            return Err(InputError::new("files", problem).into());
        }
        notes.insert(0, self.basis(entries.iter().any(|(_, entry)| has_bounties(entry))));
        notes.extend(self.cautions(&hands));
        let lost =
            |hand: &ReviewedHand| (hand.verdict == Verdict::Mistake, hand.ev_lost.unwrap_or(0.0));
        hands.sort_by(|a, b| lost(b).partial_cmp(&lost(a)).expect("losses are numbers"));
        Ok(ReviewResult {
            format: "kinkou-poker-review",
            version: 1,
            decisions: hands.iter().filter(|hand| hand.verdict != Verdict::Skipped).count(),
            ev_lost: result::lost(&hands),
            leaks: result::leaks(&hands),
            hands,
            notes,
        })
    }

    fn check(&self) -> Result<(), InputError> {
        self.payouts.as_deref().map(Icm::new).transpose().blame("payouts")?;
        if !(self.max_stack > 0.0 && self.max_stack.is_finite()) {
            return Err(InputError::new("max_stack", "it must be a positive number of big blinds"));
        }
        if self.progressive && !self.counts_bounties() {
            return Err(InputError::new("progressive", "bounties count only beside the payouts"));
        }
        Ok(())
    }

    /// Refuses a hero who plays in no hand, since that is a slip.
    fn check_hero<'a>(
        &self,
        mut records: impl Iterator<Item = &'a Record> + Clone,
    ) -> Result<(), InputError> {
        let (Some(hero), Some(first)) = (&self.hero, records.clone().next()) else { return Ok(()) };
        if records.any(|record| record.find(hero).is_some()) {
            return Ok(());
        }
        Err(InputError::new(
            "hero",
            format_args!("`{hero:.60}` is in no hand; the first has {}", first.names()),
        ))
    }

    fn cautions(&self, hands: &[ReviewedHand]) -> Vec<String> {
        let judged = || hands.iter().filter(|hand| hand.ev_lost.is_some());
        let mut seen = HashSet::new();
        let key = |hand: &ReviewedHand| format!("{:?}", (&hand.id, &hand.stacks, hand.hand));
        let repeats = judged().filter(|hand| hand.id.is_some() && !seen.insert(key(hand))).count();
        let doubtful = result::lost(hands.iter().filter(|hand| hand.approximate));
        let fewest = judged().filter_map(|hand| hand.stacks.as_ref().map(Vec::len)).min();
        let unused =
            self.payouts.as_ref().zip(fewest).is_some_and(|(prizes, left)| prizes.len() > left);
        let cautions = [
            unused.then(|| {
                "Prizes beyond the number of players in a hand do not count there.".to_owned()
            }),
            (repeats > 0).then(|| {
                format!(
                    "Some hands are there more than once, and count each time: {repeats} in all."
                )
            }),
            (doubtful > 0.0).then(|| {
                format!("Of what was lost, {doubtful:.2} bb is from hands that are approximate.")
            }),
        ];
        cautions.into_iter().flatten().collect()
    }

    fn counts_bounties(&self) -> bool {
        self.payouts.is_some() && !self.no_bounties
    }

    fn basis(&self, has_bounties: bool) -> String {
        let icm = "This review is in ICM, as if the table held every player who is left";
        match self.payouts {
            None => "This review is in chip EV: it ignores prizes, bounties and rake.".to_owned(),
            Some(_) if !has_bounties => format!("{icm}."),
            Some(_) if self.no_bounties => format!("{icm}. It ignores the bounties."),
            Some(_) => format!("{icm}. Bounties count, so the payouts must be in the same money."),
        }
    }
}

const FORMATS: &str =
    "Kinkou reads PokerStars and GGPoker histories in English, PHH and Open Hand History";

fn has_bounties(entry: &Entry) -> bool {
    entry
        .record
        .as_ref()
        .is_ok_and(|hand| hand.players.iter().any(|player| player.bounty.is_some()))
}
