//! Finds the signs that are weakly dominated, by another sign or by a mixture.
//!
//! Let `A[i][j]` be a player's payoff for their sign `i` against the reply `j`. A mixture `p` of
//! signs *weakly dominates* the sign `s` if
//!
//! ```text
//! sum over i of p[i] * A[i][j] >= A[s][j]    for every j, and strictly for some j
//! ```
//!
//! A sign that a single other sign dominates is called *useless*. Finding those needs only the
//! order of the payoffs in each column, so they are replaced by small integer ranks.
//!
//! For mixtures, floating point solves the game whose payoffs are `A[i][j] - A[s][j]`, and each
//! side of its solution may be a proof. If `s` does strictly better than every different sign
//! against the mix of replies, nothing dominates it, since a dominating mixture would do at least
//! as well there. If the mix of signs, once rounded, satisfies the inequalities, it dominates `s`.
//! Both are checked in fractions, and if neither holds, an exact linear program decides.

use kinkou_algebra::{Integer, Rational, integers, sum};
use rayon::prelude::*;

use crate::lp::{Tableau, solve_game};
use crate::matrix::{earnings, floats};
use crate::{Bimatrix, Game, Side};

/// The denominators to which a floating-point mixture is rounded, in turn, until one dominates.
/// Small ones come first, so that the mixture that is reported is easy to read.
const DENOMINATORS: [u32; 9] = [2, 3, 4, 5, 10, 20, 100, 10_000, 1_000_000_000];

/// A floating-point mix of replies is multiplied by this and cut to whole numbers, to be checked
/// exactly. It is the largest power of ten that fits a `u32`.
const REPLY_SCALE: f64 = 1e9;

/// What dominates each sign of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dominance {
    /// The row player's signs.
    pub rows: Vec<Verdict>,
    /// The column player's, which in a symmetric game are the same.
    pub columns: Vec<Verdict>,
}

/// What weakly dominates one sign: it does at least as well against every reply, and better against
/// some.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The signs that dominate it and are not dominated themselves. If there are any, it is
    /// useless.
    pub replaced_by: Vec<usize>,
    /// A mixture that dominates it, as signs and their shares. This is looked for only if no single
    /// sign dominates it, and only in a game that is solved exactly.
    pub mixture: Option<Vec<(usize, Rational)>>,
    /// The round, counted from 1, in which it is removed when all useless signs are removed over
    /// and over.
    pub removed_in: Option<usize>,
}

/// Finds the useless signs, what is left without them, and the signs that a mixture beats.
pub fn dominance(game: &Game) -> Dominance {
    let sides = if game.is_symmetric() { &[Side::Row][..] } else { &[Side::Row, Side::Column] };
    let views: Vec<_> = sides.iter().map(|&side| game.seen_by(side)).collect();
    verdicts(&views.iter().map(|view| &**view).collect::<Vec<_>>(), game.is_solved_exactly())
}

/// The same where each player has payoffs of their own.
pub fn dominance_in(game: &Bimatrix) -> Dominance {
    verdicts(&[game.payoffs(Side::Row), game.payoffs(Side::Column)], true)
}

/// `views` has each player's payoffs by their own sign, or in a symmetric game those of one.
fn verdicts(views: &[&[Vec<Rational>]], has_mixtures: bool) -> Dominance {
    let ranks: Vec<_> = views.iter().map(|payoffs| ranks(payoffs)).collect();
    let rounds = elimination_rounds(&ranks);
    let verdicts = |side: usize| -> Vec<_> {
        let payoffs = views[side];
        let ranks = &ranks[side];
        let float_payoffs = if has_mixtures { floats(payoffs) } else { Vec::new() };
        let verdict = |sign: usize| {
            let is_useless = |sign: usize| rounds[side][sign] == Some(1);
            let replaces =
                |&other: &usize| !is_useless(other) && dominates(&ranks[other], &ranks[sign]);
            let may_be_dominated =
                has_mixtures && !is_useless(sign) && !is_unique_best_reply(ranks, sign);
            Verdict {
                replaced_by: (0..ranks.len()).filter(replaces).collect(),
                mixture: may_be_dominated
                    .then(|| dominating_mixture(payoffs, &float_payoffs, sign))
                    .flatten(),
                removed_in: rounds[side][sign],
            }
        };
        (0..ranks.len()).into_par_iter().map(verdict).collect()
    };
    let rows = verdicts(0);
    Dominance { columns: if views.len() == 1 { rows.clone() } else { verdicts(1) }, rows }
}

/// Replaces each payoff by the number of smaller payoffs in its column.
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

fn dominates(one: &[i16], other: &[i16]) -> bool {
    one.iter().zip(other).all(|(a, b)| a >= b) && one != other
}

/// Whether the sign is strictly the best against some reply, in which case nothing dominates it.
fn is_unique_best_reply(ranks: &[Vec<i16>], sign: usize) -> bool {
    ranks[sign].iter().any(|&rank| rank as usize == ranks.len() - 1)
}

/// Iterated elimination: for each side and sign, the round in which it is removed, if any. Each
/// round removes every sign that is dominated against the replies that are left.
fn elimination_rounds(ranks: &[Vec<Vec<i16>>]) -> Vec<Vec<Option<usize>>> {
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
            let is_dominated = |&at: &usize| rows.iter().any(|other| dominates(other, &rows[at]));
            (0..own.len())
                .into_par_iter()
                .filter(is_dominated)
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

/// Finds a mixture of other signs that dominates this one, if there is any.
fn dominating_mixture(
    payoffs: &[Vec<Rational>],
    float_payoffs: &[Vec<f64>],
    sign: usize,
) -> Option<Vec<(usize, Rational)>> {
    let own = &payoffs[sign];
    let others: Vec<_> = (0..payoffs.len()).filter(|&other| payoffs[other] != *own).collect();
    let leads = |&other: &usize| {
        float_payoffs[other].iter().zip(&float_payoffs[sign]).map(|(a, b)| a - b).collect()
    };
    let [mix, replies] = solve_game(
        &Some(Vec::from_iter(others.iter().map(leads))).filter(|rows| !rows.is_empty())?,
    );

    let replies =
        Vec::from_iter(replies.iter().map(|share| Rational::from((share * REPLY_SCALE) as u32)));
    let earned = earnings(payoffs, &replies);
    if others.iter().all(|&other| earned[other] < earned[sign]) {
        return None;
    }
    let if_dominating = |weights: Vec<Rational>| {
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
    DENOMINATORS
        .into_iter()
        .map(rounded)
        .find_map(if_dominating)
        .or_else(|| if_dominating(exact_dominating_weights(payoffs, sign, &others)))
}

/// Solves a linear program for weights on the other signs. They sum to at most 1, their weighted
/// lead over the sign is not negative against any reply, and the total of those leads is as great
/// as it can be. That total is positive exactly if the sign is dominated.
fn exact_dominating_weights(
    payoffs: &[Vec<Rational>],
    sign: usize,
    others: &[usize],
) -> Vec<Rational> {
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
