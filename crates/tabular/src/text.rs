//! Text as people type it, and as sentences list it.

/// Turns full-width letters, digits and signs into the ordinary ones, and drops invisible marks.
pub fn narrow(text: &str) -> String {
    let narrow = |letter: char| match letter {
        '！'..='～' => Some(char::from((u32::from(letter) - 0xFEE0) as u8)),
        '、' => Some(','),
        '−' => Some('-'),
        '“' | '”' => Some('"'),
        '\u{a0}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{200b}' | '\u{feff}' => None,
        // Marks that turn the direction of the text round, and the controls that a terminal would obey.
        '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        '\u{80}'..='\u{9f}' => Some(' '),
        _ => Some(letter),
    };
    text.chars().filter_map(narrow).collect()
}

/// Narrows, trims and lowers a word, so that it matches a keyword however it was typed.
pub fn keyword(text: &str) -> String {
    narrow(text).trim().to_lowercase()
}

/// Items as a sentence lists them: `A`, `A and B`, `A, B and C`.
pub fn listed(items: &[impl ToString]) -> String {
    match &items.iter().map(ToString::to_string).collect::<Vec<_>>()[..] {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        few => few.concat(),
    }
}
