//! The different stacks that a hand can end with. Each is called a *result*.

use rustc_hash::FxHashMap;

use crate::cards::Strength;
use crate::limits::MAX_SEATS;
use crate::{Outcome, Table};

/// Stacks that agree to a billionth of a big blind are the same.
pub(super) type Key = [i64; MAX_SEATS];

pub(super) fn key(stacks: &[f64]) -> Key {
    std::array::from_fn(|seat| stacks.get(seat).map_or(0, |stack| (stack * 1e9).round() as i64))
}

/// Numbers the results in the order in which they first come.
#[derive(Debug, Default)]
pub(super) struct Results {
    /// In big blinds.
    pub stacks: Vec<Vec<f64>>,
    numbers: FxHashMap<Key, usize>,
}

impl Results {
    pub fn number(&mut self, stacks: &[f64]) -> usize {
        *self.numbers.entry(key(stacks)).or_insert_with(|| {
            self.stacks.push(stacks.to_vec());
            self.stacks.len() - 1
        })
    }

    /// The result when the seats whose hands have a strength are all-in, and the others have folded.
    pub fn of_all_in(&mut self, table: &Table, strengths: &[Strength]) -> usize {
        let live = (0..table.seats()).filter(|&seat| strengths[seat] > 0).map(|seat| 1 << seat);
        self.number(Outcome::after(table, live.sum(), strengths).stacks())
    }
}

/// The strengths of all seats, for each way in which these can show down.
///
/// Two seats have three ways: the first wins, they tie, or the second wins. More seats never tie, and
/// their orders are listed as in a dictionary, best hand first.
pub(super) fn showdowns(seats: &[usize]) -> Vec<[Strength; MAX_SEATS]> {
    let mut all = strict_orders(seats);
    if seats.len() == 2 {
        all.insert(1, all[0].map(|strength| strength.min(1)));
    }
    all
}

fn strict_orders(seats: &[usize]) -> Vec<[Strength; MAX_SEATS]> {
    if seats.is_empty() {
        return vec![[0; MAX_SEATS]];
    }
    let led_by = |&best: &usize| {
        let rest: Vec<_> = seats.iter().copied().filter(|&seat| seat != best).collect();
        let mut orders = strict_orders(&rest);
        orders.iter_mut().for_each(|strengths| strengths[best] = seats.len() as Strength);
        orders
    };
    seats.iter().flat_map(led_by).collect()
}
