//! The results in Appendix 1 of Ishizuchi, Senshu Network & Information 22 (2014).

use std::collections::BTreeSet;

use kinkou_market::{Market, Structure, paper_row};

use crate::cases::{canonical, fraction, listed, random, regular, shuffled};

/// The links; each firm's reaction function, which is `(1 - c1*x1 - ... - c4*x4) / 2`, as the digits
/// `c1` to `c4`; and the quantities in ten-thousandths.
const ROWS: [(&str, &str, [u16; 4]); 31] = [
    ("", "0111 1011 1101 1110", [2000, 2000, 2000, 2000]),
    ("1>4", "0110 1011 1101 1110", [3333, 1667, 1667, 1667]),
    ("1>3 1>4", "0100 1011 1101 1110", [4286, 1429, 1429, 1429]),
    ("1>2 1>3 1>4", "0000 1011 1101 1110", [5000, 1250, 1250, 1250]),
    ("1>4 2>3", "0110 1001 1101 1110", [2857, 2857, 1429, 1429]),
    ("1>2 1>4 2>3", "0020 1001 1101 1110", [3750, 2500, 1250, 1250]),
    ("1>2 1>3 1>4 2>4", "0000 1010 1101 1110", [5000, 2000, 1000, 1000]),
    ("1>3 1>4 2>4", "0100 1010 1101 1110", [3750, 2500, 1250, 1250]),
    ("1>4 2>4", "0110 1010 1101 1110", [2857, 2857, 1429, 1429]),
    ("1>3 1>4 3>4", "0100 1011 1100 1110", [4444, 1111, 2222, 1111]),
    ("1>3 3>4", "0102 1011 1100 1110", [2857, 1429, 2857, 1429]),
    ("1>2 2>3 2>4", "0022 1000 1101 1110", [2500, 3750, 1250, 1250]),
    ("1>2 1>4 2>3 2>4", "0020 1000 1101 1110", [4000, 3000, 1000, 1000]),
    ("1>3 1>4 2>3 2>4", "0100 1000 1101 1110", [3333, 3333, 1111, 1111]),
    ("1>2 1>3 1>4 2>3 2>4", "0000 1000 1101 1110", [5000, 2500, 833, 833]),
    ("1>3 2>4 3>4", "0102 1010 1100 1110", [2500, 2500, 2500, 1250]),
    ("1>2 1>3 2>4 3>4", "0003 1010 1100 1110", [3333, 2222, 2222, 1111]),
    ("1>3 1>4 2>4 3>4", "0100 1010 1100 1110", [4000, 2000, 2000, 1000]),
    ("1>2 1>3 1>4 2>4 3>4", "0000 1010 1100 1110", [5000, 1667, 1667, 833]),
    ("1>4 2>4 3>4", "0110 1010 1100 1110", [2500, 2500, 2500, 1250]),
    ("1>2 1>4 2>3 2>4 3>4", "0020 1000 1100 1110", [3333, 3333, 1667, 833]),
    ("1>2 1>3 1>4 2>3 2>4 3>4", "0000 1000 1100 1110", [5000, 2500, 1250, 625]),
    ("1>3 1>4 2>3 2>4 3>4", "0100 1000 1100 1110", [3333, 3333, 1667, 833]),
    ("1>3 1>4 2>3 3>4", "0100 1002 1100 1110", [4000, 2000, 2000, 1000]),
    ("1>2 1>3 2>3 2>4 3>4", "0004 1000 1100 1110", [3333, 3333, 1667, 833]),
    ("1>2 2>3 2>4 3>4", "0022 1000 1100 1110", [2000, 4000, 2000, 1000]),
    ("1>2 2>3 3>4", "0020 1002 1100 1110", [2500, 2500, 2500, 1250]),
    ("1>2 1>4 2>4 4>3", "0020 1020 1101 1100", [4000, 2000, 1000, 2000]),
    ("1>4 2>4 4>3", "0120 1020 1101 1100", [2500, 2500, 1250, 2500]),
    ("1>2 1>3 1>4 2>3 3>4", "0000 1002 1100 1110", [5000, 1667, 1667, 833]),
    ("1>2 1>4 2>3 3>4", "0020 1002 1100 1110", [2500, 2500, 2500, 1250]),
];

fn structure(links: &str) -> Structure {
    Structure::read(links, None, Some(4)).unwrap()
}

#[test]
fn every_function_and_figure_comes_out() {
    for (links, reactions, quantities) in ROWS {
        let found = regular(&structure(links), &Market::standard(4));
        for (reaction, digits) in found.reactions.iter().zip(reactions.split(' ')) {
            let slopes: Vec<_> = digits.chars().map(|c| fraction(&format!("-{c}/2"))).collect();
            assert_eq!(
                (&reaction.constant, &reaction.slopes),
                (&fraction("1/2"), &slopes),
                "{links}"
            );
        }
        let rounded = found.outcome.quantities.iter().map(|x| (x * fraction("10000")).round());
        assert!(rounded.eq(quantities.map(Into::into)), "{links}");
    }
}

#[test]
fn the_rows_are_all_the_structures() {
    let rows: BTreeSet<_> = ROWS.iter().map(|row| canonical(&structure(row.0))).collect();
    assert_eq!(rows, listed(4).iter().map(canonical).collect());
    assert_eq!(rows.len(), 31);
}

#[test]
fn a_structure_finds_its_row_however_its_firms_are_numbered() {
    let mut random = random(1);
    for (row, (links, _, quantities)) in (1..).zip(ROWS) {
        let own = paper_row(&structure(links)).unwrap();
        assert_eq!((own.row, own.places, own.quantities), (row, [0, 1, 2, 3], quantities));
        let other = shuffled(&structure(links), &mut random).0;
        let found = paper_row(&other).unwrap();
        let solved = regular(&other, &Market::standard(4)).outcome.quantities;
        assert!(
            found.row == row
                && solved
                    .iter()
                    .map(|x| (x * fraction("10000")).round())
                    .eq(found.quantities.map(Into::into))
        );
    }
}
