//! Results as text, tables and pictures.
//!
//! Nothing here opens a file or looks at a terminal. Text carries ANSI styles, which the caller
//! strips where they are not wanted.

mod number;
mod page;
mod picture;
pub mod poker;

pub use number::grouped;
pub use picture::Picture;
