//! Shards of both censuses, training histories, the depths of a sweep, and endgames with their drafts.

#![no_main]

use kinkou_api::poker::{BookRequest, EndgameRequest, EndgameResult, TrainRequest};
use kinkou_api::{Merge, janken, market};

fn merge<Merger: Merge>(json: &str) {
    let mut merger = Merger::default();
    merger.add(json).and_then(|()| merger.finish()).ok();
}

libfuzzer_sys::fuzz_target!(|json: &str| {
    merge::<market::Merger>(json);
    merge::<janken::Merger>(json);
    EndgameResult::read(json).ok();
    let mut endgame = EndgameRequest::default();
    (endgame.chips, endgame.payouts) = (2.0, vec![2.0, 1.0]);
    endgame.resume(json).ok();
    let mut train = TrainRequest::default();
    train.history = Some(json.to_owned());
    train.start().ok();
    let mut book = BookRequest::default();
    book.from = 5.0;
    book.to = 5.0;
    let mut sweep = book.start().unwrap();
    if sweep.restore(5.0, json).is_ok() {
        sweep.finish(&mut |_| true).unwrap();
    }
});
