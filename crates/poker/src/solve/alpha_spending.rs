//! Alpha spending: keeps the confidence level when bounds are tested again and again.
//!
//! The solver stops as soon as its bounds are low enough. If each test were at the full
//! significance level, enough tests would in the end pass by luck. So the total level `alpha` is
//! split among the `n` seats, with more for the later ones, whose many spots take the most samples. The
//! `k`-th test of the `i`-th seat gets
//!
//! ```text
//! alpha * (2 * i / (n * (n + 1))) / (k * (k + 1))
//! ```
//!
//! Both the seats' shares and the fractions 1/2, 1/6, 1/12 and so on sum to 1. By the union bound, the
//! chance that any bound of any seat is ever wrong is then at most `alpha`, however many tests there
//! are.

use crate::random;

/// The state of a sequence of tests: the significance that is spent, and the seed of its deals.
pub(super) struct AlphaSpending {
    alpha: f64,
    /// By seat: the number of tests so far.
    tests: Vec<u32>,
    seed: u64,
}

impl AlphaSpending {
    pub fn new(alpha: f64, seats: usize, seed: u64) -> Self {
        Self { alpha, tests: vec![0; seats], seed }
    }

    /// The significance level for a seat's next test.
    pub fn spend(&mut self, seat: usize) -> f64 {
        self.tests[seat] += 1;
        let nth = f64::from(self.tests[seat]);
        let seats = self.tests.len();
        let share = (2 * (seat + 1)) as f64 / (seats * (seats + 1)) as f64;
        self.alpha * share / (nth * (nth + 1.0))
    }

    /// A seed that no earlier test has used, so that no strategy is tested on deals already seen.
    pub fn fresh_seed(&mut self) -> u64 {
        self.seed = random::derive(self.seed, &[]);
        self.seed
    }
}
