//! What one throw does to a crowd, as one of its players sees it.

use super::{Number, Rule};

/// By the number who go on: the chance that the player is one of them, and that they are not.
pub(super) struct Throw<N> {
    pub stays: Vec<N>,
    pub goes: Vec<N>,
    /// Summed apart, since floating point would lose a tiny one in a difference.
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

    fn add(&mut self, left: usize, does_stay: bool, chance: &N) {
        let all = if does_stay { &mut self.stays } else { &mut self.goes };
        let sum = all.get_mut(left).filter(|_| left > 0).unwrap_or(&mut self.tie);
        *sum = sum.plus(chance);
    }
}

/// By the size of the crowd from 2 up, and then by the player's sign, for the first `signs` of them.
/// Everyone else shows each sign with its chance.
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
            let lot = vec![N::whole(0), N::whole(1).over(&N::whole(2))];
            by_size[0] = Throw { stays: lot.clone(), goes: lot, tie: N::whole(0) };
        }
        all.iter_mut().zip(by_size).for_each(|(by_sign, throw)| by_sign.push(throw));
    }
    all
}

/// For 1, 2 and more players in turn: the chance that so many show one sign and the rest another.
fn splits<'a, N: Number>(one: &'a N, other: &'a N) -> impl Iterator<Item = Vec<N>> + 'a {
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
    (2..=players).zip(splits(same, weaker).zip(splits(stronger, same))).map(throw).collect()
}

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
    (2..=players).zip(splits(same, other)).map(throw).collect()
}

/// Seats the others one by one to the player's left. Sign 0 is the player's own.
fn ring<N: Number>(players: usize, chances: [&N; 2]) -> Vec<Throw<N>> {
    /// The first one's sign, the last one's, and whether the last differs from the one before.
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
    // By state, and by how many of those before the last go on.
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
