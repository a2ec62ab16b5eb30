//! A solved endgame: its bound, and where ICM is most wrong in it.

use std::io::{self, Write};

use anstyle::Style;
use kinkou_api::poker::{EndgameResult, EndgameState};

use super::captions::slashed;
use super::future::{Worth, bars, places};
use super::measures::{GAP, SIDE};
use crate::Picture;
use crate::number::{at_most, counted, fixed, grouped, places_for, signed, significant, trimmed};
use crate::page::{GOOD, Page, STRONG, WARNING};
use crate::picture::{Column, FAINT_INK, INK};

/// How many seats a list of ICM's errors has.
const LISTED: usize = 5;

/// A seat of a state.
type Place<'a> = (&'a EndgameState, usize);

/// The bound, the most even state and ICM's largest errors, in lines of about `width`.
pub fn endgame_text(result: &EndgameResult, width: usize) -> String {
    let mut page = Page::new(width);
    let places = value_places(result);
    page.paragraph(STRONG, &heading(result));
    page.paragraph(if result.converged { GOOD } else { WARNING }, &verdict(result));
    page.notes(&result.notes);
    page.paragraph(Style::new(), &against_icm(result));
    let row = |(state, seat): Place<'_>| {
        vec![
            stacks(state),
            name(state, seat).to_owned(),
            fixed(state.values[seat], places),
            fixed(state.icm[seat], places),
            signed(state.values[seat] - state.icm[seat], places),
            fixed(state.icm_costs[seat], places),
        ]
    };
    let even = most_even(result);
    let lists = [
        ("The most even stacks", (0..even.stacks.len()).map(|seat| (even, seat)).collect()),
        ("Where ICM is most wrong", largest(result, icm_error)),
        ("Where following it costs most", largest(result, |(state, seat)| state.icm_costs[seat])),
    ];
    for (title, seats) in lists {
        page.table(
            &[title, "Seat", "Value", "ICM", "Difference", "Cost"],
            2,
            seats.into_iter().map(row).collect(),
        );
    }
    page.finish()
}

/// Each seat's value beside its ICM value: at the most even stacks, and where ICM is most wrong.
pub fn endgame_sheet(result: &EndgameResult) -> Picture {
    let mut sheet = Column::new(2.0 * SIDE + GAP);
    sheet.heading(&heading(result), 18.0);
    [verdict(result), against_icm(result)].iter().for_each(|line| sheet.text(line, 13.0, INK));
    result.notes.iter().for_each(|note| sheet.text(note, 13.0, FAINT_INK));
    let panel = |(title, state): (&str, &EndgameState)| {
        let worth = |seat| Worth {
            name: name(state, seat).to_owned(),
            value: state.values[seat],
            icm: state.icm[seat],
        };
        bars(
            &format!("{title}: {}", stacks(state)),
            &(0..state.stacks.len()).map(worth).collect::<Vec<_>>(),
        )
    };
    let states =
        [("Most even", most_even(result)), ("ICM most wrong", largest(result, icm_error)[0].0)];
    sheet.place_row(states.map(panel), GAP / 2.0, SIDE + GAP);
    sheet.framed(&heading(result), GAP)
}

/// A row for each seat of each state.
pub fn endgame_csv(result: &EndgameResult, out: impl Write) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(out);
    csv.write_record(["state", "players", "seat", "stack", "value", "icm", "icm_cost"])?;
    for (number, state) in result.states.iter().enumerate() {
        for seat in 0..state.stacks.len() {
            let figures =
                (state.stacks[seat], state.values[seat], state.icm[seat], state.icm_costs[seat]);
            csv.serialize((number + 1, state.stacks.len(), name(state, seat), figures))?;
        }
    }
    csv.flush()
}

fn heading(result: &EndgameResult) -> String {
    let game = &result.game;
    let antes = [("ante", game.ante), ("big-blind ante", game.bb_ante)];
    let antes = antes
        .iter()
        .filter(|(_, amount)| *amount > 0.0)
        .map(|(name, amount)| format!(", {name} {amount}"));
    format!(
        "{} players to the end: {} chips in steps of {}, blinds {}{}, prizes {}",
        game.players,
        game.chips,
        trimmed(game.step.unwrap_or_default(), 4),
        slashed(&game.blinds),
        antes.collect::<String>(),
        slashed(&game.payouts)
    )
}

fn verdict(result: &EndgameResult) -> String {
    let places = places_for(result.regret.upper, 2);
    format!(
        "{}: in none of the {} could a player gain more than {} in prizes by playing differently for the rest of \
         the tournament, with 95% confidence. The target was {}, and this play's values are right to ±{}.",
        if result.converged { "Solved" } else { "Not solved" },
        counted(result.states.len(), "state"),
        at_most(result.regret.upper, places),
        significant(result.game.target.unwrap_or_default(), 3),
        at_most(2.0 * result.value_error, places)
    )
}

fn against_icm(result: &EndgameResult) -> String {
    let shown = |figure| fixed(figure, value_places(result));
    format!(
        "Over the {} states with {} players, ICM is off by {} on average and by {} at most. A player who follows \
         ICM from then on, while the others play as solved, loses {} on average and {} at most.",
        grouped(full_states(result).count() as u64),
        result.game.players,
        shown(result.icm_error.mean),
        shown(result.icm_error.most),
        shown(result.icm_cost.mean),
        shown(result.icm_cost.most)
    )
}

fn value_places(result: &EndgameResult) -> usize {
    places(result.game.payouts.iter().map(|prize| prize / 2.0))
}

fn full_states(result: &EndgameResult) -> impl Iterator<Item = &EndgameState> {
    result.states.iter().filter(|state| state.stacks.len() == result.game.players)
}

fn most_even(result: &EndgameResult) -> &EndgameState {
    let spread = |state: &EndgameState| state.stacks.iter().map(|stack| stack * stack).sum::<f64>();
    full_states(result)
        .min_by(|a, b| spread(a).total_cmp(&spread(b)))
        .expect("an endgame has states")
}

fn icm_error((state, seat): Place<'_>) -> f64 {
    (state.values[seat] - state.icm[seat]).abs()
}

/// The seats with the largest figures, each from another state.
fn largest<'a>(result: &'a EndgameResult, figure: impl Fn(Place<'a>) -> f64) -> Vec<Place<'a>> {
    let order = |a: &Place<'a>, b: &Place<'a>| figure(*b).total_cmp(&figure(*a));
    let worst =
        |state: &'a EndgameState| (0..state.stacks.len()).map(|seat| (state, seat)).min_by(order);
    let mut seats: Vec<_> = full_states(result).filter_map(worst).collect();
    seats.sort_by(order);
    seats.truncate(LISTED);
    seats
}

fn stacks(state: &EndgameState) -> String {
    state.stacks.iter().map(|&stack| trimmed(stack, 2)).collect::<Vec<_>>().join(", ")
}

fn name(state: &EndgameState, seat: usize) -> &'static str {
    ["BB", "SB", "BTN", "CO"][state.stacks.len() - 1 - seat]
}
