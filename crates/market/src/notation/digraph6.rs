//! nauty's digraph6: `&`, the number of vertices, then the matrix row by row, six bits to a letter.

use super::sketch::Sketch;
use super::tokens::syntax;
use crate::Error;
use crate::limits::MAX_FIRMS;
use crate::structure::Firms;

const HEADER: &str = ">>digraph6<<";
/// What is added to six bits to make them a letter.
const BIAS: u8 = 63;
/// In place of a size, this says that the size is in the next three letters.
const LONG: u8 = 63;
const EXPECTED: &str = "digraph6 is `&`, a letter for the size, then the matrix, like `&BX?`";

pub fn starts(line: &str) -> bool {
    line.starts_with('&') || line.starts_with(HEADER)
}

pub(super) fn read(line: &str) -> Result<Option<Sketch>, Error> {
    let letters = match line.strip_prefix(HEADER).unwrap_or(line) {
        "" => return Ok(None),
        graph => graph.strip_prefix('&').ok_or_else(|| syntax(line, EXPECTED))?,
    };
    let sixes = letters.bytes().map(|letter| letter.checked_sub(BIAS).filter(|&six| six < 64));
    let sixes: Vec<_> = sixes.collect::<Option<_>>().ok_or_else(|| syntax(line, EXPECTED))?;
    let (firms, matrix) = match sixes[..] {
        [LONG, a, b, c, ref matrix @ ..] => {
            ([a, b, c].into_iter().fold(0, |size, six| size << 6 | usize::from(six)), matrix)
        }
        [size, ref matrix @ ..] => (usize::from(size), matrix),
        [] => return Err(syntax(line, EXPECTED)),
    };
    if !(1..=MAX_FIRMS).contains(&firms) {
        return Err(Error::Firms(firms));
    } else if matrix.len() != (firms * firms).div_ceil(6) {
        return Err(syntax(line, "its length does not suit its number of firms"));
    }
    let set = (0..firms * firms).filter(|bit| matrix[bit / 6] >> (5 - bit % 6) & 1 == 1);
    let links = set.map(|bit| (bit / firms, bit % firms)).collect();
    Ok(Some(Sketch { links, firms, ..Sketch::default() }))
}

pub fn write(followers: &[Firms], out: &mut Vec<u8>) {
    let firms = followers.len();
    out.push(b'&');
    match firms as u8 {
        size @ ..LONG => out.push(BIAS + size),
        size => out.extend([LONG, 0, size >> 6, size & 63].map(|six| BIAS + six)),
    }
    let mut bits = 0u128;
    let mut count = 0;
    for row in followers {
        bits = bits << firms | u128::from(row.reverse_bits() >> (64 - firms));
        count += firms;
        while count >= 6 {
            count -= 6;
            out.push(BIAS + (bits >> count & 63) as u8);
        }
    }
    if count > 0 {
        out.push(BIAS + (bits << (6 - count) & 63) as u8);
    }
}
