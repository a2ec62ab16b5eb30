//! A strategy for the whole table: the chance of going all-in for every history and hand, in one
//! flat array.

/// The number of starting hands.
pub(crate) const HANDS: usize = 169;

/// Every seat's chance of going all-in with each hand after each history.
#[derive(Clone)]
pub struct Strategy(pub(crate) Vec<f64>);

/// The index of a history and a hand in this crate's flat arrays. `all_in` is the mask of the
/// earlier seats that are all-in.
pub(crate) fn slot(seat: usize, all_in: u32, hand: usize) -> usize {
    ((1 << seat) + all_in as usize) * HANDS + hand
}

pub(crate) fn slots(seats: usize) -> usize {
    HANDS << seats
}

impl Strategy {
    /// Asks `all_in` about every history, as letters, and every hand.
    pub fn from_fn(seats: usize, all_in: impl Fn(&str, usize) -> f64) -> Self {
        let mut chances = vec![1.0; slots(seats)];
        for (seat, mask) in (0..seats).flat_map(|seat| (0..1 << seat).map(move |mask| (seat, mask)))
        {
            let history: String =
                (0..seat).map(|i| if mask >> i & 1 == 1 { 'A' } else { 'F' }).collect();
            for hand in 0..HANDS {
                chances[slot(seat, mask, hand)] = all_in(&history, hand);
            }
        }
        Self(chances)
    }

    /// The chance of going all-in with a hand after a history of letters.
    pub fn all_in(&self, history: &str, hand: usize) -> f64 {
        self.0[slot(history.len(), mask(history), hand)]
    }
}

pub(crate) fn mask(history: &str) -> u32 {
    history.bytes().enumerate().map(|(seat, letter)| u32::from(letter == b'A') << seat).sum()
}
