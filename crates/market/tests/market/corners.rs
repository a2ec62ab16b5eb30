//! Markets in which a firm can be priced out.

use kinkou_algebra::{Rational, Real};
use kinkou_market::{Answer, Competition, Error, Market, Rule, Scope, Solution, Structure, solve};
use rand::RngExt;

use crate::brute_force::{self, Later};
use crate::cases::{any_market, any_structure, checked, each, fraction, fractions, market, random};

fn layered(layers: &[usize], market: &Market) -> Solution {
    checked(&Structure::layered(layers).unwrap(), market)
}

fn quantities(solution: &Solution) -> Vec<f64> {
    solution.play.as_ref().unwrap().firms.iter().map(|firm| firm.quantity.to_f64()).collect()
}

#[test]
fn a_leader_keeps_a_follower_out_where_that_pays() {
    for (costs, expected, is_deterred) in [
        ("10 10 22", "66, 12, 0", true),
        ("10 10 20", "70, 10, 0", true),
        ("10 50", "50, 0", true),
        ("10 45", "55, 0", true),
        ("10 60", "45, 0", false),
    ] {
        let firms = fractions(costs).len();
        let found = layered(&vec![1; firms], &market("100", "1", costs));
        assert_eq!(
            (each(&found, |firm| &firm.quantity).as_str(), found.scope),
            (expected, Some(Scope::Global))
        );
        let [out] = &found.kept_out[..] else { panic!("{costs}") };
        assert_eq!((out.firm, out.is_deterred, &out.by[..]), (firms - 1, is_deterred, &[0][..]));
        assert_eq!(found.play.unwrap().firms[firms - 1].strategy.is_none(), is_deterred, "{costs}");
        assert!(matches!(found.answer, Answer::Corner(_)) && found.findings.several.is_none());
    }
}

#[test]
fn a_jump_in_a_reply_can_make_the_answer_irrational() {
    let play = layered(&[1; 4], &market("100", "1", "8 3 1 9")).play.unwrap();
    assert_eq!(play.price - Real::from(9), Real::from(12).sqrt());
}

#[test]
fn entry_is_deterred_accommodated_or_blockaded() {
    for (fixed, expected) in
        [("1/100", "4/5, 0"), ("1/400", "1/2, 1/4"), ("1/9", "1/2, 0"), ("1/50", "(5 - √2)/5, 0")]
    {
        let market =
            Market::standard(2).with_fixed_costs(vec![Rational::ZERO, fraction(fixed)]).unwrap();
        assert_eq!(each(&layered(&[1, 1], &market), |firm| &firm.quantity), expected);
    }
    // A monopolist that would earn exactly nothing stays out.
    let market = Market::standard(1).with_fixed_costs(fractions("1/4")).unwrap();
    assert_eq!(each(&layered(&[1], &market), |firm| &firm.quantity), "0");
}

#[test]
fn several_equilibria_are_reported() {
    let cournot = |firms: usize| {
        layered(
            &[firms],
            &Market::standard(firms).with_fixed_costs(vec![fraction("0.07"); firms]).unwrap(),
        )
    };
    let two = cournot(2);
    assert_eq!(each(&two, |firm| &firm.quantity), "1/3, 1/3");
    assert_eq!(two.findings.several.unwrap().others, [[fraction("1/2").into(), Real::ZERO]]);
    let three = cournot(3);
    assert!(each(&three, |firm| &firm.quantity) == "1/2, 0, 0" && three.findings.several.is_some());
    // Two incumbents can share the limit output of 4/5 in many ways.
    let shared =
        layered(&[2, 1], &Market::standard(3).with_fixed_costs(fractions("0 0 1/100")).unwrap());
    assert!(
        each(&shared, |firm| &firm.quantity) == "2/5, 2/5, 0" && shared.findings.several.is_some()
    );
}

#[test]
fn backward_induction_agrees_with_a_search_over_quantities() {
    let mut random = random(1);
    let mut corners = 0;
    let mut misses = Vec::new();
    let shapes: [&[usize]; 3] = [&[1, 1], &[1, 1, 1], &[1, 1, 1, 1]];
    let cases = shapes.into_iter().cycle().take(120).chain([&[1, 2][..], &[1, 1, 2]].repeat(3));
    for (case, sizes) in cases.enumerate() {
        let has_fixed_costs = case % 2 == 1 && !sizes.contains(&2);
        let substitution = if case % 5 == 0 { "0.75" } else { "1" };
        let (market, sellers) =
            any_market(sizes.iter().sum(), [35, if has_fixed_costs { 80 } else { 0 }], &mut random);
        let found = layered(
            sizes,
            &market.with_goods(fraction(substitution), Competition::Quantities).unwrap(),
        );
        let mut rest = &sellers[..];
        let layers = Vec::from_iter(sizes.iter().map(|&size| rest.split_off(..size).unwrap()));
        let searched = brute_force::in_layers(&layers, substitution.parse().unwrap());
        let solved = quantities(&found);
        if solved.iter().zip(&searched).any(|(a, b)| (a - b).abs() > 0.5) {
            misses.push((case, solved, searched));
        }
        corners += usize::from(matches!(found.answer, Answer::Corner(_)));
    }
    assert!(misses.is_empty() && corners > 50, "{corners} {misses:?}");
}

#[test]
fn no_firm_of_a_first_layer_gains_by_any_quantity() {
    let mut random = random(2);
    let mut several = 0;
    for case in 0..60 {
        let first = random.random_range(2..=3);
        let sizes = [first, 1, 1];
        let sizes = &sizes[..1 + case % 3];
        let (market, sellers) = any_market(sizes.iter().sum(), [30, 100], &mut random);
        let found = layered(sizes, &market);
        let later = sellers[first..]
            .iter()
            .rev()
            .fold(Later::nobody(1.0), |later, seller| later.led_by(&[*seller]));
        let others = found.findings.several.iter().flat_map(|several| &several.others);
        let others = others.map(|other| Vec::from_iter(other.iter().map(Real::to_f64)));
        for all in others.chain(found.play.as_ref().map(|_| quantities(&found))) {
            for (firm, &seller) in sellers[..first].iter().enumerate() {
                let rivals = all[..first].iter().sum::<f64>() - all[firm];
                let price = 100.0 - all.iter().sum::<f64>();
                let profit = if all[firm] > 0.0 {
                    (price - seller.cost) * all[firm] - seller.fixed
                } else {
                    0.0
                };
                // The search's steps of 0.1 blur a kink by about that much of the price.
                assert!(
                    (later.reply(seller, rivals).1 - profit).abs() < 0.2 * all[firm] + 1.0,
                    "{case}: {all:?}"
                );
            }
        }
        several += usize::from(found.findings.several.is_some());
    }
    assert!(several > 10, "{several}");
}

#[test]
fn a_layer_without_a_pure_equilibrium_is_reported() {
    let mut random = random(3);
    let mut markets = std::iter::repeat_with(|| any_market(4, [30, 100], &mut random)).take(3000);
    let (market, sellers) =
        markets.find(|(market, _)| layered(&[2, 1, 1], market).play.is_none()).unwrap();
    let gap = layered(&[2, 1, 1], &market).findings.gap.unwrap();
    assert_eq!((gap.firms, gap.after), (vec![0, 1], None));
    // Whatever firm 1 makes, it would change that once firm 2 has replied.
    let later = Later::nobody(1.0).led_by(&sellers[3..]).led_by(&sellers[2..3]);
    for own in (0..500).map(|nth| f64::from(nth) / 5.0) {
        let other = later.reply(sellers[1], own).0;
        assert!((later.reply(sellers[0], other).0 - own).abs() > 0.2, "{own}");
    }
}

#[test]
fn in_other_structures_the_scope_says_whether_a_large_deviation_pays() {
    let mut random = random(4);
    let mut scopes = [0; 2];
    for _ in 0..400 {
        let structure = any_structure(4, &mut random);
        let (market, sellers) = any_market(4, [6, 25], &mut random);
        let found = checked(&structure, &market);
        let Answer::Regular(formulas) = &found.answer else { continue };
        if found.findings.method != Some(kinkou_market::Method::KeptStrategies) {
            continue;
        }
        let rules = Vec::from_iter(formulas.strategies.iter().map(Rule::from));
        let profit = |mover: usize, own: f64| {
            let mut all = [0.0; 4];
            // Four rounds carry a move down the longest chain.
            for firm in (0..4).cycle().take(16) {
                let moved: f64 =
                    rules[firm].terms.iter().map(|(seen, slope)| slope.to_f64() * all[*seen]).sum();
                let wanted = rules[firm].constant.to_f64() + moved;
                let pays = wanted > 0.0
                    && formulas.weights[firm].to_f64().value() * wanted * wanted
                        > sellers[firm].fixed;
                all[firm] = if firm == mover { own } else { wanted * f64::from(u8::from(pays)) };
            }
            (100.0 - all.iter().sum::<f64>() - sellers[mover].cost) * own - sellers[mover].fixed
        };
        let gains = |firm: usize| {
            brute_force::best(100.0, |own| profit(firm, own)).1
                > formulas.outcome.profits[firm].to_f64().value() + 1e-6
        };
        let pays = (0..4).any(gains);
        assert_eq!(
            (found.scope == Some(Scope::Local), found.findings.deviation.is_some()),
            (pays, pays),
            "{structure} {market:?}"
        );
        scopes[usize::from(pays)] += 1;
    }
    assert!(scopes.iter().all(|&count| count > 3), "{scopes:?}");
}

#[test]
fn entry_is_deterred_in_other_structures_too() {
    // Firm 3 sees nobody and is seen by nobody. Firm 2 stays out if x1 + x3 = 4/5, and x3 = (1 - x1)/2.
    let structure = Structure::read("1>2", None, Some(3)).unwrap();
    let found =
        checked(&structure, &Market::standard(3).with_fixed_costs(fractions("0 1/100 0")).unwrap());
    assert_eq!(
        (each(&found, |firm| &firm.quantity).as_str(), found.scope),
        ("3/5, 0, 1/5", Some(Scope::Global))
    );
    // In a chain it falls to the middle firm, and what that would do after a large deviation is not known.
    let chain = checked(&"1>2>3".parse().unwrap(), &market("100", "1", "25 0 35"));
    assert_eq!((chain.play.unwrap().price, chain.scope), (Real::from(35), Some(Scope::Local)));
}

#[test]
fn too_many_ways_to_share_a_market_are_refused() {
    let costs =
        (0..40).map(|firm| Rational::from(firm * firm * firm) / Rational::from(100_003)).collect();
    let market = Market::new(100.into(), 1.into(), costs)
        .unwrap()
        .with_fixed_costs(vec![9.into(); 40])
        .unwrap();
    assert_eq!(
        solve(&Structure::layered(&[40]).unwrap(), &market).err(),
        Some(Error::TooManyPieces)
    );
}
