//! Measures what a command costs.
//!
//! The system reports only the peak memory of all of a process's children together, so each
//! command runs under a fresh copy of the benchmark, which reports on it.

#![allow(dead_code, reason = "each benchmark uses its own part of this")]

use std::process::{Command, Stdio};
use std::time::Instant;

pub const KINKOU: &str = env!("CARGO_BIN_EXE_kinkou");
const METER: &str = "--meter";

#[derive(Debug)]
pub struct Cost {
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub megabytes: f64,
    pub output: String,
}

/// Runs a command, which must succeed.
pub fn measure(command: &[&str]) -> Cost {
    let this = std::env::current_exe().unwrap();
    let run = Command::new(this).arg(METER).args(command).stdin(Stdio::null()).output().unwrap();
    let report = String::from_utf8(run.stderr).unwrap();
    assert!(run.status.success(), "{command:?} failed: {report}");
    let (stderr, figures) = report.rsplit_once(METER).unwrap();
    let figures: Vec<f64> = figures.split_whitespace().map(|f| f.parse().unwrap()).collect();
    let output = String::from_utf8(run.stdout).unwrap() + stderr;
    Cost { seconds: figures[0], cpu_seconds: figures[1], megabytes: figures[2], output }
}

/// Runs a command three times, and returns the run with the least CPU time.
pub fn best_of_three(command: &[&str]) -> Cost {
    (0..3).map(|_| measure(command)).min_by(|a, b| a.cpu_seconds.total_cmp(&b.cpu_seconds)).unwrap()
}

/// Call this first in `main`. If this process is a copy that [`measure`] started, it runs the
/// command, reports the cost on standard error and exits. Otherwise it does nothing.
pub fn run_if_child() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    if arguments.first().is_some_and(|first| first == METER) {
        let start = Instant::now();
        let status = Command::new(&arguments[1]).args(&arguments[2..]).status().unwrap();
        let (cpu_seconds, megabytes) = used_by_children();
        eprint!("{METER} {} {cpu_seconds} {megabytes}", start.elapsed().as_secs_f64());
        std::process::exit(status.code().unwrap_or(1));
    }
}

#[cfg(unix)]
fn used_by_children() -> (f64, f64) {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
    let bytes = usage.max_rss() as f64 * if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    ((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6, bytes / 1e6)
}

#[cfg(not(unix))]
fn used_by_children() -> (f64, f64) {
    (f64::NAN, f64::NAN)
}
