//! Listings and censuses.

use std::collections::BTreeSet;
use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::Mutex;

use kinkou_graphs::Shard;
use kinkou_market::{
    Answer, Census, CensusJob, Goal, Listing, Market, Notation, Row, count, link_changes, read,
};

use crate::cases::{answer, canonical, fraction, listed};

fn census(firms: usize, shard: Shard) -> (Census, Vec<Row>) {
    let mut job = CensusJob::new(firms, shard).unwrap();
    let rows = Mutex::new(Vec::new());
    while job.step(Some(&|row, _| rows.lock().unwrap().push(row))).unwrap().is_some() {}
    (job.found().clone(), rows.into_inner().unwrap())
}

#[test]
fn the_listing_and_the_formula_have_the_known_counts() {
    // OEIS A003087.
    let known: [u64; 12] = [
        1,
        2,
        6,
        31,
        302,
        5984,
        243_668,
        20_286_025,
        3_424_938_010,
        1_165_948_612_902,
        797_561_675_349_580,
        1_094_026_876_269_892_596,
    ];
    for (firms, expected) in (1..).zip(known) {
        assert_eq!(count(firms), Some(expected.into()));
        if firms <= 8 {
            let mut listing = Listing::new(firms, Shard::WHOLE).unwrap();
            assert_eq!(std::iter::from_fn(|| listing.count()).sum::<u64>(), expected);
        }
    }
}

#[test]
fn the_listing_is_nautys() {
    for firms in 1..=7 {
        let pipe = |prefix: &str| {
            let mut geng = Command::new(format!("{prefix}geng"));
            let mut geng =
                geng.args(["-q", &firms.to_string()]).stdout(Stdio::piped()).spawn().ok()?;
            let mut directg = Command::new(format!("{prefix}directg"));
            let output = directg.arg("-aq").stdin(geng.stdout.take()?).output().ok()?;
            geng.wait().ok().map(|_| String::from_utf8(output.stdout).unwrap())
        };
        let Some(text) = pipe("nauty-").or_else(|| pipe("")) else {
            return std::io::stderr().write_all(b"skipped: nauty is not installed\n").unwrap();
        };
        let theirs = read(&text, Some(Notation::Digraph6), None).unwrap().structures;
        let ours = listed(firms);
        assert_eq!(ours.len(), theirs.len());
        let theirs: BTreeSet<_> =
            theirs.iter().map(|(_, structure)| canonical(structure)).collect();
        assert!(theirs.len() == ours.len() && theirs == ours.iter().map(canonical).collect());
    }
}

#[test]
fn listed_firms_are_numbered_by_their_lead() {
    for structure in listed(6) {
        let lead = |i| structure.followers(i).count() as i32 - structure.seen_by(i).count() as i32;
        assert!((0..6).map(lead).is_sorted_by(|a, b| a >= b), "{structure}");
    }
}

#[test]
fn small_censuses_have_the_known_figures() {
    for (firms, irregular, outcomes, stable) in [
        (2, 0, 2, Some(1)),
        (3, 0, 5, Some(1)),
        (4, 0, 17, Some(2)),
        (5, 1, 74, Some(4)),
        (6, 103, 442, None),
    ] {
        let (found, _) = census(firms, Shard::WHOLE);
        assert_eq!((found.irregular, found.distinct_outcomes()), (irregular, outcomes));
        assert!(stable.is_none_or(|stable| found.stable().len() == stable));
        assert_eq!(found.check_whole(), Ok(()));
        let output = |goal| &found.extreme(goal).unwrap().value;
        assert_eq!(*output(Goal::LeastOutput), fraction(&format!("{firms}/{}", firms + 1)));
        assert_eq!(
            *output(Goal::MostOutput),
            fraction(&format!("{}/{}", (1 << firms) - 1, 1 << firms))
        );
    }
}

#[test]
fn the_census_agrees_with_solving_each_structure_alone() {
    for (firms, shard) in [(6, "0/1"), (7, "5/40"), (8, "4321/5984"), (9, "5/243668")] {
        let (found, rows) = census(firms, shard.parse().unwrap());
        let market = Market::standard(firms);
        let mut regular = Vec::new();
        assert!(rows.len() > 100, "{firms} firms");
        for Row { structure, solution, stable, .. } in &rows {
            let Answer::Regular(alone) = answer(structure, &market) else {
                assert_eq!((solution, stable), (&None, &false), "{structure}");
                continue;
            };
            let outcome = alone.outcome;
            assert_eq!(*solution, Some((outcome.price.clone(), outcome.quantities.clone())));
            if firms <= 6 || *stable {
                let changes = link_changes(structure, &market, &outcome).unwrap();
                assert_eq!(*stable, !changes.iter().any(|change| change.upsets), "{structure}");
            }
            regular.push(outcome);
        }
        assert_eq!(found.irregular as usize, rows.len() - regular.len());
        assert_eq!(found.stable().len(), rows.iter().filter(|row| row.stable).count());
        let sorted = |mut quantities: Vec<_>| {
            quantities.sort();
            quantities
        };
        let outcomes: BTreeSet<_> = regular.iter().map(|o| sorted(o.quantities.clone())).collect();
        assert_eq!(found.distinct_outcomes() as usize, outcomes.len());
        for goal in Goal::ALL {
            let values = sorted(Vec::from_iter(regular.iter().map(|outcome| match goal {
                Goal::MostOutput | Goal::LeastOutput => outcome.total_output.clone(),
                Goal::MostProfit => outcome.profits.iter().max().unwrap().clone(),
                Goal::LeastProfit => outcome.profits.iter().min().unwrap().clone(),
            })));
            let is_most = matches!(goal, Goal::MostOutput | Goal::MostProfit);
            let best = if is_most { values.last() } else { values.first() };
            let extreme = found.extreme(goal).unwrap();
            assert_eq!(Some(&extreme.value), best);
            assert_eq!(
                extreme.structures as usize,
                values.iter().filter(|&v| Some(v) == best).count()
            );
        }
    }
}

#[test]
fn shards_merge_into_the_whole() {
    let (whole, _) = census(6, Shard::WHOLE);
    let mut merged = Census::new(6).unwrap();
    for index in [3, 0, 4, 1, 2] {
        assert!(merged.check_whole().is_err());
        merged.merge(census(6, format!("{index}/5").parse().unwrap()).0).unwrap();
    }
    assert_eq!((merged.structures, merged.irregular), (whole.structures, whole.irregular));
    assert_eq!((merged.outcomes(), merged.stable()), (whole.outcomes(), whole.stable()));
    assert!(Goal::ALL.iter().all(|&goal| merged.extreme(goal) == whole.extreme(goal)));
}

#[test]
fn a_census_past_the_limit_is_refused_with_its_size() {
    let message = |firms| CensusJob::new(firms, Shard::WHOLE).err().unwrap().to_string();
    assert!(message(10).contains("1,165,948,612,902"));
    assert!(message(usize::MAX).contains("more than 10^"));
}
