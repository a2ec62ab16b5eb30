//! Follows a recorded hand's betting as it was, through every decision of the hero's.

use kinkou_history::{Event, Move, Record};
use kinkou_poker::Table;
use kinkou_poker::tree::{Code, Line, Verb};

use super::Situation;
use super::hand::{Played, Step};
use super::reason::{Actor, Fault, Skip};
use super::seating::{Seating, ToAct, most_bet};

/// Follows one hand.
pub struct LineReader<'a, 'b> {
    record: &'a Record,
    seating: &'b Seating,
    table: &'b Table,
    hero: usize,
    line: Line<'b>,
    steps: Vec<Step>,
}

impl<'a, 'b> LineReader<'a, 'b> {
    pub fn new(record: &'a Record, seating: &'b Seating, table: &'b Table, hero: usize) -> Self {
        Self { record, seating, table, hero, line: Line::new(table), steps: Vec::new() }
    }

    /// What comes after the hero's last decision is left out, and so is any fault in it. `start` is the
    /// hand's first line.
    pub fn follow(mut self, start: usize) -> Result<Played, Skip<'a>> {
        let ending = self
            .record
            .actions()
            .try_for_each(|event| self.take(event).map_err(|skip| (event.line, skip)));
        let Some(last) = self.steps.iter().rposition(|step| step.seat == self.hero) else {
            ending.map_err(|(_, skip)| skip)?;
            let line = self.record.events.last().map_or(start, |last| last.line);
            return Err(match self.line.seat() {
                Some(seat) => Skip::Broken(line, Fault::EndsEarly(self.name(seat))),
                None => Skip::NoDecision,
            });
        };
        self.steps.truncate(last + 1);
        let codes = self.line.codes()[..=self.steps[last].place].to_vec();
        let turns = self
            .record
            .actions()
            .filter(|event| event.player == self.seating.order[self.hero])
            .count();
        let followed = self.steps.iter().filter(|step| step.seat == self.hero).count();
        let lost_at = ending.err().filter(|_| followed < turns).map(|(line, _)| line);
        Ok(Played { has_tree: true, codes, steps: self.steps, lost_at })
    }

    fn take(&mut self, event: &Event) -> Result<(), Skip<'a>> {
        let Some(seat) = self.line.seat() else { return Ok(()) };
        let broken = |fault| Skip::Broken(event.line, fault);
        if event.player != self.seating.order[seat] {
            // A room may ask a seat to act though nothing more can be won from it.
            let is_spare = |other: usize| {
                self.seating.order[other] == event.player
                    && self.line.bet(other) >= self.most(other)
            };
            let is_free = event.what == Move::Call && (0..self.table.seats()).any(is_spare);
            return if is_free { Ok(()) } else { Err(broken(Fault::OutOfTurn(self.name(seat)))) };
        }
        let name = self.table.name(seat);
        let actor = if seat == self.hero { Actor::Hero } else { Actor::Opponent(name) };
        let faced = self.line.bet_faced();
        let bet = self.seating.bet(
            event,
            self.table,
            ToAct { seat, actor, before: self.line.bet(seat), faced },
        )?;
        let place = self.line.codes().len();
        let effective = self.line.effective_stack(seat);
        let situation = self.situation(seat);
        let (code, verb) = self.line.play(bet).ok_or(match bet {
            None => Skip::FreeFold(name),
            Some(_) => broken(Fault::BetSize(actor)),
        })?;
        let is_short =
            2.0 * self.line.bet(seat) < effective && !matches!(code, Code::Fold | Code::AllIn);
        let is_small = verb == Verb::Limp || is_short;
        self.steps.push(Step {
            seat,
            place,
            verb,
            situation,
            is_raised: faced > 1.0,
            effective,
            is_small,
        });
        Ok(())
    }

    /// The most that a seat could be made to put in.
    fn most(&self, seat: usize) -> f64 {
        let wager = |seat: usize| most_bet(self.table, seat);
        let has_folded = |other: usize| {
            self.steps.iter().any(|step| step.seat == other && step.verb == Verb::Fold)
        };
        let others = (0..self.table.seats()).filter(|&other| other != seat && !has_folded(other));
        others.map(wager).fold(0.0, f64::max).min(wager(seat)) - 1e-9
    }

    fn situation(&self, seat: usize) -> Situation {
        let has = |verbs: &[Verb]| self.steps.iter().any(|step| verbs.contains(&step.verb));
        if self.steps.iter().any(|step| step.seat == seat) {
            Situation::SecondTurn
        } else if has(&[Verb::AllIn, Verb::CallAllIn]) {
            Situation::AgainstAllIn
        } else if has(&[Verb::Raise]) {
            Situation::AgainstRaise
        } else if has(&[Verb::Limp]) {
            Situation::AgainstLimp
        } else {
            Situation::FirstIn
        }
    }

    fn name(&self, seat: usize) -> &'a str {
        &self.record.players[self.seating.order[seat]].name
    }
}
