//! Records of throws in their several layouts, and janken typed in Japanese.

use serde_json::{Value, json};

use crate::run::{piped, run};

const LONG: &str = include_str!("records/habits-long.csv");
const MISSED: &str = include_str!("records/habits-none.csv");
const RESULTS: &str = include_str!("records/habits-one-column.csv");

#[track_caller]
fn habits(flags: &str, text: &str) -> Value {
    piped(&format!("janken habits - --json {flags}"), text.as_bytes()).json()
}

/// The rounds of `LONG`, each as its number, the person's sign and the bot's.
fn rounds() -> Vec<(usize, &'static str, &'static str)> {
    let signs: Vec<_> = LONG.lines().skip(1).map(|line| line.rsplit(',').next().unwrap()).collect();
    (1..).zip(signs.chunks(2)).map(|(round, pair)| (round, pair[0], pair[1])).collect()
}

fn written(header: &str, line: impl Fn(usize, &str, &str) -> String) -> String {
    let lines = rounds().into_iter().map(|(round, own, theirs)| line(round, own, theirs));
    lines.fold(header.to_owned(), |text, line| text + "\n" + &line)
}

fn in_columns() -> String {
    written("player,opponent", |_, own, theirs| format!("{own},{theirs}"))
}

#[test]
fn a_row_for_each_player_and_round() {
    let expected = habits("", &in_columns())["habits"].clone();
    let long = habits("", LONG);
    assert_eq!(
        long["record"],
        json!({"rounds": 30, "missed": 0, "player": "u17", "opponent": "own-rows"})
    );
    assert!(long["notes"].to_string().contains("--player"));
    let text = piped("janken habits -", LONG.as_bytes()).text();
    assert!(text.contains("Read as 30 rounds: the throws of `u17`"), "{text}");
    for text in [
        LONG.to_owned(),
        written("round,player,is_bot,move", |at, a, b| {
            format!("{at},x,TRUE,{b}\n{at},y,FALSE,{a}")
        }),
        written("round,player,move", |at, a, b| format!("{at},P,{a}\n{at},C,{b}")),
        written("round,seat,move", |at, a, b| format!("{at},1,{a}\n{at},2,{b}")),
        written("Player;Throw", |_, a, b| format!("CPU;{b}\nKim;{a}")),
        written("", |at, a, b| format!("{at} Kim {a}\n{at} Lee {b}")),
        written("回,名前,手", |at, a, _| format!("{at},花子,{a}"))
            + &written("", |at, _, b| format!("{at},太郎,{b}")),
        written("opponent_move,PlayerMove", |_, a, b| format!("{b},{a}")),
    ] {
        assert_eq!(habits("", &text)["habits"], expected, "{text}");
    }
    let bot = habits("", &written("player,opponent", |_, own, theirs| format!("{theirs},{own}")));
    assert_eq!(habits("--player B02", LONG)["habits"], bot["habits"]);
    assert_eq!(habits("--player opponent", &in_columns())["habits"], bot["habits"]);
    let nameless = written("round,move", |at, a, b| format!("{at},{a}\n{at},{b}"));
    piped("janken habits -", nameless.as_bytes()).refuses(&["two rows", "`player`"]);
    let crowd = format!("{LONG}1,u18,0,rock\n1,b02,1,paper\n");
    piped("janken habits -", crowd.as_bytes()).refuses(&["--player", "`u17`", "`u18`"]);
    assert_eq!(habits("--player u17", &crowd)["habits"], expected);
    piped("janken habits - --player Kim", b"RPS").refuses(&["--player", "`Kim`"]);
}

#[test]
fn a_missed_throw() {
    let expected = habits("", &MISSED.replace("none", "-"));
    assert_eq!(expected["throws"], 29);
    assert_eq!(
        expected["record"],
        json!({"rounds": 30, "missed": 1, "player": null, "opponent": "beside"})
    );
    for word in ["none", "None", "", "N/A", "timeout", "なし"] {
        assert_eq!(habits("", &MISSED.replace("none", word)), expected, "{word}");
    }
    assert_eq!(habits("", "none\nrock\npaper\nrock")["record"]["missed"], 1);
    piped("janken habits -", MISSED.replace("none", "nine").as_bytes())
        .refuses(&["line 9", "`nine`"]);
}

#[test]
fn one_players_throws_with_the_results() {
    let expected = habits("", &in_columns())["habits"].clone();
    assert_eq!(habits("", RESULTS)["record"]["opponent"], "from-results");
    let with = |[win, loss, tie]: [&str; 3]| {
        RESULTS.replace("win", win).replace("loss", loss).replace("tie", tie)
    };
    for text in [
        RESULTS.to_owned(),
        with(["W", "L", "D"]),
        with(["1", "-1", "0"]),
        with(["勝ち", "負け", "あいこ"]).replace("rock", "ぐー").replace("paper", "パー"),
        RESULTS.split_once('\n').unwrap().1.to_owned(),
    ] {
        assert_eq!(habits("", &text)["habits"], expected, "{text}");
    }
    // Two signs lose to rock in this game, so what the opponent threw stays unknown.
    assert_eq!(habits("--game rpsls", "l,r\nl,l\nl,p\nl,r")["record"]["opponent"], "beside");
    let tests = habits("--game rpsls", RESULTS)["habits"].to_string();
    assert!(tests.contains("win-stay") && !tests.contains("copy"), "{tests}");
    piped("janken habits -", RESULTS.replacen("loss", "oops", 1).as_bytes())
        .refuses(&["line 4", "`oops` is not a result"]);
}

#[test]
fn a_slip_in_a_record_is_named_and_a_remark_is_no_round() {
    let spoilt = LONG.replacen("rock", "rokc", 1);
    piped("janken habits -", spoilt.as_bytes()).refuses(&["line 2", "`rokc`"]);
    piped("janken habits -", b"round,move\n1,fire\n2,water\n").refuses(&["`rock`", "--game"]);
    let remarked = habits("", &format!("{RESULTS}Total,,\n").replacen("rock", "rock.", 1));
    assert_eq!(remarked["record"], habits("", RESULTS)["record"]);
    assert!(remarked["notes"].to_string().contains("line 32"), "{}", remarked["notes"]);
}

#[test]
fn japanese_names_a_game_and_its_signs_in_every_command() {
    let solved = run("janken solve グー＞チョキ、チョキ＞パー、およびパー＞グー。 --json").json();
    let names =
        crate::run::list(&solved["signs"]).iter().map(|sign| sign["name"].as_str().unwrap());
    assert_eq!(Vec::from_iter(names), ["グー", "チョキ", "パー"]);
    for (japanese, english) in [
        ("solve じゃんけん", "solve classic"),
        (
            "balance ジャンケン --mix ぐー=50%,チョキ=25%",
            "balance classic --mix rock=50%,scissors=25%",
        ),
    ] {
        let answer = |line| run(&format!("janken {line} --json")).json();
        assert_eq!(answer(japanese), answer(english));
    }
    let bot = |throws: &str| piped("janken bot --seed 1", throws.as_bytes()).text();
    assert_eq!(bot(&"ぐー\nパー\n".repeat(9)), bot(&"rock\npaper\n".repeat(9)));
    assert_eq!(habits("--game じゃんけん", "グー、ちょき、パー、ぐー"), habits("", "RSPR"));
    assert_eq!(habits("", "グーチョキパーグー"), habits("", "RSPR"));
    let compared = run("janken compare classic グー＞チョキ＞パー＞グー --json").json();
    assert_eq!(crate::run::list(&compared["signs"]).len(), 3);
}
