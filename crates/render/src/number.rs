//! Numbers as people read them.

pub(crate) use kinkou_algebra::grouped;

/// Such as `1 hand` or `2,000 hands`.
pub(crate) fn counted(count: impl ToString, thing: &str) -> String {
    let count = grouped(count);
    format!("{count} {thing}{}", if count == "1" { "" } else { "s" })
}

/// With at most `places` decimals, and no zeros at the end.
pub(crate) fn trimmed(number: f64, places: usize) -> String {
    let text = fixed(number, places);
    if places == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').to_owned() }
}

/// With `places` decimals, and no sign on what rounds to zero.
pub(crate) fn fixed(number: f64, places: usize) -> String {
    let text = format!("{number:.places$}");
    match text.strip_prefix('-') {
        Some(zero) if zero.bytes().all(|digit| b"0.".contains(&digit)) => zero.to_owned(),
        _ => text,
    }
}

/// The same with a plus sign on what is positive.
pub(crate) fn signed(number: f64, places: usize) -> String {
    let text = fixed(number, places);
    if text.parse::<f64>().is_ok_and(|shown| shown > 0.0) { format!("+{text}") } else { text }
}

/// A bound, rounded up so that it still holds.
pub(crate) fn at_most(bound: f64, places: usize) -> String {
    let scale = 10f64.powi(places as i32);
    fixed((bound * scale).ceil() / scale, places)
}

/// How many decimal places show `digits` significant digits of `size`. It is at most 15.
pub(crate) fn places_for(size: f64, digits: i32) -> usize {
    if size > 0.0 { (digits - 1 - size.log10().floor() as i32).clamp(0, 15) as usize } else { 2 }
}

/// A part from 0 to 1 as a percentage.
pub(crate) fn percent(part: f64, places: usize) -> String {
    fixed(100.0 * part, places) + "%"
}

/// With `digits` significant digits, at least two decimal places, and no zeros at the end.
pub(crate) fn significant(number: f64, digits: i32) -> String {
    match number.abs() {
        0.0 | 1e-6..1e15 => trimmed(number, places_for(number.abs(), digits).max(2)),
        _ => format!("{number:.*e}", digits as usize - 1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_well() {
        for (text, expected) in [
            (grouped(0), "0"),
            (grouped(999), "999"),
            (grouped(20_286_025), "20,286,025"),
            (trimmed(7.5, 3), "7.5"),
            (trimmed(100.0, 2), "100"),
            (trimmed(100.0, 0), "100"),
            (fixed(-0.00001, 3), "0.000"),
            (fixed(-0.04541, 4), "-0.0454"),
            (at_most(0.000_911, 5), "0.00092"),
            (fixed(0.001, places_for(0.001, 3)), "0.00100"),
            (significant(1.0 / 12.0, 4), "0.08333"),
            (significant(0.5f64.powi(30), 4), "9.313e-10"),
            (percent(0.5828, 1), "58.3%"),
        ] {
            assert_eq!(text, expected);
        }
    }
}
