//! Reads the files of a review, and has every hand in them judged.

use kinkou_history::{FORMATS, Record};
use kinkou_work::{Halt, InputError, Watch};
use rayon::prelude::*;

use super::hand::Hand;
use super::judge::judge;
use super::reason::Players;
use super::{HandFile, ReviewOptions, ReviewResult, report};

const MOST_HANDS: usize = 500_000;
/// Progress is reported after this many hands for each thread.
const HANDS_A_STEP: usize = 4;

/// Judges every hand of some files. It is an error only if not one hand can be read.
pub fn review(
    files: &[HandFile],
    options: &ReviewOptions,
    watch: Watch<'_>,
) -> Result<ReviewResult, Halt> {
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
    let mut records = entries.iter().filter_map(|(_, entry)| entry.record.as_ref().ok());
    if let Some(hero) = &options.hero {
        check_hero(hero, records.clone())?;
    }
    let has_bounties =
        records.any(|record| record.players.iter().any(|player| player.bounty.is_some()));

    let mut hands = Vec::new();
    for some in entries.chunks(HANDS_A_STEP * rayon::current_num_threads()) {
        let doing = format!("judging hand {} of {}", hands.len() + 1, entries.len());
        kinkou_work::report(watch, &doing)?;
        hands.par_extend(some.par_iter().map(|(file, entry)| judge(file, entry, options)));
    }
    if hands.iter().all(Hand::is_broken) {
        return Err(nothing_read(files, hands.first()).into());
    }
    Ok(report::result(hands, options, has_bounties, &empty_files))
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
