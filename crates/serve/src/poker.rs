//! The routes for studying poker.

use std::time::Duration;

use kinkou_api::poker::{
    AuditRequest, EquityRequest, IcmRequest, PowerRequest, Progress, ReviewRequest, SolveJob,
    SolveRequest, SolveResult,
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::refusal::{Refusal, limit};
use crate::routes::Routes;
use crate::work::{Lane, MOST_SECONDS, Work};

const MOST_LOCKS: usize = 200;
const MOST_SPOTS: usize = 20;
/// The characters of all the ranges of one request.
const MOST_RANGE_TEXT: usize = 200_000;
const FIRST_SNAPSHOT: Duration = Duration::from_millis(80);
const SNAPSHOT_DEALS: u64 = 40_000;
/// A snapshot has the hands of a spot that is charted, or comes up this often.
const COMMON: f64 = 0.002;

/// One line of a solve's stream.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum SolveEvent {
    /// Where the solve stands.
    Progress(Progress),
    /// The strategy so far, with its own certificate. Rare spots have no `hands`.
    Snapshot(SolveResult),
    /// The last line.
    Result(SolveResult),
}

pub fn add(routes: &mut Routes) {
    routes.add("/api/poker/solve", Lane::Long, "Solve a table", |request: SolveRequest, work| {
        // Its own limit on time ends it with a result.
        let job = start(request)?;
        work.watch(|_| job.run(&mut |_| work.is_wanted()))
    });
    routes.add_stream::<_, SolveEvent>(
        "/api/poker/solve/stream",
        "Solve a table, with snapshots on the way",
        stream,
    );
    routes.add(
        "/api/poker/audit",
        Lane::Long,
        "Find what a strategy loses",
        |request: AuditRequest, work| {
            check(&request.table)?;
            limit("ranges", request.ranges.len(), MOST_LOCKS, "ranges")?;
            check_text("ranges", request.ranges.iter().map(|lock| &lock.range))?;
            work.watch(|watch| request.run(watch))
        },
    );
    routes.add(
        "/api/poker/review",
        Lane::Long,
        "Judge hand histories",
        |request: ReviewRequest, work| {
            limit(
                "files",
                request.files.iter().map(|file| file.name.len()).max().unwrap_or(0),
                300,
                "bytes in a name",
            )?;
            limit("hero", request.hero.as_ref().map_or(0, String::len), 300, "bytes")?;
            limit("payouts", request.payouts.as_ref().map_or(0, Vec::len), 10_000, "prizes")?;
            work.watch(|watch| request.run(watch))
        },
    );
    routes.add(
        "/api/poker/equity",
        Lane::Long,
        "Share a pot among ranges",
        |request: EquityRequest, _| {
            limit("ranges", request.ranges.len(), 10, "ranges")?;
            check_text("ranges", &request.ranges)?;
            Ok(request.run()?)
        },
    );
    routes.add("/api/poker/icm", Lane::Long, "Value stacks in prizes", |request: IcmRequest, _| {
        Ok(request.run()?)
    });
    routes.add(
        "/api/poker/power-number",
        Lane::Quick,
        "Look up the Power Number rule",
        |request: PowerRequest, _| Ok(request.run()?),
    );
}

pub fn check(table: &SolveRequest) -> Result<(), Refusal> {
    limit("locks", table.locks.len(), MOST_LOCKS, "locks")?;
    check_text("locks", table.locks.iter().map(|lock| &lock.range))?;
    limit("spots", table.spots.len(), MOST_SPOTS, "spots")?;
    limit("payouts", table.payouts.as_ref().map_or(0, Vec::len), 10_000, "prizes")?;
    limit("max_deals", table.max_deals, SolveRequest::default().max_deals, "deals")?;
    limit("max_seconds", table.max_seconds.unwrap_or(0.0), MOST_SECONDS as f64, "seconds")
}

fn check_text<'a>(
    field: &str,
    ranges: impl IntoIterator<Item = &'a String>,
) -> Result<(), Refusal> {
    limit(field, ranges.into_iter().map(String::len).sum(), MOST_RANGE_TEXT, "characters of ranges")
}

fn start(mut request: SolveRequest) -> Result<SolveJob, Refusal> {
    check(&request)?;
    request.max_seconds.get_or_insert(MOST_SECONDS as f64);
    Ok(request.start()?)
}

fn stream(request: SolveRequest, work: &mut Work) -> Result<(), Refusal> {
    let mut job = start(request)?;
    let mut due = FIRST_SNAPSHOT;
    while let Some(progress) = job.step() {
        work.send(&SolveEvent::Progress(progress));
        if !work.is_wanted() {
            return Ok(());
        } else if work.elapsed() >= due {
            let mut snapshot = job.snapshot(SNAPSHOT_DEALS);
            for (place, spot) in snapshot.spots.iter_mut().enumerate() {
                if spot.reach < COMMON && snapshot.charts.iter().all(|chart| chart.spot != place) {
                    spot.hands.clear();
                }
            }
            work.send(&SolveEvent::Snapshot(snapshot));
            due = work.elapsed() + work.elapsed().min(Duration::from_secs(3));
        }
    }
    work.send(&SolveEvent::Result(job.finish()));
    Ok(())
}
