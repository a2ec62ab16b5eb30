//! The spots and endings of one hand in the approximate game.

use crate::future::results::{Results, showdowns};
use crate::{History, Table};

/// The most seats that go all-in by choice, at a table that has more than [`SMALL_TABLE`].
const MOST_ALL_IN: usize = 3;
const SMALL_TABLE: usize = 4;

#[derive(Clone, Copy)]
pub(super) enum Node {
    Spot(usize),
    Ending(usize),
}

/// A seat that is all-in.
#[derive(Clone, Copy)]
pub(super) struct Entrant {
    pub seat: usize,
    /// Where it chose to be. Without a choice it has any hand.
    pub spot: Option<usize>,
}

pub(super) struct Spot {
    pub history: History,
    /// The spot of the first seat to be all-in before this one, if that had a choice.
    pub opener: Option<usize>,
    pub fold: Node,
    pub all_in: Node,
}

pub(super) struct Ending {
    pub entrants: Vec<Entrant>,
    /// The result of each of their [`showdowns`].
    pub results: Vec<usize>,
}

pub(in crate::future) struct Layout {
    /// Each comes before all those that can follow it.
    pub(super) spots: Vec<Spot>,
    pub(super) endings: Vec<Ending>,
    pub(super) root: Node,
    /// The stacks that the hand can end with, in big blinds.
    pub results: Vec<Vec<f64>>,
}

impl Layout {
    /// Whether a table can be laid out. Antes can leave so many seats all-in that their orders are too many.
    pub fn fits(table: &Table) -> bool {
        let has_no_choice = |&seat: &usize| table.wager(seat) <= table.blinds()[seat];
        table.seats() <= SMALL_TABLE || (0..table.seats()).filter(has_no_choice).count() <= 2
    }

    pub fn new(table: &Table) -> Self {
        let root = Node::Ending(0);
        let mut layout = Self { spots: Vec::new(), endings: Vec::new(), root, results: Vec::new() };
        let mut results = Results::default();
        let mut entrants = Vec::new();
        layout.root = layout.add(table, 0, &mut entrants, &mut results);
        layout.results = results.stacks;
        layout
    }

    /// The history of each spot.
    pub fn histories(&self) -> impl Iterator<Item = History> {
        self.spots.iter().map(|spot| spot.history)
    }

    /// Adds what follows once the seats before `seat` have acted.
    fn add(
        &mut self,
        table: &Table,
        seat: usize,
        entrants: &mut Vec<Entrant>,
        results: &mut Results,
    ) -> Node {
        let all_in: Vec<_> = entrants.iter().map(|entrant| entrant.seat).collect();
        if seat == table.seats() {
            let results = showdowns(&all_in).into_iter().map(|way| results.of_all_in(table, &way));
            self.endings.push(Ending { entrants: entrants.clone(), results: results.collect() });
            return Node::Ending(self.endings.len() - 1);
        }
        let history = History::of(seat, &all_in);
        let is_full = table.seats() > SMALL_TABLE && all_in.len() >= MOST_ALL_IN;
        let has_choice = table.has_decision(history);
        if has_choice && is_full {
            return self.add(table, seat + 1, entrants, results);
        }
        let spot = has_choice.then(|| {
            let opener = entrants.first().and_then(|entrant| entrant.spot);
            self.spots.push(Spot { history, opener, fold: self.root, all_in: self.root });
            self.spots.len() - 1
        });
        entrants.push(Entrant { seat, spot });
        let all_in = self.add(table, seat + 1, entrants, results);
        entrants.pop();
        let Some(spot) = spot else { return all_in };
        self.spots[spot].all_in = all_in;
        self.spots[spot].fold = self.add(table, seat + 1, entrants, results);
        Node::Spot(spot)
    }
}
