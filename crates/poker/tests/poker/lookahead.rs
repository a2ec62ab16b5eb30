//! Looking a few hands ahead, against full solves of every later hand.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use kinkou_poker::future::{Care, FutureValues, Horizon, look_ahead};
use kinkou_poker::{
    Game, Icm, Options, Outcome, Solution, Solver, Stakes, Table, Tournament, Valuation,
};

fn icm() -> Icm {
    Icm::new(&[50.0, 30.0, 20.0]).unwrap()
}

fn stakes(big_blind: f64) -> Stakes {
    let mut stakes = Stakes::default();
    (stakes.small_blind, stakes.big_blind) = (big_blind / 2.0, big_blind);
    stakes
}

fn solve(table: &Table, valuation: impl Valuation + 'static) -> Solution {
    Solver::new(Game::new(table.clone(), valuation), &Options::default()).unwrap().run()
}

fn ahead(table: &Table, big_blinds: &[f64], care: Care, seed: u64) -> FutureValues {
    let horizon =
        Horizon { stakes: big_blinds.iter().map(|&blind| stakes(blind)).collect(), care, seed };
    look_ahead(table, None, Tournament::new(table, icm(), &[]).unwrap(), &horizon, &mut |_| true)
        .unwrap()
}

/// By the stacks after a hand: each survivor's EV in the next. It is empty until they have been solved.
type Known = HashMap<Vec<u64>, Vec<(usize, f64)>>;

/// ICM, but for the results that are known. It notes those that it is asked about.
#[derive(Clone, Debug, Default)]
struct NextHand(Arc<Mutex<Known>>);

impl Valuation for NextHand {
    fn value(&self, outcome: &Outcome<'_>, values: &mut [f64]) {
        icm().value(outcome, values);
        if !outcome.pots().is_empty() {
            let key = outcome.stacks().iter().map(|stack| stack.to_bits()).collect();
            self.0
                .lock()
                .unwrap()
                .entry(key)
                .or_default()
                .iter()
                .for_each(|&(seat, ev)| values[seat] = ev);
        }
    }

    fn rate(&self, table: &Table) -> f64 {
        icm().rate(table)
    }
}

/// One hand ahead the slow way: a first solve finds the results, and each of them then gets a full solve.
fn slowly(table: &Table, big_blind: f64) -> Solution {
    let next_hand = NextHand::default();
    solve(table, next_hand.clone());
    for (key, evs) in next_hand.0.lock().unwrap().iter_mut() {
        let clockwise = (0..key.len()).filter(|&seat| f64::from_bits(key[seat]) > 0.0);
        let order: Vec<_> = clockwise.clone().skip(1).chain(clockwise.take(1)).collect();
        let stacks: Vec<_> = order.iter().map(|&seat| f64::from_bits(key[seat])).collect();
        if let Ok(next) = Table::new(&stacks, stakes(big_blind)) {
            *evs = order
                .into_iter()
                .zip(solve(&next, icm()).seats.iter().map(|seat| seat.ev))
                .collect();
        }
    }
    solve(table, next_hand)
}

#[test]
fn one_hand_ahead_is_what_full_solves_of_the_next_hand_give() {
    for (stacks, big_blind) in
        [(&[2.0, 12.0, 8.0][..], 1.0), (&[2.0, 12.0, 8.0], 2.0), (&[2.5, 9.0, 6.0, 12.0], 1.0)]
    {
        let table = Table::new(stacks, Stakes::default()).unwrap();
        let values = ahead(&table, &[big_blind], Care::Full, 0);
        let error = values.error;
        let (quick, slow, plain) =
            (solve(&table, values), slowly(&table, big_blind), solve(&table, icm()));
        let apart = |other: &Solution| {
            quick
                .seats
                .iter()
                .zip(&other.seats)
                .map(|(a, b)| (a.ev - b.ev).abs())
                .fold(0.0, f64::max)
        };
        assert!(
            apart(&slow) < 0.03 && error < 0.1,
            "{stacks:?}: {} with an error of {error}",
            apart(&slow)
        );
        assert!(apart(&plain) > 0.2, "{stacks:?}: the next hand must matter");
        for (quick, slow) in
            quick.spots.iter().zip(&slow.spots).filter(|(spot, _)| spot.reach > 0.05)
        {
            assert!(
                (quick.range().share() - slow.range().share()).abs() < 0.04,
                "{stacks:?} {}",
                quick.history
            );
        }
    }
}

#[test]
fn sampling_the_unlikely_results_stays_within_its_error() {
    let table = Table::new(&[3.0, 9.0, 6.0, 12.0], Stakes::default()).unwrap();
    let careful = solve(&table, ahead(&table, &[1.0; 2], Care::Full, 0));
    for seed in 0..3 {
        let values = ahead(&table, &[1.0; 2], Care::Rough, seed);
        let error = values.error;
        let rough = solve(&table, values);
        assert!(
            rough.seats.iter().zip(&careful.seats).all(|(a, b)| (a.ev - b.ev).abs() < error)
                && error < 0.15,
            "{error}"
        );
        assert!((rough.seats.iter().map(|seat| seat.ev).sum::<f64>() - 100.0).abs() < 1e-3);
    }
}
