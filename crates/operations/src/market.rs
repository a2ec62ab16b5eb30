//! The operations for the market.

use std::slice;
use std::sync::{Mutex, PoisonError};

use kinkou_api::market::{
    CensusRequest, CensusResult, CensusRow, CompareRequest, CompareResult, LinksReport, Report,
    Sheet, SolveRequest, SurveyRequest, SurveyResult, SweepRequest, SweepResult, SweepSize,
};
use kinkou_api::{Halt, Watch};
use kinkou_render::market::{self as render, Document};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Length::{Long, Varying};
use crate::error::limit;
use crate::{Error, Forms, Operation};

// Most of this work has no time limit, so on a shared front end these limits keep it short.
const MOST_FIRMS: usize = 16;
const MOST_LISTED_FIRMS: usize = 6;
const MOST_CENSUS_FIRMS: usize = 7;
const MOST_SURVEY_FIRMS: usize = 6;
const MOST_VALUES: usize = 201;
const MOST_STRUCTURE_BYTES: usize = 50_000;
/// Exact arithmetic slows down as its numbers get longer. This is for all the numbers of one list.
const MOST_NUMBERS_TEXT: usize = 400;

/// Solve a market.
pub const SOLVE: Operation<SolveRequest, Report> = Operation::new(
    "market/solve",
    "Solve a market",
    Varying,
    |request: SolveRequest, front_end| front_end.at_once("solving", || request.report()),
)
.with_limits(market_limits)
.with_text(solve_text)
.with_forms(|result, forms| {
    let forms = forms.with_picture(&render::sheet_picture(slice::from_ref(result)));
    match result.corner.as_ref().and_then(|corner| corner.remainder.as_deref()) {
        // The remainder has no picture, since its firms' numbers have gaps.
        Some(rest) => forms.with_part("corner.remainder", Forms::new(rest, solve_text)),
        None => forms,
    }
});

/// Find who gains from each link.
pub const LINKS: Operation<SolveRequest, LinksReport> = Operation::new(
    "market/links",
    "Find who gains from each link",
    Varying,
    |request: SolveRequest, front_end| front_end.at_once("solving", || request.links_report()),
)
.with_limits(market_limits)
.with_text(render::links_report_text)
.with_forms(|result, forms| forms.with_part("now", SOLVE.forms(&result.now)));

/// Compare two structures.
pub const COMPARE: Operation<CompareRequest, CompareResult> = Operation::new(
    "market/compare",
    "Compare two structures of one market",
    Varying,
    |request: CompareRequest, front_end| front_end.at_once("solving", || request.run()),
)
.with_limits(|request| {
    text_limits(&request.market)?;
    limit("other", request.other.len(), MOST_STRUCTURE_BYTES, "bytes")?;
    limit("structure", request.size()?, MOST_FIRMS, "firms")
})
.with_text(render::compare_text)
.with_forms(|result, forms| {
    forms
        .with_picture(&render::compare_picture(result))
        .with_part("first", SOLVE.forms(&result.first))
        .with_part("second", SOLVE.forms(&result.second))
});

/// Solve a market over a range.
pub const SWEEP: Operation<SweepRequest, SweepResult> = Operation::new(
    "market/sweep",
    "Solve a market over a range of one figure",
    Varying,
    |request: SweepRequest, front_end| front_end.at_once("solving", || request.run()),
)
.with_limits(|request| {
    text_limits(&request.market)?;
    let SweepSize { firms, values, .. } = request.size()?;
    limit("structure", firms, MOST_FIRMS, "firms")?;
    limit("step", values, MOST_VALUES, "values")
})
.with_text(render::sweep_text)
.with_forms(|result, forms| {
    let parts = result.points.iter().map(|point| &point.solution).enumerate();
    with_solutions(
        forms,
        parts.map(|(place, solution)| (format!("points.{place}.solution"), solution)),
    )
    .with_picture(&render::sweep_plot(result))
});

/// Solve the structures of a text.
pub const SHEET: Operation<SolveRequest, Sheet> = Operation::new(
    "market/sheet",
    "Solve every structure in a text",
    Varying,
    |request: SolveRequest, front_end| front_end.at_once("solving", || request.sheet()),
)
.with_limits(|request| {
    text_limits(request)?;
    limit("structure", request.each()?.most_firms(), MOST_FIRMS, "firms")
})
.with_text(|sheet, width| {
    (1..)
        .zip(&sheet.solutions)
        .map(|(place, one)| Document::Text(width).report(one, Some(place)))
        .collect()
})
.with_forms(|sheet, forms| {
    let parts = sheet
        .solutions
        .iter()
        .enumerate()
        .map(|(place, solution)| (format!("solutions.{place}"), solution));
    with_solutions(forms, parts).with_picture(&render::sheet_picture(&sheet.solutions))
});

/// Sum up every structure of one size under a wider model.
pub const SURVEY: Operation<SurveyRequest, SurveyResult> = Operation::new(
    "market/survey",
    "Find whether moving first pays, across every structure",
    Long,
    |request: SurveyRequest, front_end| front_end.in_steps(|watch| request.run(watch)),
)
.with_limits(|request| limit("firms", request.firms, MOST_SURVEY_FIRMS, "firms"))
.with_text(render::survey_text);

/// One structure of a census, with what it takes to draw it.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "CensusRow")]
pub struct ListedStructure {
    #[serde(flatten)]
    row: CensusRow,
    /// Its links, each as a leader and a follower.
    pairs: Vec<[usize; 2]>,
}

/// Solve every structure of one size.
pub const STRUCTURES: Operation<CensusRequest, Vec<ListedStructure>> = Operation::new(
    "market/structures",
    "Solve every structure of one size",
    Varying,
    |request: CensusRequest, front_end| front_end.in_steps(|watch| structures(&request, watch)),
)
.with_limits(|request| limit("firms", request.firms, MOST_LISTED_FIRMS, "firms"))
// A structure takes about two.
.with_kilobytes(|request| Ok(2 * request.start()?.expected));

/// Sum up every structure of one size.
pub const CENSUS: Operation<CensusRequest, CensusResult> = Operation::new(
    "market/census",
    "Sum up every structure of one size",
    Long,
    |request: CensusRequest, front_end| front_end.in_steps(|watch| request.start()?.run(watch)),
)
.with_limits(|request| limit("firms", request.firms, MOST_CENSUS_FIRMS, "firms"))
.with_check(|request| Ok(Some(request.start()?.expected)))
.with_text(render::census_text);

fn solve_text(result: &Report, width: usize) -> String {
    Document::Text(width).report(result, None)
}

fn with_solutions<'a>(forms: Forms, parts: impl Iterator<Item = (String, &'a Report)>) -> Forms {
    parts.fold(forms, |forms, (path, solution)| forms.with_part(&path, SOLVE.forms(solution)))
}

fn text_limits(request: &SolveRequest) -> Result<(), Error> {
    limit("structure", request.structure.len(), MOST_STRUCTURE_BYTES, "bytes")?;
    for (field, numbers) in
        [("demand", &request.demand), ("costs", &request.costs), ("fixed", &request.fixed)]
    {
        let length = numbers.iter().flatten().map(|number| number.len() + 1).sum();
        limit(field, length, MOST_NUMBERS_TEXT, "characters")?;
    }
    Ok(())
}

fn market_limits(request: &SolveRequest) -> Result<(), Error> {
    text_limits(request)?;
    let field = match &request.layers {
        Some(_) => "layers",
        None if request.firms > Some(MOST_FIRMS) => "firms",
        None => "structure",
    };
    limit(field, request.size()?, MOST_FIRMS, "firms")
}

/// The rows of a census. Those with the fewest links come first.
fn structures(request: &CensusRequest, watch: Watch<'_>) -> Result<Vec<ListedStructure>, Halt> {
    let mut job = request.start()?;
    let rows = Mutex::new(Vec::new());
    let keep = |row: &CensusRow, _: &mut Vec<u8>| {
        rows.lock().unwrap_or_else(PoisonError::into_inner).push(row.clone())
    };
    while job.step_with_rows(keep)?.is_some() {
        if !watch("solving") {
            return Err(Halt::Stopped);
        }
    }
    let mut rows = rows.into_inner().unwrap_or_else(PoisonError::into_inner);
    rows.sort_by_cached_key(|row| (row.pairs.len(), row.links.clone()));
    Ok(rows.into_iter().map(|row| ListedStructure { pairs: row.pairs.clone(), row }).collect())
}
