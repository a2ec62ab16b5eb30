//! Judges one recorded hand, or finds the reason why it cannot be judged.

use kinkou_history::{Entry, Move, Record};
use kinkou_poker::tree::Verb;
use kinkou_poker::{Error, HandClass, Table};

use super::hand::{Decision, Facts, Hand, Hero, Judgement, Played, Step};
use super::line::LineReader;
use super::reason::{Approximation, Fault, Players, Skip};
use super::seating::Seating;
use super::solve::Case;
use super::survey::Survey;
use super::{ReviewOptions, prizes, turn};
use crate::{Setup, TableSetup, spot_title};

pub fn judge<'a>(
    file: &'a str,
    entry: &'a Entry,
    survey: &Survey<'_>,
    options: &'a ReviewOptions,
) -> Hand<'a> {
    let mut facts = Facts::default();
    let outcome = match &entry.record {
        Ok(record) => Seated::new(entry, record, options, &mut facts)
            .and_then(|seated| seated.judge(survey, options, &mut facts)),
        Err(flaw) => Err(flaw.clone().into()),
    };
    Hand { file, entry, facts, outcome }
}

/// A hand whose table and hero are known. Its methods fill in the facts as they go, so that a hand that is
/// skipped still has those that were found.
struct Seated<'a> {
    entry: &'a Entry,
    record: &'a Record,
    seating: Seating,
    table: Table,
    hero: usize,
    hand: Option<HandClass>,
}

impl<'a> Seated<'a> {
    fn new(
        entry: &'a Entry,
        record: &'a Record,
        options: &'a ReviewOptions,
        facts: &mut Facts<'a>,
    ) -> Result<Self, Skip<'a>> {
        let seating = Seating::new(record, entry.line)?;
        // A flip-out has an ante far above every stack, which no table of the solver's could have.
        if seating.table.stacks.iter().all(|&stack| stack < seating.table.ante) {
            return Err(Skip::AllInByPosting);
        }
        let table = table(&seating.table, entry.line)?;
        facts.table = Some(seating.table.clone());
        if seating.big_blind_has_at_most_small && table.seats() == 2 {
            return Err(Skip::NoDecision);
        }

        let player = find_hero(record, options)?;
        let hero =
            seating.order.iter().position(|&seated| seated == player).ok_or(Skip::NotDealtIn)?;
        let player = &record.players[player];
        let hand =
            player.cards.as_ref().map(|cards| hand_class(cards.line, &cards.text)).transpose()?;
        facts.hero = Some(Hero { name: &player.name, seat: table.name(hero), hand });
        match seating.odd_posts {
            Some(posts) => Err(Skip::OddPosts(posts)),
            None => Ok(Self { entry, record, seating, table, hero, hand }),
        }
    }

    fn judge(
        &self,
        survey: &Survey<'_>,
        options: &ReviewOptions,
        facts: &mut Facts<'a>,
    ) -> Result<Judgement, Skip<'a>> {
        let Self { entry, record, seating, table, .. } = self;
        let (played, not_quite_all_in) = self.follow(options, facts)?;
        let own = self.decisions(&played, options)?;
        let hand = self.hand.ok_or(Skip::CardsNotShown)?;

        let (valuation, basis) = prizes::valuation((entry, record), seating, survey, options);
        let is_plain = valuation.field.is_empty() && valuation.bounties.is_empty();
        let payouts = valuation.payouts.as_ref().filter(|_| is_plain);
        let ahead = payouts.map(|payouts| options.ahead.at(table, payouts)).unwrap_or_default();
        let mut setup =
            Setup { table: seating.table.clone(), valuation, ahead, ..Setup::default() };
        setup.effort.seed = options.seed;
        let mut case = Case::new(setup, &played)?;
        let absent: Vec<_> = (0..table.seats()).filter(|&seat| self.is_absent(seat)).collect();
        let sitting_out = absent
            .iter()
            .filter(|&&seat| case.sit_out(seat))
            .map(|&seat| table.name(seat))
            .collect();
        let decisions = case.judge(&own, hand, options);

        let names = |seats: &[usize]| {
            (!seats.is_empty()).then(|| seats.iter().map(|&seat| table.name(seat)).collect())
        };
        let has_short_ante = seating.table.stacks.iter().any(|&stack| stack < seating.table.ante);
        let approximations = [
            names(&not_quite_all_in).map(Approximation::NotQuiteAllIn),
            seating.ante_came_first.then_some(Approximation::AnteFirst),
            (record.has_whole_antes && has_short_ante).then_some(Approximation::WholeAntes),
            names(&absent).map(Approximation::SittingOut),
            played.lost_at.map(Approximation::Unfollowed),
        ];
        Ok(Judgement {
            decisions,
            rate: case.game.game().rate(),
            future: case.setup.ahead.horizon(),
            valuation: case.setup.valuation,
            basis,
            line: played.has_tree.then(|| played.codes.iter().map(ToString::to_string).collect()),
            locks: case.setup.locks,
            sitting_out,
            approximations: approximations
                .into_iter()
                .flatten()
                .chain(case.approximations)
                .collect(),
        })
    }

    /// The betting, and the seats that count as all-in though they were not. It is push-or-fold unless
    /// somebody bet small or the hero decided again.
    fn follow(
        &self,
        options: &ReviewOptions,
        facts: &mut Facts<'a>,
    ) -> Result<(Played, Vec<usize>), Skip<'a>> {
        let &Self { entry, record, ref seating, ref table, hero, .. } = self;
        let others_fold = record
            .actions()
            .all(|event| event.player == seating.order[hero] || event.what == Move::Fold);
        if seating.big_blind_has_at_most_small && hero + 2 >= table.seats() && others_fold {
            return Err(Skip::NoDecision);
        }
        let turn = turn::follow(record, seating, table, hero, entry.line);
        if options.has_tree {
            let line = LineReader::new(record, seating, table, hero).follow(entry.line);
            let needs_tree = |Played { steps, .. }: &Played| {
                steps.iter().any(|step| step.is_small)
                    || steps.iter().filter(|step| step.seat == hero).count() > 1
            };
            if line.as_ref().is_ok_and(needs_tree)
                || matches!(turn, Err(Skip::Limp(_) | Skip::SmallRaise { .. }))
            {
                return Ok((line?, Vec::new()));
            }
        }
        let turn = turn?;
        facts.decision = Some(Decision {
            history: turn.spot.to_string(),
            title: spot_title(table, turn.spot),
            effective: table.effective_stack(turn.spot),
            choice: turn.action.into(),
        });
        Ok((turn.played(table), turn.not_quite_all_in))
    }

    /// The hero's steps that are to be judged. There is at least one.
    fn decisions(&self, played: &Played, options: &ReviewOptions) -> Result<Vec<Step>, Skip<'a>> {
        let mut own: Vec<_> =
            played.steps.iter().filter(|step| step.seat == self.hero).copied().collect();
        let effective = own.iter().map(|step| step.effective).fold(f64::INFINITY, f64::min);
        own.retain(|step| step.effective <= options.max_stack + 1e-9);
        if own.is_empty() {
            return Err(Skip::TooDeep { effective, most: options.max_stack });
        } else if self.is_absent(self.hero) {
            return Err(Skip::SittingOut);
        }
        let timed_out = self.record.players[self.seating.order[self.hero]].timed_out;
        own.pop_if(|last| timed_out && matches!(last.verb, Verb::Fold | Verb::Check));
        if own.is_empty() { Err(Skip::TimedOut) } else { Ok(own) }
    }

    /// Whether a seat's player was sitting out, and did nothing to show that they had come back.
    fn is_absent(&self, seat: usize) -> bool {
        let Self { record, .. } = self;
        let player = self.seating.order[seat];
        let plays = |what: &Move| matches!(what, Move::Call | Move::RaiseBy(_) | Move::RaiseTo(_));
        record.players[player].sits_out
            && !record.players[player].has_returned
            && !record.events.iter().any(|event| event.player == player && plays(&event.what))
    }
}

/// A table can be real and still beyond the solver, by its seats or its depth. Any other error means
/// that the history is wrong.
fn table(setup: &TableSetup, line: usize) -> Result<Table, Skip<'static>> {
    let is_real = setup.stacks.iter().all(|&stack| stack > 0.0);
    setup.seat().map_err(|error| match error {
        Error::Seats(_) | Error::Stack { .. } if is_real => Skip::Table(error.into()),
        _ => Skip::Broken(line, Fault::Table(error.into())),
    })
}

fn find_hero<'a>(record: &'a Record, options: &'a ReviewOptions) -> Result<usize, Skip<'a>> {
    let ends_before_deal = || {
        record.pot.is_none()
            && record.actions().next().is_none()
            && record.players.iter().all(|player| player.cards.is_none())
    };
    match &options.hero {
        None if record.hero.is_none() && ends_before_deal() => Err(Skip::NoDeal),
        None => record.hero.ok_or(Skip::NoHero(Players(record))),
        Some(name) => record.find(name).ok_or(Skip::UnknownHero(name, Players(record))),
    }
}

/// `cards` must be two cards with their suits, which a class such as `AK` is not.
fn hand_class(line: usize, cards: &str) -> Result<HandClass, Skip<'_>> {
    let class = cards.parse().ok().filter(|_| cards.len() >= 4);
    class.ok_or(Skip::Broken(line, Fault::Cards(cards)))
}
