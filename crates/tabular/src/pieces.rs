//! Cuts a long file into pieces of whole lines, so that it can be read without holding it all.

use std::io::{self, BufRead, Read};

/// A piece ends with the first line that ends after this many bytes.
const PIECE_BYTES: u64 = 1 << 18;
/// A quoted cell may hold the ends of lines. A piece grows to this size at most to keep one whole.
const MOST_QUOTED_BYTES: usize = 1 << 21;

/// The bytes of the next piece, which is empty at the end. A line is cut off after `most` bytes.
///
/// In UTF-16 too it ends with a whole line: its length is even, and a line's end has a zero beside it.
pub fn piece(source: &mut impl BufRead, most: u64) -> io::Result<Vec<u8>> {
    let mut source = source.take(most);
    let mut piece = Vec::new();
    source.by_ref().take(PIECE_BYTES).read_to_end(&mut piece)?;
    let is_wide = piece.contains(&0);
    // Old Macintosh programs end a line with a carriage return alone.
    let end = if piece.contains(&b'\n') { b'\n' } else { b'\r' };
    let count_quotes = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte == b'"').count();
    let mut quotes = count_quotes(&piece);
    loop {
        let before = piece.len();
        if source.read_until(end, &mut piece)? == 0 {
            return Ok(piece);
        }
        quotes += count_quotes(&piece[before..]);
        if is_wide && piece.len() % 2 == 1 {
            source.by_ref().take(1).read_to_end(&mut piece)?;
        }
        let has_ended = !is_wide || piece.ends_with(&[end, 0]) || piece.ends_with(&[0, end]);
        if has_ended && (quotes % 2 == 0 || piece.len() > MOST_QUOTED_BYTES) {
            return Ok(piece);
        }
    }
}

/// The mark at the start of a file that tells its encoding, if it has one. A later piece needs it in front.
pub fn byte_order_mark(start: &[u8]) -> &[u8] {
    &start[..encoding_rs::Encoding::for_bom(start).map_or(0, |(_, length)| length)]
}
