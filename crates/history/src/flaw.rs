//! Why a hand in a history has no record.

/// Why a hand could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The history is wrong at this line of the file.
    Broken(usize, Fault),
    /// The history is sound, but a record cannot describe the hand.
    Unsupported(Unsupported),
}

/// What is wrong in a history. Quoted text has been made safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Fault {
    #[error("`{0}` is not an amount")]
    NotAnAmount(String),
    #[error("`{0}` is not an action")]
    NotAnAction(String),
    #[error("`{0}` are not two cards")]
    NotTwoCards(String),
    #[error("`{0}` is one seat too many")]
    ExtraSeat(String),
    #[error("it has more players than any table")]
    TooManyPlayers,
    #[error("it has more actions than any hand")]
    TooManyActions,
    #[error("the hand ends before its seats")]
    OnlyHeader,
    #[error("`{0}` is cut off")]
    CutOff(String),
    #[error("`{0}` names a player who has no seat")]
    UnseatedPlayer(String),
    #[error("`{0}` belongs to a hand whose first line is missing")]
    NoHeader(String),
    #[error("`{0}` has no stack; a seat has one like (1,500 in chips)")]
    NoStack(String),
    #[error("`{0}` does not say to how much")]
    NoRaiseSize(String),
    #[error("the text from here to line {0} is in no layout that Kinkou reads")]
    Unread(usize),

    #[error("it is not valid {format}: {problem}")]
    Syntax { format: &'static str, problem: String },
    #[error("these rounds belong to no `ohh`")]
    StrayRounds,
    #[error("`{action}` by player {player} names nobody at the table")]
    UnknownPlayer { action: String, player: String },
    #[error("`{action}` by player {player} has no amount")]
    NoAmount { action: String, player: String },
    #[error("it is over 1 MB, which no hand is")]
    TooLong,
    #[error("it needs a stack, an ante and a blind for each of two players or more")]
    UnevenLists,
}

/// A kind of hand that Kinkou does not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Unsupported {
    #[error("it is not no-limit hold'em")]
    OtherGame,
    #[error("it is not in English, Portuguese or Spanish")]
    OtherLanguage,
    #[error("the betting is capped")]
    CappedBetting,
    #[error("the room added money to the pot")]
    AddedMoney,
    #[error("a stack is not known")]
    UnknownStack,
}

impl From<Unsupported> for Flaw {
    fn from(kind: Unsupported) -> Self {
        Self::Unsupported(kind)
    }
}
