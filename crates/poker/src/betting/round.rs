//! The rules of betting before the flop: whose turn it is, and what that seat is offered.

use super::{Calls, Code, Limp, Shape};
use crate::Table;
use crate::counting::bits;
use crate::game::Ticks;
use crate::limits::MAX_SEATS;

/// What an action is called. A [`Code::Call`] is one of three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "these are poker's own words")]
pub enum Verb {
    Fold,
    Check,
    Limp,
    Call,
    Raise,
    AllIn,
    /// Calling for all the chips that the seat has, or that any opponent has.
    CallAllIn,
}

/// An action that is open to the seat whose turn it is.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub code: Code,
    pub verb: Verb,
    /// The seat's bet afterwards.
    pub to: Ticks,
}

/// A hand part of the way through its betting. A bet is all that a seat has put in, without antes.
#[derive(Clone)]
pub(super) struct Betting<'a> {
    table: &'a Table,
    shape: &'a Shape,
    pub bets: [Ticks; MAX_SEATS],
    /// The mask of the seats that have not folded.
    pub live: u16,
    /// The codes so far.
    pub history: Vec<Code>,
    /// The number of turns so far, counting those that were skipped.
    turns: usize,
    /// The bet to match. It is a full big blind even if that seat could not post one.
    level: Ticks,
    /// The size of the last full raise.
    increment: Ticks,
    /// By seat: the level just after its last action.
    acted_at: [Option<Ticks>; MAX_SEATS],
    raises: usize,
    limpers: usize,
}

impl<'a> Betting<'a> {
    pub fn new(table: &'a Table, shape: &'a Shape) -> Self {
        Self {
            table,
            shape,
            bets: table.blinds(),
            live: (1 << table.seats()) - 1,
            history: Vec::new(),
            turns: 0,
            level: table.ticks(1.0),
            increment: table.ticks(1.0),
            acted_at: [None; MAX_SEATS],
            raises: 0,
            limpers: 0,
        }
    }

    /// Moves on to the next seat that has a decision, if one has. A seat whose first turn costs it
    /// nothing stays in, and is written as all-in.
    pub fn advance(&mut self) -> Option<usize> {
        let seats = self.table.seats();
        for _ in 0..seats {
            let seat = self.turns % seats;
            let must_act = self.acted_at[seat].is_none() || self.bets[seat] < self.level;
            if self.live >> seat & 1 == 1 && must_act && self.bets[seat] < self.most_matched(seat) {
                return Some(seat);
            }
            if self.turns < seats {
                self.history.push(Code::AllIn);
            }
            self.turns += 1;
        }
        None
    }

    /// The state after the seat whose turn it is takes an action.
    pub fn after(&self, offer: Offer) -> Self {
        let seat = self.turns % self.table.seats();
        let mut next = self.clone();
        next.bets[seat] = offer.to;
        next.history.push(offer.code);
        next.turns += 1;
        next.increment = self.increment.max(offer.to - self.level);
        next.level = self.level.max(offer.to);
        next.acted_at[seat] = Some(next.level);
        match offer.verb {
            Verb::Fold => next.live &= !(1 << seat),
            Verb::Limp => next.limpers += 1,
            Verb::Raise => next.raises += 1,
            _ => {}
        }
        next
    }

    /// The actions of the seat that [`Self::advance`] gave, from the smallest to the largest.
    pub fn offers(&self, seat: usize) -> Vec<Offer> {
        let played = self.shape.line.strip_prefix(&self.history[..]).and_then(<[_]>::first);
        self.offers_with(seat, played.copied())
    }

    /// The same with one more limp, call or raise, if that is legal.
    pub fn offers_with(&self, seat: usize, played: Option<Code>) -> Vec<Offer> {
        let fold = Offer { code: Code::Fold, verb: Verb::Fold, to: self.bets[seat] };
        let call = |verb| Offer { code: Code::Call, verb, to: self.level };
        let all_in = |verb| Offer { code: Code::AllIn, verb, to: self.table.wager(seat) };
        let is_raised = self.level > self.table.ticks(1.0);
        if self.level >= self.most_matched(seat) {
            return vec![fold, all_in(if is_raised { Verb::CallAllIn } else { Verb::AllIn })];
        }
        // An all-in of less than a full raise does not reopen the raising.
        if self.acted_at[seat].is_some_and(|level| self.level - level < self.increment) {
            return vec![fold, call(Verb::Call)];
        }
        let is_free = self.bets[seat] == self.level;
        let mut offers = vec![if is_free { call(Verb::Check) } else { fold }];
        let has_sizes = !self.shape.push_fold_seats.contains(&seat);
        let call = call(if is_raised { Verb::Call } else { Verb::Limp });
        let is_allowed = || if is_raised { self.may_call(call) } else { self.may_limp(seat) };
        if !is_free && (played == Some(Code::Call) || has_sizes && is_allowed()) {
            offers.push(call);
        }
        let usual = if has_sizes { self.raises(seat, is_raised) } else { Vec::new() };
        let all_in = all_in(Verb::AllIn);
        match played.and_then(|code| self.raise(seat, code)) {
            None => offers.extend(usual.into_iter().chain([all_in])),
            Some(raise) if raise.to < self.committed(seat) => offers.extend([raise, all_in]),
            Some(raise) => offers.extend(usual.into_iter().chain([raise])),
        }
        offers
    }

    /// The bet to match.
    pub fn level(&self) -> Ticks {
        self.level
    }

    /// The raise with this code, unless it is no raise or leaves nothing to play for.
    fn raise(&self, seat: usize, code: Code) -> Option<Offer> {
        let Code::Raise(hundredths) = code else { return None };
        let to = self.table.ticks(f64::from(hundredths) / 100.0);
        (self.level < to && to < self.most_matched(seat)).then_some(Offer {
            code,
            verb: Verb::Raise,
            to,
        })
    }

    /// The bet from which a raise is as good as all-in.
    fn committed(&self, seat: usize) -> Ticks {
        self.table.ticks(self.shape.commit * self.effective_stack(seat))
    }

    /// The seat's stack, or the largest of those still in against it if that is smaller, in big blinds.
    pub fn effective_stack(&self, seat: usize) -> f64 {
        let deepest = self.opponents(seat).map(|other| self.table.stack(other)).fold(0.0, f64::max);
        deepest.min(self.table.stack(seat))
    }

    fn may_limp(&self, seat: usize) -> bool {
        match self.shape.limp {
            Limp::None => false,
            Limp::SmallBlind => seat + 2 == self.table.seats(),
            Limp::All => true,
        }
    }

    fn may_call(&self, call: Offer) -> bool {
        match self.shape.calls {
            Calls::None => false,
            Calls::Closing => self.after(call).advance().is_none(),
            Calls::All => true,
        }
    }

    fn raises(&self, seat: usize, is_raised: bool) -> Vec<Offer> {
        let shape = self.shape;
        let (sizes, times, extra) = match self.limpers {
            _ if is_raised => (&shape.reraise, self.table.in_big_blinds(self.level), 0),
            0 => (&shape.open, 1.0, 0),
            limpers => (&shape.isolate, 1.0, limpers - 1),
        };
        let allowed =
            self.level + self.increment..self.committed(seat).min(self.most_matched(seat));
        let offer = |size: &f64| {
            let bet = ((size * times + extra as f64) * 100.0).round() / 100.0;
            Offer { code: Code::raise_to(bet), verb: Verb::Raise, to: self.table.ticks(bet) }
        };
        let mut offers: Vec<_> = sizes.of(seat).iter().map(offer).collect();
        offers.retain(|offer| self.raises < shape.max_raises && allowed.contains(&offer.to));
        offers.sort_by_key(|offer| offer.code);
        offers.dedup_by_key(|offer| offer.code);
        offers
    }

    fn opponents(&self, seat: usize) -> impl Iterator<Item = usize> {
        bits(self.live & !(1 << seat))
    }

    /// The largest bet that the seat could make and an opponent could match.
    pub fn most_matched(&self, seat: usize) -> Ticks {
        let deepest = self.opponents(seat).map(|other| self.table.wager(other)).max();
        deepest.unwrap_or(0).min(self.table.wager(seat))
    }
}
