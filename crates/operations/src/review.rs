//! The operations that review hand histories.

use kinkou_api::poker::{ReviewPart, ReviewRequest, ReviewResult};
use kinkou_render::poker as render;
use schemars::JsonSchema;
use serde::Serialize;

use crate::Length::Long;
use crate::error::{limit, limit_text};
use crate::forms::json;
use crate::poker::MOST_PRIZES;
use crate::{Error, FrontEnd, Operation};

/// The bytes of a file's or a player's name, which a review repeats for every hand.
const MOST_NAME_BYTES: usize = 300;
/// The bytes of an assumed range, which a hand repeats too.
const MOST_RANGE_BYTES: usize = 2_000;
/// The bytes of the typed field, and of the table of tournaments.
const MOST_TERMS_BYTES: usize = 20_000;
/// A stream shows its hands as it goes, so it may take this long on a shared front end. That is enough for a night.
const STREAM_SECONDS: u64 = 600;

/// Judge hand histories.
pub const REVIEW: Operation<ReviewRequest, ReviewResult> = Operation::new(
    "poker/review",
    "Judge hand histories",
    Long,
    |request: ReviewRequest, front_end| front_end.in_steps(|watch| request.run(watch)),
)
.with_limits(review_limits)
.with_text(render::review_text);

/// Judge hand histories, with the hands on the way.
pub const REVIEW_STREAM: Operation<ReviewRequest, ReviewEvent> = Operation::new(
    "poker/review/stream",
    "Judge hand histories, with the hands on the way",
    Long,
    stream_review,
)
.with_limits(review_limits)
.streaming();

/// One line of a review's stream.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum ReviewEvent {
    /// Some more hands.
    Judged(ReviewPart),
    /// The last line. If time ran out, it has the hands that were judged by then, and a note.
    Result(ReviewResult),
}

fn review_limits(request: &ReviewRequest) -> Result<(), Error> {
    let longest_name = request.files.iter().map(|file| file.name.len()).max();
    limit("files", longest_name.unwrap_or(0), MOST_NAME_BYTES, "bytes in a name")?;
    limit_text("hero", &request.hero, MOST_NAME_BYTES, "bytes")?;
    limit_text("field", &request.field, MOST_TERMS_BYTES, "bytes")?;
    limit_text("tournaments", &request.tournaments, MOST_TERMS_BYTES, "bytes")?;
    limit(
        "assume",
        request.assume.iter().map(|given| given.range.len()).sum(),
        MOST_RANGE_BYTES,
        "bytes of ranges",
    )?;
    limit("payouts", request.payouts.as_ref().map_or(0, Vec::len), MOST_PRIZES, "prizes")
}

fn stream_review(
    request: ReviewRequest,
    front_end: &mut dyn FrontEnd,
) -> Result<ReviewEvent, Error> {
    let mut is_wanted = true;
    let mut has_begun = false;
    let mut unsent = Vec::new();
    let result = request.run_in_parts(&mut |part| {
        // A review of nothing but broken hands is refused, which cannot be done once a line is sent.
        has_begun |= part.hands.iter().any(|hand| !hand.broken);
        unsent.push(part);
        if has_begun {
            unsent.drain(..).for_each(|part| front_end.send(json(&ReviewEvent::Judged(part))));
        }
        is_wanted = front_end.report("judging");
        is_wanted && !(front_end.has_limits() && front_end.elapsed().as_secs() >= STREAM_SECONDS)
    })?;
    if is_wanted { Ok(ReviewEvent::Result(result)) } else { Err(Error::Cancelled) }
}
