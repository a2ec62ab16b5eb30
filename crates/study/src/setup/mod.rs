//! A poker table and how to solve it, as a user describes them, in six parts.
//!
//! Each part holds raw values, and has a method that checks them and gives the solver's own type.
//! An error names the field at fault.

mod ahead;
mod betting;
mod effort;
mod focus;
mod foresight;
mod lock;
mod table;
mod tree;
mod valuation;

pub use ahead::{Ahead, Rise};
pub use betting::{Betting, Rules, TreeTerms};
pub use effort::Effort;
pub use focus::Focus;
pub use foresight::Foresight;
use kinkou_poker::{Game, History, Options, Solver, Table};
use kinkou_work::InputError;
pub use lock::{Lock, range_notes};
use serde::{Deserialize, Serialize};
pub use table::TableSetup;
pub use tree::TREE_TARGET;
pub use valuation::ValuationSetup;

use crate::Stakes;
use crate::solving::solver_error;

/// Everything that a solve is asked. Its JSON, which a sweep saves, has all the parts' fields side
/// by side.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The stacks, the blinds and the antes.
    #[serde(flatten)]
    pub table: TableSetup,
    /// What the chips are worth.
    #[serde(flatten)]
    pub valuation: ValuationSetup,
    /// How far that looks past this hand.
    #[serde(flatten)]
    pub ahead: Ahead,
    /// Spots whose strategy is fixed. Where two overlap, the later one holds.
    #[serde(default)]
    pub locks: Vec<Lock>,
    /// When to stop.
    #[serde(flatten)]
    pub effort: Effort,
    /// What to refine and to show.
    #[serde(flatten)]
    pub focus: Focus,
}

impl Setup {
    /// The table and its valuation, before any look ahead, which is only checked.
    fn unlocked_game(&self) -> Result<Game, InputError> {
        let game = self.valuation.game(self.table.build()?, self.table.big_blind())?;
        self.check_ahead(game.table()).map(|()| game)
    }

    /// The same with the locks. [`Setup::game_ahead`] adds the later hands.
    pub fn game(&self) -> Result<Game, InputError> {
        let mut game = self.unlocked_game()?;
        self.locks.iter().try_for_each(|lock| lock.apply(&mut game))?;
        Ok(game)
    }

    /// The solver's options, with the spots in focus.
    pub fn options(&self, table: &Table) -> Result<Options, InputError> {
        let mut options = self.effort.options()?;
        options.focus = self.focus.histories(table)?;
        Ok(options)
    }

    /// The spots of the game to show a person: those in focus, or else the first-in ones and the replies
    /// to a locked one.
    pub fn charted(&self, game: &Game) -> Result<Vec<History>, InputError> {
        let table = game.table();
        let focus = self.focus.histories(table)?;
        if game.rate() == 0.0 {
            // Every strategy is as good as any other.
            return Ok(Vec::new());
        } else if !focus.is_empty() {
            return Ok(focus);
        } else if table.spots().len() <= 2 {
            return Ok(table.spots());
        }
        let mut spots = table.first_in();
        if let Some(shover) =
            spots.iter().find(|&&spot| game.is_locked(spot)).map(|spot| spot.seat())
        {
            spots.extend(
                (shover..table.seats()).filter_map(|seat| table.spot(seat, &[shover]).ok()),
            );
        }
        Ok(spots)
    }

    /// A solver that will make the game's charted spots sharp. It has not started yet.
    pub fn solver(&self, game: &Game) -> Result<Solver, InputError> {
        let mut options = self.options(game.table())?;
        let first_in = game.table().first_in();
        options.sharp = options.focus.is_empty()
            && self.charted(game)?.iter().any(|spot| !first_in.contains(spot));
        Solver::new(game.clone(), &options).map_err(solver_error)
    }

    /// The same setup with other stacks, which are in big blinds.
    pub fn with_stacks(&self, stacks: impl IntoIterator<Item = f64>) -> Self {
        let mut other = self.clone();
        other.table.stacks = stacks.into_iter().map(|bb| bb * self.table.big_blind()).collect();
        other
    }

    /// Notes on how the locks' ranges were read, and on the valuation.
    pub fn notes(&self) -> Vec<String> {
        [Lock::notes(&self.locks), self.valuation.notes()].concat()
    }

    /// The players at this table and at all the others.
    pub fn players(&self) -> usize {
        self.table.stacks.len() + self.valuation.field.len()
    }

    /// What is played for, as a result repeats it.
    pub fn stakes(&self) -> Stakes {
        let TableSetup { stacks, blinds, ante, bb_ante } = self.table.clone();
        let ValuationSetup {
            payouts,
            field,
            bounties,
            progressive,
            field_bounty,
            rake,
            rake_cap,
            fee,
            showdown_fee,
            jackpot,
        } = self.valuation.clone();
        let payouts = payouts.map(|prizes| prizes.into_iter().take(self.players()).collect());
        Stakes {
            stacks,
            blinds,
            ante,
            bb_ante,
            payouts,
            field,
            bounties,
            progressive,
            field_bounty,
            rake,
            rake_cap,
            fee,
            showdown_fee,
            jackpot,
            future: self.ahead.horizon(),
        }
    }
}
