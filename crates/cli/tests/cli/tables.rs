//! Janken tables in the forms that people bring. The files are in `tests/tables`.

use std::path::Path;

use rust_xlsxwriter::Workbook;
use serde_json::Value;

use crate::run::{Run, list, piped, run, run_in};

const THIRDS: &str = "1/3 1/3 1/3";

pub fn janken(line: &str) -> Run {
    run_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/tables"), &format!("janken {line}"))
}

pub fn solve(text: &str) -> Run {
    piped("janken solve - --json", text.as_bytes())
}

pub fn each(signs: &Value, key: &str) -> String {
    Vec::from_iter(list(signs).iter().map(|sign| sign[key].as_str().unwrap())).join(" ")
}

/// Checks the shares, and that a note has the words, or that there is no note if there are none.
#[track_caller]
fn check(input: &str, result: &Value, shares: &str, words: &str) {
    assert_eq!(each(&result["signs"], "probability"), shares, "{input}");
    let notes = list(&result["notes"]);
    let is_noted = notes.iter().any(|note| note.as_str().unwrap().contains(words));
    assert!(if words.is_empty() { notes.is_empty() } else { is_noted }, "{input}: {notes:?}");
}

#[test]
fn each_file_has_its_answer_and_its_note() {
    for (line, shares, value, note) in [
        ("list-of-lists.txt", THIRDS, "0", ""),
        ("tuples.txt", "17/50 4/25 1/2", "0", ""),
        ("marks.csv", THIRDS, "0", "`○` was read as a win"),
        ("japanese-words.csv", THIRDS, "0", "`勝ち` was read as a win"),
        ("letters.csv", THIRDS, "0", "`W` was read as a win"),
        ("usage-column.csv", "3/8 3/8 1/4 0 0", "0", "`Share`"),
        ("penalty-kicks.csv", "1 0", "0", "--as payoffs"),
        ("penalty-kicks.csv --as payoffs", "23/60 37/60", "955/12", ""),
        ("hawk-dove.csv", "1 0", "0", "not zero-sum"),
        ("glico-long.csv --as margins", "2/5 2/5 1/5", "0", "margin"),
        ("hidden-row.xlsx", "1/2 1/6 1/3", "0", "hidden rows were left out: 5"),
        ("scores-as-times.xlsx", "1/2 1/6 1/3", "0", "read as scores"),
        ("calc.ods", "1/2 1/6 1/3", "0", ""),
        ("hidden-column.ods", "1 0", "0", "hidden columns were left out: 4"),
        ("number-beside-text.xlsx", "16/21 5/21", "6/7", ""),
        ("long-labels.nfg", "2/5 3/5", "1/5", "Labels"),
        ("same-labels.nfg", "2/5 3/5", "1/5", "`go (2)`"),
        ("two-payoffs-constant.csv", "1/6 5/6", "7/2", "always add up to 8"),
    ] {
        let result = janken(&format!("solve {line} --json")).json();
        check(line, &result, shares, note);
        assert_eq!(result["value"], value, "{line}");
    }
    let text = janken("solve list-of-lists.txt").text();
    assert!(text.starts_with("3 rows and 4 columns, read as payoffs"), "{text}");
}

#[test]
fn a_file_that_asks_another_question_is_refused() {
    for (file, words) in [("glico-long.csv", "--as margins"), ("far-cell.ods", "too far apart")] {
        janken(&format!("solve {file}")).refuses(&[file, words]);
    }
}

#[test]
fn long_records_are_balanced() {
    let folder = tempfile::tempdir().unwrap();
    let records = include_str!("../tables/long-records.csv");
    std::fs::write(folder.path().join("a.csv"), records).unwrap();
    let result = run_in(folder.path(), "janken balance a.csv --json --out even.csv").json();
    // The table that is saved needs no more handicaps, but for its rounding.
    let again = run_in(folder.path(), "janken balance even.csv --json").json();
    for handicap in each(&again["handicaps"], "handicap").split(' ') {
        assert!(kinkou_algebra::parse(handicap).unwrap().to_f64().value().abs() < 1e-14);
    }
    assert_eq!(result["verified"], true);
    assert_eq!(each(&result["handicaps"], "wanted"), ["1/26"; 26].join(" "));
}

#[test]
fn habits_are_told_with_how_the_game_was_read() {
    let line = "janken habits - --game ',L,R;L,58,95;R,93,70'";
    let text = piped(line, b"L\nR\nL\n").text();
    assert!(text.starts_with("Habits in 3 throws of 2 signs, read as matchups"), "{text}");
    assert!(text.contains("diagonal"), "{text}");
}

#[test]
fn a_programs_table_is_read_as_it_prints() {
    for text in [
        "[[1, 0], [0, 2]]",
        "((1, 0), (0, 2))",
        "{{1, 0}, {0, 2}}",
        "[1 0; 0 2]",
        "(1, 0)\n,,\n(0, 2)\n,,",
        "payoffs: [[1, 0], [0, 2]]",
        "[[1. 0.]\n [0. 2.]]",
        "[1, 0]\n[0, 2]",
        "A = np.array([\n  [1, 0],  # up\n  [0, 2],\n], dtype=float)",
        "```\n[\n [\n  1,\n  0\n ],\n [\n  0,\n  2\n ]\n]\n```",
        "[[Fraction(1, 2), 0], [0, 1]]",
        "[('u', 'l', 1), ('u', 'r', 0), ('d', 'l', 0), ('d', 'r', 2)]",
        "[[\"\", \"l\", \"r\"], [\"u\", 1, 0], [\"\\u30b0\", 0, 2]]",
    ] {
        check(text, &solve(text).json(), "2/3 1/3", "");
    }
    check("title", &solve("My game\n[[1, 0], [0, 2]]").json(), "2/3 1/3", "`My game`");
    assert_eq!(run("janken solve '[[1, 0], [0, 2]]' --json").json()["value"], "2/3");
    for text in [
        "[[1, 0], [0, 2]",
        "np.array([[1, 0], [3, 2]]).T",
        "[[1, 0], [0, 2]] * 2",
        "matrix(c(1, 0, 3, 2), nrow = 2)",
        "{'a': {'a': 0, 'b': 1}, 'b': {'a': -1, 'b': 0}}",
    ] {
        solve(text).refuses(&["list of rows"]);
    }
    solve("[[1, 0],\n [0, 2],\n [3]]").refuses(&["line 3"]);
}

#[test]
fn other_tables_of_each_kind_are_read() {
    for (text, shares, note) in [
        (",a,b,c\na,Tie,Win,Lose\nb,Lose,Tie,Win\nc,Win,Lose,Tie", THIRDS, "`Win`"),
        (",a,b,c\na,×,○,●\nb,●,×,○\nc,○,●,×", THIRDS, "`○`"),
        (",W,L,D\nW,D,W,L\nL,L,D,W\nD,W,L,D", THIRDS, "`W`"),
        ("a,b,win\nb,c,win\na,c,loss", THIRDS, "`win`"),
        ("W,L,7-3\nL,D,8-2\nD,W,6-4", "1/2 1/6 1/3", ""),
        (",a,b,c\na,5,7,4\nb,3,5,8\nc,6,2,5\nPick rate,20,30,50", "1/2 1/6 1/3", "`Pick rate`"),
        (",使用率,a,b,c\na,20%,5,7,4\nb,30%,3,5,8\nc,50%,6,2,5", "1/2 1/6 1/3", "`使用率`"),
        (",a,b,c,May\na,5,7,4,.2\nb,3,5,8,.3\nc,6,2,5,.5", "1/2 1/6 1/3", "`May`"),
        ("winner,loser,margin\na,b,3\nb,c,6\nc,a,6", "2/5 2/5 1/5", "margin"),
        ("winner,loser,points\na,b,3\nb,c,6\nc,a,6", "2/5 2/5 1/5", "margin"),
        ("deck,foe,rate\na,b,70\nb,c,80\na,c,40", "1/2 1/6 1/3", "taken to be 50"),
        (",a,b,Field\na,1,0,3\nb,0,2,1", "2/3 1/3", "`Field` has no row"),
        ("a,b,7\nb,c,8\nc,a,6", "1/2 1/6 1/3", "--as margins"),
        (",a,b,c\na,,07:03:00,04:06:00\nb,,,08:02:00\nc,,,", "1/2 1/6 1/3", ""),
        (",l,r\nu,(6, 2),(1, 7)\nd,(3, 5),(4, 4)", "1/6 5/6", "add up to 8"),
        ("[[(6, -6), (1, -1)], [(3, -3), (4, -4)]]", "1/6 5/6", "add up to 0"),
        (";a;b\na;5,0;6,5\nb;3,5;5,0", "1 0", ""),
    ] {
        check(text, &solve(text).json(), shares, note);
    }
    let doubtful = "\tl\tr\nu\t1,1\t1,2\nd\t1,0\t1,3";
    check(doubtful, &solve(doubtful).json(), "1 0", "If they are decimals");
}

#[test]
fn a_sign_whose_row_is_hidden_loses_its_column_too() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 1, ["a", "old", "b", "c"]).unwrap();
    sheet.write_column(1, 0, ["a", "old", "b", "c"]).unwrap();
    let chart = [[5, 1, 7, 4], [9, 5, 9, 9], [3, 1, 5, 8], [6, 1, 2, 5]];
    sheet.write_row_matrix(1, 1, chart).unwrap().set_row_hidden(2).unwrap();
    workbook.add_worksheet().set_name("Next").unwrap();
    let result = piped("janken solve - --json", &workbook.save_to_buffer().unwrap()).json();
    check("hidden", &result, "1/2 1/6 1/3", "hidden rows were left out: 3");
    check("sheets", &result, "1/2 1/6 1/3", "`--sheet` picks another: `Next`");
}
