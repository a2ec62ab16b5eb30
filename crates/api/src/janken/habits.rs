//! What gives a player away.

use kinkou_janken::{Evidence, Game, Habit, Reading, Side, habits};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::record::{self, Record};
use super::{RecordReading, SolveRequest, fields};
use crate::{Figure, InputError};

/// The significance level: at most this part of truly random records have any habit found in them.
const LEVEL: f64 = 0.05;

/// Asks for the habits in a record of throws.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct HabitsRequest {
    /// The game.
    pub game: SolveRequest,
    /// The side of the player whose record it is: `row`, the default, or `column`.
    pub side: Option<String>,
    /// Names or initials, alone or with the opponent's beside them.
    pub throws: String,
    /// Whose throws to test, if the record has several players: a name in it, or a column's header or number.
    pub player: Option<String>,
}

/// Every test of a record. Its p-values allow for the number of tests.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct HabitsResult {
    /// How many throws it has.
    pub throws: usize,
    /// How many signs the player has.
    pub signs: usize,
    /// How the game was read: `matchups` or `payoffs`.
    pub reading: &'static str,
    /// What the record was understood to be.
    pub record: RecordReading,
    /// Always false: the figures are decimals.
    pub exact: bool,
    /// Whether any test found something.
    pub predictable: bool,
    /// The strongest evidence first.
    pub habits: Vec<HabitTest>,
    /// How much of a surprise each throw is.
    pub entropy: Entropy,
    /// What a reader should know about how the input was read.
    pub notes: Vec<String>,
}

/// One habit's test.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct HabitTest {
    /// Such as `favourite` or `win-stay`.
    pub habit: &'static str,
    /// The same in words.
    pub description: String,
    /// The throws at which it could show.
    pub occasions: u64,
    /// Those at which it did.
    pub hits: u64,
    /// The part of them at which it would by chance.
    pub chance: Figure,
    /// Two-sided.
    pub p: Figure,
    /// Whether that is at most 0.05.
    pub found: bool,
}

/// In bits a throw.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Entropy {
    /// With equal shares.
    pub most: Figure,
    /// With the player's shares.
    pub shares: Figure,
    /// What it takes to code the record, learning from up to two throws back.
    pub coded: Figure,
    /// Of its being that short.
    pub p: Figure,
    /// Whether that is at most 0.05.
    pub found: bool,
}

impl HabitsRequest {
    /// Answers the request.
    pub fn run(&self) -> Result<HabitsResult, InputError> {
        let side = fields::side(&self.side)?;
        let Reading { game, notes, .. } = self.game.read()?;
        let mut record = record::read(&self.throws, &game, side, self.player.as_deref())?;
        record.notes.splice(..0, notes.iter().map(|note| format!("In the game: {note}")));
        Ok(HabitsResult::new(&game, side, record))
    }
}

impl HabitsResult {
    pub(super) fn new(game: &Game, side: Side, record: Record) -> Self {
        let mut found = habits(game, side, &record.throws);
        let needs_their_sign = |habit| matches!(habit, Habit::Copies | Habit::Counters);
        found.evidence.retain(|test| !(record.has_stand_ins && needs_their_sign(test.habit)));
        let names = game.names(side);
        found.evidence.sort_by(|a, b| a.p.total_cmp(&b.p));
        let habits: Vec<_> =
            found.evidence.iter().map(|evidence| HabitTest::new(evidence, names)).collect();
        let entropy = Entropy {
            most: (&(names.len() as f64).log2()).into(),
            shares: (&found.entropy).into(),
            coded: (&found.coded).into(),
            p: (&found.entropy_p).into(),
            found: found.entropy_p <= LEVEL,
        };
        let predictable = entropy.found || habits.iter().any(|habit| habit.found);
        Self {
            signs: names.len(),
            reading: if game.is_symmetric() { "matchups" } else { "payoffs" },
            throws: record.throws.iter().flatten().count(),
            record: record.reading,
            exact: false,
            predictable,
            habits,
            entropy,
            notes: record.notes,
        }
    }
}

impl HabitTest {
    fn new(evidence: &Evidence, names: &[String]) -> Self {
        let (habit, words) = match evidence.habit {
            Habit::Favours(sign) => ("favourite", &*format!("throws {}", names[sign])),
            Habit::Repeats => ("repeat", "repeats the last sign"),
            Habit::AvoidsLastTwo => ("avoid-last-two", "avoids both of the last two signs"),
            Habit::CyclesUp => ("cycle-up", "cycles to what beats their last sign"),
            Habit::CyclesDown => ("cycle-down", "cycles to what their last sign beats"),
            Habit::WinStay => ("win-stay", "stays after a win"),
            Habit::LoseShift => ("lose-shift", "shifts after a loss"),
            Habit::TieShift => ("tie-shift", "shifts after a tie"),
            Habit::Copies => ("copy", "copies the opponent's last sign"),
            Habit::Counters => ("counter", "throws what beats the opponent's last sign"),
        };
        Self {
            habit,
            description: words.to_owned(),
            occasions: evidence.occasions,
            hits: evidence.hits,
            chance: (&evidence.chance).into(),
            p: (&evidence.p).into(),
            found: evidence.p <= LEVEL,
        }
    }
}
