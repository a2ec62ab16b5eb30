//! A streamed review on a shared front end.

use std::time::Duration;

use kinkou_operations::{FrontEnd, Sessions, find};
use serde_json::{Value, json};

const HAND: &str = "\
PokerStars Hand #7: Tournament #1, $1 USD Hold'em No Limit - Level V (50/100) - 2024/01/02 3:04:05 ET
Table '1 1' 6-max Seat #1 is the button
Seat 1: Ann (1000 in chips)
Seat 6: Bo (1500 in chips)
Ann: posts small blind 50
Bo: posts big blind 100
*** HOLE CARDS ***
Dealt to Bo [Ah Ad]
Ann: raises 900 to 1000 and is all-in
Bo: folds

";

/// Its ten minutes are up once it has been sent two lines.
#[derive(Default)]
struct Hurried {
    lines: Vec<Value>,
    sessions: Sessions,
}

impl FrontEnd for Hurried {
    fn report(&mut self, _: &str) -> bool {
        true
    }

    fn elapsed(&self) -> Duration {
        Duration::from_secs(300 * self.lines.len() as u64)
    }

    fn has_limits(&self) -> bool {
        true
    }

    fn sessions(&self) -> &Sessions {
        &self.sessions
    }

    fn send(&mut self, json: String) {
        self.lines.push(serde_json::from_str(&json).unwrap());
    }
}

#[test]
fn a_review_that_runs_out_of_time_keeps_what_it_has_judged() {
    let text: String = (0..5000).map(|id| HAND.replace("#7", &format!("#{id}"))).collect();
    let request = json!({"files": [{"name": "night.txt", "text": text}]}).to_string();
    let mut front_end = Hurried::default();
    let last = find("poker/review/stream").unwrap().answer_json(request.as_bytes(), &mut front_end);
    let result = &serde_json::from_str::<Value>(&last.unwrap()).unwrap()["result"];
    assert_eq!(front_end.lines.len(), 2);
    let sent: Vec<_> = (front_end.lines.iter())
        .flat_map(|line| line["judged"]["hands"].as_array().unwrap().clone())
        .collect();
    assert_eq!(result["hands"].as_array(), Some(&sent));
    assert_eq!(result["leaks"][0]["mistakes"], sent.len());
    let note = format!("only the first {} of the 5000 hands", sent.len());
    assert!(result["notes"].to_string().contains(&note), "{}", result["notes"]);
}
