//! What crosses into Python: a result in its forms, or an exception.

use std::collections::BTreeMap;
use std::fmt::Display;

use kinkou_operations::Forms;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// A result's forms by name, which Python gets as a `dict`.
#[derive(IntoPyObject)]
pub struct Answer(BTreeMap<String, String>);

impl From<Forms> for Answer {
    /// Takes the terminal's styles out of each text.
    fn from(Forms(mut forms): Forms) -> Self {
        for (_, text) in forms.iter_mut().filter(|(name, _)| name.ends_with("text")) {
            *text = anstream::adapter::strip_str(text).to_string();
        }
        Self(forms)
    }
}

pub fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}
