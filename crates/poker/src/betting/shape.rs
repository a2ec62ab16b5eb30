//! The shape of a betting tree: which limps, calls and raises it offers beside folding and all-in.

use super::Code;
use crate::Error;
use crate::limits::{MAX_SEATS, MAX_SIZES, MAX_STACK};

/// Who may limp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limp {
    /// Nobody.
    None,
    /// The small blind.
    SmallBlind,
    /// Every seat.
    All,
}

/// When a seat may call a raise and keep chips behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Calls {
    /// Never.
    None,
    /// If nobody has a decision after the call.
    Closing,
    /// Always.
    All,
}

/// The sizes of one kind of raise, which may differ by seat.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sizes {
    usual: Vec<f64>,
    by_seat: [Option<Vec<f64>>; MAX_SEATS],
}

impl Sizes {
    /// Sets the sizes of one seat, or those of every seat that has none of its own.
    ///
    /// # Panics
    ///
    /// If the seat is beyond the tenth.
    pub fn set(&mut self, seat: Option<usize>, sizes: &[f64]) -> Result<(), Error> {
        if let Some(&size) = sizes.iter().find(|&&size| !(size > 1.0 && size <= MAX_STACK)) {
            return Err(Error::RaiseSize(size));
        }
        if sizes.len() > MAX_SIZES {
            return Err(Error::RaiseSizes(sizes.len()));
        }
        match seat {
            Some(seat) => self.by_seat[seat] = Some(sizes.to_vec()),
            None => self.usual = sizes.to_vec(),
        }
        Ok(())
    }

    /// The sizes that a seat may use.
    pub fn of(&self, seat: usize) -> &[f64] {
        self.by_seat.get(seat).and_then(Option::as_ref).unwrap_or(&self.usual)
    }

    fn only(size: f64) -> Self {
        Self { usual: vec![size], ..Self::default() }
    }
}

/// The actions that a [`Tree`](super::Tree) offers. The default is the standard tree.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shape {
    /// The first raise when nobody has limped, in big blinds.
    pub open: Sizes,
    /// The first raise after a limp, in big blinds. Each further limper adds one.
    pub isolate: Sizes,
    /// A later raise, in multiples of the bet that it faces.
    pub reraise: Sizes,
    /// Who may limp.
    pub limp: Limp,
    /// When a raise may be called with chips behind.
    pub calls: Calls,
    /// The most raises short of all-in in one hand.
    pub max_raises: usize,
    /// A raise is offered only if it is below this share of the effective stack.
    pub commit: f64,
    /// The seats that only fold or go all-in, and check when that is free.
    pub push_fold_seats: Vec<usize>,
    /// A history whose limps, calls and raises are offered whatever the rest says. Its raise takes the
    /// place of a spot's other raises or, if it is not below `commit`, of the all-in.
    pub line: Vec<Code>,
}

impl Default for Shape {
    fn default() -> Self {
        Self {
            open: Sizes::only(2.0),
            isolate: Sizes::only(3.0),
            reraise: Sizes::default(),
            limp: Limp::SmallBlind,
            calls: Calls::Closing,
            max_raises: 1,
            commit: 0.5,
            push_fold_seats: Vec::new(),
            line: Vec::new(),
        }
    }
}

impl Shape {
    /// The smallest tree, in which every seat folds or goes all-in.
    pub fn push_fold() -> Self {
        Self { push_fold_seats: (0..MAX_SEATS).collect(), ..Self::default() }
    }
}
