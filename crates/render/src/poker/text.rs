//! A solved table for a terminal.

use anstyle::Style;
use kinkou_api::poker::{Seat, SolveResult, Spot};

use super::{captions, grid};
use crate::number::{at_most, fixed, grouped, percent, places_for, trimmed};
use crate::page::{FAINT, GOOD, Page, STRONG, WARNING};

/// A summary by seat, the certificate and the charts, in lines of about `width`.
pub fn solve_text(result: &SolveResult, width: usize) -> String {
    let mut page = Page::new(width);
    page.paragraph(STRONG, &captions::table(&result.table));
    summary(&mut page, result);
    page.paragraph(if result.converged { GOOD } else { WARNING }, &captions::verdict(result));
    page.notes(&result.notes);

    let answers: Vec<_> = result.charts.iter().filter_map(|chart| chart.answer.as_ref()).collect();
    if answers.is_empty() || result.charts.len() == 1 {
        let blocks: Vec<_> = result.charts.iter().map(|chart| grid::block(result, chart)).collect();
        page.blocks(&blocks, grid::WIDTH);
    }
    answers.iter().for_each(|answer| page.paragraph(Style::new(), answer));
    if answers.is_empty() && !result.charts.is_empty() {
        page.paragraph(FAINT, &legend(result));
    }
    page.finish()
}

fn summary(page: &mut Page, result: &SolveResult) {
    let places = captions::regret_places(result);
    let ev_places = places_for(result.rate, 5);
    let has_locks = result.seats.iter().any(|seat| seat.lock_cost.is_some());
    let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
    let share = |spot: &Spot| match spot.reach {
        0.0 => "never".to_owned(),
        _ => percent(spot.share, 1),
    };
    let row = |seat: &Seat| {
        let first_in = seat.first_in.as_ref().and_then(|history| result.spot(history));
        let mut row = vec![
            seat.name.to_owned(),
            trimmed(seat.stack, places_for(seat.stack, 3).max(2)),
            or_dash(first_in.filter(|_| result.rate > 0.0).map(share)),
            fixed(seat.ev, ev_places),
        ];
        row.extend((!result.exact).then(|| at_most(2.0 * seat.ev_error, ev_places)));
        row.extend([fixed(seat.regret.estimate, places), at_most(seat.regret.upper, places)]);
        row.extend(has_locks.then(|| or_dash(seat.lock_cost.map(|cost| fixed(cost, places - 1)))));
        row
    };
    let ev = if result.table.payouts.is_some() { "EV (prizes)" } else { "EV (bb)" };
    let mut header = vec!["Seat", "Stack (bb)", "First in", ev];
    header.extend((!result.exact).then_some("±"));
    header.extend(["Regret (bb)", "At most"]);
    header.extend(has_locks.then_some("Lock cost"));
    page.table(&header, 1, result.seats.iter().map(row).collect());
}

fn legend(result: &SolveResult) -> String {
    let mut legend = match result.charts[0].min_gain {
        Some(_) => "A named hand gains that much by going all-in, and a dot does not.",
        None => "A named hand goes all-in, a dot folds, and a percentage goes all-in that often.",
    }
    .to_owned();
    let charted = || result.charts.iter().map(|chart| &result.spots[chart.spot]);
    if charted().any(|spot| spot.hands.values().any(|hand| hand.gain.is_none())) {
        legend += " An x cannot be held there.";
    }
    let is_hidden = |history: &str| charted().all(|spot| spot.history != history);
    let last_seat = result.spots.iter().filter(|spot| spot.seat + 1 == result.seats.len());
    if let Some(example) = last_seat.chain(&result.spots).find(|spot| is_hidden(&spot.history)) {
        let history = captions::history_label(&example.history);
        legend += &format!(
            " There are {} spots. Show another with --hero and --vs, or by its history: --spot {history} is {}.",
            grouped(result.spots.len() as u64),
            example.title
        );
    }
    legend
}
