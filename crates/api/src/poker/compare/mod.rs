//! Two solves side by side, with the hands that they play differently.

mod charts;
mod request;
mod result;

pub use request::{CompareRequest, CompareSide};
pub use result::{
    CompareResult, ComparedChart, ComparedSolve, ComparedSpot, HandChange, RangeChange,
};
