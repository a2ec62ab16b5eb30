//! Follows a recorded hand up to the hero's decision, as long as it stays push/fold.

use kinkou_history::{Event, Move, Record};
use kinkou_poker::tree::{Code, Verb};
use kinkou_poker::{Action, History, Table};

use super::Situation;
use super::hand::{Played, Step};
use super::reason::{Actor, Fault, Skip};
use super::seating::{Seating, ToAct, is_same, most_bet};

/// The hero's decision.
pub struct Turn {
    pub spot: History,
    pub action: Action,
    /// The seats that count as all-in though they kept chips that could be played for.
    pub not_quite_all_in: Vec<usize>,
}

impl Turn {
    /// The hand as a line of the smallest tree.
    pub fn played(&self, table: &Table) -> Played {
        let hero = self.spot.seat();
        let all_in: Vec<_> =
            self.spot.all_in().chain((self.action == Action::AllIn).then_some(hero)).collect();
        let codes: Vec<_> = (0..=hero)
            .map(|seat| if all_in.contains(&seat) { Code::AllIn } else { Code::Fold })
            .collect();
        let step = |seat: usize| {
            let spot = History::of(seat, &all_in);
            table.check_spot(spot).ok()?;
            let is_raised = spot.all_in().next().is_some();
            Some(Step {
                seat,
                place: seat,
                verb: if codes[seat] == Code::AllIn { Verb::AllIn } else { Verb::Fold },
                situation: if is_raised { Situation::AgainstAllIn } else { Situation::FirstIn },
                is_raised,
                effective: table.effective_stack(spot),
                is_small: false,
            })
        };
        Played {
            has_tree: false,
            steps: (0..=hero).filter_map(step).collect(),
            codes,
            lost_at: None,
        }
    }
}

pub fn follow<'a>(
    record: &'a Record,
    seating: &Seating,
    table: &Table,
    hero: usize,
    line: usize,
) -> Result<Turn, Skip<'a>> {
    let mut events = record.actions().peekable();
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
        let action = betting.act(spot, event, actor, seating)?;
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
        seating: &Seating,
    ) -> Result<Action, Skip<'static>> {
        let table = self.table;
        let seat = spot.seat();
        let wager = |seat: usize| most_bet(table, seat);
        let against = spot.all_in().chain(seat + 1..table.seats()).map(wager).fold(0.0, f64::max);
        let effective = wager(seat).min(against);
        let Some(bet) = seating.bet(
            event,
            table,
            ToAct { seat, actor, before: table.posted(seat).1, faced: self.bet },
        )?
        else {
            return Ok(Action::Fold);
        };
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
