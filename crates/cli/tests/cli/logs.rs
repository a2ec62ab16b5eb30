//! Match logs and tables with counts, in the forms that people keep them.

use serde_json::{Value, json};

use crate::run::{list, piped, run_in, svg_texts};
use crate::tables::{each, janken, solve};

/// Ann's deck, Bob's deck, and whether Ann won. `a` beats `b` 3-1, `b` beats `c` 2-1, and `c` beats `a` 4-1.
fn games() -> Vec<(&'static str, &'static str, bool)> {
    let pairs = [("ant", "bee", 3, 1), ("bee", "cat", 2, 1), ("cat", "ant", 4, 1)];
    let each = pairs
        .into_iter()
        .flat_map(|(a, b, wins, losses)| (0..wins + losses).map(move |game| (a, b, game < wins)));
    each.enumerate()
        .map(|(place, (a, b, won))| if place % 3 == 2 { (b, a, !won) } else { (a, b, won) })
        .collect()
}

/// The leads are 1/4, 1/6 and 3/10, and each sign's share is in proportion to the lead between the other two.
const SHARES: &str = "10/43 18/43 15/43";

fn log(header: &str, line: impl Fn(&str, &str, bool) -> String) -> String {
    let lines = games().into_iter().map(|(a, b, won)| line(a, b, won) + "\n");
    header.to_owned() + &lines.collect::<String>()
}

fn pick<T>(won: bool, yes: T, no: T) -> T {
    if won { yes } else { no }
}

fn dated() -> String {
    log("date,deck,opponent,result\n", |a, b, won| {
        format!("2025-01-02,{a},{b},{}", pick(won, "W", "L"))
    })
}

fn share(result: &Value, name: &str) -> Value {
    list(&result["signs"]).iter().find(|sign| sign["name"] == name).unwrap()["probability"].clone()
}

#[test]
fn the_files_have_their_answers() {
    for file in ["log-dated.csv", "log-winner-loser.csv", "log-totals.csv"] {
        let result = janken(&format!("solve {file} --json")).json();
        let shares = ["Aggro", "Combo", "Midrange"].map(|name| share(&result, name));
        assert_eq!(shares, ["490/1637", "775/3274", "1519/3274"], "{file}");
    }
    let rounded = share(&janken("solve log-rates.csv --json").json(), "Aggro");
    assert!(
        (kinkou_algebra::parse(rounded.as_str().unwrap()).unwrap().to_f64().value()
            - 490.0 / 1637.0)
            .abs()
            < 0.005
    );
    for (file, shares, games) in [
        ("repeated-pair.csv", "0 1", 1001),
        ("rates-with-counts.csv", "2/5 2/5 1/5", 292),
        ("few-games.csv", "0 0 0 1", 3003),
    ] {
        let result = janken(&format!("solve {file} --json")).json();
        assert_eq!(
            (each(&result["signs"], "probability"), &result["counted"]["games"]),
            (shares.to_owned(), &json!(games))
        );
    }
    let draws = janken("solve records-with-draws.csv --json").json();
    assert_eq!(each(&draws["signs"], "probability"), "442/1107 340/1107 325/1107");
    assert_eq!(janken("solve unplayed-pair.csv --json").json()["counted"]["unmet_pairs"], 2);
    let few = janken("solve few-games.csv --json").json();
    assert_eq!(few["signs"][3]["interval"], json!(["0", "1"]));
    assert!(list(&few["counted"]["play_more"])[..3].iter().all(|pair| pair["signs"][1] == "D"));
}

#[test]
fn every_layout_gives_the_same_answer() {
    for text in [
        dated(),
        format!("Season 3\n\n{}", dated()),
        dated().replace(',', ";").replace('\n', "\r\n"),
        log("", |a, b, won| format!("{a}\t{b}\t{}", pick(won, "win", "loss"))),
        log("Winner,Loser\n", |a, b, won| pick(won, format!("{a},{b}"), format!("{b},{a}"))),
        log("loser,turns,winner\n", |a, b, won| pick(won, format!("{b},7,{a}"), format!("{a},7,{b}"))),
        log("p1,p2,winner\n", |a, b, won| format!("{a},{b},{}", pick(won, a, b))),
        log("P1 Character,P2 Character,Winner\n", |a, b, won| format!("{a},{b},{}", pick(won, "P1", "P2"))),
        log("player1,deck1,player2,deck2,winner\n", |a, b, won| format!("Ann,{a},Bob,{b},{}", pick(won, "Ann", "Bob"))),
        log("myDeck,oppDeck,won\n", |a, b, won| format!("{a},{b},{won}")),
        log("opponent,deck,win\n", |a, b, won| format!("{b},{a},{}", u8::from(won))),
        log("home,away,home_score,away_score\n", |a, b, won| format!("{a},{b},{}", pick(won, "3,1", "0,2"))),
        log("日付,自分のデッキ,相手のデッキ,勝敗\n", |a, b, won| format!("1月2日,{a},{b},{}", pick(won, "勝ち", "負け"))),
        log("deck,opponent,result\n", |a, b, won| format!("{a},{b},{}", pick(won, "W 2-1", "Loss (1-2)"))),
        log("deck,opponent,win,loss\n", |a, b, won| format!("{a},{b},{}", pick(won, "x,", ",x"))),
        log("deck,opponent,win,date\n", |a, b, won| format!("{a},{b},{},May", pick(won, "1", ""))),
        log("deck,opponent,Game 1 Result,won_toss,Match Result\n", |a, b, won| format!("{a},{b},W,1,{}", pick(won, "W", "L"))),
        log("Gegner;Mein Deck;Ergebnis\n", |a, b, won| format!("{b};{a};{}", pick(won, "Sieg", "Niederlage"))),
        log("deck,adversaire,résultat\n", |a, b, won| format!("{a},{b},{}", pick(won, "V", "D"))),
        log("Matchup,Winner\n", |a, b, won| format!("{a} vs {b},{}", pick(won, a, b))),
        log("date,match,result\n", |a, b, won| format!("2025-01-02,{a} VS. {b},{}", pick(won, "W", "L"))),
        log("Ant vs the rest\nMatch,Opponent result\nbye,L\n", |a, b, won| format!("{a} v {b},{}", pick(won, "L", "W"))),
        log("Players,Decks,Result\n", |a, b, won| format!("Ann vs Bob,{a} vs {b},{}", pick(won, "W", "L"))),
        dated() + "2025-01-03,ant,BYE,W\n",
        "deck,opponent,games,pick rate,loss rate\nant,bee,4,9%,25%\nbee,cat,3,9%,1/3\ncat,ant,5,9%,20%".to_owned(),
        "deck,opponent,wins,losses\nant,bee,3,1\nbee,cat,2,1\ncat,ant,4,1\nbee,ant,n/a,6\nTotal,All,9,3".to_owned(),
        "deck,opponent,wins,games\nant,bee,3,4\nbee,cat,2,3\ncat,ant,4,5".to_owned(),
        "deck,opponent,wins,losses\nant,bee,3,1\nbee,ant,1,3\nbee,cat,2,1\ncat,bee,1,2\ncat,ant,4,1\nant,cat,1,4".to_owned(),
    ] {
        let result = solve(&text);
        assert_eq!(result.err, "", "{text}");
        let result = result.json();
        let shares = ["ant", "bee", "cat"].map(|name| share(&result, name).as_str().unwrap().to_owned());
        assert_eq!((shares.join(" "), &result["counted"]["games"]), (SHARES.to_owned(), &json!(12)),
            "{text}"
        );
        // Reversing every result would leave the shares of a cycle as they are, but not its tiers.
        let ant = list(&result["against"]["signs"]).iter().find(|sign| sign["name"] == "ant").unwrap();
        assert_eq!(ant["score"], "227/480", "{text}");
    }
}

#[test]
fn flags_name_the_columns_and_a_bad_line_is_named() {
    let text = log("x,y,z,q\n", |a, b, won| format!("{},{b},{a},9", u8::from(won)));
    let named = |columns: &str| {
        piped(&format!("janken solve - --json --columns {columns}"), text.as_bytes())
    };
    assert_eq!(share(&named("sign=z,opponent=y,result=1").json(), "bee"), "18/43");
    named("sign=deck").refuses(&["deck"]);
    named("colour=x").refuses(&["colour", "opponent"]);
    let two = log("deck,opponent,result,outcome\n", |a, b, won| {
        format!("{a},{b},W,{}", pick(won, "W", "L"))
    });
    solve(&two).refuses(&["`result`", "`outcome`"]);
    solve(&(dated() + "2025-01-03,ant,bee,maybe\n")).refuses(&["line 14", "maybe"]);
}

#[test]
fn a_log_that_lacks_a_part_is_told_which() {
    let without = |header, line: fn(&str, &str) -> String| log(header, |a, b, _| line(a, b));
    for (text, cause) in [
        ("date,deck,opponent,result\n".to_owned(), "no games under it"),
        (without("date,deck,result\n", |a, _| format!("2025-01-02,{a},W")), "for the opponent"),
        ("date,match,winner\n".to_owned(), "no games under it"),
        (without("date,winner\n", |a, _| format!("2025-01-02,{a}")), "for the opponent"),
        (without("date,match,winner\n", |a, _| format!("2025-01-02,,{a}")), "for the opponent"),
        (without("date,deck,opponent\n", |a, b| format!("2025-01-02,{a},{b}")), "for the result"),
        (without("date,deck,foe,result\n", |a, _| format!("2025-01-02,{a},,W")), "`foe` is empty"),
        (without("deck,foe,result,date\n", |a, b| format!("{a},{b},,May")), "with a result"),
    ] {
        solve(&text).refuses(&[cause]);
    }
    solve("Deck,Opponent,Value\nant,bee,6-4\nbee,cat,6-4\ncat,ant,7-3x").refuses(&["`7-3x`"]);
    solve("Winner,ant,bee\nant,5,6x\nbee,4,5").refuses(&["`6x`"]);
    // The result is that of the sign which was played, and that is not always the first.
    assert_eq!(
        solve("Matchup,I played,Result\nant vs bee,bee,W\nant vs bee,bee,W\nant vs bee,ant,L")
            .status,
        2
    );
}

#[test]
fn a_d_is_a_defeat_only_beside_v() {
    let value = |results: &[&str]| {
        let lines = results.iter().map(|result| format!("ant,bee,{result}\n"));
        solve(&format!("deck,opponent,result\n{}", String::from_iter(lines)))
    };
    assert_eq!(share(&value(&["V", "D", "D", "N"]).json(), "bee"), "1");
    assert_eq!(share(&value(&["W", "D", "D"]).json(), "ant"), "1");
    assert_eq!(share(&value(&["V", "V", "D", "D (1-2)", "D (0-2)"]).json(), "bee"), "1");
    let named = solve("deck,opponent,result\nDante,V,V\nDante,V,V\nDante,V,D\nV,Dante,V");
    assert_eq!(share(&named.json(), "V"), "1");
    value(&["W", "V", "D", "V"]).refuses(&["`V`"]);
    value(&["V", "D", "L", "V"]).refuses(&["`V`"]);
    value(&["V", "D", "V", "lost"]).refuses(&["`V`"]);
}

#[test]
fn a_long_log_is_read_in_pieces_in_any_encoding() {
    let once = dated().replace("ant", "蟻").replace("2025-01-02", "\"a remark\nof two lines\"");
    let (header, body) = once.split_once('\n').unwrap();
    let text = format!("{header}\n{}", body.repeat(6000));
    let utf16: Vec<_> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let result = piped("janken solve - --json", bytes).json();
        assert_eq!(
            (each(&result["signs"], "probability"), &result["counted"]["games"]),
            (SHARES.to_owned(), &json!(72_000))
        );
    }
    solve(&(text + "x,bee,cat,maybe\n")).refuses(&["line 144002"]);
}

#[test]
fn the_field_ranks_the_signs() {
    // Against the column of shares, Aggro gets 0.4 * 50 + 0.1 * 42 + 0.1 * 62 + 0.3 * 48 + 0.1 * 60 per cent.
    let tiers = &janken("solve usage-column.csv --json").json()["against"]["signs"];
    assert_eq!(each(tiers, "name"), "Control Aggro Midrange Combo Ramp");
    assert_eq!(
        (each(tiers, "tier"), &tiers[1]["score"]),
        ("A B B C C".to_owned(), &json!("127/250"))
    );
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("field.csv"),
        "Sign,Usage\nrock,50%\npaper,25%\nscissors,25%\n",
    )
    .unwrap();
    let ranked = "sep=;\nrank;share;sign\n1;50;rock\n2;25;paper\n3;25;scissors\n;100;Total\n";
    std::fs::write(folder.path().join("ranked.csv"), ranked).unwrap();
    for field in ["2,1,1", "rock=50%", "field.csv", "ranked.csv"] {
        let result =
            run_in(folder.path(), &format!("janken solve classic --json --against {field}")).json();
        assert_eq!(each(&result["against"]["signs"], "score"), "1/4 0 -1/4");
    }
    janken("solve classic --against lizard=10%").refuses(&["--against", "lizard"]);
}

#[test]
fn a_clock_is_drawn_at_the_given_marks_beside_its_table() {
    let picture = |marks: &str| janken(&format!("draw classic --marks {marks}"));
    assert!(picture("0,4,8").text().contains("without warps"));
    assert!(picture("rock=0,paper=1,scissors=2 --clock 7").text().contains("rock beats scissors"));
    picture("0,4").refuses(&["--marks"]);
}

#[test]
fn a_crowds_throws_remove_all_but_one() {
    let figure =
        |value: &Value| kinkou_algebra::parse(value.as_str().unwrap()).unwrap().to_f64().value();
    assert_eq!(janken("crowd 4 --json").json()["removed"], json!(["13/27", "4/27", "2/9", "4/27"]));
    for rule in ["janken", "minority", "majority", "ring"] {
        let result = janken(&format!("crowd 12 --rule {rule} --json")).json();
        let total = |key: &str| {
            list(&result["course"]).iter().map(|throw| figure(&throw[key])).sum::<f64>()
        };
        assert!((total("removed") - 11.0).abs() < 1e-6, "{rule}");
        assert!((total("throws") - figure(&result["expected_throws"])).abs() < 1e-6, "{rule}");
    }
}

#[test]
fn a_table_is_not_taken_for_a_log() {
    for text in [
        "1 2 1\n2 1 2\n1 2 2\n2 1 1",
        ",a,b,c\nx,1,2,1\ny,2,1,2\nz,1,2,2",
        ",Deck A,Deck B,Deck C\nx,1,2,1\ny,2,1,2\nz,1,2,2",
        ",left,right,w\nx,1,2,1\ny,2,1,0\nz,1,2,0",
        "x,Rock,Score,Move 1,Move 2\nu,0,1,0,1\nv,1,1,1,2\nw,1,0,1,0",
        "a,b,result\nx,y,2\ny,x,1\nx,z,1\nz,x,1\ny,z,0\nz,y,2",
        "D W L W\nL D W W\nW L D L\nL L W D",
        "a beats b\nb beats c\nc beats a\na beats b",
    ] {
        assert_eq!(solve(text).json()["counted"], Value::Null, "{text}");
    }
}

#[test]
fn a_logs_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("a.csv"),
        dated().replace("ant", "=1+1").replace("bee", "<b>&"),
    )
    .unwrap();
    let result = run_in(folder.path(), "janken solve a.csv --json --out b.csv").json();
    assert_eq!(share(&result, "<b>&"), "18/43");
    assert!(std::fs::read_to_string(folder.path().join("b.csv")).unwrap().contains("'=1+1,"));
    assert_eq!(run_in(folder.path(), "janken draw a.csv --out a.svg").status, 0);
    assert!(svg_texts(&folder.path().join("a.svg")).contains(&"<b>&".to_owned()));
}

#[test]
fn a_name_that_is_nearly_another_gets_a_note() {
    let result = solve(&(dated() + "2025-01-03,bee.,cat,W\n")).json();
    assert!(result["notes"].to_string().contains("`bee` and `bee.`"), "{}", result["notes"]);
}
