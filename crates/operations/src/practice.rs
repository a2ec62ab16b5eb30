//! The operations of the poker trainer and the game, whose state is kept between requests.

use kinkou_api::InputError;
use kinkou_api::poker::{
    Choice, DealtHand, Feedback, Play, PlayRequest, PlayedHand, Question, Simulation, TrainRequest,
    Training,
};
use kinkou_render::poker::simulation_text;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Length::{Long, Quick};
use crate::error::{limit, limit_text};
use crate::forms::json;
use crate::poker::{MOST_TREE_SPOTS, TREE_SPOT_KILOBYTES, betting_limits, table_limits};
use crate::{Error, FrontEnd, Operation};

/// Enough for a history with as many mistakes as it keeps.
const MOST_HISTORY_BYTES: usize = 1_500_000;
/// One for each seat of the largest table.
const MOST_PRIZES: usize = 10;

/// Start a training session.
pub const TRAIN: Operation<TrainRequest, Session> = Operation::new(
    "poker/train",
    "Start a training session",
    Long,
    |request: TrainRequest, front_end| {
        let seats = if request.table.stacks.is_empty() {
            request.seats
        } else {
            request.table.stacks.len()
        };
        Ok(Session { session: front_end.sessions().open(seats, request.start()?) })
    },
)
.with_limits(|request| {
    table_limits(&request.table)?;
    request.betting.iter().try_for_each(betting_limits)?;
    limit("betting", request.tree_size()?, MOST_TREE_SPOTS, "spots")?;
    limit_text("review", &request.review, MOST_HISTORY_BYTES, "bytes")?;
    limit_text("history", &request.history, MOST_HISTORY_BYTES, "bytes")
})
.with_kilobytes(|request| Ok(request.tree_size()? as u64 * TREE_SPOT_KILOBYTES));

/// Get the open question.
pub const QUESTION: Operation<Session, Question> = Operation::new(
    "poker/train/question",
    "Get the open question",
    Long,
    |request: Session, front_end| {
        in_session(front_end, &request.session, |training: &mut Training, front_end| {
            front_end.in_steps(|watch| training.question(watch))
        })
    },
);

/// Answer the open question.
pub const ANSWER: Operation<Move, Marked> =
    Operation::new("poker/train/answer", "Answer it", Quick, |request: Move, front_end| {
        in_session(front_end, &request.session, |training: &mut Training, _| {
            if let Some(history) = &request.history {
                training.reload_history(history)?;
            }
            let feedback = match (request.choice, &request.action) {
                (Some(choice), None) => training.answer(choice),
                (None, Some(action)) => training.answer_in_words(action),
                _ => Err(InputError::new("choice", "give either a choice or an action")),
            }?;
            Ok(Marked { feedback, history: json(training.history()) })
        })
    })
    .with_limits(|request| limit_text("history", &request.history, MOST_HISTORY_BYTES, "bytes"));

/// Start a game of All-in or Fold.
pub const PLAY: Operation<PlayRequest, Session> = Operation::new(
    "poker/play",
    "Start a game of All-in or Fold",
    Quick,
    |request: PlayRequest, front_end| {
        Ok(Session { session: front_end.sessions().open(request.seats, request.start()?) })
    },
)
.with_limits(game_limits);

/// Get the open hand, or null at the end.
pub const DEAL: Operation<Session, Option<DealtHand>> = Operation::new(
    "poker/play/deal",
    "Get the open hand, or null at the end",
    Long,
    |request: Session, front_end| {
        in_session(front_end, &request.session, |game: &mut Play, front_end| {
            front_end.in_steps(|watch| game.deal(watch))
        })
    },
);

/// Play the open hand out.
pub const ACT: Operation<Move, PlayedHand> =
    Operation::new("poker/play/act", "Play it out", Quick, |request: Move, front_end| {
        let Move { session, choice: Some(choice), action: None, history: None } = request else {
            return Err(InputError::new("choice", "a game takes a choice, and nothing else").into());
        };
        in_session(front_end, &session, |game: &mut Play, _| Ok(game.act(choice)?))
    });

/// Have bots play a long cash game.
pub const SIMULATE: Operation<SimulateRequest, Simulation> = Operation::new(
    "poker/play/simulate",
    "Have bots play a long cash game",
    Long,
    |request: SimulateRequest, front_end| {
        front_end.in_steps(|watch| request.game.simulate(request.simulate, watch))
    },
)
.with_limits(|request| game_limits(&request.game))
.with_text(simulation_text);

/// Names a training session or a game.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Session {
    /// As the server gave it.
    session: String,
}

/// A move in a session: an answer to the trainer's question, or a choice in a game.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// As the server gave it.
    session: String,
    choice: Option<Choice>,
    /// For the trainer, in place of `choice`: the code of one of the question's offers.
    action: Option<String>,
    /// For the trainer: the history to add the answer to, if another session may have added to it.
    history: Option<String>,
}

/// The verdict on an answer.
#[derive(Serialize, JsonSchema)]
pub struct Marked {
    feedback: Feedback,
    /// What to send as `history` when the next session starts.
    history: String,
}

/// Asks for a cash game with a bot in every seat.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SimulateRequest {
    /// The table and the bots.
    pub game: PlayRequest,
    /// How many hands to play.
    pub simulate: u64,
}

fn game_limits(game: &PlayRequest) -> Result<(), Error> {
    limit("payouts", game.payouts.as_ref().map_or(0, Vec::len), MOST_PRIZES, "prizes")
}

/// Works on a session's state, unless another request is doing so.
fn in_session<State: Send + 'static, T>(
    front_end: &mut dyn FrontEnd,
    session: &str,
    work: impl FnOnce(&mut State, &mut dyn FrontEnd) -> Result<T, Error>,
) -> Result<T, Error> {
    let state = front_end.sessions().find(session)?;
    let mut state = state.try_lock().map_err(|_| Error::SessionBusy)?;
    work(&mut state, front_end)
}
