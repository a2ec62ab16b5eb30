//! The sizes of crowd that can be worked out.

use crate::Error;

const MAX_PLAYERS: usize = 1000;

pub(super) fn check_size(players: usize) -> Result<(), Error> {
    if (2..=MAX_PLAYERS).contains(&players) {
        Ok(())
    } else {
        Err(Error::CrowdSize { found: players, most: MAX_PLAYERS })
    }
}
