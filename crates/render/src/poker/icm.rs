//! Stacks' values in prizes, for a terminal.

use anstyle::Style;
use kinkou_api::poker::IcmResult;

use super::captions::slashed;
use crate::number::{counted, fixed, percent, places_for};
use crate::page::{Page, STRONG};

/// Each stack's value and each pair's bubble factor, in lines of about `width`.
pub fn icm_text(result: &IcmResult, width: usize) -> String {
    let mut page = Page::new(width);
    let sizes = [counted(result.stacks.len(), "player"), counted(result.payouts.len(), "prize")];
    page.paragraph(
        STRONG,
        &format!("ICM for {}: {}", sizes.join(" and "), slashed(&result.payouts)),
    );
    let players = 0..result.stacks.len();
    let chips: f64 = result.stacks.iter().sum();
    let pool: f64 = result.payouts.iter().sum();
    let row = |i: usize| {
        let stack = result.stacks[i];
        let equity = result.equities[i];
        vec![
            (i + 1).to_string(),
            stack.to_string(),
            percent(stack / chips, 2),
            fixed(equity, places_for(pool, 6).max(2)),
            if pool > 0.0 { percent(equity / pool, 2) } else { "-".to_owned() },
        ]
    };
    let header = ["Player", "Stack", "Of the chips", "Equity", "Of the prizes"];
    page.table(&header, 1, players.clone().map(row).collect());
    page.notes(&result.notes);

    page.paragraph(
        Style::new(),
        "Bubble factors: what the row's player loses by losing an all-in to the column's, over \
         what they gain by winning it.",
    );
    let factor = |factor: &Option<f64>| factor.map_or("-".to_owned(), |factor| fixed(factor, 2));
    let numbered = |i: usize| (i + 1).to_string();
    let row =
        |i: usize| [numbered(i)].into_iter().chain(result.bubble_factors[i].iter().map(factor));
    let header: Vec<_> = [String::new()].into_iter().chain(players.clone().map(numbered)).collect();
    page.table(&header, 1, players.map(|i| row(i).collect()).collect());
    page.finish()
}
