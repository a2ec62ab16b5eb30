//! Reads the files of a review, and has every hand in them judged.

use std::borrow::Borrow;

use kinkou_history::{Entry, FORMATS};
use kinkou_work::{Halt, InputError};
use rayon::prelude::*;

use super::judge::judge;
use super::report::Report;
use super::row::row;
use super::survey::{Survey, fingerprint};
use super::{HandFile, ReviewOptions, ReviewResult, ReviewedHand};

/// There is a pause after this many hands for each thread.
const HANDS_A_STEP: usize = 4;

/// Where a review stands between two steps.
pub enum Pause<'a> {
    /// It has read one more file for the first time.
    Reading,
    /// It has judged more hands.
    Judged {
        /// Those hands.
        hands: &'a [ReviewedHand],
        /// How many it has judged in all.
        done: usize,
        /// How many the files hold.
        total: usize,
    },
}

/// Judges every hand of some files. It is an error only if not one hand can be read.
///
/// `files` is called twice, and only one file is held at a time. If `goes_on` answers false once hands have
/// been judged, the result is that of the hands so far.
pub fn review<Files: Iterator<Item: Borrow<HandFile>>>(
    files: impl Fn() -> Files,
    options: &ReviewOptions,
    goes_on: &mut dyn FnMut(Pause<'_>) -> bool,
) -> Result<ReviewResult, Halt> {
    let mut survey = Survey::new(options.hero.as_deref());
    for file in files() {
        survey.add(file.borrow())?;
        if !goes_on(Pause::Reading) {
            return Err(Halt::Stopped);
        }
    }
    survey.check_hero()?;
    check_prizes(&survey, options)?;

    let mut report = Report::default();
    report.hands.reserve_exact(survey.hands);
    let is_whole = files().all(|file| {
        let HandFile { name, text } = file.borrow();
        let contents = fingerprint(text);
        let mut entries = kinkou_history::read(text);
        loop {
            let counted = entries.by_ref().filter(|entry| survey.claim(entry, contents));
            let step: Vec<_> = counted.take(HANDS_A_STEP * rayon::current_num_threads()).collect();
            if step.is_empty() {
                return true;
            }
            let before = report.hands.len();
            judge_all(name, &step, &survey, options, &mut report);
            let pause = Pause::Judged {
                hands: &report.hands[before..],
                done: report.hands.len(),
                total: survey.hands,
            };
            if !goes_on(pause) {
                return false;
            }
        }
    });
    if report.hands.iter().all(|hand| hand.broken) {
        return Err(nothing_read(&survey, report.hands.first()).into());
    }
    let is_cut_short = !is_whole && report.hands.len() < survey.hands;
    Ok(report.finish(&survey, options, is_cut_short))
}

fn judge_all(
    file: &str,
    entries: &[Entry],
    survey: &Survey<'_>,
    options: &ReviewOptions,
    report: &mut Report,
) {
    let judged = |entry| {
        let hand = judge(file, entry, survey, options);
        let valued = hand
            .outcome
            .as_ref()
            .ok()
            .map(|found| (found.basis, found.valuation.payouts.as_ref().map_or(0, Vec::len)));
        (row(hand), valued)
    };
    let rows: Vec<_> = entries.par_iter().with_max_len(1).map(judged).collect();
    rows.into_iter().for_each(|(hand, valued)| report.add(hand, valued));
}

/// Refuses what matters only beside prizes or a field, if no hand has any.
fn check_prizes(survey: &Survey<'_>, options: &ReviewOptions) -> Result<(), InputError> {
    let terms = &options.terms;
    let has_prizes = options.tournaments.iter().chain([terms]).any(|terms| terms.payouts.is_some())
        || survey
            .tournaments
            .values()
            .any(|known| known.summary.as_ref().is_some_and(|summary| summary.prizes.is_some()));
    let bounties = "bounties count only beside the payouts";
    let needs = [
        (terms.progressive == Some(true), "progressive", bounties),
        (terms.bounties.is_some(), "bounties", bounties),
        (terms.field.is_some(), "payouts", "other tables matter only for prizes; give them too"),
    ];
    let has_field = options.tournaments.iter().chain([terms]).any(|terms| terms.field.is_some());
    if terms.field_bounty.is_some() && !has_field {
        return Err(InputError::new(
            "field_bounty",
            "it needs the field, or the number of players left",
        ));
    }
    let unmet = needs.into_iter().find(|(is_given, ..)| *is_given && !has_prizes);
    unmet.map_or(Ok(()), |(_, field, problem)| Err(InputError::new(field, problem)))
}

fn nothing_read(survey: &Survey<'_>, first: Option<&ReviewedHand>) -> InputError {
    let problem = match (first, &survey.empty_files[..]) {
        (Some(ReviewedHand { file, reason, .. }), _) => format!("{file}, {reason}"),
        _ if !survey.tournaments.is_empty() => {
            "there are summaries of tournaments, but no hands".to_owned()
        }
        (_, [file]) if survey.files == 1 => format!("{file} holds no hand; Kinkou reads {FORMATS}"),
        _ => format!("no hand was found; Kinkou reads {FORMATS}"),
    };
    InputError::new("files", problem)
}
