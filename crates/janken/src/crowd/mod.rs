//! Choosing one player from a crowd: everyone throws, and those who win go on to throw again.
//!
//! This is a Markov chain on the number of players who are left. [`throw`] finds the chances of one
//! step under each [`Rule`], and [`expectation`] turns those into the expected number of throws.
//! [`uniform`] applies that to players who all throw at random, and [`bias`] to a crowd with a
//! favourite sign. [`course`] follows a crowd as it shrinks. Everything is written once, for fractions and for floating point.

mod bias;
mod course;
mod expectation;
mod number;
mod rule;
mod size;
mod teams;
mod throw;
mod uniform;

pub use bias::Bias;
pub use course::Course;
pub use number::Number;
pub use rule::Rule;
pub use teams::teams;
pub use uniform::Crowd;
