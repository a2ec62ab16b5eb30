//! One reader for each format of hand history.
//!
//! A room that writes lines of text needs only a layout in [`text`]. For any other, write a module here with a function `read(text) -> Vec<Entry>`, and add it to
//! [`READERS`] and its name to [`FORMATS`]. Every reader sees the whole text, and must give nothing
//! for hands that are not in its format. A hand that it cannot read is an entry with a
//! [`Flaw`](crate::Flaw), so that it costs no other hand.

mod ipoker;
mod ohh;
mod phh;
mod text;

use kinkou_tabular::narrow;

use crate::Entry;

const READERS: [fn(&str) -> Vec<Entry>; 4] = [text::read, ipoker::read, ohh::read, phh::read];

/// What can be read, for a message.
pub const FORMATS: &str = "the histories of PokerStars, GGPoker, Winamax, 888, partypoker, the Winning \
                           network, Ignition, iPoker and Unibet, PHH and Open Hand History";

/// Reads every hand in a file's text, which may mix formats.
pub fn read(text: &str) -> Vec<Entry> {
    let text = narrow(text).replace("\r\n", "\n").replace('\r', "\n");
    READERS.iter().flat_map(|read| read(&text)).collect()
}
