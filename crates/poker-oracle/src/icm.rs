//! The Independent Chip Model of Malmuth and Harville, straight from its definition.
//!
//! First place goes to each player with a chance in proportion to their chips, and the others then
//! play for the remaining prizes in the same way.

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

/// The same beside `crowd` more players, who have `each` chips and so are all alike.
///
/// It follows the chance of every state, place by place: which of the named players have a prize
/// already, and so how many of the crowd.
pub fn icm_in_crowd(stacks: &[f64], crowd: usize, each: f64, prizes: &[f64]) -> Vec<f64> {
    let mut values = vec![0.0; stacks.len()];
    let mut chances = vec![0.0; 1 << stacks.len()];
    chances[0] = 1.0;
    for (place, prize) in prizes.iter().enumerate().take(stacks.len() + crowd) {
        let mut next = vec![0.0; chances.len()];
        for (placed, &chance) in chances.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            let left = (0..stacks.len()).filter(|player| placed >> player & 1 == 0);
            let crowds = each * (crowd + placed.count_ones() as usize - place) as f64;
            let chips = crowds + left.clone().map(|player| stacks[player]).sum::<f64>();
            next[placed] += chance * crowds / chips;
            for player in left {
                next[placed | 1 << player] += chance * stacks[player] / chips;
                values[player] += chance * stacks[player] / chips * prize;
            }
        }
        chances = next;
    }
    values
}
