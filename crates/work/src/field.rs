//! Reads the text in a field of a request, and traces an error back to its field.

use std::error::Error;
use std::str::FromStr;

use kinkou_tabular::narrow;

use crate::InputError;

/// Turns any library's error into an [`InputError`].
pub trait InField<T> {
    /// Says that the error, if there is one, was caused by this field of the request.
    fn in_field(self, field: &'static str) -> Result<T, InputError>;
}

impl<T, E: Error> InField<T> for Result<T, E> {
    fn in_field(self, field: &'static str) -> Result<T, InputError> {
        self.map_err(|error| InputError::new(field, error))
    }
}

/// Reads what was typed in a field, in full-width characters or ordinary ones.
pub fn parse<T: FromStr<Err: Error>>(text: &str, field: &'static str) -> Result<T, InputError> {
    narrow(text).parse().in_field(field)
}

/// Reads a field that may be left out.
pub fn parse_optional<T: FromStr<Err: Error>>(
    text: &Option<String>,
    field: &'static str,
) -> Result<Option<T>, InputError> {
    text.as_ref().map(|text| parse(text, field)).transpose()
}
