//! A program as it could have been written for 0.1.0, with answers that are known from theory.

use kinkou_janken::{Reader, Solution};
use kinkou_market::{Answer, Market, Structure};
use kinkou_poker::{ChipEv, Game, History, Options, Solver, Stakes, Table};

#[test]
fn the_small_blind_loses_the_known_amount_at_ten_big_blinds() {
    let table = Table::new(&[10.0, 10.0], Stakes::default()).unwrap();
    let solution = Solver::new(Game::new(table, ChipEv), &Options::default()).unwrap().run();
    let push = solution.spot(History::FIRST).unwrap();
    assert!(solution.converged);
    assert!((solution.seats[0].ev + 0.0454).abs() < 0.002);
    assert!(push.hand("AA".parse().unwrap()).all_in > 0.99);
    assert!(push.hand("72o".parse().unwrap()).all_in < 0.01);
}

#[test]
fn the_well_drives_out_the_rock() {
    let rules = "rock > scissors > paper > rock; well > rock, scissors; paper > well";
    let game = Reader::default().rules(rules).unwrap().game;
    let Solution::Exact(found) = kinkou_janken::solve(&game) else { panic!("it is not exact") };
    let mix: Vec<_> = found.rows.mix.iter().map(ToString::to_string).collect();
    assert_eq!(mix, ["0", "1/3", "1/3", "1/3"]);
}

#[test]
fn a_leader_makes_twice_as_much_as_its_follower() {
    let structure: Structure = "1>2".parse().unwrap();
    let answer = kinkou_market::solve(&structure, &Market::standard(2)).unwrap().answer;
    let Answer::Regular(found) = answer else { panic!("it is not regular") };
    let exact = |text| kinkou_algebra::parse(text).unwrap();
    assert_eq!(found.outcome.quantities, [exact("0.5"), exact("1/4")]);
}

#[test]
fn a_request_is_read_from_json_and_its_result_written_as_json() {
    let json = r#"{"stacks": [75, 25], "payouts": [3, 1]}"#;
    let request: kinkou_api::poker::IcmRequest = kinkou_api::from_json(json.as_bytes()).unwrap();
    let result = serde_json::to_value(request.run().unwrap()).unwrap();
    assert!((result["equities"][0].as_f64().unwrap() - 2.5).abs() < 1e-12);
}

#[test]
fn bad_input_names_its_field() {
    let mut request = kinkou_api::poker::SolveRequest::default();
    request.stacks = vec![10.0];
    assert_eq!(request.run().err().map(|error| error.field), Some("stacks"));
}

#[test]
fn the_command_line_is_a_function_that_gives_the_exit_status() {
    assert_eq!(kinkou::run(["kinkou", "market", "list", "3", "--count"]), 0);
    assert_eq!(kinkou::run(["kinkou", "market", "solve", "1>2 2>1"]), 2);
}
