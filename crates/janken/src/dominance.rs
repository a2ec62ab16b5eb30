//! Signs that something else does better than.

use kinkou_algebra::{Integer, Rational, integers, sum};
use rayon::prelude::*;

use crate::lp::{Tableau, solve_game};
use crate::matrix::{earnings, floats};
use crate::{Game, Side};

/// The denominators that a mixture is rounded to, until one can be shown to work.
const ROUNDINGS: [u32; 9] = [2, 3, 4, 5, 10, 20, 100, 10_000, 1_000_000_000];

/// What does better than each sign.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dominance {
    /// The row player's signs.
    pub rows: Vec<Verdict>,
    /// The column player's, which in a symmetric game are the same.
    pub columns: Vec<Verdict>,
}

/// What does better than one sign: at least as well against every sign, and better against one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The signs that do, and that nothing does better than in turn. If there are any, it is useless.
    pub replaced_by: Vec<usize>,
    /// If it is not useless, a mixture that does, as signs and their shares. It is looked for only
    /// in a game that is solved exactly.
    pub mixture: Option<Vec<(usize, Rational)>>,
    /// The round, from 1, in which it goes when all useless signs are removed over and over.
    pub removed_in: Option<usize>,
}

/// Finds the useless signs, what is left without them, and the signs that a mixture beats.
pub fn dominance(game: &Game) -> Dominance {
    let sides = if game.is_symmetric() { &[Side::Row][..] } else { &[Side::Row, Side::Column] };
    let views: Vec<_> = sides.iter().map(|&side| game.seen_by(side)).collect();
    let ranks: Vec<_> = views.iter().map(|payoffs| ranks(payoffs)).collect();
    let rounds = rounds(&ranks);
    let has_mixtures = game.is_solved_exactly();
    let verdicts = |side: usize| -> Vec<_> {
        let payoffs = &views[side];
        let ranks = &ranks[side];
        let rough = if has_mixtures { floats(payoffs) } else { Vec::new() };
        let verdict = |sign: usize| {
            let is_useless = |sign: usize| rounds[side][sign] == Some(1);
            let replaces =
                |&other: &usize| !is_useless(other) && is_better(&ranks[other], &ranks[sign]);
            let may_lose = has_mixtures && !is_useless(sign) && !is_ever_best_alone(ranks, sign);
            Verdict {
                replaced_by: (0..ranks.len()).filter(replaces).collect(),
                mixture: may_lose.then(|| mixture(payoffs, &rough, sign)).flatten(),
                removed_in: rounds[side][sign],
            }
        };
        (0..ranks.len()).into_par_iter().map(verdict).collect()
    };
    let rows = verdicts(0);
    Dominance { columns: if game.is_symmetric() { rows.clone() } else { verdicts(1) }, rows }
}

/// Each payoff as its place in its column, which is all that comparing signs needs.
fn ranks(payoffs: &[Vec<Rational>]) -> Vec<Vec<i16>> {
    let column = |reply: usize| -> Vec<i16> {
        let mut sorted: Vec<_> = payoffs.iter().map(|row| &row[reply]).collect();
        sorted.sort_unstable();
        payoffs
            .iter()
            .map(|row| sorted.partition_point(|&other| *other < row[reply]) as i16)
            .collect()
    };
    let columns: Vec<_> = (0..payoffs[0].len()).into_par_iter().map(column).collect();
    (0..payoffs.len()).map(|sign| columns.iter().map(|column| column[sign]).collect()).collect()
}

fn is_better(one: &[i16], other: &[i16]) -> bool {
    one.iter().zip(other).all(|(a, b)| a >= b) && one != other
}

fn is_ever_best_alone(ranks: &[Vec<i16>], sign: usize) -> bool {
    ranks[sign].iter().any(|&rank| rank as usize == ranks.len() - 1)
}

/// By side and sign. Each round removes all that are useless against what the other side has left.
fn rounds(ranks: &[Vec<Vec<i16>>]) -> Vec<Vec<Option<usize>>> {
    let mut rounds: Vec<_> = ranks.iter().map(|side| vec![None; side.len()]).collect();
    for round in 1.. {
        let left = |side: usize| {
            Vec::from_iter((0..ranks[side].len()).filter(|&sign| rounds[side][sign].is_none()))
        };
        let useless = |side: usize| {
            let own = left(side);
            let replies = left(ranks.len() - 1 - side);
            let row = |&sign: &usize| {
                Vec::from_iter(replies.iter().map(|&reply| ranks[side][sign][reply]))
            };
            let rows: Vec<_> = own.iter().map(row).collect();
            let is_beaten = |&at: &usize| rows.iter().any(|other| is_better(other, &rows[at]));
            (0..own.len())
                .into_par_iter()
                .filter(is_beaten)
                .map(|at| (side, own[at]))
                .collect::<Vec<_>>()
        };
        let gone: Vec<_> = (0..ranks.len()).flat_map(useless).collect();
        if gone.is_empty() {
            break;
        }
        gone.into_iter().for_each(|(side, sign)| rounds[side][sign] = Some(round));
    }
    rounds
}

/// Floating point proposes either a mixture that beats the sign, or one of replies against which it
/// is the only best. Fractions check that, and decide the matter themselves if neither holds.
fn mixture(
    payoffs: &[Vec<Rational>],
    rough: &[Vec<f64>],
    sign: usize,
) -> Option<Vec<(usize, Rational)>> {
    let own = &payoffs[sign];
    let others: Vec<_> = (0..payoffs.len()).filter(|&other| payoffs[other] != *own).collect();
    let leads =
        |&other: &usize| rough[other].iter().zip(&rough[sign]).map(|(a, b)| a - b).collect();
    let [mix, replies] = solve_game(
        &Some(Vec::from_iter(others.iter().map(leads))).filter(|rows| !rows.is_empty())?,
    );

    let replies = Vec::from_iter(replies.iter().map(|share| Rational::from((share * 1e9) as u32)));
    let earned = earnings(payoffs, &replies);
    if others.iter().all(|&other| earned[other] < earned[sign]) {
        return None;
    }
    let beating = |weights: Vec<Rational>| {
        let total = sum(&weights);
        let used = others.iter().copied().zip(weights).filter(|(_, weight)| !weight.is_zero());
        let mixture: Vec<_> = used.map(|(other, weight)| (other, weight / &total)).collect();
        let lead = |reply: usize| {
            sum(mixture
                .iter()
                .map(|(other, share)| share * (&payoffs[*other][reply] - &own[reply])))
        };
        let leads = (0..own.len())
            .map(lead)
            .try_fold(false, |any, lead| (lead >= Rational::ZERO).then(|| any || !lead.is_zero()));
        (leads == Some(true)).then_some(mixture)
    };
    let rounded = |parts: u32| {
        mix.iter().map(|share| Rational::from((share * f64::from(parts)).round() as u32)).collect()
    };
    ROUNDINGS
        .into_iter()
        .map(rounded)
        .find_map(beating)
        .or_else(|| beating(widest_lead(payoffs, sign, &others)))
}

/// The weights, at most 1 in all, that are never behind the sign and lead it by the most in total.
fn widest_lead(payoffs: &[Vec<Rational>], sign: usize, others: &[usize]) -> Vec<Rational> {
    let behind = |reply: usize| {
        others
            .iter()
            .map(|&other| &payoffs[sign][reply] - &payoffs[other][reply])
            .chain([Rational::ZERO])
            .collect()
    };
    let constraints =
        (0..payoffs[sign].len()).map(behind).chain([vec![Rational::ONE; others.len() + 1]]);
    let mut tableau = Tableau::new(others.len(), constraints);
    let leads: Vec<_> =
        others.iter().map(|&other| sum(&payoffs[other]) - sum(&payoffs[sign])).collect();
    tableau.maximise(&integers(&leads).into_iter().enumerate().collect::<Vec<(usize, Integer)>>());
    tableau.vertex(others.len())
}
