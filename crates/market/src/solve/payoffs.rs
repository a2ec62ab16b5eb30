//! The one form of profit that the formulas solve, whatever the firms compete in.
//!
//! Firm `k` chooses `y[k]`. Before its fixed cost, it earns `y[k]` times the *margin*
//!
//! ```text
//! m[k] - B * (y[k] + g * the others' sum)
//! ```
//!
//! In quantities the choice is the quantity and the margin is the price less the cost, with
//! `m[k] = a - c[k]`, `B = b` and `g = G`. In prices the two change places: the choice is the price less
//! the cost, and the margin is the quantity. Inverting the demand for `n` goods gives
//!
//! ```text
//! h = G / (1 + (n - 1)*G)        B = (1 - h) / (b*(1 - G))        g = -h / (1 - h)
//! m[k] = (a - c[k] - h * sum of (a - c[j])) / (b*(1 - G))
//! ```
//!
//! A firm's *weight* `w[k]` is how far the sum `T` of all choices moves when its own moves by one. Its
//! margin then falls by `B * d[k]`, with the *own slope* `d[k] = 1 - g + g*w[k]`. So its profit peaks
//! where its margin is `B * d[k] * y[k]`, which is at
//!
//! ```text
//! y[k] = (m[k]/B - g*T) / (1 - g + d[k])
//! ```

use kinkou_algebra::{Rational, sum};

use super::Affine;
use crate::{Market, Play};

/// The `m`, `B` and `g` of a market.
pub(crate) struct Payoffs<'a> {
    pub market: &'a Market,
    pub intercepts: Vec<Rational>,
    pub slope: Rational,
    pub rivalry: Rational,
}

impl<'a> Payoffs<'a> {
    pub fn of(market: &'a Market) -> Self {
        Self::among(market, |_| true)
    }

    /// When only some goods are sold. The choices of the other firms must be zero.
    pub fn among(market: &'a Market, sells: impl Fn(usize) -> bool) -> Self {
        let rooms: Vec<_> = market.costs.iter().map(|cost| &market.a - cost).collect();
        let substitution = &market.substitution;
        if !market.is_in_prices() {
            return Self {
                market,
                intercepts: rooms,
                slope: market.b.clone(),
                rivalry: substitution.clone(),
            };
        }
        let sold: Vec<_> =
            (0..rooms.len()).filter(|&firm| sells(firm)).map(|firm| &rooms[firm]).collect();
        let others = Rational::from(sold.len().saturating_sub(1));
        let h = substitution / (Rational::ONE + others * substitution);
        let scale = &market.b * (Rational::ONE - substitution);
        let shared = &h * sum(sold);
        Self {
            market,
            intercepts: rooms.iter().map(|room| (room - &shared) / &scale).collect(),
            slope: (Rational::ONE - &h) / scale,
            rivalry: &h / (&h - Rational::ONE),
        }
    }

    pub fn own_slope(&self, weight: &Rational) -> Rational {
        Rational::ONE - &self.rivalry + &self.rivalry * weight
    }

    pub fn margins(&self, choices: &[Rational]) -> Vec<Rational> {
        let total = sum(choices);
        let margin = |(intercept, own): (&Rational, &Rational)| {
            intercept - &self.slope * (own + &self.rivalry * (&total - own))
        };
        self.intercepts.iter().zip(choices).map(margin).collect()
    }

    /// The choices at which each firm's profit peaks, but for those that are `given`. `None` unless there
    /// is exactly one such point.
    pub fn choices(
        &self,
        weights: &[Rational],
        given: impl Fn(usize) -> Option<Rational>,
    ) -> Option<Vec<Rational>> {
        // Each choice is `base - share * T`.
        let line = |(firm, weight): (usize, &Rational)| match given(firm) {
            Some(choice) => (choice, Rational::ZERO),
            None => {
                let below = Rational::ONE - &self.rivalry + self.own_slope(weight);
                (&self.intercepts[firm] / (&self.slope * &below), &self.rivalry / below)
            }
        };
        let lines: Vec<_> = weights.iter().enumerate().map(line).collect();
        let below = Rational::ONE + sum(lines.iter().map(|(_, share)| share));
        let total = (!below.is_zero()).then(|| sum(lines.iter().map(|(base, _)| base)) / below)?;
        Some(lines.into_iter().map(|(base, share)| base - share * &total).collect())
    }

    pub fn quantities(&self, choices: &[Rational]) -> Vec<Rational> {
        if self.market.is_in_prices() { self.margins(choices) } else { choices.to_vec() }
    }

    pub fn play(&self, choices: &[Rational]) -> Play {
        self.market.play(self.quantities(choices).into_iter().map(Into::into).collect())
    }

    /// Rewrites a function of the choices in what the firms see, which are prices and not markups. If it
    /// gives the choice of a firm, that is its `owner`.
    pub fn restate(&self, function: &mut Affine, owner: Option<usize>) {
        if self.market.is_in_prices() {
            let costs = &self.market.costs;
            let own = owner.map(|firm| costs[firm].clone()).unwrap_or_default();
            function.constant += own - function.change(costs);
        }
    }
}
