//! A match against the predicting player.

use kinkou_algebra::Rational;
use kinkou_janken::{Game, Ingredient, Player, Side};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::fields::side;
use super::record::Record;
use super::{HabitsResult, SolveRequest};
use crate::{Fraction, InputError, narrow};
use kinkou_tabular::keyword;
use kinkou_work::InField;

/// Asks for a match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MatchRequest {
    /// The game.
    pub game: SolveRequest,
    /// The predicting player's side: `row`, the default, or `column`.
    pub side: Option<String>,
    /// For its choices.
    pub seed: u64,
    /// Parts of it to leave out, to measure what they are worth.
    pub without: Vec<String>,
}

/// A match under way.
pub struct Match {
    game: Game,
    side: Side,
    player: Player,
    /// What a reader should know about how the game was read.
    pub notes: Vec<String>,
}

/// One throw by both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Round {
    /// The predicting player's sign.
    pub player: String,
    /// The opponent's.
    pub opponent: String,
    /// What the opponent won.
    pub won: Fraction,
}

impl MatchRequest {
    /// Reads and solves the game.
    pub fn start(&self) -> Result<Match, InputError> {
        let without = self
            .without
            .iter()
            .map(|name| keyword(name).parse())
            .collect::<Result<Vec<Ingredient>, _>>();
        let side = side(&self.side)?;
        let without = without.in_field("without")?;
        let reading = self.game.read()?;
        let player = Player::new(&reading.game, side, self.seed, &without);
        Ok(Match { game: reading.game, side, player, notes: reading.notes })
    }
}

impl Match {
    /// The signs that the opponent may throw.
    pub fn signs(&self) -> &[String] {
        self.game.names(self.side.other())
    }

    /// The opponent's habits in some of this match's rounds, if there are any.
    pub fn habits(&self, rounds: &[Round]) -> Option<HabitsResult> {
        let game = &self.game;
        let side = self.side.other();
        let throw = |round: &Round| {
            Some((game.sign(side, &round.opponent)?, game.sign(self.side, &round.player)))
        };
        let record: Vec<_> = rounds.iter().map(throw).collect();
        record
            .iter()
            .any(Option::is_some)
            .then(|| HabitsResult::new(game, side, Record::of(record)))
    }

    /// The sign that the player has committed to. It stays the same until it is answered.
    pub fn throw(&mut self) -> &str {
        &self.game.names(self.side)[self.player.throw()]
    }

    /// Answers with a sign, or the start of just one's name. Anything else changes nothing.
    pub fn answer(&mut self, sign: &str) -> Result<Round, InputError> {
        let theirs = self.game.sign_by_start(self.side.other(), &narrow(sign)).in_field("sign")?;
        let own = self.player.throw();
        self.player.see(theirs);
        let won: Rational = match self.side {
            Side::Row => -&self.game.payoffs()[own][theirs],
            Side::Column => self.game.payoffs()[theirs][own].clone(),
        };
        let player = self.game.names(self.side)[own].clone();
        let opponent = self.signs()[theirs].clone();
        Ok(Round { player, opponent, won: Fraction(won) })
    }
}
