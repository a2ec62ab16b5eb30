//! Everything that Kinkou can be asked to do, declared once for all the front ends.
//!
//! An [`Operation`] names its request and its result, its limits on a shared server, how it shows
//! progress and is cancelled, and how its result is shown. [`ALL`] lists them. A front end supplies
//! what only it has, such as a clock and somewhere to show progress, by implementing [`FrontEnd`].
//!
//! A front end that speaks JSON finds an operation by its name:
//!
//! ```
//! use kinkou_operations::{Local, find};
//!
//! let icm = find("poker/icm").unwrap();
//! let request = br#"{"stacks": [1, 1], "payouts": [3, 1]}"#;
//! let json = icm.answer_json(request, &mut Local::new(&mut |_| true))?;
//! assert!(json.starts_with(r#"{"equities":[2.0,2.0]"#));
//! # Ok::<(), kinkou_operations::Error>(())
//! ```
//!
//! One that builds typed requests calls [`Operation::answer`] on a constant such as [`poker::ICM`].
//!
//! To add an operation, declare a constant in its game's module and put it in `list.rs`.
//!
//! This is an internal crate, which may change in any release. Programs use `kinkou-api`.

pub mod endgame;
mod error;

mod forms;
mod front_end;
pub mod janken;
mod list;
pub mod market;
mod operation;
pub mod poker;
pub mod practice;
mod reading;
mod review;
mod sessions;
mod untyped;

pub use error::{Error, OverLimit};
pub use forms::Forms;
pub use front_end::{FrontEnd, Local, SHARED_SECONDS};
pub use list::{ALL, find};
pub use operation::{Length, Operation};
pub use sessions::Sessions;
pub use untyped::AnyOperation;
