//! The end of a hand as a lottery with four outcomes.
//!
//! In pots, with `s` behind, the first player ends with
//!
//! | result | chance |
//! |---|---|
//! | `1 + s` | `w` |
//! | `1` | `p - w` |
//! | `0` | `1 - p - l` |
//! | `-s` | `l` |
//!
//! The mean of the result `x` is `m = p + s (w - l)`, and that of `x (x - 1)` is
//! `s (1 + s) (w + l)`. So `w + l` sets the variance, and `p` can then be chosen to give any mean.
//!
//! The fit knows nothing of the rule that no chance is negative. With `t = w + l` and `d = w - l`,
//! that rule is `|d| <= t` and `m - 1 + t / 2 <= (s + 1/2) d <= m - t / 2`. Some `d` meets it exactly
//! when `t <= 1`, `s t >= m - 1` and `s t >= -m`. Where the fit breaks it, the mean is kept first,
//! then the variance, and `d` moves as little as it can.

/// Real chances, which are named `p`, `w` and `l` above.
pub(super) struct Lottery {
    pub takes_pot: f64,
    pub wins_stack: f64,
    pub loses_stack: f64,
}

impl Lottery {
    /// The lottery with this mean whose chances of winning and losing the stack are nearest these.
    pub fn nearest(mean: f64, wins_stack: f64, loses_stack: f64, stack: f64) -> Self {
        let mean = mean.clamp(-stack, 1.0 + stack);
        let least_total = ((mean - 1.0).max(-mean) / stack).max(0.0);
        let total = (wins_stack + loses_stack).max(least_total).min(1.0);
        let least = ((mean - 1.0 + total / 2.0) / (stack + 0.5)).max(-total);
        let most = ((mean - total / 2.0) / (stack + 0.5)).min(total);
        let difference = (wins_stack - loses_stack).max(least).min(most).clamp(-total, total);
        Self {
            takes_pot: mean - stack * difference,
            wins_stack: (total + difference) / 2.0,
            loses_stack: (total - difference) / 2.0,
        }
    }
}
