//! Why a structure may have no equilibrium.

/// The first firm, taking followers first, that has no single best quantity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Irregularity {
    /// That firm.
    pub firm: usize,
    /// Why not.
    pub flaw: Flaw,
}

/// Why a firm has no single best quantity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Its followers have no unique joint reply.
    NoUniqueReply,
    /// Its followers undo more than it adds, so its profit is convex. They can never undo exactly
    /// what it adds, because `1/w` is a whole number.
    Convex,
}
