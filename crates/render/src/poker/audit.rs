//! An audit as text and as CSV.

use std::io::{self, Write};

use kinkou_api::poker::{AuditResult, AuditSeat, Departure, Estimate};

use super::captions;
use crate::number::{at_most, fixed, percent, trimmed};
use crate::page::{FAINT, Page, STRONG};

/// How many of the costliest hands a terminal shows.
const SHOWN: usize = 10;

/// The losses by seat and the costliest hands, in lines of about `width`.
pub fn audit_text(result: &AuditResult, width: usize) -> String {
    let mut page = Page::new(width);
    page.paragraph(
        STRONG,
        &format!("The cost of {}: {}", result.strategy, super::captions::table(&result.table)),
    );
    let figures =
        |loss: Estimate| [fixed(100.0 * loss.value, 2), at_most(2.0 * 100.0 * loss.error, 2)];
    let row = |seat: &AuditSeat| {
        let first_in = seat.spots.first().filter(|spot| !spot.history.contains('A'));
        let shares =
            first_in.map(|spot| [percent(spot.share, 1), percent(spot.equilibrium_share, 1)]);
        let labels = [seat.name.to_owned(), trimmed(seat.stack, 2)];
        let shares = shares.unwrap_or(["-", "-"].map(String::from));
        [labels, shares, figures(seat.loss), figures(seat.exploited)].concat()
    };
    let mut rows: Vec<_> = result.seats.iter().map(row).collect();
    if rows.len() > 1 {
        let blanks = [["Mean", ""], ["", ""]].map(|pair| pair.map(String::from));
        rows.push([blanks, [figures(result.loss), figures(result.exploited)]].concat().concat());
    }
    page.table(
        &["Seat", "Stack (bb)", "First in", "Equilibrium", "Loss", "±", "Exploited", "±"],
        1,
        rows,
    );
    page.paragraph(
        FAINT,
        "Losses are in big blinds per 100 hands, when that seat alone plays the strategy. Loss is \
         against the equilibrium; Exploited is once the others know it and make their best replies.",
    );
    page.paragraph(FAINT, &captions::verdict_of_many(result.converged, result.regret));
    let row = |hand: &Departure| {
        let says = match hand.allin {
            0.0 => "fold".to_owned(),
            1.0 => "all-in".to_owned(),
            part => format!("all-in {}", captions::mixed(part)),
        };
        vec![
            hand.title.clone(),
            hand.hand.to_owned(),
            says,
            fixed(hand.gain, 2),
            fixed(100.0 * hand.loss, 3),
        ]
    };
    if !result.costliest.is_empty() {
        let header = ["Costliest hands", "Hand", "It says", "All-in gains (bb)", "Loss"];
        page.table(&header, 3, result.costliest.iter().take(SHOWN).map(row).collect());
    }
    page.notes(&result.notes);
    page.finish()
}

/// Writes a row for every hand at every seat.
pub fn audit_csv(result: &AuditResult, out: impl Write) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(out);
    csv.write_record(["seat", "hand", "loss", "exploited", "format_version"])?;
    for seat in &result.seats {
        for (name, hand) in &seat.hands {
            csv.serialize((seat.name, name, hand.loss, hand.exploited, result.version))?;
        }
    }
    csv.flush()
}
