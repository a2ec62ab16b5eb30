//! Rules, clocks, tables, workbooks and Gambit files. A small game is solved, and must pass its check.

#![no_main]

use kinkou_api::janken::SolveRequest;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut request) = SolveRequest::from_file(bytes.to_vec()) else { return };
    request.meaning = [None, Some("matchups"), Some("payoffs")][bytes.len() % 3].map(String::from);
    // A solve takes as long as a hundred readings.
    if request.table().is_ok() && bytes.len().is_multiple_of(16) && !request.is_larger_than(6) {
        let result = request.run().unwrap();
        assert!(result.checked || !result.exact);
    }
});
