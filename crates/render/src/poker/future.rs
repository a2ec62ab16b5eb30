//! What looking past this hand changes: as text, and as a picture of each seat's value beside its ICM value.

use anstyle::Style;
use kinkou_api::poker::{ActionChange, Outlook};
use svg::node::element::Group;

use super::captions::slashed;
use super::measures::{ALL_IN, SIDE};
use crate::number::{at_most, counted, fixed, percent, places_for, signed, trimmed};
use crate::page::{Page, STRONG};
use crate::picture::{Column, FAINT_INK, label, rectangle};

/// Up to this many changes are all listed. Of more, only those in the charts are.
const FEW_CHANGES: usize = 8;

const ICM_FILL: &str = "#aab4c0";
/// The room for a seat's name, for its figures, and the height of one bar.
const NAME_WIDTH: f64 = 58.0;
const FIGURES_WIDTH: f64 = 130.0;
const BAR: f64 = 13.0;

/// One seat in a picture.
pub(super) struct Worth {
    pub name: String,
    pub value: f64,
    pub icm: f64,
}

/// The decimal places for values of about this size.
pub(super) fn places(values: impl Iterator<Item = f64>) -> usize {
    places_for(values.fold(0.0, f64::max), 4)
}

/// The values, their error, and the hands that change. `charted` has the places of the charted spots.
pub(super) fn text(page: &mut Page, outlook: &Outlook, charted: &[usize]) {
    let places = places(outlook.seats.iter().map(|seat| seat.value));
    page.paragraph(
        STRONG,
        &format!("What each seat is worth before posting, played {}", outlook.hands),
    );
    let rows = outlook.seats.iter().map(|seat| {
        vec![
            seat.name.to_owned(),
            fixed(seat.value, places),
            fixed(seat.icm, places),
            signed(seat.value - seat.icm, places),
        ]
    });
    page.table(&["Seat", "Value", "ICM", "Difference"], 1, rows.collect());
    page.paragraph(Style::new(), &caveat(outlook));
    let is_shown = |change: &&ActionChange| {
        outlook.changes.len() <= FEW_CHANGES || charted.contains(&change.spot)
    };
    let mut lines: Vec<_> = outlook.changes.iter().filter(is_shown).map(change).collect();
    if lines.is_empty() {
        lines.push("None in these charts, but for hands that are close either way.".to_owned());
    }
    page.section("Hands that change their action from ICM's", lines);
}

/// Where the values come from, and how good they are.
fn caveat(outlook: &Outlook) -> String {
    let places =
        places(outlook.seats.iter().map(|seat| seat.value)).max(places_for(outlook.error, 1));
    let source = match outlook.step.zip(outlook.regret) {
        Some((step, regret)) => format!(
            "an endgame in steps of {} bb, in which nobody could gain more than {}",
            trimmed(step, 3),
            at_most(regret, places)
        ),
        None => format!("{} of push-or-fold", counted(outlook.solves as usize, "later hand")),
    };
    let rises = outlook.rises.iter().map(|rise| {
        format!(
            " After {} the blinds are {}.",
            counted(rise.after as usize, "hand"),
            slashed(&rise.blinds)
        )
    });
    format!(
        "The values after this hand come from {source}. They may be off by about {} in prizes, which the \
         certificate leaves out: it covers this hand, given those values.{}",
        at_most(outlook.error, places),
        rises.collect::<String>()
    )
}

fn change(change: &ActionChange) -> String {
    let ActionChange { title, action, icm_share, share, added, dropped, .. } = change;
    let hands = [("Adds", added), ("Drops", dropped)];
    let hands: String = hands
        .iter()
        .filter_map(|(verb, range)| Some(format!(" {verb} {}.", range.as_ref()?)))
        .collect();
    format!("{title}: {action} {}, from {}.{hands}", percent(*share, 1), percent(*icm_share, 1))
}

/// A panel for a sheet of charts.
pub(super) fn panel(outlook: &Outlook) -> Column {
    let seats: Vec<_> = outlook
        .seats
        .iter()
        .map(|seat| Worth { name: seat.name.to_owned(), value: seat.value, icm: seat.icm })
        .collect();
    let mut panel = bars(&format!("Each seat's value, played {}", outlook.hands), &seats);
    panel.text(&caveat(outlook), 11.0, FAINT_INK);
    panel
}

/// Two bars for each seat, from zero: its value, and under that its ICM value.
pub(super) fn bars(heading: &str, seats: &[Worth]) -> Column {
    let most = seats.iter().map(|seat| seat.value.max(seat.icm)).fold(f64::MIN_POSITIVE, f64::max);
    let places = places_for(most, 4);
    let mut panel = Column::new(SIDE);
    panel.heading(heading, 14.0);
    for Worth { name, value, icm } in seats {
        let bar = |amount: f64, top: f64, fill: &str, text: String| {
            let length = (SIDE - NAME_WIDTH - FIGURES_WIDTH) * amount.max(0.0) / most;
            let figure = label(&text, (NAME_WIDTH + length + 6.0, top + BAR - 2.5), 11.0);
            Group::new().add(rectangle((NAME_WIDTH, top), (length, BAR - 1.0), fill)).add(figure)
        };
        let own = format!("{} ({})", fixed(*value, places), signed(value - icm, places));
        let row = Group::new()
            .add(label(name, (0.0, BAR + 3.0), 12.0))
            .add(bar(*value, 0.0, ALL_IN, own))
            .add(
                bar(*icm, BAR, ICM_FILL, format!("{} by ICM", fixed(*icm, places)))
                    .set("fill", FAINT_INK),
            );
        panel.place(row, 8.0, 2.0 * BAR);
    }
    panel
}
