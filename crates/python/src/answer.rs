//! What crosses into Python: a result with its renderings, or what was wrong.

use std::collections::BTreeMap;

use kinkou_api::{Halt, InputError};
use kinkou_render::Picture;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub const WIDTH: usize = 100;

/// A result as `json` and `text`, and in any other forms, by name. A part of it that is a result
/// too has its forms under names such as `before.text`.
#[derive(IntoPyObject)]
pub struct Answer(BTreeMap<String, String>);

/// The message of a `ValueError`.
pub struct Fault(String);

impl Answer {
    pub fn new<T: Serialize>(result: &T, text: impl FnOnce(&T, usize) -> String) -> Self {
        let text = anstream::adapter::strip_str(&text(result, WIDTH)).to_string();
        Self(BTreeMap::new()).with("json", Some(json(result))).with("text", Some(text))
    }

    pub fn with(mut self, form: &str, text: Option<String>) -> Self {
        self.0.extend(text.map(|text| (form.to_owned(), text)));
        self
    }

    pub fn drawn(self, picture: Option<Picture>) -> Self {
        self.with("svg", picture.map(|picture| picture.svg().to_owned()))
    }

    pub fn part(mut self, name: &str, part: Self) -> Self {
        self.0.extend(part.0.into_iter().map(|(form, text)| (format!("{name}.{form}"), text)));
        self
    }
}

pub fn json(result: &impl Serialize) -> String {
    serde_json::to_string(result).expect("results have no keys but strings")
}

pub fn parse<T: DeserializeOwned>(request: &str) -> Result<T, Fault> {
    kinkou_api::from_json(request.as_bytes()).map_err(|error| Fault(error.to_string()))
}

impl Fault {
    pub fn unknown(name: &str) -> Self {
        Self(format!("there is no request `{name}`"))
    }
}

impl From<Halt> for Fault {
    fn from(halt: Halt) -> Self {
        Self(halt.to_string())
    }
}

impl From<InputError> for Fault {
    fn from(error: InputError) -> Self {
        Self(error.to_string())
    }
}

impl From<Fault> for PyErr {
    fn from(fault: Fault) -> Self {
        PyValueError::new_err(fault.0)
    }
}
