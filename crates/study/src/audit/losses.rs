//! Measures what a strategy loses, seat by seat and hand by hand.
//!
//! A seat acts once in a hand, so against fixed opponents its EV is linear in its own strategy.
//! Playing a hand all-in with chance `q` in place of the equilibrium's `p` loses
//! `(p - q) * reach * held * gain`, where `reach` is the chance of the spot, `held` the chance of
//! the hand there, and `gain` the EV of all-in less that of folding. One solve gives all of those.
//! The loss against opponents who know the strategy takes one more solve, with the seat locked.

use kinkou_poker::future::Care;
use kinkou_poker::{HandClass, Solution, Solver, SpotResult, Table};
use kinkou_work::{Halt, Watch};

use super::rule::{Rule, describe, given_ranges};
use super::{AuditHand, AuditResult, AuditSeat, AuditSpot, Departure};
use crate::solving::{self, Ranges};
use crate::{Estimate, Lock, Setup, hand_name, power, spot_title};

/// How many of the departures from the equilibrium a result lists.
const COSTLIEST: usize = 20;

const UNCOVERED_SPOTS: &str = "Where the strategy says nothing, as Power Numbers do about calling, \
                               the seat plays the equilibrium.";

/// Audits the strategy that plays the `given` ranges where it has them, and `rule` elsewhere. If the
/// setup names a hero, only that seat is audited.
pub fn audit(
    setup: &Setup,
    rule: Option<&Rule>,
    given: &[Lock],
    watch: Watch<'_>,
) -> Result<AuditResult, Halt> {
    let game = setup.game()?;
    solving::check_at_stake(&game)?;
    let table = game.table();
    let options = setup.effort.options()?;
    let hero = setup.focus.hero_seat(table)?;
    let own_ranges = given_ranges(table, given)?;
    let game = setup.game_ahead(Care::Full, watch)?;
    let mut ranges = rule.map_or(Ok(Ranges::new()), |rule| rule.ranges(&game, &options, watch))?;
    ranges.extend(own_ranges);
    let mut notes = match rule {
        Some(Rule::PowerNumbers(_)) => power::caveats(&setup.valuation, table),
        _ => Vec::new(),
    };
    notes.splice(..0, setup.notes().into_iter().chain(Lock::notes(given)));
    let seats: Vec<_> = hero.map_or((0..table.seats()).collect(), |hero| vec![hero]);
    if table.spots().iter().any(|s| seats.contains(&s.seat()) && !ranges.contains_key(s)) {
        notes.insert(0, UNCOVERED_SPOTS.to_owned());
    }

    let base = solving::run(Solver::new(game.clone(), &options), "solving the table", watch)?;
    let mut audit = Audit { table, base: &base, ranges: &ranges, departures: Vec::new() };
    let mut converged = base.converged;
    let mut regret = base.regret();
    let mut audited = Vec::new();
    for seat in seats {
        if ranges.keys().all(|spot| spot.seat() != seat) {
            audited.push(audit.seat(seat, None));
            continue;
        }
        let own = base.spots.iter().filter(|spot| spot.history.seat() == seat).map(|spot| {
            (spot.history, ranges.get(&spot.history).cloned().unwrap_or_else(|| spot.range()))
        });
        let solver = Solver::new(solving::locked(&game, own), &options);
        let doing = format!("finding the best reply to {}", table.name(seat));
        let reply = solving::run(solver.map(|solver| solver.warm_start(&base)), &doing, watch)?;
        converged = converged && reply.converged;
        regret = regret.max(reply.regret());
        audited.push(audit.seat(seat, Some(&reply)));
    }
    let mut costliest = audit.departures;
    costliest.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    costliest.truncate(COSTLIEST);
    Ok(AuditResult {
        format: "kinkou-poker-audit",
        version: 1,
        table: setup.stakes(),
        strategy: describe(rule, given),
        converged,
        regret,
        loss: mean(&audited, |seat| seat.loss),
        exploited: mean(&audited, |seat| seat.exploited),
        seats: audited,
        costliest,
        notes,
    })
}

fn mean(seats: &[AuditSeat], figure: impl Fn(&AuditSeat) -> Estimate) -> Estimate {
    let sum = |a: Estimate, b: Estimate| Estimate::new(a.value + b.value, a.error.hypot(b.error));
    let total = seats.iter().map(figure).fold(Estimate::default(), sum);
    Estimate::new(total.value / seats.len() as f64, total.error / seats.len() as f64)
}

/// What going all-in with a hand, instead of folding it, adds to its seat's EV. It is in big blinds
/// per hand dealt.
pub fn all_in_worth(solution: &Solution, spot: &SpotResult, hand: HandClass) -> Estimate {
    let hand = spot.hand(hand);
    let weight = spot.reach * hand.held / solution.rate;
    Estimate::new(weight * hand.gain.unwrap_or(0.0), weight * hand.gain_error.unwrap_or(0.0))
}

struct Audit<'a> {
    table: &'a Table,
    base: &'a Solution,
    ranges: &'a Ranges,
    departures: Vec<Departure>,
}

impl Audit<'_> {
    fn seat(&mut self, seat: usize, reply: Option<&Solution>) -> AuditSeat {
        let base = self.base;
        let mut total = Estimate::default();
        let mut hands = [AuditHand::default(); 169];
        let mut spots = Vec::new();
        for (&history, range) in self.ranges.iter().filter(|(spot, _)| spot.seat() == seat) {
            let spot = base.spot(history).expect("a spot");
            let title = spot_title(self.table, history);
            // The hands of a spot share their deals, so their errors are taken to add up.
            let mut sum = 0.0;
            let mut error = 0.0;
            for hand in HandClass::all() {
                let allin = range.weight(hand);
                let worth = all_in_worth(base, spot, hand);
                let change = spot.hand(hand).all_in - allin;
                let loss = change * worth.value;
                sum += loss;
                error += change.abs() * worth.error;
                hands[hand.index()].loss += loss;
                if let Some(reply) = reply {
                    let gain =
                        all_in_worth(reply, reply.spot(history).expect("a spot"), hand).value;
                    hands[hand.index()].exploited += gain.max(0.0) - allin * gain;
                }
                if let Some(gain) = spot.hand(hand).gain.filter(|_| loss > 0.0) {
                    let title = title.clone();
                    let hand = hand_name(hand);
                    let gain = gain / base.rate;
                    self.departures.push(Departure { title, hand, allin, gain, loss });
                }
            }
            total = Estimate::new(total.value + sum, total.error.hypot(error));
            spots.push(AuditSpot {
                history: history.to_string(),
                title,
                range: range.to_string(),
                share: range.share(),
                equilibrium_share: spot.range().share(),
                loss: sum,
            });
        }
        let exploited = reply.map(|reply| {
            let before = &base.seats[seat];
            let after = &reply.seats[seat];
            let error = before.ev_error.hypot(after.ev_error);
            Estimate::new((before.ev - after.ev) / base.rate, error / base.rate)
        });
        AuditSeat {
            name: self.table.name(seat),
            stack: self.table.stack(seat),
            loss: total,
            exploited: exploited.unwrap_or_default(),
            spots,
            hands: HandClass::all().map(hand_name).zip(hands).collect(),
        }
    }
}
