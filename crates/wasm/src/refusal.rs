//! Why a request gets no result, in the JSON that the server uses for it.

use std::fmt::Display;

use kinkou_operations::{Error, OverLimit, SHARED_SECONDS};

pub fn json(field: Option<&str>, message: impl Display) -> String {
    serde_json::json!({"field": field, "message": message.to_string()}).to_string()
}

/// `name` is the operation's, whose first part is a command.
pub fn of(error: Error, name: &str) -> String {
    let command =
        format!("the native command, `kinkou {}`", name.split('/').next().unwrap_or(name));
    match error {
        Error::Json(error) => json(error.field.as_deref(), error.message),
        Error::Input(error) => json(Some(error.field), error.message),
        Error::OverLimit(OverLimit { field, most, found, unit }) => {
            let found = found.map_or(String::new(), |found| format!(", not {found}"));
            json(
                Some(field),
                format_args!("the page takes up to {most} {unit}{found}; use {command}"),
            )
        }
        Error::TooLarge { needed, most } => json(
            None,
            format_args!(
                "that needs about {needed} MB of memory, and WebAssembly has {most} MB for it; use {command}"
            ),
        ),
        Error::OutOfTime => json(
            None,
            format_args!(
                "that is more than {SHARED_SECONDS} seconds of work; ask for less, or use {command}"
            ),
        ),
        Error::Cancelled | Error::NoSession | Error::SessionBusy => json(None, error),
    }
}
