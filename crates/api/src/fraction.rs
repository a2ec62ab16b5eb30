//! The figures in a result.

use std::borrow::Cow;
use std::fmt;

use kinkou_algebra::Rational;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// An exact number. In JSON it is a string in lowest terms, such as `"1/3"`, `"0"` or `"-2"`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fraction(pub Rational);

impl Fraction {
    /// The nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().value()
    }
}

impl From<&Rational> for Fraction {
    fn from(number: &Rational) -> Self {
        Self(number.clone())
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Fraction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Fraction {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        kinkou_algebra::parse(&String::deserialize(deserializer)?)
            .map(Self)
            .map_err(de::Error::custom)
    }
}

/// A number that is exact unless its result says otherwise. In JSON it is a string either way.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// In lowest terms.
    Exact(Fraction),
    /// To twelve significant digits.
    Decimal(f64),
}

impl Figure {
    /// The nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        match self {
            Self::Exact(fraction) => fraction.to_f64(),
            Self::Decimal(number) => *number,
        }
    }
}

impl From<&Rational> for Figure {
    fn from(number: &Rational) -> Self {
        Self::Exact(number.into())
    }
}

impl From<&f64> for Figure {
    fn from(number: &f64) -> Self {
        Self::Decimal(format!("{number:.11e}").parse::<f64>().map_or(*number, |short| short + 0.0))
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(fraction) => fraction.fmt(f),
            Self::Decimal(number) if *number == 0.0 || (1e-6..1e12).contains(&number.abs()) => {
                number.fmt(f)
            }
            Self::Decimal(number) => write!(f, "{number:e}"),
        }
    }
}

impl Serialize for Figure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl JsonSchema for Fraction {
    fn schema_name() -> Cow<'static, str> {
        "Fraction".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "description": "An exact number in lowest terms, such as `1/3` or `-2`. In a market it may be a decimal if the answer is not `exact`, and an expression if letters were asked for."})
    }
}

impl JsonSchema for Figure {
    fn schema_name() -> Cow<'static, str> {
        "Figure".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "description": "A fraction, or a decimal in a result that is not `exact`."})
    }
}

pub(crate) fn fractions<'a>(numbers: impl IntoIterator<Item = &'a Rational>) -> Vec<Fraction> {
    numbers.into_iter().map(Fraction::from).collect()
}
