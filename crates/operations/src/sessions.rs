//! Keeps games and training sessions between requests, within a bound on memory.

use std::any::Any;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, PoisonError};

use indexmap::IndexMap;

use crate::Error;

/// A session's memory grows with its table's spots, of which `n` seats have about `2^n`. All sessions
/// together may have this many.
const MOST_SPOTS: usize = 8 << 10;
/// A smaller table counts as one of this many seats, which limits the number of sessions too.
const FEWEST_SEATS: usize = 6;
const MOST_SEATS: usize = 10;

struct Entry {
    spots: usize,
    /// A `Mutex` round the game or the training.
    state: Arc<dyn Any + Send + Sync>,
}

/// The open sessions by name, from the one that was used longest ago.
#[derive(Default)]
pub struct Sessions(Mutex<IndexMap<String, Entry>>);

impl Sessions {
    /// Keeps a new session, drops the oldest if there is no room, and gives a name that cannot be guessed.
    pub(crate) fn open<T: Send + 'static>(&self, seats: usize, state: T) -> String {
        let name: String =
            (0..2).map(|_| format!("{:016x}", RandomState::new().hash_one(()))).collect();
        let spots = 1 << seats.clamp(FEWEST_SEATS, MOST_SEATS);
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.insert(name.clone(), Entry { spots, state: Arc::new(Mutex::new(state)) });
        while all.values().map(|entry| entry.spots).sum::<usize>() > MOST_SPOTS {
            all.shift_remove_index(0);
        }
        name
    }

    /// Finds a session of this type, and marks it as the one that was used last.
    pub(crate) fn find<T: Send + 'static>(&self, name: &str) -> Result<Arc<Mutex<T>>, Error> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let place = all.get_index_of(name).ok_or(Error::NoSession)?;
        let last = all.len() - 1;
        all.move_index(place, last);
        all[last].state.clone().downcast().map_err(|_| Error::NoSession)
    }
}
