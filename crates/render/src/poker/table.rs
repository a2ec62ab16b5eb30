//! A solution as CSV.

use std::io::{self, Write};

use kinkou_api::poker::SolveResult;

use super::captions;

/// Writes a row for every hand in every spot.
pub fn solve_csv(result: &SolveResult, out: impl Write) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(out);
    let header = "seat,history,hand,allin,gain,gain_error,reach,error,rough,locked,regret_upper,\
                  format_version";
    csv.write_record(header.split(','))?;
    for spot in &result.spots {
        let seat = &result.seats[spot.seat];
        let history = captions::history_label(&spot.history);
        for (name, hand) in &spot.hands {
            csv.serialize((
                (seat.name, history, name),
                (hand.allin, hand.gain, hand.gain_error),
                (spot.reach, spot.error, spot.rough, spot.locked),
                (seat.regret.upper, result.version),
            ))?;
        }
    }
    csv.flush()
}
