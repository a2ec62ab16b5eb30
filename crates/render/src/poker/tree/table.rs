//! A tree's solution as CSV.

use std::io::{self, Write};

use kinkou_api::poker::TreeResult;

use super::super::captions::history_label;

/// Writes a row for every action of every hand in every spot.
pub fn tree_csv(result: &TreeResult, out: impl Write) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(out);
    let header = "seat,history,hand,action,chance,gain,gain_error,weight,reach,error,rough,locked,regret_upper,\
                  format_version";
    csv.write_record(header.split(','))?;
    for spot in &result.spots {
        let seat = &result.seats[spot.seat];
        for (name, hand) in spot.hands.iter() {
            for (place, action) in spot.actions.iter().enumerate() {
                csv.serialize((
                    (seat.name, history_label(&spot.history), name, &action.code),
                    (hand.chances[place], hand.gains[place], hand.gain_error, hand.weight),
                    (spot.reach, spot.error, spot.rough, action.locked),
                    (seat.regret.upper, result.version),
                ))?;
            }
        }
    }
    csv.flush()
}
