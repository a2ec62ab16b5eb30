//! A firm's best choice of any size, when the others follow the rules of a [profile](super::profile).
//!
//! As its choice `t` rises from zero, every other choice is a straight line in `t` until some firm comes
//! in or goes out. So its profit is a parabola on each stretch, and the stretches are walked in turn.

use kinkou_algebra::{Rational, Real};

use super::Deviation;
use super::curve::{Line, Parabola};
use super::profile::Profile;
use crate::limits::MAX_PIECES;
use crate::{Error, Market};

/// The market from one value of `t` until the next change.
struct Stretch {
    from: Real,
    to: Option<Real>,
}

impl Stretch {
    /// Whether a line is positive here. The stretch is cut short where that would change.
    fn is_positive(&mut self, line: &Line) -> bool {
        let sign = line.at(&self.from).sign();
        if sign.is_ne() && sign == line.slope.sign().reverse() {
            self.to = self.to.take().into_iter().chain(line.reaches(&Real::ZERO)).min();
        }
        sign.then(line.slope.sign()).is_gt()
    }

    /// Each firm's choice, or `None` if it stays out. `order` has leaders first.
    fn choices(&mut self, profile: &Profile, order: &[usize], mover: usize) -> Vec<Option<Line>> {
        let mut choices: Vec<Option<Line>> = vec![None; order.len()];
        for &firm in order {
            let rule = &profile.rules[firm];
            let moves = rule
                .terms
                .iter()
                .filter_map(|(seen, slope)| Some(choices[*seen].as_ref()?.scaled(slope)));
            choices[firm] = if firm == mover {
                Some(Line::IDENTITY)
            } else {
                let choice =
                    moves.fold(Line::flat(rule.constant.clone()), |sum, line| sum.plus(&line));
                self.is_positive(&choice.less(&profile.thresholds[firm])).then_some(choice)
            };
        }
        choices
    }

    /// What each firm sells at these markups. One without a fixed cost that is out still offers its good at cost.
    fn sales(&mut self, market: &Market, markups: &[Option<Line>]) -> Vec<Line> {
        let offer = |(firm, markup): (usize, &Option<Line>)| {
            let markup =
                markup.clone().or(market.fixed_costs[firm].is_zero().then_some(Line::ZERO))?;
            Some((firm, markup.plus(&Line::flat((&market.costs[firm]).into()))))
        };
        let mut offers: Vec<_> = markups.iter().enumerate().filter_map(offer).collect();
        offers.sort_by_cached_key(|(_, price)| (price.at(&self.from), price.slope.clone()));
        // The price above which a good is not bought is a mean of `a` and the prices of those that are.
        let substitution = Real::from(&market.substitution);
        let mut count = Real::ONE - &substitution;
        let mut total = Line::flat(&count * Real::from(&market.a));
        let mut choke_price = Line::flat((&market.a).into());
        for (_, price) in &offers {
            let room = choke_price.minus(price);
            if room.at(&self.from).sign().then(room.slope.sign()).is_gt() {
                total = total.plus(&price.scaled(&substitution));
                count = count + &substitution;
                choke_price = total.scaled(&(Real::ONE / &count));
            }
        }
        let per_unit =
            Real::from(Rational::ONE / (&market.b * (Rational::ONE - &market.substitution)));
        let mut sales = vec![Line::ZERO; markups.len()];
        for (firm, price) in offers {
            let room = choke_price.minus(&price);
            if self.is_positive(&room) {
                sales[firm] = room.scaled(&per_unit);
            }
        }
        sales
    }

    /// The best choice here. On a last stretch along which profit rises for ever, it is one that beats `now`.
    fn best(&self, profit: &Parabola, now: &Real) -> Real {
        let is_rising = profit.bend.sign().then(profit.line.slope.sign()).is_gt();
        let doubling = std::iter::successors(Some(&self.from + Real::ONE), |t| Some(t + t));
        let to = self.to.clone().or_else(|| match is_rising {
            true => doubling.into_iter().find(|t| profit.at(t) > *now),
            false => profit.vertex(),
        });
        profit.peak(&self.from, to.as_ref().map_or(&self.from, |to| to.max(&self.from)))
    }
}

/// The firm's best deviation, if it earns more by that than on the path.
pub(super) fn best(
    market: &Market,
    profile: &Profile,
    order: &[usize],
    firm: usize,
) -> Result<Option<Deviation>, Error> {
    let now = &profile.play.firms[firm].profit;
    let mut best: Option<Deviation> = None;
    let mut stretch = Stretch { from: Real::ZERO, to: None };
    for _ in 0..MAX_PIECES {
        let choices = stretch.choices(profile, order, firm);
        let (quantities, margin, offset) = if market.is_in_prices() {
            let sales = stretch.sales(market, &choices);
            let own = sales[firm].clone();
            (sales, own, Real::from(&market.costs[firm]))
        } else {
            let quantities: Vec<_> =
                choices.into_iter().map(|choice| choice.unwrap_or(Line::ZERO)).collect();
            let others = quantities
                .iter()
                .fold(Line::ZERO, |sum, line| sum.plus(line))
                .minus(&Line::IDENTITY);
            let crowding = others.scaled(&(&market.substitution).into()).plus(&Line::IDENTITY);
            let room = Line::flat((&market.a - &market.costs[firm]).into());
            (quantities, room.minus(&crowding.scaled(&(&market.b).into())), Real::ZERO)
        };
        let earned = margin.times(&Line::IDENTITY).less(&(&market.fixed_costs[firm]).into());
        let choice = stretch.best(&earned, now);
        let profit = earned.at(&choice);
        if profit > *best.as_ref().map_or(now, |best| &best.profit) {
            let idle =
                (0..order.len()).filter(|&other| quantities[other].at(&choice).is_zero()).collect();
            best = Some(Deviation { firm, choice: choice + offset, profit, idle });
        }
        let Some(from) = stretch.to else { return Ok(best) };
        stretch = Stretch { from, to: None };
    }
    Err(Error::TooManyPieces)
}
