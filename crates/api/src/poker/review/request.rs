//! The request to review hand histories.

use std::borrow::Borrow;
use std::sync::Arc;

use kinkou_study::{
    Ahead, Assumed, EndgameResult, Future, HandFile, Lock, Pause, ReviewOptions, ReviewPart,
    ReviewResult, TournamentTerms, range_notes, review,
};
use kinkou_tabular::keyword;
use kinkou_work::{Halt, InputError, Watch};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::tournaments::{self, Notes};

/// Asks for the hero's decisions to be judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ReviewRequest {
    /// Hand histories and summaries of tournaments, in any of the formats that Kinkou reads, in any mix.
    pub files: Vec<HandFile>,
    /// Whose decisions, if the histories do not say or another player's are wanted.
    pub hero: Option<String>,
    /// The prizes for every hand. Without a field, they are for the players at the table.
    pub payouts: Option<Vec<f64>>,
    /// The stacks at other tables as they are typed, in chips or as `20bbx96`.
    pub field: Option<String>,
    /// In place of `field`: the players left at all tables, with the hero's table's mean stack elsewhere.
    pub left: Option<u64>,
    /// For histories that print none: one bounty for all, or one for each seat in acting order.
    pub bounties: Option<Vec<f64>>,
    /// The mean bounty at other tables. By default it is the hero's table's.
    pub field_bounty: Option<f64>,
    /// Leave out the bounties, though there are prizes.
    pub no_bounties: bool,
    /// Half of a bounty goes on its winner's head, whatever the history shows.
    pub progressive: bool,
    /// A bounty is paid whole, whatever the history shows.
    pub fixed_bounties: bool,
    /// The text of a table with the prizes, the field and the bounties of each tournament.
    pub tournaments: Option<String>,
    /// How many later hands are played before ICM values the stacks, up to 6. It holds for the hands at the
    /// last table that have prizes and no bounties.
    pub future: Option<Future>,
    /// A solved endgame, which counts in place of that for the hands that fit it.
    pub endgame: Option<Arc<EndgameResult>>,
    /// `standard`, the default, or `push-fold`, which skips hands with limps and small raises.
    pub tree: Option<String>,
    /// The opponents' ranges in place of the assumed ones. Each one's `spots` is `limp`, `call`, `raise`,
    /// `reraise` or `allin`.
    pub assume: Vec<Lock>,
    /// The deepest effective stack to judge, in big blinds.
    pub max_stack: f64,
    /// For the deals.
    pub seed: u64,
}

impl Default for ReviewRequest {
    fn default() -> Self {
        Self {
            files: Vec::new(),
            hero: None,
            payouts: None,
            field: None,
            left: None,
            bounties: None,
            field_bounty: None,
            no_bounties: false,
            progressive: false,
            fixed_bounties: false,
            tournaments: None,
            future: None,
            endgame: None,
            tree: None,
            assume: Vec::new(),
            max_stack: 25.0,
            seed: 0,
        }
    }
}

impl ReviewRequest {
    /// Judges every hand. It is an error only if not one of them can be read.
    pub fn run(&self, watch: Watch<'_>) -> Result<ReviewResult, Halt> {
        let mut is_wanted = true;
        let result = self.answer(|| self.files.iter(), &mut |pause| {
            is_wanted = watch(&match pause {
                Pause::Reading => "reading".to_owned(),
                Pause::Judged { done, total, .. } => format!("judged {done} of {total} hands"),
            });
            is_wanted
        });
        if is_wanted { result } else { Err(Halt::Stopped) }
    }

    /// The same, giving `take` the hands as they are judged. If it answers false, the result is that
    /// of the hands so far, with a note that time ran out.
    pub fn run_in_parts(
        &self,
        take: &mut dyn FnMut(ReviewPart) -> bool,
    ) -> Result<ReviewResult, Halt> {
        self.run_on(|| self.files.iter(), take)
    }

    /// The same for files in place of the request's own, of which only one is held at a time. `files` is
    /// called twice.
    pub fn run_on<Files: Iterator<Item: Borrow<HandFile>>>(
        &self,
        files: impl Fn() -> Files,
        take: &mut dyn FnMut(ReviewPart) -> bool,
    ) -> Result<ReviewResult, Halt> {
        self.answer(files, &mut |pause| match pause {
            Pause::Reading => true,
            Pause::Judged { hands, total, .. } => {
                let mut part = ReviewPart::default();
                part.hands = hands.to_vec();
                part.total = total;
                take(part)
            }
        })
    }

    fn answer<Files: Iterator<Item: Borrow<HandFile>>>(
        &self,
        files: impl Fn() -> Files,
        goes_on: &mut dyn FnMut(Pause<'_>) -> bool,
    ) -> Result<ReviewResult, Halt> {
        let mut notes = range_notes(self.assume.iter().map(|given| &given.range));
        let mut result = review(files, &self.options(&mut notes)?, goes_on)?;
        result.notes.extend(notes);
        Ok(result)
    }

    fn options(&self, notes: &mut Notes) -> Result<ReviewOptions, InputError> {
        if !(self.max_stack > 0.0 && self.max_stack.is_finite()) {
            return Err(InputError::new("max_stack", "it must be a positive number of big blinds"));
        } else if self.progressive && (self.no_bounties || self.fixed_bounties) {
            return Err(InputError::new(
                "progressive",
                "the bounties cannot also be fixed or left out",
            ));
        }
        let has_tree = match self.tree.as_deref().map(keyword).as_deref() {
            None | Some("standard") => true,
            Some("push-fold") if self.assume.is_empty() => false,
            Some("push-fold") => {
                return Err(InputError::new("assume", "push-fold assumes no ranges; leave it out"));
            }
            Some(other) => {
                return Err(InputError::new(
                    "tree",
                    format_args!("`{other:.40}` is neither standard nor push-fold"),
                ));
            }
        };
        let terms = TournamentTerms {
            payouts: self.payouts.clone(),
            field: tournaments::field(self.field.as_deref(), self.left, None, notes)?,
            bounties: self.bounties.clone(),
            progressive: (self.progressive || self.fixed_bounties).then_some(self.progressive),
            field_bounty: self.field_bounty,
            ..TournamentTerms::default()
        };
        let ahead =
            Ahead { future: self.future, endgame: self.endgame.clone(), ..Ahead::default() };
        ahead.check_for_many_tables()?;
        Ok(ReviewOptions {
            ahead,
            hero: self.hero.clone(),
            terms: tournaments::checked(terms)?,
            tournaments: self
                .tournaments
                .as_ref()
                .map_or(Ok(Vec::new()), |text| tournaments::read(text, notes))?,
            ignores_bounties: self.no_bounties,
            has_tree,
            assumed: Assumed::new(&self.assume)?,
            max_stack: self.max_stack,
            seed: self.seed,
        })
    }
}
