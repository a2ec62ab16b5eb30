//! Follows a recorded hand up to the hero's decision, as long as it stays push/fold.

use kinkou_history::{Event, Move, Record};
use kinkou_poker::{Action, History, Table};

use super::reason::{Actor, Fault, Skip};
use super::seating::{Seating, is_same};

/// The hero's decision.
pub struct Turn {
    pub spot: History,
    pub action: Action,
    /// The seats that count as all-in though they kept chips that could be played for.
    pub not_quite_all_in: Vec<usize>,
}

pub fn follow<'a>(
    record: &'a Record,
    seating: &Seating,
    table: &Table,
    hero: usize,
    line: usize,
) -> Result<Turn, Skip<'a>> {
    let is_post =
        |what: &Move| matches!(what, Move::Ante(_) | Move::SmallBlind(_) | Move::BigBlind(_));
    let mut events = record.events.iter().filter(|event| !is_post(&event.what)).peekable();
    let mut betting = Betting { table, all_in: Vec::new(), not_quite_all_in: Vec::new(), bet: 1.0 };
    for seat in 0..=hero {
        let player = seating.order[seat];
        let name = table.name(seat);
        let event = events.next_if(|event| event.player == player);
        let Ok(spot) = table.spot(seat, &betting.all_in) else {
            match event.map(|event| &event.what) {
                _ if seat == hero => break,
                Some(Move::Fold) => {
                    return Err(Skip::FreeFold(name));
                }
                _ => continue,
            }
        };
        let Some(event) = event else {
            let who = &record.players[player].name;
            return Err(match (events.peek(), record.events.last()) {
                (Some(next), _) => Skip::Broken(next.line, Fault::OutOfTurn(who)),
                (None, last) => {
                    Skip::Broken(last.map_or(line, |last| last.line), Fault::EndsEarly(who))
                }
            });
        };
        let actor = if seat == hero { Actor::Hero } else { Actor::Opponent(name) };
        let action = betting.act(spot, event, actor, seating.table.big_blind())?;
        if seat == hero {
            return Ok(Turn { spot, action, not_quite_all_in: betting.not_quite_all_in });
        }
    }
    let (ante, blind) = table.posted(hero);
    Err(if is_same(ante + blind, table.stack(hero)) {
        Skip::AllInByPosting
    } else {
        Skip::NoDecision
    })
}

/// The betting so far. Amounts are in big blinds.
struct Betting<'a> {
    table: &'a Table,
    /// The seats that chose to go all-in.
    all_in: Vec<usize>,
    not_quite_all_in: Vec<usize>,
    /// The largest bet, which a call matches.
    bet: f64,
}

impl Betting<'_> {
    /// Counts a call or a raise as all-in, unless it is a limp or under half of the effective stack.
    fn act(
        &mut self,
        spot: History,
        event: &Event,
        actor: Actor,
        big_blind: f64,
    ) -> Result<Action, Skip<'static>> {
        let table = self.table;
        let seat = spot.seat();
        let wager = |seat: usize| table.stack(seat) - table.posted(seat).0;
        let against = spot.all_in().chain(seat + 1..table.seats()).map(wager).fold(0.0, f64::max);
        let own = wager(seat);
        let effective = wager(seat).min(against);
        let bet = match &event.what {
            Move::Fold => return Ok(Action::Fold),
            Move::Call => self.bet.min(own),
            Move::RaiseBy(more) => table.posted(seat).1 + more / big_blind,
            Move::RaiseTo(total) => total / big_blind,
            Move::Unknown(text) => {
                let fault = kinkou_history::Fault::NotAnAction(text.clone());
                return Err(Skip::Broken(event.line, Fault::Text(fault)));
            }
            other => unreachable!("{other:?} is a post"),
        };
        // Rooms differ on whether an amount holds what was posted.
        let slack = 1.0 + table.posted(seat).0 + 1e-6;
        if !(0.0..=own + slack).contains(&bet) || event.all_in && bet < own - slack {
            return Err(Skip::Broken(event.line, Fault::BetSize(actor)));
        }
        let bet = if event.all_in { own } else { bet.min(own) };
        let reaches = |amount: f64| bet >= amount || is_same(bet, amount);
        let is_call = event.what == Move::Call;
        if !reaches(effective) {
            if is_call && self.bet <= 1.0 {
                return Err(Skip::Limp(actor));
            } else if !is_call && !reaches(effective / 2.0) {
                return Err(Skip::SmallRaise { actor, to: bet, effective });
            }
            self.not_quite_all_in.push(seat);
        }
        self.bet = self.bet.max(bet);
        self.all_in.push(seat);
        Ok(Action::AllIn)
    }
}
