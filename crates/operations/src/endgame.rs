//! The operations that solve a poker tournament to its end: whole, or in parts for a cluster.

use kinkou_api::poker::{EndgameDraft, EndgameRequest, EndgameResult, EndgameSample, EndgameStage};
use kinkou_render::poker as render;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Length::Long;
use crate::error::limit;
use crate::forms::json;
use crate::{Error, Operation};

/// Larger endgames take over a minute on two cores.
pub(crate) const MOST_PLAYERS: usize = 3;
pub(crate) const MOST_BIG_BLINDS: f64 = 40.0;
const MOST_STATES: usize = 1_300;
/// About what each spot of each state takes.
const SPOT_KILOBYTES: u64 = 33;

/// Solve a tournament to its end.
pub const ENDGAME: Operation<EndgameRequest, EndgameResult> = Operation::new(
    "poker/endgame",
    "Solve a tournament to its end",
    Long,
    |request: EndgameRequest, front_end| front_end.in_steps(|watch| request.run(watch)),
)
.with_limits(endgame_limits)
.with_kilobytes(|request| Ok((request.size()? << request.players) as u64 * SPOT_KILOBYTES))
.with_check(|request| request.size().map(|states| Some(states as u64)))
.with_text(render::endgame_text)
.with_forms(|result, forms| forms.with_picture(&render::endgame_sheet(result)));

/// Find a first strategy for an endgame.
pub const START: Operation<EndgameRequest, EndgameStage> = Operation::new(
    "poker/endgame/start",
    "Find a first strategy for an endgame",
    Long,
    |request: EndgameRequest, front_end| {
        front_end.in_steps(|watch| request.start(watch)).map(EndgameStage::Draft)
    },
)
.with_limits(endgame_limits);

/// Judge an endgame's draft on one sample of deals.
pub const SAMPLE: Operation<SampleRequest, EndgameSample> = Operation::new(
    "poker/endgame/sample",
    "Judge an endgame's draft on one sample of deals",
    Long,
    |request: SampleRequest, front_end| {
        front_end.in_steps(|watch| request.draft.sample(request.number, watch))
    },
)
.with_limits(|request| endgame_limits(request.draft.game()));

/// End a round of an endgame.
pub const ADVANCE: Operation<AdvanceRequest, EndgameStage> = Operation::new(
    "poker/endgame/advance",
    "End a round of an endgame",
    Long,
    |request: AdvanceRequest, front_end| {
        front_end.in_steps(|watch| request.draft.advance(request.samples, watch))
    },
)
.with_limits(|request| endgame_limits(request.draft.game()))
.with_text(|stage, width| match stage {
    EndgameStage::Draft(_) => String::new(),
    EndgameStage::Result(result) => render::endgame_text(result, width),
})
.with_forms(|stage, forms| match stage {
    EndgameStage::Draft(_) => forms,
    EndgameStage::Result(result) => {
        forms.with("result", json(result)).with_picture(&render::endgame_sheet(result))
    }
});

/// Asks for one of the samples that judge a draft.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SampleRequest {
    draft: EndgameDraft,
    /// Counted from 0.
    number: usize,
}

/// Asks for the next draft, or for the result.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AdvanceRequest {
    draft: EndgameDraft,
    /// All of the draft's, in order.
    samples: Vec<EndgameSample>,
}

fn endgame_limits(request: &EndgameRequest) -> Result<(), Error> {
    let states = request.size()?;
    limit("players", request.players, MOST_PLAYERS, "players")?;
    limit("step", states, MOST_STATES, "states")
}
