//! `kinkou janken`.

use std::fs;

use insta::assert_snapshot;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use serde_json::{Value, json};

use crate::run::{ink, piped, run, run_in, svg_texts};

const CHART: &str =
    ",Ryu,Ken,Guile,Zangief\nRyu,5,6,3,5.5\nKen,4,5,6.5,5\nGuile,7,3.5,5,4\nZangief,4.5,5,6,5\n";

fn janken(line: &str) -> Value {
    run(&format!("janken {line} --json")).json()
}

fn column(signs: &Value, key: &str) -> Value {
    signs.as_array().unwrap().iter().map(|sign| sign[key].clone()).collect()
}

#[test]
fn what_people_read() {
    for (name, line) in [
        ("many", "solve guangdong"),
        ("useless", "solve malaysian"),
        ("payoffs", "solve '1 1; 2.1 0; 0 2'"),
        ("balance", "balance french --slack 0.1"),
        (
            "compare",
            "compare french 'rock < paper < scissors < rock > well > scissors; paper > well'",
        ),
        ("crowd", "crowd 5 --rule minority --bias 0.9"),
        ("census", "census 7"),
    ] {
        assert_snapshot!(name, run(&format!("janken {line}")).text());
    }
}

#[test]
fn json_has_exact_strings_and_nulls() {
    let result = janken("solve king-flea");
    assert_eq!(
        json!([result["value"], result["unique"], result["amusement"], result["circle"]["warps"]]),
        json!(["0", true, 8, 1])
    );
    for key in ["probability", "min", "max"] {
        assert_eq!(column(&result["signs"], key), json!(["1/9", "1/9", "1/9", "1/3", "1/3"]));
    }
    assert_eq!(
        column(&janken("solve french")["signs"], "useless"),
        json!([true, false, false, false])
    );
    let payoffs = janken("solve '1 0 0 0; 0 .5 .5 .5'");
    assert_eq!(
        json!([payoffs["value"], payoffs["reading"], payoffs["unique"]]),
        json!(["1/3", "payoffs", false])
    );
    assert_eq!(column(&payoffs["columns"], "max"), json!(["1/3", "2/3", "2/3", "2/3"]));
    assert!(
        ["fair", "amusement", "circle"].iter().all(|key| payoffs.get(key) == Some(&Value::Null))
    );
    assert_eq!(janken("solve '-1 2; 3 -5' --as payoffs")["value"], "1/11");
    let large = janken("solve circle201");
    assert_eq!(
        json!([large["exact"], large["unique"], large["signs"][7]["min"]]),
        json!([false, null, null])
    );
    assert!(large["signs"][7]["probability"].as_str().unwrap().starts_with("0.00497512"));
}

#[test]
fn real_charts_have_their_known_answers() {
    let Some(data) = crate::run::shared_data() else { return };
    let solve = |file: &str| run_in(&data, &format!("janken solve {file} --json")).json();
    let played = |result: &Value| -> Vec<_> {
        let signs =
            result["signs"].as_array().unwrap().iter().filter(|sign| sign["probability"] != "0");
        signs.map(|sign| json!([sign["name"], sign["probability"]])).collect()
    };
    let expected = json!([["Boxer", "1/2"], ["Claw", "1/4"], ["Chun-Li", "1/4"]]);
    assert_eq!(json!(played(&solve("street-fighter-2-turbo.csv"))), expected);
    let types = solve("pokemon-type-efficacy.csv --as matchups");
    assert_eq!(played(&types).len(), 13);
    assert!(!types["notes"].to_string().contains("add up"));
    assert!(solve("military-shogi.csv")["notes"][0].as_str().unwrap().contains("地雷 and スパイ"));

    // The built-in game is that table with the mine and the spy tying.
    let chart = fs::read_to_string(data.join("military-shogi.csv")).unwrap();
    let mended = chart.trim_end().strip_suffix("-1,-1,-1,0").unwrap().to_owned() + "0,-1,-1,0";
    let mended = piped("janken solve - --json", mended.as_bytes()).json();
    assert_eq!(
        column(&mended["signs"], "record"),
        column(&janken("solve gunjin")["signs"], "record")
    );
}

#[test]
fn spreadsheet_exports_give_the_clean_result() {
    let solve =
        |text: &str| piped("janken solve - --json", text.as_bytes()).json()["signs"].clone();
    let expected = solve(CHART);
    for text in [
        CHART.replace(',', ";").replace('.', ","),
        format!("sep=;\n{}", CHART.replace(',', ";")),
        format!(
            "\u{feff}Season 2, week 3\r\n\r\n{}",
            CHART.replace(',', "\t").replace('\n', "\t\t\r\n\r\n")
        ),
        CHART
            .replace("5.5", "\"5,5\"")
            .replace("6.5", "\"6,5\"")
            .replace("3.5", "\"3,5\"")
            .replace("4.5", "\"4,5\""),
        CHART
            .replace(',', " , ")
            .replace('5', "５")
            .replace("Ken ,", "KEN ,")
            .replacen("\nKEN", "\nKen", 1),
        CHART
            .replace(',', " | ")
            .replace('\n', " |\n| ")
            .replacen("|\n", "|\n|---|---|\n", 1)
            .replacen(" |", "| |", 1),
        CHART.replace(',', "  "),
        CHART.replace(',', " ").replace('.', ","),
    ] {
        assert_eq!(solve(&text), expected, "{text}");
    }
    piped("janken solve -", format!("\n\n{}", CHART.replace("\nKen,4", "\n\nKen,four")).as_bytes())
        .refuses(&["standard input", "line 6, column 2", "`four`"]);
}

#[test]
fn a_workbook_costs_no_more_than_its_table() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |cells: &mut dyn Iterator<Item = (u32, u16, String)>| {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        for (row, column, text) in cells {
            sheet.write(row, column, text).unwrap();
        }
        workbook.save(folder.path().join("a.xlsx")).unwrap();
        run_in(folder.path(), "janken solve a.xlsx --json")
    };
    let mut far = (0..4).map(|at| {
        (1_000_000 + at as u32 / 2, 16_000 + at % 2, [1, 0, 0, 2][at as usize].to_string())
    });
    assert_eq!(solve(&mut far).json()["value"], "2/3");
    solve(&mut (0..3000).map(|at| (at.into(), at, "1".to_owned())))
        .refuses(&["more than 2000 signs"]);
    solve(&mut (0..500).map(|row| (row, 0, format!("{row:32000}"))))
        .refuses(&["unpacks to over 50 times"]);
}

#[test]
fn a_workbook_is_read_and_its_dates_are_noticed() {
    let folder = tempfile::tempdir().unwrap();
    let mut workbook = Workbook::new();
    workbook.add_worksheet();
    for name in ["Chart", "Spoilt"] {
        let sheet = workbook.add_worksheet().set_name(name).unwrap();
        sheet.write(0, 0, "Season 2").unwrap();
        for (row, line) in (2..).zip(CHART.lines()) {
            for (column, cell) in (1..).zip(line.split(',')) {
                match cell.parse::<f64>() {
                    // As a formula might leave it.
                    Ok(number) => sheet.write(row, column, number + 1e-15),
                    Err(_) => sheet.write(row, column, cell),
                }
                .unwrap();
            }
        }
        if name == "Spoilt" {
            let date = ExcelDateTime::from_ymd(2026, 6, 4).unwrap();
            sheet.write_with_format(3, 3, &date, &Format::new().set_num_format("d-mmm")).unwrap();
        }
    }
    workbook.save(folder.path().join("a.xlsx")).unwrap();
    fs::write(folder.path().join("cut.xlsx"), &workbook.save_to_buffer().unwrap()[..900]).unwrap();
    let here = |flags: &str| run_in(folder.path(), &format!("janken solve {flags}"));
    assert_eq!(
        here("a.xlsx --json").json()["signs"],
        piped("janken solve - --json", CHART.as_bytes()).json()["signs"]
    );
    here("a.xlsx --sheet spoilt").refuses(&["a.xlsx", "line 4, column 4", "is a date"]);
    here("a.xlsx --sheet Other").refuses(&["--sheet", "Chart and Spoilt"]);
    here("cut.xlsx").refuses(&["cut.xlsx", "workbook"]);
}

#[test]
fn what_is_saved_reads_back_with_names_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["=1+1", "<b>&\"x\"", "グー", "@home"];
    let chart = CHART
        .replace("Ryu", names[0])
        .replace("Ken", "\"<b>&\"\"x\"\"\"")
        .replace("Guile", names[2])
        .replace("Zangief", names[3]);
    fs::write(folder.path().join("chart.csv"), &chart).unwrap();
    let here = |line: &str| run_in(folder.path(), &format!("janken {line}"));
    let solved = here("solve chart.csv --json --out game.nfg --out signs.csv").json();
    assert_eq!(column(&solved["signs"], "name"), json!(names));
    let again = here("solve game.nfg --json").json();
    for key in ["reading", "value", "unique", "notes", "signs", "columns"] {
        assert_eq!(again[key], solved[key], "{key}");
    }

    let balanced = here("balance chart.csv --mix グー=40% --json --out even.csv").json();
    assert_eq!(
        (column(&balanced["handicaps"], "wanted"), &balanced["verified"]),
        (json!(["1/5", "1/5", "2/5", "1/5"]), &json!(true))
    );
    assert_eq!(here("solve even.csv --json").json(), balanced["after"]);
    assert_eq!(
        column(&here("compare chart.csv even.csv --json").json()["signs"], "name"),
        json!(names)
    );
    for file in ["signs.csv", "even.csv"] {
        let text = fs::read_to_string(folder.path().join(file)).unwrap();
        assert!(text.contains("'=1+1") && !text.contains(",=") && !text.contains("\n@"), "{text}");
    }
    here("balance chart.csv --out chart.csv").refuses(&["--out", "is the input"]);
    assert_eq!(fs::read_to_string(folder.path().join("chart.csv")).unwrap(), chart);

    here("draw chart.csv --out heat.svg").text();
    let texts = svg_texts(&folder.path().join("heat.svg"));
    assert!(names.iter().all(|name| texts.iter().filter(|text| text == name).count() == 2));
}

#[test]
fn each_picture_is_drawn() {
    let folder = tempfile::tempdir().unwrap();
    for (kind, text) in
        [("graph", "king (1/3)"), ("clock", "scissors beats paper"), ("heat", "33.3%")]
    {
        run_in(
            folder.path(),
            &format!("janken draw king-flea --kind {kind} --out a.svg --out a.png"),
        )
        .text();
        assert!(
            svg_texts(&folder.path().join("a.svg")).iter().any(|found| found == text),
            "{kind}"
        );
        assert!((0.003..0.1).contains(&ink(&folder.path().join("a.png"))), "{kind}");
    }
}

#[test]
fn compare_matches_signs_by_name() {
    let result = janken("compare 'a > b > c > a; a > gone' 'C > a; b > a; b > c; new = a'");
    assert_eq!(column(&result["signs"], "name"), json!(["C", "a", "b", "new", "gone"]));
    assert_eq!(column(&result["signs"], "mean_change"), json!(["0", "-1", "1", null, null]));
    assert_eq!(
        result["matchups"],
        json!([{"sign": "b", "against": "a", "old": "-1", "new": "1", "noise": null}])
    );
}

#[test]
fn balance_says_when_no_reversal_will_do() {
    assert_eq!(
        janken("balance french")["reversals"],
        json!({"count": null, "minimal": true, "at_least": null, "pairs": null})
    );
    assert_eq!(janken("balance '50 60; 40 50' --slack 2%")["slack"], "2");
    assert_eq!(janken("balance malaysian")["reversals"]["count"], 1);
    assert_eq!(
        janken("balance classic --slack 10%")["within_slack"][0],
        json!({"name": "rock", "min": "7/30", "max": "13/30"})
    );
}

#[test]
fn listings_are_filtered_and_shards_merge() {
    for (filters, count) in [
        ("9 --fair", 15),
        ("7 --efficient", 28),
        ("7 --fully-mixed", 12),
        ("7 --circular --fair", 1),
        ("4 --most-amusing", 0),
    ] {
        assert_eq!(run(&format!("janken list {filters}")).text().lines().count(), count);
        assert_eq!(run(&format!("janken list {filters} --count")).text(), format!("{count}\n"));
        assert_eq!(janken(&format!("list {filters}")).as_array().unwrap().len(), count);
    }
    let most =
        piped("janken solve - --json", run("janken list 5 --most-amusing").text().as_bytes())
            .json();
    assert_eq!(json!([most["amusement"], most["circle"]["warps"]]), json!([8, 1]));

    let folder = tempfile::tempdir().unwrap();
    let here = |line: &str| run_in(folder.path(), &format!("janken {line}"));
    let listed = |index| {
        run(&format!("janken list 8 --most-amusing --shard {index}/3")).text().lines().count()
    };
    (0..3).for_each(|index| {
        drop(here(&format!("census 8 --shard {index}/3 --out {index}.json")).text())
    });
    let whole = here("merge 2.json 0.json 1.json --json").json();
    assert_eq!(
        (&whole, &whole["most_amusing"]),
        (&janken("census 8"), &json!((0..3).map(listed).sum::<usize>()))
    );
    here("merge 0.json 1.json").refuses(&["2/3 is missing"]);
}

#[test]
fn a_crowd_is_exact_up_to_a_hundred() {
    let result = janken("crowd 100 --rule janken --group 4");
    assert_eq!(
        json!([result["expected_throws"], result["best"]["group"], result["exact"]]),
        json!(["2985/28", 4, true])
    );
    assert_eq!(janken("crowd 4 --rule janken")["tie_probability"], "13/27");
    let large = janken("crowd 999 --rule minority --bias 1");
    assert_eq!(
        json!([
            large["exact"],
            large["bias"]["expected_throws"],
            large["rules"][2]["bias"]["expected_throws"]
        ]),
        json!([false, "1", null])
    );
    // Only a throw in which all show one sign ties: 2^-998.
    assert!(large["tie_probability"].as_str().unwrap().starts_with("3.733"));
}

#[test]
fn bad_input_is_named() {
    for (line, words) in [
        ("solve 'a > b; b > a'", &["GAME", "line 1", "`b > a` contradicts `a > b`"][..]),
        ("solve '1 2; 3'", &["line 2", "this one has 1"]),
        ("solve '1 2; 3 y'", &["line 2, column 2", "`y`"]),
        ("solve clasic", &["clasic", "no such file", "classic"]),
        ("solve missing.csv", &["missing.csv", "no such file"]),
        ("solve circle8", &["odd"]),
        ("solve classic --as wins", &["--as", "matchups"]),
        ("solve '1 2 3; 4 5 6' --as matchups", &["2 rows and 3 columns"]),
        ("balance classic --mix 1,2", &["--mix", "3 signs"]),
        ("balance classic --mix well=50%", &["--mix", "`well`"]),
        ("balance classic --mix rock=2", &["--mix", "more than the whole"]),
        ("balance classic --slack -1", &["--slack"]),
        ("balance circle201", &["at most 200 signs"]),
        ("compare classic 'x > y'", &["NEW", "in common"]),
        ("compare 'a >' classic", &["OLD"]),
        ("draw same-different --kind clock", &["--kind"]),
        ("census 12", &["N", "154,108,311,168"]),
        ("list 0", &["N", "1 to 11"]),
        ("crowd 1", &["N", "2 to 1000"]),
        ("crowd 1001", &["N", "2 to 1000"]),
        ("crowd 9 --group 1", &["--group"]),
        ("crowd 9 --rule dice", &["--rule", "ring"]),
        ("crowd 9 --bias 1.5", &["--bias", "0 to 1"]),
    ] {
        run(&format!("janken {line}")).refuses(words);
    }
}

#[test]
fn a_top_row_with_nothing_inside_the_table_is_refused() {
    piped("janken solve -", b"1 a a \" \"scissors\" }\n{ c p \"scissors\" o y")
        .refuses(&["standard input"]);
}
