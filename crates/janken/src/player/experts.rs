//! Small forecasters, each of which goes by what followed one kind of context.

use std::collections::VecDeque;

use super::Ingredient;
use super::contexts::{Throw, View};
use super::payoffs::{Stakes, best, weigh};
use super::tally::{Counts, KEPT, Tally};

/// How many throws back a context may look.
const LENGTHS: [usize; 6] = [1, 2, 3, 4, 6, 10];
/// Signs are also counted over just so many of the latest throws.
const WINDOWS: [usize; 5] = [5, 10, 20, 50, MEMORY];
const MEMORY: usize = 100;
/// The part of a context's past that is kept each time that it comes up again.
const RATES: [f32; 3] = [0.9999, 0.9, 0.0];
/// The weight of not knowing, in throws, that every count starts with.
const DOUBT: f32 = 0.4;
/// What an expert's prior loses, in nats: for each throw that it looks back, and for each step of
/// cunning that it credits the opponent with.
const PER_THROW: f32 = 0.2;
const PER_STEP: f32 = 1.0;

/// By rate of forgetting, what followed: the opponent's sign and its own. For shifts, the steps to
/// each of those from that side's last sign, and then to the opponent's from its own last.
type Followers = [[Counts; 3]; RATES.len()];

/// One expert's view of the next throw. What its weights leave is spread over all signs.
#[derive(Clone, Copy, Default)]
pub(super) struct Forecast {
    pub counts: Counts,
    /// Its own best reply to that, unless it has no view.
    pub reply: Option<usize>,
    /// How far-fetched the expert is before any evidence, in nats.
    pub cost: f32,
}

pub(super) struct Experts {
    contexts: Vec<(View, usize, Tally<Followers>)>,
    rates: &'static [f32],
    without: Vec<Ingredient>,
    /// The latest first.
    past: VecDeque<Throw>,
    pub forecasts: Vec<Forecast>,
}

/// Turns counts into forecasts.
struct Panel<'a> {
    stakes: &'a Stakes,
    without: &'a [Ingredient],
    forecasts: &'a mut Vec<Forecast>,
    values: Vec<f32>,
}

impl Panel<'_> {
    fn has(&self, ingredient: Ingredient) -> bool {
        !self.without.contains(&ingredient)
    }

    fn add(&mut self, counts: Counts, cost: f32) {
        weigh(&self.stakes.gains, counts.iter(), &mut self.values);
        let reply = best(&self.values);
        let reply = (self.values[reply] > 1e-6).then_some(reply);
        self.forecasts.push(Forecast { counts, reply, cost });
    }

    /// An opponent who expects the reply to these chances and answers it, once and twice over.
    fn add_second_guesses(&mut self, mut chances: Counts, cost: f32) {
        for _ in 0..2 {
            chances = chances.renamed(|sign| self.stakes.threats[self.stakes.counters[sign]]);
            self.add(chances, cost + PER_STEP);
        }
    }

    /// An opponent who guards against the likeliest of the player's own signs.
    fn add_guard(&mut self, own: &Counts, cost: f32) {
        if self.has(Ingredient::OwnHistory) {
            self.add(own.likeliest().renamed(|sign| self.stakes.threats[sign]), cost + PER_STEP);
        }
    }
}

impl Experts {
    pub fn new(stakes: &Stakes, is_symmetric: bool, without: &[Ingredient]) -> Self {
        let has = |ingredient| !without.contains(&ingredient);
        let views = [View::Theirs, View::Own]
            .into_iter()
            .chain(has(Ingredient::JointContexts).then_some(View::Both));
        let mut contexts = vec![(View::Theirs, 0)];
        contexts.extend(views.flat_map(|view| LENGTHS.map(|length| (view, length))));
        if is_symmetric && has(Ingredient::Shifts) {
            let views = [View::Outcomes, View::Shifts, View::TheirShifts, View::OwnShifts];
            contexts.push((View::Outcomes, 0));
            contexts.extend(views.into_iter().flat_map(|view| [(view, 1), (view, 2)]));
        }
        let rates = match (has(Ingredient::Counts), has(Ingredient::Forgetting)) {
            (false, _) => &RATES[2..],
            (true, false) => &RATES[..1],
            (true, true) => &RATES,
        };
        let mut experts = Self {
            contexts: contexts.iter().map(|&(view, length)| (view, length, Tally::new())).collect(),
            rates,
            without: without.to_vec(),
            past: VecDeque::new(),
            forecasts: Vec::new(),
        };
        experts.forecast(stakes);
        experts
    }

    pub fn forecast(&mut self, stakes: &Stakes) {
        let Self { contexts, rates, without, past, forecasts } = self;
        forecasts.clear();
        let values = vec![0.0; stakes.threats.len()];
        let mut panel = Panel { stakes, without, forecasts, values };
        let last = past.front().copied().unwrap_or_default();
        for (view, length, tally) in contexts {
            tally.enter(view.context(past, *length));
            let followers = *tally.here();
            let cost = PER_THROW * *length as f32;
            let signs = |counts: Counts, from: usize| match view.is_relative() {
                true => counts.renamed(|steps| (0..steps).fold(from, |at, _| stakes.threats[at])),
                false => counts,
            };
            for [theirs, own, crossed] in followers.into_iter().take(rates.len()) {
                let theirs = signs(theirs, last.theirs);
                panel.add(theirs.chances(DOUBT), cost);
                panel.add_guard(&signs(own, last.own), cost);
                if view.is_relative() {
                    panel.add(signs(crossed, last.own).chances(DOUBT), cost);
                } else if panel.has(Ingredient::SecondGuessing) {
                    panel.add_second_guesses(theirs.chances(DOUBT), cost);
                }
            }
        }
        if panel.has(Ingredient::Windows) {
            let mut theirs = Counts::default();
            let mut own = Counts::default();
            let mut seen = 0;
            for window in WINDOWS {
                for throw in past.iter().take(window).skip(seen) {
                    theirs.add(throw.theirs, 1.0);
                    own.add(throw.own, 1.0);
                }
                seen = window;
                panel.add(theirs.likeliest(), PER_STEP);
                panel.add_guard(&own, 0.0);
            }
        }
    }

    pub fn learn(&mut self, stakes: &Stakes, own: usize, theirs: usize) {
        let last = self.past.front().copied().unwrap_or_default();
        let is_square = stakes.threats.len() == stakes.counters.len();
        // How many best replies lead from one sign to another, if a few do.
        let steps = |from: usize, to: usize| {
            let next = |&sign: &usize| is_square.then(|| stakes.threats[sign]);
            std::iter::successors(Some(from), next).take(KEPT).position(|sign| sign == to)
        };
        let shifts = [steps(last.theirs, theirs), steps(last.own, own), steps(last.own, theirs)];
        for (view, _, tally) in &mut self.contexts {
            let seen = if view.is_relative() { shifts } else { [Some(theirs), Some(own), None] };
            for (all, &kept) in tally.here().iter_mut().zip(self.rates) {
                for (counts, seen) in all.iter_mut().zip(seen) {
                    seen.into_iter().for_each(|seen| counts.add(seen, kept));
                }
            }
        }
        let gain = stakes.gains[theirs][own];
        let outcome = usize::from(gain >= 0.0) + usize::from(gain > 0.0);
        let [shift, own_shift, _] = shifts.map(|steps| steps.unwrap_or(KEPT));
        self.past.truncate(MEMORY - 1);
        self.past.push_front(Throw { own, theirs, outcome, shift, own_shift });
    }
}
