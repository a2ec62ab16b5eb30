//! One hand in each room's layout, and the files that hold them.

use std::io::Write;

use serde_json::{Value, json};

use crate::review::STARS;
use crate::run::{list, piped, run_in, shared_data};

const WINAMAX: &str = "\
Winamax Poker - Tournament \"Soir\" buyIn: 1€ + 0.10€ level: 5 - HandId: #7-1-1 - Holdem no limit (100/500/1000) - 2024/01/02 03:04:05 UTC
Table: 'Soir(1)#1' 6-max (real money) Seat #2 is the button
Seat 2: Al (12000)
Seat 4: Al B (10000)
Seat 6: Cy (2) (15000)
*** ANTE/BLINDS ***
Al posts ante 100
Al B posts ante 100
Cy (2) posts ante 100
Al B posts small blind 500
Cy (2) posts big blind 1000
Dealt to Cy (2) [Ah Ad]
*** PRE-FLOP ***
Al folds
Al B raises 8900 to 9900 and is all-in
Cy (2) folds
*** SUMMARY ***
";

const EIGHT: &str = "\
#Game No : 7
***** 888poker Hand History for Game 7 *****
500/1 000 Blinds No Limit Holdem - *** 02 01 2024 03:04:05
Tournament #1 $1 + $0.10 - Table #1 6 Max (Real Money)
Seat 2 is the button
Total number of players : 3
Seat 2: Al ( 12 000 )
Seat 4: Bo ( 10 000 )
Seat 6: Cy ( 15 000 )
Cy posts ante [100]
Al posts ante [100]
Bo posts ante [100]
Bo posts small blind [500]
Cy posts big blind [1 000]
** Dealing down cards **
Dealt to Cy [ Ah, Ad ]
Al folds
Bo raises [9 400]
Cy folds
** Summary **
";

const OLD_PARTY: &str = "\
Game #7 starts.

***** Hand History for Game 7 *****
NL Texas Hold'em $1 USD Buy-in Trny:1 Level:4 Blinds-Antes(400/800 -100) - Monday, January 02, 03:04:05 CET 2012
Table Turbo (1) Table #1 (Real Money)
Seat 2 is the button
Total number of players : 3/6
Seat 6: Cy ( 15,000 )
Seat 2: Al ( 12,000 )
Seat 4: Bo ( 10,000 )
Trny:1 Level:5
Blinds-Antes(500/1,000 -100)
Al posts ante [100]
Bo posts ante [100]
Cy posts ante [100]
** Dealing down cards **
Dealt to Cy [  Ah Ad ]
Bo: Al raises [5]
Al folds
Bo is all-In  [9,400]
Your time bank will be activated in 6 secs.
Cy folds
Bo wins 11,200 chips
";

const OLD_WINNING: &str = "\
Game started at: 2016/1/2 3:4:5
Game ID: 7 500/1000 Turbo, Table 1 (Hold'em)
Seat 2 is the button
Seat 2: Al (12000).
Seat 4: Bo (10000).
Seat 6: Cy (15000).
Player Bo ante (100)
Player Cy ante (100)
Player Al ante (100)
Player Bo has small blind (500)
Player Cy has big blind (1000)
Player Bo received a card.
Player Cy received card: [Ah]
Player Cy received card: [Ad]
Player Al folds
Player Bo allin (9400)
Player Cy folds
------ Summary ------
";

const BOVADA: &str = "\
Bovada Hand #7: HOLDEM Tournament #1 TBL#1, No Limit- Level 5 (500/1000) - 2013-01-02 03:04:05
Seat 31: Big Blind [ME] (15,000 in chips)
Seat 70: Small Blind (10,000 in chips)
Seat 55: Dealer (12,000 in chips)
Dealer : Set dealer/Bring in spot [2]
Dealer : Ante chip 100
Small Blind : Ante chip 100
Big Blind [ME] : Ante chip 100
Small Blind : Ante/Small blind 500
Big Blind [ME] : Big blind/Bring in 1000
*** HOLE CARDS ***
Dealer : Card dealt to a spot [7c 2d]
Small Blind : Card dealt to a spot [Kc Kd]
Big Blind [ME] : Card dealt to a spot [Ah Ad]
Dealer : Folds
Small Blind : All-in(raise) 9400
Big Blind [ME] : Folds
*** SUMMARY ***
";

const IPOKER: &str = r#"<session sessioncode="1"><general><gametype>Holdem NL</gametype><nickname>C&amp;y</nickname></general>
<game gamecode="7"><general><players>
<player seat="2" name="Al" chips="12,000" dealer="1"/><player seat="3" name="Away" chips="9" dealer="0"/>
<player seat="4" name="Bo" chips="10,000" dealer="0"/><player seat="6" name="C&amp;y" chips="15,000" dealer="0"/>
</players></general>
<round no="0"><action no="1" player="Al" type="15" sum="100"/><action no="2" player="Bo" type="15" sum="100"/>
<action no="4" player="Bo" type="1" sum="500"/><action no="3" player="C&amp;y" type="15" sum="100"/>
<action no="5" player="C&amp;y" type="2" sum="1,000"/></round>
<round no="1"><cards type="Pocket" player="C&amp;y">HA DA</cards><action no="8" player="C&amp;y" type="0" sum="0"/>
<cards type="Pocket" player="Al">X X</cards><action no="6" player="Al" type="0" sum="0"/>
<cards type="Pocket" player="Bo">X X</cards><action no="7" player="Bo" type="7" sum="9,400"/></round>
</game>
"#;

const SPANISH: &str = "\
Mano n.º 7 de PokerStars: Torneo n.º 1, 1 €+0.10 € EUR Hold'em No Limit - Nivel V (500/1000) - 02-01-2024 3:04:05 CET
Mesa \"1 1\" 6-max El asiento n.º 2 es el botón
Asiento 2: Al (12000 en fichas)
Asiento 4: Bo (10000 en fichas)
Asiento 6: Cy (15000 en fichas)
Al: pone la apuesta inicial 100
Bo: pone la apuesta inicial 100
Cy: pone la apuesta inicial 100
Bo: pone la ciega pequeña 500
Cy: pone la ciega grande 1000
*** CARTAS DE MANO ***
Repartidas a Cy [Ah Ad]
Al: se retira
Bo: sube 8900 a 9900 y está all-in
Cy: se retira
*** RESUMEN ***
";

const ROOMS: [&str; 7] = [WINAMAX, EIGHT, OLD_PARTY, OLD_WINNING, BOVADA, IPOKER, SPANISH];

fn hands(text: &str) -> Vec<Value> {
    list(&piped("poker review - --json", text.as_bytes()).json()["hands"]).to_vec()
}

/// What does not depend on the room.
fn judged(hand: &Value) -> Value {
    ["stacks", "blinds", "ante", "hand", "history", "action", "verdict", "gain", "approximate"]
        .map(|key| hand[key].clone())
        .into()
}

/// One of these hands with another number, so that it is no copy of the others.
fn renumbered(text: &str, id: u32) -> String {
    ["#", "Game ", "ID: ", "gamecode=\""].iter().fold(text.to_owned(), |text, mark| {
        text.replace(&format!("{mark}7"), &format!("{mark}{id}"))
    })
}

#[test]
fn every_room_s_way_to_write_a_hand_gives_the_same_judgement() {
    let expected = judged(&hands(STARS)[0]);
    for text in ROOMS {
        for text in [text.to_owned(), text.replace('\n', "\r\n\r\n"), format!("{text}\0\n")] {
            let found = hands(&text);
            assert_eq!((found.len(), judged(&found[0])), (1, expected.clone()), "{}", found[0]);
            assert!(found[0]["id"].as_str().unwrap().starts_with('7'), "{}", found[0]);
        }
    }
    let mixed = hands(
        &(70..).zip(ROOMS).map(|(id, text)| renumbered(text, id)).collect::<Vec<_>>().join("\n"),
    );
    assert_eq!(mixed.iter().map(judged).collect::<Vec<_>>(), vec![expected; ROOMS.len()]);
}

#[test]
fn a_hand_that_was_pasted_elsewhere_gives_the_same_judgement() {
    let expected = judged(&hands(STARS)[0]);
    for text in [STARS, WINAMAX, EIGHT, OLD_WINNING, BOVADA, SPANISH] {
        let quoted =
            |marks: &str| String::from_iter(text.lines().map(|line| format!("{marks}{line}\n")));
        for text in [
            format!("On Monday you wrote:\n{}", quoted("> ")),
            quoted(">> "),
            format!("[code]{}[/code]", text.trim_end()),
            format!("[QUOTE=Al]{}[/QUOTE]", text.trim_end()),
            format!("\"{}\"", text.trim_end()),
            text.replace(" - ", " – ").replace("Hold'em", "Hold’em"),
        ] {
            assert_eq!(
                hands(&text).iter().map(judged).collect::<Vec<_>>(),
                std::slice::from_ref(&expected),
                "{text}"
            );
        }
    }
    assert_eq!(judged(&hands(&STARS.replace("Al", ">Al"))[0]), expected);
}

#[test]
fn a_hand_that_is_cut_off_is_broken() {
    let until = |text: &str, end: &str| text[..text.find(end).unwrap() + end.len()].to_owned();
    for (text, reason) in [
        (until(WINAMAX, "8900 to 990"), "is cut off"),
        (until(EIGHT, "raises [9"), "is cut off"),
        (until(EIGHT, "raises ") + "94", "less than the bet before it"),
        (until(EIGHT, "Game 7 *****"), "ends before its seats"),
    ] {
        let cut = &hands(&format!("{}\n{text}", renumbered(STARS, 8)))[1];
        assert_eq!(cut["broken"], true, "{cut}");
        assert!(cut["reason"].as_str().unwrap().contains(reason), "{cut}");
    }
    let undealt = &hands(&until(WINAMAX, "big blind 1000"))[0];
    assert_eq!(undealt["reason"], "the history ends before the cards are dealt");
}

#[test]
fn a_hero_is_found_as_the_file_spells_the_name() {
    let folder = tempfile::tempdir().unwrap();
    let text = STARS.replace("Cy", "C  y\u{202e}\u{9b}!");
    let broken = renumbered(STARS, 8).replace("12,000", "lots");
    for (name, text) in [("a.txt", &text), ("b.txt", &broken), ("c.txt", &broken)] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let review = run_in(folder.path(), "poker review . --json --hero 'C  y !'").json();
    // The copy of the broken hand counts once.
    assert_eq!((list(&review["hands"]).len(), &review["hands"][0]["hero"]), (2, &json!("C y !")));
}

#[test]
fn another_game_is_skipped_in_every_room() {
    for text in ROOMS {
        let other = ["Holdem", "Hold'em", "HOLDEM"]
            .iter()
            .fold(text.to_owned(), |text, game| text.replace(game, "Omaha"));
        assert_eq!(hands(&other)[0]["reason"], "it is not no-limit hold'em", "{other}");
    }
}

#[test]
fn an_all_in_before_the_deal_is_a_post() {
    let text = BOVADA
        .replace("Small Blind (10,000", "Small Blind (400")
        .replace("Ante/Small blind 500", "All-in 300")
        .replace(
            "Dealer : Folds\nSmall Blind : All-in(raise) 9400",
            "Dealer : All-in(raise) 11900",
        );
    let hand = &hands(&text)[0];
    assert_eq!(
        (&hand["blinds"], &hand["history"]),
        (&json!([500.0, 1000.0]), &json!("AA")),
        "{hand}"
    );
}

#[test]
fn a_tournament_is_known_by_its_number() {
    let party = "***** Hand History for Game 7 *****\nNL Texas Hold'em $1 USD Buy-in - Sunday\nTable Sit & Go (1284) Table #1 (Real Money)\n";
    let winamax = "Winamax Poker - Tournament \"A (1)\" HandId: #7-1-9 - Holdem no limit (500/1000)\nTable: 'A (1)(7219)#0012' 6-max Seat #4 is the button\n";
    let seats =
        "Seat 1: Al (900)\nSeat 4: Bo (900)\nBo posts small blind 500\nAl posts big blind 900\n";
    for (text, number) in [
        (party.to_owned() + seats, "1284"),
        (winamax.to_owned() + seats, "7219"),
        (STARS.to_owned(), "1"),
    ] {
        assert_eq!(hands(&text)[0]["tournament"], number);
    }
}

#[test]
fn a_flip_out_has_no_decision() {
    let hand = &hands(&STARS.replace("ante 100", "ante 2,000,000,000"))[0];
    assert_eq!(
        (&hand["reason"], &hand["broken"]),
        (&json!("posting put the hero all-in"), &json!(false))
    );
}

#[test]
fn text_that_is_not_read_is_reported_and_costs_no_hand() {
    let unknown = "Partie 8\nPlatz 1: Al\nPlatz 2: Bo\nAl passt\n";
    let glued = STARS[..STARS.find("lds\nBo").unwrap()].replace("#7", "#6") + STARS;
    let cut_xml = format!("{IPOKER}<game gamecode=\"8\"><general>");
    for (text, reason) in [
        (format!("{STARS}\n{unknown}"), "line 19: the text from here to line 22"),
        (glued, "line 13: `fo`"),
        (cut_xml, "line 13: it is not valid XML"),
    ] {
        let found = hands(&text);
        assert_eq!((found.len(), &found[0]["verdict"]), (2, &json!("mistake")), "{text}");
        assert!(found[1]["reason"].as_str().unwrap().starts_with(reason), "{}", found[1]);
    }
}

#[test]
fn a_zip_is_read_as_a_folder_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("night.zip");
    let mut zip = zip::ZipWriter::new(std::fs::File::create(&path).unwrap());
    let files: [(&str, &[u8]); 4] = [
        ("a/one.txt", STARS.as_bytes()),
        ("two.txt", WINAMAX.as_bytes()),
        ("__MACOSX/._two.txt", b"\0\x05"),
        ("photo.png", b"\x89PNG\x01"),
    ];
    for (name, bytes) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
    let review = run_in(folder.path(), "poker review night.zip --json").json();
    let names: Vec<_> = list(&review["hands"]).iter().map(|hand| &hand["file"]).collect();
    assert_eq!(names, ["night.zip/a/one.txt", "night.zip/two.txt"]);
    let notes = review["notes"].to_string();
    assert!(notes.contains("photo.png") && !notes.contains("MACOSX"), "{notes}");

    std::fs::write(&path, b"PK\x03\x04 and no more").unwrap();
    run_in(folder.path(), "poker review night.zip").refuses(&["night.zip", "damaged zip"]);
}

#[test]
fn the_rooms_own_samples_have_their_known_tables() {
    let Some(data) = shared_data() else { return };
    let folder = data.join("../cases/hands");
    let expected: Value =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    let numbers = |value: &Value| match value {
        Value::Array(all) => all.iter().map(Value::as_f64).collect(),
        one => vec![one.as_f64()],
    };
    for (file, known) in expected.as_object().unwrap() {
        let review = run_in(&folder, &format!("poker review --json {file}")).json();
        let [hand] = list(&review["hands"]) else { panic!("{file}: {review}") };
        for key in ["stacks", "blinds", "ante", "bb_ante"] {
            assert_eq!(numbers(&hand[key]), numbers(&known[key]), "{file} {key}: {hand}");
        }
        let found = [&hand["hero"], &hand["history"], &hand["action"]];
        assert_eq!(
            found,
            [&known["hero"], &known["history"], &known["hero_action"]],
            "{file}: {hand}"
        );
        assert_ne!(hand["verdict"], "skipped", "{file}: {hand}");
    }
}
