//! A solved tree for a terminal.

use anstyle::Style;
use kinkou_api::poker::{Seat, TreeResult};

use super::super::captions::{history_label, table};
use super::super::future;
use super::super::text::{charts, outcome_cells, outcome_header, stack_cell};
use super::{captions, grid};
use crate::number::{at_most, fixed, percent};
use crate::page::{GOOD, Page, STRONG, WARNING};

/// The kinds of action in the summary, with their headings.
const OPENINGS: [(&str, &str); 3] = [("limp", "Limp"), ("raise", "Raise"), ("all-in", "All-in")];

/// A summary by seat, the certificate and the charts, in lines of about `width`.
pub fn tree_text(result: &TreeResult, width: usize) -> String {
    let mut page = Page::new(width);
    page.paragraph(STRONG, &table(&result.table));
    page.paragraph(Style::new(), &captions::tree(result));
    summary(&mut page, result);
    page.paragraph(if result.converged { GOOD } else { WARNING }, &captions::verdict(result));
    page.notes(&result.notes);
    let charted: Vec<_> = result.charts.iter().map(|chart| chart.spot).collect();
    result.future.iter().for_each(|outlook| future::text(&mut page, outlook, &charted));
    push_fold(&mut page, result);

    let answers = result.charts.iter().filter_map(|chart| chart.answer.as_ref()).collect();
    let blocks = result.charts.iter().map(|chart| grid::block(result, chart)).collect();
    charts(&mut page, (blocks, grid::WIDTH), answers, || legend(result));
    page.finish()
}

fn summary(page: &mut Page, result: &TreeResult) {
    let certificate = captions::certificate(result);
    let row = |seat: &Seat| {
        let first_in =
            result.spots.iter().find(|spot| Some(&spot.history) == seat.first_in.as_ref());
        let share = |(kind, _): (&str, &str)| {
            let actions =
                first_in.iter().flat_map(|spot| &spot.actions).filter(|action| action.kind == kind);
            let share = actions.map(|action| action.frequency).reduce(|a, b| a + b);
            share.filter(|_| result.rate > 0.0).map_or("-".to_owned(), |share| percent(share, 1))
        };
        let mut row = vec![seat.name.to_owned(), stack_cell(seat)];
        row.extend(OPENINGS.map(share));
        row.extend(outcome_cells(&certificate, seat, result.rate));
        row
    };
    let mut header = vec!["Seat", "Stack (bb)"];
    header.extend(OPENINGS.map(|(_, heading)| heading));
    header.extend(outcome_header(&certificate, &result.table));
    page.table(&header, 1, result.seats.iter().map(row).collect());
}

fn push_fold(page: &mut Page, result: &TreeResult) {
    if result.push_fold.is_empty() {
        return;
    }
    page.paragraph(
        STRONG,
        "What a seat loses if it alone only folds or goes all-in, and the others adapt",
    );
    let rows = result.seats.iter().zip(&result.push_fold).map(|(seat, cost)| {
        let name = format!("{}{}", seat.name, if cost.converged { "" } else { " (not converged)" });
        vec![
            name,
            fixed(cost.cost, 3),
            at_most(2.0 * cost.cost_error, 3),
            fixed(100.0 * cost.cost, 1),
        ]
    });
    page.table(&["Seat", "bb a hand", "±", "bb per 100"], 1, rows.collect());
}

fn legend(result: &TreeResult) -> String {
    let mut legend = "Suited hands are above the diagonal. A number says how often a hand takes that action, in \
                      percent. An empty cell never gets there."
        .to_owned();
    let hidden = (0..result.spots.len())
        .filter(|&spot| result.charts.iter().all(|chart| chart.spot != spot));
    let last_seat =
        hidden.map(|spot| &result.spots[spot]).filter(|spot| spot.seat + 1 == result.seats.len());
    if let Some(example) = last_seat.max_by(|a, b| a.reach.total_cmp(&b.reach)) {
        let history = history_label(&example.history);
        legend += &format!(
            " Show another spot by its history or in words: --spot {history}, or --spot \"{}\".",
            example.title
        );
    }
    legend
}
