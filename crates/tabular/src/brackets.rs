//! Takes apart text that has brackets and quotes, one level at a time.

/// A whole text of the form `name(inside)`, with any kind of bracket. The name may be empty.
pub struct Group<'a> {
    /// Without its module, so `array` for `np.array`.
    pub name: &'a str,
    pub bracket: char,
    pub inside: &'a str,
}

/// Each character that is not in quotes, with its place and the number of brackets round it. A
/// bracket counts as outside itself.
pub fn bare(text: &str) -> impl Iterator<Item = (usize, char, usize)> {
    let mut depth = 0usize;
    let mut quote = None;
    let mut previous = ' ';
    text.char_indices().filter_map(move |(at, letter)| {
        let before = std::mem::replace(&mut previous, letter);
        if let Some(open) = quote {
            let is_over = letter == '\n' || letter == open && before != '\\';
            quote = quote.filter(|_| !is_over);
            return (letter == '\n').then_some((at, letter, depth));
        }
        match letter {
            // An apostrophe after a word or a bracket opens no quote.
            '"' | '\'' if before.is_whitespace() || "([{,;:=|".contains(before) => {
                quote = Some(letter);
            }
            '(' | '[' | '{' => {
                depth += 1;
                return Some((at, letter, depth - 1));
            }
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        Some((at, letter, depth))
    })
}

/// Whether a mark stands outside all brackets and quotes.
pub fn has(text: &str, mark: char) -> bool {
    text.contains(mark) && bare(text).any(|(_, letter, depth)| depth == 0 && letter == mark)
}

/// The pieces between the marks that stand outside all brackets and quotes, trimmed.
pub fn pieces(text: &str, is_mark: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let marks = bare(text).filter(move |&(_, letter, depth)| depth == 0 && is_mark(letter));
    let ends = marks.map(|(at, letter, _)| (at, letter.len_utf8())).chain([(text.len(), 0)]);
    let mut start = 0;
    ends.map(move |(end, width)| text[std::mem::replace(&mut start, end + width)..end].trim())
}

/// The group that a text is, if its first bracket closes at its very end.
pub fn group(text: &str) -> Option<Group<'_>> {
    let open = text.find(['(', '[', '{'])?;
    let name = &text[..open];
    let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || "._".contains(c));
    let (close, letter, _) = bare(&text[open..]).skip(1).find(|&(_, _, depth)| depth == 0)?;
    let bracket = ["()", "[]", "{}"]
        .into_iter()
        .find(|pair| text[open..].starts_with(&pair[..1]) && pair.ends_with(letter))?;
    (is_name && open + close + 1 == text.len()).then(|| Group {
        name: name.rsplit('.').next().unwrap_or(name),
        bracket: char::from(bracket.as_bytes()[0]),
        inside: text[open + 1..open + close].trim(),
    })
}

/// Puts quotes round each pair of numbers such as `(2, 1)`, so that it is split as one cell.
pub fn quote_pairs(text: &str) -> String {
    let mut quoted = String::with_capacity(text.len());
    let mut done = 0;
    let mut open = None;
    for (at, letter, _) in bare(text) {
        match (letter, open) {
            ('(', _) => open = Some(at),
            (')', Some(start)) => {
                let inside = &text[start + 1..at];
                let is_apart = !text[..start].ends_with(char::is_alphanumeric);
                if is_apart && inside.matches([',', ';']).count() == 1 {
                    // A quote counts only at the very start of a cell.
                    let before = &text[done..start];
                    let follows_mark =
                        before.trim_end_matches(' ').ends_with([',', ';', '|', '\t']);
                    quoted += if follows_mark { before.trim_end_matches(' ') } else { before };
                    quoted.extend(["\"(", &inside.replace(' ', ""), ")\""]);
                    done = at + 1;
                }
                open = None;
            }
            _ if letter.is_ascii_digit() || " ,;.+-/%".contains(letter) => {}
            _ => open = None,
        }
    }
    quoted + &text[done..]
}
