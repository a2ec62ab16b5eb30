//! `kinkou._native`: JSON in and JSON out, under the Python package.

mod answer;
mod merge;
mod waiting;

use std::ffi::OsString;

use answer::{Answer, value_error};
use kinkou_operations::{AnyOperation, Local};
use pyo3::prelude::*;
use schemars::generate::SchemaSettings;

fn operation(name: &str) -> PyResult<&'static dyn AnyOperation> {
    kinkou_operations::find(name)
        .ok_or_else(|| value_error(format!("there is no operation `{name}`")))
}

/// Answers a request for any operation, such as `poker/solve`.
#[pyfunction]
fn call(
    py: Python<'_>,
    name: &str,
    request: String,
    threads: usize,
    progress: Option<Bound<'_, PyAny>>,
) -> PyResult<Answer> {
    let operation = operation(name)?;
    waiting::wait(py, threads, progress, move |watch| {
        operation.answer_forms(request.as_bytes(), &mut Local::new(watch)).map(Answer::from)
    })
}

/// Checks a request without answering it, and gives the number of items in its work if that is known.
#[pyfunction]
fn check(py: Python<'_>, name: &str, request: String) -> PyResult<Option<u64>> {
    let operation = operation(name)?;
    waiting::wait(py, 1, None, move |_| operation.check_json(request.as_bytes()))
}

/// The text of a file, in any of the encodings that people use.
#[pyfunction]
fn decode(contents: &[u8]) -> PyResult<String> {
    kinkou_api::decode(contents).map_err(|error| value_error(error.message))
}

/// Runs the command line, and gives its exit status.
#[pyfunction]
fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| kinkou::run(arguments))
}

/// The names of all the operations.
#[pyfunction]
fn operations() -> Vec<&'static str> {
    kinkou_operations::ALL.iter().map(|operation| operation.name()).collect()
}

/// The JSON Schema of some operations' results, from which their classes are written.
#[pyfunction]
fn schemas(names: Vec<String>) -> PyResult<String> {
    let mut schemas = SchemaSettings::draft2020_12().for_serialize().into_generator();
    for name in names {
        operation(&name)?.result_schema(&mut schemas);
    }
    Ok(serde_json::Value::from(schemas.take_definitions(true)).to_string())
}

#[pymodule]
#[pyo3(name = "_native")]
fn native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<merge::JankenMerger>()?;
    module.add_class::<merge::MarketMerger>()?;
    module.add_function(wrap_pyfunction!(call, module)?)?;
    module.add_function(wrap_pyfunction!(check, module)?)?;
    module.add_function(wrap_pyfunction!(decode, module)?)?;
    module.add_function(wrap_pyfunction!(operations, module)?)?;
    module.add_function(wrap_pyfunction!(main, module)?)?;
    module.add_function(wrap_pyfunction!(schemas, module)?)
}
