//! The textbook's account of entry, against backward induction.

use kinkou_algebra::{Rational, Real};
use kinkou_market::{Competition, Market, Structure, entry, solve};
use rand::RngExt;

use crate::cases::random;

#[test]
fn the_incumbents_better_plan_earns_what_backward_induction_finds() {
    let mut random = random(1);
    let structure: Structure = "1>2".parse().unwrap();
    let mut outcomes = std::collections::HashSet::new();
    for _ in 0..300 {
        let mut draw = |least: i32, most: i32| Rational::from(random.random_range(least..=most));
        let market = Market::new(Rational::from(20), draw(1, 3), vec![draw(0, 15), draw(0, 15)])
            .and_then(|market| market.with_fixed_costs(vec![draw(0, 6), draw(1, 20)]))
            .and_then(|market| {
                market.with_goods(draw(1, 4) / Rational::from(4), Competition::Quantities)
            })
            .unwrap();
        let found = entry(&structure, &market).unwrap();
        let plans = found.letting_in.iter().chain([&found.keeping_out]);
        let best = plans.map(|plan| plan.profit.clone()).fold(Real::from(0), Ord::max);
        let play = solve(&structure, &market).unwrap().play.unwrap();
        assert_eq!(play.firms[0].profit, best, "{market:?}");
        assert_eq!(play.firms[1].quantity.is_zero(), play.firms[0].quantity >= found.limit);
        outcomes.insert(play.firms.iter().map(|firm| firm.quantity.is_zero()).collect::<Vec<_>>());
    }
    assert_eq!(outcomes.len(), 4);
}
