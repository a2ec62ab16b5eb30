//! Judges one recorded hand, or finds the reason why it cannot be judged.

use kinkou_history::{Entry, Move, Record};
use kinkou_poker::{Action, Error, Game, HandClass, Range, Table, decide};

use super::hand::{Decision, Facts, Hand, Hero, Judgement};
use super::reason::{Approximation, Fault, Players, Skip};
use super::seating::Seating;
use super::{BountyRule, ReviewOptions, turn};
use crate::{TableSetup, ValuationSetup, Verdict, solving, spot_title};

/// A spot that the equilibrium reaches less often than this is as good as never reached.
const NEVER: f64 = 1e-7;

pub fn judge<'a>(file: &'a str, entry: &'a Entry, options: &'a ReviewOptions) -> Hand<'a> {
    let mut facts = Facts::default();
    let outcome = match &entry.record {
        Ok(record) => judge_record(record, entry.line, options, &mut facts),
        Err(flaw) => Err(flaw.clone().into()),
    };
    Hand { file, entry, facts, outcome }
}

/// Fills in `facts` as it goes, so that a hand that is skipped still has those that were found.
fn judge_record<'a>(
    record: &'a Record,
    line: usize,
    options: &'a ReviewOptions,
    facts: &mut Facts<'a>,
) -> Result<Judgement, Skip<'a>> {
    let seating = Seating::new(record, line)?;
    // A flip-out has an ante far above every stack, which no table of the solver's could have.
    if seating.table.stacks.iter().all(|&stack| stack < seating.table.ante) {
        return Err(Skip::AllInByPosting);
    }
    let table = table(&seating.table, line)?;
    facts.table = Some(seating.table.clone());

    let player = find_hero(record, options)?;
    let hero = seating.order.iter().position(|&seated| seated == player).ok_or(Skip::NotDealtIn)?;
    let player = &record.players[player];
    let hand = player.cards.as_ref().map(|(line, cards)| hand_class(*line, cards)).transpose()?;
    facts.hero = Some(Hero { name: &player.name, seat: table.name(hero), hand });
    if let Some(posts) = seating.odd_posts {
        return Err(Skip::OddPosts(posts));
    }

    let turn = turn::follow(record, &seating, &table, hero, line)?;
    let effective = table.effective_stack(turn.spot);
    facts.decision = Some(Decision {
        spot: turn.spot,
        title: spot_title(&table, turn.spot),
        effective,
        choice: turn.action.into(),
    });
    let absent: Vec<_> =
        (0..table.seats()).filter(|&seat| is_absent(record, seating.order[seat])).collect();
    if effective > options.max_stack + 1e-9 {
        return Err(Skip::TooDeep { effective, most: options.max_stack });
    } else if absent.contains(&hero) {
        return Err(Skip::SittingOut);
    } else if player.timed_out && turn.action == Action::Fold {
        return Err(Skip::TimedOut);
    }
    let hand = hand.ok_or(Skip::CardsNotShown)?;

    let valuation = valuation(record, &seating, options);
    let game = valuation.game(table.clone(), seating.table.big_blind());
    let game = game.map_err(|error| Skip::Broken(line, Fault::Bounties(error)))?;
    solving::check_at_stake(&game).map_err(Skip::NothingAtStake)?;
    let rate = game.rate();
    let found = decide(always_folding(&game, &absent), turn.spot, hand, turn.action, options.seed)
        .expect("it is a spot");
    let gain = found.gain / rate;
    let error = (found.error / rate).max(turn.spot.close_within());
    let (verdict, lost) = Verdict::of(turn.action.into(), gain, error);

    let names = |seats: &[usize]| {
        (!seats.is_empty()).then(|| seats.iter().map(|&seat| table.name(seat)).collect())
    };
    let approximations = [
        names(&turn.not_quite_all_in).map(Approximation::NotQuiteAllIn),
        seating.ante_came_first.then_some(Approximation::AnteFirst),
        names(&absent).map(Approximation::SittingOut),
        (found.reach < NEVER).then_some(Approximation::NeverReached),
    ];
    let approximations = approximations.into_iter().flatten().collect();
    let has_spot = |seat: &usize| table.spots().iter().any(|spot| spot.seat() == *seat);
    let sitting_out = absent.into_iter().filter(has_spot).map(|seat| table.name(seat)).collect();
    let bounties = valuation.bounties;
    Ok(Judgement { gain, error, verdict, lost, rate, bounties, sitting_out, approximations })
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
    match &options.hero {
        None => record.hero.ok_or(Skip::NoHero(Players(record))),
        Some(name) => record.find(name).ok_or(Skip::UnknownHero(name, Players(record))),
    }
}

/// `cards` must be two cards with their suits, which a class such as `AK` is not.
fn hand_class(line: usize, cards: &str) -> Result<HandClass, Skip<'_>> {
    let class = cards.parse().ok().filter(|_| cards.len() >= 4);
    class.ok_or(Skip::Broken(line, Fault::Cards(cards)))
}

/// Whether a player was sitting out, and did nothing to show that they had come back.
fn is_absent(record: &Record, player: usize) -> bool {
    let plays = |what: &Move| matches!(what, Move::Call | Move::RaiseBy(_) | Move::RaiseTo(_));
    record.players[player].sits_out
        && !record.players[player].has_returned
        && !record.events.iter().any(|event| event.player == player && plays(&event.what))
}

fn valuation(record: &Record, seating: &Seating, options: &ReviewOptions) -> ValuationSetup {
    let mut valuation = ValuationSetup { payouts: options.payouts.clone(), ..Default::default() };
    let bounties = || seating.order.iter().map(|&player| record.players[player].bounty);
    if options.bounties != BountyRule::Ignored && bounties().any(|bounty| bounty.is_some()) {
        valuation.bounties = bounties().map(|bounty| bounty.unwrap_or(0.0)).collect();
        valuation.progressive = options.bounties == BountyRule::Progressive;
    }
    valuation
}

/// The game in which these seats fold every hand.
fn always_folding(game: &Game, seats: &[usize]) -> Game {
    let spots = game.table().spots().into_iter().filter(|spot| seats.contains(&spot.seat()));
    solving::locked(game, spots.map(|spot| (spot, Range::from_fn(|_| 0.0))))
}
