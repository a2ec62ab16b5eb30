//! Splits a range's text into its parts.

/// One part of a range, such as `A2s+`, `AKs:0.5`, `[50]` or `[/50]`.
pub struct Token {
    pub text: String,
    /// Whether only a comma, with no space, stands between it and the part before.
    pub follows_bare_comma: bool,
}

impl Token {
    pub fn is_digits(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Its weight, if that is written as a whole number, as in `AKs:0` or `QQ@50`.
    pub fn whole_weight(&self) -> Option<u32> {
        self.text.split_once([':', '@'])?.1.parse().ok()
    }
}

/// Splits at commas, semicolons, spaces and braces, but keeps `any two` and `99 - 66` together.
pub fn tokens(text: &str) -> Vec<Token> {
    let text = text.replace(['–', '—', '−'], "-").replace('[', " [").replace(']', "] ");
    let mut tokens: Vec<Token> = Vec::new();
    let separator = |c: char| c.is_whitespace() || ";{}".contains(c);
    for run in text.split(separator) {
        let mut follows_bare_comma = false;
        for word in run.split(',') {
            let continues = |last: &str| {
                last.ends_with(['-', ':', '@'])
                    || word.starts_with(['-', ':', '@', '%'])
                    || last.eq_ignore_ascii_case("any")
                        && word.to_ascii_lowercase().starts_with("two")
            };
            match tokens.last_mut() {
                _ if word.is_empty() => {}
                Some(last) if continues(&last.text) => last.text.push_str(word),
                _ => tokens.push(Token { text: word.to_owned(), follows_bare_comma }),
            }
            follows_bare_comma = !word.is_empty();
        }
    }
    tokens
}
