//! Works out the main pot and the side pots of a hand, and who wins each.
//!
//! A bet that nobody matched is returned. The rest is cut into layers, one at each live seat's bet
//! from the smallest up. Each layer is a pot for the seats that paid all of it, and is split
//! equally among the best of their hands. The big-blind ante goes into the main pot.

use super::Table;
use super::table::Ticks;
use crate::cards::Strength;
use crate::counting::bits;

/// The main pot or a side pot. What nobody matched is in no pot.
#[derive(Clone, Debug, PartialEq)]
pub struct Pot {
    amount: f64,
    contenders: u16,
    winners: u16,
}

impl Pot {
    /// Its size in big blinds.
    pub fn amount(&self) -> f64 {
        self.amount
    }

    /// The seats that could have won it.
    pub fn contenders(&self) -> impl Iterator<Item = usize> + use<> {
        bits(self.contenders)
    }

    /// The seats that share it equally.
    pub fn winners(&self) -> impl Iterator<Item = usize> + use<> {
        bits(self.winners)
    }
}

/// How a hand ended: what a [`Valuation`](crate::Valuation) puts a value on.
#[derive(Clone, Debug)]
pub struct Outcome<'a> {
    table: &'a Table,
    stacks: Vec<f64>,
    pots: Vec<Pot>,
}

impl<'a> Outcome<'a> {
    /// The table as it was before the hand.
    pub fn table(&self) -> &'a Table {
        self.table
    }

    /// Each seat's stack after the hand, in big blinds. It is exactly zero for a seat that bust.
    pub fn stacks(&self) -> &[f64] {
        &self.stacks
    }

    /// The main pot, then the side pots.
    pub fn pots(&self) -> &[Pot] {
        &self.pots
    }

    /// The outcome in which no chip has moved, which is used to value the stacks before the hand.
    pub(crate) fn before(table: &'a Table) -> Self {
        let stacks = (0..table.seats()).map(|seat| table.stack(seat)).collect();
        Self { table, stacks, pots: Vec::new() }
    }

    /// The outcome when the seats of the mask `live` are all-in. `strengths` has each seat's hand.
    pub(crate) fn after(table: &'a Table, live: u16, strengths: &[Strength]) -> Self {
        Self::with_bets(table, &table.all_in_bets(live), live, strengths)
    }

    /// The outcome when the seats of the mask `live` stay in, and all have made these bets.
    pub(crate) fn with_bets(
        table: &'a Table,
        bets: &[Ticks],
        live: u16,
        strengths: &[Strength],
    ) -> Self {
        let mut bets: Vec<Ticks> =
            table.chips.iter().zip(bets).map(|(chips, bet)| chips.ante + bet).collect();
        for seat in bits(live) {
            let others = bets.iter().enumerate().filter(|&(other, _)| other != seat);
            bets[seat] = bets[seat].min(others.map(|(_, &bet)| bet).max().unwrap_or(0));
        }
        let kept = table.chips.iter().zip(&bets).map(|(chips, bet)| chips.stake() - bet);
        let mut stacks: Vec<_> = kept.map(|ticks| table.in_big_blinds(ticks)).collect();

        let mut pots = Vec::new();
        let mut dead: Ticks = table.chips.iter().map(|chips| chips.dead).sum();
        let mut contenders = live;
        let mut floor = 0;
        while let Some(level) = bits(contenders).map(|seat| bets[seat]).min() {
            let layer: Ticks = bets.iter().map(|&bet| bet.clamp(floor, level) - floor).sum();
            let amount = table.in_big_blinds(layer + std::mem::take(&mut dead));
            let best = bits(contenders).map(|seat| strengths[seat]).max();
            let winners = seats_where(contenders, |seat| Some(strengths[seat]) == best);
            bits(winners).for_each(|seat| stacks[seat] += amount / f64::from(winners.count_ones()));
            pots.push(Pot { amount, contenders, winners });
            contenders = seats_where(contenders, |seat| bets[seat] > level);
            floor = level;
        }
        Self { table, stacks, pots }
    }
}

fn seats_where(seats: u16, keep: impl Fn(usize) -> bool) -> u16 {
    bits(seats).filter(|&seat| keep(seat)).map(|seat| 1 << seat).sum()
}
