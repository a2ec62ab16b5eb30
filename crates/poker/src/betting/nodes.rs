//! A betting tree written out: every decision, every action and every way for the betting to end.
//!
//! Spots are numbered depth first, so a spot comes before all that follow from it. The actions of
//! all the spots are numbered too, so that a figure for each can be kept in one array.

use std::ops::Range;

use super::round::{Betting, Verb};
use super::{Code, Shape};
use crate::counting::bits;
use crate::game::Ticks;
use crate::limits::{MAX_SEATS, MAX_SPOTS};
use crate::{Error, Table};

/// A tree that is over the limit is counted up to this many spots, so that the error can give its size.
const MOST_COUNTED: usize = 20 * MAX_SPOTS;

/// What comes after an action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Node {
    Spot(usize),
    Ending(usize),
}

/// Where the chips are, and how each seat came there.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Position {
    pub bets: [Ticks; MAX_SEATS],
    /// The mask of the seats that have not folded.
    pub live: u16,
    /// By seat: the number of its latest action, which is all that the others know of its hand.
    latest: [Option<u32>; MAX_SEATS],
}

impl Position {
    pub fn latest(&self, seat: usize) -> Option<usize> {
        self.latest[seat].map(|action| action as usize)
    }

    /// The same with other numbers for the actions. A seat whose action has none has had no decision.
    pub(super) fn renumbered(&self, numbers: &[Option<usize>]) -> Self {
        let latest = self.latest.map(|action| Some(numbers[action? as usize]? as u32));
        Self { latest, ..*self }
    }

    pub fn is_live(&self, seat: usize) -> bool {
        self.live >> seat & 1 == 1
    }

    /// The seats that have not folded, and have chips left to bet.
    pub fn with_chips(&self, table: &Table) -> impl Iterator<Item = usize> {
        bits(self.live).filter(|&seat| self.bets[seat] < table.wager(seat))
    }
}

/// One of a spot's actions.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Action {
    /// How a history writes it.
    pub code: Code,
    /// What it is called.
    pub verb: Verb,
    /// The seat's bet afterwards, in big blinds.
    pub to: f64,
    /// The number of the spot at which it is taken.
    pub spot: usize,
    pub(crate) node: Node,
}

impl Action {
    /// The number of the following spot, if anybody has a decision left.
    pub fn next(&self) -> Option<usize> {
        match self.node {
            Node::Spot(spot) => Some(spot),
            Node::Ending(_) => None,
        }
    }
}

/// A seat's decision.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spot {
    /// Whose it is.
    pub seat: usize,
    /// The codes before it.
    pub codes: Vec<Code>,
    pub(crate) actions: Range<usize>,
    /// The action that led here.
    pub(crate) parent: Option<usize>,
    pub(crate) position: Position,
}

impl Spot {
    /// The codes as text, such as `FFR2FFA`.
    pub fn history(&self) -> String {
        self.codes.iter().map(Code::to_string).collect()
    }

    /// The history, or `first` if it is empty.
    pub fn name(&self) -> String {
        if self.codes.is_empty() { "first".to_owned() } else { self.history() }
    }

    /// The same seat's action before this decision, if it is not its first.
    pub(crate) fn earlier_action(&self) -> Option<usize> {
        self.position.latest(self.seat)
    }
}

/// All the betting that a [`Shape`] allows at a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    table: Table,
    pub(crate) spots: Vec<Spot>,
    pub(crate) actions: Vec<Action>,
    pub(crate) endings: Vec<Position>,
    pub(crate) root: Node,
}

impl Tree {
    /// Writes out the tree, unless it has more spots than the limit.
    pub fn new(table: &Table, shape: &Shape) -> Result<Self, Error> {
        if !(shape.commit > 0.0 && shape.commit <= 1.0) {
            return Err(Error::Commit(shape.commit));
        }
        let mut spots = 0;
        count(Betting::new(table, shape), &mut spots);
        if spots > MAX_SPOTS {
            return Err(Error::TreeSize((spots < MOST_COUNTED).then_some(spots)));
        }
        let mut tree = Self { spots: Vec::with_capacity(spots), ..Self::empty(table) };
        tree.root = tree.grow(Betting::new(table, shape), None, [None; MAX_SEATS]);
        tree.check_line(&shape.line).map(|()| tree)
    }

    pub(super) fn empty(table: &Table) -> Self {
        Self {
            table: table.clone(),
            spots: Vec::new(),
            actions: Vec::new(),
            endings: Vec::new(),
            root: Node::Ending(0),
        }
    }

    /// The spot after some codes, if anybody has a decision there.
    pub fn after(&self, codes: &[Code]) -> Option<usize> {
        self.spots.iter().position(|spot| spot.codes == codes)
    }

    /// Refuses a line that has an action which the rules do not allow.
    fn check_line(&self, line: &[Code]) -> Result<(), Error> {
        let Some((last, before)) = line.split_last() else { return Ok(()) };
        let offered = self.after(before).map_or(&[][..], |spot| self.actions(spot));
        match offered.iter().any(|action| action.code == *last) {
            true => Ok(()),
            false => Err(Error::IllegalLine(line.iter().map(Code::to_string).collect())),
        }
    }

    /// The table.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Every spot. The first decision comes first.
    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    /// A spot's actions, from the smallest to the largest.
    pub fn actions(&self, spot: usize) -> &[Action] {
        &self.actions[self.spots[spot].actions.clone()]
    }

    /// The actions that lead to a spot, in order.
    pub fn path(&self, spot: usize) -> Vec<&Action> {
        let mut path: Vec<_> = self.ancestors(spot).map(|action| &self.actions[action]).collect();
        path.reverse();
        path
    }

    /// A seat's bet at a spot, in big blinds.
    pub fn bet(&self, spot: usize, seat: usize) -> f64 {
        self.table.in_big_blinds(self.spots[spot].position.bets[seat])
    }

    /// The bet that a spot's seat faces, in big blinds. It is at least a full big blind.
    pub fn bet_faced(&self, spot: usize) -> f64 {
        (0..self.table.seats()).map(|seat| self.bet(spot, seat)).fold(1.0, f64::max)
    }

    /// The numbers of the actions that lead to a spot, the latest first.
    pub(crate) fn ancestors(&self, spot: usize) -> impl Iterator<Item = usize> {
        let parent = |&action: &usize| self.spots[self.actions[action].spot].parent;
        std::iter::successors(self.spots[spot].parent, parent)
    }

    /// The numbers of a seat's spots, in order.
    pub(crate) fn spots_of(&self, seat: usize) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.spots.len()).filter(move |&spot| self.spots[spot].seat == seat)
    }

    pub(crate) fn position(&self, node: Node) -> &Position {
        match node {
            Node::Spot(spot) => &self.spots[spot].position,
            Node::Ending(ending) => &self.endings[ending],
        }
    }

    fn grow(
        &mut self,
        mut betting: Betting<'_>,
        parent: Option<usize>,
        mut latest: [Option<u32>; MAX_SEATS],
    ) -> Node {
        let position = Position { bets: betting.bets, live: betting.live, latest };
        let Some(seat) = betting.advance() else {
            self.endings.push(position);
            return Node::Ending(self.endings.len() - 1);
        };
        let spot = self.spots.len();
        let offers = betting.offers(seat);
        let actions = self.actions.len()..self.actions.len() + offers.len();
        let codes = betting.history.clone();
        self.spots.push(Spot { seat, codes, actions: actions.clone(), parent, position });
        for offer in &offers {
            let to = self.table.in_big_blinds(offer.to);
            let node = Node::Spot(spot);
            self.actions.push(Action { code: offer.code, verb: offer.verb, to, spot, node });
        }
        for (action, offer) in actions.zip(offers) {
            latest[seat] = Some(action as u32);
            self.actions[action].node = self.grow(betting.after(offer), Some(action), latest);
        }
        Node::Spot(spot)
    }
}

fn count(mut betting: Betting<'_>, spots: &mut usize) {
    let Some(seat) = betting.advance().filter(|_| *spots < MOST_COUNTED) else { return };
    *spots += 1;
    betting.offers(seat).into_iter().for_each(|offer| count(betting.after(offer), spots));
}
