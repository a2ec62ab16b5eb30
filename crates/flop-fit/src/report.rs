//! Prints how far the fitted model is from the solver.
//!
//! Each figure is the mean absolute error of a starting hand against the other's range. It includes
//! the sampling noise of the solver's own figure.

use crate::fit::Seat;
use crate::hands::{HANDS, combos_by_hand};
use crate::situations::Role;
use crate::surface::Matchup;
use crate::tally::TARGETS;
use crate::tree::{RATIOS, STACKS};

pub fn print(seats: &[Seat], surfaces: &[Vec<f32>], pairs: &[Matchup]) {
    let combos = combos_by_hand();
    // `counts` says how much a hand counts, from its weight in the range.
    let line = |name: &str, seats: &[&Seat], target: usize, counts: fn(f32) -> f32| {
        let mean_error = |seat: &Seat, column: usize, values: &[f32]| {
            let errors = seat.errors(column, values);
            let deals = seat.deals();
            let weight = |hand: usize| counts(seat.range[hand]) * combos[hand].len() as f32;
            let weighted = (0..HANDS).map(|hand| weight(hand) * errors[hand].abs() / deals[hand]);
            weighted.sum::<f32>() / (0..HANDS).map(weight).sum::<f32>()
        };
        for column in (0..RATIOS).map(|ratio| ratio * TARGETS + target) {
            let model = pairs.iter().map(|pair| pair.value(&surfaces[column])).collect();
            let [model, checkdown] = [model, vec![0.0; pairs.len()]].map(|values| {
                let errors = seats.iter().map(|seat| mean_error(seat, column, &values));
                errors.sum::<f32>() / seats.len() as f32
            });
            print!("{model:.3}/{checkdown:.3}  ");
        }
        println!("{name}");
    };

    println!("Mean errors, the model's / checkdown's, at stacks of {STACKS:?} pots:");
    for both in seats.chunks(2) {
        line(both[0].situation.name, &[&both[0], &both[1]], 0, |weight| weight);
    }
    let (held_out, fitted): (Vec<_>, Vec<_>) =
        seats.iter().partition(|seat| seat.situation.role == Role::HeldOut);
    line("all fitted", &fitted, 0, |weight| weight);
    line("all held out", &held_out, 0, |weight| weight);
    line("held out, hands outside the range", &held_out, 0, |weight| 1.0 - weight);
    line("held out, first's chance of winning the stack", &held_out, 1, |weight| weight);
    line("held out, last's chance of winning the stack", &held_out, 2, |weight| weight);
}
