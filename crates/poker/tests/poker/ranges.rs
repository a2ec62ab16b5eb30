//! The range notation.

use kinkou_poker::{Error, HandClass, Range};
use rand::RngExt;

use crate::tables::random;

fn range(text: &str) -> Range {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn each_form_has_its_combinations_and_prints_plainly() {
    let cases = [
        ("22", 6.0, "22"),
        ("AJo+", 36.0, "AJo+"),
        ("AKs:0.5", 2.0, "AKs:0.5"),
        ("QQ@50", 3.0, "QQ:0.5"),
        ("22+ A2s+,KTo+", 78.0 + 48.0 + 36.0, "22+ A2s+ KTo+"),
        ("A5s-A2s", 16.0, "A5s-A2s"),
        ("a2s - a5s", 16.0, "A5s-A2s"),
        ("99-66", 24.0, "99-66"),
        ("T9s-76s", 16.0, "T9s 98s 87s 76s"),
        ("AK", 16.0, "AKs AKo"),
        ("KA", 16.0, "AKs AKo"),
        ("A10s+", 16.0, "ATs+"),
        ("T9s+", 4.0, "T9s"),
        ("Ax+", 192.0, "A2s+ A2o+"),
        ("Kxs+", 92.0, "A2s+ K2s+"),
        ("Kx", 176.0, "K2s+ K2o+"),
        ("6c5c", 1.0, "6c5c"),
        ("5D6C:0.25", 0.25, "6c5d:0.25"),
        ("QQ+ KK:0", 12.0, "AA QQ"),
        ("any two", 1326.0, "any two"),
        ("RANDOM@50", 663.0, "any two:0.5"),
        ("100%", 1326.0, "any two"),
        ("none", 0.0, "none"),
        ("0%", 0.0, "none"),
    ];
    for (text, combinations, printed) in cases {
        assert_eq!(
            (range(text).combinations(), &*range(text).to_string()),
            (combinations, printed),
            "{text}"
        );
    }
}

/// The top of the order by equity against a random hand is well known.
#[test]
fn a_percentage_takes_whole_hands_from_the_top() {
    assert_eq!(range("3.2%").to_string(), "88+");
    assert_eq!(range("3.5%").to_string(), "88+ AKs");
    assert_eq!(range("99.5%").weight("32o".parse().unwrap()), 0.0);
    for percent in 0..=100 {
        let missed = range(&format!("{percent}%")).combinations() - 13.26 * f64::from(percent);
        assert!(missed.abs() <= 6.0, "{percent}% misses by {missed} combinations");
    }
}

#[test]
fn one_combination_is_its_share_of_the_hand() {
    assert_eq!(range("6c5c").weight("65s".parse().unwrap()), 0.25);
}

#[test]
fn nothing_is_dropped_silently() {
    let bad = [
        "AKx",
        "A",
        "AAs",
        "10Ts",
        "1s",
        "AsAs",
        "AK++",
        "2x",
        "A5s-K2s",
        "A5s-A2o",
        "99-A2",
        "Ax-Kx",
        "99-",
        "AK:2",
        "AK:-1",
        "AK:nan",
        "AK:",
        "QQ@101",
        "101%",
        "%",
        "AKs:0.5:0.5",
        "エース",
        "AsKs+",
    ];
    for token in bad {
        let error = format!("{token},").parse::<Range>().expect_err(token);
        assert!(matches!(&error, Error::Range { token: named, .. } if named == token), "{error}");
        assert!(format!("22+ {token}").parse::<Range>().is_err(), "{token}");
    }
    assert_eq!(" , ".parse::<Range>(), Err(Error::BlankRange));
}

#[test]
fn what_is_printed_reads_back() {
    let mut random = random(5);
    for _ in 0..300 {
        let mut weight = 1.0;
        let change = random.random::<f64>();
        let whole_hands = Range::from_fn(|_| {
            if random.random_bool(change) {
                weight = [0.0, 1.0, 0.5, random.random()][random.random_range(0..4)];
            }
            weight
        });
        assert_eq!(range(&whole_hands.to_string()), whole_hands);
        let with_combinations = range(&format!("{whole_hands} AsKd:0.3 7h7c 3d2d:0"));
        assert_eq!(range(&with_combinations.to_string()), with_combinations);
    }
    for hand in HandClass::all() {
        assert_eq!(hand.to_string().parse(), Ok(hand));
    }
}

/// Each with the plain range that it means, and a part of its one note, if it gets one.
#[test]
fn other_tools_spellings_are_read_as_they_are_meant() {
    for (text, plain, note) in [
        ("5.9%, 22+", "22+", "size of the range"),
        ("5.88% { 22+ }", "22+", "size of the range"),
        ("5,9%: 22+", "22+", "size of the range"),
        ("22+ (5.9%)", "22+", "size of the range"),
        ("5%, 76s", "76s 5%", ""),
        ("6.1%, 22+", "22+ 6.1%", "adds the top"),
        ("22+, 5.9%", "22+ 5.9%", ""),
        ("AKs:0,75", "AKs:0.75", "decimal comma"),
        ("AA; AKs:0,5; QQ@12,5", "AA AKs:0.5 QQ:0.125", ""),
        ("AA,AKs:0,125", "AA AKs:0.125", ""),
        ("AA:1,22", "AA 22", ""),
        ("AA,QQ@50,55", "AA QQ:0.5 55", ""),
        ("22+,77:0,76", "88+ 66-22 76", "a weight and then a hand"),
        ("AA:0.5,99:0,88", "AA:0.5 88", ""),
        ("[50]AKs,AQs[/50]", "AQs+:0.5", ""),
        ("AA,[25.0]KK, QQ:0.5[/25.0],JJ", "AA KK:0.25 QQ:0.125 JJ", ""),
        ("10%-25%", "25% 10%:0", ""),
        ("10 - 25%", "25% 10%:0", ""),
        ("AK-87s", "AKs KQs QJs JTs T9s 98s 87s", ""),
        ("A5o-A3", "A5o A4o A3o", ""),
        ("AA@0.5", "AA:0.005", "takes a percentage"),
        ("98s+", "98s", "AKs-98s"),
        ("T9+", "T9", "AK-T9"),
        ("AKs+ J9s+", "AKs JTs J9s", ""),
    ] {
        assert_eq!(range(text), range(plain), "{text}");
        let notes = Range::notes(text);
        assert_eq!(notes.len(), usize::from(!note.is_empty()), "{text}: {notes:?}");
        assert!(notes.concat().contains(note), "{text}: {notes:?}");
    }
    for text in [
        "AA,AKs:0,75",
        "AK AKs:0,75",
        "[50]AKs",
        "AKs[/50]",
        "[50]AKs[/25]",
        "[150]AA[/150]",
        "22+ (9%)",
        "AKo-87s",
    ] {
        assert!(matches!(text.parse::<Range>(), Err(Error::Range { .. })), "{text}");
    }
}

#[test]
fn a_range_with_commas_has_no_space_and_reads_back_without_a_note() {
    assert_eq!(format!("{:#}", range("22+ AJo+ AKs:0.5")), "22+,AKs:0.5,AJo+");
    let mut random = random(16);
    let mixed = (0..50).map(|_| Range::from_fn(|_| f64::from(random.random_range(0..=2)) / 2.0));
    for range in mixed.chain([range("any two"), range("any two:0.5"), range("none")]) {
        let text = format!("{range:#}");
        assert!(!text.contains(' ') && Range::notes(&text).is_empty(), "{text}");
        assert_eq!(text.parse(), Ok(range));
    }
}
