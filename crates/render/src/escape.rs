//! Escapes what users typed, so that no output format reads it as markup or as a formula.

/// Escapes a CSV cell, which a spreadsheet would run if it began like a formula.
pub fn cell(text: &str) -> String {
    let text = text.replace(|letter: char| letter.is_control() && !letter.is_whitespace(), " ");
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

/// A string in double quotes, as Maxima reads it.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// A label in DOT, which also reads HTML entities in strings.
pub fn dot(text: &str) -> String {
    quoted(&text.replace('&', "&amp;"))
}

/// Escapes text for LaTeX's text mode.
pub fn latex(text: &str) -> String {
    let command = |name: &str| format!("\\text{name}{{}}");
    let escaped = |letter: char| match letter {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{letter}"),
        '\\' => command("backslash"),
        '^' => command("asciicircum"),
        '~' => command("asciitilde"),
        '<' => command("less"),
        '>' => command("greater"),
        '|' => command("bar"),
        '√' => "$\\surd$".to_owned(),
        // After the line break `\\`, LaTeX reads `[` and `*` as its options. Two hyphens or two
        // backticks in a row would become a dash or a quotation mark.
        '[' | '*' | '-' | '`' => format!("{{{letter}}}"),
        _ => letter.to_string(),
    };
    text.chars().map(escaped).collect()
}

/// Escapes text that stands between HTML's tags.
pub fn html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
