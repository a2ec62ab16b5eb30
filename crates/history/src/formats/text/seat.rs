//! The line that gives a seat's player and stack.

use super::layout::Layout;
use super::line::Line;
use crate::{Fault, Flaw, Player, amount};

/// A player, and whether the line gives them the button.
pub struct Seated {
    pub player: Player,
    pub has_button: bool,
}

/// Reads what follows the seat's number. `None` for a player who is at the table but not in the hand.
pub fn player(layout: &Layout, seat: u64, line: Line<'_>) -> Result<Option<Seated>, Flaw> {
    let words = layout.words;
    // A name may hold brackets too, so the stack is in the last that could be one.
    let holds_amount = |&open: &usize| amount::leading(&line.text[open + 1..]).is_some();
    let open = match line.lower.rfind(words.chips) {
        Some(chips) => line.text[..chips].rfind('('),
        None if layout.is_like_stars => None,
        None => line.text.rmatch_indices('(').take(3).map(|found| found.0).find(holds_amount),
    };
    let Some(open) = open else {
        let is_out = !layout.is_like_stars && line.has_any(words.out_of_hand);
        return if is_out { Ok(None) } else { Err(line.broken(Fault::NoStack)) };
    };
    let inside = line.from(open + 1);
    let (stack, rest) =
        amount::leading(inside.text).ok_or_else(|| inside.broken(Fault::NotAnAmount))?;
    let rest = inside.from(inside.text.len() - rest.len());
    let player = Player {
        seat,
        name: line.text[..open].trim().to_owned(),
        stack,
        bounty: rest.has(words.bounty).then(|| rest.amount()).transpose()?,
        sits_out: rest.has_any(words.sits_out),
        ..Player::default()
    };
    Ok((!rest.has_any(words.out_of_hand))
        .then(|| Seated { player, has_button: rest.has("dealer") }))
}
