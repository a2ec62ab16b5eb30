//! Finds which of many arcs of parabolas is the highest at each point, by merging halves.

use std::ops::Range;

use kinkou_algebra::Real;

use super::curve::{Parabola, Piece, extend, in_order};

/// Pieces in order, each with the number of the arc that is highest along it. Of equal arcs the first
/// counts, and an arc of no length never does.
pub(super) fn upper_envelope(arcs: &[Piece<Parabola>]) -> Vec<Piece<usize>> {
    among(arcs, 0..arcs.len())
}

fn among(arcs: &[Piece<Parabola>], Range { start, end }: Range<usize>) -> Vec<Piece<usize>> {
    if end - start < 2 {
        let long = arcs[start..end].iter().filter(|arc| arc.from < arc.to);
        return long.map(|arc| arc.with(start)).collect();
    }
    let middle = start.midpoint(end);
    let halves = [among(arcs, start..middle), among(arcs, middle..end)];
    let cuts =
        in_order(halves.iter().flatten().flat_map(|piece| [piece.from.clone(), piece.to.clone()]));
    let mut rests = halves.each_ref().map(|half| half.iter().peekable());
    let mut merged = Vec::new();
    for [from, to] in cuts.array_windows() {
        let here = rests.each_mut().map(|rest| {
            rest.next_if(|piece| piece.to <= *from);
            rest.peek().filter(|piece| piece.from <= *from).map(|piece| piece.value)
        });
        let mut add = |from: &Real, to: &Real, value| {
            extend(&mut merged, Piece { from: from.clone(), to: to.clone(), value });
        };
        match here {
            [Some(first), Some(second)] => {
                let lead = arcs[first].value.minus(&arcs[second].value);
                let winner = |is_first: bool| if is_first { first } else { second };
                // On each side of its vertex the lead changes sign at most once.
                let vertex = lead.vertex().filter(|vertex| from < vertex && vertex < to);
                let points: Vec<_> =
                    [Some(from), vertex.as_ref(), Some(to)].into_iter().flatten().collect();
                let signs: Vec<_> = points.iter().map(|point| lead.at(point).sign()).collect();
                for (&[left, right], &[before, after]) in
                    points.array_windows().zip(signs.array_windows())
                {
                    if before.is_ne() && before == after.reverse() {
                        let root = lead.root_towards(right);
                        add(left, &root, winner(before.is_gt()));
                        add(&root, right, winner(after.is_gt()));
                    } else {
                        add(left, right, winner(before.is_ge() && after.is_ge()));
                    }
                }
            }
            [Some(only), None] | [None, Some(only)] => add(from, to, only),
            [None, None] => {}
        }
    }
    merged
}
