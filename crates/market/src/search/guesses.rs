//! Looks for an equilibrium by guessing who produces, and testing every firm's large deviations.
//!
//! The first guess is that all do. Each guess that fails suggests the next: without a firm that makes a
//! loss, with one that would come in, or with one kept out by those who gain from that. The search is
//! not complete, so it may miss an equilibrium, and it does not look for a second.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::profile::{Deterrence, Guess, Profile};
use super::{Deviation, Found, Method, deviation};
use crate::limits::MAX_GUESSES;
use crate::{Error, Market, Play, Structure};

pub(super) fn search(
    structure: &Structure,
    market: &Market,
    formulas: &Play,
) -> Result<Found, Error> {
    let order = structure.leaders_first();
    let mut fallback = Found::by(Method::KeptStrategies, Found::untested(formulas).play);
    let mut waiting = VecDeque::from([Guess::default()]);
    let mut tried = Vec::new();
    // Dropping the firms that make a loss may take one guess for each.
    while tried.len() < MAX_GUESSES + structure.firms()
        && let Some(guess) = waiting.pop_front()
    {
        if tried.contains(&guess) {
            continue;
        }
        tried.push(guess.clone());
        let Some(profile) = Profile::new(structure, market, &guess)? else { continue };
        if let Some(weakest) = weakest(&profile.play, market, &guess) {
            waiting.push_back(guess.without(&[weakest]));
            continue;
        }
        let entrants = entrants(&profile, &guess);
        if !entrants.is_empty() {
            waiting
                .extend(entrants.iter().flat_map(|&firm| guess.admitting(firm, structure, market)));
            continue;
        }
        let mut deviations =
            order.iter().map(|&firm| deviation::best(market, &profile, &order, firm));
        match deviations.find_map(Result::transpose).transpose() {
            // In the next four, no firm has a deviation that pays.
            Ok(None) if guess.out.is_empty() => {
                return Ok(Found::by(Method::KeptStrategies, fallback.play));
            }
            Ok(None) if guess.is_believable(structure, market) => {
                return Ok(Found::by(
                    Method::KeptStrategies,
                    Some(profile.into_play(market, &guess)),
                ));
            }
            Ok(None) if fallback.play.is_none() && guess.holds_nearby(&profile) => {
                fallback.play = Some(profile.into_play(market, &guess));
            }
            Ok(None) => {}
            Ok(Some(deviation)) => {
                waiting.extend(guess.after(&deviation, structure, market));
                if guess.out.is_empty() {
                    fallback.findings.deviation = Some(deviation);
                }
            }
            Err(Error::TooManyPieces) if market.is_plain() => {
                fallback.findings.is_beyond_limit = true;
                break;
            }
            Err(error) => return Err(error),
        }
    }
    if fallback.play.is_some() && fallback.findings.deviation.is_none() {
        fallback.findings.method = None;
    }
    Ok(fallback)
}

/// The firms that are out and would come in. The keenest is first, so that their numbering does not decide.
fn entrants(profile: &Profile, guess: &Guess) -> Vec<usize> {
    let mut entrants = guess.out.clone();
    entrants.retain(|&firm| profile.slack(firm).is_positive());
    entrants.sort_by_cached_key(|&firm| Reverse(profile.slack(firm)));
    entrants
}

/// Of the producers that fail, the dearest with no positive quantity, or else the one that loses most.
fn weakest(play: &Play, market: &Market, guess: &Guess) -> Option<usize> {
    let failing = play.failing().into_iter().filter(|&firm| guess.sells(firm));
    failing.max_by_key(|&firm| {
        let part = &play.firms[firm];
        ((!part.quantity.is_positive()).then_some(&market.costs[firm]), -&part.profit)
    })
}

impl Guess {
    fn without(&self, firms: &[usize]) -> Self {
        let mut out = [&self.out, firms].concat();
        out.sort_unstable();
        out.dedup();
        Self { out, deterrence: None }
    }

    /// A firm that would come in is let in, or else deterred.
    fn admitting(&self, entrant: usize, structure: &Structure, market: &Market) -> Vec<Self> {
        let mut with = self.without(&[]);
        with.out.retain(|&firm| firm != entrant);
        [vec![with], self.deterring(entrant, structure, market)].concat()
    }

    /// A firm is kept out by all the first movers, or by one of them or of those that it sees.
    fn deterring(&self, of: usize, structure: &Structure, market: &Market) -> Vec<Self> {
        let first =
            (0..structure.firms()).filter(|&firm| self.moves_first(firm, structure, market));
        let seen = structure.seen_by(of).filter(|&firm| self.sells(firm));
        let groups = std::iter::once(first.clone().collect())
            .chain(first.chain(seen).map(|firm| vec![firm]));
        groups
            .map(|by| Self { out: self.out.clone(), deterrence: Some(Deterrence { by, of }) })
            .collect()
    }

    /// Whether a firm produces, and sees nobody but firms that the price alone keeps out.
    fn moves_first(&self, firm: usize, structure: &Structure, market: &Market) -> bool {
        let is_harmless = |seen: usize| !self.sells(seen) && market.fixed_costs[seen].is_zero();
        self.sells(firm) && structure.seen_by(firm).all(is_harmless)
    }

    /// A deterring firm keeps its choice whatever it sees. After a large deviation, only a first mover would. And
    /// in prices, the rules leave out how the others would answer a firm that pays its fixed cost to come in.
    fn is_believable(&self, structure: &Structure, market: &Market) -> bool {
        let mut deterring = self.deterrence.iter().flat_map(|deterrence| &deterrence.by);
        let is_linked = |firm: usize| structure.links().any(|(a, b)| a == firm || b == firm);
        let is_doubtful = |&firm: &usize| {
            market.is_in_prices() && !market.fixed_costs[firm].is_zero() && is_linked(firm)
        };
        deterring.all(|&firm| self.moves_first(firm, structure, market))
            && !self.out.iter().any(is_doubtful)
    }

    /// After a small deviation any of them would, if it is the only producer that the deterred firm heeds.
    fn holds_nearby(&self, profile: &Profile) -> bool {
        self.deterrence.iter().all(|Deterrence { by, of }| {
            profile.rules[*of].terms.iter().all(|(seen, _)| by.contains(seen) || !self.sells(*seen))
        })
    }

    fn after(&self, deviation: &Deviation, structure: &Structure, market: &Market) -> Vec<Self> {
        if !self.sells(deviation.firm) {
            return self.admitting(deviation.firm, structure, market);
        }
        let fewer = self.without(&deviation.idle);
        let deterred =
            deviation.idle.iter().flat_map(|&firm| fewer.deterring(firm, structure, market));
        std::iter::once(fewer.clone()).chain(deterred).collect()
    }
}
