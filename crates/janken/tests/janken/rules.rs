//! Rules as people type them, in English and in Japanese. Full-width signs are made narrow before
//! this crate sees them, so `、` is a comma here.

use kinkou_janken::{Form, Reader, Reading, Side, Solution, form, solve};

use crate::cases::{built_in, fractions};

#[track_caller]
fn read(text: &str) -> Reading {
    assert_eq!(form(text), Form::Rules, "{text}");
    Reader::default().rules(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn punctuation_and_joining_words_are_no_part_of_a_name() {
    let hands = "グー > チョキ > パー > グー";
    let elements = "火 > 草 > 水 > 火";
    let english = "rock > scissors > paper > rock";
    let cases = [
        (hands, "グー>チョキ,チョキ>パー,およびパー>グー。"),
        (hands, "グー>チョキ。チョキ>パー。そして,パー>グー。"),
        (hands, "グー>チョキ及びチョキ>パー,また,パー>グー"),
        (hands, "グー>チョキかつチョキ>パー,またパー>グー!"),
        (hands, "グー>チョキ.チョキ>パー.パー>グー."),
        (hands, "グー>チョキ・チョキ>パー・パー>グー"),
        (hands, "ルール:「グー」>「チョキ」､ちょき>パー､ﾊﾟｰ>rock｡"),
        (hands, "①グー>チョキ\n(2)チョキ>パー\n3.パー>グー"),
        (hands, "「グー>チョキ>パー>グー」"),
        (hands, "(グー>チョキ),それに,(チョキ>パー),最後にパー>グー"),
        (elements, "火>草と草>水と水>火"),
        (elements, "火 > 草 および 草 > 水 さらに 水 > 火"),
        ("水 > 火, 岩; 火 > 草", "水>火と岩。火>草。"),
        (english, "rock beats scissors. scissors beats paper. And paper beats rock."),
        (english, "rock beats scissors, scissors beats paper, and paper beats rock."),
        (english, "rock beats scissors but loses to paper; while scissors defeats paper"),
        (english, "rock > scissors scissors > paper paper > rock"),
        ("a > b > c > a", "1. a > b 2. b > c 3. c > a"),
        ("a > b > c > a", "a > b & b > c & c > a"),
        (hands, "じゃんけんのルールは勝ち負けと順番\nグー>チョキ>パー>グー"),
        ("A > B > C > A", "A > B. C > A. B > C."),
        ("Ryu > Ken; Guile > Ryu", "Ryu > Ken. Guile > Ryu."),
        ("a > R.O.B > b", "a > R.O.B.\nR.O.B. > b"),
    ];
    for (plain, typed) in cases {
        assert_eq!(read(typed).game, read(plain).game, "{typed}");
    }
    let clock = "グー 0,パー 4,およびチョキ 8。 on a clock of 12";
    assert_eq!(read(clock).game.names(Side::Row), ["グー", "パー", "チョキ"]);
}

#[test]
fn names_that_only_look_like_punctuation_are_kept() {
    for names in [
        &["Ryu", "E. Honda", "M. Bison", "Ken"][..],
        &["Mario", "Dr. Mario", "Mr. Mime", "Pkmn. Trainer", "R.O.B.", "v1.5"],
        &["とら", "とり", "やり", "またたび", "かつお", "はと", "おとうと"],
        &["美女と野獣", "チュン・リー", "赤・剣", "赤・槍", "青・剣", "青・槍", "火に強い鎧"],
        &["2 by 4", "Stand by Me", "Yo Yo", "Game & Watch", "rock", "rock 2", "stone"],
        &["Fire", "Grass", "Fire/Water", "Water"],
        &["rock/rock", "paper/paper", "rock/paper", "scissors/scissors"],
        &["あ", "ア", "①", "②"],
        &["かみ", "ひ", "かみなり", "みず", "Ryu (old)", ":)"],
    ] {
        let text = format!("{} > {}", names.join(" > "), names[0]);
        assert_eq!(read(&text).game.names(Side::Row), names, "{text}");
    }
    assert_eq!(read("なお, けん > たろう; けん > なお").game.payoffs()[0], fractions("0 1 -1"));
    assert_eq!(form("行が列に勝つ\n,a,b\na,-,○\nb,×,-"), Form::Table);
}

#[test]
fn a_win_may_have_a_margin() {
    // Glico: a win with rock is worth 3 steps, and one with scissors or paper 6.
    for text in [
        "rock beats scissors by 3; scissors beats paper by 6; paper beats rock by 6",
        "Rock beats scissors by 3 steps. Scissors beats paper by six, and paper beats rock by 6.",
        "rock beats scissors by 1.5 and loses to paper by 3\nscissors > paper, by 3",
        "rock>scissors by 1/2>paper by 1>rock by 1",
    ] {
        let Solution::Exact(found) = solve(&read(text).game) else { panic!("{text}") };
        assert_eq!(found.rows.mix, fractions("2/5 2/5 1/5"), "{text}");
    }
    let reading = read("a beats b and c by 3, d by 2, e");
    assert_eq!(reading.game.payoffs()[0], fractions("0 3 3 2 1"));
    assert!(reading.notes[0].contains("counts as 1"), "{:?}", reading.notes);
}

#[test]
fn a_choice_between_readings_gets_a_note() {
    for (text, words) in [
        ("水>火と岩。火>草", "`火と岩` was read as a list"),
        ("グー > チョキ; ちょき > パー", "`ちょき` as `チョキ`"),
        ("cat > dog (barely); dog > ant", "`dog (barely)`"),
    ] {
        let notes = read(text).notes;
        assert!(notes[0].contains(words), "{text}: {notes:?}");
    }
}

#[test]
fn what_cannot_be_read_surely_is_refused() {
    for (text, words) in [
        ("a beats b by 1,5", "has no comma"),
        ("a beats b by -3", "`by -3`"),
        ("a beats b by 6-4", "go in a table"),
        ("a beats b by 60%", "go in a table"),
        ("a ties b by 2", "a tie has no margin"),
        ("a beats b by 2\nb loses to a by 3", "line 2: `a > b by 3` contradicts `a > b by 2`"),
        ("a beats b by a lot; b beats c", "`b by a lot`"),
        ("rock > scissors (3); scissors > paper (6)", "`scissors (3)`"),
        ("rock beats scissors, scissors cuts paper, paper beats rock", "`scissors cuts paper`"),
        ("rock does not beat paper", "sentences are not read"),
        ("a beats b, which beats c", "sentences are not read"),
        ("グー>チョキ,チョキはパーに勝つ", "sentences are not read"),
        ("グー>チョキ>パー>グーです", "`グーです`"),
        (
            "グーはチョキに勝つ。チョキはパーに勝つ。",
            "like `a beats b`, `a loses to b` or `グー＞チョキ`",
        ),
        ("グーはチョキより強い\nチョキ>パー", "line 1"),
        ("三すくみ:蛇>蛙>蛞蝓>蛇", "`三すくみ:蛇`"),
    ] {
        let message = Reader::default().rules(text).map(|reading| reading.game).unwrap_err();
        assert!(message.to_string().contains(words), "{text}: {message}");
    }
}

#[test]
fn games_and_signs_have_japanese_names() {
    for (name, others) in [
        (
            "classic",
            &["じゃんけん", "ジャンケン", "ｼﾞｬﾝｹﾝ", "ぐーちょきぱー", "グー・チョキ・パー"][..],
        ),
        ("french", &["フランス式じゃんけん", "ふらんす"]),
        ("king-flea", &["王様とノミ", "おうさまとのみ"]),
        ("guangdong", &["広東", "かんとん"]),
        ("malaysian", &["マレーシアのじゃんけん"]),
        ("wuxing", &["五行", "ごぎょう"]),
        ("two-hands", &["両手じゃんけん"]),
        ("gunjin", &["軍人将棋", "ぐんじんしょうぎ"]),
        ("circle9", &["サークル9"]),
    ] {
        others.iter().for_each(|other| assert_eq!(built_in(other), built_in(name), "{other}"));
    }
    for game in [built_in("classic"), read("ぐー < ぱー < ちょき < ぐー").game] {
        for (sign, names) in
            ["グー ぐー ｸﾞｰ 石 グ r", "パー ぱー 紙 paper", "チョキ ちょき はさみ ち"]
                .iter()
                .enumerate()
        {
            for name in names.split(' ') {
                assert_eq!(game.sign_by_start(Side::Row, name), Ok(sign), "{name}");
            }
        }
        assert!(game.sign_by_start(Side::Row, "井戸").is_err());
    }
}
