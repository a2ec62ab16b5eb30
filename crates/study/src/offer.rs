//! The actions of a spot in a tree, and how a choice among them is judged.

use kinkou_poker::tree::{Action, Comparison, Tree};
use kinkou_tabular::{listed, narrow};
use kinkou_work::InputError;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Verdict, action_name};

/// An action that the equilibrium takes this often with a hand is never a mistake.
const MIXED: f64 = 0.05;

/// An action that a spot offers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Offer {
    /// Such as `F` or `R2.5`.
    pub code: String,
    /// Such as `raise to 2.5`.
    pub name: String,
}

/// An action, and how good it is with one hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct JudgedOffer {
    /// The action.
    pub offer: Offer,
    /// How often the equilibrium takes it.
    pub chance: f64,
    /// Its EV less that of the first action, in big blinds.
    pub gain: f64,
}

impl JudgedOffer {
    /// Every action of a spot.
    pub(crate) fn all(tree: &Tree, spot: usize, found: &Comparison) -> Vec<Self> {
        let judged = |(place, action)| Self {
            offer: Offer::of(action),
            chance: found.chances[place],
            gain: found.gains[place],
        };
        tree.actions(spot).iter().enumerate().map(judged).collect()
    }
}

impl Offer {
    pub(crate) fn of(action: &Action) -> Self {
        Self { code: action.code.to_string(), name: action_name(action) }
    }

    /// Finds the one that an answer names, by its code or by the start of its name. `r` will do if
    /// there is one raise, and `c` for a call that is all-in.
    pub fn find<'a>(offers: &'a [Self], answer: &str) -> Result<&'a Self, InputError> {
        let plain = |text: &str| text.to_lowercase().replace([' ', '-'], "");
        let typed = match &*plain(&narrow(answer)) {
            "p" | "push" | "shove" | "allin" => "a".to_owned(),
            other => other.to_owned(),
        };
        let by_code = offers.iter().find(|offer| plain(&offer.code) == typed);
        let by_name: Vec<_> =
            offers.iter().filter(|offer| plain(&offer.name).starts_with(&typed)).collect();
        match (by_code, &by_name[..]) {
            (Some(offer), _) | (None, &[offer]) => Ok(offer),
            _ => {
                let codes: Vec<_> = offers.iter().map(|offer| &offer.code).collect();
                Err(InputError::new("action", format_args!("the actions are {}", listed(&codes))))
            }
        }
    }
}

/// Judges the action with this code, when the gains may be off by `error`. It also gives the EV that
/// the action loses.
pub(crate) fn judge(actions: &[JudgedOffer], code: &str, error: f64) -> (Verdict, f64) {
    let (taken, others): (Vec<_>, Vec<_>) =
        actions.iter().partition(|action| action.offer.code == code);
    let lead = taken[0].gain - others.iter().map(|action| action.gain).fold(f64::MIN, f64::max);
    let verdict = match lead {
        _ if lead > error => Verdict::Right,
        _ if lead >= -error || taken[0].chance >= MIXED => Verdict::Close,
        _ => Verdict::Mistake,
    };
    (verdict, if lead < 0.0 { -lead } else { 0.0 })
}
