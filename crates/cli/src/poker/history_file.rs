//! The file of `train --history`, which several terminals may be adding to.

use std::fs::File;
use std::path::{Path, PathBuf};

use kinkou_api::InputError;
use kinkou_api::poker::{Feedback, Training};

use crate::failure::Failure;
use crate::sink::Sink;
use crate::{input, output};

const MOST_MEGABYTES: u64 = 50;

pub struct HistoryFile(PathBuf);

impl HistoryFile {
    /// Fails if the file could not be written.
    pub fn open(path: PathBuf) -> Result<Self, Failure> {
        Sink::file("--history", &path)?;
        Ok(Self(path))
    }

    /// `None` if there is no file yet.
    pub fn read(&self) -> Result<Option<String>, Failure> {
        self.0.exists().then(|| input::text(&self.0, MOST_MEGABYTES)).transpose()
    }

    /// Scores an answer, and adds it to what the file holds now.
    pub fn answer(&self, training: &mut Training, answer: &str) -> Result<Feedback, Failure> {
        let _turn = self.wait_for_turn()?;
        if let Some(json) = self.read()? {
            training.reload_history(&json).map_err(|error| self.explain(error))?;
        }
        let feedback = training.answer_in_words(answer)?;
        Sink::file("--history", &self.0)?.save(|out| output::json(training.history(), out))?;
        Ok(feedback)
    }

    /// Names the file in an error that is about it.
    pub fn explain(&self, error: InputError) -> Failure {
        if error.field != "history" {
            return error.into();
        }
        let advice = "It was left as it is; mend it, or name another file";
        Failure::bad_input(self.0.display(), format_args!("{}. {advice}", error.message))
    }

    /// Keeps other terminals waiting until the result is dropped. Saving replaces the history with a
    /// new file, which a lock would not follow, so the lock is on an empty file beside it.
    fn wait_for_turn(&self) -> Result<File, Failure> {
        let history = self.0.canonicalize().unwrap_or_else(|_| self.0.clone());
        let name = Path::new(history.file_name().unwrap_or_default()).display();
        let path = history.with_file_name(format!(".{name}.lock"));
        let file = File::options().append(true).read(true).create(true).open(&path);
        file.and_then(|file| file.lock().map(|()| file))
            .map_err(|cause| Failure::Write { place: path.display().to_string(), cause })
    }
}
