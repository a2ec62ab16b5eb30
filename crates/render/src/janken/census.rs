//! A census for a terminal.

use kinkou_api::janken::CensusResult;

use crate::number::grouped;
use crate::page::{FAINT, GOOD, Page, STRONG};

/// The counts, in lines of about `width`.
pub fn census_text(result: &CensusResult, width: usize) -> String {
    let mut page = Page::new(width);
    let part = result.shard.as_ref().map_or(String::new(), |shard| format!(", shard {shard}"));
    page.paragraph(
        STRONG,
        &format!("Games of {} signs without ties, up to renaming{part}", result.signs),
    );
    let most = result.max_amusement.map_or("no game is efficient".to_owned(), |most| {
        format!("efficient, with amusement {most}")
    });
    let rows = [
        ("All", "", result.games),
        ("Efficient", "no sign is useless", result.efficient),
        ("Fully mixed", "the equilibrium uses every sign", result.fully_mixed),
        ("Fair", "every sign wins as often as it loses", result.fair),
        ("Circular", "fits on a clock without warps", result.circular),
        ("Most amusing", &most, result.most_amusing),
    ];
    page.table(
        &["Kind", "", "Games"],
        2,
        rows.map(|(kind, words, count)| vec![kind.to_owned(), words.to_owned(), grouped(count)])
            .into(),
    );
    match result.shard {
        Some(_) => {
            page.paragraph(FAINT, "To merge shards, save each with --json or --out PART.json.")
        }
        None => page.paragraph(GOOD, "Checked: that is as many games as Davis's formula counts."),
    }
    page.finish()
}
