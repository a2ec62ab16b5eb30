//! What a strategy loses against the equilibrium, and against opponents who exploit it.

mod result;

use kinkou_poker::{Game, HandClass, Options, Range, Solution, Solver, SpotResult, Table};
pub use result::{AuditHand, AuditResult, AuditSeat, AuditSpot, Departure, Estimate};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::solve::{hand_name, title};
use super::solving::{self, Ranges};
use super::{Lock, SolveRequest, power};
use crate::error::Blame;
use crate::text::{keyword, narrow, parse};
use crate::{Halt, InputError, Watch};

const COSTLIEST: usize = 20;

/// Asks what a strategy loses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct AuditRequest {
    /// The table, and how well to solve it. Its `hero`, if given, is the only seat to audit.
    pub table: SolveRequest,
    /// `power-number`, `order`, `tight`, `loose` or `maniac`. Without it or `ranges`, the first.
    pub rule: Option<String>,
    /// The text of a Power Number grid to use in place of the traditional one.
    pub numbers: Option<String>,
    /// Ranges that go before the rule. `first-in` stands for every seat's first-in spot.
    pub ranges: Vec<Lock>,
}

impl AuditRequest {
    /// Solves the table once, and once more for each seat with its strategy known to the others.
    pub fn run(&self, watch: Watch<'_>) -> Result<AuditResult, Halt> {
        let game = self.table.game()?;
        solving::check_at_stake(&game)?;
        let table = game.table();
        let options = self.table.effort()?;
        let hero = self.table.heros_seat(table)?;
        let given = self.given(table)?;
        let mut notes = Vec::new();
        let (strategy, mut ranges) = self.ruled(&game, &options, &mut notes, watch)?;
        ranges.extend(given);
        let seats: Vec<_> = hero.map_or((0..table.seats()).collect(), |hero| vec![hero]);
        if table.spots().iter().any(|s| seats.contains(&s.seat()) && !ranges.contains_key(s)) {
            notes.insert(0, SILENCE.to_owned());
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
            table: self.table.stakes(),
            strategy,
            converged,
            regret,
            loss: mean(&audited, |seat| seat.loss),
            exploited: mean(&audited, |seat| seat.exploited),
            seats: audited,
            costliest,
            notes,
        })
    }

    fn given(&self, table: &Table) -> Result<Ranges, InputError> {
        let mut ranges = Ranges::new();
        for Lock { spots, range } in &self.ranges {
            let range: Range = parse(range, "ranges")?;
            let spots = match keyword(spots) == "first-in" {
                true => table.first_in(),
                false => table.spots_matching(&narrow(spots)).blame("ranges")?,
            };
            ranges.extend(spots.into_iter().map(|spot| (spot, range.clone())));
        }
        Ok(ranges)
    }

    /// The strategy's name, and what its rule says.
    fn ruled(
        &self,
        game: &Game,
        options: &Options,
        notes: &mut Vec<String>,
        watch: Watch<'_>,
    ) -> Result<(String, Ranges), Halt> {
        let table = game.table();
        let rule = self.rule.as_deref().map(keyword);
        let (name, ranges) = match (rule.as_deref(), &self.numbers) {
            (None, None) if !self.ranges.is_empty() => {
                return Ok(("the given ranges".to_owned(), Ranges::new()));
            }
            (None | Some("power-number"), numbers) => {
                notes.extend(power::caveats(&self.table, table));
                let spots = power::spots(table, &power::grid(numbers.as_deref())?).into_iter();
                let whose = if numbers.is_some() { "given" } else { "traditional" };
                let ranges = spots.map(|(spot, _, range)| (spot, range)).collect();
                (format!("the {whose} Power Numbers"), ranges)
            }
            (Some(_), Some(_)) => {
                Err(InputError::new("numbers", "they are for power-number only"))?
            }
            (Some("order"), _) => {
                ("the preference order".to_owned(), solving::in_order(game, options, watch)?)
            }
            (Some(other), _) => {
                let character = other.parse().map_err(|_| {
                    let rules = "power-number, order, tight, loose and maniac";
                    InputError::new("rule", format_args!("`{other:.40}` is none of {rules}"))
                })?;
                (format!("the {character} character"), solving::in_character(table, character))
            }
        };
        Ok((if self.ranges.is_empty() { name } else { name + " and the given ranges" }, ranges))
    }
}

const SILENCE: &str = "Where the strategy says nothing, as Power Numbers do about calling, the seat \
                       plays the equilibrium.";

fn mean(seats: &[AuditSeat], figure: impl Fn(&AuditSeat) -> Estimate) -> Estimate {
    let sum = |a: Estimate, b: Estimate| Estimate::new(a.value + b.value, a.error.hypot(b.error));
    let total = seats.iter().map(figure).fold(Estimate::default(), sum);
    Estimate::new(total.value / seats.len() as f64, total.error / seats.len() as f64)
}

/// What going all-in with a hand adds to its seat's EV, in big blinds per hand dealt. A seat acts
/// once, so these simply add up.
pub(super) fn stake(solution: &Solution, spot: &SpotResult, hand: HandClass) -> Estimate {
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
            let title = title(self.table, history);
            // The hands of a spot share their deals, so their errors are taken to add up.
            let mut sum = 0.0;
            let mut error = 0.0;
            for hand in HandClass::all() {
                let allin = range.weight(hand);
                let at_stake = stake(base, spot, hand);
                let change = spot.hand(hand).all_in - allin;
                let loss = change * at_stake.value;
                sum = sum + loss;
                error = error + change.abs() * at_stake.error;
                hands[hand.index()].loss += loss;
                if let Some(reply) = reply {
                    let gain = stake(reply, reply.spot(history).expect("a spot"), hand).value;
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
