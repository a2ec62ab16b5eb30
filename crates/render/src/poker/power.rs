//! The Power Number rule, for a terminal.

use anstyle::Style;
use kinkou_api::poker::{PowerResult, PowerSeat};

use crate::number::{percent, trimmed};
use crate::page::{FAINT, Page, STRONG};

/// Each seat's M, Power Number and verdict, in lines of about `width`.
pub fn power_text(result: &PowerResult, width: usize) -> String {
    let mut page = Page::new(width);
    page.paragraph(STRONG, &super::captions::table(&result.table));
    let verdict = |allin: bool| if allin { "all-in" } else { "fold" }.to_owned();
    let row = |seat: &PowerSeat| {
        let mut row = vec![seat.name.to_owned(), trimmed(seat.effective, 2), trimmed(seat.m, 3)];
        row.extend([
            seat.behind.to_string(),
            trimmed(seat.power_number, 2),
            percent(seat.share, 1),
        ]);
        row.extend(seat.allin.map(verdict));
        row
    };
    let mut header = vec!["Seat", "Effective (bb)", "M", "To act", "PN", "Pushes"];
    header.extend(result.hand.as_deref());
    page.table(&header, 1, result.seats.iter().map(row).collect());
    match (&result.hand, result.entry) {
        (Some(hand), None) => page.paragraph(Style::new(), &format!("{hand} always goes all-in.")),
        (Some(hand), Some(0.0)) => {
            page.paragraph(Style::new(), &format!("{hand} never goes all-in."))
        }
        (Some(hand), Some(entry)) => {
            page.paragraph(Style::new(), &format!("{hand} goes all-in when PN is below {entry}."));
        }
        (None, _) => {
            page.section(
                "Ranges",
                result.seats.iter().map(|seat| format!("{}: {}", seat.name, seat.range)),
            );
        }
    }
    let formula = "PN is the effective stack over M, times the players still to act. The rule is \
                   for the first player in, and says nothing about calling.";
    page.paragraph(FAINT, formula);
    page.notes(&result.notes);
    page.finish()
}
