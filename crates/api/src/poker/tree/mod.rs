//! The solve of a betting tree, from its request to its result.

mod hands;
mod report;
mod request;
mod result;
mod words;

pub use hands::{TreeHand, TreeHands};
pub use request::TreeRequest;
pub use result::{ChartAction, TreeAction, TreeChart, TreeResult, TreeSpot};
