//! Exact fractions of any size: reading them, and solving linear systems in them.
//!
//! ```
//! use kinkou_algebra::{parse, solve};
//!
//! // x + y = 1 and x - y = 0.1
//! let row = |texts: [&str; 3]| texts.map(|text| parse(text).unwrap()).to_vec();
//! let solution = solve(&[row(["1", "1", "1"]), row(["1", "-1", "0.1"])]).unwrap();
//! assert_eq!(solution[0][0].to_string(), "11/20");
//! ```

mod cancel;
mod linear;
mod number;
mod parse;
mod real;

#[doc(hidden)]
pub use cancel::{Cancellation, checkpoint};
pub use dashu_int::IBig as Integer;
pub use dashu_ratio::RBig as Rational;
pub use linear::{integers, solve};
pub use number::{bits, common_denominator, grouped, scaled_ratio, sum, terminating, width};
pub use parse::{BadNumber, parse};
pub use real::Real;
