//! One solved depth of a sweep, in the form in which it is saved.

use kinkou_poker::{HandClass, History, Solution, SpotResult, Table};
use kinkou_work::{InField, InputError, read_saved};
use serde::{Deserialize, Serialize};

use crate::Setup;

const FORMAT: &str = "kinkou-poker-depth";
const VERSION: u32 = 1;

/// One depth of a sweep. Save its JSON, and give that to [`Sweep::restore`](crate::Sweep::restore).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Depth {
    format: String,
    version: u32,
    request: Setup,
    stack: f64,
    pub(super) converged: bool,
    pub(super) regret: f64,
    pub(super) deals: u64,
    spots: Vec<SavedSpot>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedSpot {
    history: String,
    pub reach: f32,
    pub rough: bool,
    /// The chance of all-in, then its gain and that gain's standard error in big blinds.
    hands: Vec<Option<[f32; 3]>>,
}

impl Depth {
    pub(super) fn new(request: Setup, stack: f64, solution: &Solution) -> Self {
        let short = |figure: f64| ((figure * 1e4).round() / 1e4) as f32;
        let spot = |spot: &SpotResult| SavedSpot {
            history: spot.history.to_string(),
            reach: spot.reach as f32,
            rough: spot.rough,
            hands: (spot.hands.iter())
                .map(|hand| {
                    let gain = hand.gain? / solution.rate;
                    let error = hand.gain_error? / solution.rate;
                    Some([hand.all_in, gain, error].map(short))
                })
                .collect(),
        };
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            request,
            stack,
            converged: solution.converged,
            regret: (solution.regret() * 1e9).ceil() / 1e9,
            deals: solution.deals,
            spots: solution.spots.iter().map(spot).collect(),
        }
    }

    pub(super) fn read(
        json: &str,
        request: &Setup,
        stack: f64,
        table: &Table,
    ) -> Result<Self, InputError> {
        let depth: Self = read_saved(json, FORMAT, VERSION).in_field("saved")?;
        if depth.request != *request || depth.stack != stack {
            let problem = "it was solved for another table, target, seed or choice of spots";
            return Err(InputError::new("saved", problem));
        }
        let is_hand =
            |hand: &Option<[f32; 3]>| hand.is_none_or(|hand| (0.0..=1.0).contains(&hand[0]));
        let is_whole = |spot: &SavedSpot| spot.hands.len() == 169 && spot.hands.iter().all(is_hand);
        let histories = depth.spots.iter().map(|spot| spot.history.parse().ok());
        match histories.eq(table.spots().into_iter().map(Some)) && depth.spots.iter().all(is_whole)
        {
            true => Ok(depth),
            false => {
                Err(InputError::new("saved", "some of its spots or hands are missing or wrong"))
            }
        }
    }

    /// Every seat's stack, in big blinds.
    pub fn stack(&self) -> f64 {
        self.stack
    }

    pub(super) fn spot(&self, history: History) -> Option<&SavedSpot> {
        let found =
            self.spots.binary_search_by_key(&Some(history), |spot| spot.history.parse().ok());
        found.ok().map(|place| &self.spots[place])
    }
}

impl SavedSpot {
    pub fn hand(&self, hand: HandClass) -> Option<[f64; 3]> {
        self.hands[hand.index()].map(|figures| figures.map(f64::from))
    }
}
