//! Rules, clocks, tables and Gambit files.

use kinkou_janken::{BUILT_IN, Cells, Error, Form, Meaning, Reader, Side, form};

use crate::cases::{built_in, fractions, table};

#[test]
fn rules_and_clocks_are_written_in_many_ways() {
    for text in [
        "rock < paper < scissors < rock",
        "rock<paper paper<scissors scissors<rock",
        "rock < paper, scissors > paper, rock > scissors.",
        "My game\n# classic\nrock loses to paper;\n\n  ROCK beats scissors\nScissors -> Paper\nrock = rock",
        "- rock < paper\n2. paper < scissors\nRules: scissors < rock",
        "rock 0, paper 4, scissors 8 on a clock of 12",
        "clock 3: rock@3; paper at 1; scissors=2",
        "Clock,12\nrock,0\npaper,4\nscissors,8",
    ] {
        assert_eq!(
            (form(text), Reader::default().rules(text).unwrap().game),
            (Form::Rules, built_in("classic")),
            "{text}"
        );
    }
    let listed = "god > chicken, god > gun, termite > god, gun > chicken, fox > chicken, chicken > termite, gun > fox";
    assert_eq!(Reader::default().rules(listed).unwrap().game, built_in("guangdong"));
    let reading =
        Reader::default().rules("big cat beats dog and ant; dog ties ant; ant = flea").unwrap();
    assert_eq!(reading.game.payoffs()[0], fractions("0 1 1 0"));
    assert_eq!(reading.notes, ["2 pairs have no rule, so they tie."]);
    // Opposite marks tie, and so do equal ones.
    assert_eq!(
        Reader::default().rules("a 0, b 2, c 0, d 1 on a clock of 4").unwrap().game.payoffs()[0],
        fractions("0 0 0 -1")
    );
    for text in ["Row > column,a,b\na,5,6\nb,4,5", "1 2; 3 4", ",clock,b\nclock,0,1\nb,-1,0"] {
        assert_eq!(form(text), Form::Table, "{text}");
    }
}

#[test]
fn bad_rules_are_explained() {
    for (text, words) in [
        ("a > b\nc > a\nb > a", "line 3: `b > a` contradicts `a > b` on line 1"),
        ("a > b; a = B", "`a = b` contradicts `a > b`"),
        ("a > a", "cannot beat itself"),
        ("a > b\nb >", "line 2: cannot read `b >`"),
        ("a > b\nb c", "line 2: cannot read `b c`"),
        ("a >= b", "cannot read"),
        ("a 1, a 2 on a clock of 3", "`a` is there twice"),
        ("a 1, b, c 2 on a clock of 3", "cannot read `b`"),
        ("a 1, b -2 on a clock of 3", "cannot read `b -2`"),
        ("a 1 on a clock of 0", "from 1 to"),
    ] {
        let message = Reader::default().rules(text).unwrap_err().to_string();
        assert!(message.contains(words), "{text}: {message}");
    }
    assert!(
        Reader::default().built_in("circle8").is_err()
            && Reader::default().built_in("circle") == Ok(None)
    );
}

#[test]
fn a_chart_is_the_same_game_however_it_is_laid_out() {
    let expected = ["0 1 -2 1/2", "-1 0 3/2 0", "2 -3/2 0 -1", "-1/2 0 1 0"].map(fractions);
    for text in [
        "|a|b|c|d; a|5|6|3|5.5; b|4|5|6.5|5; c|7|3.5|5|4; d|4.5|5|6|5",
        "5 6 3 5.5; 4 5 6.5 5; 7 3.5 5 4; 4.5 5 6 5",
        "|6|3|5.5; 4||6.5|5; 7|3.5||4; 4.5|5|6|",
        "Season 2; ; vs|D|B|A|C; a|5,5|6|-|3; b|5|x|4|6,5; c|4|3,5|7|; d||5|4,5|6; Source: us",
        "||a|b|c|d|Total; |a||6|3|5.5|14.5; |b|4||6.5|5|15.5; |c|7|3.5||4|14.5; |d|4.5|5|6||15.5",
        "|a|b|c|d; a||6-4|3-7|5.5-4.5; b|||6.5 - 3.5|5–5; c||||4:6; d||||",
        "|a|b|c|d; a|5; b|4|5; c|7|3.5|5; d|4.5|5|6|5",
        "|a|b|c|d; a||||; b|4|||; c|7|3.5||; d|4.5|5|6|",
        "|6|3|5.5; ||6.5|5; |||4; |||",
        "a|b|c|d; a|5|6|3|11/2; b|4|5|13/2|5; c|7|7/2|5|4; d|9/2|5|6|5",
        "a|b|c|d; 5|6|3|5.5; 4|5|6.5|5; 7|3.5|5|4; 4.5|5|6|5",
        "|1|2|3|4; 1|0|100%|-200%|50%; 2|-1|0|1.5|0; 3|2|-1.5|0|-1; 4|-.5|0|1|0",
        "|b|c|d; a|6|3|5.5; b||6.5|5; c|||4",
        "|a|b|c; b|4||; c|7|3.5|; d|4.5|5|6",
        "|a|b|c|d; a||+1|-2|+.5; b|||+1.5|0; c||||-1; d||||",
        "a b c d; a 6 3 5.5; b 4 6.5 5; c 7 3.5 4; d 4.5 5 6",
        "Season|3; #|Name|a|b|c|d|Class; 1|a|5|6|3|5.5|S; 2|b|4|5|6.5|5|A; 3|c|7|3.5|5|4|A; 4|d|4.5|5|6|5|B",
        "a|b|c|d|vs; 5|6|3|5.5|a; 4|5|6.5|5|b; 7|3.5|5|4|c; 4.5|5|6|5|d",
        "Season|3; |a|b|c|d; a|5|6|3|5.5; b|4|5|6.5|5; c|7|3.5|5|4; d|4.5|5|6|5; Updated|2026",
        "who|whom|score; a|b|6; a|c|3; a|d|5.5; b|c|6.5; b|d|5; c|d|4; d|c|6",
        "x|y|z; 1|2|1; 1|3|-2; 1|4|.5; 2|3|1.5; 2|4|0; 3|4|-1",
    ] {
        let game = table(text, None).unwrap_or_else(|error| panic!("{text}: {error}")).game;
        assert!(game.is_symmetric() && game.payoffs() == expected, "{text}: {game:?}");
    }
}

#[test]
fn other_tables_are_payoffs() {
    for (text, meaning, expected) in [
        ("1 2; 3 5", None, "1 2 3 5"),
        ("|block; punch|3", None, "3"),
        ("1 2 3; 4 5 6; 7 8 9; 1 5 7", None, "1 2 3 4 5 6 7 8 9 1 5 7"),
        ("|left|right; up|1,200.5|2; down|1,000|50%", None, "1200.5 2 1000 1/2"),
        ("up|left|1; up|right|2; down|left|3; down|right|5", None, "1 2 3 5"),
        ("|a|b; a|1|-1; b|-1|1", Some(Meaning::Payoffs), "1 -1 -1 1"),
    ] {
        let game = table(text, meaning).unwrap().game;
        assert!(
            !game.is_symmetric() && game.payoffs().concat() == fractions(expected),
            "{text}: {game:?}"
        );
    }
    for text in ["Ryu|Ken|6-4", "|Ken; Ryu|6-4", "row|column|value; 1|2|6; 2|3|8; 3|1|5"] {
        assert_eq!(table(text, None).unwrap().game.payoffs()[0][1], fractions("1")[0], "{text}");
    }
    // Records of wins and losses become rates.
    assert_eq!(
        table("|a|b|c; a||3-1|1-4; b|||2-2; c|||", None).unwrap().game.payoffs()[0],
        fractions("0 1/4 -3/10")
    );
}

#[test]
fn slips_and_guesses_get_a_note() {
    for (text, words) in [
        ("|a|b|c; a|5|6|3; b|4|5|6; c|7|5|5", "Most pairs add up to 10, but b and c make 11"),
        ("|a|b|c; a|5|6|3; b|4|5|; c|7|4|5", "filled in from the opposite cell: b against c"),
        ("|a|b|c; a||55|30; b|||60; c|||", "taken to be 50"),
        ("|a|b|c; a|0|55|30; b||0|60; c|||0", "every entry is a win"),
        ("|left|right; high|1|2; low|0|1", "read the table as payoffs"),
        ("|a|b|Ken; a|5|6|3; b|4|5|6; Kem|7|5|5", "`Kem` has no column"),
    ] {
        let notes = table(text, None).unwrap().notes;
        assert!(notes.len() == 1 && notes[0].contains(words), "{text}: {notes:?}");
    }
}

#[test]
fn bad_tables_are_explained_with_their_place() {
    for (text, words) in [
        (
            "|a|b|c; a|5|6|3; b|4|5; c|7|4|5",
            "line 3: the table has 3 values in a row, and this one has 2",
        ),
        ("1 2 3; 4 5 6 7; 8 9 1", "line 2: the table has 3 values in a row, and this one has 4"),
        ("1 2; 3", "line 2"),
        ("|a|b|c; a|5|6|3; b|4|5|six; c|7|4|5", "line 3, column 4: `six` is not a number"),
        ("|a|b; a|5|4-Jun; b|6-Apr|5", "line 2, column 3: `4-Jun` is a date"),
        ("|a|b; a|5|2026-06-04; b|4|5", "is a date"),
        ("|a|b; a|5|6月4日; b|4|5", "is a date"),
        (
            "|a|b|c; a|5||3; b||5|6; c|7|4|5",
            "line 2, column 3: neither a against b nor b against a",
        ),
        ("|a|b|A; a|5|6|3; b|4|5|6; c|7|4|5", "line 1, column 4: `A` is there twice"),
        ("|a|b; a|5|6; a|4|5", "line 3, column 1: `a` is there twice"),
        ("a|b|6; b|a|4; a|b|7", "line 3: a against b is there twice"),
        ("|x|y; up|1|; down|3|4", "up against y is empty"),
        ("|x|y; up|1,000|2; down|3|4", "`1,000` could have a decimal comma"),
        ("|a|b|c; a||1|0; b|||1; c|||", "what an even matchup is"),
        ("deck|foe|this|that; a|b|6|4; a|c|3|7; b|c|5|5", "line 2: this looks like a match log"),
        ("1 1/0; 2 3", "divides by zero"),
        ("", "no game"),
    ] {
        let message = table(text, None).map(|reading| reading.game).unwrap_err().to_string();
        assert!(message.contains(words), "{text}: {message}");
    }
    assert!(
        table("1 2 3; 4 5 6", Some(Meaning::Matchups))
            .unwrap_err()
            .to_string()
            .contains("2 rows and 3 columns")
    );
}

#[test]
fn gambit_files_are_read_in_both_versions_and_written() {
    // The first player's strategy changes fastest.
    let expected = fractions("1 0 2 3 1/2 -1");
    let payoff = "NFG 1 R \"t\" { \"A\" \"B\" } { 2 3 }\n1 2 3 0 0 3 0.5 2.5 2 1 -1 4";
    let outcome = "NFG 1 D \"t\" { \"A\" \"B\" }\n{ { \"u\" \"say \\\"d\\\"\" } { \"\" \"\" \"\" } }\n\"a comment\"\n\
        { { \"\" 1, -1 } { \"\" 3, -3 } { \"x\" 1/2 -1/2 } { \"\" 2, -2 } { \"\" -1, 1 } }\n1 2 0 3 4 5";
    for text in [payoff, outcome] {
        assert_eq!(
            (form(text), Reader::default().nfg(text).unwrap().game.payoffs().concat()),
            (Form::Nfg, expected.clone())
        );
    }
    let quoted = Reader::default().nfg(outcome).unwrap().game;
    assert_eq!(quoted.names(Side::Row), ["u", "say \"d\""]);
    for game in BUILT_IN.map(built_in).into_iter().chain([quoted]) {
        assert_eq!(Reader::default().nfg(&game.to_nfg()).unwrap().game, game);
    }
    for (text, words) in [
        (
            payoff.replace("0.5 2.5", "\n1 1"),
            "line 3: the payoffs for 2 against 2 sum to 2, but the first ones to 3",
        ),
        (payoff.replace("\"B\"", "\"B\" \"C\""), "line 1: this game has 3 players"),
        (payoff.replace(" -1 4", ""), "a payoff is missing"),
        (payoff.to_owned() + " 9", "more payoffs"),
        (payoff.replace("{ 2 3 }", "{ 2 99999999999 }"), "more than 2000 signs"),
        (outcome.replace("4 5", "4 6"), "line 5: cannot read `6`"),
    ] {
        let message = Reader::default().nfg(&text).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn every_form_keeps_to_the_readers_limit() {
    let cells = |text: &str| {
        let rows = text.split(';').map(|row| row.split(' ').map(String::from).collect());
        Cells::new((1..).zip(rows), false)
    };
    for (most_signs, expected) in [(3, None), (2, Some(Error::Signs(2)))] {
        let mut reader = Reader::default();
        reader.most_signs = most_signs;
        for found in [
            reader.built_in("circle3").err(),
            reader.rules("a > b > c").err(),
            reader.rules("a 0, b 1, c 2 on a clock of 3").err(),
            reader.cells(cells("1 2 3;4 5 7")).err(),
            reader.cells(cells("a b 6-4;a c 5-5;b c 7-3")).err(),
            reader.entries([&[], &[]], &[vec!["1".to_owned(); 3]]).err(),
            reader.nfg(r#"NFG 1 R "" { "" "" } { 1 3 } 0 0 0 0 0 0"#).err(),
        ] {
            assert_eq!(found, expected);
        }
    }
}
