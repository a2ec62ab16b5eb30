//! Forced bets that a history leaves out, or does not name.

use crate::{Event, Move, Record};

/// Names the events at these places, each of which is an all-in before the cards were dealt. Such a one
/// is the player's ante if they paid none and others did, and otherwise a blind.
pub fn name_all_ins(record: &mut Record, places: &[usize]) {
    let events = &mut record.events;
    let is_ante = |event: &Event| matches!(event.what, Move::Ante(_));
    let has_antes = events.iter().any(is_ante);
    let mut blinds = Vec::new();
    for &place in places {
        let Event { player, what: Move::RaiseBy(amount), .. } = events[place] else { continue };
        if has_antes && !events.iter().any(|event| is_ante(event) && event.player == player) {
            events[place].what = Move::Ante(amount);
        } else {
            blinds.push((place, amount));
        }
    }
    for (place, amount) in blinds.into_iter().rev() {
        let has_big = events.iter().any(|event| matches!(event.what, Move::BigBlind(_)));
        events[place].what =
            if has_big { Move::SmallBlind(amount) } else { Move::BigBlind(amount) };
    }
}

/// If no blind is posted, has the seats after the button post those that the header states.
pub fn add_blinds(record: &mut Record, line: usize) {
    let is_blind = |event: &Event| matches!(event.what, Move::SmallBlind(_) | Move::BigBlind(_));
    let (Some([small, big]), Some(button)) = (record.blinds, record.button) else { return };
    let players = &record.players;
    let mut order: Vec<_> =
        (0..players.len()).filter(|&player| players[player].stack > 0.0).collect();
    if order.len() < 2 || record.events.iter().any(is_blind) {
        return;
    }
    order.sort_by_key(|&player| (players[player].seat <= button, players[player].seat));
    if order.len() == 2 {
        // Heads-up the button posts the small blind.
        order.reverse();
    }
    let post = |player: usize, blind: f64, what: fn(f64) -> Move| {
        let ante = |event: &Event| match event.what {
            Move::Ante(ante) if event.player == player => ante,
            _ => 0.0,
        };
        let left = players[player].stack - record.events.iter().map(ante).sum::<f64>();
        (left > 0.0).then(|| Event {
            line,
            player,
            what: what(blind.min(left)),
            all_in: left <= blind,
        })
    };
    let posts = [post(order[0], small, Move::SmallBlind), post(order[1], big, Move::BigBlind)];
    record.events.splice(..0, posts.into_iter().flatten());
}
