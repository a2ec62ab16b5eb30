//! What a betting tree offers, and how its spots are named.

use kinkou_poker::Error;
use kinkou_poker::tree::{Calls, Limp, Shape, Tree};
use kinkou_poker_oracle::Betting;
use rand::seq::IndexedRandom;

use crate::tables::{Setup, random, stacks};

pub fn standard() -> Betting {
    Betting {
        open: vec![2.0],
        isolate: vec![3.0],
        reraise: vec![],
        limp: "sb",
        calls: "closing",
        max_raises: 1,
        commit: 0.5,
    }
}

/// The heads-up tree of b-inary/poker-cfr.
pub fn four_sizes() -> Betting {
    let sizes = vec![2.5, 3.0, 3.5, 4.0];
    Betting {
        open: sizes.clone(),
        isolate: sizes.clone(),
        reraise: sizes,
        calls: "all",
        max_raises: 9,
        commit: 1.0,
        ..standard()
    }
}

pub fn shape(betting: &Betting) -> Shape {
    let mut shape = Shape::default();
    shape.open.set(None, &betting.open).unwrap();
    shape.isolate.set(None, &betting.isolate).unwrap();
    shape.reraise.set(None, &betting.reraise).unwrap();
    shape.limp = match betting.limp {
        "none" => Limp::None,
        "sb" => Limp::SmallBlind,
        _ => Limp::All,
    };
    shape.calls = match betting.calls {
        "none" => Calls::None,
        "closing" => Calls::Closing,
        _ => Calls::All,
    };
    shape.max_raises = betting.max_raises;
    shape.commit = betting.commit;
    shape
}

fn tree(setup: &Setup, betting: &Betting) -> Tree {
    Tree::new(&setup.table(), &shape(betting)).unwrap()
}

fn codes(tree: &Tree, spot: usize) -> Vec<String> {
    tree.actions(spot).iter().map(|action| action.code.to_string()).collect()
}

#[test]
fn spot_counts_are_the_known_ones() {
    for (seats, counts) in
        [(2, [2, 8, 8]), (3, [6, 18, 22]), (6, [62, 180, 668]), (9, [510, 1518, 19174])]
    {
        let table = stacks(&vec![20.0; seats]).table();
        let shapes =
            [Shape::push_fold(), Shape::default(), shape(&Betting { calls: "all", ..standard() })];
        assert_eq!(shapes.map(|shape| Tree::new(&table, &shape).unwrap().spots().len()), counts);
    }
    // These are b-inary/poker-cfr's.
    for (stack, count) in [(7.0, 24), (10.0, 44), (15.0, 80), (20.0, 100), (25.0, 124)] {
        assert_eq!(tree(&stacks(&[stack; 2]), &four_sizes()).spots().len(), count);
    }
    let histories: Vec<_> =
        tree(&stacks(&[20.0; 2]), &standard()).spots().iter().map(|s| s.history()).collect();
    assert_eq!(histories, ["", "C", "CR3", "CR3A", "CA", "R2", "R2A", "A"]);
}

#[test]
fn awkward_tables_have_the_oracles_spots_and_actions() {
    for seed in 0..400 {
        let setup = Setup::awkward(seed, 5);
        let random = &mut random(seed);
        let betting = Betting {
            open: [vec![2.0], vec![1.5, 2.255, 3.0], vec![]].choose(random).unwrap().clone(),
            reraise: vec![*[1.2, 2.0, 2.5].choose(random).unwrap()],
            limp: ["none", "sb", "all"].choose(random).unwrap(),
            calls: ["none", "closing", "all"].choose(random).unwrap(),
            max_raises: *[0, 1, 2].choose(random).unwrap(),
            commit: *[0.5, 1.0].choose(random).unwrap(),
            ..standard()
        };
        let tree = tree(&setup, &betting);
        let spots = tree.spots().iter().enumerate();
        let found: Vec<_> =
            spots.map(|(number, spot)| (spot.history(), spot.seat, codes(&tree, number))).collect();
        let expected = kinkou_poker_oracle::Tree::new(&setup.rules(), &betting).spots();
        assert_eq!(found, expected, "{setup:?} {betting:?}");
    }
}

#[test]
fn the_smallest_tree_is_push_or_fold() {
    for table in (0..200).map(|seed| Setup::awkward(seed, 6).table()) {
        let tree = Tree::new(&table, &Shape::push_fold()).unwrap();
        let mut found: Vec<_> =
            tree.spots().iter().map(|spot| spot.history().parse().unwrap()).collect();
        found.sort();
        assert_eq!(table.spots(), found, "{table:?}");
    }
}

#[test]
fn a_short_all_in_does_not_reopen_the_raising() {
    let betting = Betting { calls: "none", reraise: vec![2.5], max_raises: 3, ..standard() };
    let tree = tree(&stacks(&[30.0, 2.5, 30.0, 30.0]), &Betting { calls: "all", ..betting });
    assert_eq!(codes(&tree, tree.find("R2A").unwrap()), ["F", "C", "R6.25", "A"]);
    assert_eq!(codes(&tree, tree.find("R2AFC").unwrap()), ["F", "C"]);
    // With nobody left to bet against, the call is an all-in.
    assert_eq!(codes(&tree, tree.find("R2AFF").unwrap()), ["F", "A"]);
}

#[test]
fn spots_are_named_by_history_or_in_words() {
    let tree = tree(&stacks(&[20.0; 5]), &standard());
    for (text, history) in [
        ("first", ""),
        ("f r2.00 f-f", "FR2FF"),
        ("BTN", "FF"),
        ("CO first in", "F"),
        ("the big blind against the cutoff's raise", "FR2FF"),
        ("BB vs CO open 2bb", "FR2FF"),
        ("bb vs co open shove", "FAFF"),
        ("BB vs SB limp", "FFFC"),
        ("BB vs SB limp shove", "FFFCR3A"),
        ("BB vs CO 2x", "FR2FF"),
        ("CO vs BTN all-in", "FR2AFF"),
        ("SB limps, BB raises to 3", "FFFCR3"),
        ("BB vs HJ raise and BTN re-shove", "R2FAF"),
    ] {
        assert_eq!(tree.spots()[tree.find(text).unwrap()].history(), history, "{text}");
    }
    assert_eq!(tree.matching("?FFF").unwrap().len(), 2);
    for (text, cause) in [
        ("BB vs CO", "FR2FF, FAFF"),
        ("FR3FF", "at `F`, CO has F, R2, A"),
        ("BB vs CO limp", "no spot"),
        ("BB vs BTN 3-bet", "no spot"),
        ("BB vs SB reshove", "no spot"),
        ("BB vs UTG raise", "neither a seat"),
    ] {
        let message = tree.find(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_tree_over_the_limit_is_refused_with_its_size() {
    let wide = shape(&Betting { limp: "all", calls: "all", ..standard() });
    assert!(matches!(
        Tree::new(&stacks(&[20.0; 8]).table(), &wide),
        Err(Error::TreeSize(Some(80_001..)))
    ));
}
