//! The operations for studying poker.

use std::time::Duration;

use kinkou_api::poker::{
    AuditRequest, AuditResult, Betting, BookRequest, BookResult, CompareRequest, CompareResult,
    DealRequest, DealResult, EquityRequest, EquityResult, FlopRequest, FlopResult, Future,
    IcmRequest, IcmResult, PackRequest, PackResult, PowerRequest, PowerResult, Progress, SolveJob,
    SolveRequest, SolveResult, TreeRequest, TreeResult,
};
use kinkou_render::poker as render;
use schemars::JsonSchema;
use serde::Serialize;

use crate::Length::{Long, Quick};
use crate::error::limit;
use crate::forms::json;
use crate::{Error, FrontEnd, Operation, SHARED_SECONDS, endgame};

const MOST_LOCKS: usize = 200;
const MOST_SPOTS: usize = 20;
pub(crate) const MOST_PRIZES: usize = 10_000;
/// The characters of all the ranges of one request.
const MOST_RANGE_TEXT: usize = 200_000;
/// A book keeps every spot of every depth, and each seat more doubles the spots.
const MOST_BOOK_SEATS: usize = 6;

/// A tree's JSON takes about 13 kB for each spot. This allows the standard tree at ten seats.
pub(crate) const MOST_TREE_SPOTS: usize = 4_000;
/// Solving a tree takes about this much memory for each spot, with its JSON.
pub(crate) const TREE_SPOT_KILOBYTES: u64 = 70;
/// A book and a pack keep this much of each push-or-fold spot.
const BOOK_SPOT_KILOBYTES: u64 = 12;
const PACK_SPOT_KILOBYTES: u64 = 3;
const MOST_PACK_SPOTS: usize = 2_000;
const MOST_SIZE_TEXT: usize = 1_000;

/// A stream's first snapshot comes after this long. The wait then doubles, up to the longest.
const FIRST_SNAPSHOT: Duration = Duration::from_millis(80);
const LONGEST_SNAPSHOT_WAIT: Duration = Duration::from_secs(3);
/// The deals for a snapshot's certificate.
const SNAPSHOT_DEALS: u64 = 40_000;
/// To keep a snapshot small, it has the hands only of spots that are charted or come up this often.
const COMMON: f64 = 0.002;

/// Solve a table.
pub const SOLVE: Operation<SolveRequest, SolveResult> =
    Operation::new("poker/solve", "Solve a table", Long, |request: SolveRequest, front_end| {
        let job = start(request, front_end)?;
        front_end.in_steps_self_timed(|watch| job.run(watch))
    })
    .with_limits(table_limits)
    .with_check(|request| request.start().map(|_| None))
    .with_text(render::solve_text)
    .with_forms(|result, forms| {
        forms.with("playbook", result.playbook()).with_picture(&render::solve_sheet(result))
    });

/// Solve a table, with snapshots on the way.
pub const SOLVE_STREAM: Operation<SolveRequest, SolveEvent> =
    Operation::new("poker/solve/stream", "Solve a table, with snapshots on the way", Long, stream)
        .with_limits(table_limits)
        .streaming();

/// Solve a table with limps, small raises and calls.
pub const TREE: Operation<TreeRequest, TreeResult> = Operation::new(
    "poker/tree",
    "Solve a table with limps, small raises and calls",
    Long,
    |mut request: TreeRequest, front_end| {
        if front_end.has_limits() {
            let solves = 1 + if request.push_fold_cost { request.table.stacks.len() } else { 0 };
            share_time(&mut request.table, solves);
        }
        front_end.in_steps_self_timed(|watch| request.run(watch))
    },
)
.with_limits(|request| {
    table_limits(&request.table)?;
    betting_limits(&request.betting)?;
    limit("tree", request.size()?, MOST_TREE_SPOTS, "spots")
})
.with_kilobytes(|request| Ok(request.size()? as u64 * TREE_SPOT_KILOBYTES))
.with_check(|request| request.size().map(|_| None))
.with_text(render::tree_text)
.with_forms(|result, forms| {
    forms.with("playbook", result.playbook()).with_picture(&render::tree_sheet(result))
});

/// Find what a strategy loses.
pub const AUDIT: Operation<AuditRequest, AuditResult> = Operation::new(
    "poker/audit",
    "Find what a strategy loses",
    Long,
    |request: AuditRequest, front_end| front_end.in_steps(|watch| request.run(watch)),
)
.with_limits(|request| {
    table_limits(&request.table)?;
    limit("ranges", request.ranges.len(), MOST_LOCKS, "ranges")?;
    range_limits("ranges", request.ranges.iter().map(|lock| &lock.range))
})
.with_text(render::audit_text);

/// Share a pot among ranges.
pub const EQUITY: Operation<EquityRequest, EquityResult> = Operation::new(
    "poker/equity",
    "Share a pot among ranges",
    Quick,
    |request: EquityRequest, front_end| front_end.at_once("dealing", || request.run()),
)
.with_limits(|request| {
    limit("ranges", request.ranges.len(), 10, "ranges")?;
    range_limits("ranges", &request.ranges)
})
.with_text(render::equity_text);

/// Value two ranges that see the flop.
pub const FLOP: Operation<FlopRequest, FlopResult> = Operation::new(
    "poker/flop",
    "Value two ranges that see the flop",
    Long,
    |request: FlopRequest, front_end| front_end.at_once("valuing", || request.run()),
)
.with_limits(|request| {
    range_limits("first", [&request.first])?;
    range_limits("last", [&request.last])
})
.with_text(render::flop_text);

/// Value stacks in prizes.
pub const ICM: Operation<IcmRequest, IcmResult> = Operation::new(
    "poker/icm",
    "Value stacks in prizes",
    Quick,
    |request: IcmRequest, front_end| front_end.at_once("valuing", || request.run()),
)
.with_text(render::icm_text);

/// Share the prizes at a final table.
pub const DEAL: Operation<DealRequest, DealResult> = Operation::new(
    "poker/deal",
    "Share the prizes at a final table",
    Quick,
    |request: DealRequest, front_end| front_end.at_once("valuing", || request.run()),
)
.with_text(render::deal_text);

/// Solve two games, and find the hands that change.
pub const COMPARE: Operation<CompareRequest, CompareResult> = Operation::new(
    "poker/compare",
    "Solve two games, and find the hands that change",
    Long,
    |mut request: CompareRequest, front_end| {
        if front_end.has_limits() {
            [&mut request.first, &mut request.second]
                .into_iter()
                .for_each(|side| share_time(&mut side.table, 2));
        }
        front_end.in_steps_self_timed(|watch| request.run(watch))
    },
)
.with_limits(|request| {
    for side in [&request.first, &request.second] {
        table_limits(&side.table)?;
        side.betting.iter().try_for_each(betting_limits)?;
    }
    limit("tree", request.size()?, MOST_TREE_SPOTS, "spots")
})
.with_kilobytes(|request| Ok(request.size()? as u64 * TREE_SPOT_KILOBYTES))
.with_text(render::compare_text);

/// Look up the Power Number rule.
pub const POWER_NUMBER: Operation<PowerRequest, PowerResult> = Operation::new(
    "poker/power-number",
    "Look up the Power Number rule",
    Quick,
    |request: PowerRequest, front_end| front_end.at_once("looking up", || request.run()),
)
.with_text(render::power_text);

/// Chart a table over a range of stacks.
pub const BOOK: Operation<BookRequest, BookResult> = Operation::new(
    "poker/book",
    "Chart a table over a range of stacks",
    Long,
    |request: BookRequest, front_end| front_end.in_steps(|watch| request.start()?.finish(watch)),
)
.with_limits(|request| {
    table_limits(&request.table)?;
    limit("seats", request.seats, MOST_BOOK_SEATS, "seats")
})
.with_kilobytes(|request| {
    Ok((request.start()?.missing().len() << request.seats) as u64 * BOOK_SPOT_KILOBYTES)
})
.with_text(|result, width| render::book_text(result, false, width))
.with_forms(|result, forms| {
    forms.with("html", render::book_html(result)).with_picture(&render::book_sheet(result))
});

/// Make playbooks over a grid of stacks.
pub const PACK: Operation<PackRequest, PackResult> = Operation::new(
    "poker/pack",
    "Make playbooks over a grid of stacks",
    Long,
    |request: PackRequest, front_end| front_end.in_steps(|watch| request.run(watch)),
)
.with_limits(|request| limit("seats", request.spots()?, MOST_PACK_SPOTS, "spots in a pack"))
.with_kilobytes(|request| Ok(request.spots()? as u64 * PACK_SPOT_KILOBYTES))
.with_text(render::pack_text);

/// One line of a solve's stream.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum SolveEvent {
    /// What is being done to value the later hands, which comes first.
    Ahead(String),
    /// Where the solve stands.
    Progress(Progress),
    /// The strategy so far, with its own certificate. Rare spots have no `hands`.
    Snapshot(SolveResult),
    /// The last line.
    Result(SolveResult),
}

/// Has each of a request's solves end with its best result when its part of the time is up.
fn share_time(table: &mut SolveRequest, solves: usize) {
    let part = SHARED_SECONDS as f64 / solves as f64;
    table.max_seconds = Some(table.max_seconds.map_or(part, |own| own.min(part)));
}

/// The limits of any request that has a table to solve.
pub(crate) fn table_limits(table: &SolveRequest) -> Result<(), Error> {
    if table.future == Some(Future::All) && table.endgame.is_none() {
        limit("future", table.stacks.len(), endgame::MOST_PLAYERS, "players to the end")?;
        let big_blinds = table.stacks.iter().sum::<f64>() / table.blinds[1];
        limit("future", big_blinds, endgame::MOST_BIG_BLINDS, "big blinds in play to the end")?;
    }
    limit("locks", table.locks.len(), MOST_LOCKS, "locks")?;
    range_limits("locks", table.locks.iter().map(|lock| &lock.range))?;
    limit("spots", table.spots.len(), MOST_SPOTS, "spots")?;
    limit("payouts", table.payouts.as_ref().map_or(0, Vec::len), MOST_PRIZES, "prizes")?;
    limit("max_deals", table.max_deals, SolveRequest::default().max_deals, "deals")?;
    limit("max_seconds", table.max_seconds.unwrap_or(0.0), SHARED_SECONDS as f64, "seconds")
}

pub(crate) fn betting_limits(betting: &Betting) -> Result<(), Error> {
    let texts = [&betting.open, &betting.isolate, &betting.reraise]
        .into_iter()
        .flatten()
        .chain(&betting.line);
    limit("open", texts.map(|text| text.len() + 1).sum(), MOST_SIZE_TEXT, "characters of sizes")
}

fn range_limits<'a>(
    field: &'static str,
    ranges: impl IntoIterator<Item = &'a String>,
) -> Result<(), Error> {
    limit(field, ranges.into_iter().map(String::len).sum(), MOST_RANGE_TEXT, "characters of ranges")
}

/// On a shared front end the solve is given the time limit as its own, so that it ends with its best
/// result and a true bound instead of an error.
fn start(mut request: SolveRequest, front_end: &dyn FrontEnd) -> Result<SolveJob, Error> {
    if front_end.has_limits() {
        request.max_seconds.get_or_insert(SHARED_SECONDS as f64);
    }
    Ok(request.start()?)
}

fn stream(request: SolveRequest, front_end: &mut dyn FrontEnd) -> Result<SolveEvent, Error> {
    let mut job = start(request, front_end)?;
    job.look_ahead(&mut |doing| {
        front_end.send(json(&SolveEvent::Ahead(doing.to_owned())));
        front_end.report(doing)
    })?;
    let mut due = FIRST_SNAPSHOT;
    while let Some(progress) = job.step() {
        front_end.send(json(&SolveEvent::Progress(progress)));
        if !front_end.report(&progress.to_string()) {
            return Err(Error::Cancelled);
        } else if front_end.elapsed() >= due {
            front_end.send(json(&SolveEvent::Snapshot(small_snapshot(&mut job))));
            due = front_end.elapsed() + front_end.elapsed().min(LONGEST_SNAPSHOT_WAIT);
        }
    }
    Ok(SolveEvent::Result(job.finish()))
}

fn small_snapshot(job: &mut SolveJob) -> SolveResult {
    let mut snapshot = job.snapshot(SNAPSHOT_DEALS);
    for (place, spot) in snapshot.spots.iter_mut().enumerate() {
        if spot.reach < COMMON && snapshot.charts.iter().all(|chart| chart.spot != place) {
            spot.hands.clear();
        }
    }
    snapshot
}
