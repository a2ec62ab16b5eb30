//! Reads the fields that several janken requests have.

use kinkou_algebra::Rational;
use kinkou_janken::Side;
use kinkou_tabular::{keyword, narrow};
use kinkou_work::{InField, InputError};

/// A number or a percentage, read exactly.
pub fn number(text: &str, field: &'static str) -> Result<Rational, InputError> {
    let text = narrow(text);
    let (digits, whole) =
        text.trim().strip_suffix('%').map_or((&*text, 1), |percent| (percent, 100));
    Ok(kinkou_algebra::parse(digits).in_field(field)? / Rational::from(whole))
}

/// `row`, which is the default, or `column`.
pub fn side(text: &Option<String>) -> Result<Side, InputError> {
    match text.as_deref().map(keyword).as_deref() {
        None | Some("row") => Ok(Side::Row),
        Some("column") => Ok(Side::Column),
        Some(other) => {
            Err(InputError::new("side", format_args!("`{other:.60}` is neither row nor column")))
        }
    }
}
