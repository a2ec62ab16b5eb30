//! What a trainer remembers of its player.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::Blame;
use crate::poker::{Scene, Verdict};
use crate::{InputError, saved};

const FORMAT: &str = "kinkou-poker-training";
const VERSION: u32 = 1;
/// A mistake is put away once it has been answered rightly so many times in a row.
const MASTERED: u32 = 2;
/// It does not come back until so many other questions have been asked.
const REST: u64 = 3;
/// Beyond so many, the cheapest is forgotten.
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
pub(super) struct Card {
    pub scene: Scene,
    pub hand: String,
    pub gain: f64,
    pub error: f64,
    pub range: String,
    pub share: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Mistake {
    pub card: Card,
    misses: u32,
    streak: u32,
    /// The count of answers when it was last asked.
    asked: u64,
}

impl Score {
    pub(super) fn add(&mut self, verdict: Verdict, lost: f64) {
        self.answered = self.answered.saturating_add(1);
        self.mistakes = self.mistakes.saturating_add((verdict == Verdict::Mistake).into());
        self.ev_lost += lost;
    }
}

impl Mistake {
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
        let history: Self = saved::read(json, FORMAT, VERSION).blame("history")?;
        let is_sound = |Mistake { card: Card { scene, .. }, .. }: &Mistake| {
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

    pub(super) fn record(&mut self, card: &Card, verdict: Verdict, lost: f64) {
        self.score.add(verdict, lost);
        let is_same = |known: &Mistake| {
            let old = &known.card.scene;
            let new = &card.scene;
            (&known.card.hand, &old.seats, &old.terms) == (&card.hand, &new.seats, &new.terms)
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
