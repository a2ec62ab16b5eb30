//! Reading and writing structures.

use kinkou_market::{Notation, Structure, read};

use crate::cases::{any_structure, listed, random};

const READ: [Notation; 5] =
    [Notation::Links, Notation::Lines, Notation::Maxima, Notation::Matrix, Notation::Digraph6];

fn written(notation: Notation, structures: &[Structure]) -> String {
    let mut bytes = Vec::new();
    structures.iter().for_each(|structure| notation.write(structure, &mut bytes));
    String::from_utf8(bytes).unwrap()
}

fn structures(text: &str, notation: Option<Notation>, firms: Option<usize>) -> Vec<Structure> {
    let reading = read(text, notation, firms).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    reading.structures.into_iter().map(|(_, structure)| structure).collect()
}

#[test]
fn each_notation_looks_as_it_should() {
    let order = ["1>2>3 1>3".parse().unwrap()];
    for (notation, text) in [
        ("links", "1>2 1>3 2>3\n"),
        ("lines", "1 2 3, 2 3\n"),
        ("maxima", "[[1,[2,3]],[2,[3]]]\n"),
        ("matrix", "0 1 1\n0 0 1\n0 0 0\n\n"),
        // As `geng 3 | directg -a` writes it.
        ("digraph6", "&BX?\n"),
        ("dot", "digraph { 1; 2; 3; 1 -> 2; 1 -> 3; 2 -> 3; }\n"),
    ] {
        assert_eq!(written(notation.parse().unwrap(), &order), text);
    }
}

#[test]
fn what_is_written_reads_back() {
    let mut random = random(2);
    let large = [10, 62, 63, 64].map(|firms| vec![any_structure(firms, &mut random); 2]);
    for all in (1..=5).map(listed).chain(large) {
        for notation in READ {
            let text = written(notation, &all);
            let firms = Some(all[0].firms());
            assert!(structures(&text, Some(notation), firms) == all, "{notation:?}");
            assert!(structures(&text, None, firms) == all, "{notation:?} was not recognised");
        }
    }
}

#[test]
fn people_write_the_same_structure_in_many_ways() {
    for text in [
        "1->2, 1 → 3;2 > 3",
        "1>2>3 1>3 1>2",
        "x2>x3 x1>x2 x1>x3",
        "\"1>2\",\"1>3 2>3\",,",
        "# three firms\nMy market\n\n1>2 1>3 2>3\r\n\r\n",
        "1 2 3,2 3, 3",
        "Structures of 3 firms\n1 2 3\t2 3\n",
        "\"1 2 3\";\"2 3\"",
        "g: [ [1, [2, 3]],\n  [2, [3]], [3, []] ]$",
        "011 001 000",
        "011/001/000",
        "0 1 1; 0 0 1; 0 0 0",
        "0,1,1;0,0,1;0,0,0",
        "Who sees whom\n0;1;1\n\n0;0;1\n0;0;0",
        ",1,2,3\n1,0,1,1\n2,0,0,1\n3,0,0,0",
        "0.000e+00 1.000e+00 1.0\n0.0 0.0 1.0\n0.0 0.0 0.0",
        ">>digraph6<<&BX?",
        "{1→2, 1→3, 2→3}",
        "{ 1 ⇒ 2; 2 ⟶ 3; 1->3 }.",
        "E = {(1,2), (1,3), (2,3)}",
        "{\n  (1, 2),\n  (1, 3),\n  (2, 3)\n}",
        "[(1, 2), (1, 3), (2, 3)]",
        "「1➡2➡3, 1➡3」。",
        "1→2, 1→3, 2→3.",
        "(1,2) (1,3) (2,3)",
        "1→{2,3}, 2→3",
        "{1,2}→3 1→2",
        r"$G = \{1 \to 2, 1 \rightarrow 3, 2 \to 3\}$",
        "[[0, 1, 1], [0, 0, 1], [0, 0, 0]]",
        "[[0 1 1]\n [0 0 1]\n [0 0 0]]",
        "| |1|2|3|\n|--|--|--|--|\n|1|0|1|1|\n|2|0|0|1|\n|3|0|0|0|",
    ] {
        let found = structures(text, None, None);
        assert_eq!(
            Vec::from_iter(found.iter().map(Structure::to_string)),
            ["1>2 1>3 2>3"],
            "{text}"
        );
    }
}

#[test]
fn firms_may_have_names() {
    for (text, links) in [
        ("Toyota>Honda->日産, toyota→日産", "Toyota>Honda Toyota>日産 Honda>日産"),
        ("\"Acme, Inc\">B-52>\"x>y\"", "\"Acme, Inc\">B-52 B-52>\"x>y\""),
        ("\"\",\"A\",\"Big B\"\n\"A\",0,1\n\"Big B\",0,0", "A>\"Big B\""),
        ("Acme;Beta\n0;1\n0;0", "Acme>Beta"),
        ("A→C, B→C.", "A>C B>C"),
        ("{A→B, A→C}", "A>B A>C"),
        ("[('Acme Corp', 'Beta')]", "\"Acme Corp\">Beta"),
        (",\"Acme, Inc\",B\n\"Acme, Inc\",,1\nB,,", "\"Acme, Inc\">B"),
    ] {
        let structure: Structure = text.parse().unwrap();
        assert_eq!(structure.to_string(), links);
        assert_eq!(links.parse(), Ok(structure));
    }
    assert_eq!(Structure::read("A>B", None, Some(3)).unwrap().name(2), "3");
}

#[test]
fn the_empty_set_is_cournot() {
    for text in ["∅", "{}", "{ }", "Ø", "φ", "E = ∅", "[]", r"\emptyset", r"$\{\}$"] {
        assert_eq!(Structure::read(text, None, Some(3)), Structure::new(3, []), "{text}");
    }
}

#[test]
fn only_in_lines_is_an_empty_line_a_structure() {
    assert_eq!(structures("\n1 2\n\n", None, Some(2)).len(), 3);
    assert_eq!(structures("\n1>2\n\n", None, Some(2)).len(), 1);
}

#[test]
fn bad_structures_are_explained() {
    for (text, firms, words) in [
        ("1>2 2>3 3>1", None, "1>2>3>1 is a cycle"),
        ("A>B>C>D A>D D>A", None, "A>D>A is a cycle"),
        ("1>2 2>2", None, "`2>2` links a firm to itself"),
        ("1 2 0", None, "numbered from 1"),
        ("1>5", Some(4), "firm 5 is beyond the 4 firms"),
        ("A>B>C", Some(2), "firm C is beyond"),
        ("&BX?", Some(2), "firm 3 is beyond"),
        ("1>65", None, "`65`"),
        ("1>2", Some(65), "not 65"),
        ("0>1", None, "`0`"),
        ("1>2.5", None, "`2.5`"),
        ("1>A", None, "numbers to all"),
        ("1>", None, "each end"),
        ("1>>2", None, "each end"),
        ("1<2", None, "`<2`: write links like `1>2"),
        ("Acme Corp>Beta", None, "quotes"),
        ("cournot", None, "`cournot`"),
        ("A>B\u{1b}[0m", None, "cannot name"),
        ("none", None, "how many firms"),
        ("#N/A,1\n0,0", None, "`#N/A`"),
        ("0,,1\n0,0,1\n0,0,0", None, "blank cell"),
        ("∅", None, "how many firms"),
        ("{1→2, 1→3", None, "never closed"),
        ("1→2, 1→3}", None, "one set of links"),
        ("{1, 2, 3}", None, "a set holds links"),
        ("{(1,2,3)}", None, "a set holds links"),
        ("{{1,2}, {1,3}}", None, "a set holds links"),
        ("{A→B} {B→C}", None, "one set of links"),
        ("1,2,3", None, "then its followers"),
        ("1 2\n1 x\n1 3", None, "line 2: cannot read `x`"),
        ("1>2\n2>1", None, "there are 2 structures"),
        ("[[1,[2]]", None, "never closed"),
        ("[[1,2]]", None, "[[1,[2,3]]"),
        ("0 1\n0 2", None, "line 2: cannot read `2`"),
        ("0 1 0\n0 0\n0 0 0", None, "line 2"),
        ("0 1 0\n0 0 0", None, "as many rows"),
        ("A C B\nA 0 1 0\nB 0 0 0\nC 0 0 0", None, "line 1: cannot read `A C B`"),
        ("1 x\n1 3", None, "line 1: cannot read `x`"),
        ("01 10", None, "cycle"),
        ("&BX", None, "length"),
        ("&~~~~", None, "1 to 64"),
        ("digraph { 1 -> 2 }", None, "only written"),
    ] {
        let message = Structure::read(text, None, firms).unwrap_err().to_string();
        assert!(message.contains(words), "{text}: {message}");
    }
}
