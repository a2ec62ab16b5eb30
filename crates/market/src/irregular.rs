//! Irregular structures: those in which some firm has no single best quantity.
//!
//! That depends on the links, on the substitution and on what the firms choose, but not on `a`, `b` or the costs.

/// The first firm, taking followers first, that has no single best quantity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Irregularity {
    /// The firm that has no single best quantity.
    pub firm: usize,
    /// The reason that it has none.
    pub flaw: Flaw,
}

/// Why a firm has no single best quantity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Its followers have no unique joint reply.
    NoUniqueReply,
    /// When it makes more, its followers cut back by more than it adds, so the price rises and its
    /// profit is convex. With one good, in quantities, they can never cut back by exactly what it adds:
    /// its weight `w` would then be zero, and `1/w` is a whole number.
    Convex,
}
