//! The routes for the poker trainer and the game, which the server holds between requests.

use std::any::Any;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, PoisonError};

use axum::http::StatusCode;
use indexmap::IndexMap;
use kinkou_api::poker::{Choice, Feedback, Play, PlayRequest, TrainRequest, Training};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::refusal::{Refusal, limit};
use crate::routes::Routes;
use crate::work::{Lane, Work};

/// A session's memory goes with its table's spots. All together have room for so many, and each
/// takes the room of six seats at least.
const MOST_SPOTS: usize = 8 << 10;
const FEWEST_SEATS: usize = 6;

type Held = Arc<dyn Any + Send + Sync>;

/// With each one's room, from the one that was used longest ago.
#[derive(Default)]
pub struct Sessions(Mutex<IndexMap<String, (usize, Held)>>);

/// Names a training session or a game.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Session {
    /// As the server gave it.
    session: String,
}

/// A choice in a session.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Move {
    /// As the server gave it.
    session: String,
    choice: Choice,
}

/// The verdict on an answer.
#[derive(Serialize, JsonSchema)]
struct Marked {
    feedback: Feedback,
    /// What to send as `history` when the next session starts.
    history: String,
}

impl Sessions {
    fn open<T: Send + 'static>(&self, seats: usize, state: T) -> Session {
        let session: String =
            (0..2).map(|_| format!("{:016x}", RandomState::new().hash_one(()))).collect();
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.insert(
            session.clone(),
            (1 << seats.clamp(FEWEST_SEATS, 10), Arc::new(Mutex::new(state))),
        );
        while all.values().map(|held| held.0).sum::<usize>() > MOST_SPOTS {
            all.shift_remove_index(0);
        }
        Session { session }
    }

    fn take_up(&self, session: &str) -> Option<Held> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let place = all.get_index_of(session)?;
        let last = all.len() - 1;
        all.move_index(place, last);
        Some(all[last].1.clone())
    }
}

fn within<T: Send + 'static, A>(
    work: &Work,
    session: &str,
    act: impl FnOnce(&mut T) -> Result<A, Refusal>,
) -> Result<A, Refusal> {
    let refuse = |status, message| Refusal::new(status, message).at("session");
    let held =
        work.desk.sessions.take_up(session).and_then(|held| held.downcast::<Mutex<T>>().ok());
    let held = held
        .ok_or_else(|| refuse(StatusCode::NOT_FOUND, "the server no longer has it; start again"))?;
    act(&mut *held
        .try_lock()
        .map_err(|_| refuse(StatusCode::CONFLICT, "another request is using it"))?)
}

pub fn add(routes: &mut Routes) {
    routes.add(
        "/api/poker/train",
        Lane::Long,
        "Start a training session",
        |request: TrainRequest, work| {
            crate::poker::check(&request.table)?;
            limit("history", request.history.as_ref().map_or(0, String::len), 1_500_000, "bytes")?;
            let seats = if request.table.stacks.is_empty() {
                request.seats
            } else {
                request.table.stacks.len()
            };
            Ok(work.desk.sessions.open(seats, request.start()?))
        },
    );
    routes.add(
        "/api/poker/train/question",
        Lane::Long,
        "Get the open question",
        |at: Session, work| {
            within(work, &at.session, |training: &mut Training| {
                work.watch(|watch| training.question(watch))
            })
        },
    );
    routes.add("/api/poker/train/answer", Lane::Quick, "Answer it", |at: Move, work| {
        within(work, &at.session, |training: &mut Training| {
            let feedback = training.answer(at.choice)?;
            Ok(Marked { feedback, history: serde_json::json!(training.history()).to_string() })
        })
    });
    routes.add(
        "/api/poker/play",
        Lane::Quick,
        "Start a game of All-in or Fold",
        |request: PlayRequest, work| {
            limit("payouts", request.payouts.as_ref().map_or(0, Vec::len), 10, "prizes")?;
            Ok(work.desk.sessions.open(request.seats, request.start()?))
        },
    );
    routes.add(
        "/api/poker/play/deal",
        Lane::Long,
        "Get the open hand, or null at the end",
        |at: Session, work| {
            within(work, &at.session, |game: &mut Play| work.watch(|watch| game.deal(watch)))
        },
    );
    routes.add("/api/poker/play/act", Lane::Quick, "Play it out", |at: Move, work| {
        within(work, &at.session, |game: &mut Play| Ok(game.act(at.choice)?))
    });
}
