//! A solved strategy in a small text format, for a program that plays it without running the
//! solver.
//!
//! The text has a label and version, the stacks, the stakes and the bound on regret, then the ranges,
//! and `end`. Version 1 is for [`push_fold`], and version 2 for a [`tree`]. A [`pack`] has many of version 1.

mod lines;
mod pack;
mod push_fold;
mod tree;

pub use pack::Pack;
pub use push_fold::{Action, Playbook};
pub use tree::TreePlaybook;
