//! `kinkou poker review`.

use std::fs;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::run::{list, number, piped, run, run_in, shared_data};

/// The button folds, the small blind pushes 10 bb, and the big blind folds aces.
pub const STARS: &str = "\
PokerStars Hand #7: Tournament #1, $1+$0.10 USD Hold'em No Limit - Level V (500/1,000) - 2024/01/02 3:04:05 CET [2024/01/01 21:04:05 ET]
Table '1 1' 6-max Seat #2 is the button
Seat 1: Al (12,000 in chips)
Seat 4: Bo (10,000 in chips)
Seat 6: Cy (15,000 in chips)
Al: posts the ante 100
Bo: posts the ante 100
Cy: posts the ante 100
Bo: posts small blind 500
Cy: posts big blind 1,000
*** HOLE CARDS ***
Dealt to Cy [Ah Ad]
Al: folds
Bo: raises 8,900 to 9,900 and is all-in
Cy: folds
*** SUMMARY ***
Seat 1: Al folded before Flop (didn't bet)
";

pub const PHH: &str = "variant = 'NT'
antes = [100, 100, 100]
blinds_or_straddles = [500, 1000, 0]
starting_stacks = [10000, 15000, 12000]
actions = ['d dh p1 ????', 'd dh p2 AhAd', 'd dh p3 ????', 'p3 f', 'p1 cbr 9900 # all', 'p2 f']
";

fn ohh() -> String {
    let act = |id: u32, action: &str, amount: u32| json!({"player_id": id, "action": action, "amount": amount});
    let seat = |id: u32, stack: u32| json!({"id": id, "seat": id, "name": format!("n{id}"), "starting_stack": stack});
    let actions = [
        act(1, "Post Ante", 100),
        act(4, "Post Ante", 100),
        act(6, "Post Ante", 100),
        act(4, "Post SB", 500),
        act(6, "Post BB", 1000),
        json!({"player_id": 6, "action": "Dealt Cards", "cards": ["Ah", "Ad"]}),
        act(1, "Fold", 0),
        act(4, "Raise", 9400),
        act(6, "Fold", 0),
    ];
    let hand = json!({"ohh": {
        "game_type": "Holdem", "bet_limit": {"bet_type": "NL"}, "dealer_seat": 1, "hero_player_id": 6,
        "small_blind_amount": 500, "big_blind_amount": 1000,
        "players": [seat(6, 15000), seat(1, 12000), seat(4, 10000)],
        "rounds": [{"street": "Preflop", "actions": actions}],
    }});
    serde_json::to_string_pretty(&hand).unwrap()
}

pub fn hands(text: &str, flags: &str) -> Vec<Value> {
    list(&piped(&format!("poker review - --json {flags}"), text.as_bytes()).json()["hands"])
        .to_vec()
}

/// [`STARS`] with some replacements.
pub fn changed(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(STARS.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    })
}

#[test]
fn what_people_read() {
    let text = [
        changed(&[("Cy: folds", "Cy: calls 8,900")]),
        changed(&[("#7", "#8")]),
        changed(&[("#7", "#9"), ("Al: folds", "Al: calls 1,000")]),
        changed(&[("(10,000 in", "(lots in")]),
    ];
    assert_snapshot!("review", piped("poker review -", text.join("\n").as_bytes()).text());
}

#[test]
fn every_way_to_write_a_hand_gives_the_same_judgement() {
    let essence = |hand: &Value| {
        ["stacks", "blinds", "ante", "bb_ante", "history", "verdict", "ev_lost"]
            .map(|key| hand[key].clone())
    };
    let plain = &hands(STARS, "")[0];
    assert_eq!(
        essence(plain)[..6],
        [
            json!([12e3, 10e3, 15e3]),
            json!([500.0, 1e3]),
            json!(100.0),
            json!(0.0),
            json!("FA"),
            json!("mistake")
        ]
    );
    let solved = run("poker solve --stacks 12,10,15 --ante 0.1 --spot FA --json").json();
    let gain = number(
        &list(&solved["spots"]).iter().find(|spot| spot["history"] == "FA").unwrap()["hands"]["AA"]
            ["gain"],
    );
    assert!((number(&plain["ev_lost"]) - gain).abs() < 0.05);

    let header = STARS.lines().next().unwrap();
    for text in [
        PHH.to_owned(),
        ohh(),
        changed(&[(
            header,
            "Poker Hand #TM7: Tournament #1, Big (Turbo) Hold'em No Limit - Level5(500/1,000(100)) - 2024/01/02 03:04:05",
        )]),
        changed(&[("Al", "Cy: folds [x] (1 in chips)"), ("Bo", "Seat 9: 李 said")]),
        changed(&[(",000", ".000"), (",900", ".900")]),
        changed(&[
            (" in chips)", " in chips, €2.50 bounty)"),
            ("(1", "(€1"),
            ("blind ", "blind €"),
        ]),
        changed(&[(
            "Seat 6:",
            "Seat 5: Di (900 in chips) out of hand (moved from another table)\nSeat 6:",
        )]),
        changed(&[("Seat 6:", "Seat 5: Di (900 in chips) is sitting out\nSeat 6:")]),
        changed(&[("Al: folds", "Bo said, \"Cy: calls 5\"\nAl has timed out\nAl: folds")]),
        changed(&[
            ("Seat 6:", "Seat 5: Di (900 in chips)\nSeat 6:"),
            ("*** HOLE", "Di: sits out\n*** HOLE"),
        ]),
        changed(&[
            ("15,000 in chips)", "15,000 in chips) is sitting out"),
            ("Al: folds", "Cy has returned\nAl: folds"),
        ]),
        changed(&[("Al: folds", "Al is disconnected\nAl: folds"), ("Al", "***Cy: 1***")]),
        STARS.to_uppercase().replace('\n', " \r\n\r\n"),
    ] {
        assert_eq!(essence(&hands(&text, "")[0]), essence(plain), "{text}");
    }
}

#[test]
fn a_hand_that_is_not_push_fold_is_listed_with_its_reason() {
    for (changes, reason) in [
        (&[("Al: folds", "Al: calls 1,000")][..], "BTN limped"),
        (&[("8,900 to 9,900 and is all-in", "3,900 to 4,900")], "SB raised to 4.9 bb"),
        (
            &[
                ("10,000 in", "40,000 in"),
                ("15,000", "30,000"),
                ("8,900 to 9,900", "38,900 to 39,900"),
            ],
            "30 bb",
        ),
        (&[("Bo: raises 8,900 to 9,900 and is all-in\nCy: folds", "Bo: folds")], "no decision"),
        (
            &[
                ("(12,000", "(500"),
                ("Al: folds", "Al: calls 400 and is all-in"),
                ("raises 8,900 to 9,900 and is all-in", "calls 500"),
            ],
            "SB limped",
        ),
        (&[("Cy: folds", "Cy has timed out\nCy: folds")], "out of time"),
        (&[("(500/1,000)", "(500/1,000 - 20,000 Cap)")], "capped"),
        (&[("Hold'em No", "Omaha Pot")], "no-limit hold'em"),
        (&[("*** HOLE", "Al: straddle 2,000\n*** HOLE")], "straddle"),
        (&[("Dealt to Cy [Ah Ad]\n", "")], "who the hero is"),
        (&[("15,000 in chips)", "15,000 in chips) is sitting out")], "sitting out"),
        (
            &[("15,000", "700"), ("blind 1,000", "blind 600 and is all-in"), ("Cy: folds\n", "")],
            "posting",
        ),
    ] {
        let hand = &hands(&changed(changes), "--tree push-fold")[0];
        assert_eq!(
            (&hand["verdict"], &hand["broken"], &hand["ev_lost"]),
            (&json!("skipped"), &json!(false), &Value::Null)
        );
        assert!(hand["reason"].as_str().unwrap().contains(reason), "{reason}: {hand}");
    }
}

#[test]
fn unusual_tables_are_judged_as_they_were() {
    let half = &hands(&changed(&[("8,900 to 9,900 and is all-in", "4,000 to 5,000")]), "")[0];
    assert_eq!((&half["verdict"], &half["approximate"]), (&json!("mistake"), &json!(true)));
    let dead = &hands(&changed(&[("Bo: posts small blind 500\n", "")]), "")[0];
    assert_eq!(dead["blinds"], json!([0.0, 1000.0]));
    let posts = "Al: posts the ante 100\nBo: posts the ante 100\nCy: posts the ante 100";
    let big = &hands(&changed(&[(posts, "Cy: posts the ante 1,000"), ("9,900", "10,000")]), "")[0];
    assert_eq!(
        (&big["ante"], &big["bb_ante"], &big["approximate"]),
        (&json!(0.0), &json!(1000.0), &json!(false))
    );

    let two = "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nstarting_stacks = [30, 20]\n\
               actions = ['d dh p1 7c2d', 'd dh p2 Qh2s', 'p2 cbr 20', 'p1 f']";
    let push = &hands(two, "--hero p2")[0];
    assert_eq!(
        (&push["stacks"], &push["seat"], &push["verdict"]),
        (&json!([20.0, 30.0]), &json!("SB"), &json!("mistake"))
    );

    piped("poker review - --hero p3", two.as_bytes()).refuses(&["--hero", "p1 and p2"]);

    let heads = changed(&[(" in chips)", " in chips, $30 bounty)")]);
    let gain =
        |flags: &str| number(&hands(&heads, &format!("--payouts 65,35 {flags}"))[0]["prize_lost"]);
    assert!(gain("") > gain("--progressive") && gain("--progressive") > gain("--no-bounties"));
}

#[test]
fn a_broken_hand_names_its_line_and_the_rest_go_on() {
    let first_line = STARS.lines().next().unwrap();
    for (broken, line) in [
        (changed(&[("(10,000 in", "(1O,000 in")]), 4),
        (changed(&[("[Ah Ad]", "[Ah Ah]")]), 12),
        (changed(&[("Al: folds", "Al: flods")]), 13),
        (changed(&[("Al: folds\n", "")]), 13),
        (changed(&[("to 9,900", "to 99,000")]), 14),
        (changed(&[("Bo: raises", "Bob: raises")]), 14),
        (STARS[..STARS.find("Cy: folds").unwrap()].to_owned(), 14),
        (changed(&[(first_line, "")]), 3),
    ] {
        let found =
            hands(&format!("{}{broken}{}", changed(&[("#7", "#6")]), changed(&[("#7", "#8")])), "");
        assert_eq!(
            found.iter().map(|hand| &hand["verdict"]).collect::<Vec<_>>(),
            ["mistake", "mistake", "skipped"]
        );
        assert!(
            found[2]["reason"].as_str().unwrap().starts_with(&format!("line {}:", 17 + line)),
            "{}",
            found[2]
        );
    }
    let phhs = format!("[1]\n{PHH}\n[2]\n{}\n[3]\n{PHH}", PHH.replace("[500,", "[500"));
    let ohhs = format!("{}\n\n{}\n\n{}", ohh(), &ohh()[..300], ohh());
    let keyless = [ohh(), ohh().replace("ohh", "oh"), ohh()].concat();
    for text in [phhs.replace("[3]", "[\"third hand\""), phhs, ohhs, keyless] {
        assert_eq!(
            hands(&text, "").iter().map(|hand| &hand["broken"]).collect::<Vec<_>>(),
            [false, false, true]
        );
    }
    piped("poker review -", b"Dear diary").refuses(&["standard input", "PokerStars"]);
    piped("poker review -", changed(&[("[Ah Ad]", "[Ah]")]).as_bytes()).refuses(&["line 12"]);
}

#[test]
fn a_folder_is_read_whole_and_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    fs::create_dir_all(folder.path().join("h/old")).unwrap();
    write("h/a.txt", changed(&[("Cy", "=cmd()"), ("Ah Ad", "Kh Qd")]).as_bytes());
    write("h/old/b.phh", &PHH.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    write("h/photo.png", b"\x89PNG\x01\x02");
    let review = run_in(folder.path(), "poker review h --json --out r.csv").json();
    assert_eq!(
        list(&review["hands"]).iter().map(|hand| &hand["hand"]).collect::<Vec<_>>(),
        ["AA", "KQo"]
    );
    assert_eq!(
        (&review["leaks"][0]["leak"], &review["leaks"][0]["mistakes"]),
        (&json!("folding too much against all-ins"), &json!(2))
    );
    assert!(
        review["notes"].to_string().contains("photo.png")
            && review["notes"].to_string().contains("chip EV")
    );
    assert!(fs::read_to_string(folder.path().join("r.csv")).unwrap().contains(",'=cmd(),"));
}

#[test]
fn real_histories() {
    let Some(data) = shared_data() else { return };
    let review = |line: &str| {
        run_in(&data.join("hands"), &format!("poker review --json {line}")).json()["hands"][0]
            .clone()
    };
    let antes = review("stars-antes.txt");
    assert_eq!((&antes["verdict"], &antes["approximate"]), (&json!("right"), &json!(true)));
    assert_eq!(antes["stacks"], json!([3475.0, 24314.0, 33302.0, 6409.0]));
    assert_eq!(review("stars-side-pots.txt")["history"], "FAFFAF");
    let gg = review("gg-ante-in-header.txt");
    let short = review("stars-short-blind.txt");
    assert_eq!(
        (&gg["verdict"], &gg["stacks"], &gg["ante"]),
        (&json!("skipped"), &json!([19050.0, 20480.0, 5205.0]), &json!(60.0))
    );
    assert_eq!((&short["verdict"], &short["blinds"]), (&json!("skipped"), &json!([10.0, 20.0])));
    let phh = review("big-blind-ante.phh --hero p4");
    assert_eq!(
        (&phh["bb_ante"], &phh["history"], &phh["action"]),
        (&json!(225000.0), &json!("F"), &json!("allin"))
    );
}
