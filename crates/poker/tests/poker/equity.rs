//! Showdown equities.

use kinkou_poker::{Equity, Error};
use pokers::{CARDS, Hand};

use crate::tables::{assert_near, shared_data};

fn equity(ranges: &[&str], board: &str) -> Result<Equity, Error> {
    let ranges: Vec<_> = ranges.iter().map(|range| range.parse().unwrap()).collect();
    kinkou_poker::equity(&ranges, &board.parse()?, 0)
}

#[test]
fn small_cases_are_exact() {
    let cases: [(&[&str], &str, &[f64], f64); 4] = [
        (&["QhQs", "TT+"], "", &[50.01], 0.005),
        (&["KcQc", "6c5c,AQo+"], "", &[31.376], 0.0005),
        (&["AsKd", "AhKc", "7s2d"], "AdQc9h5s3c", &[50.0, 50.0, 0.0], 0.0),
        // PokerStove, whose count of ties is off by up to 0.002.
        (&["A2o", "88", "QJs"], "", &[24.514, 36.9, 38.586], 0.002),
    ];
    for (ranges, board, percents, tolerance) in cases {
        let result = equity(ranges, board).unwrap();
        assert_eq!((&result.margins, result.deals), (&None, 0));
        assert_near(result.shares.iter().sum(), 1.0, 1e-12, ranges);
        for (share, &percent) in result.shares.iter().zip(percents) {
            assert_near(100.0 * share, percent, tolerance, ranges);
        }
    }
}

#[test]
fn weights_count() {
    let share = |range| equity(&["JsJh", range], "2c7d9h").unwrap().shares[0];
    let mixed = (6.0 * share("AA") + 0.25 * 4.0 * share("KQs")) / 7.0;
    assert_near(share("AA KQs:0.25"), mixed, 1e-12, "weighted");
}

/// Every runout, one by one, with another crate's evaluator.
#[test]
fn flushy_boards_match_a_plain_count() {
    let cards = |text: &str| -> Vec<usize> {
        let card = |c: &[u8]| {
            4 * "23456789TJQKA".find(c[0] as char).unwrap() + "cdhs".find(c[1] as char).unwrap()
        };
        text.as_bytes().chunks(2).map(card).collect()
    };
    let cases = [
        (["Ah5h", "KhKc", "9c8c"], "7h6h2c"),
        (["Ah5d", "KhKc", "9c8c"], "7h6h2h"),
        (["2d2s", "3c4c", "AsKd"], "9h8h7h"),
        (["QcJd", "QdJc", "7s7c"], "Th7h7d"),
    ];
    for (hands, board) in cases {
        let live = |card: &usize| !cards(&(hands.concat() + board)).contains(card);
        let mut won = [0.0; 3];
        let mut boards = 0.0;
        for (turn, river) in
            (0..52).filter(live).flat_map(|t| (0..t).filter(live).map(move |r| (t, r)))
        {
            let values = hands.map(|hand| {
                let seven = cards(&format!("{hand}{board}")).into_iter().chain([turn, river]);
                seven.fold(Hand::default(), |hand, card| hand + CARDS[card]).evaluate()
            });
            let wins =
                values.map(|value| f64::from(u8::from(Some(value) == values.into_iter().max())));
            (0..3).for_each(|player| won[player] += wins[player] / wins.iter().sum::<f64>());
            boards += 1.0;
        }
        for (share, won) in equity(&hands, board).unwrap().shares.into_iter().zip(won) {
            assert_near(share, won / boards, 1e-12, board);
        }
    }
}

/// PokerStove's exact count of 57 billion games.
#[test]
fn wide_ranges_are_sampled_with_an_interval() {
    let ranges =
        ["KK+, AKs", "55+, A2s+, K5s+, Q8s+, J8s+, T8s+, 98s, A7o+, K9o+, Q9o+, JTo", "QQ"];
    let counted = equity(&ranges, "").unwrap();
    assert_near(100.0 * counted.shares[0], 59.954, 0.002, "counted");

    let sampled = equity(&["random"; 6], "").unwrap();
    for (share, margin) in sampled.shares.into_iter().zip(sampled.margins.unwrap()) {
        assert!(margin > 0.0 && margin < 0.0007);
        assert_near(share, 1.0 / 6.0, 2.0 * margin, "six alike");
    }
}

#[test]
fn ranges_that_nearly_clash_are_sampled_fairly() {
    let sampled = equity(&["TT+ AK"; 8], "").unwrap();
    for (share, margin) in sampled.shares.into_iter().zip(sampled.margins.unwrap()) {
        assert_near(share, 1.0 / 8.0, 2.0 * margin, "eight alike");
    }
}

#[test]
fn impossible_deals_are_refused() {
    assert_eq!(equity(&["AA"; 3], ""), Err(Error::ClashingRanges));
    assert_eq!(equity(&["QQ+"; 7], ""), Err(Error::ClashingRanges));
    assert_eq!(equity(&["KK", "AsKs"], "As2d3c"), Err(Error::EmptyRange(1)));
    assert_eq!(equity(&["KK"], ""), Err(Error::Ranges(1)));
    assert_eq!(equity(&["KK", "AA"], "2d3c2d"), Err(Error::RepeatedCard("2d".into())));
}

#[test]
fn pokerstoves_runs() {
    let Some(text) = shared_data("pokerstove-equities.json") else { return };
    let runs: Vec<serde_json::Value> = serde_json::from_str(&text).unwrap();
    // One run was stopped early; the file has it again in full.
    let is_whole = |run: &&serde_json::Value| {
        !runs.iter().any(|other| {
            other["ranges"] == run["ranges"] && other["games"].as_u64() > run["games"].as_u64()
        })
    };
    for run in runs.iter().filter(is_whole) {
        let ranges: Vec<_> =
            run["ranges"].as_array().unwrap().iter().map(|r| r.as_str().unwrap()).collect();
        let result = equity(&ranges, "").unwrap();
        for (player, share) in result.shares.iter().enumerate() {
            // Twice a 95% margin is four standard errors.
            let tolerance =
                0.002 + result.margins.as_ref().map_or(0.0, |margins| 200.0 * margins[player]);
            assert_near(
                100.0 * share,
                run["equity_pct"][player].as_f64().unwrap(),
                tolerance,
                &ranges,
            );
        }
    }
}
