//! A figure in a market's answer.

use std::borrow::Cow;
use std::fmt;

use kinkou_algebra::{Rational, Real};
use kinkou_market::{Expression, Spelling};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};

use crate::{Figure, Fraction};

/// A surd that is longer than this is given only as a decimal.
const LONGEST_SURD: usize = 40;

/// A number or an expression. It prints, and is in JSON, as a fraction in lowest terms if it is one, as a
/// decimal of twelve digits if it is another number, and otherwise as `(a - c1)/(2*b)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amount {
    /// A number, which need not be rational.
    Number(Real),
    /// An expression that has a letter in it.
    Letters(Expression),
}

impl Amount {
    /// Its value, unless it has a letter.
    pub fn number(&self) -> Option<&Real> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    /// Its value, if that is a fraction.
    pub fn fraction(&self) -> Option<&Rational> {
        self.number()?.fraction()
    }

    /// The nearest floating-point number, unless it has a letter.
    pub fn to_f64(&self) -> Option<f64> {
        self.number().map(Real::to_f64)
    }

    /// Whether it is the number zero.
    pub fn is_zero(&self) -> bool {
        self.number().is_some_and(Real::is_zero)
    }

    /// As it prints, but with a simple surd such as `9 + 2√3` in place of its decimal.
    pub fn written(&self, spelling: Spelling) -> String {
        match self {
            Self::Letters(expression) => expression.written(spelling, ""),
            Self::Number(_) => self.surd(spelling).unwrap_or_else(|| self.to_string()),
        }
    }

    pub(super) fn surd(&self, spelling: Spelling) -> Option<String> {
        let number = self.number()?;
        let plain = number
            .surd_text(|of| format!("√{of}"), "")
            .filter(|text| text.len() <= LONGEST_SURD)?;
        match spelling {
            Spelling::Maxima => number.surd_text(|of| format!("sqrt({of})"), "*"),
            Spelling::Latex => number.surd_text(|of| format!("\\sqrt{{{of}}}"), ""),
            _ => Some(plain),
        }
    }

    /// How far it is above another figure of the same market.
    pub fn minus(&self, other: &Self) -> Self {
        let in_letters = |amount: &Self| match amount {
            Self::Number(number) => Expression::from(number.nearly()),
            Self::Letters(expression) => expression.clone(),
        };
        match (self, other) {
            (Self::Number(own), Self::Number(other)) => Self::Number(own - other),
            _ => (&in_letters(self).minus(&in_letters(other))).into(),
        }
    }
}

impl From<&Real> for Amount {
    fn from(number: &Real) -> Self {
        Self::Number(number.clone())
    }
}

impl From<&Rational> for Amount {
    fn from(number: &Rational) -> Self {
        Self::Number(number.into())
    }
}

impl From<&Expression> for Amount {
    fn from(expression: &Expression) -> Self {
        expression
            .number()
            .map_or_else(|| Self::Letters(expression.clone()), |number| (&number).into())
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, self.fraction()) {
            (_, Some(fraction)) => fraction.fmt(f),
            (Self::Number(number), _) => Figure::from(&number.to_f64()).fmt(f),
            (Self::Letters(expression), _) => expression.fmt(f),
        }
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A market's figures are released under the schema of a fraction.
impl JsonSchema for Amount {
    fn schema_name() -> Cow<'static, str> {
        Fraction::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Fraction::json_schema(generator)
    }
}
