//! Analyses a game, and gathers what is found into a result.

use std::sync::Arc;

use kinkou_algebra::{Rational, sum};
use kinkou_janken::{
    Bimatrix, Clock, Counts, Doubt, Equilibria, Game, Outcomes, Reading, Side, Solution, Verdict,
    clock, dominance, dominance_in, doubt, equilibria, solve,
};
use kinkou_work::{InField, InputError};

use super::counted::{around, whole};
use super::equilibria::{range, shown};
use super::{Circle, CountedGames, Equilibrium, Record, Sign, SolveResult, Warp};
use crate::{Figure, Fraction};

const FORMAT: &str = "kinkou-janken-solution";
const VERSION: u32 = 1;
/// A floating-point answer passes if its gap is at most this part of the table's range.
const TOLERANCE: f64 = 1e-6;

/// A sign's share, what it loses by, and its least and greatest share.
type Figures = (Figure, Figure, Option<(Fraction, Fraction)>);

/// What solving a game says of it as a whole, and of each player's signs.
struct Solved {
    value: Figure,
    gap: Figure,
    checked: bool,
    exact: bool,
    unique: Option<bool>,
    figures: [Vec<Figures>; 2],
    equilibria: Option<Equilibria>,
}

impl SolveResult {
    /// `seed` is for the intervals of counted games.
    pub(super) fn new(reading: Reading, seed: u64) -> Result<Self, InputError> {
        let Reading { game, both, counts, dial, .. } = &reading;
        let general = both.as_ref().filter(|_| !reading.is_zero_sum());
        let outcomes = game.outcomes();
        let (solved, dominance, best_clock) = match general {
            Some(both) => (Solved::general(both)?, dominance_in(both), None),
            None => {
                let (solved, (dominance, best_clock)) = rayon::join(
                    || Solved::zero_sum(game, both.as_ref()),
                    || (dominance(game), outcomes.as_ref().map(clock)),
                );
                (solved?, dominance, best_clock)
            }
        };
        let Solved { value, gap, checked, exact, unique, figures: [rows, columns], equilibria } =
            solved;
        let doubt = counts.as_ref().and_then(|counts| doubt(counts, seed));
        let signs = |side: Side, figures: Vec<Figures>, verdicts: &[Verdict]| -> Vec<_> {
            let sign = |(at, figures)| {
                sign(game.names(side), at, figures, &verdicts[at], outcomes.as_ref())
            };
            figures.into_iter().enumerate().map(sign).collect()
        };
        let mut rows = signs(Side::Row, rows, &dominance.rows);
        counts.iter().for_each(|counts| add_counts(&mut rows, counts, doubt.as_ref()));
        let given_clock = || {
            let (marks, positions) = dial.clone()?;
            Some(Clock::at(outcomes.as_ref()?, marks, positions, best_clock.as_ref()?))
        };
        let amusement = outcomes.as_ref().map(Outcomes::amusement);
        Ok(Self {
            format: FORMAT,
            version: VERSION,
            reading: if general.is_some() {
                "pairs"
            } else if game.is_symmetric() {
                "matchups"
            } else {
                "payoffs"
            },
            zero_sum: general.is_none(),
            exact,
            checked,
            gap,
            value,
            even: game.even().into(),
            unique,
            efficient: dominance
                .rows
                .iter()
                .chain(&dominance.columns)
                .all(|sign| sign.replaced_by.is_empty()),
            fair: amusement.map(|amusement| amusement == 0),
            amusement,
            given_circle: given_clock().map(|found| circle(game, found)),
            circle: best_clock.map(|found| circle(game, found)),
            all_equilibria: equilibria.as_ref().map(|all| all.is_complete),
            equilibria: both
                .as_ref()
                .zip(equilibria)
                .map(|(both, all)| Equilibrium::all(both, &all)),
            counted: counts
                .as_ref()
                .map(|counts| CountedGames::new(counts, game.names(Side::Row), doubt.as_ref())),
            against: None,
            notes: reading.notes.clone(),
            signs: rows,
            columns: (!game.is_symmetric())
                .then(|| signs(Side::Column, columns, &dominance.columns)),
            read: Arc::new(reading),
        })
    }
}

impl Solved {
    /// With `both` players' payoffs, it lists the equilibria too, if it is exact.
    fn zero_sum(game: &Game, both: Option<&Bimatrix>) -> Result<Self, InputError> {
        let solution = solve(game);
        let figures = [Side::Row, Side::Column].map(|side| {
            (0..game.names(side).len()).map(|sign| figures(&solution, side, sign)).collect()
        });
        Ok(match &solution {
            Solution::Exact(found) => {
                let equilibria =
                    both.map(|both| equilibria(both, Some(found))).transpose().in_field("game")?;
                let checked = found.checked
                    && equilibria.iter().flat_map(|all| &all.found).all(|found| found.checked);
                let (value, gap) = ((&found.value).into(), (&Rational::ZERO).into());
                Self {
                    value,
                    gap,
                    checked,
                    exact: true,
                    unique: Some(found.is_unique()),
                    figures,
                    equilibria,
                }
            }
            Solution::Approximate(found) => {
                let all = || game.payoffs().iter().flatten();
                let range = all()
                    .max()
                    .zip(all().min())
                    .map_or(0.0, |(most, least)| (most - least).to_f64().value());
                let checked = found.gap <= TOLERANCE * range.max(found.value.abs() * TOLERANCE);
                let (value, gap) = ((&found.value).into(), (&found.gap).into());
                Self { value, gap, checked, exact: false, unique: None, figures, equilibria: None }
            }
        })
    }

    fn general(game: &Bimatrix) -> Result<Self, InputError> {
        let all = equilibria(game, None).in_field("game")?;
        let shown = shown(game, &all);
        let figures = [Side::Row, Side::Column].map(|side| {
            let sign = |(sign, (share, shortfall)): (usize, (&Rational, Rational))| {
                let range =
                    range(&all, side, sign).map(|(least, most)| (least.into(), most.into()));
                (share.into(), (&shortfall).into(), range)
            };
            shown.mixes[side as usize]
                .iter()
                .zip(shown.shortfalls(game, side))
                .enumerate()
                .map(sign)
                .collect()
        });
        Ok(Self {
            value: (&shown.payoffs[0]).into(),
            gap: (&Rational::ZERO).into(),
            checked: all.found.iter().all(|found| found.checked),
            exact: true,
            unique: all.is_complete.then_some(all.found.len() == 1),
            figures,
            equilibria: Some(all),
        })
    }
}

fn add_counts(signs: &mut [Sign], counts: &Counts, doubt: Option<&Doubt>) {
    for (at, sign) in signs.iter_mut().enumerate() {
        sign.games =
            Some(whole(sum((0..counts.signs()).map(|other| counts.record(at, other).games()))));
        sign.interval = doubt.map(|doubt| around(doubt.intervals[at], sign.probability.to_f64()));
        sign.chance_played = doubt
            .map(|doubt| Fraction(Rational::from(doubt.played[at]) / Rational::from(doubt.tables)));
    }
}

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
        interval: None,
        chance_played: None,
        games: None,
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

fn circle(game: &Game, found: Clock) -> Circle {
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
