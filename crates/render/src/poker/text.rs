//! A solved table for a terminal.

use anstyle::Style;
use kinkou_api::poker::{Seat, SolveResult, Spot, Stakes};

use super::captions::{self, Certificate};
use super::{future, grid};
use crate::number::{at_most, fixed, grouped, percent, places_for, trimmed};
use crate::page::{FAINT, GOOD, Page, STRONG, WARNING};

/// A summary by seat, the certificate and the charts, in lines of about `width`.
pub fn solve_text(result: &SolveResult, width: usize) -> String {
    let mut page = Page::new(width);
    page.paragraph(STRONG, &captions::table(&result.table));
    summary(&mut page, result);
    page.paragraph(
        if result.converged { GOOD } else { WARNING },
        &Certificate::of(result).verdict(),
    );
    page.notes(&result.notes);
    let charted: Vec<_> = result.charts.iter().map(|chart| chart.spot).collect();
    result.future.iter().for_each(|outlook| future::text(&mut page, outlook, &charted));

    let answers = result.charts.iter().filter_map(|chart| chart.answer.as_ref()).collect();
    let blocks = result.charts.iter().map(|chart| grid::block(result, chart)).collect();
    charts(&mut page, (blocks, grid::WIDTH), answers, || legend(result));
    page.finish()
}

/// The charts, each of some width, and their legend. If a hand was asked about, its answers take the
/// place of the legend, and of the charts too if there are several.
pub(super) fn charts(
    page: &mut Page,
    (blocks, width): (Vec<Vec<String>>, usize),
    answers: Vec<&String>,
    legend: impl FnOnce() -> String,
) {
    if answers.is_empty() || blocks.len() == 1 {
        page.blocks(&blocks, width);
    }
    answers.iter().for_each(|answer| page.paragraph(Style::new(), answer));
    if answers.is_empty() && !blocks.is_empty() {
        page.paragraph(FAINT, &legend());
    }
}

fn summary(page: &mut Page, result: &SolveResult) {
    let certificate = Certificate::of(result);
    let share = |spot: &Spot| match spot.reach {
        0.0 => "never".to_owned(),
        _ => percent(spot.share, 1),
    };
    let row = |seat: &Seat| {
        let first_in = seat.first_in.as_ref().and_then(|history| result.spot(history));
        let share = first_in.filter(|_| result.rate > 0.0).map_or("-".to_owned(), share);
        let mut row = vec![seat.name.to_owned(), stack_cell(seat), share];
        row.extend(outcome_cells(&certificate, seat, result.rate));
        row
    };
    let mut header = vec!["Seat", "Stack (bb)", "First in"];
    header.extend(outcome_header(&certificate, &result.table));
    page.table(&header, 1, result.seats.iter().map(row).collect());
}

pub(super) fn stack_cell(seat: &Seat) -> String {
    trimmed(seat.stack, places_for(seat.stack, 3).max(2))
}

/// The headings of the summary's columns for a seat's EV and its certificate.
pub(super) fn outcome_header(certificate: &Certificate<'_>, stakes: &Stakes) -> Vec<&'static str> {
    let mut header = vec![if stakes.payouts.is_some() { "EV (prizes)" } else { "EV (bb)" }];
    header.extend((!certificate.exact).then_some("±"));
    header.extend(["Regret (bb)", "At most"]);
    header.extend(certificate.has_locks().then_some("Lock cost"));
    header
}

/// A seat's cells in those columns.
pub(super) fn outcome_cells(certificate: &Certificate<'_>, seat: &Seat, rate: f64) -> Vec<String> {
    let places = certificate.places();
    let ev_places = places_for(rate, 5);
    let lock_cost = seat.lock_cost.map_or("-".to_owned(), |cost| fixed(cost, places - 1));
    let mut cells = vec![fixed(seat.ev, ev_places)];
    cells.extend((!certificate.exact).then(|| at_most(2.0 * seat.ev_error, ev_places)));
    cells.extend([fixed(seat.regret.estimate, places), at_most(seat.regret.upper, places)]);
    cells.extend(certificate.has_locks().then_some(lock_cost));
    cells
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
    if charted().any(|spot| !spot.close.is_empty()) {
        legend += " With a close hand either play is fine.";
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
