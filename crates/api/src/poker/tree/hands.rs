//! The 169 hands of a spot in a tree. A large tree has millions of figures, so they stay in the
//! solver's compact form until they are read or written.

use std::borrow::Cow;
use std::sync::Arc;

use indexmap::IndexMap;
use kinkou_poker::HandClass;
use kinkou_poker::tree::TreeSolution;
use kinkou_study::hand_name;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};

/// The strategy with one hand in one spot of a tree. The lists run parallel to the spot's actions.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TreeHand {
    /// The chance of taking each action.
    pub chances: Vec<f64>,
    /// Each action's EV less that of the first.
    pub gains: Vec<f64>,
    /// About the standard error of those gains.
    pub gain_error: f64,
    /// The hand's weight in the range with which the seat gets here, from 0 to 1.
    pub weight: f64,
}

/// All 169 hands of a spot. Its JSON is an object, row by row of the chart.
#[derive(Clone, Debug)]
pub struct TreeHands {
    pub(super) solution: Arc<TreeSolution>,
    pub(super) spot: usize,
}

impl TreeHands {
    /// Each hand's name and strategy, row by row of the chart.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, TreeHand)> {
        HandClass::all().map(|hand| (hand_name(hand), self.of(hand)))
    }

    /// The strategy with a hand such as `A7o`.
    pub fn get(&self, name: &str) -> Option<TreeHand> {
        name.parse().ok().map(|hand| self.of(hand))
    }

    pub(super) fn of(&self, hand: HandClass) -> TreeHand {
        let spot = &self.solution.spots[self.spot];
        // Figures are cut at about a hundred-thousandth of a big blind, whatever the unit.
        let rate = if self.solution.rate > 0.0 { self.solution.rate } else { 1.0 };
        let scale = 10f64.powf(5.0 - rate.log10().floor());
        let cut = |figure: f64| (figure * scale).round() / scale + 0.0;
        TreeHand {
            chances: spot.actions.iter().map(|action| action.chance(hand)).collect(),
            gains: spot.actions.iter().map(|action| cut(action.gain(hand))).collect(),
            gain_error: cut(spot
                .actions
                .iter()
                .map(|action| action.gain_error(hand))
                .fold(0.0, f64::max)),
            weight: spot.weight(hand),
        }
    }
}

impl PartialEq for TreeHands {
    fn eq(&self, other: &Self) -> bool {
        self.solution.spots[self.spot] == other.solution.spots[other.spot]
    }
}

impl Serialize for TreeHands {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl JsonSchema for TreeHands {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "TreeHands".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        IndexMap::<String, TreeHand>::json_schema(generator)
    }
}
