//! How far a valuation looks past the hand that is being played.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use kinkou_tabular::{keyword, numbers};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The most later hands, short of all.
const MOST_HANDS: u64 = 6;

/// The later hands that are played before ICM values the stacks. Its JSON is a number, or `"all"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Future {
    /// From 0, which is plain ICM, to 6.
    Hands(u8),
    /// To the end of the tournament.
    All,
}

/// A text that says no [`Future`].
#[derive(Debug, thiserror::Error)]
#[error("it must be a number of hands from 0 to {MOST_HANDS}, or `all`")]
pub struct BadFuture;

impl Future {
    pub(crate) const MOST_HANDS: Self = Self::Hands(MOST_HANDS as u8);

    pub(crate) fn hands(hands: u64) -> Result<Self, BadFuture> {
        if hands <= MOST_HANDS { Ok(Self::Hands(hands as u8)) } else { Err(BadFuture) }
    }
}

impl FromStr for Future {
    type Err = BadFuture;

    fn from_str(text: &str) -> Result<Self, BadFuture> {
        if keyword(text) == "all" {
            Ok(Self::All)
        } else {
            Self::hands(numbers::whole(text).ok_or(BadFuture)?)
        }
    }
}

/// Such as `2 hands ahead`.
impl fmt::Display for Future {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hands(1) => write!(f, "1 hand ahead"),
            Self::Hands(hands) => write!(f, "{hands} hands ahead"),
            Self::All => write!(f, "to the end"),
        }
    }
}

impl Serialize for Future {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Hands(hands) => serializer.serialize_u8(hands),
            Self::All => serializer.serialize_str("all"),
        }
    }
}

impl<'de> Deserialize<'de> for Future {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Given {
            Number(u64),
            Text(String),
        }
        let future = match Given::deserialize(deserializer) {
            Ok(Given::Number(hands)) => Self::hands(hands),
            Ok(Given::Text(text)) => text.parse(),
            Err(_) => Err(BadFuture),
        };
        future.map_err(D::Error::custom)
    }
}

impl JsonSchema for Future {
    fn schema_name() -> Cow<'static, str> {
        "Future".into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["integer", "string"] })
    }
}
