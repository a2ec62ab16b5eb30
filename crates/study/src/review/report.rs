//! Gathers a review's rows, and ends it with its totals and its notes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::{IndexMap, IndexSet};
use kinkou_tabular::listed;

use super::prizes::Basis;
use super::survey::Survey;
use super::{
    FORMAT, ReviewOptions, ReviewResult, ReviewedHand, ReviewedTournament, VERSION, leaks,
};
use crate::{Future, Verdict};

/// A note names at most this many hands.
const MOST_NAMED: usize = 3;

#[derive(Default)]
pub struct Report {
    pub hands: Vec<ReviewedHand>,
    /// Each way in which hands were valued, and how many were.
    bases: Vec<(Basis, usize)>,
    /// The tournaments that had a table taken as the final one.
    taken_as_final: IndexSet<String>,
    /// Whether such a table had fewer players than there were prizes.
    has_spare_prizes: bool,
}

impl Report {
    /// `valued` has a judged hand's basis, and the number of its prizes.
    pub fn add(&mut self, hand: ReviewedHand, valued: Option<(Basis, usize)>) {
        if let Some((basis, prizes)) = valued {
            match self.bases.iter_mut().find(|(known, _)| *known == basis) {
                Some((_, count)) => *count += 1,
                None => self.bases.push((basis, 1)),
            }
            if basis.is_table_alone() {
                self.taken_as_final.extend(hand.tournament.clone());
                self.has_spare_prizes |=
                    hand.stacks.as_ref().is_some_and(|stacks| stacks.len() < prizes);
            }
        }
        self.hands.push(hand);
    }

    /// `is_cut_short` says that some hands were left unjudged.
    pub fn finish(
        self,
        survey: &Survey<'_>,
        options: &ReviewOptions,
        is_cut_short: bool,
    ) -> ReviewResult {
        let notes = self.notes(survey, options, is_cut_short);
        let mut hands = self.hands;
        let tournaments = tournaments(&hands);
        // A plain sort would take half of the rows' memory again. A loss is never negative, so its bits are in order.
        hands.sort_by_cached_key(|hand| {
            Reverse((hand.verdict == Verdict::Mistake, hand.ev_lost.unwrap_or(0.0).to_bits()))
        });
        ReviewResult {
            format: FORMAT,
            version: VERSION,
            decisions: hands.iter().map(|hand| hand.decisions.len()).sum(),
            ev_lost: leaks::lost(&hands),
            leaks: leaks::by_fault(&hands),
            spot_leaks: leaks::by_spot(&hands),
            losses: leaks::losses(&hands),
            tournaments,
            hands,
            notes,
        }
    }

    fn notes(
        &self,
        survey: &Survey<'_>,
        options: &ReviewOptions,
        is_cut_short: bool,
    ) -> Vec<String> {
        let basis = |(basis, count): &(Basis, usize)| match (self.bases.len(), count) {
            (1, _) => format!("This review is {basis}."),
            (_, 1) => format!("1 hand is judged {basis}."),
            _ => format!("{count} hands are judged {basis}."),
        };
        let mut notes: Vec<_> = self.bases.iter().map(basis).collect();
        notes.extend(self.future_notes(options));
        if is_cut_short {
            notes.push(format!(
                "There was time for only the first {} of the {} hands. Review the rest apart, or use `kinkou \
                 poker review`, which has no time limit.",
                self.hands.len(),
                survey.hands
            ));
        }
        notes.extend(
            survey
                .empty_files
                .iter()
                .map(|file| format!("{file} holds no hand that Kinkou can read.")),
        );
        let named = options.tournaments.iter().filter_map(|terms| terms.tournament.as_ref());
        let absent: IndexSet<_> = named
            .filter(|&id| survey.tournaments.get(id).is_none_or(|known| known.most_chips == 0.0))
            .collect();
        notes.extend(
            absent.into_iter().map(|id| {
                format!("The table of tournaments names {id:.60}, and no hand is from it.")
            }),
        );
        notes.extend(self.cautions(survey, options));
        notes
    }

    /// Says which hands were judged by the later hands too, if that was asked for.
    fn future_notes(&self, options: &ReviewOptions) -> Vec<String> {
        let mut counts = BTreeMap::<_, usize>::new();
        for hand in self.hands.iter().filter(|hand| hand.verdict != Verdict::Skipped) {
            *counts.entry(hand.future).or_default() += 1;
        }
        let judged: usize = counts.values().sum();
        let fitting = if options.ahead.endgame.is_some() {
            " An endgame needs its own prizes, antes and big blinds in play."
        } else {
            ""
        };
        let note = |(future, count): (Option<Future>, usize)| match future {
            Some(future) => format!(
                "{count} of the {judged} that were judged had their stacks played {future} first."
            ),
            None => format!(
                "{count} of the {judged} that were judged could not look ahead. That takes prizes, no bounties and no \
                 other tables.{fitting}"
            ),
        };
        counts.into_iter().rev().filter(|_| options.ahead.horizon().is_some()).map(note).collect()
    }

    /// Notes on what could make the totals mislead.
    fn cautions(&self, survey: &Survey<'_>, options: &ReviewOptions) -> Vec<String> {
        let mut cautions = Vec::new();
        if self.has_spare_prizes {
            cautions.push(
                "Prizes beyond the number of players in a hand do not count there. If other tables were left, \
                 give the field."
                    .to_owned(),
            );
        }
        if self.taken_as_final.len() > 1 && options.terms.payouts.is_some() {
            cautions.push(format!(
                "The same prizes were used for {} tournaments. A table of tournaments gives each its own.",
                self.taken_as_final.len()
            ));
        }
        let given: Vec<_> = options
            .tournaments
            .iter()
            .chain([&options.terms])
            .filter_map(|terms| terms.bounties.as_ref())
            .collect();
        let is_printed = |own: &Vec<f64>| !own.is_empty() && !given.contains(&own);
        if !given.is_empty()
            && self.hands.iter().filter_map(|hand| hand.bounties.as_ref()).any(is_printed)
        {
            cautions.push("Where a history prints the bounties, those count in place of the ones that were given.".to_owned());
        }
        if survey.repeats > 0 {
            cautions.push(format!(
                "Some hands are there more than once, and count once. The copies that were left out number {}.",
                survey.repeats
            ));
        }
        let unequal: Vec<_> = self
            .hands
            .iter()
            .filter(|hand| hand.pot_matches == Some(false) && !hand.broken)
            .collect();
        if !unequal.is_empty() {
            let place = |hand: &&ReviewedHand| format!("line {} of {}", hand.line, hand.file);
            let more = (unequal.len() > MOST_NAMED)
                .then(|| format!("{} more", unequal.len() - MOST_NAMED));
            let places: Vec<_> = unequal.iter().take(MOST_NAMED).map(place).chain(more).collect();
            cautions.push(format!(
                "The bets do not come to the pot that the history gives, at {}. The bets were taken as right.",
                listed(&places)
            ));
        }
        let doubtful = leaks::lost(self.hands.iter().filter(|hand| hand.approximate));
        if doubtful > 0.0 {
            cautions.push(format!(
                "Of what was lost, {doubtful:.2} bb is from hands that are approximate."
            ));
        }
        cautions
    }
}

fn tournaments(hands: &[ReviewedHand]) -> Vec<ReviewedTournament> {
    let mut all = IndexMap::<&String, Vec<&ReviewedHand>>::new();
    for hand in hands {
        hand.tournament.iter().for_each(|id| all.entry(id).or_default().push(hand));
    }
    let tournament = |(id, hands): (&String, Vec<&ReviewedHand>)| {
        let by_icm = hands.iter().filter(|hand| hand.payouts.is_some()).count();
        let judged = hands.iter().filter(|hand| hand.verdict != Verdict::Skipped).count();
        ReviewedTournament {
            id: id.clone(),
            hands: hands.len(),
            in_chips: judged - by_icm,
            by_icm,
            ev_lost: leaks::lost(hands),
        }
    };
    all.into_iter().map(tournament).collect()
}
