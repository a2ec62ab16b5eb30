//! What was found in a text.

use super::kind::Notation;
use crate::Structure;

/// The structures in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// Each with the number of the line that it starts on.
    pub structures: Vec<(usize, Structure)>,
    /// The lines that were taken for a title, a caption or a remark.
    pub title: Vec<String>,
    /// The notation that the text was read as.
    pub notation: Notation,
}
