//! The kinds of opponent in a game.

use std::fmt;
use std::str::FromStr;

use kinkou_tabular::{keyword, listed};
use kinkou_work::InputError;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Bot {
    /// The table's equilibrium.
    Equilibrium,
    /// The equilibrium among strategies that play the top of the preference order.
    Order,
    /// Few hands, whatever its seat and stack.
    Tight,
    /// Many hands.
    Loose,
    /// Most hands.
    Maniac,
}

const ALL: [Bot; 5] = [Bot::Equilibrium, Bot::Order, Bot::Tight, Bot::Loose, Bot::Maniac];

impl FromStr for Bot {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let name = keyword(text);
        ALL.into_iter().find(|bot| bot.to_string() == name).ok_or_else(|| {
            InputError::new("bots", format_args!("`{name:.40}` is none of {}", listed(&ALL)))
        })
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Equilibrium => "equilibrium",
            Self::Order => "order",
            Self::Tight => "tight",
            Self::Loose => "loose",
            Self::Maniac => "maniac",
        })
    }
}
