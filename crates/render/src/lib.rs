//! Results as text, tables and pictures.
//!
//! Nothing here opens a file or looks at a terminal. Text carries ANSI styles, which the caller
//! strips where they are not wanted.

mod circle;
mod escape;
pub mod janken;
pub mod market;
mod number;
mod page;
mod picture;
#[cfg(feature = "png")]
mod png;
pub mod poker;

pub use picture::Picture;
#[cfg(feature = "png")]
pub use png::Png;
