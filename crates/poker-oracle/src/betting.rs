//! Betting trees, grown from a queue of the seats that still have to act.

use std::collections::VecDeque;

use crate::Rules;
use crate::rules::EPSILON;

/// What a tree allows. The words are those of the command line.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "each is named after its flag")]
pub struct Betting {
    pub open: Vec<f64>,
    pub isolate: Vec<f64>,
    pub reraise: Vec<f64>,
    pub limp: &'static str,
    pub calls: &'static str,
    pub max_raises: usize,
    pub commit: f64,
}

pub(crate) enum Next {
    Spot(usize),
    /// The table with its bets made, and the mask of the seats that are in.
    End(Box<Rules>, u32),
}

pub(crate) struct Spot {
    pub history: String,
    pub seat: usize,
    pub actions: Vec<(String, Next)>,
}

/// Every spot of a tree.
pub struct Tree {
    pub(crate) rules: Rules,
    pub(crate) spots: Vec<Spot>,
    pub(crate) root: Option<Next>,
}

#[derive(Clone)]
struct Hand {
    table: Rules,
    history: String,
    live: u32,
    queue: VecDeque<usize>,
    to_call: f64,
    least_raise: f64,
    /// By seat: how much the bet has gone up since it acted, if it has.
    raised_since: Vec<Option<f64>>,
    raises: usize,
    limpers: usize,
}

impl Tree {
    /// Grows the tree at a table.
    pub fn new(rules: &Rules, betting: &Betting) -> Self {
        let seats = rules.seats();
        let mut table = rules.clone();
        table.stays_all_in = false;
        let hand = Hand {
            table,
            history: String::new(),
            live: (1 << seats) - 1,
            queue: (0..seats).collect(),
            to_call: 1.0,
            least_raise: 1.0,
            raised_since: vec![None; seats],
            raises: 0,
            limpers: 0,
        };
        let mut tree = Self { rules: rules.clone(), spots: Vec::new(), root: None };
        tree.root = Some(tree.grow(hand, betting));
        tree
    }

    /// Each spot's history and seat, and the codes of its actions.
    pub fn spots(&self) -> Vec<(String, usize, Vec<String>)> {
        let codes = |spot: &Spot| spot.actions.iter().map(|(code, _)| code.clone()).collect();
        self.spots.iter().map(|spot| (spot.history.clone(), spot.seat, codes(spot))).collect()
    }

    fn grow(&mut self, mut hand: Hand, betting: &Betting) -> Next {
        let Some(seat) = hand.next_seat() else {
            return Next::End(Box::new(hand.table), hand.live);
        };
        let spot = self.spots.len();
        self.spots.push(Spot { history: hand.history.clone(), seat, actions: Vec::new() });
        for (code, bet) in hand.actions(seat, betting) {
            let next = self.grow(hand.after(seat, &code, bet), betting);
            self.spots[spot].actions.push((code, next));
        }
        Next::Spot(spot)
    }
}

impl Hand {
    fn all(&self, seat: usize) -> f64 {
        self.table.blinds[seat] + self.table.behind[seat]
    }

    fn opponents(&self, seat: usize) -> impl Iterator<Item = usize> {
        (0..self.table.seats()).filter(move |&other| other != seat && self.live >> other & 1 == 1)
    }

    /// Whether the seat and some opponent would both have chips left after betting this much.
    fn leaves_chips(&self, seat: usize, bet: f64) -> bool {
        let has_more = |seat| self.all(seat) > bet + EPSILON;
        has_more(seat) && self.opponents(seat).any(has_more)
    }

    fn next_seat(&mut self) -> Option<usize> {
        while let Some(seat) = self.queue.pop_front() {
            if self.leaves_chips(seat, self.table.blinds[seat]) {
                return Some(seat);
            }
            if self.raised_since[seat].replace(0.0).is_none() {
                self.history.push('A');
            }
        }
        None
    }

    fn actions(&self, seat: usize, betting: &Betting) -> Vec<(String, f64)> {
        let bet = self.table.blinds[seat];
        let action = |code: &str, bet| (code.to_owned(), bet);
        if !self.leaves_chips(seat, self.to_call) {
            return vec![action("F", bet), action("A", self.all(seat))];
        }
        if self.raised_since[seat].is_some_and(|raised| raised < self.least_raise - EPSILON) {
            return vec![action("F", bet), action("C", self.to_call)];
        }
        let is_raised = self.to_call > 1.0 + EPSILON;
        let owes = bet < self.to_call - EPSILON;
        let may_call = match (is_raised, betting.calls, betting.limp) {
            (true, "closing", _) => self.after(seat, "C", self.to_call).next_seat().is_none(),
            (true, calls, _) => calls == "all",
            (false, _, limp) => {
                !owes || limp == "all" || limp == "sb" && seat == self.table.seats() - 2
            }
        };
        let mut actions = Vec::new();
        actions.extend(owes.then(|| action("F", bet)));
        actions.extend(may_call.then(|| action("C", self.to_call)));
        let sizes: Vec<_> = match self.limpers {
            _ if is_raised => betting.reraise.iter().map(|times| times * self.to_call).collect(),
            0 => betting.open.clone(),
            limpers => betting.isolate.iter().map(|size| size + (limpers - 1) as f64).collect(),
        };
        let stacks = &self.table.stacks;
        let effective =
            self.opponents(seat).map(|other| stacks[other]).fold(0.0, f64::max).min(stacks[seat]);
        for size in sizes.iter().map(|size| (size * 100.0).round() / 100.0) {
            let is_legal =
                size > self.to_call + self.least_raise - EPSILON && self.leaves_chips(seat, size);
            if is_legal
                && self.raises < betting.max_raises
                && size < betting.commit * effective - EPSILON
            {
                actions.push((format!("R{size}"), size));
            }
        }
        actions.push(action("A", self.all(seat)));
        actions
    }

    fn after(&self, seat: usize, code: &str, bet: f64) -> Self {
        let mut next = self.clone();
        next.history += code;
        next.table.behind[seat] = self.all(seat) - bet;
        next.table.blinds[seat] = bet;
        let raise = bet - self.to_call;
        if code == "F" {
            next.live &= !(1 << seat);
        } else if raise > EPSILON {
            next.to_call = bet;
            next.least_raise = self.least_raise.max(raise);
            next.raises += usize::from(code != "A");
            next.raised_since.iter_mut().flatten().for_each(|since| *since += raise);
            let seats = self.table.seats();
            let round = (1..seats).map(|step| (seat + step) % seats);
            next.queue = round.filter(|other| self.live >> other & 1 == 1).collect();
        } else if code == "C" && self.to_call < 1.0 + EPSILON {
            next.limpers += 1;
        }
        next.raised_since[seat] = Some(0.0);
        next
    }
}
