//! The routes for janken.

use kinkou_api::janken::{
    BalanceRequest, CompareRequest, CrowdRequest, HabitsRequest, HabitsResult, MatchRequest, Round,
    SolveRequest,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::refusal::{Refusal, limit};
use crate::routes::Routes;
use crate::work::Lane;

/// This work cannot be stopped once it has begun, so it is kept short.
const MOST_SIGNS: usize = 100;
const MOST_SIGNS_WITH_SLACK: usize = 30;
const MOST_GAME_BYTES: usize = 300_000;
const MOST_THROWS: usize = 1000;
const MOST_PLAYERS: usize = 100;

/// A match against the predicting player, from its start. The same seed gives the same throws by
/// that player, each of which is made before it sees the opponent's.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ReplayRequest {
    /// The game. The opponent has the rows.
    game: SolveRequest,
    /// For the player's choices.
    seed: u64,
    /// The opponent's signs.
    throws: Vec<String>,
}

/// A match so far.
#[derive(Serialize, JsonSchema)]
struct Replay {
    /// The signs that the opponent may throw.
    signs: Vec<String>,
    rounds: Vec<Round>,
    /// The opponent's, once there is a throw.
    habits: Option<HabitsResult>,
}

pub fn add(routes: &mut Routes) {
    routes.add("/api/janken/solve", Lane::Quick, "Solve a game", |request: SolveRequest, _| {
        check("game", &request, MOST_SIGNS)?;
        Ok(request.run()?)
    });
    routes.add(
        "/api/janken/table",
        Lane::Quick,
        "Read a game as a table",
        |request: SolveRequest, _| {
            check("game", &request, MOST_SIGNS)?;
            Ok(request.table()?)
        },
    );
    routes.add(
        "/api/janken/balance",
        Lane::Quick,
        "Find how to balance a game",
        |request: BalanceRequest, _| {
            check(
                "game",
                &request.game,
                if request.slack.is_some() { MOST_SIGNS_WITH_SLACK } else { MOST_SIGNS },
            )?;
            limit("mix", request.mix.as_ref().map_or(0, String::len), 2000, "characters")?;
            limit("slack", request.slack.as_ref().map_or(0, String::len), 12, "characters")?;
            Ok(request.run()?)
        },
    );
    routes.add(
        "/api/janken/compare",
        Lane::Quick,
        "Compare two versions of a game",
        |request: CompareRequest, _| {
            check("old", &request.old, MOST_SIGNS)
                .and_then(|()| check("new", &request.new, MOST_SIGNS))?;
            Ok(request.run()?)
        },
    );
    routes.add(
        "/api/janken/crowd",
        Lane::Quick,
        "Choose one from a crowd",
        |request: CrowdRequest, _| {
            limit("players", request.players, MOST_PLAYERS, "players")?;
            limit("bias", request.bias.as_ref().map_or(0, String::len), 6, "characters")?;
            Ok(request.run()?)
        },
    );
    routes.add(
        "/api/janken/crowd/curve",
        Lane::Quick,
        "The same for every smaller crowd",
        |request: CrowdRequest, _| {
            limit("players", request.players, MOST_PLAYERS, "players")?;
            Ok(request.curves()?)
        },
    );
    routes.add(
        "/api/janken/habits",
        Lane::Quick,
        "Test a record of throws",
        |request: HabitsRequest, _| {
            check("game", &request.game, MOST_SIGNS)?;
            limit("throws", request.throws.len(), 200_000, "bytes")?;
            Ok(request.run()?)
        },
    );
    routes.add("/api/janken/play", Lane::Quick, "Play the predicting player", |request, _| {
        replay(request)
    });
}

fn check(field: &str, game: &SolveRequest, most_signs: usize) -> Result<(), Refusal> {
    let cells = game.table.iter().flat_map(|table| table.entries.iter().flatten());
    let given: usize = cells.map(|cell| cell.len() + 1).sum();
    limit(
        field,
        game.game.len() + game.workbook.as_ref().map_or(0, Vec::len) + given,
        MOST_GAME_BYTES,
        "bytes",
    )?;
    // What cannot be read is left for the request itself to explain.
    match game.is_larger_than(most_signs) {
        true => Err(Refusal::beyond(field, format_args!("{most_signs} signs"))),
        false => Ok(()),
    }
}

fn replay(request: ReplayRequest) -> Result<Replay, Refusal> {
    check("game", &request.game, MOST_SIGNS)?;
    limit("throws", request.throws.len(), MOST_THROWS, "throws")?;
    let mut start = MatchRequest::default();
    start.game = request.game;
    start.side = Some("column".to_owned());
    start.seed = request.seed;
    let mut game = start.start()?;
    let rounds =
        request.throws.iter().map(|sign| game.answer(sign)).collect::<Result<Vec<_>, _>>()?;
    Ok(Replay { signs: game.signs().to_vec(), habits: game.habits(&rounds), rounds })
}
