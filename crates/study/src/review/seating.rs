//! Who sat where in a recorded hand, and what was posted.

use kinkou_history::{Event, MOST_SEATS, Move, Record};
use kinkou_poker::Table;

use super::reason::{Actor, Fault, OddPosts, Skip};
use crate::TableSetup;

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
    /// Whether that left it less than the small blind.
    pub is_big_blind_covered: bool,
}

/// Equal, but for the rounding of decimal fractions.
pub fn is_same(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-9 * a.abs().max(b.abs())
}

impl Seating {
    pub fn new(record: &Record, line: usize) -> Result<Self, Skip<'static>> {
        let broken = |fault| Skip::Broken(line, fault);
        let players = &record.players;
        let takes_part = |player: &usize| {
            let has_moved = || record.events.iter().any(|event| event.player == *player);
            players[*player].stack != 0.0 && !players[*player].sits_out || has_moved()
        };
        if players.len() > MOST_SEATS {
            return Err(broken(Fault::Text(kinkou_history::Fault::TooManyPlayers)));
        }
        let mut order: Vec<_> = (0..players.len()).filter(takes_part).collect();
        order.sort_by_key(|&player| players[player].seat);
        let seats = order.len();
        if seats < 2 {
            return Err(broken(Fault::TooFewPlayers));
        }
        let posts = |amount: fn(&Move) -> Option<f64>| -> Vec<_> {
            record
                .events
                .iter()
                .filter_map(|event| Some((event.player, amount(&event.what)?)))
                .collect()
        };
        let antes = posts(|what| if let Move::Ante(x) = what { Some(*x) } else { None });
        let small = posts(|what| if let Move::SmallBlind(x) = what { Some(*x) } else { None });
        let big = posts(|what| if let Move::BigBlind(x) = what { Some(*x) } else { None });

        // The big blind acts last. A player whom the ante put all-in posts no blind, so if nobody posted
        // it, its seat is the one after the small blind, or else is found from the button.
        let place = |post: &(usize, f64)| order.iter().position(|&player| player == post.0);
        let past_button = record.button.map(|button| {
            let next = order.iter().position(|&player| players[player].seat > button).unwrap_or(0);
            next + usize::from(seats > 2)
        });
        let last = big.first().and_then(place).or(small.first().and_then(place).map(|sb| sb + 1));
        let last = last.or(past_button).ok_or(broken(Fault::NoPositions))?;
        order.rotate_left((last + 1) % seats);
        let sb = order[seats - 2];
        let bb = order[seats - 1];

        let paid = |player: usize| antes.iter().filter(|a| a.0 == player).map(|a| a.1).sum::<f64>();
        let largest = antes.iter().map(|ante| ante.1).fold(0.0, f64::max);
        let stated = record.blinds.unwrap_or([0.0; 2]);
        // A lone ante is the big blind's, for the table. So is one that the header states but nobody is seen
        // to post, if it is half a big blind or more.
        let (ante, bb_ante) = match (&antes[..], record.ante) {
            ([], Some(ante)) if 2.0 * ante >= stated[1] => (0.0, ante),
            ([], ante) => (ante.unwrap_or(0.0), 0.0),
            ([(poster, _)], _) if *poster == bb => (0.0, largest),
            _ => (largest, 0.0),
        };
        let left = |player: usize| players[player].stack - paid(player).max(ante);
        // A post that took all of a stack may be less than the blind, which the header then gives.
        let blind = |posts: &[(usize, f64)], player: usize, stated: f64| match posts.first() {
            Some(&(_, posted)) if posted < left(player) && !is_same(posted, left(player)) => posted,
            Some(&(_, posted)) => posted.max(stated),
            None if left(player) <= 0.0 => stated,
            None => 0.0,
        };
        let blinds = [blind(&small, sb, stated[0]), blind(&big, bb, stated[1])];
        if blinds[1] == 0.0 {
            return Err(broken(Fault::NoBigBlind));
        }
        let is_even = |&player: &usize| is_same(paid(player), ante.min(players[player].stack));
        let is_extra = record.events.iter().any(|event| event.what == Move::ExtraPost);
        let odd_posts = if is_extra || small.len() > 1 || big.len() > 1 {
            Some(OddPosts::Extra)
        } else if small.first().is_some_and(|post| post.0 != sb) {
            Some(OddPosts::BlindsApart)
        } else if ante > 0.0 && !antes.is_empty() && !order.iter().all(is_even) {
            Some(OddPosts::UnevenAntes)
        } else {
            None
        };
        let posted = big.first().map_or(0.0, |post| post.1);
        let due = blinds[1].min(players[bb].stack);
        let ante_came_first = bb_ante > 0.0 && !is_same(posted, due);
        let stacks = order.iter().map(|&player| players[player].stack).collect();
        Ok(Self {
            order,
            table: TableSetup { stacks, blinds, ante, bb_ante },
            odd_posts,
            ante_came_first,
            is_big_blind_covered: ante_came_first && posted <= blinds[0],
        })
    }

    /// A seat's bet after an action, or `None` for a fold. It had bet `before`, and `faced` was to be
    /// matched. All three are in big blinds.
    pub fn bet(
        &self,
        event: &Event,
        table: &Table,
        (seat, actor): (usize, Actor),
        (before, faced): (f64, f64),
    ) -> Result<Option<f64>, Skip<'static>> {
        let antes = table.posted(seat).0;
        let own = table.stack(seat) - antes;
        let bet = match &event.what {
            Move::Fold => return Ok(None),
            Move::Call => faced.min(own),
            Move::RaiseBy(more) => before + more / self.table.big_blind(),
            Move::RaiseTo(total) => total / self.table.big_blind(),
            Move::Unknown(text) => {
                let fault = kinkou_history::Fault::NotAnAction(text.clone());
                return Err(Skip::Broken(event.line, Fault::Text(fault)));
            }
            other => unreachable!("{other:?} is a post"),
        };
        // Rooms differ on whether an amount holds what was posted.
        let slack = 1.0 + antes + 1e-6;
        if !(0.0..=own + slack).contains(&bet) || event.all_in && bet < own - slack {
            return Err(Skip::Broken(event.line, Fault::BetSize(actor)));
        }
        Ok(Some(if event.all_in { own } else { bet.min(own) }))
    }
}
