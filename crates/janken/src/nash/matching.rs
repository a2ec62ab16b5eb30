//! Pairs the vertices of the two polytopes that have every label between them.

use kinkou_algebra::checkpoint;

use super::vertices::{Labels, Vertex};

/// With no more pairs than this, trying them all is quicker than sorting them further.
const FEW_PAIRS: usize = 256;

/// A vertex's labels, and its place in its list.
type Entry = (Labels, usize);

/// The places of the two vertices in each pair. `None` if there are more than `most`.
pub(super) fn matches(
    vertices: &[Vec<Vertex>; 2],
    labels: usize,
    most: usize,
) -> Option<Vec<[usize; 2]>> {
    let [mut rows, mut columns] = vertices
        .each_ref()
        .map(|all| all.iter().map(|vertex| vertex.labels).zip(0..).collect::<Vec<_>>());
    let mut found = Vec::new();
    join(
        &mut rows,
        &mut columns,
        Labels::MAX >> (Labels::BITS as usize - labels),
        &mut found,
        most,
    )?;
    Some(found)
}

/// Adds the pairs that have the `missing` labels too. For one of those, either the row's vertex has it, or
/// else the column's must.
fn join(
    rows: &mut [Entry],
    columns: &mut [Entry],
    missing: Labels,
    found: &mut Vec<[usize; 2]>,
    most: usize,
) -> Option<()> {
    if missing == 0 || rows.len().saturating_mul(columns.len()) <= FEW_PAIRS {
        checkpoint();
        for &(own, row) in &*rows {
            let fitting = columns.iter().filter(|(theirs, _)| missing & !own & !theirs == 0);
            found.extend(fitting.map(|&(_, column)| [row, column]));
            if found.len() > most {
                return None;
            }
        }
        return Some(());
    }
    let label = missing & missing.wrapping_neg();
    let (with, without) = split(rows, label);
    join(without, split(columns, label).0, missing ^ label, found, most)?;
    join(with, columns, missing ^ label, found, most)
}

/// Those that have a label, and those that do not.
fn split(entries: &mut [Entry], label: Labels) -> (&mut [Entry], &mut [Entry]) {
    let mut count = 0;
    for place in 0..entries.len() {
        if entries[place].0 & label != 0 {
            entries.swap(count, place);
            count += 1;
        }
    }
    entries.split_at_mut(count)
}
