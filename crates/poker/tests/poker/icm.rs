//! Prize equities and bubble factors.

use kinkou_poker::Icm;
use rand::RngExt;

use crate::tables::{assert_near, random};

/// Ganzfried and Sandholm, AAMAS 2008.
#[test]
fn the_published_example() {
    let equities =
        Icm::new(&[50.0, 30.0, 20.0]).unwrap().equities(&[300.0, 12300.0, 900.0]).unwrap();
    for (found, published) in equities.into_iter().zip([22.960, 48.191, 28.848]) {
        assert_near(found, published, 0.0006, "equity");
    }
}

#[test]
fn equities_are_the_oracles_and_sum_to_the_prizes() {
    let mut random = random(1);
    for _ in 0..200 {
        let stacks: Vec<f64> =
            (0..random.random_range(2..9)).map(|_| random.random_range(1.0..1e4)).collect();
        let mut prizes: Vec<f64> =
            (0..random.random_range(1..11)).map(|_| random.random_range(0..5).into()).collect();
        prizes.sort_by(|a, b| b.total_cmp(a));
        let equities = Icm::new(&prizes).unwrap().equities(&stacks).unwrap();
        assert_near(equities.iter().sum(), prizes.iter().take(stacks.len()).sum(), 1e-9, &stacks);
        for (ours, theirs) in equities.into_iter().zip(kinkou_poker_oracle::icm(&stacks, &prizes)) {
            assert_near(ours, theirs, 1e-9, (&stacks, &prizes));
        }
    }
}

#[test]
fn bubble_factors_have_their_closed_forms() {
    let factor = |prizes: &[f64], stacks: &[f64]| {
        Icm::new(prizes).unwrap().bubble_factors(stacks).unwrap()[0][1]
    };
    // Winner takes all is chip EV.
    assert_near(factor(&[100.0], &[10.0, 25.0, 7.0]).unwrap(), 1.0, 1e-12, "winner takes all");
    // Three equal stacks for two seats: risk 2/3 to gain 1/3.
    assert_near(factor(&[1.0, 1.0], &[5.0; 3]).unwrap(), 2.0, 1e-12, "satellite");
    assert_eq!(factor(&[1.0; 3], &[5.0; 3]), None);
}
