//! Reads a request from JSON, and says in plain words what is wrong with one.

use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;

/// What serde calls a type, and what a user would.
const TYPES: [(&str, &str); 6] = [
    ("usize", "a whole number, 0 or more"),
    ("u64", "a whole number, 0 or more"),
    ("u8", "a whole number from 0 to 255"),
    ("f64", "a number"),
    ("a sequence", "a list"),
    ("struct ", "named fields"),
];

/// Why some JSON is not a request.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {message}", field.as_deref().unwrap_or("request"))]
#[non_exhaustive]
pub struct BadJson {
    /// The innermost field that is at fault, if one is.
    pub field: Option<String>,
    /// What was found, and what would be right.
    pub message: String,
}

/// Reads any request.
pub fn from_json<Request: DeserializeOwned>(json: &[u8]) -> Result<Request, BadJson> {
    let mut json = serde_json::Deserializer::from_slice(json);
    let request = serde_path_to_error::deserialize(&mut json).map_err(|error| {
        let field = error.path().iter().rfind(|part| matches!(part, Segment::Map { .. }));
        let subject = match error.path().iter().next_back() {
            Some(Segment::Seq { index }) => format!("entry {}", index + 1),
            _ => "it".to_owned(),
        };
        BadJson { field: field.map(ToString::to_string), message: words(&subject, error.inner()) }
    })?;
    json.end().map_err(|error| BadJson { field: None, message: words("it", &error) })?;
    Ok(request)
}

fn words(subject: &str, error: &serde_json::Error) -> String {
    let whole = error.to_string();
    let without_place = whole.rsplit_once(" at line").filter(|_| error.is_data());
    let text = without_place.map_or(&*whole, |parts| parts.0);
    let plain = text.rsplit_once(", expected ").and_then(|(found, wanted)| {
        let (_, wanted) = TYPES.iter().find(|(name, _)| wanted.starts_with(name))?;
        Some(format!("{subject} must be {wanted}, not {:.400}", found.split_once(": ")?.1))
    });
    plain.unwrap_or_else(|| format!("{text:.500}"))
}
