//! Records of throws, and a wanted mix.

#![no_main]

use kinkou_api::janken::{BalanceRequest, HabitsRequest, SolveRequest};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut habits = HabitsRequest::default();
    habits.game.game = "rpsls".to_owned();
    habits.throws = text.to_owned();
    habits.run().ok();
    let mut balance = BalanceRequest::default();
    balance.game.game = "classic".to_owned();
    balance.mix = Some(text.to_owned());
    balance.run().ok();
    // The same text as each of a solve's other fields.
    for field in 0..3 {
        let mut request = SolveRequest::default();
        request.game = if field == 0 { "x,y,z\na,b,W\nb,c,L" } else { "classic" }.to_owned();
        *[&mut request.columns, &mut request.against, &mut request.marks][field] =
            Some(text.to_owned());
        if field == 0 {
            request.table().map(drop).ok()
        } else {
            request.run().map(drop).ok()
        };
    }
});
