//! Plain requests and results, shared by every front end so that they cannot disagree.
//!
//! A request holds what a user typed, and deserialises from JSON. A result serialises to the JSON
//! that the command line prints.
//!
//! ```
//! use kinkou_api::poker::SolveRequest;
//!
//! let mut request = SolveRequest::default();
//! request.stacks = vec![10.0, 10.0];
//! let result = request.run()?;
//! assert_eq!(result.seats[0].name, "SB");
//! assert!((result.seats[0].ev + 0.0454).abs() < 0.0001);
//! # Ok::<(), kinkou_api::InputError>(())
//! ```

mod file;
mod fraction;
pub mod janken;
mod json;
pub mod market;
mod numbers;
pub mod poker;
mod shards;

pub use file::{decode, unzipped};
pub use fraction::{Figure, Fraction};
pub use json::{BadJson, from_json};
pub use kinkou_tabular::{listed, narrow};
pub use kinkou_work::{Halt, InputError, Watch, how_far};
pub use numbers::{NumbersRequest, NumbersResult};
pub use shards::Merge;
