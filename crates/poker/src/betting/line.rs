//! Follows the betting of one hand as it was played, and writes it as a history.

use std::sync::LazyLock;

use super::round::Betting;
use super::{Code, Shape, Verb};
use crate::Table;

static STANDARD: LazyLock<Shape> = LazyLock::new(Shape::default);

/// A hand part of the way through its betting, in which any legal bet may be made.
#[derive(Clone)]
pub struct Line<'a> {
    table: &'a Table,
    betting: Betting<'a>,
    seat: Option<usize>,
}

impl<'a> Line<'a> {
    /// The hand once the blinds and the antes are posted.
    pub fn new(table: &'a Table) -> Self {
        let mut betting = Betting::new(table, &STANDARD);
        Self { table, seat: betting.advance(), betting }
    }

    /// The seat that has the next decision, if one has.
    pub fn seat(&self) -> Option<usize> {
        self.seat
    }

    /// The history so far, as [`Shape::line`] takes it.
    pub fn codes(&self) -> &[Code] {
        &self.betting.history
    }

    /// A seat's bet, in big blinds.
    pub fn bet(&self, seat: usize) -> f64 {
        self.table.in_big_blinds(self.betting.bets[seat])
    }

    /// The bet to match, in big blinds.
    pub fn bet_faced(&self) -> f64 {
        self.table.in_big_blinds(self.betting.level())
    }

    /// A seat's stack, or the largest of those still in against it if that is smaller, in big blinds.
    pub fn effective_stack(&self, seat: usize) -> f64 {
        self.betting.effective_stack(seat)
    }

    /// Has the next seat make its bet so many big blinds, or fold if that is `None`. If the rules do not
    /// allow it, nothing changes and the answer is `None`.
    pub fn play(&mut self, bet: Option<f64>) -> Option<(Code, Verb)> {
        let seat = self.seat?;
        let code = bet.map_or(Code::Fold, |bet| self.code(seat, bet));
        let offers = self.betting.offers_with(seat, Some(code));
        let offer = offers.into_iter().find(|offer| offer.code == code)?;
        self.betting = self.betting.after(offer);
        self.seat = self.betting.advance();
        Some((code, offer.verb))
    }

    /// A raise is rounded as its code is, and so may turn out to be a call or an all-in.
    fn code(&self, seat: usize, bet: f64) -> Code {
        let [exact, rounded] =
            [bet, (bet * 100.0).round() / 100.0].map(|bet| self.table.ticks(bet));
        let level = self.betting.level();
        let most = self.betting.most_matched(seat);
        if level.max(exact) >= most || exact > level && rounded >= most {
            Code::AllIn
        } else if exact.min(rounded) <= level {
            Code::Call
        } else {
            Code::raise_to(bet)
        }
    }
}
