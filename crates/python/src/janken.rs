//! Janken's requests.

use kinkou_api::janken::{
    BalanceRequest, BalanceResult, CensusRequest, CensusResult, CompareRequest, CompareResult,
    CrowdRequest, CrowdResult, GameTable, HabitsRequest, HabitsResult, Merger, SolveRequest,
    SolveResult,
};
use kinkou_api::{Merge, Watch};
use kinkou_render::janken as render;
use pyo3::prelude::*;
use schemars::SchemaGenerator;

use crate::answer::{Answer, Fault, json, parse};

/// A larger game comes without its picture and its table.
const MOST_SIGNS: usize = 200;

pub fn answer(name: &str, request: &str, watch: Watch<'_>) -> Result<Answer, Fault> {
    Ok(match name {
        "solve" => solved(&parse::<SolveRequest>(request)?.run()?),
        "balance" => {
            let result = parse::<BalanceRequest>(request)?.run()?;
            let answer = Answer::new(&result, render::balance_text);
            answer.part("before", solved(&result.before)).part("after", solved(&result.after))
        }
        "compare" => {
            let result = parse::<CompareRequest>(request)?.run()?;
            let answer = Answer::new(&result, render::compare_text);
            answer.part("old", solved(&result.old)).part("new", solved(&result.new))
        }
        "crowd" => Answer::new(&parse::<CrowdRequest>(request)?.run()?, render::crowd_text),
        "habits" => Answer::new(&parse::<HabitsRequest>(request)?.run()?, render::habits_text),
        "check" => {
            Answer::new(&parse::<CensusRequest>(request)?.start()?.expected, |_, _| String::new())
        }
        "census" => {
            Answer::new(&parse::<CensusRequest>(request)?.start()?.run(watch)?, render::census_text)
        }
        _ => Err(Fault::unknown(name))?,
    })
}

fn solved(result: &SolveResult) -> Answer {
    let is_small = result.signs.len().max(result.replies().len()) <= MOST_SIGNS;
    let answer =
        Answer::new(result, render::solve_text).drawn(is_small.then(|| render::picture(result)));
    answer.with("table", is_small.then(|| json(&result.table())))
}

pub fn describe(schemas: &mut SchemaGenerator) {
    schemas.subschema_for::<(BalanceResult, CompareResult, CrowdResult, HabitsResult, CensusResult, GameTable)>();
}

/// Puts a census together from its shards' JSON.
#[pyclass]
pub struct JankenMerger(Merger);

#[pymethods]
impl JankenMerger {
    #[new]
    fn new() -> Self {
        Self(Merger::default())
    }

    fn add(&mut self, json: &str) -> Result<(), Fault> {
        Ok(self.0.add(json)?)
    }

    fn finish(&mut self) -> Result<Answer, Fault> {
        Ok(Answer::new(&std::mem::take(&mut self.0).finish()?, render::census_text))
    }
}
