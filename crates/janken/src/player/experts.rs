//! Small forecasters, each of which goes by what followed one kind of context.
//!
//! A context is the last few throws, seen through one [`View`]. For each context, the signs that
//! came next are counted, with old counts fading. The plain forecast for the opponent's sign `s` is
//!
//! ```text
//! chance[s] = count[s] / (sum of all counts + PSEUDOCOUNT)
//! ```
//!
//! The chances sum to less than 1, and the remainder stands for not knowing, so a context that has
//! seldom come up makes only a weak forecast. Other experts are derived from the counts:
//!
//! - A *guard* expects the opponent to make the best reply to the player's own likeliest sign.
//! - A *second guess* expects the opponent to foresee the player's reply to a forecast, and beat
//!   it.
//! - A *window* ignores context, and expects the commonest sign of the last few throws.
//!
//! In a symmetric game, some views count *shifts* in place of signs. A shift is the number of best
//! replies that lead from one sign to the next: rock to paper is 1, and rock to scissors is 2. A
//! habit such as staying after a win is then learnt once, and not once for each sign.

use std::collections::VecDeque;

use super::Ingredient;
use super::contexts::{Throw, View};
use super::counts::{ContextTable, Counts, TRACKED_SIGNS};
use super::payoffs::{Payoffs, argmax, expected_gains};

/// How many throws a context may span. Long contexts catch long patterns, but come up seldom.
const CONTEXT_LENGTHS: [usize; 6] = [1, 2, 3, 4, 6, 10];
/// How many of the latest throws each window counts.
const WINDOWS: [usize; 5] = [5, 10, 20, 50, HISTORY];
/// How many throws are remembered.
const HISTORY: usize = 100;
/// The fraction of a context's counts that is kept each time that it comes up again: nearly all,
/// about the last ten occasions, and only the last.
const DECAYS: [f32; 3] = [0.9999, 0.9, 0.0];
/// The number of imaginary throws, of no particular sign, that every count starts with. More makes
/// the experts slower both to be fooled and to learn.
const PSEUDOCOUNT: f32 = 0.4;
/// What is taken off the logarithm of an expert's prior weight for each throw of its context.
/// Larger penalties favour simple experts, and delay finding a complex opponent.
const PENALTY_PER_THROW: f32 = 0.2;
/// The penalty for an expert that credits the opponent with reasoning about the player, or that
/// counts over a window.
const PENALTY_PER_STEP: f32 = 1.0;
/// An expert proposes no reply unless it expects to gain more than this, which allows for rounding.
const MIN_GAIN: f32 = 1e-6;

/// What has followed a context, for each rate of decay. The three counts are of the opponent's
/// sign, of the player's own sign, and unused. In a view that counts shifts, they are of the
/// opponent's shift, the player's own shift, and the shift from the player's last sign to the
/// opponent's next.
type Successors = [[Counts; 3]; DECAYS.len()];

/// One expert's forecast of the opponent's next sign.
#[derive(Clone, Copy, Default)]
pub(super) struct Forecast {
    /// The chances of a few signs. Whatever they leave of 1 is spread over all signs.
    pub counts: Counts,
    /// The player's best reply to those chances, if it expects to gain anything.
    pub reply: Option<usize>,
    /// What is taken off the logarithm of the expert's prior weight for its complexity.
    pub penalty: f32,
}

pub(super) struct Experts {
    /// Each kind of context, as its view and its length, with the counts for its contexts.
    contexts: Vec<(View, usize, ContextTable<Successors>)>,
    decays: &'static [f32],
    without: Vec<Ingredient>,
    /// The remembered throws, the latest first.
    past: VecDeque<Throw>,
    pub forecasts: Vec<Forecast>,
}

/// Turns counts into forecasts.
struct ForecastBuilder<'a> {
    payoffs: &'a Payoffs,
    without: &'a [Ingredient],
    forecasts: &'a mut Vec<Forecast>,
    values: Vec<f32>,
}

impl ForecastBuilder<'_> {
    fn has(&self, ingredient: Ingredient) -> bool {
        !self.without.contains(&ingredient)
    }

    fn add(&mut self, counts: Counts, penalty: f32) {
        expected_gains(&self.payoffs.gains, counts.iter(), &mut self.values);
        let reply = argmax(&self.values);
        let reply = (self.values[reply] > MIN_GAIN).then_some(reply);
        self.forecasts.push(Forecast { counts, reply, penalty });
    }

    /// Adds two experts. The first expects the opponent to foresee the player's reply to these
    /// chances and make the best reply to it. The second takes that reasoning one round further.
    fn add_second_guesses(&mut self, mut chances: Counts, penalty: f32) {
        for _ in 0..2 {
            chances =
                chances.renamed(|sign| self.payoffs.their_replies[self.payoffs.own_replies[sign]]);
            self.add(chances, penalty + PENALTY_PER_STEP);
        }
    }

    /// Adds an expert that expects the opponent's best reply to the player's own likeliest sign.
    fn add_guard(&mut self, own: &Counts, penalty: f32) {
        if self.has(Ingredient::OwnHistory) {
            self.add(
                own.likeliest().renamed(|sign| self.payoffs.their_replies[sign]),
                penalty + PENALTY_PER_STEP,
            );
        }
    }
}

impl Experts {
    pub fn new(payoffs: &Payoffs, is_symmetric: bool, without: &[Ingredient]) -> Self {
        let has = |ingredient| !without.contains(&ingredient);
        let views = [View::Theirs, View::Own]
            .into_iter()
            .chain(has(Ingredient::JointContexts).then_some(View::Both));
        let mut contexts = vec![(View::Theirs, 0)];
        contexts.extend(views.flat_map(|view| CONTEXT_LENGTHS.map(|length| (view, length))));
        if is_symmetric && has(Ingredient::Shifts) {
            let views = [View::Outcomes, View::Shifts, View::TheirShifts, View::OwnShifts];
            contexts.push((View::Outcomes, 0));
            contexts.extend(views.into_iter().flat_map(|view| [(view, 1), (view, 2)]));
        }
        let decays = match (has(Ingredient::Counts), has(Ingredient::Forgetting)) {
            (false, _) => &DECAYS[2..],
            (true, false) => &DECAYS[..1],
            (true, true) => &DECAYS,
        };
        let mut experts = Self {
            contexts: contexts
                .iter()
                .map(|&(view, length)| (view, length, ContextTable::new()))
                .collect(),
            decays,
            without: without.to_vec(),
            past: VecDeque::new(),
            forecasts: Vec::new(),
        };
        experts.forecast(payoffs);
        experts
    }

    /// Looks up the present contexts, and fills `self.forecasts` with one forecast for each expert.
    pub fn forecast(&mut self, payoffs: &Payoffs) {
        let Self { contexts, decays, without, past, forecasts } = self;
        forecasts.clear();
        let values = vec![0.0; payoffs.their_replies.len()];
        let mut builder = ForecastBuilder { payoffs, without, forecasts, values };
        let last = past.front().copied().unwrap_or_default();
        for (view, length, table) in contexts {
            table.enter(view.context(past, *length));
            let successors = *table.current_mut();
            let penalty = PENALTY_PER_THROW * *length as f32;
            let signs = |counts: Counts, from: usize| match view.is_relative() {
                true => {
                    counts.renamed(|steps| (0..steps).fold(from, |at, _| payoffs.their_replies[at]))
                }
                false => counts,
            };
            for [theirs, own, crossed] in successors.into_iter().take(decays.len()) {
                let theirs = signs(theirs, last.theirs);
                builder.add(theirs.chances(PSEUDOCOUNT), penalty);
                builder.add_guard(&signs(own, last.own), penalty);
                if view.is_relative() {
                    builder.add(signs(crossed, last.own).chances(PSEUDOCOUNT), penalty);
                } else if builder.has(Ingredient::SecondGuessing) {
                    builder.add_second_guesses(theirs.chances(PSEUDOCOUNT), penalty);
                }
            }
        }
        if builder.has(Ingredient::Windows) {
            let mut theirs = Counts::default();
            let mut own = Counts::default();
            let mut seen = 0;
            for window in WINDOWS {
                for throw in past.iter().take(window).skip(seen) {
                    theirs.add(throw.theirs, 1.0);
                    own.add(throw.own, 1.0);
                }
                seen = window;
                builder.add(theirs.likeliest(), PENALTY_PER_STEP);
                builder.add_guard(&own, 0.0);
            }
        }
    }

    /// Counts a throw in the contexts that [`forecast`](Self::forecast) last looked up.
    pub fn learn(&mut self, payoffs: &Payoffs, own: usize, theirs: usize) {
        let last = self.past.front().copied().unwrap_or_default();
        let is_square = payoffs.their_replies.len() == payoffs.own_replies.len();
        // The shift from one sign to another, or `None` if it takes too many best replies.
        let steps = |from: usize, to: usize| {
            let next = |&sign: &usize| is_square.then(|| payoffs.their_replies[sign]);
            std::iter::successors(Some(from), next).take(TRACKED_SIGNS).position(|sign| sign == to)
        };
        let shifts = [steps(last.theirs, theirs), steps(last.own, own), steps(last.own, theirs)];
        for (view, _, table) in &mut self.contexts {
            let seen = if view.is_relative() { shifts } else { [Some(theirs), Some(own), None] };
            for (all, &decay) in table.current_mut().iter_mut().zip(self.decays) {
                for (counts, seen) in all.iter_mut().zip(seen) {
                    seen.into_iter().for_each(|seen| counts.add(seen, decay));
                }
            }
        }
        let gain = payoffs.gains[theirs][own];
        let outcome = usize::from(gain >= 0.0) + usize::from(gain > 0.0);
        let [shift, own_shift, _] = shifts.map(|steps| steps.unwrap_or(TRACKED_SIGNS));
        self.past.truncate(HISTORY - 1);
        self.past.push_front(Throw { own, theirs, outcome, shift, own_shift });
    }
}
