//! One reader for each format of hand history.
//!
//! To add a room, write a module here with a function `read(text) -> Vec<Entry>`, and add it to
//! [`READERS`] and its name to [`FORMATS`]. Every reader sees the whole text, and must give nothing
//! for hands that are not in its format. A hand that it cannot read is an entry with a
//! [`Flaw`](crate::Flaw), so that it costs no other hand.

mod ohh;
mod phh;
mod pokerstars;

use kinkou_tabular::narrow;

use crate::Entry;

const READERS: [fn(&str) -> Vec<Entry>; 3] = [pokerstars::read, ohh::read, phh::read];

/// What can be read, for a message.
pub const FORMATS: &str = "PokerStars and GGPoker histories in English, PHH and Open Hand History";

/// Reads every hand in a file's text, which may mix formats.
pub fn read(text: &str) -> Vec<Entry> {
    let text = narrow(text).replace("\r\n", "\n").replace('\r', "\n");
    READERS.iter().flat_map(|read| read(&text)).collect()
}
