//! One of several disjoint parts of an enumeration.

use std::fmt;
use std::str::FromStr;

const MAX_SHARDS: u64 = 1_000_000;

/// Part `I` of `K`, counted from 0, and written `I/K`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shard {
    index: u64,
    count: u64,
}

/// What is wrong with a shard, or with a set of them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum ShardError {
    #[error(
        "`{0}` is not a shard; write I/K with I from 0 to K - 1 and K up to {MAX_SHARDS}, such as 0/4"
    )]
    Form(String),
    #[error("there are no shards")]
    Empty,
    #[error("shards {0} and {1} are from different splits")]
    Mixed(Shard, Shard),
    #[error("shard {0} is there twice; give each exactly once")]
    Repeated(Shard),
    #[error("shard {first} is missing, {all} in all; give each exactly once")]
    Missing { first: Shard, all: u64 },
}

impl Shard {
    /// The whole enumeration, as the single shard `0/1`.
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    /// Which part this is, from 0.
    pub fn index(self) -> u64 {
        self.index
    }

    /// How many parts there are.
    pub fn count(self) -> u64 {
        self.count
    }

    /// Checks that the shards are those of one split, each exactly once.
    pub fn check_complete(shards: impl IntoIterator<Item = Self>) -> Result<(), ShardError> {
        let mut shards: Vec<_> = shards.into_iter().collect();
        shards.sort();
        let &first = shards.first().ok_or(ShardError::Empty)?;
        if let Some(&other) = shards.iter().find(|other| other.count != first.count) {
            return Err(ShardError::Mixed(first, other));
        }
        if let Some(pair) = shards.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(ShardError::Repeated(pair[0]));
        }
        let mut all = (0..first.count).map(|index| Self { index, ..first });
        match all.find(|shard| shards.binary_search(shard).is_err()) {
            Some(first) => {
                Err(ShardError::Missing { first, all: first.count - shards.len() as u64 })
            }
            None => Ok(()),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        let read = || {
            let (index, count) = text.split_once('/')?;
            let index = index.trim().parse().ok()?;
            let count = count.trim().parse().ok()?;
            (index < count && count <= MAX_SHARDS).then_some(Self { index, count })
        };
        read().ok_or_else(|| ShardError::Form(text.to_owned()))
    }
}
