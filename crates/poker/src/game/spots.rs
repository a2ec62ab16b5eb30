//! Which histories are spots at a table, and the ways to name one.
//!
//! A seat has a decision only if staying in would cost it more chips. One that is all-in from
//! posting, or whose blind already covers everyone who is still in, stays in for free. Its letter
//! in later histories is then always `A`.

use super::history::letters;
use super::{History, Table};
use crate::Error;

impl Table {
    /// Every spot, in order.
    pub fn spots(&self) -> Vec<History> {
        History::all(self.seats())
            .filter(|&spot| self.impossible_fold(spot).is_none() && self.has_decision(spot))
            .collect()
    }

    /// The spot of `seat` when the seats of `all_in` have gone all-in and the others before it
    /// have folded, or have stayed in because that cost them nothing.
    pub fn spot(&self, seat: usize, all_in: &[usize]) -> Result<History, Error> {
        if let Some(&late) = all_in.iter().find(|&&opponent| opponent >= seat) {
            return Err(Error::NotEarlier { seat: self.name(seat), opponent: self.name(late) });
        }
        let history = (0..seat).fold(History::FIRST, |history, earlier| {
            history.then(all_in.contains(&earlier) || !self.has_decision(history))
        });
        self.check_spot(history).map(|()| history)
    }

    /// Each seat's spot, where it has one, when nobody before it has chosen to go all-in.
    pub fn first_in(&self) -> Vec<History> {
        (0..self.seats()).filter_map(|seat| self.spot(seat, &[]).ok()).collect()
    }

    /// The spots that a seat's name, or a history with `?` for either letter, stands for.
    pub fn spots_matching(&self, text: &str) -> Result<Vec<History>, Error> {
        let seat = self.seat(text).ok();
        let pattern = letters(text);
        if pattern.bytes().all(|letter| b"AF".contains(&letter)) && !text.trim().is_empty() {
            let history = text.parse()?;
            return self.check_spot(history).map(|()| vec![history]);
        }
        let fits = |spot: &History| {
            let mut letters = spot.to_string().into_bytes().into_iter().zip(pattern.bytes());
            spot.seat() == pattern.len()
                && letters.all(|(is, wanted)| wanted == b'?' || wanted == is)
        };
        let mut spots = self.spots();
        spots.retain(|spot| seat.map_or_else(|| fits(spot), |seat| spot.seat() == seat));
        if spots.is_empty() {
            return Err(Error::NoMatch { text: text.to_owned(), seats: self.names_with_spots() });
        }
        Ok(spots)
    }

    /// The stack of a spot's seat, or the largest of those still in against it if that is smaller.
    /// It is in big blinds, before any posting.
    pub fn effective_stack(&self, spot: History) -> f64 {
        let others = spot.all_in().chain(spot.seat() + 1..self.seats());
        others.map(|other| self.stack(other)).fold(0.0, f64::max).min(self.stack(spot.seat()))
    }

    /// Says why a history is not a spot at this table, if it is not.
    pub fn check_spot(&self, spot: History) -> Result<(), Error> {
        let history = spot.name();
        if spot.seat() >= self.seats() {
            Err(Error::LongHistory { history, letters: spot.seat(), seats: self.seats() })
        } else if let Some(seat) = self.impossible_fold(spot) {
            Err(Error::ImpossibleFold { history, seat: self.name(seat) })
        } else if !self.has_decision(spot) {
            Err(Error::NoSpot { history, seat: self.name(spot.seat()) })
        } else {
            Ok(())
        }
    }

    /// Whether staying in would cost the next seat anything more.
    pub(crate) fn has_decision(&self, history: History) -> bool {
        let own = self.chips[history.seat()];
        let mut still_in = history.all_in().chain(history.seat() + 1..self.seats());
        own.wager() > own.blind && still_in.any(|other| self.chips[other].wager() > own.blind)
    }

    fn impossible_fold(&self, history: History) -> Option<usize> {
        (0..history.seat())
            .find(|&seat| !history.is_all_in(seat) && !self.has_decision(history.before(seat)))
    }

    fn names_with_spots(&self) -> String {
        let mut names: Vec<_> = self.spots().iter().map(|spot| self.name(spot.seat())).collect();
        names.dedup();
        if names.is_empty() { "none has a decision".to_owned() } else { names.join(", ") }
    }
}
