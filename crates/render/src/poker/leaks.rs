//! The sums at the end of a review.

use kinkou_api::poker::{Leak, Loss, ReviewResult, ReviewedTournament, SpotLeak, Verdict};

use crate::number::{counted, fixed, grouped};
use crate::page::{Page, STRONG};

/// Only the dearest kinds of spot are listed.
const MOST_SPOTS: usize = 10;
/// With fewer decisions, the sums by seat, depth and situation would only repeat the rows.
const LEAST_GROUPED: usize = 20;

pub fn add_sums(page: &mut Page, result: &ReviewResult) {
    let made = |mistakes: usize, chances: usize| format!("{mistakes} of {chances}");
    if result.tournaments.len() > 1 {
        let row = |ReviewedTournament { id, hands, in_chips, by_icm, ev_lost, .. }: &ReviewedTournament| {
            vec![format!("#{id}"), grouped(*hands), grouped(*in_chips), grouped(*by_icm), fixed(*ev_lost, 2)]
        };
        let header = ["Tournament", "Hands", "Judged in chips", "By ICM", "Lost (bb)"];
        page.table(&header, 1, result.tournaments.iter().map(row).collect());
    }
    if !result.leaks.is_empty() {
        let row = |leak: &Leak| {
            vec![
                leak.leak.to_owned(),
                made(leak.mistakes, leak.chances),
                fixed(leak.ev_lost, 2),
                leak.worst_seat.to_owned(),
            ]
        };
        page.table(
            &["Leak", "Made", "Lost (bb)", "Worst at"],
            1,
            result.leaks.iter().map(row).collect(),
        );
        let row = |(number, leak): (usize, &SpotLeak)| {
            let spot = format!("{number}. {} {}, {} bb", leak.seat, leak.situation, leak.depth);
            vec![spot, made(leak.mistakes, leak.chances), fixed(leak.ev_lost, 2)]
        };
        let rows = (1..).zip(&result.spot_leaks).take(MOST_SPOTS).map(row).collect();
        page.table(&["Dearest spots", "Mistakes", "Lost (bb)"], 1, rows);
    }
    let losses = &result.losses;
    for (title, losses) in
        [("Seat", &losses.seat), ("Depth (bb)", &losses.depth), ("Situation", &losses.situation)]
    {
        if result.decisions >= LEAST_GROUPED && !result.leaks.is_empty() {
            let row = |loss: &Loss| {
                vec![loss.name.clone(), made(loss.mistakes, loss.chances), fixed(loss.ev_lost, 2)]
            };
            page.table(&[title, "Mistakes", "Lost (bb)"], 1, losses.iter().map(row).collect());
        }
    }
    page.paragraph(STRONG, &totals(result));
    page.notes(&result.notes);
}

fn totals(result: &ReviewResult) -> String {
    let count = |verdict| result.hands.iter().filter(|hand| hand.verdict == verdict).count();
    let [right, close, mistakes, skipped] =
        [Verdict::Right, Verdict::Close, Verdict::Mistake, Verdict::Skipped].map(count);
    let cost = if mistakes > 0 {
        format!(" that lost {} bb", fixed(result.ev_lost, 2))
    } else {
        String::new()
    };
    let hands = counted(result.hands.len(), "hand");
    format!(
        "{hands}: {right} right, {close} close, {}{cost}, {skipped} skipped.",
        counted(mistakes, "mistake")
    )
}
