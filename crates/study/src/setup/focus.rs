//! The part of a solution that the user wants to see.

use kinkou_poker::{HandClass, History, Table};
use kinkou_tabular::narrow;
use kinkou_work::{InField, InputError, parse, parse_optional};
use serde::{Deserialize, Serialize};

/// The spots to refine and to chart, and what each chart should show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Focus {
    /// Histories to refine and to chart, in place of the first-in spots.
    pub spots: Vec<String>,
    /// Names one more such spot by its seat.
    pub hero: Option<String>,
    /// The seats that are all-in before `hero`.
    pub vs: Vec<String>,
    /// A hand to answer for in each chart.
    pub hand: Option<String>,
    /// Chart the hands whose all-in gains at least this much over folding.
    pub min_gain: Option<f64>,
}

impl Focus {
    /// The hero's seat, if one was named.
    pub fn hero_seat(&self, table: &Table) -> Result<Option<usize>, InputError> {
        self.hero.as_deref().map(|name| table.seat(&narrow(name))).transpose().in_field("hero")
    }

    /// The hand that was asked about, if one was.
    pub fn hand_class(&self) -> Result<Option<HandClass>, InputError> {
        parse_optional(&self.hand, "hand")
    }

    /// Refuses a least gain that is not a number.
    pub fn check_min_gain(&self) -> Result<(), InputError> {
        let Some(gain) = self.min_gain.filter(|gain| !gain.is_finite()) else { return Ok(()) };
        let problem = format_args!("the gain is {gain:?}; it must be a number, such as 0.05");
        Err(InputError::new("min_gain", problem))
    }

    /// The spots that were asked for, each once.
    pub fn histories(&self, table: &Table) -> Result<Vec<History>, InputError> {
        let mut spots = Vec::new();
        for text in &self.spots {
            let spot = parse(text, "spots")?;
            table.check_spot(spot).in_field("spots")?;
            spots.push(spot);
        }
        if let Some(hero) = self.hero_seat(table)? {
            spots.push(self.hero_spot(table, hero)?);
        } else if !self.vs.is_empty() {
            return Err(InputError::new("vs", "name the seat that faces them too, as the hero"));
        }
        spots.sort();
        spots.dedup();
        Ok(spots)
    }

    fn hero_spot(&self, table: &Table, hero: usize) -> Result<History, InputError> {
        let all_in = self.vs.iter().map(|name| table.seat(&narrow(name)).in_field("vs"));
        table.spot(hero, &all_in.collect::<Result<Vec<_>, _>>()?).map_err(|error| {
            if table.spots().iter().all(|spot| spot.seat() != hero) {
                let name = table.name(hero);
                InputError::new(
                    "hero",
                    format_args!("{name} never has a decision: staying in costs it nothing more"),
                )
            } else if self.vs.is_empty() {
                InputError::new("vs", format_args!("{error}; say who is all-in before it"))
            } else {
                InputError::new("vs", error)
            }
        })
    }
}
