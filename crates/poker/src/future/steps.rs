//! Parallel work that can be followed and stopped.

use kinkou_work::{Halt, Watch, report};
use rayon::prelude::*;

/// Does the items `0..count` in parallel, and reports after every `stride` of them for each thread.
pub(super) fn in_steps<T: Send>(
    count: usize,
    stride: usize,
    doing: &str,
    watch: Watch<'_>,
    work: impl Fn(usize) -> T + Sync,
) -> Result<Vec<T>, Halt> {
    let mut done = Vec::with_capacity(count);
    while done.len() < count {
        report(watch, &format!("{doing}, {}%", 100 * done.len() / count))?;
        let end = count.min(done.len() + stride * rayon::current_num_threads());
        done.par_extend((done.len()..end).into_par_iter().map(&work));
    }
    Ok(done)
}
