//! Single markets.

use kinkou_algebra::{Integer, Rational};
use kinkou_market::{Answer, Corner, Effect, Error, Flaw, Market, Structure, link_changes, solve};
use rand::RngExt;

use crate::cases::{
    answer, any_structure, fraction, fractions, market, ordered, random, regular, shuffled,
};

fn structure(text: &str) -> Structure {
    text.parse().unwrap()
}

fn standard(structure: &Structure) -> Answer {
    answer(structure, &Market::standard(structure.firms()))
}

#[test]
fn strategies_are_itos() {
    // Each strategy is its constant, then its slope in each firm.
    for (links, strategies) in [
        (
            "1>2 1>3 1>4 2>3 2>4",
            ["1/2 0 0 0 0", "1/2 -1/2 0 0 0", "1/3 -1/3 -1/3 0 0", "1/3 -1/3 -1/3 0 0"],
        ),
        ("1>3 3>4", ["2/7 0 0 0 0", "1/7 0 0 0 0", "4/7 -1 0 0 0", "2/7 0 0 -1/2 0"]),
        (
            "1>2 1>3 2>4 3>4",
            ["1/3 0 0 0 0", "4/9 -2/3 0 0 0", "4/9 -2/3 0 0 0", "1/3 0 -1/2 -1/2 0"],
        ),
    ] {
        let found = regular(&structure(links), &Market::standard(4));
        for (strategy, expected) in found.strategies.into_iter().zip(strategies) {
            assert_eq!([vec![strategy.constant], strategy.slopes].concat(), fractions(expected));
        }
    }
}

#[test]
fn demand_and_costs_count() {
    let outcome = regular(&structure("1>2 2>3"), &market("100", "2", "10 14 12")).outcome;
    assert_eq!(outcome.quantities, fractions("50/3 38/3 22/3"));
    assert_eq!(outcome.price, fraction("80/3"));
    assert_eq!(outcome.profits, fractions("2500/9 1444/9 968/9"));
    assert_eq!([outcome.consumer_surplus, outcome.welfare][..], fractions("12100/9 17012/9"));
}

#[test]
fn textbook_markets_have_their_closed_forms_at_any_size() {
    for firms in [1, 2, 7, 30, 64] {
        let quantities = |is_linked: fn(usize, usize) -> bool| {
            regular(&ordered(firms, is_linked), &Market::standard(firms)).outcome.quantities
        };
        let over = |below: Integer| Rational::ONE / Rational::from(below);
        assert_eq!(quantities(|_, _| false), vec![over((firms + 1).into()); firms]);
        let halving = (1..=firms).map(|place| over(Integer::ONE << place));
        assert_eq!(quantities(|_, _| true), Vec::from_iter(halving));
        let star = quantities(|leader, _| leader == 0);
        assert_eq!(star[0], fraction("1/2"));
        assert!(star[1..].iter().all(|x| *x == over((2 * firms).into())));
        let chain = quantities(|a, b| a + 1 == b);
        assert!(chain[..firms - 1].iter().all(|x| *x == over(firms.into())));
    }
}

#[test]
fn irregular_structures_name_their_firm_and_flaw() {
    for (links, flaw) in [
        ("1>2 1>5 2>3 2>4 3>4 3>5 4>5", Flaw::NoUniqueReply),
        ("1>2 1>6 2>3 2>4 2>5 3>5 3>6 4>6 5>6", Flaw::Convex),
    ] {
        let Answer::Irregular(why) = standard(&structure(links)) else { panic!("{links}") };
        assert_eq!((why.firm, why.flaw), (0, flaw));
    }
}

#[test]
fn renaming_firms_only_renames_the_answer() {
    let mut random = random(1);
    let mut kinds = [0; 3];
    for firms in (1..=16).cycle().take(800) {
        let first = any_structure(firms, &mut random);
        let (second, to) = shuffled(&first, &mut random);
        let costs = Vec::from_iter((0..firms).map(|_| Rational::from(random.random_range(0..4))));
        let mut moved = costs.clone();
        to.iter().zip(&costs).for_each(|(&place, cost)| moved[place] = cost.clone());
        let market = |costs| Market::new(fraction("60.5"), fraction("2/3"), costs).unwrap();
        match (answer(&first, &market(costs)), answer(&second, &market(moved))) {
            (Answer::Regular(a), Answer::Regular(b)) => {
                assert!((0..firms).all(|i| a.outcome.profits[i] == b.outcome.profits[to[i]]));
                kinds[0] += 1;
            }
            (Answer::Irregular(_), Answer::Irregular(_)) => kinds[1] += 1,
            (Answer::Corner(a), Answer::Corner(b)) => {
                assert!(
                    a.kept.len() == b.kept.len() && a.kept.iter().all(|&i| b.kept.contains(&to[i]))
                );
                kinds[2] += 1;
            }
            _ => panic!("{first} and {second} differ in kind"),
        }
    }
    assert!(kinds.iter().all(|&count| count > 50), "{kinds:?}");
}

fn corner(links: &str, costs: &str) -> Corner {
    let structure = Structure::read(links, None, Some(fractions(costs).len())).unwrap();
    match answer(&structure, &market("1", "1", costs)) {
        Answer::Corner(corner) => *corner,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_corner_drops_the_dearest_first() {
    // With all three the price is 0.475. Without firm 2 it is 0.46, which firm 3 is below.
    let found = corner("none", "0 0.52 0.38");
    assert_eq!((found.negative, found.dropped, found.priced_out), (vec![1], vec![1], vec![]));
    // Firm 3 is negative only once firm 2 has gone and the price has fallen.
    let found = corner("none", "0 0.9 0.55");
    assert_eq!((found.negative, found.dropped, found.kept), (vec![1], vec![1, 2], vec![0]));
    let Answer::Regular(monopoly) = found.remainder.unwrap().solution.answer else { panic!() };
    assert_eq!(monopoly.outcome.price, fraction("1/2"));
    // A leader floods out a follower whose cost is below the monopoly price.
    assert_eq!(corner("1>2", "0 0.4").priced_out, [1]);
    assert_eq!(corner("1>2", "2 3").remainder, None);
    // A quantity of exactly zero is a corner too.
    assert_eq!(corner("1>2", "0 1/3").dropped, [1]);
}

#[test]
fn links_are_judged_by_their_ends() {
    let changes = |links: &str, costs: &str| {
        let market = market("1", "1", costs);
        let structure = Structure::read(links, None, Some(fractions(costs).len())).unwrap();
        link_changes(&structure, &market, &regular(&structure, &market).outcome).unwrap()
    };
    // Stackelberg's follower earns 1/16 and Cournot's firms 1/9, so it cuts the link or refuses it.
    let [cut, reversed] = &changes("1>2", "0 0")[..] else { panic!() };
    assert!(!cut.added && cut.upsets);
    assert!(matches!(&cut.effect, Effect::Regular(then) if then.profits == fractions("1/9 1/9")));
    assert_eq!((&reversed.effect, reversed.upsets), (&Effect::Cycle(vec![0, 1, 0]), false));
    assert!(changes("none", "0 0").iter().all(|change| change.added && !change.upsets));
    assert_eq!(changes("none", "0 0.4")[0].effect, Effect::Corner(vec![1]));
}

#[test]
fn bad_markets_are_refused() {
    for slope in ["0", "-1"] {
        let market = Market::new(Rational::ONE, fraction(slope), Vec::new());
        assert_eq!(market, Err(Error::Slope(slope.to_owned())));
    }
    let solution = solve(&structure("1>2"), &Market::standard(3));
    assert_eq!(solution, Err(Error::Costs { firms: 2, costs: 3 }));
}
