//! Ranges' shares of the pot, for a terminal.

use kinkou_api::poker::EquityResult;

use crate::number::{at_most, grouped, percent, trimmed};
use crate::page::{FAINT, Page, STRONG};

/// Each range's share, in lines of about `width`.
pub fn equity_text(result: &EquityResult, width: usize) -> String {
    let mut page = Page::new(width);
    let board = result.board.as_ref().map_or("before the flop".to_owned(), |b| format!("on {b}"));
    page.paragraph(STRONG, &format!("{} ranges, all-in {board}", result.ranges.len()));
    let row = |i: usize| {
        let mut row = vec![result.ranges[i].clone(), trimmed(result.combinations[i], 2)];
        row.push(percent(result.equities[i], if result.exact { 3 } else { 2 }));
        row.extend(result.margins.as_ref().map(|margins| at_most(100.0 * margins[i], 2)));
        row
    };
    let header = &["Range", "Combinations", "Equity", "±"][..if result.exact { 3 } else { 4 }];
    page.table(header, 1, (0..result.ranges.len()).map(row).collect());
    let basis = match result.exact {
        true => format!("Exact, {board}."),
        false => format!("From {} deals {board}, with 95% intervals.", grouped(result.deals)),
    };
    page.paragraph(FAINT, &format!("{basis} A split pot counts in part."));
    page.notes(&result.notes);
    page.finish()
}
