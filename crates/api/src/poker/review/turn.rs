//! Follows a recorded hand up to the hero's decision, as long as it stays push/fold.

use kinkou_poker::{Action, History, Table};

use super::seating::{Seating, is_same};
use crate::poker::hands::{Event, Flaw, Move, Record};

/// The hero's decision.
pub struct Turn {
    pub spot: History,
    pub action: Action,
    /// The seats that count as all-in though they kept chips that could be played for.
    pub overstated: Vec<usize>,
}

pub fn follow(
    record: &Record,
    seating: &Seating,
    table: &Table,
    hero: usize,
    line: usize,
) -> Result<Turn, Flaw> {
    let is_post =
        |what: &Move| matches!(what, Move::Ante(_) | Move::SmallBlind(_) | Move::BigBlind(_));
    let mut events = record.events.iter().filter(|event| !is_post(&event.what)).peekable();
    let mut betting = Betting { table, all_in: Vec::new(), overstated: Vec::new(), bet: 1.0 };
    for seat in 0..=hero {
        let player = seating.order[seat];
        let name = table.name(seat);
        let event = events.next_if(|event| event.player == player);
        let Ok(spot) = table.spot(seat, &betting.all_in) else {
            match event.map(|event| &event.what) {
                _ if seat == hero => break,
                Some(Move::Fold) => {
                    return Err(Flaw::Other(format!("{name} folded with nothing to pay")));
                }
                _ => continue,
            }
        };
        let Some(event) = event else {
            let who = &record.players[player].name;
            return Err(match (events.peek(), record.events.last()) {
                (Some(next), _) => {
                    Flaw::Broken(next.line, format!("it is `{who:.60}` who acts next"))
                }
                (None, last) => Flaw::Broken(
                    last.map_or(line, |last| last.line),
                    format!("the hand ends before `{who:.60}` acts"),
                ),
            });
        };
        let who = if seat == hero { "the hero" } else { name };
        let action = betting.act(spot, event, who, seating.request.blinds[1])?;
        if seat == hero {
            return Ok(Turn { spot, action, overstated: betting.overstated });
        }
    }
    Err(Flaw::Other(
        match table.posted(hero) {
            (ante, blind) if is_same(ante + blind, table.stack(hero)) => {
                "posting put the hero all-in"
            }
            _ => "the hero had no decision: staying in cost nothing more",
        }
        .to_owned(),
    ))
}

/// Amounts are in big blinds.
struct Betting<'a> {
    table: &'a Table,
    /// Those who chose to.
    all_in: Vec<usize>,
    overstated: Vec<usize>,
    bet: f64,
}

impl Betting<'_> {
    fn act(
        &mut self,
        spot: History,
        event: &Event,
        who: &str,
        big_blind: f64,
    ) -> Result<Action, Flaw> {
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
                return Err(Flaw::Broken(event.line, format!("`{text}` is not an action")));
            }
            other => unreachable!("{other:?} is a post"),
        };
        // Rooms differ on whether an amount holds what was posted.
        let slack = 1.0 + table.posted(seat).0 + 1e-6;
        if !(0.0..=own + slack).contains(&bet) || event.all_in && bet < own - slack {
            return Err(Flaw::Broken(
                event.line,
                format!("the bet by {who} does not fit the stack"),
            ));
        }
        let bet = if event.all_in { own } else { bet.min(own) };
        let reaches = |amount: f64| bet >= amount || is_same(bet, amount);
        let is_call = event.what == Move::Call;
        if !reaches(effective) {
            if is_call && self.bet <= 1.0 {
                return Err(Flaw::Other(format!("{who} limped")));
            } else if !is_call && !reaches(effective / 2.0) {
                let [size, whole] = [bet, effective].map(|amount| (amount * 100.0).round() / 100.0);
                return Err(Flaw::Other(format!(
                    "{who} raised to {size} bb, less than half of the {whole} bb that they could play for"
                )));
            }
            self.overstated.push(seat);
        }
        self.bet = self.bet.max(bet);
        self.all_in.push(seat);
        Ok(Action::AllIn)
    }
}
