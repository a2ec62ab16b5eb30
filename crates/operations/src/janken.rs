//! The operations for janken.

use kinkou_api::InputError;
use kinkou_api::janken::{
    BalanceRequest, BalanceResult, CensusRequest, CensusResult, CompareRequest, CompareResult,
    CrowdCurve, CrowdRequest, CrowdResult, GameTable, HabitsRequest, HabitsResult, MatchRequest,
    Round, SolveRequest, SolveResult,
};
use kinkou_render::janken as render;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Length::{Long, Quick, Varying};
use crate::error::{limit, limit_text};
use crate::forms::json;
use crate::{Error, Operation, OverLimit};

// Most of this work has no time limit, so on a shared front end these limits keep it short.
const MOST_SIGNS: usize = 100;
const MOST_SIGNS_WITH_SLACK: usize = 30;
const MOST_GAME_BYTES: usize = 300_000;
const MOST_THROWS: usize = 1000;
const MOST_RECORD_BYTES: usize = 200_000;
const MOST_PLAYERS: usize = 100;
const MOST_CENSUS_SIGNS: usize = 9;
// Exact arithmetic slows down as its numbers get longer, so their texts are limited too.
const MOST_MIX_TEXT: usize = 2000;
const MOST_AGAINST_TEXT: usize = 5000;
const MOST_SLACK_TEXT: usize = 12;
const MOST_BIAS_TEXT: usize = 6;

/// The result for a larger game comes without its picture and its table.
const MOST_SIGNS_SHOWN: usize = 200;

/// Solve a game.
pub const SOLVE: Operation<SolveRequest, SolveResult> =
    Operation::new("janken/solve", "Solve a game", Varying, |request: SolveRequest, front_end| {
        front_end.at_once("solving", || request.run())
    })
    .with_limits(|game| game_limits("game", game, MOST_SIGNS))
    .with_text(render::solve_text)
    .with_forms(|result, forms| {
        if result.signs.len().max(result.replies().len()) > MOST_SIGNS_SHOWN {
            return forms;
        }
        forms.with_picture(&render::picture(result)).with("table", json(&result.table()))
    });

/// Read a game as a table.
pub const TABLE: Operation<SolveRequest, GameTable> = Operation::new(
    "janken/table",
    "Read a game as a table",
    Quick,
    |request: SolveRequest, front_end| front_end.at_once("reading", || request.table()),
)
.with_limits(|game| game_limits("game", game, MOST_SIGNS));

/// List a workbook's sheets.
pub const SHEETS: Operation<SolveRequest, Vec<String>> = Operation::new(
    "janken/sheets",
    "List a workbook's sheets",
    Quick,
    |request: SolveRequest, front_end| front_end.at_once("reading", || request.sheets()),
)
.with_limits(|game| {
    limit("game", game.workbook.as_ref().map_or(0, Vec::len), MOST_GAME_BYTES, "bytes")
});

/// Find how to balance a game.
pub const BALANCE: Operation<BalanceRequest, BalanceResult> = Operation::new(
    "janken/balance",
    "Find how to balance a game",
    Varying,
    |request: BalanceRequest, front_end| front_end.at_once("solving", || request.run()),
)
.with_limits(|request| {
    let most_signs = if request.slack.is_some() { MOST_SIGNS_WITH_SLACK } else { MOST_SIGNS };
    game_limits("game", &request.game, most_signs)?;
    limit_text("mix", &request.mix, MOST_MIX_TEXT, "characters")?;
    limit_text("slack", &request.slack, MOST_SLACK_TEXT, "characters")
})
.with_text(render::balance_text)
.with_forms(|result, forms| {
    forms
        .with_part("before", SOLVE.forms(&result.before))
        .with_part("after", SOLVE.forms(&result.after))
});

/// Compare two versions of a game.
pub const COMPARE: Operation<CompareRequest, CompareResult> = Operation::new(
    "janken/compare",
    "Compare two versions of a game",
    Varying,
    |request: CompareRequest, front_end| front_end.at_once("solving", || request.run()),
)
.with_limits(|request| {
    game_limits("old", &request.old, MOST_SIGNS)?;
    game_limits("new", &request.new, MOST_SIGNS)
})
.with_text(render::compare_text)
.with_forms(|result, forms| {
    forms.with_part("old", SOLVE.forms(&result.old)).with_part("new", SOLVE.forms(&result.new))
});

/// Choose one from a crowd.
pub const CROWD: Operation<CrowdRequest, CrowdResult> = Operation::new(
    "janken/crowd",
    "Choose one from a crowd",
    Varying,
    |request: CrowdRequest, front_end| front_end.at_once("counting", || request.run()),
)
.with_limits(|request| {
    limit("players", request.players, MOST_PLAYERS, "players")?;
    limit_text("bias", &request.bias, MOST_BIAS_TEXT, "characters")
})
.with_text(render::crowd_text);

/// The same for every smaller crowd.
pub const CROWD_CURVE: Operation<CrowdRequest, Vec<CrowdCurve>> = Operation::new(
    "janken/crowd/curve",
    "The same for every smaller crowd",
    Varying,
    |request: CrowdRequest, front_end| front_end.at_once("counting", || request.curves()),
)
.with_limits(|request| limit("players", request.players, MOST_PLAYERS, "players"));

/// Test a record of throws.
pub const HABITS: Operation<HabitsRequest, HabitsResult> = Operation::new(
    "janken/habits",
    "Test a record of throws",
    Varying,
    |request: HabitsRequest, front_end| front_end.at_once("testing", || request.run()),
)
.with_limits(|request| {
    game_limits("game", &request.game, MOST_SIGNS)?;
    limit("throws", request.throws.len(), MOST_RECORD_BYTES, "bytes")
})
.with_text(render::habits_text);

/// Play the predicting player.
pub const PLAY: Operation<ReplayRequest, Replay> = Operation::new(
    "janken/play",
    "Play the predicting player",
    Varying,
    |request: ReplayRequest, front_end| front_end.at_once("playing", || replay(request)),
)
.with_limits(|request| {
    game_limits("game", &request.game, MOST_SIGNS)?;
    limit("throws", request.throws.len(), MOST_THROWS, "throws")
});

/// Count the games of one size, by kind.
pub const CENSUS: Operation<CensusRequest, CensusResult> = Operation::new(
    "janken/census",
    "Count the games of one size, by kind",
    Long,
    |request: CensusRequest, front_end| front_end.in_steps(|watch| request.start()?.run(watch)),
)
.with_limits(|request| limit("signs", request.signs, MOST_CENSUS_SIGNS, "signs"))
.with_check(|request| Ok(Some(request.start()?.expected)))
.with_text(render::census_text);

/// A match against the predicting player, from its start. The same seed gives the same throws by
/// that player, each of which is made before it sees the opponent's.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ReplayRequest {
    /// The game. The opponent has the rows.
    game: SolveRequest,
    /// For the player's choices.
    seed: u64,
    /// The opponent's signs.
    throws: Vec<String>,
}

/// A match so far.
#[derive(Serialize, JsonSchema)]
pub struct Replay {
    /// The signs that the opponent may throw.
    signs: Vec<String>,
    rounds: Vec<Round>,
    /// The opponent's, once there is a throw.
    habits: Option<HabitsResult>,
}

fn game_limits(field: &'static str, game: &SolveRequest, most_signs: usize) -> Result<(), Error> {
    let cells = game.table.iter().flat_map(|table| table.entries.iter().flatten());
    let table_bytes: usize = cells.map(|cell| cell.len() + 1).sum();
    let bytes = game.game.len() + game.workbook.as_ref().map_or(0, Vec::len) + table_bytes;
    let is_only_text = bytes == game.game.len();
    if bytes > MOST_GAME_BYTES && !(is_only_text && game.is_log()) {
        limit(field, bytes, MOST_GAME_BYTES, "bytes")?;
    }
    limit_text("against", &game.against, MOST_AGAINST_TEXT, "characters")?;
    limit_text("columns", &game.columns, MOST_MIX_TEXT, "characters")?;
    limit_text("marks", &game.marks, MOST_AGAINST_TEXT, "characters")?;
    // A game that cannot be read passes here, and the work then says what is wrong with it.
    if game.is_larger_than(most_signs) {
        let most = most_signs.to_string();
        return Err(Error::OverLimit(OverLimit { field, most, found: None, unit: "signs" }));
    }
    Ok(())
}

fn replay(request: ReplayRequest) -> Result<Replay, InputError> {
    let mut start = MatchRequest::default();
    start.game = request.game;
    start.side = Some("column".to_owned());
    start.seed = request.seed;
    let mut game = start.start()?;
    let rounds =
        request.throws.iter().map(|sign| game.answer(sign)).collect::<Result<Vec<_>, _>>()?;
    Ok(Replay { signs: game.signs().to_vec(), habits: game.habits(&rounds), rounds })
}
