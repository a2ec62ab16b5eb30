//! Games for the tests.

use kinkou_algebra::Rational;
use kinkou_janken::{Cells, Equilibrium, Error, Game, Meaning, Reader, Reading, Solution, solve};
use rand::{RngExt, SeedableRng};

pub type Random = rand_xoshiro::Xoshiro256PlusPlus;

pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub fn fractions(text: &str) -> Vec<Rational> {
    text.split(' ').map(|number| kinkou_algebra::parse(number).unwrap()).collect()
}

pub fn built_in(name: &str) -> Game {
    Reader::default().built_in(name).unwrap().unwrap()
}

/// Rows end with `;`, and cells with `|` if there is one, or else with a space.
pub fn table(text: &str, meaning: Option<Meaning>) -> Result<Reading, Error> {
    let separator = if text.contains('|') { '|' } else { ' ' };
    let rows = text.split(';').map(|row| row.trim().split(separator).map(str::to_owned).collect());
    reader(meaning).cells(Cells::new((1..).zip(rows), false))
}

pub fn from_fn(
    rows: usize,
    columns: usize,
    meaning: Meaning,
    mut entry: impl FnMut(usize, usize) -> i64,
) -> Game {
    let row = |r| (r + 1, (0..columns).map(|c| entry(r, c).to_string()).collect());
    reader(Some(meaning)).cells(Cells::new((0..rows).map(row), false)).unwrap().game
}

/// A game of win and loss, in which about this part of the pairs tie.
pub fn any_outcomes(signs: usize, ties: f64, random: &mut Random) -> Game {
    let mut outcome = |a, b| match a < b && !random.random_bool(ties) {
        true => 4 * random.random_range(0..2) - 2,
        false => 0,
    };
    from_fn(signs, signs, Meaning::Matchups, &mut outcome)
}

pub fn exact(game: &Game) -> Equilibrium {
    let Solution::Exact(found) = solve(game) else { panic!("it is not exact") };
    assert!(found.checked);
    *found
}

/// What a sign gets against another: 1, 0 or -1.
pub fn outcome(game: &Game, a: usize, b: usize) -> i8 {
    game.payoffs()[a][b].cmp(&Rational::ZERO) as i8
}

fn reader(meaning: Option<Meaning>) -> Reader {
    let mut reader = Reader::default();
    reader.meaning = meaning;
    reader
}
