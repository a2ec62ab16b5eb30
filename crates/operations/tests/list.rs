//! What every front end relies on, tried through a front end of the test's own.

use std::collections::BTreeSet;
use std::time::Duration;

use kinkou_operations::{ALL, Error, FrontEnd, SHARED_SECONDS, Sessions, find};
use serde_json::{Value, json};

#[derive(Default)]
struct Recorder {
    has_limits: bool,
    elapsed: Duration,
    /// It cancels once it has had this many reports.
    patience: Option<usize>,
    reports: Vec<String>,
    sent: Vec<String>,
    sessions: Sessions,
}

impl FrontEnd for Recorder {
    fn report(&mut self, doing: &str) -> bool {
        self.reports.push(doing.to_owned());
        self.patience.is_none_or(|most| self.reports.len() < most)
    }

    fn elapsed(&self) -> Duration {
        self.elapsed
    }

    fn has_limits(&self) -> bool {
        self.has_limits
    }

    fn sessions(&self) -> &Sessions {
        &self.sessions
    }

    fn send(&mut self, json: String) {
        self.sent.push(json);
    }
}

impl Recorder {
    fn shared() -> Self {
        Self { has_limits: true, ..Self::default() }
    }

    fn ask(&mut self, name: &str, request: &Value) -> Result<Value, Error> {
        let json = find(name).unwrap().answer_json(request.to_string().as_bytes(), self)?;
        Ok(serde_json::from_str(&json).unwrap())
    }
}

#[test]
fn names_are_distinct() {
    let names: BTreeSet<_> = ALL.iter().map(|operation| operation.name()).collect();
    assert_eq!(names.len(), ALL.len());
}

#[test]
fn every_declared_operation_is_on_the_list() {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/src");
    let files = std::fs::read_dir(source).unwrap().map(|file| file.unwrap().path());
    let texts = files.map(|path| std::fs::read_to_string(path).unwrap());
    let declared: usize = texts.map(|text| text.matches("Operation::new(").count()).sum();
    assert_eq!(declared, ALL.len());
}

#[test]
fn every_operation_refuses_a_field_that_it_does_not_have() {
    for operation in ALL {
        let result = Recorder::default().ask(operation.name(), &json!({"misspelt": 1}));
        assert!(matches!(result, Err(Error::Json(_))), "{}", operation.name());
    }
}

#[test]
fn limits_apply_only_where_the_machine_has_limits() {
    for (name, request, field) in [
        ("poker/solve", json!({"stacks": [9, 9], "max_seconds": 61}), "max_seconds"),
        ("poker/book", json!({"seats": 7, "from": 0.5, "to": 0.5}), "seats"),
        ("janken/crowd", json!({"players": 101}), "players"),
        ("janken/table", json!({"game": "circle101"}), "game"),
        ("janken/census", json!({"signs": 10, "shard": "0/1000"}), "signs"),
        ("market/solve", json!({"structure": "1>2", "firms": 17}), "firms"),
        ("market/census", json!({"firms": 8, "shard": "0/1000"}), "firms"),
    ] {
        let Err(Error::OverLimit(limit)) = Recorder::shared().ask(name, &request) else {
            panic!("{name} was not refused");
        };
        assert_eq!(limit.field, field);
        assert_eq!(Recorder::default().ask(name, &request).err(), None, "{name}");
    }
}

fn long_work() -> [(&'static str, Value); 6] {
    [
        ("poker/audit", json!({"table": {"stacks": [9, 9, 9]}})),
        ("poker/book", json!({"seats": 3})),
        ("poker/play/simulate", json!({"game": {}, "simulate": 1_000_000})),
        ("janken/census", json!({"signs": 5})),
        ("market/census", json!({"firms": 4})),
        ("market/structures", json!({"firms": 4})),
    ]
}

#[test]
fn long_work_stops_at_the_report_that_cancels_it() {
    let solves =
        ["poker/solve", "poker/solve/stream"].map(|name| (name, json!({"stacks": [9, 9, 9]})));
    for (name, request) in long_work().into_iter().chain(solves) {
        let mut front_end = Recorder { patience: Some(1), ..Recorder::default() };
        assert_eq!(front_end.ask(name, &request), Err(Error::Cancelled), "{name}");
        assert_eq!(front_end.reports.len(), 1, "{name}");
    }
}

#[test]
fn time_runs_out_on_a_shared_front_end_but_a_solve_still_ends_with_a_result() {
    let late = || Recorder { elapsed: Duration::from_secs(SHARED_SECONDS), ..Recorder::shared() };
    for (name, request) in long_work() {
        assert_eq!(late().ask(name, &request), Err(Error::OutOfTime), "{name}");
    }
    assert_eq!(late().ask("poker/solve", &json!({"stacks": [9, 9]})).unwrap()["converged"], true);
}

#[test]
fn a_stream_sends_progress_and_a_snapshot_and_ends_with_the_plain_result() {
    let request = json!({"stacks": [9, 9]});
    let mut front_end = Recorder { elapsed: Duration::from_secs(1), ..Recorder::default() };
    let last = front_end.ask("poker/solve/stream", &request).unwrap();
    assert!(front_end.sent[0].starts_with(r#"{"progress":"#));
    assert!(front_end.sent[1].starts_with(r#"{"snapshot":"#));
    assert_eq!(last["result"], front_end.ask("poker/solve", &request).unwrap());
}

#[test]
fn a_session_is_kept_for_its_own_kind_of_operation() {
    let mut front_end = Recorder::default();
    let session = front_end.ask("poker/play", &json!({"seats": 2, "bots": ["tight"]})).unwrap();
    let dealt = front_end.ask("poker/play/deal", &session).unwrap();
    let hero = dealt["scene"]["hero"].as_u64().unwrap() as usize;
    assert_eq!(dealt["scene"]["seats"][hero]["bot"], Value::Null);
    assert_eq!(dealt["scene"]["seats"][1 - hero]["bot"], "tight");
    assert_eq!(front_end.ask("poker/train/question", &session), Err(Error::NoSession));
    assert_eq!(Recorder::default().ask("poker/play/deal", &session), Err(Error::NoSession));
}
