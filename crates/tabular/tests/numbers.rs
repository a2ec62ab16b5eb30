//! Numbers as people type them, each with what they mean by it.

use kinkou_tabular::numbers::{Amount, BadNumber, Read, amount, list, prizes, whole};

type Found = Result<Read<Vec<Amount>>, BadNumber>;

/// `note` is a part of the one note that the text gets, or empty if it gets none.
#[track_caller]
fn check(text: &str, found: Found, numbers: &[f64], note: &str) {
    let read = found.unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let values: Vec<_> = read.value.iter().map(|one| one.to_f64().unwrap()).collect();
    assert_eq!(values, numbers, "{text:?}");
    let notes: Vec<_> = read.doubts.iter().map(ToString::to_string).collect();
    assert_eq!(notes.len(), usize::from(!note.is_empty()), "{text:?}: {notes:?}");
    assert!(notes.concat().contains(note), "{text:?}: {notes:?}");
}

#[track_caller]
fn check_refused(text: &str, found: Found, words: &str) {
    let message = found.expect_err(text).to_string();
    assert!(message.contains(words), "{text:?}: {message}");
}

#[test]
fn one_amount() {
    for (text, value) in [
        ("7.5", 7.5),
        ("1e3", 1e3),
        ("-2", -2.0),
        ("１２．５", 12.5),
        ("725k", 725e3),
        ("1.2M", 1.2e6),
        ("1.1k", 1100.0),
        ("1,2M", 1.2e6),
        ("1.250M", 1.25e6),
        ("3万", 3e4),
        ("$1,200.50", 1200.5),
        ("€250", 250.0),
        ("250 €", 250.0),
        ("1.200,50 €", 1200.5),
        ("€1.200", 1200.0),
        ("US$ 12", 12.0),
        ("10,000円", 1e4),
        ("₹1,00,000", 1e5),
        ("12,500", 12_500.0),
        ("12 500", 12_500.0),
        ("1'200", 1200.0),
        ("1.250.000", 1.25e6),
        ("7,5", 7.5),
        ("0,125", 0.125),
        ("33,333%", 33.333),
        ("12 BB", 12.0),
        ("1.125", 1.125),
    ] {
        let read = amount(text).map(|read| Read { value: vec![read.value], doubts: read.doubts });
        check(text, read, &[value], "");
    }
    for text in ["", "k", "1,2,3", "10 12", "1.2.3", "$5%", "12 50", "1,2345,678", "5kk"] {
        assert!(amount(text).is_err(), "{text:?}");
    }
}

#[test]
fn whole_numbers() {
    for text in ["2000000", "2,000,000", "2_000_000", "2e6", "2M", "２００００００"] {
        assert_eq!(whole(text), Some(2_000_000), "{text}");
    }
    assert_eq!(whole("18446744073709551615"), Some(u64::MAX));
    for text in ["2.5", "-1", "1,5", "2.000", "$4", "1e30", "nan"] {
        assert_eq!(whole(text), None, "{text}");
    }
}

#[test]
fn lists() {
    let cases: &[(&str, &[f64], &str)] = &[
        ("10,7.5,12", &[10.0, 7.5, 12.0], ""),
        ("10, 7.5  12,", &[10.0, 7.5, 12.0], ""),
        ("[10, 12]", &[10.0, 12.0], ""),
        ("100,200", &[100.0, 200.0], ""),
        ("4500,900,620", &[4500.0, 900.0, 620.0], ""),
        ("10 x 2, 5", &[10.0, 10.0, 5.0], ""),
        ("900 250x2,100", &[900.0, 250.0, 250.0, 100.0], ""),
        ("12,500 8,250", &[12_500.0, 8250.0], ""),
        ("12,500, 8,250, 900", &[12_500.0, 8250.0, 900.0], ""),
        ("12,500\r\n8,250\r\n", &[12_500.0, 8250.0], ""),
        ("1,250,000; 12,500x2", &[1.25e6, 12_500.0, 12_500.0], ""),
        ("12\u{a0}500 1\u{202f}250\u{202f}000", &[12_500.0, 1.25e6], ""),
        ("12 500; 8 250", &[12_500.0, 8250.0], ""),
        ("1.2M,725k", &[1.2e6, 725e3], ""),
        ("1.2 M 725 K", &[1.2e6, 725e3], ""),
        ("$1,200.50,$800", &[1200.5, 800.0], ""),
        ("$ 50 $ 30", &[50.0, 30.0], ""),
        ("50 € 2,50 €", &[50.0, 2.5], ""),
        ("$50,30,20", &[50.0, 30.0, 20.0], ""),
        ("7,5; 12", &[7.5, 12.0], ""),
        ("66,7% 33,3%", &[66.7, 33.3], ""),
        ("50%30%x2", &[50.0, 30.0, 30.0], ""),
        ("12,500,9,250", &[12.0, 500.0, 9.0, 250.0], "`12500,9250`"),
        ("12,500", &[12.0, 500.0], "`12500`"),
        ("162,500x2", &[162.0, 500.0, 500.0], "`162500x2`"),
        ("500,300 200", &[500_300.0, 200.0], "`500; 300`"),
        ("$500,300,200", &[500_300_200.0], "`500; 300; 200`"),
        ("12 500, 8 250", &[12_500.0, 8250.0], "`12; 500`"),
        ("7,5 12,5", &[7.0, 5.0, 12.0, 5.0], "`7.5`"),
        ("12.500 8.250", &[12.5, 8.25], "`12500`"),
    ];
    for &(text, numbers, note) in cases {
        check(text, list(text, &[]), numbers, note.trim_start_matches('`'));
    }
    for (text, words) in [
        ("", "missing"),
        ("10,,12", "missing"),
        ("12,000,8,000", "`000` looks like part"),
        ("1 000 500", "`000` looks like part"),
        ("10,ten", "`ten`"),
        ("10x0", "`10x0`"),
        ("1x9999,2x2", "10,000"),
    ] {
        check_refused(text, list(text, &[]), words);
    }
}

#[test]
fn tables_of_prizes() {
    for text in [
        "1200,800,250x2",
        "1,200/800/250/250",
        "Prize\n$1,200\n$800\n$250\n$250\nTotal $2,500",
        "Place  Prize\n1st  $1,200\n2nd  $800\n3rd - 4th  $250",
        "2026 Main Event, 180 entries\n\nPlace\tPrize\n1\t$1,200.00\n2\t$800.00\n3-4\t$250.00\nTotal\t$2,500\n",
        "Place,Players,Prize\r\n1,1,\"1,200\"\r\n2,1,800\r\n3 - 4,2,250",
        "Place,Prize\n 1st ,$1200\n2nd,$800\n3rd - 4th,$250",
        "Prize,Place\n$1200,1st\n$800,2nd\n$250,3rd - 4th",
        "1,1200\n2,800\n3,250\n4,250",
        "Platz;Preis\n1.;1.200,00 €\n2.;800,00 €\n3.-4.;250,00 €",
        "| Place | Prize |\n|---|---|\n| 1 | 1200 |\n| 2 | 800 |\n| 3–4 | 250 |",
        "1. Ann 48% $1.2k\n2. Bo99 32% $800\n3 to 4 (10%) $250 each",
        "4th place: 250\n3rd place: 250\n2nd place: 800\n1st place: 1 200",
        "1st - 1200\n2nd - 800\n3rd-4th - 250",
        "1st - $1,200\n2nd - $800\n3rd - 4th - $250",
        "順位　賞金\n１位　1,200円\n２位　800円\n３位～４位　250円",
        "Place Prize 1st $1,200 2nd $800 3rd - 4th $250",
        "1st 1200, 2nd 800, 3rd-4th 250",
    ] {
        check(text, prizes(text), &[1200.0, 800.0, 250.0, 250.0], "");
    }
    check("a list", prizes("300,200x2"), &[300.0, 200.0, 200.0], "");
    check("a column with cents", prizes("90,50\n45,25"), &[90.5, 45.25], "`90; 50`");
    check("a wrapped list", prizes("50,30\n20"), &[50.0, 30.0, 20.0], "`50.30`");
    check("two lists", prizes("50,30 20,10"), &[50.0, 30.0, 20.0, 10.0], "`50.30`");
    check("cents", prizes("19,50 10,50 7,00"), &[19.5, 10.5, 7.0], "");
    check("a column", prizes("1,500\n1,200\n900"), &[1500.0, 1200.0, 900.0], "");
    for (text, words) in [
        ("1st $500\n3rd $200", "place 2"),
        ("2nd $300\n3rd $200", "place 1"),
        ("1st $500\n2nd $300\n2nd $200", "line 3: place 2 is there twice"),
        ("1st $500 + $50\n2nd $300", "line 1"),
        ("Place,Prize\n1,1,200\n2,800", "line 2"),
        ("1st $500\n2nd a ticket", "line 2"),
        ("1st $500\nrunner-up $300\n2nd $200", "line 2"),
        ("1st $500\n2-999999999 $1", "10,000"),
    ] {
        check_refused(text, prizes(text), words);
    }
}
