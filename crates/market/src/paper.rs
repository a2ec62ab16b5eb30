//! The table of four-firm structures in Appendix 1 of Ishizuchi, Senshu Network & Information 22 (2014).

use std::sync::LazyLock;

use crate::Structure;

/// The links of each row, and its quantities as printed, in ten-thousandths.
const ROWS: [(&str, [u16; 4]); 31] = [
    ("", [2000, 2000, 2000, 2000]),
    ("1>4", [3333, 1667, 1667, 1667]),
    ("1>3 1>4", [4286, 1429, 1429, 1429]),
    ("1>2 1>3 1>4", [5000, 1250, 1250, 1250]),
    ("1>4 2>3", [2857, 2857, 1429, 1429]),
    ("1>2 1>4 2>3", [3750, 2500, 1250, 1250]),
    ("1>2 1>3 1>4 2>4", [5000, 2000, 1000, 1000]),
    ("1>3 1>4 2>4", [3750, 2500, 1250, 1250]),
    ("1>4 2>4", [2857, 2857, 1429, 1429]),
    ("1>3 1>4 3>4", [4444, 1111, 2222, 1111]),
    ("1>3 3>4", [2857, 1429, 2857, 1429]),
    ("1>2 2>3 2>4", [2500, 3750, 1250, 1250]),
    ("1>2 1>4 2>3 2>4", [4000, 3000, 1000, 1000]),
    ("1>3 1>4 2>3 2>4", [3333, 3333, 1111, 1111]),
    ("1>2 1>3 1>4 2>3 2>4", [5000, 2500, 833, 833]),
    ("1>3 2>4 3>4", [2500, 2500, 2500, 1250]),
    ("1>2 1>3 2>4 3>4", [3333, 2222, 2222, 1111]),
    ("1>3 1>4 2>4 3>4", [4000, 2000, 2000, 1000]),
    ("1>2 1>3 1>4 2>4 3>4", [5000, 1667, 1667, 833]),
    ("1>4 2>4 3>4", [2500, 2500, 2500, 1250]),
    ("1>2 1>4 2>3 2>4 3>4", [3333, 3333, 1667, 833]),
    ("1>2 1>3 1>4 2>3 2>4 3>4", [5000, 2500, 1250, 625]),
    ("1>3 1>4 2>3 2>4 3>4", [3333, 3333, 1667, 833]),
    ("1>3 1>4 2>3 3>4", [4000, 2000, 2000, 1000]),
    ("1>2 1>3 2>3 2>4 3>4", [3333, 3333, 1667, 833]),
    ("1>2 2>3 2>4 3>4", [2000, 4000, 2000, 1000]),
    ("1>2 2>3 3>4", [2500, 2500, 2500, 1250]),
    ("1>2 1>4 2>4 4>3", [4000, 2000, 1000, 2000]),
    ("1>4 2>4 4>3", [2500, 2500, 1250, 2500]),
    ("1>2 1>3 1>4 2>3 3>4", [5000, 1667, 1667, 833]),
    ("1>2 1>4 2>3 3>4", [2500, 2500, 2500, 1250]),
];

static STRUCTURES: LazyLock<[Structure; 31]> = LazyLock::new(|| {
    ROWS.map(|(links, _)| Structure::read(links, None, Some(4)).expect("the rows are structures"))
});

/// Where a structure stands in that table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PaperRow {
    /// From 1.
    pub row: usize,
    /// The structure as the paper numbers its firms.
    pub structure: Structure,
    /// For each firm, its place there.
    pub places: [usize; 4],
    /// For each firm, the quantity that is printed for a price of `1 - Q` and no costs, in ten-thousandths.
    pub quantities: [u16; 4],
}

/// The row of a structure, if it has four firms. They keep their numbers where they can.
pub fn paper_row(structure: &Structure) -> Option<PaperRow> {
    let links = (structure.firms() == 4).then(|| Vec::from_iter(structure.links()))?;
    let tuples = (0..256).map(|code| [code / 64, code / 16 % 4, code / 4 % 4, code % 4]);
    let mut orders = tuples.filter(|places| (0..4).all(|place| places.contains(&place)));
    orders.find_map(|places: [usize; 4]| {
        let is_same = |row: &Structure| {
            row.links().count() == links.len()
                && links.iter().all(|&(a, b)| row.has_link(places[a], places[b]))
        };
        let row = STRUCTURES.iter().position(is_same)?;
        let quantities = places.map(|place| ROWS[row].1[place]);
        Some(PaperRow { row: row + 1, structure: STRUCTURES[row].clone(), places, quantities })
    })
}
