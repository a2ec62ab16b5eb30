//! Reads the numbers that a person typed for a request's fields, so that no front end has to.

use kinkou_tabular::narrow;
use kinkou_tabular::numbers::{self, Amount, Read, Unit};
use kinkou_work::{InField, InputError};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The text that was typed for some fields of other requests, such as `12,500 8,250` for `stacks`. An
/// amount of chips may be given in big blinds, as `12bb`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the requests that have these fields document them")]
pub struct NumbersRequest {
    pub stacks: Option<String>,
    /// One text for each seat, in place of `stacks`.
    pub seat_stacks: Option<Vec<String>>,
    /// Such as `300/600`.
    pub blinds: Option<String>,
    pub ante: Option<String>,
    pub bb_ante: Option<String>,
    /// A list, or a lobby's table of places and prizes.
    pub payouts: Option<String>,
    pub field: Option<String>,
    pub bounties: Option<String>,
    pub field_bounty: Option<String>,
    pub rake: Option<String>,
    pub rake_cap: Option<String>,
    pub fee: Option<String>,
    pub showdown_fee: Option<String>,
    pub jackpot: Option<String>,
    pub chips: Option<String>,
    pub step: Option<String>,
    pub set_aside: Option<String>,
    pub left: Option<String>,
    pub stack: Option<String>,
    pub max_stack: Option<String>,
    pub demand: Option<String>,
    pub costs: Option<String>,
    pub fixed: Option<String>,
    pub layers: Option<String>,
    pub firms: Option<String>,
    pub players: Option<String>,
    pub group: Option<String>,
}

/// Each field that was typed, as its request takes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the requests that have these fields document them")]
pub struct NumbersResult {
    pub stacks: Option<Vec<f64>>,
    pub blinds: Option<[f64; 2]>,
    pub ante: Option<f64>,
    pub bb_ante: Option<f64>,
    pub payouts: Option<Vec<f64>>,
    pub field: Option<Vec<f64>>,
    pub bounties: Option<Vec<f64>>,
    pub field_bounty: Option<f64>,
    pub rake: Option<f64>,
    pub rake_cap: Option<f64>,
    pub fee: Option<f64>,
    pub showdown_fee: Option<f64>,
    pub jackpot: Option<f64>,
    pub chips: Option<f64>,
    pub step: Option<f64>,
    pub set_aside: Option<f64>,
    pub left: Option<u64>,
    pub stack: Option<f64>,
    pub max_stack: Option<f64>,
    pub demand: Option<Vec<String>>,
    pub costs: Option<Vec<String>>,
    pub fixed: Option<Vec<String>>,
    pub layers: Option<Vec<usize>>,
    pub firms: Option<u64>,
    pub players: Option<u64>,
    pub group: Option<u64>,
    /// Where a text could have been read in another way.
    pub notes: Vec<String>,
}

/// What a field counts, which settles the units that its numbers may have.
#[derive(Clone, Copy)]
enum Measure {
    /// Chips or a cash game's money, with the big blind in that unit.
    Chips {
        big_blind: f64,
    },
    Money,
    /// Money, or shares of the prize pool.
    Prizes,
    Percent,
}

impl NumbersRequest {
    /// Answers the request.
    pub fn run(&self) -> Result<NumbersResult, InputError> {
        let mut reader = Reader::default();
        let blinds = self.blinds.as_deref().map(|text| reader.blinds(text)).transpose()?;
        let chips = Measure::Chips { big_blind: blinds.map_or(1.0, |[_, big]| big) };
        let big_blinds = Measure::Chips { big_blind: 1.0 };
        let bounty = if self.payouts.is_some() { Measure::Money } else { chips };
        let has_shares = self.payouts.as_ref().is_some_and(|text| narrow(text).contains('%'));
        let prize = if has_shares { Measure::Prizes } else { Measure::Money };
        Ok(NumbersResult {
            stacks: match &self.seat_stacks {
                Some(texts) => Some(reader.seat_stacks(texts, chips)?),
                None => reader.list(&self.stacks, "stacks", chips)?,
            },
            blinds,
            ante: reader.one(&self.ante, "ante", chips)?,
            bb_ante: reader.one(&self.bb_ante, "bb_ante", chips)?,
            payouts: self.payouts.as_deref().map(|text| reader.prizes(text)).transpose()?,
            field: reader.list(&self.field, "field", chips)?,
            bounties: reader.list(&self.bounties, "bounties", bounty)?,
            field_bounty: reader.one(&self.field_bounty, "field_bounty", bounty)?,
            rake: reader.one(&self.rake, "rake", Measure::Percent)?,
            rake_cap: reader.one(&self.rake_cap, "rake_cap", chips)?,
            fee: reader.one(&self.fee, "fee", chips)?,
            showdown_fee: reader.one(&self.showdown_fee, "showdown_fee", chips)?,
            jackpot: reader.one(&self.jackpot, "jackpot", chips)?,
            chips: reader.one(&self.chips, "chips", chips)?,
            step: reader.one(&self.step, "step", chips)?,
            set_aside: reader.one(&self.set_aside, "set_aside", prize)?,
            left: count(&self.left, "left")?,
            stack: reader.one(&self.stack, "stack", big_blinds)?,
            max_stack: reader.one(&self.max_stack, "max_stack", big_blinds)?,
            demand: reader.exact_list(&self.demand, "demand")?,
            costs: reader.exact_list(&self.costs, "costs")?,
            fixed: reader.exact_list(&self.fixed, "fixed")?,
            layers: reader.exact_list(&self.layers, "layers")?.map(layers).transpose()?,
            firms: count(&self.firms, "firms")?,
            players: count(&self.players, "players")?,
            group: count(&self.group, "group")?,
            notes: reader.notes,
        })
    }
}

/// Gathers the notes of the fields that it reads.
#[derive(Default)]
struct Reader {
    notes: Vec<String>,
}

impl Reader {
    fn take<T>(&mut self, read: Read<T>) -> T {
        for note in read.doubts.iter().map(ToString::to_string) {
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
        read.value
    }

    fn one(
        &mut self,
        text: &Option<String>,
        field: &'static str,
        measure: Measure,
    ) -> Result<Option<f64>, InputError> {
        let Some(text) = text else { return Ok(None) };
        measure.of(&self.take(numbers::amount(text).in_field(field)?), field).map(Some)
    }

    fn list(
        &mut self,
        text: &Option<String>,
        field: &'static str,
        measure: Measure,
    ) -> Result<Option<Vec<f64>>, InputError> {
        let Some(text) = text else { return Ok(None) };
        let amounts = self.take(numbers::list(text, &['/']).in_field(field)?);
        amounts.iter().map(|amount| measure.of(amount, field)).collect::<Result<_, _>>().map(Some)
    }

    fn exact_list(
        &mut self,
        text: &Option<String>,
        field: &'static str,
    ) -> Result<Option<Vec<String>>, InputError> {
        let Some(text) = text else { return Ok(None) };
        let amounts = self.take(numbers::list(text, &[]).in_field(field)?);
        amounts.iter().try_for_each(|amount| Measure::Money.scale(amount.unit, field).map(drop))?;
        Ok(Some(amounts.into_iter().map(|amount| amount.digits).collect()))
    }

    fn seat_stacks(&mut self, texts: &[String], measure: Measure) -> Result<Vec<f64>, InputError> {
        let stack = |(seat, text): (usize, &String)| {
            let read = numbers::amount(text).map_err(|error| {
                InputError::new("stacks", format_args!("stack {}: {error}", seat + 1))
            })?;
            measure.of(&self.take(read), "stacks")
        };
        texts.iter().take(numbers::LONGEST_LIST).enumerate().map(stack).collect()
    }

    fn prizes(&mut self, text: &str) -> Result<Vec<f64>, InputError> {
        let prizes = self.take(numbers::prizes(text).in_field("payouts")?);
        let has = |unit| prizes.iter().any(|prize| prize.unit == unit);
        if has(Unit::Money) && has(Unit::Percent) {
            return Err(InputError::new(
                "payouts",
                "some are money and some are percentages; give all in one unit",
            ));
        }
        prizes.iter().map(|prize| Measure::Prizes.of(prize, "payouts")).collect()
    }

    fn blinds(&mut self, text: &str) -> Result<[f64; 2], InputError> {
        let text = narrow(text);
        let [small, big] = text.split('/').collect::<Vec<_>>()[..] else {
            let problem =
                "write the small and the big blind, like 0.5/1 or 300/600, and any ante apart";
            return Err(InputError::new("blinds", problem));
        };
        let mut read = |text: &str| {
            let amount = self.take(numbers::amount(text).in_field("blinds")?);
            Measure::Chips { big_blind: 1.0 }.of(&amount, "blinds")
        };
        let blinds = [read(small)?, read(big)?];
        // In `15/30k` the multiplier is for both. In `500/1k` it cannot be, nor in `15k/30k`.
        let multiplier = big.trim_end().trim_start_matches(|c: char| !c.is_alphabetic());
        let shared = numbers::amount(&format!("{small}{multiplier}"))
            .ok()
            .and_then(|read| read.value.to_f64());
        match shared.filter(|&shared| shared > blinds[0] && shared <= blinds[1]) {
            Some(shared) => {
                self.notes.push(format!("The blinds were read as {shared}/{}.", blinds[1]));
                Ok([shared, blinds[1]])
            }
            None => Ok(blinds),
        }
    }
}

impl Measure {
    /// What a number with this unit is multiplied by.
    fn scale(self, unit: Unit, field: &'static str) -> Result<f64, InputError> {
        let refuse = |problem| Err(InputError::new(field, problem));
        match (unit, self) {
            (Unit::BigBlinds, Self::Chips { big_blind }) => Ok(big_blind),
            (Unit::BigBlinds, _) => refuse("it cannot be in big blinds; leave out the bb"),
            (Unit::Percent, Self::Chips { .. } | Self::Money) => {
                refuse("it is an amount, not a percentage")
            }
            (Unit::Money, Self::Percent) => refuse("it is a percentage, not an amount of money"),
            _ => Ok(1.0),
        }
    }

    fn of(self, amount: &Amount, field: &'static str) -> Result<f64, InputError> {
        let number = amount.to_f64().ok_or_else(|| {
            InputError::new(
                field,
                format_args!("`{:.60}` is a fraction; write a decimal, like 0.5", amount.digits),
            )
        })?;
        Ok(number * self.scale(amount.unit, field)?)
    }
}

fn count(text: &Option<String>, field: &'static str) -> Result<Option<u64>, InputError> {
    let read = |text| {
        numbers::whole(text).ok_or_else(|| InputError::new(field, "it must be a whole number"))
    };
    text.as_deref().map(read).transpose()
}

fn layers(sizes: Vec<String>) -> Result<Vec<usize>, InputError> {
    let size = |text: &String| {
        numbers::whole(text).and_then(|size| size.try_into().ok()).ok_or_else(|| {
            let problem =
                format!("`{text:.60}` is not a number of firms; write whole numbers, like 1,2,1");
            InputError::new("layers", problem)
        })
    };
    sizes.iter().map(size).collect()
}
