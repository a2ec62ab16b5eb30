//! Small forecasters, each of which goes by what followed one kind of context.

use std::collections::VecDeque;

use super::tally::{Counts, KEPT, Tally};
use super::{Ingredient, Stakes, best, weigh};

/// How many throws back a context may look.
const LENGTHS: [usize; 8] = [1, 2, 3, 4, 6, 8, 12, 16];
const MEMORY: usize = 16;
/// The part of a context's past that is kept each time that it comes up again.
const RATES: [f32; 3] = [0.9999, 0.9, 0.0];
/// The weight of not knowing, in throws, that every count starts with.
const DOUBT: f32 = 0.6;
/// How sure it is that an opponent who expects a sign would make the best reply to it.
const SHREWDNESS: f32 = 0.9;

#[derive(Clone, Copy, PartialEq)]
enum View {
    Theirs,
    Own,
    Both,
    /// Who won.
    Outcomes,
    /// Who won, and how the opponent then shifted.
    Shifts,
    TheirShifts,
    OwnShifts,
    /// The opponent's signs, and where the throw falls in a cycle of this length.
    Period(u64),
}

#[derive(Clone, Copy, Default)]
struct Throw {
    own: usize,
    theirs: usize,
    outcome: i8,
    shift: usize,
    own_shift: usize,
}

/// By rate of forgetting, what followed: the opponent's sign and its own. For shifts, the steps to
/// each of those from that side's last sign, and then to the opponent's from its own last.
type Followers = [[Counts; 3]; RATES.len()];

/// One expert's view of the next throw. What its weights leave is spread over all signs.
#[derive(Clone, Copy, Default)]
pub(super) struct Forecast {
    pub counts: Counts,
    /// Its own best reply to that, unless it has no view.
    pub reply: Option<usize>,
}

pub(super) struct Experts {
    /// Each view, its length, whether it counts steps rather than signs, and its counts.
    contexts: Vec<(View, usize, bool, Tally<Followers>)>,
    rates: &'static [f32],
    levels: usize,
    has_own_history: bool,
    /// The latest first.
    past: VecDeque<Throw>,
    throws: u64,
    pub forecasts: Vec<Forecast>,
}

impl Experts {
    pub fn new(stakes: &Stakes, is_symmetric: bool, without: &[Ingredient]) -> Self {
        let has = |ingredient| !without.contains(&ingredient);
        let views = [View::Theirs, View::Own]
            .into_iter()
            .chain(has(Ingredient::JointContexts).then_some(View::Both));
        let mut contexts = vec![(View::Theirs, 0, false)];
        contexts.extend(views.flat_map(|view| LENGTHS.map(|length| (view, length, false))));
        if is_symmetric && has(Ingredient::Shifts) {
            let views = [View::Outcomes, View::Shifts, View::TheirShifts, View::OwnShifts];
            contexts.push((View::Outcomes, 0, true));
            contexts.extend(
                views.into_iter().flat_map(|view| [1, 2].map(|length| (view, length, true))),
            );
        }
        if has(Ingredient::Periods) {
            contexts.extend((2..=6).map(|period| (View::Period(period), 1, false)));
        }
        let rates = match (has(Ingredient::Counts), has(Ingredient::Forgetting)) {
            (false, _) => &RATES[2..],
            (true, false) => &RATES[..1],
            (true, true) => &RATES,
        };
        let mut experts = Self {
            contexts: contexts
                .into_iter()
                .map(|(view, length, is_relative)| (view, length, is_relative, Tally::new()))
                .collect(),
            rates,
            levels: if has(Ingredient::SecondGuessing) { 3 } else { 1 },
            has_own_history: has(Ingredient::OwnHistory),
            past: vec![Throw::default(); MEMORY].into(),
            throws: 0,
            forecasts: Vec::new(),
        };
        experts.forecast(stakes);
        experts
    }

    pub fn count(&self) -> usize {
        self.forecasts.len()
    }

    pub fn forecast(&mut self, stakes: &Stakes) {
        let mut own_values = vec![0.0; stakes.threats.len()];
        let mut forecasts = std::mem::take(&mut self.forecasts);
        forecasts.clear();
        let mut add = |mut counts: Counts, levels: usize| {
            for _ in 0..levels {
                weigh(&stakes.gains, counts.iter(), &mut own_values);
                let reply = best(&own_values);
                forecasts.push(Forecast {
                    counts,

                    reply: (own_values[reply] > 1e-6).then_some(reply),
                });
                // An opponent who expects that reply answers it.
                counts.signs = counts
                    .signs
                    .map(|sign| stakes.threats[stakes.counters[usize::from(sign)]] as u16);
            }
        };
        let chances = |counts: &Counts| {
            let scale = 1.0 / (counts.total() + DOUBT);
            Counts { weights: counts.weights.map(|weight| weight * scale), ..*counts }
        };
        let last = self.past[0];
        for (view, length, is_relative, tally) in &mut self.contexts {
            tally.enter(context(&self.past, self.throws, *view, *length));
            for [theirs, own, crossed] in &tally.here()[..self.rates.len()] {
                let signs = |counts: &Counts, from: usize| match *is_relative {
                    true => Counts {
                        signs: counts.signs.map(|steps| {
                            (0..steps).fold(from, |sign, _| stakes.threats[sign]) as u16
                        }),
                        ..*counts
                    },
                    false => *counts,
                };
                // A cycle is a habit of the opponent's, with nobody outguessing anybody.
                let is_plain = matches!(view, View::Period(_));
                add(
                    chances(&signs(theirs, last.theirs)),
                    if *is_relative || is_plain { 1 } else { self.levels },
                );
                if *is_relative {
                    add(chances(&signs(crossed, last.own)), 1);
                }
                if self.has_own_history && !is_plain {
                    add(answers(stakes, &signs(own, last.own)), self.levels);
                }
            }
        }
        self.forecasts = forecasts;
    }

    pub fn learn(&mut self, stakes: &Stakes, own: usize, theirs: usize) {
        let (last, is_square) = (self.past[0], stakes.threats.len() == stakes.counters.len());
        // How many best replies lead from one sign to another, if a few do.
        let steps = |from: usize, to: usize| {
            let next = |&sign: &usize| is_square.then(|| stakes.threats[sign]);
            std::iter::successors(Some(from), next).take(KEPT).position(|sign| sign == to)
        };
        let shifts = [steps(last.theirs, theirs), steps(last.own, own), steps(last.own, theirs)];
        for (_, _, is_relative, tally) in &mut self.contexts {
            let seen = if *is_relative { shifts } else { [Some(theirs), Some(own), None] };
            for (all, &kept) in tally.here().iter_mut().zip(self.rates) {
                all.iter_mut().zip(seen).for_each(|(counts, seen)| {
                    seen.into_iter().for_each(|seen| counts.add(seen, kept))
                });
            }
        }
        let outcome = stakes.gains[theirs][own].partial_cmp(&0.0).map_or(0, |order| order as i8);
        let [shift, own_shift, _] = shifts.map(|steps| steps.unwrap_or(KEPT));
        self.throws += 1;
        self.past.pop_back();
        self.past.push_front(Throw { own, theirs, outcome, shift, own_shift });
    }
}

/// What an opponent does who guards against the likeliest of these signs.
fn answers(stakes: &Stakes, expected: &Counts) -> Counts {
    let most = expected.weights[best(&expected.weights)];
    let likeliest =
        expected.weights.map(|weight| f32::from(weight > 0.0 && weight >= 0.999 * most));
    let share = SHREWDNESS / likeliest.iter().sum::<f32>().max(1.0);
    let signs = expected.signs.map(|sign| stakes.threats[usize::from(sign)] as u16);
    Counts { signs, weights: likeliest.map(|part| part * share) }
}

fn context(past: &VecDeque<Throw>, throws: u64, view: View, length: usize) -> u64 {
    let code = |throw: &Throw| match view {
        View::Theirs | View::Period(_) => throw.theirs,
        View::TheirShifts => throw.shift,
        View::OwnShifts => throw.own_shift,
        View::Own => throw.own,
        View::Both => throw.own << 16 | throw.theirs,
        View::Outcomes => (throw.outcome + 1) as usize,
        View::Shifts => throw.shift << 2 | (throw.outcome + 1) as usize,
    };
    let mix = |hash: u64, code: usize| {
        (hash.rotate_left(29) ^ code as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    let phase = if let View::Period(period) = view { throws % period } else { 0 };
    past.iter().take(length).map(code).chain([phase as usize]).fold(0x2545_f491_4f6c_dd1d, mix)
}
