//! `kinkou janken bot`, `play` and `habits`.

use std::io::{BufRead, BufReader, Write};

use insta::assert_snapshot;
use serde_json::json;

use crate::run::{command, finish, piped, run, run_in};

#[test]
fn the_bot_throws_before_it_reads_and_learns() {
    let mut child = command("janken bot 'グー > チョキ > パー > グー'").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let throws = Vec::from_iter((0..40).map(|_| {
        let throw = lines.next().unwrap().unwrap();
        input.write_all("グー\r\n".as_bytes()).unwrap();
        throw
    }));
    drop(input);
    assert!(child.wait().unwrap().success() && throws[20..].iter().all(|throw| throw == "パー"));
}

#[test]
fn the_bot_has_a_side_and_a_seed() {
    let throws =
        |flags: &str| piped(&format!("janken bot {flags}"), "rock\n".repeat(30).as_bytes()).text();
    assert!(
        throws("same-different").ends_with("rock\n")
            && throws("same-different --side column").ends_with("paper\n")
    );
    assert_eq!(throws("--seed 3"), throws("--seed 3"));
    assert!((0..5).any(|seed| throws(&format!("--seed {seed}")) != throws("")));
}

#[test]
fn an_unknown_sign_stops_the_bot_but_not_a_person() {
    let bot = piped("janken bot", b"rock\nwell\n");
    assert!(bot.status == 2 && bot.err.contains("line 2") && bot.err.contains("`well`"));

    let folder = tempfile::tempdir().unwrap();
    let throws = format!("well\n{}quit\nrock\n", "R\np\nscissors\n".repeat(8));
    let text = finish(
        command("janken play --seed 1 --out mine.csv").current_dir(folder.path()),
        throws.as_bytes(),
    )
    .text();
    assert!(
        text.contains("`well` does not name one sign")
            && text.contains("25> ")
            && !text.contains("26> ")
    );
    let saved = run_in(folder.path(), "janken habits mine.csv").text();
    assert!(
        text.ends_with(&saved) && saved.contains("24 throws") && saved.contains("after a loss")
    );
    assert!(
        saved
            .lines()
            .any(|line| line.starts_with("cycles to what beats") && line.contains("too often"))
    );
    assert!(!run("janken play").text().contains("Habits"));
}

#[test]
fn a_record_is_written_in_many_ways() {
    let habits =
        |text: &str| piped("janken habits - --json", text.as_bytes()).json()["habits"].clone();
    let alone = habits("RPS-RRS");
    for text in [
        "rock paper scissors - rock rock scissors",
        "My throws\nr\nP\ns\n-\n\nRock\nr\ns\n",
        "r,p,s,-,r,r,s",
        "ＲＰＳ-\nrrs",
    ] {
        assert_eq!(habits(text), alone, "{text}");
    }
    let paired = habits("game,human,bot\n1,RPSR,PPRS");
    for text in
        ["rock paper\npaper paper\nscissors rock\nrock scissors", "opponent;me\np;r\np;p\nr;s\ns;r"]
    {
        assert!(habits(text) == paired && paired != habits("RPSR"), "{text}");
    }
    assert_eq!(
        piped("janken habits - --json --game rpsls", b"Spock liz").json()["throws"],
        json!(2)
    );
    assert_snapshot!("habits", piped("janken habits -", "RPSRPSRRPS".repeat(4).as_bytes()).text());
}

#[test]
fn bad_input_is_named() {
    piped("janken habits -", b"rock\nwell\n").refuses(&["standard input", "line 2", "`well`"]);
    piped("janken habits - --game rpsls", b"rock\ns\n").refuses(&["line 2", "scissors; Spock"]);
    piped("janken habits -", b"human,bot\nRPS,RP\n")
        .refuses(&["line 2", "3 throws and the opponent 2"]);
    piped("janken habits -", b"").refuses(&["not 0"]);
    run("janken bot --side left").refuses(&["--side"]);
    run("janken bot --without luck").refuses(&["--without", "own-history"]);
    run("janken bot -").refuses(&["name a file"]);
}
