//! Seats, spots and pots.

use std::sync::{Arc, Mutex};

use kinkou_poker::{ChipEv, Error, Game, History, Icm, Outcome, Stakes, Table, Valuation};

use crate::tables::{Setup, assert_near, solve, stacks};

fn histories(spots: Vec<History>) -> Vec<String> {
    spots.iter().map(History::to_string).collect()
}

/// What a valuation saw: the stacks after a hand, and its pots.
type Seen = Arc<Mutex<Vec<(Vec<f64>, Vec<f64>)>>>;

/// Passes outcomes on to another valuation, checking that its values have a given sum.
#[derive(Debug)]
struct Recorder {
    inner: Box<dyn Valuation>,
    sum: f64,
    seen: Seen,
}

impl Valuation for Recorder {
    fn value(&self, outcome: &Outcome<'_>, values: &mut [f64]) {
        self.inner.value(outcome, values);
        assert_near(values.iter().sum(), self.sum, 1e-9, outcome);
        assert!(
            outcome
                .pots()
                .iter()
                .all(|pot| pot.winners().all(|w| pot.contenders().any(|c| c == w)))
        );
        let pots = outcome.pots().iter().map(|pot| pot.amount()).collect();
        self.seen.lock().unwrap().push((outcome.stacks().to_vec(), pots));
    }

    fn rate(&self, table: &Table) -> f64 {
        self.inner.rate(table)
    }
}

fn outcomes(setup: &Setup) -> Vec<(Vec<f64>, Vec<f64>)> {
    let (inner, sum): (Box<dyn Valuation>, _) = match &setup.prizes {
        Some(prizes) => (Box::new(Icm::new(prizes).unwrap()), prizes.iter().sum()),
        None => (Box::new(ChipEv), 0.0),
    };
    let seen = Seen::default();
    solve(Game::new(setup.table(), Recorder { inner, sum, seen: seen.clone() }), |o| {
        o.max_deals = 1
    });
    seen.lock().unwrap().clone()
}

#[test]
fn chips_and_prizes_are_conserved_on_random_tables() {
    let mut count = 0;
    for setup in (0..40).map(|seed| Setup::awkward(seed, 10)) {
        for (after, _) in outcomes(&setup) {
            assert_near(after.iter().sum(), setup.stacks.iter().sum(), 1e-9, &setup);
            assert!(after.iter().all(|&stack| stack == 0.0 || stack > 0.001), "{after:?}");
            count += 1;
        }
    }
    assert!(count > 100_000, "only {count} outcomes were checked");
}

#[test]
fn a_short_big_blind_leaves_two_spots_and_two_pots() {
    let setup = stacks(&[5.0, 8.0, 0.3]);
    assert_eq!(histories(setup.table().spots()), ["", "A"]);
    let outcomes = outcomes(&setup);
    assert!(outcomes.contains(&(vec![9.4, 3.0, 0.9], vec![0.9, 9.4])), "{outcomes:?}");
}

#[test]
fn a_big_blind_ante_is_dead_money_in_the_main_pot() {
    // The big blind posts its blind and half its ante; the button can win both with 0.4.
    let outcomes = outcomes(&stacks(&[0.4, 6.0, 1.5]).antes(0.0, 1.0));
    assert!(outcomes.contains(&(vec![1.7, 5.0, 1.2], vec![1.7, 1.2])), "{outcomes:?}");
}

#[test]
fn ordinary_tables_have_all_spots_but_the_walk() {
    for (seats, spots) in [(2, 2), (3, 6), (4, 14), (9, 510), (10, 1022)] {
        assert_eq!(stacks(&vec![10.0; seats]).table().spots().len(), spots);
    }
}

#[test]
fn spots_are_the_oracles_on_random_tables() {
    for setup in (0..500).map(|seed| Setup::awkward(seed, 8)) {
        assert_eq!(histories(setup.table().spots()), setup.rules().spots(), "{setup:?}");
    }
}

#[test]
fn decimal_amounts_are_exact() {
    // In binary, 1.1 - 0.1 is a little more than the big blind.
    assert_eq!(histories(stacks(&[9.0, 1.1]).antes(0.1, 0.0).table().spots()), [""]);
    let mut stakes = Stakes::default();
    stakes.small_blind = 300.0;
    stakes.big_blind = 600.0;
    stakes.ante = 100.0;
    let table = Table::new(&[4500.0, 700.0], stakes).unwrap();
    assert_eq!((table.stack(0), histories(table.spots())), (7.5, vec![String::new()]));
}

#[test]
fn seats_are_named_back_from_the_blinds() {
    let names = |seats: usize| {
        let table = stacks(&vec![10.0; seats]).table();
        (0..seats).map(|seat| table.name(seat)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(names(2), "SB BB");
    assert_eq!(names(6), "LJ HJ CO BTN SB BB");
    assert_eq!(names(7), "UTG LJ HJ CO BTN SB BB");
    assert_eq!(names(10), "UTG UTG+1 UTG+2 UTG+3 LJ HJ CO BTN SB BB");
}

#[test]
fn spots_are_found_by_pattern_by_name_and_by_who_is_all_in() {
    let table = stacks(&[10.0; 4]).table();
    let cases: [(&str, &[&str]); 5] = [
        ("first", &[""]),
        ("af", &["AF"]),
        ("?A", &["FA", "AA"]),
        ("F??", &["FFA", "FAF", "FAA"]),
        ("btn", &["F", "A"]),
    ];
    for (text, expected) in cases {
        assert_eq!(histories(table.spots_matching(text).unwrap()), expected, "{text}");
    }
    assert!(matches!(table.spots_matching("FFF"), Err(Error::NoSpot { .. })));
    assert!(matches!(table.spots_matching("AAAA"), Err(Error::LongHistory { .. })));
    assert!(matches!(table.spots_matching("UTG"), Err(Error::NoMatch { .. })));

    let short = stacks(&[0.1, 10.0, 10.0, 10.0]).antes(0.1, 0.0).table();
    assert_eq!(short.spot(3, &[2]).unwrap().to_string(), "AFA");
    assert!(matches!(short.spots_matching("F"), Err(Error::ImpossibleFold { .. })));
    assert!(matches!(short.spot(1, &[2]), Err(Error::NotEarlier { .. })));
}
