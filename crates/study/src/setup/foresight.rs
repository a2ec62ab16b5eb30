//! Checks a look ahead, and works out what the later hands make this one's results worth.

use std::sync::Arc;

use kinkou_poker::future::{Care, FutureValues, Horizon, look_ahead};
use kinkou_poker::tree::TreeGame;
use kinkou_poker::{Game, Stakes, Table};
use kinkou_work::{Halt, InField, InputError, Watch};

use super::{Ahead, Rise, Setup, TableSetup};
use crate::{EndgameRequest, EndgameResult, Future};

/// A stack of fewer steps than this may be rounded down to nothing within a hand.
const FEW_STEPS: f64 = 3.0;

const LATE_RISE: &str = "A rise that comes after the last of the later hands changes nothing.";
const FROZEN_FIELD: &str = "Nobody busts at the other tables during the later hands. That lowers every value at this \
                            one, so compare the seats with each other rather than with ICM.";
const COARSE_GRID: &str = "The endgame's step is coarse beside the blinds or a short stack here, so the values may be \
                           off by more than is shown. A finer step, or six hands ahead, may do better.";
const UNFINISHED: &str =
    "The endgame did not reach its own target. The bound that is shown for it still holds.";

/// What looking ahead has found.
pub struct Foresight {
    /// The valuation.
    pub values: FutureValues,
    /// How far it looks.
    pub future: Future,
    /// The rises that fall within that.
    pub rises: Vec<Rise>,
    /// What a reader should know.
    pub notes: Vec<String>,
    /// The endgame that it is from, if any, and what that one's prizes were multiplied by.
    pub endgame: Option<(Arc<EndgameResult>, f64)>,
}

impl Setup {
    /// Works out what the later hands make this one's results worth, in push-or-fold or on a tree. `None` if
    /// they do not count.
    pub fn foresee(
        &self,
        tree: Option<&TreeGame>,
        care: Care,
        watch: Watch<'_>,
    ) -> Result<Option<Foresight>, Halt> {
        let table = self.table.build()?;
        self.check_ahead(&table)?;
        let (Some(future), Some(payouts)) = (self.ahead.horizon(), &self.valuation.payouts) else {
            return Ok(None);
        };
        let icm = self.valuation.tournament(&table, self.table.big_blind(), payouts)?;
        if kinkou_poker::Valuation::rate(&icm, &table) == 0.0 {
            return Ok(None);
        }
        let endgame = match (future, &self.ahead.endgame) {
            (Future::Hands(hands), _) => {
                let stakes = (1..=hands).map(|later| self.stakes_after(later.into())).collect();
                let horizon = Horizon { stakes, care, seed: self.effort.seed };
                let values = look_ahead(&table, tree, icm, &horizon, watch)?;
                let (rises, late) = self
                    .ahead
                    .rises
                    .iter()
                    .partition::<Vec<_>, _>(|rise| rise.after <= hands.into());
                let notes = [
                    (!late.is_empty(), LATE_RISE),
                    (!self.valuation.field.is_empty(), FROZEN_FIELD),
                ];
                return Ok(Some(Foresight {
                    values,
                    future,
                    rises,
                    notes: holding(&notes),
                    endgame: None,
                }));
            }
            (Future::All, Some(endgame)) => endgame.clone(),
            (Future::All, None) => Arc::new(self.endgame_request(payouts)?.run(watch)?),
        };
        let scale = endgame.fit(&table, payouts).map_err(unfit)?;
        let values = endgame.values(&table, icm, scale)?;
        let step = endgame.game.step.unwrap_or_default() / endgame.game.blinds[1];
        let is_coarse = |stack: f64| {
            stack < FEW_STEPS * step && (stack / step - (stack / step).round()).abs() > 1e-6
        };
        let is_coarse = step > 1.0 || (0..table.seats()).any(|seat| is_coarse(table.stack(seat)));
        let notes = holding(&[(is_coarse, COARSE_GRID), (!endgame.converged, UNFINISHED)]);
        Ok(Some(Foresight {
            values,
            future,
            rises: Vec::new(),
            notes,
            endgame: Some((endgame, scale)),
        }))
    }

    /// The game to solve, valued by the later hands if they count.
    pub fn game_ahead(&self, care: Care, watch: Watch<'_>) -> Result<Game, Halt> {
        let game = self.game()?;
        Ok(self
            .foresee(None, care, watch)?
            .map_or_else(|| game.clone(), |found| game.revalued(found.values)))
    }

    /// The same for a game on a tree.
    pub fn tree_ahead(
        &self,
        game: TreeGame,
        care: Care,
        watch: Watch<'_>,
    ) -> Result<TreeGame, Halt> {
        Ok(match self.foresee(Some(&game), care, watch)? {
            Some(found) => game.revalued(found.values),
            None => game,
        })
    }

    /// Checks the look ahead, and does none of its work.
    pub(super) fn check_ahead(&self, table: &Table) -> Result<(), InputError> {
        let Ahead { rises, endgame, .. } = &self.ahead;
        let field = if endgame.is_some() { "endgame" } else { "future" };
        let refuse = |field, problem| Err(InputError::new(field, problem));
        let (horizon, payouts) = match (self.ahead.horizon(), &self.valuation.payouts) {
            (None | Some(Future::All), _) if !rises.is_empty() => {
                return refuse(
                    "rises",
                    "the blinds rise only within a number of hands ahead; give that as the future",
                );
            }
            (None, _) => return Ok(()),
            (Some(_), None) => {
                return refuse(
                    field,
                    "the later hands count only for prizes; give the payouts too",
                );
            }
            (Some(horizon), Some(payouts)) => (horizon, payouts),
        };
        if !self.valuation.bounties.is_empty() {
            return refuse(
                field,
                "bounties are not followed from hand to hand; leave out one or the other",
            );
        } else if horizon == Future::All && !self.valuation.field.is_empty() {
            return refuse(
                field,
                "an endgame has all the players at one table; give a number of hands as the future",
            );
        }
        match (horizon, endgame) {
            (Future::Hands(hands), _) => {
                Future::hands(hands.into()).in_field("future")?;
                self.check_rises()
            }

            (_, Some(endgame)) => {
                endgame.check().and_then(|()| endgame.fit(table, payouts).map(drop).map_err(unfit))
            }
            (_, None) => match self.endgame_request(payouts) {
                // If nothing is at stake, the result says so.
                Err(error) if error.field != "payouts" => Err(InputError::new(
                    "future",
                    format_args!("{}; give a number of hands instead", error.message),
                )),
                _ => Ok(()),
            },
        }
    }

    fn check_rises(&self) -> Result<(), InputError> {
        let mut earlier = 0;
        for rise in &self.ahead.rises {
            if rise.after <= std::mem::replace(&mut earlier, rise.after) {
                return Err(InputError::new(
                    "rises",
                    "each must come after at least one more hand than the one before, from 1 up",
                ));
            }
            let table = TableSetup { blinds: rise.blinds, ..self.table.clone() };
            table.build().map_err(|error| InputError::new("rises", error.message))?;
            if rise.blinds[1] < self.table.big_blind() {
                let problem = format_args!(
                    "a big blind of {} is less than this hand's; give it in the stacks' unit",
                    rise.blinds[1]
                );
                return Err(InputError::new("rises", problem));
            }
        }
        Ok(())
    }

    /// The forced bets once so many hands have been played, in this hand's big blinds.
    fn stakes_after(&self, hands: u64) -> Stakes {
        let now = self.table.big_blind();
        let rise = self.ahead.rises.iter().rfind(|rise| rise.after <= hands);
        let blinds = rise.map_or(self.table.blinds, |rise| rise.blinds).map(|blind| blind / now);
        let [ante, bb_ante] =
            [self.table.ante, self.table.bb_ante].map(|ante| ante / now * blinds[1]);
        TableSetup { stacks: Vec::new(), blinds, ante, bb_ante }.stakes()
    }

    fn endgame_request(&self, payouts: &[f64]) -> Result<EndgameRequest, InputError> {
        let TableSetup { ref stacks, blinds, ante, bb_ante } = self.table;
        EndgameRequest {
            players: stacks.len(),
            chips: stacks.iter().sum(),
            blinds,
            ante,
            bb_ante,
            payouts: payouts.to_vec(),
            seed: self.effort.seed,
            ..EndgameRequest::default()
        }
        .suited_to(stacks)
    }
}

fn unfit(difference: String) -> InputError {
    InputError::new("endgame", format_args!("it is of another game: {difference}"))
}

/// The notes whose condition holds.
fn holding(notes: &[(bool, &str)]) -> Vec<String> {
    notes.iter().filter(|(holds, _)| *holds).map(|(_, note)| (*note).to_owned()).collect()
}
