//! Goods that differ, competition in prices, and answers in letters.

use kinkou_market::Competition::{Prices, Quantities};
use kinkou_market::{Market, Scope, Structure, Survey, solve_in_letters};

use crate::brute_force;
use crate::cases::{any_market, checked, each, fraction, listed, random};

#[test]
fn duopolies_have_their_textbook_figures() {
    let solved = |links: &str, competition| {
        let market = Market::standard(2).with_goods(fraction("1/2"), competition).unwrap();
        checked(&Structure::read(links, None, Some(2)).unwrap(), &market)
    };
    assert_eq!(each(&solved("none", Quantities), |firm| &firm.quantity), "2/5, 2/5");
    assert_eq!(each(&solved("1>2", Quantities), |firm| &firm.profit), "9/56, 121/784");
    assert_eq!(each(&solved("none", Prices), |firm| &firm.price), "1/3, 1/3");
    assert_eq!(each(&solved("1>2", Prices), |firm| &firm.profit), "25/168, 361/2352");
}

#[test]
fn both_forms_agree_on_every_structure() {
    let mut random = random(1);
    for structure in listed(4) {
        for (substitution, competition) in [
            ("2/3", Quantities),
            ("-1/4", Quantities),
            ("0", Prices),
            ("4/5", Prices),
            ("-1/4", Prices),
        ] {
            let market = any_market(4, [10, 0], &mut random)
                .0
                .with_goods(fraction(substitution), competition)
                .unwrap();
            assert_eq!(checked(&structure, &market).checks.first_order, Some(true), "{structure}");
        }
    }
}

#[test]
fn no_firm_gains_by_any_price() {
    let mut random = random(2);
    let mut corners = 0;
    for firms in [2, 3, 3, 4].repeat(15) {
        let (market, sellers) = any_market(firms, [70, 0], &mut random);
        let found = checked(
            &Structure::new(firms, []).unwrap(),
            &market.with_goods(fraction("3/4"), Prices).unwrap(),
        );
        assert_eq!(found.scope, Some(Scope::Global));
        let play = found.play.unwrap();
        for (firm, part) in play.firms.iter().enumerate() {
            let profit = |own: f64| {
                let mut prices = Vec::from_iter(play.firms.iter().map(|firm| firm.price.to_f64()));
                prices[firm] = own;
                (own - sellers[firm].cost) * brute_force::sales(&prices, 0.75)[firm]
            };
            assert!(
                (brute_force::best(100.0, profit).1 - part.profit.to_f64()).abs() < 1e-3,
                "{play:?}"
            );
        }
        corners += usize::from(!play.idle().is_empty());
    }
    assert!(corners > 10, "{corners}");
}

#[test]
fn a_price_leader_does_as_well_as_a_search_over_both_prices() {
    let mut random = random(3);
    let mut kinds = [0; 3];
    for case in 0..40 {
        let substitution = ["0.5", "0.9"][case % 2];
        let g: f64 = substitution.parse().unwrap();
        let (market, sellers) = any_market(2, [50, [0, 500, 1500][case % 3]], &mut random);
        let play = checked(
            &"1>2".parse().unwrap(),
            &market.with_goods(fraction(substitution), Prices).unwrap(),
        )
        .play
        .unwrap();
        // Buyers take both goods, or only the cheaper.
        let sold = |own: f64, other: f64| {
            ((100.0 * (1.0 - g) - own + g * other) / (1.0 - g * g)).min(100.0 - own).max(0.0)
        };
        let reply = |first: f64| {
            let (price, gross) =
                brute_force::best(100.0, |own| (own - sellers[1].cost) * sold(own, first));
            if gross > sellers[1].fixed { (price, gross - sellers[1].fixed) } else { (1000.0, 0.0) }
        };
        let gross =
            brute_force::best(100.0, |own| (own - sellers[0].cost) * sold(own, reply(own).0)).1;
        let [leader, follower] = [0, 1].map(|firm| play.firms[firm].profit.to_f64());
        let is_absent = leader == 0.0 && sellers[0].fixed > 0.0;
        let seen = if is_absent { 1000.0 } else { play.firms[0].price.to_f64() };
        assert!(((gross - sellers[0].fixed).max(0.0) - leader).abs() < 0.01, "{case}: {play:?}");
        assert!((reply(seen).1 - follower).abs() < 0.01, "{case}: {play:?}");
        kinds[play.idle().first().map_or(2, |&firm| firm)] += 1;
    }
    assert!(kinds.iter().all(|&count| count > 3), "{kinds:?}");
}

#[test]
fn a_rival_that_cannot_cover_its_fixed_cost_leaves_a_monopoly() {
    let market = Market::standard(2).with_fixed_costs(vec![0.into(), fraction("0.26")]).unwrap();
    let market = market.with_goods(fraction("0.9"), Prices).unwrap();
    for links in ["none", "1>2", "2>1"] {
        let found = checked(&Structure::read(links, None, Some(2)).unwrap(), &market);
        assert_eq!(
            (each(&found, |firm| &firm.profit).as_str(), found.kept_out[0].is_deterred),
            ("1/4, 0", false)
        );
    }
}

#[test]
fn stackelberg_in_letters() {
    let found = solve_in_letters(&"1>2".parse().unwrap(), &Market::standard(2)).unwrap();
    let firms = found.play.unwrap().firms;
    assert_eq!(firms[0].quantity.to_string(), "(a - 2*c1 + c2)/(2*b)");
    assert_eq!(firms[1].profit.to_string(), "(a + 2*c1 - 3*c2)^2/(16*b)");
    let conditions = Vec::from_iter(found.conditions.iter().map(ToString::to_string));
    assert_eq!(conditions, ["b", "a - 2*c1 + c2", "a + 2*c1 - 3*c2"]);
}

#[test]
fn a_survey_of_one_good_has_the_plain_censuss_counts() {
    let mut survey = Survey::new(Market::standard(5)).unwrap();
    let all: Vec<_> =
        std::iter::from_fn(|| Some(survey.step().unwrap()).filter(|batch| !batch.is_empty()))
            .flatten()
            .collect();
    let irregular = all.iter().filter(|one| one.play.is_none()).count();
    assert_eq!((all.len(), irregular, all.iter().filter(|one| one.stable).count()), (302, 1, 4));
}
