//! Equilibria and useless signs.

use kinkou_algebra::{Rational, sum};
use kinkou_janken::{Game, Meaning, Shares, Side, Solution, dominance, near_shares, solve};
use rand::RngExt;

use crate::cases::{built_in, exact, fractions, from_fn, random, table};

fn payoffs(rows: &str) -> Game {
    table(rows, Some(Meaning::Payoffs)).unwrap().game
}

#[test]
fn built_in_games_have_their_known_equilibria() {
    for (name, least, most) in [
        ("classic", "1/3 1/3 1/3", None),
        ("french", "0 1/3 1/3 1/3", None),
        ("clock4", "1/3 1/3 1/3 0", None),
        ("king-flea", "1/9 1/9 1/9 1/3 1/3", None),
        // God, chicken, gun, termite, fox.
        ("guangdong", "0 0 1/5 2/5 0", Some("1/5 1/5 1/2 1/2 0")),
        ("guangdong-printed", "1/3 0 0 0 0", Some("1/2 1/3 1/3 0 1/2")),
        ("malaysian", "1/3 0 1/3 0 1/3", None),
        ("wuxing", "1/5 1/5 1/5 1/5 1/5", None),
        ("rpsls", "1/5 1/5 1/5 1/5 1/5", None),
        ("same-different", "1/2 1/2", None),
        ("circle7", "1/7 1/7 1/7 1/7 1/7 1/7 1/7", None),
        (
            "gunjin",
            "1/4 1/4 0 0 0 0 0 0 0 0 0 0 0 0 1/4",
            Some("1/3 1/3 0 0 0 0 0 0 0 0 0 1/4 0 0 1/3"),
        ),
    ] {
        let found = exact(&built_in(name));
        assert_eq!(
            (&found.rows.least, &found.rows.most),
            (&fractions(least), &fractions(most.unwrap_or(least))),
            "{name}"
        );
        assert_eq!((found.is_unique(), found.value.is_zero()), (most.is_none(), true), "{name}");
    }
}

#[test]
fn built_in_games_have_their_known_useless_signs() {
    for (name, useless, left) in [
        ("french", &["rock"][..], 3),
        ("clock4", &["pot"], 3),
        ("malaysian", &["stone", "plank"], 3),
        ("king-flea", &[], 5),
    ] {
        let game = built_in(name);
        let found = dominance(&built_in(name)).rows;
        let names = game
            .names(Side::Row)
            .iter()
            .zip(&found)
            .filter(|(_, sign)| !sign.replaced_by.is_empty());
        assert_eq!(Vec::from_iter(names.map(|(name, _)| name)), useless);
        assert_eq!(found.iter().filter(|sign| sign.removed_in.is_none()).count(), left);
    }
    assert_eq!(dominance(&built_in("french")).rows[0].replaced_by, [3]);
    // The third row goes first, then the first column, then the first row.
    let found = dominance(&payoffs("3 1; 2 2; 1 2"));
    assert_eq!(
        Vec::from_iter(found.rows.iter().map(|sign| sign.removed_in)),
        [Some(3), None, Some(1)]
    );
    assert_eq!(Vec::from_iter(found.columns.iter().map(|sign| sign.removed_in)), [Some(2), None]);
}

#[test]
fn tables_that_have_tripped_other_solvers() {
    let wide = exact(&payoffs("0 1 0 -1; -1 0 1 1; 0 -1 0 1; 1 -1 -1 0")).rows;
    assert_eq!((wide.least, wide.most), (fractions("1/3 0 0 0"), fractions("1/2 1/3 1/2 1/3")));
    for (rows, value) in [
        ("1 1; 2.1 0; 0 2", "42/41"),
        ("1 0 0 0; 0 .5 .5 .5", "1/3"),
        ("0", "0"),
        ("7 7; 7 7", "7"),
    ] {
        assert_eq!(exact(&payoffs(rows)).value.to_string(), value);
    }
    let beaten = &dominance(&payoffs("1 1; 2.1 0; 0 2")).rows[0];
    assert!(beaten.replaced_by.is_empty() && beaten.mixture.is_some());
    let tiny = exact(&payoffs("0 -1e-10 1e-10; 1e-10 0 -1e-10; -1e-10 1e-10 0"));
    assert_eq!(tiny.rows.most, fractions("1/3 1/3 1/3"));
}

/// Every mix that gets at least `needs[j]` against each reply and is a corner of those that do.
fn corners(payoffs: &[Vec<Rational>], needs: &[Rational]) -> Vec<Vec<Rational>> {
    let signs = payoffs.len();
    let shares =
        (0..signs).map(|sign| (0..=signs).map(|at| Rational::from(u8::from(at == sign))).collect());
    let replies = needs
        .iter()
        .enumerate()
        .map(|(j, need)| payoffs.iter().map(|row| &row[j]).chain([need]).cloned().collect());
    let bounds: Vec<Vec<_>> = shares.chain(replies).collect();
    let corner = |tight: u32| {
        let chosen =
            (0..bounds.len()).filter(|at| tight >> at & 1 == 1).map(|at| bounds[at].clone());
        let mix =
            kinkou_algebra::solve(&Vec::from_iter(chosen.chain([vec![Rational::ONE; signs + 1]])))?
                .concat();
        bounds
            .iter()
            .all(|bound| sum(mix.iter().zip(bound).map(|(a, b)| a * b)) >= bound[signs])
            .then_some(mix)
    };
    (0..1 << bounds.len())
        .filter(|tight: &u32| tight.count_ones() as usize == signs - 1)
        .filter_map(corner)
        .collect()
}

fn earns(payoffs: &[Vec<Rational>], mix: &[Rational], reply: usize) -> Rational {
    sum(payoffs.iter().zip(mix).map(|(row, share)| &row[reply] * share))
}

fn assert_spans(shares: &Shares, corners: &[Vec<Rational>]) {
    for (sign, share) in shares.mix.iter().enumerate() {
        let all = || corners.iter().map(|corner| &corner[sign]);
        assert_eq!(
            (Some(&shares.least[sign]), Some(&shares.most[sign])),
            (all().min(), all().max())
        );
        assert_eq!(share.is_zero(), shares.most[sign].is_zero());
    }
}

#[test]
fn small_degenerate_tables_agree_with_listing_every_corner() {
    let mut random = random(1);
    let mut loose = 0;
    let mut mixtures = 0;
    for round in 0..400 {
        let rows = random.random_range(1..=5);
        let columns = random.random_range(1..=5);
        // Differences of one in 10^17 are lost on floating point, so the exact method must step in.
        let unit = if round % 4 == 3 { 100_000_000_000_000_000 } else { 0 };
        let entry = |_, _| random.random_range(-2..=2) + unit * random.random_range(0..2);
        let game = match round % 2 {
            0 => from_fn(rows, rows, Meaning::Matchups, entry),
            _ => from_fn(rows, columns, Meaning::Payoffs, entry),
        };
        let found = exact(&game);
        let table = game.payoffs();
        let verdicts = dominance(&game).rows;
        let replies = table[0].len();
        assert_spans(&found.rows, &corners(table, &vec![found.value.clone(); replies]));
        let turned =
            Vec::from_iter((0..replies).map(|j| table.iter().map(|row| -&row[j]).collect()));
        assert_spans(&found.columns, &corners(&turned, &vec![-&found.value; rows]));
        loose += usize::from(!found.is_unique());

        let slack = Rational::from(random.random_range(0..9)) / Rational::from(4);
        let near = near_shares(&game, Side::Row, &slack).unwrap();
        assert_spans(&near, &corners(table, &vec![&found.value - slack; replies]));

        for (sign, verdict) in verdicts.iter().enumerate() {
            // A sign that no equilibrium plays does strictly worse against the one that is shown.
            assert_eq!(found.shortfalls[0][sign].is_zero(), !found.rows.most[sign].is_zero());
            let is_ahead =
                |mix: &Vec<Rational>| (0..replies).any(|j| earns(table, mix, j) > table[sign][j]);
            let is_beaten = corners(table, &table[sign]).iter().any(is_ahead);
            assert_eq!(is_beaten, verdict.mixture.is_some() || !verdict.replaced_by.is_empty());
            let Some(mixture) = &verdict.mixture else { continue };
            let mut mix = vec![Rational::ZERO; rows];
            mixture.iter().for_each(|(other, share)| mix[*other] = share.clone());
            assert!(
                sum(&mix).is_one()
                    && is_ahead(&mix)
                    && (0..replies).all(|j| earns(table, &mix, j) >= table[sign][j])
            );
            mixtures += 1;
        }
    }
    assert!(loose > 50 && mixtures > 10, "{loose}, {mixtures}");
}

#[test]
fn larger_tables_hold_against_every_pure_reply() {
    let mut random = random(2);
    for (rows, columns, range) in [(60, 60, 100), (40, 25, 1), (12, 90, 3), (50, 50, 1)] {
        let meaning = if rows == columns { Meaning::Matchups } else { Meaning::Payoffs };
        let game = from_fn(rows, columns, meaning, |_, _| random.random_range(-range..=range));
        let found = exact(&game);
        let table = game.payoffs();
        assert_eq!(
            (0..columns).map(|j| earns(table, &found.rows.mix, j)).min(),
            Some(found.value.clone())
        );
        let pays =
            |row: &Vec<Rational>| sum(row.iter().zip(&found.columns.mix).map(|(a, b)| a * b));
        assert_eq!(table.iter().map(pays).max(), Some(found.value));
    }
}

#[test]
fn a_large_table_is_solved_in_floating_point_with_its_true_gap() {
    let mut random = random(3);
    for game in [
        from_fn(230, 210, Meaning::Payoffs, |_, _| random.random_range(0..=100)),
        built_in("circle301"),
    ] {
        let Solution::Approximate(found) = solve(&game) else { panic!() };
        let entry = |i: usize, j: usize| game.payoffs()[i][j].to_f64().value();
        let [rows, columns] = &found.mixes;
        let best =
            (0..rows.len()).map(|i| columns.iter().enumerate().map(|(j, y)| entry(i, j) * y).sum());
        let worst =
            (0..columns.len()).map(|j| rows.iter().enumerate().map(|(i, x)| entry(i, j) * x).sum());
        let gap = best.fold(f64::MIN, f64::max) - worst.fold(f64::MAX, f64::min);
        // Rounding alone gives about 1e-13.
        assert!(gap < 1e-8 && (gap - found.gap).abs() < 1e-12, "{gap}");
        assert!((rows.iter().sum::<f64>() - 1.0).abs() < 1e-12);
    }
}
