//! The histories that rooms write as lines of text.
//!
//! They all list the seats, and then say what each player did. So one reader, [`hand`], takes them all. A
//! [`Layout`](layout::Layout) in [`rooms`] says how one room differs, and [`words`] has the phrases of each
//! language. [`split`] cuts a file into hands, which may come from any mix of rooms.

mod action;
mod hand;
mod header;
mod layout;
mod line;
mod pasted;
mod rooms;
mod seat;
mod split;
mod tournament;
mod words;

use line::Line;
use split::Part;

use crate::{Entry, Fault, Flaw};

pub fn is_start(text: &str) -> bool {
    could_have_header(text)
        && split::layout_of(Line { number: 0, text, lower: &text.to_ascii_lowercase() }).is_some()
}

fn could_have_header(text: &str) -> bool {
    rooms::HEADER_WORDS.iter().any(|word| {
        text.as_bytes().windows(word.len()).any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
    })
}

pub fn read(text: &str, first_line: usize) -> Vec<Entry> {
    if !could_have_header(text) {
        return Vec::new();
    }
    let text = pasted::restored(text, is_start);
    let lower = text.to_ascii_lowercase();
    let lines = (first_line..).zip(text.lines().zip(lower.lines()));
    let lines = lines.map(|(number, (text, lower))| Line { number, text, lower });
    let entry = |part: Part<'_>| match part {
        Part::Hand(layout, lines) => Entry {
            line: lines[0].number,
            id: header::id(layout, &lines),
            record: hand::record(layout, &lines),
        },
        Part::Headless(line) => {
            Entry { line: line.number, id: None, record: Err(line.broken(Fault::NoHeader)) }
        }
        Part::Unread(first, last) => {
            Entry { line: first, id: None, record: Err(Flaw::Broken(first, Fault::Unread(last))) }
        }
    };
    split::parts(lines).into_iter().map(entry).collect()
}
