//! The subgame-perfect equilibrium of firms in layers, by backward induction.
//!
//! Each [`Layer`], from the last to the first, turns the price function of those after it into its own.
//! Then they are played forwards from `a`. Earlier firms prefer a higher price, so that settles a tie,
//! and the choice among a layer's equilibria. The first layer has no earlier firms to please, so there
//! the formulas' point comes first, if it is an equilibrium.

use kinkou_algebra::Real;

use super::curve::{Line, Piece, highest, unbroken};
use super::layer::{Branch, Layer};
use super::reply::Seller;
use super::{Found, Gap, Method, Several};
use crate::limits::MAX_PIECES;
use crate::{Error, Market, Play, Rule};

/// The most other equilibria that are given in full.
const MOST_OTHERS: usize = 4;
/// The functions go on beyond `a` by one part in this many, to show whether `a` is at a kink.
const OVERHANG: i32 = 64;

struct Game<'a> {
    market: &'a Market,
    firms: &'a [Vec<usize>],
    layers: Vec<Layer>,
    /// The price function after the last layer, which changes nothing.
    end: [Piece; 1],
    a: Real,
    /// How far one unit lowers the residual price.
    unit: Real,
}

/// What one layer does on a path.
struct Turn {
    before: Real,
    outputs: Vec<Real>,
    after: Real,
}

impl Turn {
    fn new(branch: &Branch, before: Real) -> Self {
        let outputs: Vec<_> = branch.outputs.iter().map(|output| output.at(&before)).collect();
        Self { after: &before - outputs.iter().sum::<Real>(), before, outputs }
    }
}

pub(super) fn solve(
    firms: &[Vec<usize>],
    market: &Market,
    formulas: &Play,
) -> Result<Found, Error> {
    let game = Game::new(firms, market)?;
    let mut found = Found::by(Method::BackwardInduction, None);
    found.findings.gap = game.gap();
    let path = game.path_to(formulas).or_else(|| game.path_from(Vec::new()));
    let Some(path) = path.filter(|path| !game.touches_gap(path)) else {
        return Ok(found);
    };
    found.best_replies = Some(game.is_best(&path));
    found.findings.several = (0..firms.len()).find_map(|layer| game.several(layer, &path[layer]));
    found.play = Some(game.play(&path));
    Ok(found)
}

impl<'a> Game<'a> {
    fn new(firms: &'a [Vec<usize>], market: &'a Market) -> Result<Self, Error> {
        let a = Real::from(&market.a);
        let substitution = Real::from(&market.substitution);
        let unit = Real::from(&market.b) * &substitution;
        // Nobody makes anything at a residual price below every cost.
        let cheapest = market.costs.iter().map(Real::from).min().filter(|cost| *cost < a);
        let floor = cheapest.unwrap_or_else(|| &a - Real::ONE);
        let spare = (&a - &floor) / Real::from(OVERHANG);
        let range = Piece { from: floor - &spare, to: &a + spare, value: () };
        let seller = |&firm: &usize| Seller {
            cost: (&market.costs[firm]).into(),
            fixed_cost: &unit * Real::from(&market.fixed_costs[firm]),
            discount: (Real::ONE - &substitution) / &substitution,
        };
        let end = [range.with(Line::IDENTITY)];
        let mut layers: Vec<Layer> = Vec::new();
        for layer in firms.iter().rev() {
            let later = layers.last().map_or(&end[..], |layer| &layer.prices);
            layers.push(Layer::new(layer.iter().map(seller).collect(), later, &range)?);
            if layers.iter().flat_map(|layer| &layer.replies).map(Vec::len).sum::<usize>()
                > MAX_PIECES
            {
                return Err(Error::TooManyPieces);
            }
        }
        layers.reverse();
        Ok(Self { market, firms, layers, end, a, unit })
    }

    fn prices_after(&self, layer: usize) -> &[Piece] {
        self.layers.get(layer + 1).map_or(&self.end, |next| &next.prices)
    }

    /// Plays on from the turns so far. `None` if that meets a layer without a pure equilibrium.
    fn path_from(&self, mut path: Vec<Turn>) -> Option<Vec<Turn>> {
        for layer in &self.layers[path.len()..] {
            let residual = path.last().map_or(&self.a, |turn| &turn.after).clone();
            path.push(Turn::new(layer.played(&residual)?, residual));
        }
        Some(path)
    }

    /// The path that leads to the formulas' point, if that is an equilibrium in which all produce.
    fn path_to(&self, formulas: &Play) -> Option<Vec<Turn>> {
        let quantities = formulas.failing().is_empty().then(|| formulas.quantities())?;
        let outputs =
            Vec::from_iter(self.firms[0].iter().map(|&firm| &quantities[firm] * &self.unit));
        let branches = self.layers[0].branches.iter().filter(|branch| branch.covers(&self.a));
        let first = branches
            .map(|branch| Turn::new(&branch.value, self.a.clone()))
            .find(|turn| turn.outputs == outputs)?;
        self.path_from(vec![first]).filter(|path| self.quantities(path) == quantities)
    }

    /// The stretches of residual prices, below `a`, at which a layer has no pure equilibrium.
    fn gaps(&self, layer: usize) -> impl Iterator<Item = Piece<()>> {
        let prices = &self.layers[layer].prices;
        let starts = prices[1..].iter().map(|piece| &piece.from).chain([&self.a]);
        let all = prices.iter().zip(starts).map(|(last, next)| (&last.to, next.min(&self.a)));
        all.filter(|(from, to)| from < to).map(|(from, to)| Piece {
            from: from.clone(),
            to: to.clone(),
            value: (),
        })
    }

    /// A gap of the last layer that has one. The first layer is only ever at `a`.
    fn gap(&self) -> Option<Gap> {
        let later = (1..self.layers.len()).rev().find_map(|layer| {
            let gap = self.gaps(layer).last()?;
            let totals = [gap.to, gap.from].map(|residual| (&self.a - residual) / &self.unit);
            Some(Gap { firms: self.firms[layer].clone(), after: Some(totals) })
        });
        let first = || Gap { firms: self.firms[0].clone(), after: None };
        later.or_else(|| self.layers[0].played(&self.a).is_none().then(first))
    }

    /// Whether the smallest deviation could lead into a gap, so that the path is not even a local answer.
    fn touches_gap(&self, path: &[Turn]) -> bool {
        (1..path.len()).any(|layer| self.gaps(layer).any(|gap| gap.covers(&path[layer].before)))
    }

    /// Checks a path without the envelopes that it came from, by trying each firm on every piece.
    fn is_best(&self, path: &[Turn]) -> bool {
        let price = &path[path.len() - 1].after;
        path.iter().enumerate().all(|(layer, turn)| {
            let prices = self.prices_after(layer);
            let is_content = |(seller, output): (&Seller, &Real)| {
                let profit = match output.is_zero() {
                    true => Real::ZERO,
                    false => seller.profit(&Line::IDENTITY, &Line::flat(price.clone())).at(output),
                };
                let residual = &turn.after + output;
                let deviation = Line::flat(residual.clone()).minus(&Line::IDENTITY);
                let is_no_better = |piece: &Piece| {
                    let earned = seller.profit(&deviation, &piece.value);
                    earned.at(&earned.peak(&piece.from, (&piece.to).min(&residual))) <= profit
                };
                output.sign().is_ge()
                    && profit.sign().is_ge()
                    && prices.iter().filter(|piece| piece.from <= residual).all(is_no_better)
            };
            highest(prices, &turn.after).as_ref() == Some(price)
                && self.layers[layer].sellers.iter().zip(&turn.outputs).all(is_content)
        })
    }

    /// Whether the later firms' replies to a turn lead to this price, and each firm that produces earns something.
    fn can_happen(&self, layer: usize, turn: &Turn, price: &Real) -> bool {
        let is_willing = |(seller, output): (&Seller, &Real)| {
            let profit = seller.profit(&Line::IDENTITY, &Line::flat(price.clone()));
            output.is_zero() || profit.at(output).is_positive()
        };
        highest(self.prices_after(layer), &turn.after).as_ref() == Some(price)
            && self.layers[layer].sellers.iter().zip(&turn.outputs).all(is_willing)
    }

    /// A layer's other equilibria, after the same earlier choices as in its `turn`.
    fn several(&self, layer: usize, turn: &Turn) -> Option<Several> {
        let residual = &turn.before;
        // Like firms may trade places, or the firms may share out one total in endless ways.
        let mut has_unlisted = false;
        let mut rivals: Vec<Turn> = Vec::new();
        for branch in self.layers[layer].branches.iter().filter(|branch| branch.covers(residual)) {
            let other = Turn::new(&branch.value, residual.clone());
            let price = branch.value.price.at(residual);
            let is_inside = branch.surrounds(residual);
            // At the end of a branch some firm is indifferent, and does what the earlier ones prefer.
            let is_passed_over = layer > 0
                && !is_inside
                && Some(&price) < highest(&self.layers[layer].prices, residual).as_ref();
            if is_passed_over || !self.can_happen(layer, &other, &price) {
                continue;
            }
            has_unlisted |= branch.value.has_twins || branch.value.is_shared && is_inside;
            let is_new = rivals.iter().chain([turn]).all(|known| known.outputs != other.outputs);
            if is_new && rivals.len() < MOST_OTHERS {
                rivals.push(other);
            }
        }
        (has_unlisted || !rivals.is_empty()).then(|| {
            let paths = rivals
                .into_iter()
                .filter(|_| layer == 0)
                .filter_map(|first| self.path_from(vec![first]));
            Several {
                firms: self.firms[layer].clone(),
                others: paths.map(|path| self.quantities(&path)).collect(),
            }
        })
    }

    fn quantities(&self, path: &[Turn]) -> Vec<Real> {
        let mut quantities = vec![Real::ZERO; self.market.costs.len()];
        for (&firm, output) in
            self.firms.iter().flatten().zip(path.iter().flat_map(|turn| &turn.outputs))
        {
            quantities[firm] = output / &self.unit;
        }
        quantities
    }

    /// The figures of a path, with the pieces of the functions that hold there.
    fn play(&self, path: &[Turn]) -> Play {
        let quantities = self.quantities(path);
        let mut play = self.market.play(quantities.clone());
        for (layer, turn) in path.iter().enumerate() {
            let own = &self.layers[layer];
            let weight = unbroken(self.prices_after(layer), &turn.after, Line::clone)
                .map(|price| price.slope);
            for (place, &firm) in self.firms[layer].iter().enumerate() {
                // An output that is a line in the residual price falls with each quantity that went into that.
                let rule = |output: Line, layers: usize| {
                    let mut others = self.firms[..layers].concat();
                    others.retain(|&other| other != firm);
                    others.sort_unstable();
                    Rule::through(
                        &quantities[firm],
                        &quantities,
                        others.into_iter().map(|k| (k, -&output.slope)),
                    )
                };
                let strategy = match layer {
                    0 => Some(Line::ZERO),
                    _ => unbroken(&own.preferred, &turn.before, |&k| {
                        own.branches[k].value.outputs[place].clone()
                    }),
                };
                let reaction = unbroken(
                    &own.replies[place],
                    &(&turn.after + &turn.outputs[place]),
                    Line::clone,
                );
                let part = &mut play.firms[firm];
                part.weight.clone_from(&weight);
                part.strategy = strategy.map(|output| rule(output, layer));
                part.reaction = reaction.map(|output| rule(output, layer + 1));
            }
        }
        play
    }
}
