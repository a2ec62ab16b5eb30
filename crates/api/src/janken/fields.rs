//! Reads the fields that several janken requests have.

use kinkou_algebra::Rational;
use kinkou_janken::Side;
use kinkou_tabular::keyword;
use kinkou_tabular::numbers::{Amount, Unit, amount};
use kinkou_work::{InField, InputError};

/// A number or a percentage, read exactly.
pub fn number(text: &str, field: &'static str) -> Result<Rational, InputError> {
    exact(&amount(text).in_field(field)?.value, field)
}

/// The value of an amount that has been read, where `40%` is 2/5.
pub fn exact(amount: &Amount, field: &'static str) -> Result<Rational, InputError> {
    let whole = if amount.unit == Unit::Percent { 100 } else { 1 };
    Ok(kinkou_algebra::parse(&amount.digits).in_field(field)? / Rational::from(whole))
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
