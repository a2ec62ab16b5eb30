//! `kinkou market`.

use std::fs;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::run::{ink, peer, piped, run, run_in, svg_texts};

/// Names that each format could take for something else.
const AWKWARD: &str = r#"'=1+1>"<b>&amp;">"a\b_$#%" "*/ x;">=1+1'"#;

#[test]
fn what_people_read() {
    for (name, line) in [
        ("steps", "solve '1>2 1>3 2>4 3>4' --steps"),
        ("irregular", "solve '1>2 1>5 2>3 2>4 3>4 3>5 4>5'"),
        ("corner", "solve Toyota>Honda>Mazda --demand 100,2 --costs 10,14,35"),
        ("latex", "solve 1>2>3 --format latex"),
        ("csv", "solve 1>2 --format csv"),
        ("symbolic", "solve 1>2 --symbolic --steps"),
        ("prices", "solve 1>2 --substitution 1/2 --compete prices --costs 0.1,0 --steps"),
        ("sweep", "sweep 1>2 --vary F2 --from 0 --to 0.08 --step 0.02"),
        ("compare", "compare none 1>2"),
        ("survey", "census 4 --substitution 1/2 --compete prices"),
        ("links", "links '1>2 1>3'"),
        ("census", "census 5"),
        ("list", "list 3"),
    ] {
        assert_snapshot!(name, run(&format!("market {line}")).text());
    }
}

#[test]
fn json_has_exact_strings() {
    let result = run("market solve 1>2 --json").json();
    let follower = json!({"constant": "1/2", "terms": {"1": "-1/2"}});
    for (path, expected) in [
        ("/status", json!("regular")),
        ("/price", json!("1/4")),
        ("/total_output", json!("3/4")),
        ("/firms/0/quantity", json!("1/2")),
        ("/firms/0/reaction", json!({"constant": "1/2", "terms": {}})),
        ("/firms/1/profit", json!("1/16")),
        ("/firms/1/reaction", follower.clone()),
        ("/firms/1/strategy", follower),
        ("/checks/passed", json!(true)),
    ] {
        assert_eq!(result.pointer(path), Some(&expected), "{path}");
    }
    assert_eq!(run("market solve --firms 3 --demand 0.5,1/3 --json").json()["price"], "1/8");
}

#[test]
fn answers_without_an_equilibrium_have_a_reason_and_no_figures() {
    let irregular = run("market solve '1>2 1>6 2>3 2>4 2>5 3>5 3>6 4>6 5>6' --json --steps").json();
    let corner = run("market solve 1>2>3 --demand 100,1 --costs 10,10,31 --json").json();
    for (result, status, word, culprit) in
        [(&irregular, "irregular", "convex", 1), (&corner, "corner", "negative", 3)]
    {
        assert_eq!((&result["status"], &result["culprits"]), (&json!(status), &json!([culprit])));
        assert!(result["reason"].as_str().unwrap().contains(word));
        assert!(
            ["price", "total_output", "firms"]
                .iter()
                .all(|key| result.get(key) == Some(&Value::Null))
        );
    }
    assert_eq!(irregular["steps"].as_array().unwrap().len(), 6);
    // Those who are left keep their numbers.
    let corner = run("market solve 1>2>3 --costs 0.9,0,0 --json").json();
    assert_eq!(
        corner["corner"]["remainder"]["firms"][1]["strategy"]["terms"],
        json!({"2": "-1/2"})
    );
    assert_eq!(run("market links 1>2 --costs 0.9,0 --json").json()["pairwise_stable"], Value::Null);
}

#[test]
fn sets_layers_and_one_cost_are_read() {
    for (line, links, quantities) in [
        ("'{1→2, 1→3}'", "1>2 1>3", &["1/2", "1/6", "1/6"][..]),
        ("'｛１→２、１→３｝'", "1>2 1>3", &["1/2", "1/6", "1/6"]),
        ("∅ --firms 3", "none", &["1/4", "1/4", "1/4"]),
        ("--layers 3", "none", &["1/4", "1/4", "1/4"]),
        ("--layers 1,2,1", "1>2 1>3 1>4 2>4 3>4", &["1/2", "1/6", "1/6", "1/12"]),
        ("1>2 --demand 100,1 --costs 10", "1>2", &["45", "45/2"]),
    ] {
        let result = run(&format!("market solve {line} --json")).json();
        assert_eq!(result["market"]["links"], links, "{line}");
        let found = result["firms"].as_array().unwrap().iter().map(|firm| &firm["quantity"]);
        assert_eq!(Vec::from_iter(found), quantities, "{line}");
    }
}

#[test]
fn another_plausible_reading_gets_a_note() {
    for (typed, words) in [
        ("'1 2 3'", "--layers 1,2,3"),
        ("'My market\n1>2'", "`My market` was taken for a title"),
        ("1>2 --demand 100,1 --costs 1,5", "--costs 1.5"),
    ] {
        for command in ["solve", "links"] {
            let line = format!("market {command} {typed}");
            let notes = &run(&format!("{line} --json")).json()["notes"];
            assert!(notes[0].as_str().unwrap().contains(words), "{line}: {notes}");
            let text = run(&line).text();
            assert!(Vec::from_iter(text.split_whitespace()).join(" ").contains(words), "{text}");
        }
    }
    let file = piped("market solve --file - --firms 2 --json", b"1 2\n\n");
    let file: Value = serde_json::from_str(&file.out).unwrap();
    assert!(file[0]["notes"][0].as_str().unwrap().starts_with("Line 2 is empty"));
    assert_eq!(run("market solve 1>2 --json").json()["notes"], json!([]));
}

#[test]
fn links_give_differences_and_stability() {
    let result = run("market links 1>2 --json").json();
    assert_eq!(result["pairwise_stable"], false);
    // From Stackelberg's 1/8 and 1/16 to Cournot's 1/9.
    assert_eq!(result["changes"][0]["difference"]["profits"], json!(["-1/72", "7/144"]));
    assert_eq!(result["changes"][1]["status"], "cycle");
    assert!(run("market links --firms 3").text().contains("Pairwise stable"));
}

#[test]
fn a_listing_is_solved_the_same_in_any_notation_and_encoding() {
    let solve = |input: &[u8]| piped("market solve --file - --firms 4 --json", input).json();
    let expected = solve(run("market list 4").text().as_bytes());
    assert_eq!(expected.as_array().unwrap().len(), 31);
    for notation in ["links", "lines", "maxima", "matrix", "digraph6"] {
        let text = run(&format!("market list 4 --format {notation}")).text();
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(solve(text.as_bytes()) == expected && solve(&wide) == expected, "{notation}");
    }
    assert_eq!(run("market list 6 --count").text(), "5984\n");
    assert_eq!(run("market list 7 --threads 1").text(), run("market list 7 --threads 5").text());
}

#[test]
fn a_bad_line_stops_a_file_before_any_output() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("some.txt"), "1>2\n2>1\n1>2>1\n").unwrap();
    let refusal = run_in(folder.path(), "market solve --file some.txt --out all.csv");
    refusal.refuses(&["some.txt", "line 3", "1>2>1 is a cycle"]);
    assert!(!folder.path().join("all.csv").exists());
    piped("market solve --file - --costs 0,0", b"1>2\n1>3").refuses(&["--costs", "line 2"]);
    piped("market solve --file -", b"").refuses(&["standard input", "no structure"]);
}

#[test]
fn census_rows_follow_the_listing() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "market census 5 --out rows.csv").text();
    run_in(folder.path(), "market census 5 --out rows.jsonl --threads 3").text();
    let listing = run("market list 5").text();
    let solved = piped("market solve --file - --firms 5 --json", listing.as_bytes()).json();
    let lines = fs::read_to_string(folder.path().join("rows.jsonl")).unwrap();
    let mut csv = csv::Reader::from_path(folder.path().join("rows.csv")).unwrap();
    let rows: Vec<_> = csv.records().map(Result::unwrap).collect();
    assert_eq!((rows.len(), lines.lines().count()), (302, 302));
    for ((row, line), alone) in rows.iter().zip(lines.lines()).zip(solved.as_array().unwrap()) {
        let line: Value = serde_json::from_str(line).unwrap();
        assert_eq!(
            (&line["links"], &line["status"]),
            (&alone["market"]["links"], &alone["status"])
        );
        assert_eq!(line["quantities"][4], alone["firms"][4]["quantity"]);
        assert_eq!(
            [&row[0], &row[9]],
            [&line["links"], &line["quantities"][4]].map(|v| v.as_str().unwrap_or(""))
        );
    }
}

#[test]
fn shards_merge_into_exactly_the_whole() {
    let folder = tempfile::tempdir().unwrap();
    let here = |line: &str| run_in(folder.path(), &format!("market {line}"));
    for (firms, count) in [(2, 3), (7, 3)] {
        for index in 0..count {
            here(&format!("census {firms} --shard {index}/{count} --out {firms}-{index}.json"))
                .text();
        }
        let merged = here(&format!("merge {firms}-2.json {firms}-0.json {firms}-1.json --json"));
        assert_eq!(merged.text(), here(&format!("census {firms} --json")).text());
    }

    let part = fs::read_to_string(folder.path().join("7-2.json")).unwrap();
    let structures = serde_json::from_str::<Value>(&part).unwrap()["structures"].to_string();
    for (name, text) in [
        ("cut", part[..part.len() / 2].to_owned()),
        ("newer", part.replace("\"version\":1", "\"version\":2")),
        ("short", part.replacen("\"outcomes\":[\"", "\"outcomes\":[\"1 1 1 1 1 1 9\",\"", 1)),
        ("wrong", part.replace(&structures, "70000")),
        ("whole", here("census 3 --json").text()),
        ("other", here("solve 1>2 --json").text()),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for (last, words) in [
        ("", &["2/3 is missing"][..]),
        ("7-2.json 7-1.json", &["1/3 is there twice"]),
        ("2-2.json", &["2-2.json", "2 firms"]),
        ("absent", &["absent", "cannot be read"]),
        ("cut", &["cut", "not whole"]),
        ("newer", &["newer", "version 2"]),
        ("short", &["short", "damaged"]),
        ("wrong", &["243668 structures"]),
        ("whole", &["whole", "not a shard"]),
        ("other", &["other", "kinkou-market-census"]),
    ] {
        here(&format!("merge 7-0.json 7-1.json {last}")).refuses(words);
    }
}

#[test]
fn pictures_hold_every_structure_and_keep_names_as_text() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "market draw --sheet 4 --out all.svg --out all.png").text();
    let texts = svg_texts(&folder.path().join("all.svg"));
    assert_eq!(texts.iter().filter(|text| *text == "Quantities").count(), 31);
    assert!(texts.iter().any(|text| text == "x4 = 1/3 - (x2 + x3)/2"));
    assert!((0.005..0.1).contains(&ink(&folder.path().join("all.png"))));

    let names = ["=1+1", "<b>&amp;", r"a\b_$#%", "*/ x;"];
    run_in(folder.path(), &format!("market draw {AWKWARD} --out one.svg")).text();
    let dot = run(&format!("market draw {AWKWARD} --format dot")).text();
    let mut drawings = vec![folder.path().join("one.svg")];
    if let Some(svg) = peer("dot -Tsvg", &dot) {
        drawings.push(folder.path().join("graphviz.svg"));
        fs::write(&drawings[1], &svg[svg.find("<svg").unwrap()..]).unwrap();
        let sheet = peer("dot -Tplain", &run("market draw --sheet 3 --format dot").text()).unwrap();
        assert_eq!(sheet.lines().filter(|line| line.starts_with("edge")).count(), 10);
    }
    for texts in drawings.iter().map(|path| svg_texts(path)) {
        assert!(names.iter().all(|name| texts.iter().any(|text| text == name)), "{texts:?}");
    }
}

#[test]
fn names_are_not_formulas_or_commands() {
    let csv = run(&format!("market solve {AWKWARD} --format csv")).text();
    for row in csv::Reader::from_reader(csv.as_bytes()).records() {
        assert!(row.unwrap().iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
    }
    let latex = run(&format!("market solve {AWKWARD} --format latex --steps")).text();
    assert!(latex.contains(r"a\textbackslash{}b\_\$\#\%") && !latex.contains(r"a\b"));
}

#[test]
fn maxima_solves_the_reaction_functions_to_the_same_quantities() {
    let script =
        run(&format!("market solve {AWKWARD} --demand 100,2 --costs 1,2,3,4.5 --format maxima"))
            .text()
            + "print(is(linsolve(reactions, makelist(x[i], i, 4)) = quantities),
                 is(linsolve(strategies, makelist(x[i], i, 4)) = quantities),
                 is(subst(Q = total_output, demand) = price), firm_names[3], firm_names[4])$";
    if let Some(printed) = peer("maxima --very-quiet", &script) {
        assert_eq!(printed.trim(), r"true true true a\b_$#% */ x;");
    }
}

#[test]
fn bad_input_is_named() {
    for (line, words) in [
        ("solve '1>2 2>3 3>1'", &["STRUCTURE", "1>2>3>1 is a cycle"][..]),
        ("solve 2>2", &["itself"]),
        ("solve 1>5 --firms 4", &["firm 5 is beyond"]),
        ("solve 1>2 --firms 65", &["--firms", "1 to 64"]),
        ("solve", &["how many firms"]),
        ("solve 1>2 --costs 1,2,3", &["--costs", "2 firms, not 3"]),
        ("solve 1>2 --costs 1,x", &["--costs", "`x`"]),
        ("solve 1>2 --demand 1,0", &["--demand", "slope down"]),
        ("solve 1>2 --demand 1,-2", &["--demand", "slope down"]),
        ("solve 1>2 --demand 5", &["--demand", "two numbers"]),
        ("solve 1>2 --demand 1e9999,1", &["--demand", "too long"]),
        ("solve 1>2 --notation ascii", &["--notation", "digraph6"]),
        ("solve --layers 1,0,1", &["--layers", "1 or more"]),
        ("solve --layers 1.5,2", &["--layers", "`1.5`"]),
        ("solve --layers 60,5", &["--layers", "65"]),
        ("solve --layers 1,2 --firms 4", &["--firms", "3 firms"]),
        ("solve 1>2 --layers 1,1", &["--layers"]),
        ("links 1>1", &["itself"]),
        ("census 10", &["N", "1,165,948,612,902", "limit is 9"]),
        ("census 0", &["N", "not 0"]),
        ("census -1", &["whole number"]),
        ("census 4 --shard 2/2", &["--shard", "from 0"]),
        ("list 1000", &["more than 10^"]),
        ("list 3 --format svg", &["--format"]),
        ("draw --sheet 6", &["--sheet", "1 to 5"]),
    ] {
        run(&format!("market {line}")).refuses(words);
    }
}
