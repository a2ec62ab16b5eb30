//! Who sat where in a recorded hand, and what was posted.

use crate::poker::SolveRequest;
use crate::poker::hands::{Flaw, MOST_SEATS, Move, Record};

pub struct Seating {
    /// The record's players who were dealt in, in acting order.
    pub order: Vec<usize>,
    /// The stacks, the blinds and the antes.
    pub request: SolveRequest,
    /// Why the posts are not those of the game that is solved, if they are not.
    pub oddity: Option<&'static str>,
    /// Whether a short big blind paid its ante before its blind, where the solver does the reverse.
    pub is_approximate: bool,
}

/// Equal, but for the rounding of decimal fractions.
pub fn is_same(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-9 * a.abs().max(b.abs())
}

impl Seating {
    pub fn new(record: &Record, line: usize) -> Result<Self, Flaw> {
        let broken = |problem: &str| Flaw::Broken(line, problem.to_owned());
        let players = &record.players;
        let takes_part = |player: &usize| {
            let has_moved = || record.events.iter().any(|event| event.player == *player);
            players[*player].stack != 0.0 && !players[*player].sits_out || has_moved()
        };
        if players.len() > MOST_SEATS {
            return Err(broken("it has more players than any table"));
        }
        let mut order: Vec<_> = (0..players.len()).filter(takes_part).collect();
        order.sort_by_key(|&player| players[player].seat);
        let seats = order.len();
        if seats < 2 {
            return Err(broken("it has fewer than two players"));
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

        // A player whom the ante put all-in posts no blind, so there are three ways to find the last seat.
        let place = |post: &(usize, f64)| order.iter().position(|&player| player == post.0);
        let past_button = record.button.map(|button| {
            let next = order.iter().position(|&player| players[player].seat > button).unwrap_or(0);
            next + usize::from(seats > 2)
        });
        let last = big.first().and_then(place).or(small.first().and_then(place).map(|sb| sb + 1));
        let last =
            last.or(past_button).ok_or_else(|| broken("it has neither blinds nor a button"))?;
        order.rotate_left((last + 1) % seats);
        let sb = order[seats - 2];
        let bb = order[seats - 1];

        let paid = |player: usize| antes.iter().filter(|a| a.0 == player).map(|a| a.1).sum::<f64>();
        let largest = antes.iter().map(|ante| ante.1).fold(0.0, f64::max);
        let stated = record.blinds.unwrap_or([0.0; 2]);
        let mut request = SolveRequest::default();
        (request.ante, request.bb_ante) = match (&antes[..], record.ante) {
            ([], Some(ante)) if 2.0 * ante >= stated[1] => (0.0, ante),
            ([], ante) => (ante.unwrap_or(0.0), 0.0),
            ([(poster, _)], _) if *poster == bb => (0.0, largest),
            _ => (largest, 0.0),
        };
        let left = |player: usize| players[player].stack - paid(player).max(request.ante);
        let blind = |posts: &[(usize, f64)], player: usize, stated: f64| match posts.first() {
            Some(&(_, posted)) if posted < left(player) && !is_same(posted, left(player)) => posted,
            Some(&(_, posted)) => posted.max(stated),
            None if left(player) <= 0.0 => stated,
            None => 0.0,
        };
        let blinds = [blind(&small, sb, stated[0]), blind(&big, bb, stated[1])];
        if blinds[1] == 0.0 {
            return Err(broken("nobody posts the big blind"));
        }
        let is_even =
            |&player: &usize| is_same(paid(player), request.ante.min(players[player].stack));
        let is_extra = record.events.iter().any(|event| event.what == Move::ExtraPost);
        let oddity = if is_extra || small.len() > 1 || big.len() > 1 {
            Some("there is a straddle or an extra post")
        } else if small.first().is_some_and(|post| post.0 != sb) {
            Some("the blinds are not next to each other")
        } else if request.ante > 0.0 && !antes.is_empty() && !order.iter().all(is_even) {
            Some("the antes are uneven")
        } else {
            None
        };
        let posted = big.first().map_or(0.0, |post| post.1);
        let due = blinds[1].min(players[bb].stack);
        let is_approximate = request.bb_ante > 0.0 && !is_same(posted, due);
        request.blinds = blinds;
        request.stacks = order.iter().map(|&player| players[player].stack).collect();
        Ok(Self { order, request, oddity, is_approximate })
    }
}
