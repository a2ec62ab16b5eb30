//! What a front end other than the command line relies on.

use kinkou_api::poker::SolveRequest;
use serde_json::json;

fn request(json: serde_json::Value) -> SolveRequest {
    serde_json::from_value(json).unwrap()
}

#[test]
fn a_request_reads_from_json_and_refuses_unknown_fields() {
    let locked = request(json!({"stacks": [9, 9], "locks": [{"spots": "SB", "range": "AA"}]}));
    assert_eq!(locked.run().unwrap().spots[0].range, "AA");
    assert!(serde_json::from_value::<SolveRequest>(json!({"stack": [9, 9]})).is_err());
}

#[test]
fn an_error_names_its_field() {
    for (json, field) in [
        (json!({}), "stacks"),
        (json!({"stacks": [9, 9], "bb_ante": -1}), "bb_ante"),
        (json!({"stacks": [9, 9], "payouts": []}), "payouts"),
        (json!({"stacks": [9, 9], "vs": ["SB"]}), "vs"),
    ] {
        assert_eq!(request(json).run().unwrap_err().field, field);
    }
}

#[test]
fn looking_at_a_solve_does_not_change_it() {
    let request = request(json!({"stacks": [8, 12, 5], "target": 0.005}));
    let mut job = request.start().unwrap();
    let worst = |result: &kinkou_api::poker::SolveResult| {
        result.seats.iter().map(|seat| seat.regret.upper).fold(0.0, f64::max)
    };
    let early = job.snapshot(5_000);
    while job.step().is_some() {}
    let late = job.finish();
    assert!(!early.converged && worst(&early) > 10.0 * worst(&late));
    assert_eq!(late, request.run().unwrap());
}

#[test]
fn a_warm_start_begins_near_the_answer() {
    let earlier = request(json!({"stacks": [8, 12, 5]})).run().unwrap();
    let next = request(json!({"stacks": [8.2, 12, 5]}));
    let cold = next.start().unwrap().snapshot(50_000);
    let warm = next.start().unwrap().warm_start(&earlier).snapshot(50_000);
    assert!(10.0 * warm.seats[0].regret.upper < cold.seats[0].regret.upper);
}
