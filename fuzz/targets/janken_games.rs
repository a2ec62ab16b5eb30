//! Rules, clocks, tables, match logs, workbooks and Gambit files. A small game is solved, and must pass its check.

#![no_main]

use kinkou_api::janken::SolveRequest;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let meanings = ["matchups", "payoffs", "margins", "counts", "pairs", "symmetric"];
    let mut request = SolveRequest::default();
    request.meaning = meanings.get(bytes.len() % 11).map(|&meaning| meaning.to_owned());
    let Ok(request) = request.with_file(bytes, 1 << 20) else { return };
    // A solve takes as long as a hundred readings.
    if request.table().is_ok() && bytes.len().is_multiple_of(16) && !request.is_larger_than(6) {
        // Payoffs with very many digits are refused only now.
        assert!(request.run().ok().is_none_or(|result| result.checked || !result.exact));
    }
});
