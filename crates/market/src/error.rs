//! Everything that can be wrong with an input.

use crate::limits::{MAX_BRANCHES, MAX_DIGITS, MAX_FIRMS, MAX_NAME, MAX_PIECES};

/// A rule that an input broke, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("a market has 1 to {MAX_FIRMS} firms, not {0}")]
    Firms(usize),
    #[error("there are no links to count the firms by; say how many firms there are")]
    UnknownFirms,
    #[error("give the number of firms in each layer, which is 1 or more")]
    EmptyLayer,
    #[error("firm {firm} is beyond the {firms} firms of the market")]
    Beyond { firm: String, firms: usize },
    #[error("`{0}>{0}` links a firm to itself; a firm cannot see its own choice before making it")]
    SelfLink(String),
    #[error(
        "{0} is a cycle, so each of those firms would have to choose after the others; drop one of its links"
    )]
    Cycle(String),
    #[error(
        "`{0}` cannot name a firm; a name is unique, has at most {MAX_NAME} characters, and no quotes or control codes"
    )]
    Name(String),
    #[error("cannot read `{token}`: {expected}")]
    Syntax { token: String, expected: &'static str },
    #[error("line {line}: {problem}")]
    Line { line: usize, problem: Box<Error> },
    #[error("there is no structure in it")]
    NoStructure,
    #[error("it has over {0} lines, which is the limit; split it")]
    Lines(usize),
    #[error("there are {0} structures here, where one was expected")]
    Several(usize),
    #[error("`{0}` is not a notation; they are links, lines, maxima, matrix, digraph6 and dot")]
    Notation(String),
    #[error("dot is only written; give the links, such as `1>2 1>3`")]
    DotIsNotRead,

    #[error("the price is a - b*Q with b = {0}; demand must slope down, so b must be more than 0")]
    Slope(String),
    #[error("give one cost for all, or one for each of the {firms} firms, not {costs}")]
    Costs { firms: usize, costs: usize },
    #[error(
        "the exact answer needs fractions of more than {MAX_DIGITS} digits, which is the limit"
    )]
    TooLong,
    #[error("a fixed cost cannot be negative, as {0} is")]
    NegativeFixedCost(String),
    #[error("it is {given}, but must be at most 1, and more than {least} for this many firms")]
    Substitution { given: String, least: String },
    #[error(
        "firms that compete in prices need goods that differ; give a substitution below 1, such as 1/2"
    )]
    SameGoods,
    #[error(
        "the replies have more than {MAX_PIECES} pieces in all, or one layer more than {MAX_BRANCHES} ways to \
         share the market, which are the limits; try fewer firms, or fewer different costs"
    )]
    TooManyPieces,

    #[error("{firms} firms have {size} structures; the limit is {limit} firms")]
    TooMany { firms: usize, size: String, limit: usize },
    #[error("a structure's figures do not fit the census's machine integers")]
    Overflow,
    #[error("`{0}` is not an outcome of this census")]
    Outcome(String),
    #[error("a census of {0} firms cannot be merged with one of {1}")]
    MixedSizes(usize, usize),
    #[error("there are {expected} structures, but {found} were counted")]
    Miscount { expected: String, found: u64 },
}

impl Error {
    /// At this line, unless it has one already.
    pub(crate) fn on_line(self, line: usize) -> Self {
        match self {
            Self::Line { .. } => self,
            _ => Self::Line { line, problem: Box::new(self) },
        }
    }
}
