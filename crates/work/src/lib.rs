//! The conventions that any piece of Kinkou's work follows, whichever game it belongs to.
//!
//! - Bad input is an [`InputError`], which names the field of the request that is at fault.
//! - Long work takes a [`Watch`], which is told of its progress and can stop it.
//! - A time limit goes by [`now`], which a front end may supply.
//! - A saved file is labelled with its format and version, which [`read_saved`] checks.
//!
//! This is an internal crate, which may change in any release. Programs use `kinkou-api`.

mod clock;
mod error;
mod field;
mod saved;
mod watch;

pub use clock::{now, set_clock};
pub use error::InputError;
pub use field::{InField, parse, parse_optional};
pub use saved::{Unreadable, read_saved};
pub use watch::{Halt, Watch, how_far, report};
