//! Analyses a game, and gathers what is found into a result.

use std::sync::Arc;

use kinkou_algebra::Rational;
use kinkou_janken::{Game, Outcomes, Reading, Side, Solution, Verdict, clock, dominance, solve};

use super::{Circle, Record, Sign, SolveResult, Warp};
use crate::{Figure, Fraction};

const FORMAT: &str = "kinkou-janken-solution";
const VERSION: u32 = 1;
/// A floating-point answer passes if its gap is at most this part of the table's range.
const TOLERANCE: f64 = 1e-6;

impl SolveResult {
    pub(super) fn new(Reading { game, notes, .. }: Reading) -> Self {
        let outcomes = game.outcomes();
        let (solution, (dominance, circle)) = rayon::join(
            || solve(&game),
            || (dominance(&game), outcomes.as_ref().map(|outcomes| circle(&game, outcomes))),
        );
        let signs = |side: Side, verdicts: &[Verdict]| -> Vec<_> {
            let sign = |(at, verdict)| {
                sign(game.names(side), at, figures(&solution, side, at), verdict, outcomes.as_ref())
            };
            verdicts.iter().enumerate().map(sign).collect()
        };
        let (value, gap, checked, unique) = match &solution {
            Solution::Exact(found) => (
                (&found.value).into(),
                (&Rational::ZERO).into(),
                found.checked,
                Some(found.is_unique()),
            ),
            Solution::Approximate(found) => {
                let all = || game.payoffs().iter().flatten();
                let range = all()
                    .max()
                    .zip(all().min())
                    .map_or(0.0, |(most, least)| (most - least).to_f64().value());
                let scale = range.max(found.value.abs() * TOLERANCE);
                ((&found.value).into(), (&found.gap).into(), found.gap <= TOLERANCE * scale, None)
            }
        };
        let amusement = outcomes.as_ref().map(Outcomes::amusement);
        Self {
            format: FORMAT,
            version: VERSION,
            reading: if game.is_symmetric() { "matchups" } else { "payoffs" },
            exact: unique.is_some(),
            checked,
            gap,
            value,
            unique,
            efficient: dominance
                .rows
                .iter()
                .chain(&dominance.columns)
                .all(|sign| sign.replaced_by.is_empty()),
            fair: amusement.map(|amusement| amusement == 0),
            amusement,
            circle,
            notes,
            signs: signs(Side::Row, &dominance.rows),
            columns: (!game.is_symmetric()).then(|| signs(Side::Column, &dominance.columns)),
            game: Arc::new(game),
        }
    }
}

/// A sign's share, what it loses by, and its least and greatest share.
type Figures = (Figure, Figure, Option<(Fraction, Fraction)>);

fn figures(solution: &Solution, side: Side, sign: usize) -> Figures {
    let place = side as usize;
    match solution {
        Solution::Exact(found) => {
            let shares = [&found.rows, &found.columns][place];
            let range = ((&shares.least[sign]).into(), (&shares.most[sign]).into());
            ((&shares.mix[sign]).into(), (&found.shortfalls[place][sign]).into(), Some(range))
        }
        Solution::Approximate(found) => {
            // What a sign that is played seems to lose is part of the gap.
            let share = found.mixes[place][sign];
            (
                (&share).into(),
                if share > 0.0 { &0.0 } else { &found.shortfalls[place][sign] }.into(),
                None,
            )
        }
    }
}

fn sign(
    names: &[String],
    sign: usize,
    figures: Figures,
    verdict: &Verdict,
    outcomes: Option<&Outcomes>,
) -> Sign {
    let (probability, loses_by, range) = figures;
    let (min, max) = range.unzip();
    let part = |(other, share): &(usize, Rational)| (names[*other].clone(), share.into());
    Sign {
        name: names[sign].clone(),
        probability,
        min,
        max,
        loses_by,
        useless: !verdict.replaced_by.is_empty(),
        replaced_by: verdict.replaced_by.iter().map(|&other| names[other].clone()).collect(),
        beaten_by_mixture: verdict
            .mixture
            .as_ref()
            .map(|mixture| mixture.iter().map(part).collect()),
        removed_in_round: verdict.removed_in,
        record: outcomes.map(|all| all.record(sign)).map(|[wins, ties, losses]| Record {
            wins,
            ties,
            losses,
        }),
    }
}

fn circle(game: &Game, outcomes: &Outcomes) -> Circle {
    let found = clock(outcomes);
    let warp = |&(a, b): &(usize, usize)| {
        let payoff = &game.payoffs()[a][b];
        let (first, second) = if *payoff < Rational::ZERO { (b, a) } else { (a, b) };
        Warp { first, second, tie: payoff.is_zero() }
    };
    Circle {
        warps: found.warps.len(),
        minimal: found.is_minimal,
        clock: found.marks,
        pairs: found.warps.iter().map(warp).collect(),
        positions: found.positions,
    }
}
