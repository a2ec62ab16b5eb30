//! Chips and money as poker rooms write them.

/// The amount at the start of `text`, and what follows it. It may have a currency's sign or code in
/// front, and any usual marks for thousands and decimals.
pub fn leading(text: &str) -> Option<(f64, &str)> {
    let text = text.trim_start();
    let (currency, text) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let currency = currency.trim_end();
    let is_code =
        (2..=3).contains(&currency.len()) && currency.bytes().all(|b| b.is_ascii_uppercase());
    let is_sign =
        currency.chars().count() <= 3 && currency.ends_with(|c: char| c == '$' || !c.is_ascii());
    if !(currency.is_empty() || is_code || is_sign) || currency.contains('-') {
        return None;
    }
    let digits = |from: usize| text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(0);
    let mut marks = Vec::new();
    while let Some(&mark @ (b',' | b'.' | b' ' | b'\'')) = text.as_bytes().get(end) {
        match digits(end + 1) {
            0 => break,
            1 | 2 | 4.. if mark == b' ' => break,
            group => {
                marks.push((mark, group));
                end += 1 + group;
            }
        }
    }
    let (number, rest) = text.split_at(end);
    // A lone mark is decimal, unless three digits follow it in a number that does not start with 0. Of mixed
    // marks, the last is decimal.
    let decimals = match marks[..] {
        [(b',' | b'.', group)] if group != 3 || number.starts_with('0') => group,
        [.., (before, _), (mark @ (b',' | b'.'), group)] if mark != before => group,
        _ => 0,
    };
    let groups = &marks[..marks.len() - usize::from(decimals > 0)];
    let is_grouped =
        groups.iter().all(|&(mark, size)| mark == groups[0].0 && (2..=3).contains(&size))
            && groups.last().is_none_or(|&(_, size)| size == 3);
    if !is_grouped || rest.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let digits: String = number.chars().filter(char::is_ascii_digit).collect();
    let amount: f64 = format!("{digits}e-{decimals}").parse().ok()?;
    amount.is_finite().then_some((amount, rest))
}

#[cfg(test)]
mod tests {
    #[test]
    fn amounts_are_read_as_people_mean_them() {
        for (text, amount) in [
            ("3475 in chips", Some(3475.0)),
            ("20,480 in chips", Some(20_480.0)),
            ("1.250.000", Some(1_250_000.0)),
            ("1 500 to 2", Some(1500.0)),
            ("₹1,00,000", Some(100_000.0)),
            ("$1,234.56", Some(1234.56)),
            ("1.234,56 €", Some(1234.56)),
            ("€0,25", Some(0.25)),
            ("US$0.125", Some(0.125)),
            ("CHF 1'200.5", Some(1200.5)),
            ("400/800", Some(400.0)),
            ("12x4", None),
            ("-50", None),
            ("1,2,3", None),
            ("many in chips, $2 bounty", None),
        ] {
            assert_eq!(super::leading(text).map(|found| found.0), amount, "{text}");
        }
    }
}
