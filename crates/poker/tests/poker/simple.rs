//! Simple rules, playbooks, and single decisions.

use kinkou_poker::{
    Action, HandClass, History, Playbook, PowerNumber, PowerNumbers, Range, Solver, decide,
};

use crate::tables::{assert_near, options, shared_data, spot, stacks};

#[test]
fn the_traditional_grid_is_the_published_one() {
    assert_eq!(PowerNumbers::default().to_string().parse(), Ok(PowerNumbers::default()));
    let Some(text) = shared_data("power-numbers.tsv") else { return };
    assert_eq!(text.parse(), Ok(PowerNumbers::default()));
}

#[test]
fn a_power_number_takes_the_largest_stack_behind() {
    let table = stacks(&[30.0, 18.0, 6.0, 12.0]).antes(0.125, 0.0).table();
    let number = PowerNumber::of(&table, 0).unwrap();
    assert_eq!((number.m, number.effective, number.behind, number.value), (2.0, 18.0, 3, 27.0));
    let pushes = |hand: &str| PowerNumbers::default().pushes(hand.parse().unwrap(), number);
    // Their entries are 28, 27 and 26.
    assert_eq!(["A6s", "A4s", "A3s"].map(pushes), [true, false, false]);
    assert_eq!(PowerNumber::of(&table, 3), None);
}

#[test]
fn a_fit_finds_where_each_hand_turns() {
    let at = |stack: u32| {
        let number = PowerNumber::of(&stacks(&[1.5 * f64::from(stack); 2]).table(), 0).unwrap();
        (number, (0..169).map(|hand| f64::from(hand) - 0.5 - number.value).collect())
    };
    let grid = PowerNumbers::fit(&(1..=20).map(at).collect::<Vec<_>>());
    let entries: Vec<_> = HandClass::all().map(|hand| grid.entry(hand)).collect();
    assert_eq!([entries[1], entries[7], entries[20], entries[21]], [0.0, 7.0, 20.0, f64::INFINITY]);
}

#[test]
fn the_preference_order_plays_only_the_top_and_loses_a_little() {
    let setup = stacks(&[10.0; 3]);
    let solution = Solver::in_order(setup.game(), &options(|_| {})).unwrap().run();
    for found in &solution.spots {
        let range = found.range();
        let inner = Range::top(range.share() - 0.03);
        let outer = Range::top(range.share() + 0.03);
        for hand in HandClass::all() {
            assert!(
                (inner.weight(hand)..=outer.weight(hand)).contains(&range.weight(hand)),
                "{range}"
            );
        }
    }
    // The order undervalues small pairs and suited connectors, and only those.
    assert!((0.002..0.03).contains(&solution.seats[0].regret.estimate), "{:?}", solution.seats);
}

#[test]
fn a_playbook_reads_back_and_plays_its_solution() {
    let setup = stacks(&[5.0, 8.0, 0.3]).antes(0.1, 0.0);
    let solution = setup.solve();
    let text = Playbook::new(&setup.table(), &solution).to_string();
    let playbook: Playbook = text.parse().unwrap();
    assert_eq!(playbook, Playbook::new(&setup.table(), &solution));
    for ending in ["\r", "\r\n"] {
        assert_eq!(text.replace('\n', ending).parse().as_ref(), Ok(&playbook));
    }
    for (found, hand) in
        solution.spots.iter().flat_map(|s| HandClass::all().map(move |hand| (s, hand)))
    {
        let pushes = |luck: &u32| {
            playbook.action(found.history, hand, (f64::from(*luck) + 0.5) / 100.0)
                == Ok(Action::AllIn)
        };
        assert_near(
            (0..100).filter(pushes).count() as f64 / 100.0,
            found.hand(hand).all_in,
            0.006,
            hand,
        );
    }
    let trash = "72o".parse().unwrap();
    assert_eq!(playbook.action("AF".parse().unwrap(), trash, 0.5), Ok(Action::AllIn));
    assert!(playbook.action("AAA".parse().unwrap(), trash, 0.5).is_err());
    for cut in (0..text.len() - 1).step_by(7) {
        assert!(text[..cut].parse::<Playbook>().is_err(), "{}", &text[..cut]);
    }
    assert!(
        text.replacen(" 1\n", " 2\n", 1)
            .parse::<Playbook>()
            .unwrap_err()
            .to_string()
            .contains("version")
    );
}

#[test]
fn one_decision_agrees_with_the_whole_solve() {
    let setup = stacks(&[9.0, 14.0, 5.0, 11.0]).antes(0.0, 1.0).prizes(&[50.0, 30.0, 20.0]);
    let solution = setup.solve();
    for (history, hand) in [("", "AA"), ("", "T9o"), ("AF", "A9o"), ("FFA", "K4s"), ("AFA", "TT")] {
        let at: History = history.parse().unwrap();
        let hand: HandClass = hand.parse().unwrap();
        let whole = spot(&solution, history).hand(hand);
        for choice in [Action::Fold, Action::AllIn] {
            let found = decide(setup.game(), at, hand, choice, 0).unwrap();
            let error = found.error + 2.0 * whole.gain_error.unwrap();
            assert_near(found.gain, whole.gain.unwrap(), error, (history, hand, choice));
        }
    }
}
