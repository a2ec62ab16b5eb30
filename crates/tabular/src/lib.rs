//! Reads what people save: bytes into text, and text or a workbook into rows of cells.
//!
//! What the cells mean is for the caller to say. This crate knows nothing of any game.
//!
//! ```
//! let text = kinkou_tabular::decode(b"rock;0,5\r\npaper;1\r\n")?;
//! let sheet = kinkou_tabular::split(&text, 100)?;
//! assert_eq!(sheet.separator, Some(';'));
//! assert_eq!(sheet.rows[1], (2, vec!["paper".to_owned(), "1".to_owned()]));
//! # Ok::<(), kinkou_tabular::Error>(())
//! ```
//!
//! This is an internal crate, which may change in any release. Programs use `kinkou-api`.

mod archive;
mod brackets;
mod delimited;
mod encoding;
mod error;
mod hidden;
mod literal;
pub mod numbers;
mod pieces;
mod text;
mod workbook;
mod xml;

pub use archive::{Member, is_zip, unzip};
pub use brackets::quote_pairs;
pub use delimited::{Rows, Sheet, split, split_more};
pub use encoding::decode;
pub use error::Error;
pub use literal::literal;
pub use pieces::{byte_order_mark, piece};
pub use text::{keyword, listed, narrow};
pub use workbook::{Findings, Workbook, Worksheet};
