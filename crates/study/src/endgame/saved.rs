//! Values the hands at a table by an endgame that has been solved.

use kinkou_poker::future::FutureValues;
use kinkou_poker::{Table, Tournament};
use kinkou_work::{InField, InputError, read_saved};

use super::EndgameResult;
use super::result::{FORMAT, VERSION};

/// Forced bets are the same if they are within this many big blinds, which allows for rounded antes.
const SAME_BET: f64 = 0.01;
/// Prizes are in the same proportions if they are within this part of the first.
const SAME_PRIZE: f64 = 0.001;

impl EndgameResult {
    /// Reads the JSON of a saved endgame.
    pub fn read(json: &str) -> Result<Self, InputError> {
        let saved: Self = read_saved(json, FORMAT, VERSION).in_field("endgame")?;
        saved.check().map(|()| saved)
    }

    /// Checks that it has every state of its grid.
    pub(crate) fn check(&self) -> Result<(), InputError> {
        let damaged =
            |problem: String| InputError::new("endgame", format_args!("it is damaged: {problem}"));
        if (&*self.format, self.version) != (FORMAT, VERSION) {
            return Err(InputError::new(
                "endgame",
                format_args!("it is not version {VERSION} of `{FORMAT}`"),
            ));
        }
        let grid = self.game.grid().map_err(|error| damaged(error.to_string()))?;
        let is_whole = |&number: &usize| {
            let stacks = grid.stacks(number);
            let is_prize = |value: &f64| value.abs() <= 2.0 * self.game.payouts[0];
            self.states.get(number).is_some_and(|state| {
                state.stacks == stacks
                    && state.values.len() == stacks.len()
                    && state.values.iter().all(is_prize)
            })
        };
        match (0..grid.states()).find(|number| !is_whole(number)) {
            Some(number) => Err(damaged(format!("state {} is missing or wrong", number + 1))),
            None if self.states.len() > grid.states() => {
                Err(damaged("it has too many states".to_owned()))
            }
            None => Ok(()),
        }
    }

    /// What its prizes are multiplied by to give `payouts` at a table. The error says how the table differs.
    pub(crate) fn fit(&self, table: &Table, payouts: &[f64]) -> Result<f64, String> {
        let game = &self.game;
        let big_blind = game.blinds[1];
        let seats = table.seats();
        let (own, here) =
            (game.chips / big_blind, (0..seats).map(|seat| table.stack(seat)).sum::<f64>());
        let stakes = table.stakes();
        let bets = [
            ("small blind", game.blinds[0], stakes.small_blind),
            ("ante", game.ante, stakes.ante),
            ("big-blind ante", game.bb_ante, stakes.bb_ante),
        ];
        // Only what a place pays beyond the last one matters.
        let beyond_last = |prizes: &[f64]| -> Vec<f64> {
            let prize = |place: usize| prizes.get(place).copied().unwrap_or(0.0);
            (0..seats).map(|place| prize(place) - prize(seats - 1)).collect()
        };
        let (saved, given) = (beyond_last(&game.payouts), beyond_last(payouts));
        let scale = if saved[0] > 0.0 { given[0] / saved[0] } else { 0.0 };
        if seats > game.players {
            Err(format!("it is for up to {} players, and the table has {seats}", game.players))
        } else if let Some((name, own, here)) =
            bets.iter().find(|(_, own, here)| (own / big_blind - here).abs() > SAME_BET)
        {
            Err(format!(
                "its {name} is {} bb, and the table's is {} bb",
                shown(own / big_blind),
                shown(*here)
            ))
        } else if (own - here).abs() > game.step.unwrap_or(0.0).min(big_blind) / big_blind / 2.0 {
            Err(format!("it has {} bb in play, and the table has {} bb", shown(own), shown(here)))
        } else if saved
            .iter()
            .zip(&given)
            .any(|(saved, prize)| (saved * scale - prize).abs() > SAME_PRIZE * given[0])
        {
            Err(format!(
                "its prizes are {}, and the table's are in other proportions",
                kinkou_tabular::numbers::written(&game.payouts)
            ))
        } else {
            Ok(scale)
        }
    }

    /// The valuation for a table that fits with this `scale`.
    pub(crate) fn values(
        &self,
        table: &Table,
        icm: Tournament,
        scale: f64,
    ) -> Result<FutureValues, InputError> {
        let grid = self.game.grid()?;
        let shifts = |(number, state): (usize, &super::EndgameState)| {
            state
                .values
                .iter()
                .zip(grid.icm(number))
                .map(|(value, icm)| scale * (value - icm))
                .collect()
        };
        let shifts = self.states.iter().enumerate().map(shifts).collect();
        Ok(FutureValues::of_endgame(table, icm, grid, shifts, 2.0 * scale * self.value_error))
    }
}

fn shown(big_blinds: f64) -> f64 {
    (big_blinds * 1e3).round() / 1e3
}
