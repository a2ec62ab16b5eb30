//! Numbers, prizes and ranges as players type them, in every command that takes them.

use serde_json::{Value, json};

use crate::review::STARS;
use crate::run::{list, piped, run, run_in};

fn notes(result: &Value) -> String {
    list(&result["notes"]).iter().map(|note| note.as_str().unwrap()).collect()
}

#[test]
fn a_table_is_read_as_a_player_means_it() {
    for (flags, key, value) in [
        ("--stacks '12,500 8,250' --blinds 500/1,000", "stacks", json!([12_500.0, 8250.0])),
        ("--stacks 1.2M,725k --blinds 50k/100k", "stacks", json!([1.2e6, 725e3])),
        ("--stacks 10bb,4500 --blinds 300/600", "stacks", json!([6000.0, 4500.0])),
        ("--stacks 300k,450k --blinds 15/30k", "blinds", json!([15e3, 30e3])),
        ("--stacks 9k,9k --blinds 500/1k", "blinds", json!([500.0, 1e3])),
        ("--stacks $8,$9 --blinds $0.50/$1", "stacks", json!([8.0, 9.0])),
        ("--stacks 9k,9k --blinds 300/600 --bb-ante 1bb", "bb_ante", json!(600.0)),
        ("--stacks 9,9 --ante 0,125", "ante", json!(0.125)),
        ("--stacks 9,9 --payouts '$1,200.50 $800'", "payouts", json!([1200.5, 800.0])),
        ("--stacks 9,9,9 --payouts 300,200x2", "payouts", json!([300.0, 200.0, 200.0])),
        ("--stacks 9,9 --payouts 2,1 --bounties €250", "bounties", json!([250.0])),
        ("--stacks 9,9 --rake 2,5%", "rake", json!(2.5)),
    ] {
        let result = run(&format!("poker power-number {flags} --json")).json();
        assert_eq!(result["table"][key], value, "{flags}");
    }
}

#[test]
fn a_unit_that_cannot_be_meant_is_refused() {
    for (flags, words) in [
        ("--stacks 10%,20%", ["--stacks", "percentage"]),
        ("--stacks 9,9 --payouts 10bb,5bb", ["--payouts", "big blinds"]),
        ("--stacks 9,9 --payouts '$50 30%'", ["--payouts", "one unit"]),
        ("--stacks 9,9 --payouts prizes.txt", ["prizes.txt", "cannot be read"]),
        ("--stacks 9,9 --blinds 100/200/25", ["--blinds", "ante"]),
        ("--stacks 9,9 --max-seconds 5m", ["--max-seconds", "5m"]),
        ("--stacks 9,9 --min-gain 1bb", ["--min-gain", "1bb"]),
    ] {
        run(&format!("poker solve {flags}")).refuses(&words);
    }
}

#[test]
fn a_lobbys_table_is_read_from_a_file_a_pipe_or_a_paste() {
    let lobby = "Place\tPrize\r\n1st\t$1,200\r\n2nd\t$800\r\n3rd - 4th\t$250\r\n";
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("lobby.txt"), lobby).unwrap();
    // A list is never taken for the name of a file.
    std::fs::write(folder.path().join("1200,800,250x2"), "1").unwrap();
    let line = |payouts: &str| format!("poker icm --stacks 1,2,3,4 --payouts '{payouts}' --json");
    for result in [
        run_in(folder.path(), &line("lobby.txt")),
        run_in(folder.path(), &line("1200,800,250x2")),
        piped(&line("-"), lobby.as_bytes()),
        run(&line(lobby)),
    ] {
        assert_eq!(result.json()["payouts"], json!([1200.0, 800.0, 250.0, 250.0]));
    }
}

#[test]
fn another_reading_is_named_in_the_text_and_in_the_json() {
    for (line, words) in [
        ("poker solve --stacks 12,500", "`12500`"),
        ("poker solve --stacks 9,9 --lock SB=98s+", "`AKs-98s`"),
        ("poker icm --stacks 12,500,9,250 --payouts 2,1", "`12500,9250`"),
        ("poker power-number --stacks 9,9 --payouts 2,1 --field 162,500x3", "`162500x3`"),
        ("poker audit --stacks 9,9 --range AA@0.5", "0.5%"),
        ("poker book --seats 2 --to 1 --payouts '500,300 200'", "`500,300`"),
        ("poker equity AKs:0,75 QQ", "`AKs:0,75`"),
        ("poker review - --payouts '500,300 200'", "`500,300`"),
    ] {
        let result = piped(&format!("{line} --json"), STARS.as_bytes()).json();
        assert!(notes(&result).contains(words), "{line}: {}", result["notes"]);
        assert!(piped(line, STARS.as_bytes()).text().contains(words), "{line}");
    }
    assert_eq!(notes(&run("poker icm --stacks 100,200,300 --payouts 300,200x2 --json").json()), "");
}

#[test]
fn a_doubt_is_shown_beside_the_error_that_it_may_explain() {
    run("poker solve --stacks 1,500,2,500,3,500,4,500,5,500,6,500")
        .refuses(&["not 12", "`1500,2500,"]);
}

#[test]
fn an_answer_opens_with_what_was_understood() {
    for (line, opening) in [
        (
            "poker solve --stacks '12,500 8,250' --blinds 500/1k",
            "2 seats, blinds 500/1000, chip EV; stacks 12500/8250 in the blinds' unit",
        ),
        (
            "poker power-number --stacks 9x3",
            "3 seats, blinds 0.5/1, chip EV; stacks 9/9/9 in big blinds",
        ),
        ("poker icm --stacks 1,2,3 --payouts 65%/35%", "ICM for 3 players and 2 prizes: 65/35"),
        ("poker equity AA KK", "2 ranges, all-in before the flop"),
    ] {
        assert_eq!(run(line).text().lines().next(), Some(opening));
    }
}

#[test]
fn ranges_are_written_with_commas_too() {
    let line = "poker solve --stacks 9,9 --lock 'SB=QQ+ AK'";
    let result = run(&format!("{line} --json")).json();
    assert_eq!(result["spots"][0]["range"], "QQ+ AKs AKo");
    assert_eq!(result["spots"][0]["range_commas"], "QQ+,AKs,AKo");
    assert!(run(&format!("{line} --commas")).text().contains("QQ+,AKs,AKo"));
}

#[test]
fn janken_and_the_market_read_lists_in_the_same_way() {
    for mix in ["2:1:1", "'0,5; 0,25; 0,25'", "'[50%, 25%x2]'", "'2,000 1,000 1,000'"] {
        let result = run(&format!("janken balance classic --mix {mix} --json")).json();
        let wanted: Vec<_> =
            list(&result["handicaps"]).iter().map(|sign| &sign["wanted"]).collect();
        assert_eq!(wanted, ["1/2", "1/4", "1/4"], "{mix}");
    }
    // Cournot's price is (a + c1 + c2) / 3.
    let line = "market solve none --firms 2 --demand '1,200 1/2' --costs '€1,50; €1,50' --json";
    assert_eq!(run(line).json()["price"], "401");
}

#[test]
fn a_table_of_prizes_is_read_by_its_header() {
    let icm = |table: &str| {
        crate::run::run(&format!("poker icm --stacks 5,3,2 --json --payouts '{table}'"))
    };
    for table in ["Prize,Place\n750.5,1\n500,2", "Place,Prize\n1.0,750.5\n2.0,500"] {
        assert_eq!(icm(table).json()["payouts"], serde_json::json!([750.5, 500.0]), "{table}");
    }
    assert_eq!(icm("Place,Prize\n1,500").json()["payouts"], serde_json::json!([500.0]));
    icm("Place,Prize\n1,\n2,750").refuses(&["line 2"]);
}
