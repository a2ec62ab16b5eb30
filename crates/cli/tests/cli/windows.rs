//! What users of Windows need: wildcards, and CSV that Excel opens.

use std::fs;

use crate::run::run_in;

#[test]
fn wildcards_are_expanded_without_a_shell() {
    let folder = tempfile::tempdir().unwrap();
    let here = |line: &str| run_in(folder.path(), &format!("market {line}"));
    fs::create_dir(folder.path().join("[1]")).unwrap();
    for index in 0..2 {
        here(&format!("census 4 --shard {index}/2 --out [1]/part-{index}.json")).text();
    }
    for parts in ["[1]/part-*.json", "[1]/PART-?.JSON", "*/*"] {
        assert_eq!(here(&format!("merge {parts} --json")).json()["structures"], 31, "{parts}");
    }
    here("merge *.json").refuses(&["*.json", "cannot be read"]);
    here("merge [1]/*.json --out [1]/part-0.json").refuses(&["--out"]);

    fs::write(folder.path().join("a.txt"), "1>2").unwrap();
    assert_eq!(here("solve *.txt --json").json()[0]["price"], "1/4");
    fs::write(folder.path().join("b.txt"), "1>2>3").unwrap();
    here("solve *.txt").refuses(&["2 files", "a.txt", "b.txt"]);
}

#[test]
fn csv_with_japanese_names_has_a_byte_order_mark() {
    let folder = tempfile::tempdir().unwrap();
    let saved = |structure: &str, name: &str| {
        run_in(folder.path(), &format!("market solve {structure} --out {name}")).text();
        fs::read_to_string(folder.path().join(name)).unwrap()
    };
    let csv = saved("日産>本田", "a.csv");
    assert!(csv.starts_with("\u{feff}structure,") && csv.contains("日産"));
    assert!(saved("1>2", "a.csv").starts_with("structure,"));
    assert!(saved("日産>本田", "a.json").starts_with('{'));
}
