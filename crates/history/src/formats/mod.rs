//! One reader for each format of hand history.
//!
//! A room that writes lines of text needs only a layout in [`text`]. For any other, write a module here
//! with a [`Reader`], and add it to [`READERS`] and its name to [`FORMATS`]. Every reader sees all the
//! text, and must give nothing for hands that are not in its format. A hand that it cannot read is an
//! entry with a [`Flaw`](crate::Flaw), so that it costs no other hand.

mod ipoker;
mod ohh;
mod phh;
mod text;

use kinkou_tabular::narrow;

use crate::Entry;

/// A long text is read in pieces of about this many bytes, since reading takes many times their memory.
const PIECE_BYTES: usize = 200_000;

struct Reader {
    /// Reads a piece of text, given the number of its first line.
    read: fn(&str, usize) -> Vec<Entry>,
    /// Whether nothing before this line is needed to read on from it.
    is_start: fn(&str) -> bool,
}

const READERS: [Reader; 4] = [
    Reader { read: text::read, is_start: text::is_start },
    Reader { read: ipoker::read, is_start: ipoker::is_start },
    Reader { read: ohh::read, is_start: ohh::is_start },
    Reader { read: phh::read, is_start: phh::is_start },
];

/// What can be read, for a message.
pub const FORMATS: &str = "the histories of PokerStars, GGPoker, Winamax, 888, partypoker, the Winning \
                           network, Ignition, iPoker and Unibet, PHH and Open Hand History";

/// Reads every hand in a file's text, which may mix formats.
pub fn read(mut text: &str) -> impl Iterator<Item = Entry> {
    let mut line = 1;
    let piece = move || {
        let piece;
        (piece, text) = text.split_at(piece_end(text)?);
        let piece = narrow(piece).replace("\r\n", "\n").replace('\r', "\n");
        let entries: Vec<_> =
            READERS.iter().flat_map(|reader| (reader.read)(&piece, line)).collect();
        line += piece.matches('\n').count();
        Some(entries)
    };
    std::iter::from_fn(piece).flatten()
}

/// A piece ends at the second start after its least size. So it has a hand, and any other text in it is
/// reported as unread.
fn piece_end(text: &str) -> Option<usize> {
    let from = text.floor_char_boundary(PIECE_BYTES);
    let lines = text[from..].match_indices('\n').map(|(at, _)| from + at + 1);
    let is_start = |&at: &usize| {
        let line = text[at..].lines().next().unwrap_or_default().trim();
        READERS.iter().any(|reader| (reader.is_start)(line))
    };
    (!text.is_empty()).then(|| lines.filter(is_start).nth(1).unwrap_or(text.len()))
}
