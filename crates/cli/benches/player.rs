//! Times the predicting player's throws, and then runs `roshambo.py` to score it against opponents.
//!
//! The times are in `docs/benchmarks.md`, and the scores in `docs/janken/player.md`.

mod meter;

use std::process::Command;

use meter::{KINKOU, measure};
use rand::{RngExt, SeedableRng};

fn main() {
    meter::run_if_child();
    let folder = tempfile::tempdir().unwrap();
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    println!("| throws | microseconds each | MB |\n|--:|--:|--:|");
    for throws in [10_000, 1_000_000] {
        let path = folder.path().join("throws");
        let signs: String = (0..throws)
            .map(|_| ["rock\n", "paper\n", "scissors\n"][random.random_range(0..3)])
            .collect();
        std::fs::write(&path, signs).unwrap();
        let cost = measure(&["sh", "-c", &format!("'{KINKOU}' janken bot < '{}'", path.display())]);
        assert_eq!(cost.output.lines().count(), throws + 1);
        println!(
            "| {throws} | {:.0} | {:.1} |",
            1e6 * cost.cpu_seconds / throws as f64,
            cost.megabytes
        );
    }
    let here = env!("CARGO_MANIFEST_DIR");
    let mut python = Command::new("python3");
    python.args([
        &format!("{here}/benches/roshambo.py"),
        KINKOU,
        &format!("{here}/../../../shared/data/human-throws.csv"),
    ]);
    assert!(python.status().unwrap().success());
}
