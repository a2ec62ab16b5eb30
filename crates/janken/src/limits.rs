//! The limits on the size of a game, which the readers enforce and the error messages quote.

/// The most signs that either player may have.
pub(crate) const MAX_SIGNS: usize = 2000;
/// The most characters in the name of a sign.
pub(crate) const MAX_NAME: usize = 100;
/// The most games in one cell of a table or a log.
pub(crate) const MAX_GAMES: u64 = 1_000_000_000_000;
