//! Turns the last few throws into a context, which is the key under which the next throw is
//! counted.
//!
//! A [`View`] picks out one aspect of each throw, such as the opponent's sign or who won, and the
//! context is a hash of that aspect over some number of throws.

use std::collections::VecDeque;

/// The hash of an empty context. It is arbitrary, but not zero, which multiplying would not change.
const HASH_SEED: u64 = 0x2545_f491_4f6c_dd1d;
/// 2^64 over the golden ratio. Multiplying by it spreads small codes into the high bits, which
/// choose the slot in the table.
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
/// Rotating brings the well-mixed high bits down again before the next throw is added.
const HASH_ROTATION: u32 = 29;

/// Both players' signs in one throw, and how they differed from the throw before.
#[derive(Clone, Copy, Default)]
pub(super) struct Throw {
    pub own: usize,
    pub theirs: usize,
    /// 0 for a loss, 1 for a tie and 2 for a win.
    pub outcome: usize,
    /// How many best replies lead from the opponent's previous sign to this one.
    pub shift: usize,
    /// The same for the player's own signs.
    pub own_shift: usize,
}

/// The aspect of each throw that a context is made of.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum View {
    Theirs,
    Own,
    Both,
    /// Who won.
    Outcomes,
    /// Who won, and how the opponent then shifted.
    Shifts,
    TheirShifts,
    OwnShifts,
}

impl View {
    /// Whether what follows is counted in steps from the last throw, rather than in signs.
    pub fn is_relative(self) -> bool {
        !matches!(self, Self::Theirs | Self::Own | Self::Both)
    }

    /// A hash of the latest `length` throws. `past` has the latest first.
    pub fn context(self, past: &VecDeque<Throw>, length: usize) -> u64 {
        let code = |throw: &Throw| match self {
            Self::Theirs => throw.theirs,
            Self::Own => throw.own,
            Self::Both => throw.own << 16 | throw.theirs,
            Self::Outcomes => throw.outcome,
            Self::Shifts => throw.shift << 2 | throw.outcome,
            Self::TheirShifts => throw.shift,
            Self::OwnShifts => throw.own_shift,
        };
        let mix = |hash: u64, code: usize| {
            (hash.rotate_left(HASH_ROTATION) ^ code as u64).wrapping_mul(HASH_MULTIPLIER)
        };
        past.iter().take(length).map(code).fold(HASH_SEED, mix)
    }
}
