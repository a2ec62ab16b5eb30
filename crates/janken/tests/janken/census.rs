//! All games without ties.

use kinkou_graphs::Shard;
use kinkou_janken::{Census, Filter, Games, Reader, Traits, clock, count, dominance, rules_of};

use crate::cases::exact;

fn census(signs: usize, shard: Shard) -> Census {
    let mut games = Games::new(signs, shard).unwrap();
    let mut census = Census::default();
    while games.tally(&Filter::default(), &mut census).is_some() {}
    census
}

#[test]
fn censuses_have_the_known_figures() {
    for (signs, counts, amusement) in [
        (3, [2, 1, 1, 1, 2], Some(0)),
        (4, [4, 0, 0, 0, 2], None),
        (5, [12, 2, 2, 1, 4], Some(8)),
        (6, [56, 3, 0, 0, 6], Some(6)),
        (7, [456, 28, 12, 3, 10], Some(40)),
        (8, [6880, 395, 0, 0, 16], Some(56)),
        (9, [191_536, 12_741, 792, 15, 30], Some(112)),
    ] {
        let found = census(signs, Shard::WHOLE);
        assert_eq!(
            [found.games, found.efficient, found.fully_mixed, found.fair, found.circular],
            counts
        );
        assert_eq!(
            (found.most_amusing.map(|most| most.0), count(signs)),
            (amusement, Some(counts[0].into()))
        );
    }
    assert_eq!(census(5, Shard::WHOLE).most_amusing, Some((8, 1)));
    // OEIS A000568.
    assert_eq!(count(12), Some(154_108_311_168u64.into()));
}

#[test]
fn each_listed_game_reads_back_and_has_the_traits_that_solving_it_shows() {
    for signs in 1..=7 {
        let mut games = Games::new(signs, Shard::WHOLE).unwrap();
        let keep = |part: &mut Vec<(String, Traits)>, game: &_, traits: &Traits| {
            part.push((rules_of(game), *traits))
        };
        for (rules, traits) in std::iter::from_fn(|| games.step(&Filter::default(), keep))
            .flat_map(|step| step.1)
            .flatten()
        {
            let game = Reader::default().rules(&rules).unwrap().game;
            let outcomes = game.outcomes().unwrap();
            let found = exact(&game);
            assert_eq!(
                (outcomes.signs(), outcomes.amusement(), found.is_unique()),
                (signs, traits.amusement, true)
            );
            assert_eq!(traits.circular, clock(&outcomes).warps.is_empty(), "{rules}");
            assert_eq!(
                traits.efficient,
                dominance(&game).rows.iter().all(|sign| sign.replaced_by.is_empty())
            );
            assert_eq!(
                traits.fully_mixed,
                found.rows.mix.iter().all(|share| !share.is_zero()),
                "{rules}"
            );
        }
    }
}

#[test]
fn shards_merge_into_the_whole() {
    let mut merged = Census::default();
    (0..7).for_each(|index| merged.merge(census(8, format!("{index}/7").parse().unwrap())));
    assert_eq!(merged, census(8, Shard::WHOLE));
}
