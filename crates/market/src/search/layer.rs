//! The equilibria among the firms of one layer, for every residual price that the earlier ones may leave.
//!
//! The firms all leave the same residual price `s` to the later ones. So each [reply](super::reply) is
//! turned round, to give the outputs that a firm would be content with for each `s`. Any choice of one
//! such output for each firm is an equilibrium, at the residual price `r = s + their sum`.

use kinkou_algebra::Real;

use super::curve::{Line, Parabola, Piece, covering, extend, highest, in_order};
use super::envelope::upper_envelope;
use super::reply::Seller;
use crate::Error;
use crate::limits::MAX_BRANCHES;

/// Equilibria that move in a straight line with `r`.
pub(super) struct Branch {
    pub outputs: Vec<Line>,
    /// The final price.
    pub price: Line,
    /// Whether like firms could exchange their outputs.
    pub has_twins: bool,
    /// Whether several firms hold `s` at a kink between them, and could share that out in other ways.
    pub is_shared: bool,
}

pub(super) struct Layer {
    pub sellers: Vec<Seller>,
    pub replies: Vec<Vec<Piece>>,
    pub branches: Vec<Piece<Branch>>,
    /// The numbers of the branches that the earlier firms prefer, which have the highest price.
    pub preferred: Vec<Piece<usize>>,
    /// The final price that those give. It has a gap where there is no pure equilibrium.
    pub prices: Vec<Piece>,
}

/// An output for each firm. Between kinks they are lines in `s`. At a kink each is a range, as a line
/// from its least at 0 to its most at 1.
#[derive(Clone)]
struct Combination {
    outputs: Vec<Line>,
    total: Line,
    has_twins: bool,
}

impl Layer {
    /// `later` is the final price for each residual price that the layer leaves.
    pub fn new(sellers: Vec<Seller>, later: &[Piece], range: &Piece<()>) -> Result<Self, Error> {
        let mut replies: Vec<Vec<Piece>> = Vec::new();
        for seller in &sellers {
            let twin = sellers.iter().zip(&replies).find(|(other, _)| *other == seller);
            replies
                .push(twin.map_or_else(|| seller.reply(later, range), |(_, reply)| reply.clone()));
        }
        let branches = branches(&replies, later, range)?;
        let price =
            |branch: &Piece<Branch>| branch.with(Parabola::straight(branch.value.price.clone()));
        let preferred = upper_envelope(&Vec::from_iter(branches.iter().map(price)));
        let mut prices = Vec::new();
        for piece in &preferred {
            extend(&mut prices, piece.with(branches[piece.value].value.price.clone()));
        }
        for point in branches.iter().filter(|branch| branch.from == branch.to) {
            raise(&mut prices, &point.from, point.value.price.at(&point.from));
        }
        Ok(Self { sellers, replies, branches, preferred, prices })
    }

    /// The equilibrium that is played at this residual price.
    pub fn played(&self, residual: &Real) -> Option<&Branch> {
        let price = highest(&self.prices, residual)?;
        let preferred =
            covering(&self.preferred, residual).iter().map(|piece| &self.branches[piece.value]);
        let mut all =
            preferred.chain(self.branches.iter().filter(|branch| branch.covers(residual)));
        all.find(|branch| branch.value.price.at(residual) == price).map(|branch| &branch.value)
    }
}

/// Lifts the price at a single point, if it is lower there.
fn raise(prices: &mut Vec<Piece>, at: &Real, price: Real) {
    if highest(prices, at).is_some_and(|known| known >= price) {
        return;
    }
    let mut place = prices.partition_point(|piece| piece.to <= *at);
    if let Some(split) = prices.get_mut(place).filter(|piece| piece.from < *at) {
        let before = Piece { to: at.clone(), ..split.clone() };
        split.from = at.clone();
        prices.insert(place, before);
        place += 1;
    }
    prices.insert(place, Piece { from: at.clone(), to: at.clone(), value: Line::flat(price) });
}

fn branches(
    replies: &[Vec<Piece>],
    later: &[Piece],
    range: &Piece<()>,
) -> Result<Vec<Piece<Branch>>, Error> {
    let left = |piece: &Piece| [&piece.from, &piece.to].map(|end| end - piece.value.at(end));
    let kinks = later.iter().flat_map(|piece| [piece.from.clone(), piece.to.clone()]);
    let cuts = in_order(replies.iter().flatten().flat_map(left).chain(kinks));
    // By cut, and then by firm: the outputs that it is content with there, and from there to the next cut.
    let mut at_cuts = vec![vec![Vec::new(); replies.len()]; cuts.len()];
    let mut between = vec![vec![Vec::new(); replies.len()]; cuts.len()];
    for (firm, reply) in replies.iter().enumerate() {
        for piece in reply {
            let [first, last] = left(piece).map(|end| cuts.partition_point(|cut| *cut < end));
            let Some(residual) = Line::IDENTITY.minus(&piece.value).inverse() else {
                at_cuts[first][firm].push([&piece.from, &piece.to].map(|end| piece.value.at(end)));
                continue;
            };
            let output = piece.value.after(&residual);
            for cut in first..=last {
                let there = output.at(&cuts[cut]);
                at_cuts[cut][firm].push([there.clone(), there]);
                between[cut][firm].extend((cut < last).then(|| output.clone()));
            }
        }
    }
    let mut all = Vec::new();
    for (cut, (there, onwards)) in at_cuts.into_iter().zip(between).enumerate() {
        let from = &cuts[cut];
        if let Some(price) = highest(later, from) {
            let ranges: Vec<_> = there.into_iter().map(joined).collect();
            all.extend(combinations(&ranges)?.into_iter().map(|found| found.at_kink(from, &price)));
        }
        if let Some(price) = covering(later, from).last().filter(|piece| piece.to > *from) {
            let stretch =
                Piece { from: from.clone(), to: cuts[cut + 1].clone(), value: &price.value };
            all.extend(combinations(&onwards)?.into_iter().map(|found| found.along(&stretch)));
        }
        if all.len() > MAX_BRANCHES {
            return Err(Error::TooManyPieces);
        }
    }
    all.retain(|branch| branch.from <= range.to);
    all.iter_mut().for_each(|branch| branch.to = (&branch.to).min(&range.to).clone());
    Ok(all)
}

/// Joins the ranges that overlap.
fn joined(mut ranges: Vec<[Real; 2]>) -> Vec<Line> {
    ranges.sort();
    ranges.dedup_by(|next, last| {
        let overlaps = next[0] <= last[1];
        if overlaps && next[1] > last[1] {
            last[1] = next[1].clone();
        }
        overlaps
    });
    ranges.into_iter().map(|[least, most]| Line { slope: most - &least, constant: least }).collect()
}

/// Every way to take one option of each firm. Of those with the same total, the one in which the first
/// firms produce is kept.
fn combinations(options: &[Vec<Line>]) -> Result<Vec<Combination>, Error> {
    let mut all = vec![Combination { outputs: Vec::new(), total: Line::ZERO, has_twins: false }];
    for own in options {
        let longer = |mut so_far: Combination, output: &Line| {
            so_far.total = so_far.total.plus(output);
            so_far.outputs.push(output.clone());
            so_far
        };
        let branch = |so_far| std::iter::repeat_n(so_far, own.len()).zip(own);
        all = all
            .into_iter()
            .flat_map(branch)
            .map(|(so_far, output)| longer(so_far, output))
            .collect();
        if own.len() > 1 {
            let idle = |found: &Combination| {
                Vec::from_iter(found.outputs.iter().map(|output| *output == Line::ZERO))
            };
            all.sort_by(|a, b| a.total.cmp(&b.total).then_with(|| idle(a).cmp(&idle(b))));
            all.dedup_by(|next, last| {
                let is_same = next.total == last.total;
                last.has_twins |= is_same;
                is_same
            });
        }
        if all.len() > MAX_BRANCHES {
            return Err(Error::TooManyPieces);
        }
    }
    Ok(all)
}

impl Combination {
    /// As `r` rises, each firm goes through its range at the same pace.
    fn at_kink(self, kink: &Real, price: &Real) -> Piece<Branch> {
        let residual = self.total.plus(&Line::flat(kink.clone()));
        let pace = residual.inverse().unwrap_or(Line::ZERO);
        let value = Branch {
            is_shared: self.outputs.iter().filter(|range| !range.slope.is_zero()).count() > 1,
            outputs: self.outputs.iter().map(|range| range.after(&pace)).collect(),
            price: Line::flat(price.clone()),
            has_twins: self.has_twins,
        };
        Piece { from: residual.at(&Real::ZERO), to: residual.at(&Real::ONE), value }
    }

    fn along(self, price: &Piece<&Line>) -> Piece<Branch> {
        let residual = self.total.plus(&Line::IDENTITY);
        let left = residual.inverse().expect("no firm makes less as the price rises");
        let value = Branch {
            outputs: self.outputs.iter().map(|output| output.after(&left)).collect(),
            price: price.value.after(&left),
            has_twins: self.has_twins,
            is_shared: false,
        };
        Piece { from: residual.at(&price.from), to: residual.at(&price.to), value }
    }
}
