//! A long game among bots, for a terminal.

use kinkou_api::poker::{SimulatedSeat, Simulation};

use crate::number::{at_most, counted, fixed};
use crate::page::{FAINT, Page, STRONG};

/// What each bot won beside its EV, in lines of about `width`.
pub fn simulation_text(result: &Simulation, width: usize) -> String {
    let mut page = Page::new(width);
    page.paragraph(
        STRONG,
        &format!("{}, {}", result.table, counted(result.hands as usize, "hand")),
    );
    let row = |seat: &SimulatedSeat| {
        let figures =
            [seat.won, seat.ev].map(|mean| [fixed(mean.value, 4), at_most(2.0 * mean.error, 4)]);
        [[seat.name.to_owned(), seat.bot.clone()].as_slice(), &figures.concat()].concat()
    };
    page.table(
        &["Seat", "Bot", "Won", "±", "Solver's EV", "±"],
        2,
        result.seats.iter().map(row).collect(),
    );
    page.paragraph(
        FAINT,
        "In big blinds per hand, with two standard errors. Nobody changes seats.",
    );
    page.finish()
}
