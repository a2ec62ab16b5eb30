//! The words around a chart, which text and pictures share.

use kinkou_api::poker::{Chart, Seat, SolveResult, Spot, Stakes};

use crate::number::{at_most, grouped, percent, places_for, trimmed};

/// A history as the command line takes it, where the empty one is written `first`.
pub fn history_label(letters: &str) -> &str {
    if letters.is_empty() { "first" } else { letters }
}

/// What a certificate shows, whatever the tree.
pub struct Certificate<'a> {
    pub converged: bool,
    pub exact: bool,
    pub deals: u64,
    pub target: f64,
    pub seats: &'a [Seat],
}

/// What it shows of one spot.
pub struct SpotFacts<'a> {
    pub history: &'a str,
    pub reach: f64,
    pub error: f64,
    pub rough: bool,
    pub lock_cost: Option<f64>,
}

impl<'a> Certificate<'a> {
    pub fn of(result: &'a SolveResult) -> Self {
        let SolveResult { converged, exact, deals, target, seats, .. } = result;
        Self { converged: *converged, exact: *exact, deals: *deals, target: *target, seats }
    }

    /// How many decimal places a regret is shown with. A tighter target gets more.
    pub fn places(&self) -> usize {
        places_for(self.target, 3).clamp(5, 12)
    }

    pub fn has_locks(&self) -> bool {
        self.seats.iter().any(|seat| seat.lock_cost.is_some())
    }

    pub fn verdict(&self) -> String {
        let worst = self.seats.iter().map(|seat| seat.regret.upper).fold(0.0, f64::max);
        let bound = at_most(worst, self.places());
        let target = self.target;
        let basis = match self.exact {
            true => "counting every deal".to_owned(),
            false => format!("95% confidence, {} deals", grouped(self.deals)),
        };
        let scope = if self.has_locks() { " outside the locked spots" } else { "" };
        let claim = format!("no seat can gain more than {bound} bb a hand{scope} ({basis})");
        if self.converged {
            format!("Certified: {claim}.")
        } else if worst > target {
            format!(
                "Not converged: the target is {target} bb, but all that is shown is that {claim}."
            )
        } else {
            format!("Not converged: {claim}, but a spot that matters is still rough.")
        }
    }

    pub fn detail(&self, spot: &SpotFacts<'_>) -> String {
        let history = history_label(spot.history);
        let reach = match spot.reach {
            0.0 => "never reached".to_owned(),
            ..1e-9 => "almost never reached".to_owned(),
            ..0.001 => format!("reached 1 hand in {}", grouped(two_digits(1.0 / spot.reach))),
            reach => format!("reached {} of the time", percent(reach, 1)),
        };
        let places = self.places() - 1;
        let state = match spot.lock_cost {
            Some(cost) => format!("locked at a cost of {} bb a hand", trimmed(cost, places)),
            None if spot.rough => format!("ROUGH: error {} bb", at_most(spot.error, places)),
            None => format!("error {} bb", at_most(spot.error, places)),
        };
        format!("Spot {history}, {reach}, {state}")
    }
}

pub fn heading(result: &SolveResult, chart: &Chart) -> String {
    let spot = &result.spots[chart.spot];
    let stack = trimmed(result.seats[spot.seat].stack, 2);
    let share = percent(chart.share, 1);
    let what = match chart.min_gain {
        Some(gain) if result.unit == "bb" => format!("{share} gain at least {gain} bb"),
        Some(gain) => format!("{share} gain at least {gain} in prizes"),
        None if spot.history.contains('A') && spot.seat + 1 == result.seats.len() => {
            format!("call {share}")
        }
        None => format!("all-in {share}"),
    };
    format!("{}, {stack} bb: {what}", spot.title)
}

pub fn detail(result: &SolveResult, spot: &Spot) -> String {
    let Spot { history, reach, error, rough, lock_cost, .. } = spot;
    let facts =
        SpotFacts { history, reach: *reach, error: *error, rough: *rough, lock_cost: *lock_cost };
    Certificate::of(result).detail(&facts)
}

/// The line that names a chart's close hands.
pub fn close(range: &str) -> String {
    format!("Close: {range}")
}

/// Rounds to two significant digits.
fn two_digits(count: f64) -> u64 {
    let unit = 10f64.powf(count.log10().floor() - 1.0);
    ((count / unit).round() * unit) as u64
}

/// A weight between 0 and 1 as a percentage that is neither 0 nor 100.
pub fn mixed(weight: f64) -> String {
    percent(weight.clamp(0.01, 0.99), 0)
}

/// One sentence for the certificates of many solves, whose largest bound is `regret`.
pub fn verdict_of_many(converged: bool, regret: f64) -> String {
    let state = if converged { "Certified" } else { "Not converged" };
    format!("{state}: in no solve could a seat gain more than {} bb a hand.", at_most(regret, 5))
}

/// The table as it was understood, with its stacks in the unit that they were given in.
pub fn table(stakes: &Stakes) -> String {
    let unit = if stakes.blinds[1] == 1.0 { "big blinds" } else { "the blinds' unit" };
    format!("{stakes}; stacks {} in {unit}", slashed(&stakes.stacks))
}

/// Amounts as in `50/30/20`.
pub fn slashed(amounts: &[f64]) -> String {
    amounts.iter().map(f64::to_string).collect::<Vec<_>>().join("/")
}
