//! What a trainer remembers of its player.

use kinkou_work::{InField, InputError, read_saved};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::upgrade::terms_from_line;
use crate::stakes::Terms;
use crate::{Betting, JudgedOffer, Offer, Scene, Verdict};

const FORMAT: &str = "kinkou-poker-training";
const VERSION: u32 = 1;
/// A mistake is forgotten once it has been answered rightly so many times in a row.
const MASTERED: u32 = 2;
/// A mistake does not come back until this many other questions have been asked.
const REST: u64 = 3;
/// Beyond this many mistakes, the least urgent one is forgotten.
const MOST_MISTAKES: usize = 500;

/// A player's totals and open mistakes. Save its JSON, and give that to the next training.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrainingHistory {
    format: String,
    version: u32,
    pub(super) score: Score,
    pub(super) mistakes: Vec<Mistake>,
}

/// How some questions were answered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Score {
    /// How many.
    pub answered: u64,
    /// How many wrongly.
    pub mistakes: u64,
    /// What the answers lost, in big blinds.
    pub ev_lost: f64,
}

/// A question with its answer, so that it can be asked again without a solve.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Flashcard {
    /// The kind of game that it comes from. A file may lack it, and have only the scene's line.
    pub terms: Option<Terms>,
    /// Its tree, if it is not from push-or-fold.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub betting: Option<Betting>,
    pub scene: Scene,
    pub hand: String,
    pub gain: f64,
    pub error: f64,
    pub range: String,
    pub share: f64,
    /// In a tree, every action. The gain and the range above are then those of the last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub actions: Vec<JudgedOffer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Mistake {
    pub card: Flashcard,
    /// How often it was answered wrongly.
    misses: u32,
    /// How often it has been answered rightly since.
    streak: u32,
    /// The count of answers when it was last asked.
    asked: u64,
}

impl Flashcard {
    pub fn offers(&self) -> Vec<Offer> {
        self.actions.iter().map(|action| action.offer.clone()).collect()
    }
}

impl Score {
    pub(super) fn add(&mut self, verdict: Verdict, lost: f64) {
        self.answered = self.answered.saturating_add(1);
        self.mistakes = self.mistakes.saturating_add((verdict == Verdict::Mistake).into());
        self.ev_lost += lost;
    }
}

impl Mistake {
    /// The weight with which it is chosen for revision. It grows with how often it was made and with
    /// what it costs.
    pub fn urgency(&self) -> f64 {
        f64::from(self.misses) * self.card.gain.abs().sqrt()
    }
}

impl TrainingHistory {
    pub(super) fn read(json: Option<&str>) -> Result<Self, InputError> {
        let Some(json) = json else {
            let format = FORMAT.to_owned();
            let score = Score::default();
            return Ok(Self { format, version: VERSION, score, mistakes: Vec::new() });
        };
        let mut history: Self = read_saved(json, FORMAT, VERSION).in_field("history")?;
        for Mistake { card, .. } in &mut history.mistakes {
            card.terms = card.terms.take().or_else(|| terms_from_line(&card.scene.terms));
        }
        let is_sound = |Mistake { card: Flashcard { scene, .. }, .. }: &Mistake| {
            scene.hero < scene.seats.len() && scene.cards.len() == 4 && scene.cards.is_ascii()
        };
        match history.mistakes.iter().all(is_sound) {
            true => Ok(history),
            false => Err(InputError::new("history", "one of its mistakes is damaged")),
        }
    }

    pub(super) fn due(&self) -> impl Iterator<Item = &Mistake> {
        self.mistakes
            .iter()
            .filter(|mistake| self.score.answered.saturating_sub(mistake.asked) >= REST)
    }

    pub(super) fn record(&mut self, card: &Flashcard, verdict: Verdict, lost: f64) {
        self.score.add(verdict, lost);
        let is_same = |Mistake { card: known, .. }: &Mistake| {
            known.hand == card.hand
                && known.scene.seats == card.scene.seats
                && known.terms == card.terms
        };
        let known = self.mistakes.iter().position(is_same).map(|place| self.mistakes.remove(place));
        let (misses, streak) = match (known, verdict) {
            (known, Verdict::Mistake) => {
                (known.map_or(0, |known| known.misses).saturating_add(1), 0)
            }
            (Some(known), _) if known.streak < MASTERED - 1 => (known.misses, known.streak + 1),
            _ => return,
        };
        self.mistakes.push(Mistake {
            card: card.clone(),
            misses,
            streak,
            asked: self.score.answered,
        });
        self.mistakes.sort_by(|a, b| b.urgency().total_cmp(&a.urgency()));
        self.mistakes.truncate(MOST_MISTAKES);
    }
}
