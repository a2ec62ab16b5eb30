//! One firm's best output, when the later firms' replies give a price that is pieced together from lines.
//!
//! Outputs are measured by how far they lower the price, as `y = b*G*x`. The *residual price* `r` is
//! what the others' outputs so far leave of `a`. A firm that makes `y` leaves `s = r - y`, and the later
//! firms turn that into the final price `P(s)`. In units of `1/(b*G)`, the firm earns
//!
//! ```text
//! (P(s) - cost - k*y) * y - fixed cost        with k = (1 - G)/G
//! ```
//!
//! Its best output is nothing, or the peak on one piece of `P`, or just enough to reach a kink of `P`.
//! Each of those earns a parabola in `r`, and the reply follows whichever is highest.

use kinkou_algebra::Real;

use super::curve::{Line, Parabola, Piece, highest, in_order};
use super::envelope::upper_envelope;

/// A firm's costs, in those units.
#[derive(Clone, PartialEq)]
pub(super) struct Seller {
    pub cost: Real,
    pub fixed_cost: Real,
    /// `k`: how far its own output lowers its price beyond the others'.
    pub discount: Real,
}

impl Seller {
    /// What it earns if it produces, when its output and the final price are these lines.
    pub fn profit(&self, output: &Line, price: &Line) -> Parabola {
        price
            .less(&self.cost)
            .minus(&output.scaled(&self.discount))
            .times(output)
            .less(&self.fixed_cost)
    }

    /// Its best output for each residual price in `range`.
    pub fn reply(&self, prices: &[Piece], range: &Piece<()>) -> Vec<Piece> {
        let mut outputs = vec![range.with(Line::ZERO)];
        let mut profits = vec![range.with(Parabola::straight(Line::ZERO))];
        let mut consider = |output: Piece, price: &Line| {
            if output.from < output.to {
                let price = price.after(&Line::IDENTITY.minus(&output.value));
                profits.push(output.with(self.profit(&output.value, &price)));
                outputs.push(output);
            }
        };
        for piece in prices {
            self.peak_on(piece, range)
                .into_iter()
                .for_each(|output| consider(output, &piece.value));
        }
        for kink in in_order(prices.iter().flat_map(|piece| [piece.from.clone(), piece.to.clone()]))
        {
            if let Some(price) = highest(prices, &kink).filter(|price| *price > self.cost) {
                let output = Line::IDENTITY.less(&kink);
                consider(
                    Piece { from: kink, to: range.to.clone(), value: output },
                    &Line::flat(price),
                );
            }
        }
        upper_envelope(&profits)
            .iter()
            .map(|best| best.with(outputs[best.value].value.clone()))
            .collect()
    }

    /// The output at which its profit peaks, for the residual prices at which that leads to this piece.
    fn peak_on(&self, price: &Piece, range: &Piece<()>) -> Option<Piece> {
        let steepness = Some(&price.value.slope + &self.discount).filter(Real::is_positive)?;
        let output =
            price.value.less(&self.cost).scaled(&(Real::ONE / (Real::from(2) * steepness)));
        let left = Line::IDENTITY.minus(&output);
        let from = left.reaches(&price.from)?;
        let from = match output.reaches(&Real::ZERO) {
            Some(entry) => from.max(entry),
            None => output.constant.is_positive().then_some(from)?,
        };
        Some(Piece { from, to: left.reaches(&price.to)?.min(range.to.clone()), value: output })
    }
}
