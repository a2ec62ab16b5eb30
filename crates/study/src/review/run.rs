//! Reads the files of a review, and has every hand in them judged.

use kinkou_history::{Entry, FORMATS, Record};
use kinkou_work::{Halt, InputError, Watch};
use rayon::prelude::*;

use super::hand::Hand;
use super::judge::judge;
use super::reason::Players;
use super::{HandFile, ReviewOptions, ReviewPart, ReviewResult, report};

const MOST_HANDS: usize = 500_000;
/// Progress is reported after this many hands for each thread.
const HANDS_A_STEP: usize = 4;

/// Judges every hand of some files. It is an error only if not one hand can be read.
pub fn review(
    files: &[HandFile],
    options: &ReviewOptions,
    watch: Watch<'_>,
) -> Result<ReviewResult, Halt> {
    let histories = Histories::read(files, options, watch)?;
    let mut hands = Vec::new();
    for step in histories.steps() {
        let doing = format!("judging hand {} of {}", hands.len() + 1, histories.entries.len());
        kinkou_work::report(watch, &doing)?;
        hands.extend(judge_all(step, options));
    }
    histories.result(hands, options)
}

/// The same, giving `take` the hands as they are judged. If it answers false, the result is that of the
/// hands so far.
pub fn review_in_parts(
    files: &[HandFile],
    options: &ReviewOptions,
    take: &mut dyn FnMut(ReviewPart) -> bool,
) -> Result<ReviewResult, Halt> {
    let histories = Histories::read(files, options, &mut |_| true)?;
    let mut hands = Vec::new();
    for step in histories.steps() {
        let judged = judge_all(step, options);
        let reviewed = judged.iter().map(|hand| report::reviewed(hand, options)).collect();
        hands.extend(judged);
        if !take(ReviewPart { hands: reviewed, total: histories.entries.len() }) {
            break;
        }
    }
    histories.result(hands, options)
}

fn judge_all<'a>(entries: &'a [(&str, Entry)], options: &'a ReviewOptions) -> Vec<Hand<'a>> {
    entries.par_iter().map(|(file, entry)| judge(file, entry, options)).collect()
}

/// What was read from some files.
struct Histories<'a> {
    files: &'a [HandFile],
    /// Each with its file's name.
    entries: Vec<(&'a str, Entry)>,
    empty_files: Vec<&'a str>,
}

impl<'a> Histories<'a> {
    fn read(
        files: &'a [HandFile],
        options: &ReviewOptions,
        watch: Watch<'_>,
    ) -> Result<Self, Halt> {
        let mut entries = Vec::new();
        let mut empty_files = Vec::new();
        for file in files {
            let found = kinkou_history::read(&file.text);
            if found.is_empty() {
                empty_files.push(file.name.as_str());
            }
            if entries.len() + found.len() > MOST_HANDS {
                let problem = format!("there are over {MOST_HANDS} hands; review fewer at once");
                return Err(InputError::new("files", problem).into());
            }
            entries.extend(found.into_iter().map(|entry| (file.name.as_str(), entry)));
            kinkou_work::report(watch, "reading")?;
        }
        let histories = Self { files, entries, empty_files };
        if let Some(hero) = &options.hero {
            check_hero(hero, histories.records())?;
        }
        Ok(histories)
    }

    fn records(&self) -> impl Iterator<Item = &Record> + Clone {
        self.entries.iter().filter_map(|(_, entry)| entry.record.as_ref().ok())
    }

    fn steps(&self) -> impl Iterator<Item = &[(&'a str, Entry)]> {
        self.entries.chunks(HANDS_A_STEP * rayon::current_num_threads())
    }

    fn result(&self, hands: Vec<Hand<'_>>, options: &ReviewOptions) -> Result<ReviewResult, Halt> {
        if hands.iter().all(Hand::is_broken) {
            return Err(nothing_read(self.files, hands.first()).into());
        }
        let has_bounties =
            self.records().flat_map(|record| &record.players).any(|player| player.bounty.is_some());
        Ok(report::result(hands, self.entries.len(), options, has_bounties, &self.empty_files))
    }
}

/// Refuses a hero who plays in no hand, since the name must then be mistyped.
fn check_hero<'a>(
    hero: &str,
    mut records: impl Iterator<Item = &'a Record> + Clone,
) -> Result<(), InputError> {
    let Some(first) = records.clone().next() else { return Ok(()) };
    if records.any(|record| record.find(hero).is_some()) {
        return Ok(());
    }
    let problem = format!("`{hero:.60}` is in no hand; the first has {}", Players(first));
    Err(InputError::new("hero", problem))
}

fn nothing_read(files: &[HandFile], first: Option<&Hand<'_>>) -> InputError {
    let problem = match (first, files) {
        (Some(Hand { file, outcome: Err(reason), .. }), _) => format!("{file}, {reason}"),
        (_, [file]) => format!("{} holds no hand; Kinkou reads {FORMATS}", file.name),
        _ => format!("no hand was found; Kinkou reads {FORMATS}"),
    };
    InputError::new("files", problem)
}
