//! The request to review hand histories.

use kinkou_poker::Icm;
use kinkou_study::{
    BountyRule, HandFile, ReviewOptions, ReviewPart, ReviewResult, review, review_in_parts,
};
use kinkou_work::{Halt, InField, InputError, Watch};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Asks for the hero's decisions to be judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ReviewRequest {
    /// Hand histories in any of the formats that Kinkou reads, in any mix.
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
        review(&self.files, &self.options()?, watch)
    }

    /// The same, giving `take` the hands as they are judged. If it answers false, the result is that
    /// of the hands so far, with a note that time ran out.
    pub fn run_in_parts(
        &self,
        take: &mut dyn FnMut(ReviewPart) -> bool,
    ) -> Result<ReviewResult, Halt> {
        review_in_parts(&self.files, &self.options()?, take)
    }

    fn options(&self) -> Result<ReviewOptions, InputError> {
        self.payouts.as_deref().map(Icm::new).transpose().in_field("payouts")?;
        if !(self.max_stack > 0.0 && self.max_stack.is_finite()) {
            return Err(InputError::new("max_stack", "it must be a positive number of big blinds"));
        }
        let bounties = match (self.payouts.is_some() && !self.no_bounties, self.progressive) {
            (true, true) => BountyRule::Progressive,
            (true, false) => BountyRule::Fixed,
            (false, false) => BountyRule::Ignored,
            (false, true) => {
                return Err(InputError::new(
                    "progressive",
                    "bounties count only beside the payouts",
                ));
            }
        };
        Ok(ReviewOptions {
            hero: self.hero.clone(),
            payouts: self.payouts.clone(),
            bounties,
            max_stack: self.max_stack,
            seed: self.seed,
        })
    }
}
