//! A final table's deals, for a terminal.

use anstyle::Style;
use kinkou_api::poker::DealResult;

use super::captions::slashed;
use crate::number::{counted, fixed, percent, trimmed};
use crate::page::{Page, STRONG};

/// What each player gets by ICM and by chips, in lines of about `width`.
pub fn deal_text(result: &DealResult, width: usize) -> String {
    let mut page = Page::new(width);
    let aside = match result.set_aside {
        0.0 => String::new(),
        amount => format!(", with {amount} left for the winner"),
    };
    let players = counted(result.stacks.len(), "player");
    let shared = trimmed(result.shared, 2);
    page.paragraph(
        STRONG,
        &format!(
            "A deal for {players}: {shared} of the prizes {}{aside}",
            slashed(&result.payouts)
        ),
    );
    let chips: f64 = result.stacks.iter().sum();
    let row = |(player, stack): (usize, &f64)| {
        let amounts =
            [result.icm[player], result.chips[player], result.chips[player] - result.icm[player]];
        let labels = [(player + 1).to_string(), stack.to_string(), percent(stack / chips, 1)];
        labels.into_iter().chain(amounts.map(|amount| fixed(amount, 2))).collect()
    };
    let header = ["Player", "Stack", "Of the chips", "By ICM", "By chips", "Difference"];
    page.table(&header, 1, result.stacks.iter().enumerate().map(row).collect());
    page.paragraph(
        Style::new(),
        "By chips, each gets the prize for last place, and of the rest a share in proportion to their stack. \
         That favours the large stacks. Neither deal counts skill or the blinds.",
    );
    page.notes(&result.notes);
    page.finish()
}
