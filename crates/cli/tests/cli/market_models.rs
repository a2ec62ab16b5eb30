//! `kinkou market` where firms can be priced out, under the wider models, and over ranges.

use std::fs;

use serde_json::{Value, json};

use crate::run::{ink, list, peer, piped, run, run_in, shared_data, svg_texts};

fn answer(line: &str) -> Value {
    run(&format!("market {line} --json")).json()
}

fn each(result: &Value, key: &str) -> Value {
    list(&result["firms"]).iter().map(|firm| firm[key].clone()).collect()
}

#[test]
fn a_solved_corner_says_who_is_kept_out_by_whom() {
    let result = answer("solve '1>2 1>3 2>3' --demand 100,1 --costs 10,10,22");
    assert_eq!(each(&result, "quantity"), json!(["66", "12", "0"]));
    assert_eq!([&result["status"], &result["scope"], &result["price"]], ["corner", "global", "22"]);
    assert_eq!(result["kept_out"], json!([{"firm": 3, "deterred": true, "by": [1]}]));
    assert_eq!(each(&result, "strategy"), json!([{"constant": "66", "terms": {}}, null, null]));
}

#[test]
fn the_steps_derive_the_limit_quantity() {
    // The limit is 1 - 2√F, which earns 2√F(1 - 2√F). A Stackelberg leader earns 1/8.
    let line = "solve 'incumbent>entrant' --fixed 0,1/100 --steps";
    let entry = &answer(line)["entry"];
    assert_eq!(entry["keeping_out"], json!({"quantity": "4/5", "profit": "4/25"}));
    assert_eq!(entry["letting_in"], json!({"quantity": "1/2", "profit": "1/8"}));
    let losing = run("market solve '1>2' --demand 20,1 --costs 12,8 --fixed 16,2 --steps").text();
    assert!(losing.contains("staying out, which earns 0"), "{losing}");
    insta::assert_snapshot!("entry", run(&format!("market {line}")).text());
    assert!(run(&format!("market {line} --format latex")).text().contains(r"x_{1} \ge"));
}

#[test]
fn a_comparison_knows_a_firm_in_any_case() {
    assert_eq!(answer("compare 'A>B' 'b>a'")["second"], answer("compare 'A>B' 'B>A'")["second"]);
}

#[test]
fn a_change_in_letters_is_one_term_where_it_is_linear() {
    // (a + 2*c1 + c2)/4 under Stackelberg, less (a + c1 + c2)/3 under Cournot.
    assert_eq!(
        answer("compare none '1>2' --symbolic")["difference"]["price"],
        "-(a - 2*c1 + c2)/12"
    );
}

#[test]
fn a_corner_does_not_depend_on_the_numbering_and_names_who_fails() {
    let goods = "--demand 20,1 --substitution 9/10 --compete prices";
    for market in [
        "'1>2 1>3 1>4 2>3 3>4' --costs 8,5,10,10 --fixed 9,0,0,0",
        "'2>4 2>3 2>1 4>3 3>1' --costs 10,8,10,5 --fixed 0,9,0,0",
    ] {
        assert_eq!(answer(&format!("solve {market} {goods}"))["price"], "80/9", "{market}");
    }
    let unsolved = answer(&format!("solve none --firms 2 --fixed 25,0 {goods}"));
    assert_eq!(unsolved["culprits"], json!([1]));
}

#[test]
fn an_irrational_answer_has_decimals_and_its_surd() {
    let market = "solve --layers 1,1,1,1 --demand 100,1 --costs 8,3,1,9";
    let result = answer(market);
    assert_eq!([&result["price"], &result["surds"]["price"]], ["12.4641016151", "9 + 2√3"]);
    assert_eq!(result["exact"], false);
    for (format, surd) in
        [("text", "9 + 2√3"), ("latex", r"9 + 2\sqrt{3}"), ("maxima", "9 + 2*sqrt(3)")]
    {
        assert!(run(&format!("market {market} --format {format}")).text().contains(surd));
    }
}

#[test]
fn an_answer_that_a_large_deviation_beats_is_local_in_every_format() {
    let market = "1>2>3 --demand 100,1 --fixed 0,0,150";
    let result = answer(&format!("solve {market}"));
    assert_eq!(result["scope"], "local");
    assert!(result["deviation"]["firm"].is_number());
    for command in [
        "solve --format text",
        "solve --format csv",
        "solve --format latex",
        "solve --format maxima",
        "links",
        "draw --format svg",
    ] {
        let text = run(&format!("market {command} {market}")).text();
        assert!(text.to_lowercase().contains("local") && !text.contains("Checked"), "{text}");
    }
}

#[test]
fn links_compare_true_equilibria() {
    let result = answer("links --firms 2 --fixed 0,1/100");
    // From Cournot's 1/9 and 1/9 - 1/100 to a leader that earns 4/25 alone.
    assert_eq!(result["changes"][0]["difference"]["profits"], json!(["11/225", "-91/900"]));
    assert_eq!(
        [&result["changes"][0]["status"], &result["changes"][0]["scope"]],
        ["corner", "global"]
    );
}

#[test]
fn maxima_derives_the_same_answers_in_letters() {
    // Each firm's quantity, from the inverse demand, or from its inverse where the firms set prices.
    let demand = "G: 1/3$ P(i) := a - b*(x[i] + G*(x[1] + x[2] + x[3] - x[i]))$";
    for (compete, setup, v, answers) in [
        ("quantities", "u: makelist((P(i) - c[i])*x[i], i, 3)$", "x", "quantities"),
        (
            "prices",
            "u: subst(linsolve(makelist(p[i] = P(i), i, 3), [x[1], x[2], x[3]]), makelist((p[i] - c[i])*x[i], i, 3))$",
            "p",
            "prices",
        ),
    ] {
        let line = format!(
            "market solve --layers 1,2 --symbolic --substitution 1/3 --compete {compete} --format maxima"
        );
        let script = run(&line).text()
            + &format!(
                "{demand} {setup}
                 r: linsolve([diff(u[2], {v}[2]), diff(u[3], {v}[3])], [{v}[2], {v}[3]])$
                 f: linsolve(diff(subst(r, u[1]), {v}[1]), {v}[1])$ s: append(f, subst(f, r))$
                 print(ratsimp([map(rhs, s) - map(rhs, {answers}), subst(s, u) - profits, map(rhs, r) - map(rhs, rest(strategies))]))$"
            );
        if let Some(printed) = peer("maxima --very-quiet", &script) {
            assert_eq!(printed.replace(' ', "").trim(), "[[0,0,0],[0,0,0],[0,0]]", "{compete}");
        }
    }
}

#[test]
fn letters_are_kept_in_every_format() {
    for (command, expected) in [
        ("solve --json", "(a - 2*c1 + c2)/(2*b)"),
        ("solve --format csv", "(a - 2*c1 + c2)/(2*b)"),
        ("solve --format latex", r"\dfrac{a - 2 c_{1} + c_{2}}{2 b}"),
        ("draw --format svg", "x1 = (a - 2*c1 + c2)/(2*b)"),
        ("links", "-(a - 2*c1 + c2)^2/(72*b)"),
    ] {
        assert!(
            run(&format!("market {command} 1>2 --symbolic")).text().contains(expected),
            "{command}"
        );
    }
}

#[test]
fn a_leader_gains_in_quantities_and_a_follower_in_prices() {
    for (compete, expected) in [("quantities", [1, 0]), ("prices", [0, 1])] {
        let first =
            &answer(&format!("census 2 --substitution 1/2 --compete {compete}"))["moving_first"];
        assert_eq!([&first["leader_ahead"], &first["follower_ahead"]], expected);
    }
    let [wide, plain] = ["census 5 --moving-first", "census 5"].map(answer);
    for key in [
        "structures",
        "irregular",
        "distinct_outcomes",
        "pairwise_stable",
        "best_for_one_firm",
        "stable_structures",
    ] {
        assert_eq!(wide[key], plain[key], "{key}");
    }
}

#[test]
fn a_sweep_gives_a_table_and_a_plot() {
    let folder = tempfile::tempdir().unwrap();
    let line = "market sweep Ann>Bo --demand 100,1 --costs 10 --vary Bo --from 40 --to 60 --step 5 --out a.csv --out a.png --out a.svg";
    run_in(folder.path(), line).text();
    let mut rows = csv::Reader::from_path(folder.path().join("a.csv")).unwrap();
    assert_eq!(
        Vec::from_iter(rows.headers().unwrap().iter().take(5)),
        ["c2", "status", "scope", "answer", "x1"]
    );
    assert_eq!(
        Vec::from_iter(rows.records().map(|row| row.unwrap()[4].parse::<f64>().unwrap())),
        [60.0, 55.0, 50.0, 45.0, 45.0]
    );
    assert!(svg_texts(&folder.path().join("a.svg")).contains(&"Firm 2 Bo".to_owned()));
    assert!(ink(&folder.path().join("a.png")) > 0.005);
}

#[test]
fn a_firm_that_is_named_like_a_figure_gets_a_note() {
    for (line, varied, notes) in [
        ("A>B --vary B", "c2", 1),
        ("A>B --vary b", "b", 0),
        ("a>b --vary b", "b", 1),
        ("Ann>Bo --vary bo", "c2", 0),
    ] {
        let result = answer(&format!("sweep {line} --from 1 --to 2 --step 1"));
        assert_eq!(
            (result["vary"].as_str().unwrap(), list(&result["notes"]).len()),
            (varied, notes),
            "{line}"
        );
    }
}

#[test]
fn compared_structures_share_their_firms() {
    for (line, links, rises) in [
        ("Ann>Bo Bo>Ann", "Bo>Ann", json!(["-1/4", "1/4"])),
        ("Ann>Bo 2>1", "Bo>Ann", json!(["-1/4", "1/4"])),
        ("--layers 1,1 none", "none", json!(["-1/6", "1/12"])),
        ("1>2 1>3", "1>3", json!(["0", "0", "0"])),
    ] {
        let result = answer(&format!("compare {line}"));
        assert!(result["second"]["market"]["links"].as_str().unwrap().contains(links), "{line}");
        assert_eq!(result["difference"]["quantities"], rises, "{line}");
    }
}

#[test]
fn a_file_of_structures_becomes_a_sheet() {
    let sheet = piped("market draw --file - --format dot", b"4>1 1>3\n1>2\n").text();
    assert!(sheet.contains("2 structures") && sheet.contains("(row 11 in the"), "{sheet}");
    let rows =
        piped("market solve --file - --json", b"name;links;x1;x2\nlead;1>2;1;1\nTotal;;1;1\n").out;
    let rows: Value = serde_json::from_str(&rows).unwrap();
    assert!(rows[0]["notes"][1].as_str().unwrap().starts_with("Line 3 is blank"));
    let Some(data) = shared_data() else { return };
    let table = fs::read(data.join("market-four-firms.tsv")).unwrap();
    let solved = piped("market solve --file - --json", &table).out;
    let solved: Value = serde_json::from_str(&solved).unwrap();
    assert_eq!(list(&solved).len(), 31);
    for (result, line) in
        list(&solved).iter().zip(String::from_utf8(table).unwrap().lines().skip(1))
    {
        let cells = Vec::from_iter(line.split('\t'));
        assert_eq!(
            (result["paper"]["row"].to_string(), &result["paper"]["quantities"]),
            (cells[0].to_owned(), &json!(cells[6..]))
        );
    }
}

#[test]
fn bad_models_are_named() {
    for (line, words) in [
        ("solve 1>2 --compete prices", &["--substitution", "below 1"][..]),
        ("solve 1>2 --compete quality", &["--compete", "prices"]),
        ("solve 1>2 --substitution 2", &["--substitution", "at most 1"]),
        ("solve 1>2>3 --substitution -1/2", &["--substitution", "more than -1/2"]),
        ("solve 1>2 --fixed 1,2,3", &["--fixed", "2 firms"]),
        ("solve 1>2 --fixed -1", &["--fixed", "negative"]),
        ("solve 1>2 --symbolic --costs 1", &["--symbolic", "letters"]),
        ("sweep 1>2 --vary c3 --from 0 --to 1", &["--vary", "c1 to c2"]),
        ("sweep 1>2 --vary b --from 0 --to 1", &["--vary", "b = 0"]),
        ("sweep 1>2 --vary a --from 2 --to 1", &["--to", "more than"]),
        ("sweep 1>2 --vary a --from 1 --to 2 --step 0", &["--step", "1001"]),
        ("compare 1>2 Ann>Bo", &["OTHER", "alike"]),
        ("compare 1>2 1>3 --firms 2", &["OTHER", "3 firms"]),
        ("compare none none", &["--firms"]),
        ("census 8 --substitution 1/2", &["N", "limit is 7"]),
    ] {
        run(&format!("market {line}")).refuses(words);
    }
}
