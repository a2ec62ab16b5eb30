//! The eight-firm listing and census in CPU time, beside nauty, which only generates.
//!
//! The results are in `docs/benchmarks.md`.

mod meter;

use meter::{Cost, KINKOU, best_of_three};
use serde_json::Value;

const STRUCTURES: &str = "20286025";

fn main() {
    meter::run_if_child();
    println!("| work | CPU seconds | times nauty | seconds | MB |");
    println!("|---|--:|--:|--:|--:|");
    let nauty = best_of_three(&["sh", "-c", "nauty-geng -q 8 | nauty-directg -a -u"]);
    assert!(nauty.output.contains(STRUCTURES), "{}", nauty.output);
    let row = |name: &str, Cost { cpu_seconds, seconds, megabytes, .. }: &Cost| {
        let ratio = cpu_seconds / nauty.cpu_seconds;
        println!("| {name} | {cpu_seconds:.2} | {ratio:.2} | {seconds:.2} | {megabytes:.0} |");
    };
    row("`nauty-geng -q 8 \\| nauty-directg -a -u`", &nauty);

    // The time to write the lines into a pipe and to count them is included.
    let piped = format!("'{KINKOU}' market list 8 | wc -l");
    let counted = [KINKOU, "market", "list", "8", "--count"];
    for (name, command) in
        [("`list 8 --count`", &counted[..]), ("`list 8 \\| wc -l`", &["sh", "-c", &piped])]
    {
        let cost = best_of_three(command);
        assert_eq!(cost.output.trim(), STRUCTURES);
        row(name, &cost);
    }

    let census = best_of_three(&[KINKOU, "market", "census", "8", "--json"]);
    let result: Value = serde_json::from_str(&census.output).unwrap();
    assert_eq!(result["structures"].to_string(), STRUCTURES);
    row("`census 8`", &census);

    for firms in [30, 64] {
        let links = (1..=firms).flat_map(|b| (1..b).map(move |a| format!("{a}>{b} ")));
        let solve =
            best_of_three(&[KINKOU, "market", "solve", &links.collect::<String>(), "--json"]);
        assert!(solve.output.contains(&format!("\"price\":\"1/{}\"", 1u128 << firms)));
        let Cost { cpu_seconds, seconds, megabytes, .. } = solve;
        println!(
            "| `solve`, the complete order of {firms} | {cpu_seconds:.2} | | {seconds:.2} | {megabytes:.0} |"
        );
    }
}
