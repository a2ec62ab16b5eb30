//! The limits on the size of a market, of its answer and of a census.

/// The most firms in a structure, so that a set of firms fits in a `u64`.
pub(crate) const MAX_FIRMS: usize = 64;
/// The most characters in the name of a firm.
pub(crate) const MAX_NAME: usize = 60;
/// The most firms that are listed, or solved in a census.
pub(crate) const MAX_CENSUS_FIRMS: usize = 9;
/// The longest fraction that a solve will work with. Only goods that differ are known to reach it.
pub(crate) const MAX_DIGITS: usize = 2000;
/// The most straight pieces in the replies of all the firms together.
pub(crate) const MAX_PIECES: usize = 5000;
/// The most combinations of those pieces among the firms of one layer.
pub(crate) const MAX_BRANCHES: usize = 20_000;
/// The most guesses at who produces that are tested, where backward induction does not apply.
pub(crate) const MAX_GUESSES: usize = 24;
/// With more firms than this, the changes of links are solved by the formulas alone.
pub(crate) const MAX_SEARCHED_LINK_FIRMS: usize = 10;
/// The most firms in a census under a wider model.
pub(crate) const MAX_SURVEY_FIRMS: usize = 7;
