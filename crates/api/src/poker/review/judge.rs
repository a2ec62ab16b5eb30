//! Judges one recorded hand, or says why not.

use kinkou_poker::{Action, HandClass, Range, decide};

use super::seating::Seating;
use super::{ReviewRequest, ReviewedHand, turn};
use crate::listed;
use crate::poker::hands::{Entry, Flaw, Move, Record};
use crate::poker::solve::{hand_name, title};
use crate::poker::{Choice, Verdict, solving};

/// A spot that the equilibrium reaches less often than this is as good as never reached.
const NEVER: f64 = 1e-7;

pub fn review(request: &ReviewRequest, file: &str, entry: &Entry) -> ReviewedHand {
    let mut hand = ReviewedHand {
        file: file.to_owned(),
        line: entry.line,
        id: entry.id.clone(),
        ..Default::default()
    };
    let judged = entry.record.as_ref().map(|record| judge(request, record, &mut hand));
    match judged.as_ref().map_or_else(|flaw| Some(*flaw), |judged| judged.as_ref().err()) {
        Some(Flaw::Broken(line, problem)) => {
            hand.broken = true;
            hand.reason = format!("line {line}: {problem}");
        }
        Some(Flaw::Other(reason)) => hand.reason = reason.clone(),
        None => {}
    }
    hand
}

/// Fills in as much as it learns.
fn judge(request: &ReviewRequest, record: &Record, hand: &mut ReviewedHand) -> Result<(), Flaw> {
    let line = hand.line;
    let other = |reason: &str| Flaw::Other(reason.to_owned());
    let seating = Seating::new(record, line)?;
    let mut terms = seating.request.clone();
    let table = terms.table().map_err(|error| match error.field {
        "stacks" if terms.stacks.iter().all(|&stack| stack > 0.0) => Flaw::Other(error.message),
        _ => Flaw::Broken(line, error.message),
    })?;
    hand.stacks = Some(terms.stacks.clone());
    hand.blinds = Some(terms.blinds);
    hand.ante = Some(terms.ante);
    hand.bb_ante = Some(terms.bb_ante);

    let player = hero(request, record)?;
    let hero = seating.order.iter().position(|&seated| seated == player);
    let hero = hero.ok_or_else(|| other("the hero was not dealt in"))?;
    let player = &record.players[player];
    let read = |(line, cards): &(usize, String)| {
        let class = cards.parse::<HandClass>().ok().filter(|_| cards.len() >= 4);
        class.ok_or_else(|| Flaw::Broken(*line, format!("`{cards}` are not two different cards")))
    };
    let cards = player.cards.as_ref().map(read).transpose()?;
    hand.hero = Some(player.name.clone());
    hand.seat = Some(table.name(hero));
    hand.hand = cards.map(hand_name);
    seating.oddity.map_or(Ok(()), |oddity| Err(other(oddity)))?;

    let turn = turn::follow(record, &seating, &table, hero, line)?;
    let effective = table.effective_stack(turn.spot);
    hand.history = Some(turn.spot.to_string());
    hand.title = Some(title(&table, turn.spot));
    hand.effective = Some(effective);
    hand.action = Some(turn.action.into());
    if effective > request.max_stack + 1e-9 {
        let deep = (effective * 10.0).ceil() / 10.0;
        let most = request.max_stack;
        return Err(Flaw::Other(format!("the effective stack is {deep} bb, deeper than {most}")));
    }
    let is_away = |seat: usize| {
        let player = seating.order[seat];
        let plays = |what: &Move| matches!(what, Move::Call | Move::RaiseBy(_) | Move::RaiseTo(_));
        record.players[player].sits_out
            && !record.players[player].has_returned
            && !record.events.iter().any(|e| e.player == player && plays(&e.what))
    };
    if is_away(hero) {
        return Err(other("the hero was sitting out"));
    } else if player.timed_out && turn.action == Action::Fold {
        return Err(other("the hero ran out of time"));
    }
    let cards = cards.ok_or_else(|| other("the hero's cards are not shown"))?;

    terms.payouts = request.payouts.clone();
    let heads = || seating.order.iter().map(|&player| record.players[player].bounty);
    if request.counts_bounties() && heads().any(|bounty| bounty.is_some()) {
        terms.bounties = heads().map(|bounty| bounty.unwrap_or(0.0)).collect();
        terms.progressive = request.progressive;
    }
    let game = terms.game().map_err(|error| Flaw::Broken(line, error.message))?;
    solving::check_at_stake(&game).map_err(|error| Flaw::Other(error.message))?;
    let away: Vec<_> = (0..table.seats()).filter(|&seat| is_away(seat)).collect();
    let folds = table.spots().into_iter().filter(|spot| away.contains(&spot.seat()));
    let game = solving::locked(&game, folds.map(|spot| (spot, Range::from_fn(|_| 0.0))));
    let rate = game.rate();
    let decision = decide(game, turn.spot, cards, turn.action, request.seed).expect("it is a spot");

    let gain = decision.gain / rate;
    let error = decision.error / rate;
    let (verdict, lost) = Verdict::of(turn.action.into(), gain, error);
    let best = if gain > 0.0 { Action::AllIn } else { Action::Fold };
    hand.gain = Some(gain);
    hand.error = Some(error);
    hand.best = Some(Choice::from(best));
    hand.verdict = verdict;
    hand.ev_lost = Some(lost);
    hand.prize_lost = request.payouts.as_ref().map(|_| lost * rate);

    let side = if gain < 0.0 { "worse" } else { "better" };
    let names = |seats: &[usize]| listed(&seats.iter().map(|&s| table.name(s)).collect::<Vec<_>>());
    let doubts = [
        (!turn.overstated.is_empty())
            .then(|| format!("{} put in less than all", names(&turn.overstated))),
        seating.is_approximate.then(|| "the big blind paid its ante first".to_owned()),
        (!away.is_empty())
            .then(|| format!("{} sat out and is taken to fold anything", names(&away))),
        (decision.reach < NEVER).then(|| "the equilibrium never reaches this spot".to_owned()),
    ];
    let doubts: Vec<_> = doubts.into_iter().flatten().collect();
    hand.approximate = !doubts.is_empty();
    hand.reason = format!("all-in is {:.2} ± {error:.2} bb {side} than folding", gain.abs());
    hand.doubt = hand.approximate.then(|| listed(&doubts));
    hand.reason.extend(hand.doubt.as_ref().map(|doubt| format!("; approximate, since {doubt}")));
    Ok(())
}

fn hero(request: &ReviewRequest, record: &Record) -> Result<usize, Flaw> {
    let (found, problem) = match &request.hero {
        None => (record.hero, "the history does not say who the hero is; name one of".to_owned()),
        Some(name) => (record.find(name), format!("`{name:.60}` is not among the players,")),
    };
    found.ok_or_else(|| Flaw::Other(format!("{problem} {}", record.names())))
}
