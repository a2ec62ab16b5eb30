//! Records of throws, and a wanted mix.

#![no_main]

use kinkou_api::janken::{BalanceRequest, HabitsRequest};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut habits = HabitsRequest::default();
    habits.game.game = "rpsls".to_owned();
    habits.throws = text.to_owned();
    habits.run().ok();
    let mut balance = BalanceRequest::default();
    balance.game.game = "classic".to_owned();
    balance.mix = Some(text.to_owned());
    balance.run().ok();
});
