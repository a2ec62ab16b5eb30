//! Reads results that were saved as JSON.

use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Why a saved file cannot be opened.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Unreadable {
    #[error("it is not whole, valid JSON of a saved result: {0}")]
    Json(#[from] serde_json::Error),
    #[error("its `format` is not `{0}`")]
    Format(&'static str),
    #[error("it has version {found} of the format, and this Kinkou reads version {known}")]
    Version { found: u32, known: u32 },
}

#[derive(Deserialize)]
struct Label {
    format: Option<String>,
    version: Option<u32>,
}

/// Reads a file of this format and version. The label is checked before the contents, so that a
/// file of another kind gets a message that says so, and not one about a missing field.
pub fn read_saved<T: DeserializeOwned>(
    json: &str,
    format: &'static str,
    known: u32,
) -> Result<T, Unreadable> {
    match serde_json::from_str(json)? {
        Label { format: found, .. } if found.as_deref() != Some(format) => {
            Err(Unreadable::Format(format))
        }
        Label { version: Some(found), .. } if found != known => {
            Err(Unreadable::Version { found, known })
        }
        _ => Ok(serde_json::from_str(json)?),
    }
}
