//! Games in which every pair is a win, a tie or a loss.

/// A symmetric game of win, tie and loss.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcomes(
    /// By sign and opponent: 1, 0 or -1.
    pub(crate) Vec<Vec<i8>>,
);

impl Outcomes {
    /// The number of signs.
    pub fn signs(&self) -> usize {
        self.0.len()
    }

    /// How many of the other signs a sign beats, ties with and loses to.
    pub fn record(&self, sign: usize) -> [usize; 3] {
        let count = |outcome| self.0[sign].iter().filter(|&&own| own == outcome).count();
        [count(1), count(0) - 1, count(-1)]
    }

    /// The sum over signs of the square of wins less losses. It is zero for a fair game.
    pub fn amusement(&self) -> u64 {
        let records = (0..self.signs()).map(|sign| self.record(sign));
        records.map(|[wins, _, losses]| (wins.abs_diff(losses) as u64).pow(2)).sum()
    }
}
