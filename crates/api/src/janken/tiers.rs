//! Ranks the signs against the field as it is, and sorts them into tiers.

use kinkou_algebra::{Rational, sum};
use kinkou_janken::{Error, Reading, Side};
use kinkou_work::InputError;
use schemars::JsonSchema;
use serde::Serialize;

use super::counted::{Counted, around};
use super::mix;
use crate::Fraction;

/// The least lead of each tier but the last, as a part of the table's scale.
const TIERS: [(Tier, f64); 4] =
    [(Tier::S, 0.05), (Tier::A, 0.02), (Tier::B, -0.02), (Tier::C, -0.05)];
/// A score's interval leaves out the truth this often.
const RISK: f64 = 0.1;

/// How the signs do against the field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TierList {
    /// Where the field's shares come from, in a phrase.
    pub source: String,
    /// Those shares, by sign. For payoffs they are the columns'.
    pub field: Vec<Fraction>,
    /// The best first.
    pub signs: Vec<TieredSign>,
}

/// One sign against the field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TieredSign {
    /// As it was given.
    pub name: String,
    /// In matchups, its own share of the field.
    pub usage: Option<Fraction>,
    /// Its mean result, on the table's own scale.
    pub score: Fraction,
    /// For counted games, a 90% interval for that.
    pub interval: Option<[Fraction; 2]>,
    /// `None` if it has so few games that it could be in any.
    pub tier: Option<Tier>,
    /// The best and the worst tier that its interval reaches.
    pub tiers: [Tier; 2],
}

/// A band of scores. The edges are at 5 and at 2 hundredths of the table's scale, either side of even.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub enum Tier {
    /// Far better than even.
    S,
    /// Better.
    A,
    /// About even.
    B,
    /// Worse.
    C,
    /// Far worse.
    D,
}

impl Tier {
    fn of(lead: f64) -> Self {
        // A lead that is just on an edge belongs to the better tier, whatever rounding did to it.
        TIERS
            .into_iter()
            .find(|&(_, least)| lead >= least - 1e-12)
            .map_or(Self::D, |(tier, _)| tier)
    }
}

impl TierList {
    /// Against the `given` shares, or else against the reading's usage if it has any.
    pub(super) fn new(
        reading: &mut Reading,
        given: Option<&str>,
    ) -> Result<Option<Self>, InputError> {
        let (source, weights) = match (given, &reading.usage) {
            (Some(text), _) => {
                let shares =
                    mix::shares(text, &reading.game, Side::Column, "against", &mut reading.notes)?;
                ("the shares that were given".to_owned(), shares)
            }
            (None, Some(usage)) => (usage.source.clone(), usage.weights.clone()),
            (None, None) => return Ok(None),
        };
        let game = &reading.game;
        let (replies, total) = (game.names(Side::Column).len(), sum(&weights));
        if weights.len() != replies
            || total.is_zero()
            || weights.iter().any(|weight| *weight < Rational::ZERO)
        {
            return Err(InputError::new("against", Error::Mix(replies)));
        }
        let field: Vec<_> = weights.iter().map(|weight| weight / &total).collect();
        let lead =
            |row: &Vec<Rational>| sum(row.iter().zip(&field).map(|(payoff, share)| payoff * share));
        let leads: Vec<_> = game.payoffs().iter().map(lead).collect();
        let even = game.even().to_f64().value();
        // Payoffs have no even, so the rows are held against their mean.
        let middle = if game.is_symmetric() {
            0.0
        } else {
            sum(&leads).to_f64().value() / leads.len() as f64
        };
        let scale = if even > 0.0 { 2.0 * even } else { span(game.payoffs()) };
        let tier = |lead: f64| Tier::of((lead - middle) / scale);
        let sign = |(sign, name): (usize, &String)| {
            let lead = leads[sign].to_f64().value();
            let against = field.iter().map(|share| share.to_f64().value()).enumerate();
            let ends =
                Counted::of(reading).map(|counted| counted.lead(sign, against).interval(RISK));
            let tiers =
                ends.map_or([lead; 2], |[low, high]| [high.max(lead), low.min(lead)]).map(tier);
            TieredSign {
                name: name.clone(),
                usage: game.is_symmetric().then(|| (&field[sign]).into()),
                score: Fraction(&leads[sign] + game.even()),
                interval: ends.map(|ends| {
                    around(ends.map(|end| (end + even).clamp(0.0, scale)), lead + even)
                }),
                tier: (tiers != [Tier::S, Tier::D]).then(|| tier(lead)),
                tiers,
            }
        };
        let mut signs: Vec<_> = game.names(Side::Row).iter().enumerate().map(sign).collect();
        signs.sort_by(|a, b| {
            a.tier.is_none().cmp(&b.tier.is_none()).then_with(|| b.score.0.cmp(&a.score.0))
        });
        Ok(Some(Self { source, field: field.into_iter().map(Fraction).collect(), signs }))
    }
}

/// From the least entry to the greatest. It is never zero.
fn span(payoffs: &[Vec<Rational>]) -> f64 {
    let all = || payoffs.iter().flatten();
    all()
        .max()
        .zip(all().min())
        .map_or(0.0, |(most, least)| (most - least).to_f64().value())
        .max(f64::MIN_POSITIVE)
}
