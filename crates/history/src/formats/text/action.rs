//! What a line says that a player did.

use super::layout::{BareRaise, Layout};
use super::line::Line;
use super::words::Verb;
use crate::record::printable;
use crate::{Fault, Flaw, Move};

/// `said` is what follows the player's name.
pub fn verb(layout: &Layout, said: Line<'_>) -> Option<Verb> {
    let fits = |phrases: &[&str]| phrases.iter().any(|phrase| said.starts(phrase));
    layout.words.verbs.iter().find(|(_, phrases)| fits(phrases)).map(|found| found.0)
}

/// Whether a bet has lost the end of its amount: a bracket is left open, or a raise is by more than its total.
fn is_cut_off(layout: &Layout, said: Line<'_>) -> bool {
    let is_open =
        |(open, close)| said.text.matches(open).count() > said.text.matches(close).count();
    let amounts = |to: usize| said.until(to).amount().ok().zip(said.from(to).amount().ok());
    [('[', ']'), ('(', ')')].into_iter().any(is_open)
        || said.lower.find(layout.words.to).and_then(amounts).is_some_and(|(by, total)| by > total)
}

/// The move, if it is one.
pub fn action(layout: &Layout, verb: Option<Verb>, said: Line<'_>) -> Result<Option<Move>, Flaw> {
    let is_bet = matches!(verb, Some(Verb::Call | Verb::Bet | Verb::Raise | Verb::AllIn));
    if is_bet && is_cut_off(layout, said) {
        return Err(said.broken(Fault::CutOff));
    }
    let total =
        said.lower.find(layout.words.to).map(|to| said.from(to).amount().map(Move::RaiseTo));
    Ok(Some(match verb {
        Some(Verb::Ante) => Move::Ante(said.amount()?),
        Some(Verb::SmallBlind | Verb::BigBlind) if said.has("out of position") => Move::ExtraPost,
        Some(Verb::SmallBlind) => Move::SmallBlind(said.amount()?),
        Some(Verb::BigBlind) => Move::BigBlind(said.amount()?),
        Some(Verb::ExtraPost) => Move::ExtraPost,
        Some(Verb::Fold) => Move::Fold,
        Some(Verb::Check) => Move::Call,
        Some(Verb::Call) => said.amount().map(|_| Move::Call)?,
        Some(Verb::Bet) => Move::RaiseBy(said.amount()?),
        Some(Verb::Raise) => total.unwrap_or_else(|| match layout.bare_raise {
            BareRaise::Wrong => Err(said.broken(Fault::NoRaiseSize)),
            BareRaise::Added => said.amount().map(Move::RaiseBy),
            BareRaise::Total => said.amount().map(Move::RaiseTo),
        })?,
        // Without an amount, it only remarks on the line before.
        Some(Verb::AllIn) if said.digits().is_some() => {
            total.unwrap_or_else(|| said.amount().map(Move::RaiseBy))?
        }
        None if layout.is_like_stars => Move::Unknown(printable(said.text)),
        _ => return Ok(None),
    }))
}
