//! The flags that look past the hand being played, which several commands share.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use kinkou_api::poker::{EndgameResult, Future, Rise};
use kinkou_api::{NumbersRequest, narrow};

use crate::failure::Failure;
use crate::{input, numbers};

/// For a saved endgame, or its draft.
pub const MOST_MEGABYTES: u64 = 100;

#[derive(Args, Clone)]
pub struct Ahead {
    /// Play up to 6 more hands before ICM values the stacks. In a command that solves just one table, of up to four, `all` plays to the end
    #[arg(long, value_name = "N|all", help_heading = "Later hands")]
    pub future: Option<Future>,
    /// Take the values from what `kinkou poker endgame` saved as JSON, for a table that fits it
    #[arg(long, value_name = "FILE", help_heading = "Later hands")]
    endgame: Option<PathBuf>,
}

impl Ahead {
    pub fn endgame(&self) -> Result<Option<Arc<EndgameResult>>, Failure> {
        let Some(path) = &self.endgame else { return Ok(None) };
        let saved = EndgameResult::read(&input::text(path, MOST_MEGABYTES)?);
        Ok(Some(Arc::new(saved.map_err(Failure::placing("endgame", input::place(path)))?)))
    }

    /// The files that it reads.
    pub fn inputs(&self) -> Vec<PathBuf> {
        self.endgame.iter().cloned().collect()
    }
}

pub fn rise(text: &str) -> Result<Rise, &'static str> {
    let read = || {
        let text = narrow(text);
        let (after, blinds) = text.split_once([':', '='])?;
        let mut typed = NumbersRequest::default();
        typed.blinds = Some(blinds.to_owned());
        Some(Rise::new(numbers::count(after).ok()?, typed.run().ok()?.blinds?))
    };
    read().ok_or("write the hands that are left at these blinds, a colon and the new blinds, such as 2:400/800")
}
