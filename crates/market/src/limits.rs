//! The limits on the size of a market, of its answer and of a census.

/// The most firms in a structure, so that a set of firms fits in a `u64`.
pub(crate) const MAX_FIRMS: usize = 64;
/// The most characters in the name of a firm.
pub(crate) const MAX_NAME: usize = 60;
/// The most firms that are listed, or solved in a census.
pub(crate) const MAX_CENSUS_FIRMS: usize = 9;
/// The longest fraction that a solve will work with. No structure is known to come near it.
pub(crate) const MAX_DIGITS: usize = 2000;
