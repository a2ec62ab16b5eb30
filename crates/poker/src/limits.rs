//! The limits on input.
//!
//! The constructors check input against these, and the messages of [`Error`](crate::Error) quote
//! them.

/// The most seats at a table.
pub(crate) const MAX_SEATS: usize = 10;
/// The smallest stack, in big blinds.
pub(crate) const MIN_AMOUNT: f64 = 0.000001;
/// The largest stack or ante at the table, in big blinds.
pub(crate) const MAX_STACK: f64 = 10_000.0;
/// The largest stack at another table, in big blinds.
pub(crate) const MAX_OTHER: f64 = 1e6;

/// The smallest positive prize or number of chips, in the user's unit.
pub(crate) const MIN_VALUE: f64 = 1e-9;
/// The largest prize, bounty or number of chips, in the user's unit.
pub(crate) const MAX_VALUE: f64 = 1e15;

/// The most stacks that [`Icm::equities`](crate::Icm::equities) takes. Its work more than doubles
/// with each one.
pub(crate) const MAX_ICM_PLAYERS: usize = 16;
/// The most players in a tournament, counting every table.
pub(crate) const MAX_PLAYERS: usize = 10_000;

/// The most ranges in one equity calculation.
pub(crate) const MAX_RANGES: usize = 10;

/// The most spots in a betting tree. Nine seats with a big-blind ante that may all call have just fewer.
pub(crate) const MAX_SPOTS: usize = 80_000;
/// About how much memory a solve takes for each spot, in bytes. It was measured on that tree.
pub(crate) const SPOT_BYTES: usize = 50_000;
/// The most sizes for one seat's kind of raise.
pub(crate) const MAX_SIZES: usize = 8;
