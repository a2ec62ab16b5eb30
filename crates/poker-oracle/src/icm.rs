//! Malmuth-Harville, straight from its definition.

use std::collections::HashMap;

/// Each player's expected prize. Every stack must be positive.
pub fn icm(stacks: &[f64], prizes: &[f64]) -> Vec<f64> {
    among(&(0..stacks.len()).collect::<Vec<_>>(), stacks, prizes, &mut HashMap::new())
}

/// One of `players` takes the first prize, and the others play for the rest.
fn among(
    players: &[usize],
    stacks: &[f64],
    prizes: &[f64],
    known: &mut HashMap<Vec<usize>, Vec<f64>>,
) -> Vec<f64> {
    let mut values = vec![0.0; stacks.len()];
    let Some((first_prize, other_prizes)) = prizes.split_first() else { return values };
    if let Some(values) = known.get(players) {
        return values.clone();
    }
    let chips: f64 = players.iter().map(|&player| stacks[player]).sum();
    for &winner in players {
        let chance = stacks[winner] / chips;
        let others: Vec<_> = players.iter().copied().filter(|&player| player != winner).collect();
        values[winner] += chance * first_prize;
        for (value, rest) in values.iter_mut().zip(among(&others, stacks, other_prizes, known)) {
            *value += chance * rest;
        }
    }
    known.insert(players.to_vec(), values.clone());
    values
}
