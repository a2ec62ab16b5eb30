//! Files as people keep them give the clean file's result.

use rust_xlsxwriter::Workbook;
use serde_json::{Value, json};

use crate::run::{piped, run, run_in};

/// What `command` prints under `key` for each text is what it prints for the first.
#[track_caller]
fn assert_alike(command: &str, key: &str, texts: &[&str]) {
    let read = |text: &str| {
        let run = piped(&format!("{command} --json"), text.as_bytes());
        assert_eq!(run.status, 0, "{text}: {}", run.err);
        let result: Value = serde_json::from_str(&run.out).unwrap();
        result.pointer(key).unwrap().clone()
    };
    let clean = read(texts[0]);
    texts[1..].iter().for_each(|text| assert_eq!(read(text), clean, "{text}"));
}

const CHART: &str = ",Ryu,Ken,Guile\nRyu,5,6,3\nKen,4,5,6.5\nGuile,7,3.5,5\n";

#[test]
fn a_chart_with_words_round_it() {
    assert_alike(
        "janken solve -",
        "/signs",
        &[
            CHART,
            &format!("Matchups, season 2, week 3, final\n{CHART}"),
            &format!("2026-03-01\n{CHART}"),
            &format!("Club\nLeague\nSeason\nWeek\nFinal\n{CHART}"),
            &CHART.replace(",5,", ",#N/A,"),
            ",Ryu,Ken,Guile,Total\nRyu,5,6,3,14\nKen,4,5,6.5,15.5\nGuile,7,3.5,5,15.5\nTotal,16,14.5,14.5,45\n",
            "a,b,won\nRyu,Ken,6\nRyu,Guile,3\nKen,Guile,6.5\nTotal,,15.5\n",
            ",Ryu,Ken,Guile,Rank\nRyu,5,6,3,3\nKen,4,5,6.5,1\nGuile,7,3.5,5,2\n",
        ],
    );
}

#[test]
fn a_mark_that_could_mark_thousands_gets_a_note() {
    for (text, value, doubtful) in [
        ("1,250;0\n0;1,250\n", "5/8", "1,250"),
        ("1.250;0,5\n2.000;0,25\n", "1/2", "1.250` was read as a whole"),
        ("1.250;0,5\n2.5;1.125\n", "9/8", "1.250` was read as a decimal"),
    ] {
        let result = piped("janken solve - --as payoffs --json", text.as_bytes()).json();
        assert_eq!(result["value"], value);
        assert!(result["notes"].to_string().contains(doubtful), "{}", result["notes"]);
    }
}

#[test]
fn rules_in_a_list() {
    assert_alike(
        "janken solve -",
        "/signs",
        &[
            "a > b\nb > c\nc > a\nd > a\n",
            "Who beats whom\n•a --> b\n•b --> c\n•c => a\n•d > a # new\n",
            "a > b #blunts\nb > c\t# cuts\nc > a\nd > a\n",
            "1.\ta > b。\n2.\tb > c。\n3.\tc > a。\n4.\td > a。\n",
        ],
    );
}

#[test]
fn a_title_above_a_clock_or_a_gambit_file() {
    let gambit = "NFG 1 R \"\" { \"A\" \"B\" } { 2 2 }\n1 -1 0 0 0 0 2 -2\n";
    for (title, text) in [
        ("Draft 2", "clock 12: rock 0, paper 4, scissors 8, pot 7\n"),
        ("Draft of May 2026", "rock 0\npaper 4\nscissors 8\non a clock of 12\n"),
        ("Draft 2", gambit),
    ] {
        assert_alike("janken solve -", "/signs", &[text, &format!("{title}\n{text}")]);
    }
}

#[test]
fn throws_among_other_columns() {
    let throws = [("rock", "paper"), ("rock", "rock"), ("paper", "scissors"), ("rock", "paper")];
    let record = |head: &str, line: fn(usize, &str, &str) -> String| {
        let lines = throws.iter().cycle().take(24).enumerate();
        lines.fold(head.to_owned(), |text, (at, (own, theirs))| text + &line(at + 1, own, theirs))
    };
    assert_alike(
        "janken habits -",
        "/habits",
        &[
            &record("player,opponent\n", |_, own, theirs| format!("{own},{theirs}\n")),
            &record("", |at, own, theirs| format!("{at},{own},{theirs}\n")),
            &record("Round;Me;Kim\n", |at, own, theirs| format!("{at};{own};{theirs}\n")),
            &record("round,bot,kim\n", |at, own, theirs| format!("{at},{theirs},{own}\n")),
            &record("Rock Paper Scissors\n", |_, own, theirs| format!("{own}\t{theirs}\n")),
        ],
    );
}

#[test]
fn a_structure_from_a_spreadsheet_or_from_maxima() {
    assert_alike(
        "market solve -",
        "/0/price",
        &[
            "1>2 1>3\n",
            "2026-03-01\n1-->2 1=>3\n",
            "0,0 1,0 1,0\n0,0 0,0 0,0\n0,0 0,0 0,0\n",
            "/* a star */\n(%o1) [[1,[2,3]]] /* saved */\n",
            "```\nC,B,A,\n1,1,0,A\n0,0,0,B\n0,0,0,C\n```\n",
            "/* a */ [[1,[2]], /* and */ [1,[3]]] /* b */\n",
            "Who sees whom\n,A,B,C,Total\nA,,1,1,2\nB,,,,0\nC,,,,0\nTotal,0,1,1,2\n",
            "| | C | B | A |\n|--|--|--|--|\n| a | 1 | 1 | x |\n| b | - | x | - |\n| c | x | - | - |\n",
        ],
    );
    let named = piped("market solve - --json", b";C;B;A\nA;1;;\nB;;;\nC;;1;\n").json();
    assert_eq!(named[0]["market"]["links"], "A>C C>B");
    piped("market solve -", b",A,B\nA,,2\nB,,\n").refuses(&["line 2", "`2`"]);
    piped("market solve -", b",A,B,C\nA,0,1,1\nB,0,0,0\n").refuses(&["line 1", "no row"]);
    piped("market solve -", b",A,B\nA,0,1\nB,0,0\nC,0,0\n").refuses(&["line 4", "no column"]);
}

#[test]
fn a_list_that_could_have_thousands_gets_a_note() {
    let notes = |stacks: &str| {
        run(&format!("poker icm --stacks {stacks} --payouts 2,1 --json")).json()["notes"]
            .to_string()
    };
    assert!(notes("12,500,9,250").contains("write `12500,9250`"));
    assert_eq!([notes("12500,9250"), notes("120,500,90")], ["[]", "[]"]);
}

#[test]
fn an_equals_sign_in_a_cell_is_a_tie_and_no_rule() {
    let table = ",A,B,C\nA,=,W,L\nB,L,=,W\nC,W,L,=\n";
    let result = piped("janken solve - --json", table.as_bytes()).json();
    let shares = result["signs"].as_array().unwrap().iter().map(|sign| &sign["probability"]);
    assert_eq!(shares.collect::<Vec<_>>(), ["1/3"; 3]);
}

#[test]
fn what_only_looks_like_a_margin_is_kept() {
    for (text, signs) in [
        ("rock 0\npaper 4\nclock 12\nscissors 8\n", 3),
        (",Left,Right\nTotal war,1,-1\nPlace,-1,2\nRaid,0,0\n", 3),
        ("L,M,R\n3,1,2\n0,2,1\n4,1,1\n-1,2,2\n", 4),
        ("Android #17 > Android #18\n", 2),
    ] {
        let result = piped("janken solve - --json", text.as_bytes()).json();
        assert_eq!(result["signs"].as_array().unwrap().len(), signs, "{text}");
    }
    let habits = piped("janken habits - --json", b"RPSRPSRRPSSSPR\nR\nP\nS\n").json();
    assert_eq!(habits["throws"], 17);

    let links = |text: &str| {
        let markets = piped("market solve - --json", text.as_bytes()).json();
        Value::from_iter(
            markets.as_array().unwrap().iter().map(|one| one["market"]["links"].clone()),
        )
    };
    assert_eq!(links(",2,1,3\n2,0,1,1\n1,0,0,0\n3,0,0,0\n"), json!(["2>1 2>3"]));
    assert_eq!(links(",A,B\nA,0,1\nB,0,0\nA,0,0\nB,1,0\n"), json!(["A>B", "B>A"]));
}

#[test]
fn what_is_spoilt_is_not_taken_for_a_margin() {
    for (game, text, words) in [
        ("janken", "rock0, paper 4,\nscissors 8 on a clock of 12", "`rock0`"),
        ("janken", "Up,4-Jun,3-Jul\nDown,10-0,0-10\nMid,0-10,10-0\n", "date"),
        ("janken", "Ryu,Ken,4-Jun\nAlex,Guile,6\nGuile,Blanka,6\nBlanka,Alex,6\n", "date"),
        ("market", ",A,B,C\nA,,1,\nB,,,\n", "no row"),
        ("market", ",A,B\nA,0,1,1\nB,0,0,1\n", "column 4"),
        ("market", ",A,B\nA,0,1\nB,0,0\nSecond case\nA,0,0\nB,1,0\n", "line 4"),
    ] {
        piped(&format!("{game} solve -"), text.as_bytes()).refuses(&[words]);
    }
    run("market solve absent.csv").refuses(&["absent.csv", "no such file"]);
}

#[test]
fn a_workbook_gives_its_first_visible_table() {
    let folder = tempfile::tempdir().unwrap();
    let mut workbook = Workbook::new();
    workbook.add_worksheet().set_hidden(true).write_row_matrix(0, 0, [[9, 0], [0, 9]]).unwrap();
    workbook.add_worksheet().set_active(true);
    workbook.add_worksheet().write_row_matrix(0, 0, [[1, 0], [0, 2]]).unwrap();
    workbook.save(folder.path().join("a.xlsx")).unwrap();
    let value = |flags: &str| {
        run_in(folder.path(), &format!("janken solve a.xlsx --json {flags}")).json()["value"]
            .clone()
    };
    assert_eq!([value(""), value("--sheet sheet1")], ["2/3", "9/2"]);
}
