//! Undoes what a forum, a mail program or a word processor does to a hand that is pasted into it.

/// A forum puts these in square brackets, in either case.
const TAGS: [&str; 2] = ["code", "quote"];

/// The same lines, with single spaces and as the room wrote them. Quote marks go only under a header that has them
/// too, since a player's name may start with one.
pub fn restored(text: &str, is_header: fn(&str) -> bool) -> String {
    let mut depth = 0;
    let mut restored = String::with_capacity(text.len());
    for line in text.lines() {
        let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
        let (bare, marks) = unquoted(&line, usize::MAX);
        let untagged = after_tag(bare).or(bare.strip_prefix('"')).unwrap_or(bare);
        let is_changed = untagged.len() < line.len() || line.contains(['–', '’']);
        let header = (is_changed || depth > 0)
            .then(|| untagged.trim_start().replace('–', "-").replace('’', "'"))
            .filter(|header| is_header(header));
        if let Some(header) = header {
            depth = marks;
            restored += &header;
        } else {
            let (line, _) = unquoted(&line, depth);
            restored += before_tag(line).unwrap_or(line);
        }
        restored.push('\n');
    }
    restored
}

/// What follows a tag such as `[code]` or `[QUOTE=Al]` at the start of a line.
fn after_tag(line: &str) -> Option<&str> {
    let (tag, rest) = line.strip_prefix('[')?.split_once(']')?;
    is_tag(tag.split('=').next()?).then_some(rest)
}

/// What comes before a tag such as `[/code]` at its end.
fn before_tag(line: &str) -> Option<&str> {
    let (rest, tag) = line.strip_suffix(']')?.rsplit_once("[/")?;
    is_tag(tag).then_some(rest)
}

fn is_tag(name: &str) -> bool {
    TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name))
}

/// A line without up to so many `>` at its start, and how many it lost.
fn unquoted(mut line: &str, most: usize) -> (&str, usize) {
    let mut marks = 0;
    while let Some(rest) = line.strip_prefix('>').filter(|_| marks < most) {
        (line, marks) = (rest.trim_start(), marks + 1);
    }
    (line, marks)
}
