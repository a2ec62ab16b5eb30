//! The chances of what one throw does to a crowd, as one of its players sees it.
//!
//! The player shows a fixed sign, and the `n - 1` others choose independently. The chance that `k`
//! of them show a sign of chance `p`, and all the rest a sign of chance `q`, is
//!
//! ```text
//! C(n - 1, k) * p^k * q^(n - 1 - k)
//! ```
//!
//! In janken a throw decides only if exactly two signs are shown, so the others must all show the
//! player's sign or the one that it beats, or all show the player's sign or the one that beats it.
//! Under the minority and majority rules there are only two signs, and `k` settles the result. In a
//! ring the seating matters, so the chances come from dynamic programming along the seats.

use super::{Number, Rule};

/// The chances of each result of a throw.
pub(super) struct Throw<N> {
    /// `stays[k]` is the chance that `k` players go on, and this player is one of them.
    pub stays: Vec<N>,
    /// `goes[k]` is the chance that `k` players go on, and this player is out.
    pub goes: Vec<N>,
    /// The chance of a tie. With two signs it is summed separately, because it can be so small that
    /// floating point would lose it in a subtraction from 1.
    pub tie: N,
}

impl<N: Number> Throw<N> {
    fn new(players: usize) -> Self {
        Self {
            stays: vec![N::whole(0); players],
            goes: vec![N::whole(0); players],
            tie: N::whole(0),
        }
    }

    /// The chance that a decisive throw leaves no player, one, and so on.
    pub fn leaving(&self) -> impl Iterator<Item = N> {
        self.stays.iter().zip(&self.goes).map(|(stays, goes)| stays.plus(goes))
    }

    /// Adds the chance of a result in which `left` players go on. Nobody or everybody is a tie.
    fn add(&mut self, left: usize, does_stay: bool, chance: &N) {
        let all = if does_stay { &mut self.stays } else { &mut self.goes };
        let sum = all.get_mut(left).filter(|_| left > 0).unwrap_or(&mut self.tie);
        *sum = sum.plus(chance);
    }
}

/// The throw for each size of crowd from 2 up to `players`, and within that for each of the first
/// `signs` signs that the player may show. Everyone else shows the signs with these `chances`.
pub(super) fn throws<N: Number>(
    rule: Rule,
    players: usize,
    chances: &[N],
    signs: usize,
) -> Vec<Vec<Throw<N>>> {
    let mut all: Vec<Vec<_>> = (2..=players).map(|_| Vec::new()).collect();
    for sign in 0..signs {
        let same = &chances[sign];
        let next = &chances[(sign + 1) % chances.len()];
        let mut by_size = match rule {
            Rule::Janken => janken(players, [&chances[(sign + 2) % 3], same, next]),
            Rule::Minority | Rule::Majority => sides(players, same, next, rule == Rule::Majority),
            Rule::Ring => ring(players, [same, next]),
        };
        if rule != Rule::Janken {
            // With two signs, the last two players settle it in one throw, with even chances.
            let lot = vec![N::whole(0), N::whole(1).over(&N::whole(2))];
            by_size[0] = Throw { stays: lot.clone(), goes: lot, tie: N::whole(0) };
        }
        all.iter_mut().zip(by_size).for_each(|(by_sign, throw)| by_sign.push(throw));
    }
    all
}

/// Yields a row for 1, 2 and more players in turn. Its entry `k` is the chance that `k` of them
/// show the sign whose chance is `one`, and all the rest the sign whose chance is `other`.
fn binomial_rows<'a, N: Number>(one: &'a N, other: &'a N) -> impl Iterator<Item = Vec<N>> + 'a {
    std::iter::successors(Some(vec![other.clone(), one.clone()]), move |row| {
        let mut next: Vec<_> =
            row.iter().map(|chance| chance.times(other)).chain([N::whole(0)]).collect();
        next[1..].iter_mut().zip(row).for_each(|(sum, chance)| *sum = sum.plus(&chance.times(one)));
        Some(next)
    })
}

fn janken<N: Number>(players: usize, [weaker, same, stronger]: [&N; 3]) -> Vec<Throw<N>> {
    let throw = |(size, (won, lost)): (usize, (Vec<N>, Vec<N>))| {
        let mut throw = Throw::new(size);
        won.iter().enumerate().for_each(|(allies, chance)| throw.add(allies + 1, true, chance));
        lost.iter().enumerate().for_each(|(winners, chance)| throw.add(winners, false, chance));
        throw.tie = N::whole(1).minus(&N::total(throw.stays.iter().chain(&throw.goes)));
        throw
    };
    (2..=players)
        .zip(binomial_rows(same, weaker).zip(binomial_rows(stronger, same)))
        .map(throw)
        .collect()
}

/// The minority rule, or with `larger_wins` the majority rule.
fn sides<N: Number>(players: usize, same: &N, other: &N, larger_wins: bool) -> Vec<Throw<N>> {
    let throw = |(size, row): (usize, Vec<N>)| {
        let mut throw = Throw::new(size);
        for (own, chance) in (1..).zip(&row) {
            let does_stay = (2 * own > size) == larger_wins;
            let left = if does_stay { own } else { size - own };
            throw.add(if 2 * own == size { 0 } else { left }, does_stay, chance);
        }
        throw
    };
    (2..=players).zip(binomial_rows(same, other)).map(throw).collect()
}

/// The ring rule. Sign 0 is the player's own. The others are seated one by one in a line that
/// starts beside the player, and at each length the line is closed into a ring.
fn ring<N: Number>(players: usize, chances: [&N; 2]) -> Vec<Throw<N>> {
    /// What must be known of a line to extend or close it: the first player's sign, the last
    /// player's sign, and whether the last differs from the one before.
    const STATES: [(usize, usize, bool); 8] = [
        (0, 0, false),
        (0, 0, true),
        (0, 1, false),
        (0, 1, true),
        (1, 0, false),
        (1, 0, true),
        (1, 1, false),
        (1, 1, true),
    ];
    let index =
        |first: usize, last: usize, differs: bool| 4 * first + 2 * last + usize::from(differs);
    // The chance of each state, by how many of the players before the last go on.
    let mut lines = vec![vec![N::whole(0)]; STATES.len()];
    (0..2).for_each(|sign| lines[index(sign, sign, sign == 1)][0] = chances[sign].clone());
    let mut all = Vec::new();
    for size in 2..=players {
        let mut throw = Throw::new(size);
        let mut longer = vec![vec![N::whole(0); size]; STATES.len()];
        for ((first, last, differs), line) in STATES.into_iter().zip(&lines) {
            for (left, chance) in line.iter().enumerate().filter(|(_, chance)| !chance.is_zero()) {
                let does_stay = first == 1 && last == 1;
                throw.add(
                    left + usize::from(differs && last == 1) + usize::from(does_stay),
                    does_stay,
                    chance,
                );
                for (sign, own) in chances.iter().enumerate() {
                    let sum = &mut longer[index(first, sign, sign != last)]
                        [left + usize::from(differs && sign != last)];
                    *sum = sum.plus(&chance.times(own));
                }
            }
        }
        all.push(throw);
        lines = longer;
    }
    all
}
