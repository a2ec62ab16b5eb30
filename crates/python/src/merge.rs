//! Puts a census together from its shards' JSON, as they come in from a cluster.

use std::mem;

use kinkou_api::{Merge, janken, market};
use pyo3::prelude::*;

use crate::answer::{Answer, value_error};

#[pyclass]
pub struct JankenMerger(janken::Merger);

#[pymethods]
impl JankenMerger {
    #[new]
    fn new() -> Self {
        Self(janken::Merger::default())
    }

    fn add(&mut self, py: Python<'_>, json: &str) -> PyResult<()> {
        py.detach(|| self.0.add(json)).map_err(value_error)
    }

    fn finish(&mut self) -> PyResult<Answer> {
        let whole = mem::take(&mut self.0).finish().map_err(value_error)?;
        Ok(kinkou_operations::janken::CENSUS.forms(&whole).into())
    }
}

#[pyclass]
pub struct MarketMerger(market::Merger);

#[pymethods]
impl MarketMerger {
    #[new]
    fn new() -> Self {
        Self(market::Merger::default())
    }

    fn add(&mut self, py: Python<'_>, json: &str) -> PyResult<()> {
        py.detach(|| self.0.add(json)).map_err(value_error)
    }

    fn finish(&mut self) -> PyResult<Answer> {
        let whole = mem::take(&mut self.0).finish().map_err(value_error)?;
        Ok(kinkou_operations::market::CENSUS.forms(&whole).into())
    }
}
