//! A result in every form that a front end may hand on.

use std::collections::BTreeMap;

use kinkou_render::Picture;
use serde::Serialize;

/// The width of the `text` form.
const WIDTH: usize = 100;

/// A result's forms by name: always `json` and `text`, and perhaps others such as `svg`. The text has
/// ANSI styles. A part that is a result too has its forms under names such as `before.text`.
pub struct Forms(pub BTreeMap<String, String>);

impl Forms {
    pub(crate) fn new<T: Serialize>(result: &T, text: fn(&T, usize) -> String) -> Self {
        Self(BTreeMap::new()).with("json", json(result)).with("text", text(result, WIDTH))
    }

    pub(crate) fn with(mut self, name: &str, form: String) -> Self {
        self.0.insert(name.to_owned(), form);
        self
    }

    pub(crate) fn with_picture(self, picture: &Picture) -> Self {
        self.with("svg", picture.svg().to_owned())
    }

    pub(crate) fn with_part(mut self, path: &str, part: Self) -> Self {
        self.0.extend(part.0.into_iter().map(|(name, form)| (format!("{path}.{name}"), form)));
        self
    }
}

pub(crate) fn json(result: &impl Serialize) -> String {
    serde_json::to_string(result).expect("results have no keys but strings")
}
