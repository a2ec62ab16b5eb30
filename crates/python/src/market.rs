//! The market's requests.

use kinkou_api::market::{
    CensusRequest, CensusResult, LinksResult, Merger, SolveRequest, SolveResult,
};
use kinkou_api::{Merge, Watch};
use kinkou_render::market::{self as render, Document};
use pyo3::prelude::*;
use schemars::SchemaGenerator;

use crate::answer::{Answer, Fault, parse};

pub fn answer(name: &str, request: &str, watch: Watch<'_>) -> Result<Answer, Fault> {
    Ok(match name {
        "solve" => solved(&parse::<SolveRequest>(request)?.run()?),
        "links" => {
            let result = parse::<SolveRequest>(request)?.links()?;
            Answer::new(&result, render::links_text).part("now", solved(&result.now))
        }
        "check" => {
            Answer::new(&parse::<CensusRequest>(request)?.start()?.expected, |_, _| String::new())
        }
        "census" => {
            Answer::new(&parse::<CensusRequest>(request)?.start()?.run(watch)?, render::census_text)
        }
        _ => Err(Fault::unknown(name))?,
    })
}

fn written(result: &SolveResult) -> Answer {
    Answer::new(result, |result, width| Document::Text(width).item(result, None))
}

fn solved(result: &SolveResult) -> Answer {
    let answer = written(result);
    // A picture numbers the firms from 1 without gaps, which a remainder does not.
    let remainder = result.corner.as_ref().and_then(|corner| corner.remainder.as_deref());
    let answer = answer.drawn(Some(render::picture(std::slice::from_ref(result))));
    remainder
        .into_iter()
        .fold(answer, |answer, rest| answer.part("corner.remainder", written(rest)))
}

pub fn describe(schemas: &mut SchemaGenerator) {
    schemas.subschema_for::<(LinksResult, CensusResult)>();
}

/// Puts a census together from its shards' JSON.
#[pyclass]
pub struct MarketMerger(Merger);

#[pymethods]
impl MarketMerger {
    #[new]
    fn new() -> Self {
        Self(Merger::default())
    }

    fn add(&mut self, py: Python<'_>, json: &str) -> Result<(), Fault> {
        Ok(py.detach(|| self.0.add(json))?)
    }

    fn finish(&mut self) -> Result<Answer, Fault> {
        Ok(Answer::new(&std::mem::take(&mut self.0).finish()?, render::census_text))
    }
}
