//! Alpha spending: keeps the confidence level when bounds are tested again and again.
//!
//! The solver stops as soon as its bounds are low enough. If each test were at the full
//! significance level, enough tests would in the end pass by luck. So the total level `alpha` is
//! split equally among the `n` seats, and a seat's `k`-th test gets
//!
//! ```text
//! alpha_k = (alpha / n) * 2 / ((k + 1) * (k + 2))
//! ```
//!
//! The fractions 1/3, 1/6, 1/10 and so on sum to 1. By the union bound, the chance that any bound
//! of any seat is ever wrong is then at most `alpha`, however many tests there are.

use crate::random;

/// The state of a sequence of tests: the significance that is spent, and the seed of its deals.
pub(super) struct AlphaSpending {
    per_seat: f64,
    /// By seat: the number of tests so far.
    tests: Vec<u32>,
    seed: u64,
}

impl AlphaSpending {
    pub fn new(alpha: f64, seats: usize, seed: u64) -> Self {
        Self { per_seat: alpha / seats as f64, tests: vec![0; seats], seed }
    }

    /// The significance level for a seat's next test.
    pub fn spend(&mut self, seat: usize) -> f64 {
        self.tests[seat] += 1;
        let nth = f64::from(self.tests[seat]);
        self.per_seat * 2.0 / ((nth + 1.0) * (nth + 2.0))
    }

    /// A seed that no earlier pass has used, so that no strategy is tested on deals already seen.
    pub fn fresh_seed(&mut self) -> u64 {
        self.seed = random::derive(self.seed, &[]);
        self.seed
    }
}
