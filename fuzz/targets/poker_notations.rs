//! Ranges, cards, histories, playbooks, packs and Power Number grids. What prints must read back.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use kinkou_poker::tree::{Code, TreePlaybook};
use kinkou_poker::{Board, HandClass, History, Pack, Playbook, PowerNumbers, Range};

fn reads_back<T: FromStr<Err: Debug> + Display>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        value.to_string().parse::<T>().unwrap();
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    reads_back::<Range>(text);
    reads_back::<HandClass>(text);
    reads_back::<Board>(text);
    reads_back::<History>(text);
    reads_back::<Playbook>(text);
    reads_back::<Pack>(text);
    reads_back::<TreePlaybook>(text);
    reads_back::<Code>(text);
    reads_back::<PowerNumbers>(text);
});
