//! Cards as poker rooms write them.

use crate::record::printable;

/// Cards such as `Ac, 10h` or `CA H10`, as `AcTh`. Anything else is kept, for a message to quote.
pub fn usual(text: &str) -> String {
    let card = |card: &str| {
        let card = card.replace("10", "T");
        match card.to_ascii_lowercase().as_bytes() {
            &[suit @ (b'c' | b'd' | b'h' | b's'), rank] => {
                [char::from(rank).to_ascii_uppercase(), char::from(suit)].iter().collect()
            }
            _ => card,
        }
    };
    printable(text).split([' ', ',']).map(card).collect()
}
