//! The routes for the market.

use std::sync::{Mutex, PoisonError};

use kinkou_api::market::{CensusRequest, CensusRow, SolveRequest};

use crate::refusal::{Refusal, limit};
use crate::routes::Routes;
use crate::work::Lane;

/// This work cannot be stopped once it has begun, so it is kept short.
const MOST_FIRMS: usize = 16;
const MOST_LISTED_FIRMS: usize = 6;

pub fn add(routes: &mut Routes) {
    routes.add("/api/market/solve", Lane::Quick, "Solve a market", |request: SolveRequest, _| {
        check(&request)?;
        Ok(request.run()?)
    });
    routes.add(
        "/api/market/links",
        Lane::Quick,
        "Find who gains from each link",
        |request: SolveRequest, _| {
            check(&request)?;
            Ok(request.links()?)
        },
    );
    routes.add(
        "/api/market/structures",
        Lane::Quick,
        "Solve every structure of one size",
        |request, _| structures(request),
    );
}

fn check(request: &SolveRequest) -> Result<(), Refusal> {
    limit("structure", request.structure.len(), 50_000, "bytes")?;
    for (field, numbers) in [("demand", &request.demand), ("costs", &request.costs)] {
        limit(
            field,
            numbers.iter().flatten().map(|number| number.len() + 1).sum(),
            400,
            "characters",
        )?;
    }
    limit(
        if request.firms > Some(MOST_FIRMS) { "firms" } else { "structure" },
        request.size()?,
        MOST_FIRMS,
        "firms",
    )
}

/// Those with the fewest links come first.
fn structures(request: CensusRequest) -> Result<Vec<CensusRow>, Refusal> {
    limit("firms", request.firms, MOST_LISTED_FIRMS, "firms")?;
    let mut job = request.start()?;
    let rows = Mutex::new(Vec::new());
    let keep = |row: &CensusRow, _: &mut Vec<u8>| {
        rows.lock().unwrap_or_else(PoisonError::into_inner).push(row.clone())
    };
    while job.step_with_rows(keep)?.is_some() {}
    let mut rows = rows.into_inner().unwrap_or_else(PoisonError::into_inner);
    rows.sort_by_cached_key(|row| (row.links.matches('>').count(), row.links.clone()));
    Ok(rows)
}
