//! Every format of hand history and of summary, followed up to the hero's last decision, and a table of
//! tournaments. No stack is shallow enough to solve.

#![no_main]

use kinkou_api::poker::{HandFile, ReviewRequest};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut request = ReviewRequest::default();
    request.files.extend(kinkou_api::decode(bytes).map(|text| HandFile::new("file", text)));
    request.max_stack = 1e-9;
    request.run(&mut |_| true).ok();
    request.tournaments = request.files.pop().map(|file| file.text);
    request.run(&mut |_| true).ok();
});
