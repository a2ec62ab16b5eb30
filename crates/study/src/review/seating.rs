//! Who sat where in a recorded hand, and what was posted.

use kinkou_history::{Event, MOST_SEATS, Move, Record};
use kinkou_poker::Table;

use super::reason::{Actor, Fault, OddPosts, Skip};
use crate::TableSetup;

/// In big blinds: more than rounding can put into a bet.
const ROUNDING: f64 = 1e-6;

/// The table of a recorded hand.
pub struct Seating {
    /// The record's players who were dealt in, in acting order.
    pub order: Vec<usize>,
    /// Their stacks, the blinds and the antes, in chips.
    pub table: TableSetup,
    /// How the posts differ from those of the game that is solved, if they do.
    pub odd_posts: Option<OddPosts>,
    /// Whether a short big blind paid its ante before its blind, where the solver does the reverse.
    pub ante_came_first: bool,
    /// Whether that left it no more than the small blind.
    pub big_blind_has_at_most_small: bool,
}

/// Equal, but for the rounding of decimal fractions.
pub fn is_same(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-9 * a.abs().max(b.abs())
}

/// The most that a seat can bet, in big blinds: its stack, less its antes.
pub fn most_bet(table: &Table, seat: usize) -> f64 {
    table.stack(seat) - table.posted(seat).0
}

/// A seat whose turn it is. The amounts are in big blinds.
pub struct ToAct {
    pub seat: usize,
    pub actor: Actor,
    /// What it has bet so far.
    pub before: f64,
    /// What it has to match.
    pub faced: f64,
}

#[derive(Clone, Copy)]
struct Post {
    player: usize,
    amount: f64,
}

/// A hand's forced bets, in the order in which they were made.
struct Posts<'a> {
    record: &'a Record,
    antes: Vec<Post>,
    small: Vec<Post>,
    big: Vec<Post>,
}

impl<'a> Posts<'a> {
    fn of(record: &'a Record) -> Self {
        let mut posts = Self { record, antes: Vec::new(), small: Vec::new(), big: Vec::new() };
        for &Event { player, ref what, .. } in &record.events {
            match *what {
                Move::Ante(amount) => posts.antes.push(Post { player, amount }),
                Move::SmallBlind(amount) => posts.small.push(Post { player, amount }),
                Move::BigBlind(amount) => posts.big.push(Post { player, amount }),
                _ => {}
            }
        }
        posts
    }

    /// The big blind's place among players who are in the order of their seats. One whom the ante put all-in posts no
    /// blind, so if nobody posted it, it is the one after the small blind, or else is found from the button.
    fn big_blinds_place(&self, seated: &[usize]) -> Option<usize> {
        let place = |posts: &[Post]| {
            seated.iter().position(|&player| Some(player) == posts.first().map(|post| post.player))
        };
        let past_button = self.record.button.map(|button| {
            let next = seated.iter().position(|&player| self.record.players[player].seat > button);
            next.unwrap_or(0) + usize::from(seated.len() > 2)
        });
        place(&self.big).or(place(&self.small).map(|small| small + 1)).or(past_button)
    }

    fn ante_paid(&self, player: usize) -> f64 {
        self.antes.iter().filter(|ante| ante.player == player).map(|ante| ante.amount).sum()
    }

    /// The stacks and stakes of players who are in acting order.
    fn table(&self, order: &[usize]) -> TableSetup {
        let Record { players, .. } = self.record;
        let [sb, bb] = [2, 1].map(|back| order[order.len() - back]);
        let largest = self.antes.iter().map(|ante| ante.amount).fold(0.0, f64::max);
        let stated = self.record.blinds.unwrap_or([0.0; 2]);
        // A lone ante is the big blind's, for the table. So is one that the header states but nobody is seen
        // to post, if it is half a big blind or more.
        let (ante, bb_ante) = match (&self.antes[..], self.record.ante) {
            ([], Some(ante)) if 2.0 * ante >= stated[1] => (0.0, ante),
            ([], ante) => (ante.unwrap_or(0.0), 0.0),
            ([only], _) if only.player == bb => (0.0, largest),
            _ => (largest, 0.0),
        };
        // A post that took all of a stack may be less than the blind, which the header then gives.
        let blind = |posts: &[Post], player: usize, stated: f64| {
            let left = players[player].stack - self.ante_paid(player).max(ante);
            match posts.first() {
                Some(post) if post.amount < left && !is_same(post.amount, left) => post.amount,
                Some(post) => post.amount.max(stated),
                None if left <= 0.0 => stated,
                None => 0.0,
            }
        };
        let blinds = [blind(&self.small, sb, stated[0]), blind(&self.big, bb, stated[1])];
        let stacks = order.iter().map(|&player| players[player].stack).collect();
        TableSetup { stacks, blinds, ante, bb_ante }
    }

    fn oddity(&self, order: &[usize], ante: f64) -> Option<OddPosts> {
        let is_even = |&player: &usize| {
            is_same(self.ante_paid(player), ante.min(self.record.players[player].stack))
        };
        let is_extra = self.record.events.iter().any(|event| event.what == Move::ExtraPost);
        if is_extra || self.small.len() > 1 || self.big.len() > 1 {
            Some(OddPosts::Extra)
        } else if self.small.first().is_some_and(|post| post.player != order[order.len() - 2]) {
            Some(OddPosts::BlindsApart)
        } else if ante > 0.0 && !self.antes.is_empty() && !order.iter().all(is_even) {
            Some(OddPosts::UnevenAntes)
        } else {
            None
        }
    }
}

/// The players who take part, in the order of their seats.
fn dealt_in(record: &Record) -> Result<Vec<usize>, Fault<'static>> {
    let players = &record.players;
    if players.len() > MOST_SEATS {
        return Err(Fault::Text(kinkou_history::Fault::TooManyPlayers));
    }
    let takes_part = |player: &usize| {
        let has_moved = || record.events.iter().any(|event| event.player == *player);
        players[*player].stack != 0.0 && !players[*player].sits_out || has_moved()
    };
    let mut seated: Vec<_> = (0..players.len()).filter(takes_part).collect();
    seated.sort_by_key(|&player| players[player].seat);
    if seated.len() < 2 { Err(Fault::TooFewPlayers) } else { Ok(seated) }
}

impl Seating {
    pub fn new(record: &Record, line: usize) -> Result<Self, Skip<'static>> {
        let broken = |fault| Skip::Broken(line, fault);
        let mut order = dealt_in(record).map_err(broken)?;
        let posts = Posts::of(record);
        let last = posts.big_blinds_place(&order).ok_or(broken(Fault::NoPositions))?;
        let seats = order.len();
        order.rotate_left((last + 1) % seats);
        let table = posts.table(&order);
        let [small, big] = table.blinds;
        if big == 0.0 {
            return Err(broken(Fault::NoBigBlind));
        }
        let posted = posts.big.first().map_or(0.0, |post| post.amount);
        let ante_came_first =
            table.bb_ante > 0.0 && !is_same(posted, big.min(table.stacks[seats - 1]));
        Ok(Self {
            odd_posts: posts.oddity(&order, table.ante),
            order,
            table,
            ante_came_first,
            big_blind_has_at_most_small: ante_came_first && posted <= small,
        })
    }

    /// A seat's bet after an action, in big blinds, or `None` for a fold.
    pub fn bet(
        &self,
        event: &Event,
        table: &Table,
        turn: ToAct,
    ) -> Result<Option<f64>, Skip<'static>> {
        let ToAct { seat, actor, before, faced } = turn;
        let broken = |fault| Err(Skip::Broken(event.line, fault));
        let own = most_bet(table, seat);
        let bet = match &event.what {
            Move::Fold => return Ok(None),
            Move::Call => faced.min(own),
            Move::RaiseBy(more) => before + more / self.table.big_blind(),
            Move::RaiseTo(total) => total / self.table.big_blind(),
            Move::Unknown(text) => {
                return broken(Fault::Text(kinkou_history::Fault::NotAnAction(text.clone())));
            }
            other => unreachable!("{other:?} is a post"),
        };
        // Rooms differ on whether an amount holds what was posted, which is at most a big blind and the antes.
        let slack = 1.0 + table.posted(seat).0 + ROUNDING;
        if !(0.0..=own + slack).contains(&bet) || event.all_in && bet < own - slack {
            return broken(Fault::BetSize(actor));
        } else if !event.all_in && bet < faced.min(own - slack) - ROUNDING {
            return broken(Fault::NoRaise(actor));
        }
        Ok(Some(if event.all_in { own } else { bet.min(own) }))
    }
}
