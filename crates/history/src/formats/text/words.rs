//! The phrases of each language. They are in lower case, as far as ASCII has one.

/// What a phrase says that a player did.
#[derive(Clone, Copy, PartialEq)]
pub enum Verb {
    Ante,
    SmallBlind,
    BigBlind,
    ExtraPost,
    Fold,
    Check,
    Call,
    Bet,
    Raise,
    /// Puts in all that is left, as a post, a call or a raise.
    AllIn,
    IsDealt,
    Shows,
    HasButton,
    /// Something that moves no chips before the flop.
    Idle,
}

pub struct Words {
    /// What stands before a seat's number, and after its stack.
    pub seat: &'static str,
    pub chips: &'static str,
    pub bounty: &'static str,
    pub button: &'static str,
    /// What stands before the name of a player whose cards follow.
    pub dealt_to: &'static str,
    /// What stands before the total of a raise.
    pub to: &'static str,
    pub sits_out: &'static [&'static str],
    /// What a seat's line says of a player who gets no cards.
    pub out_of_hand: &'static [&'static str],
    /// How each action starts. The first that fits holds.
    pub verbs: &'static [(Verb, &'static [&'static str])],
}

/// The headings that come before the cards are dealt, and those that come before the first action.
pub const SEATING_HEADINGS: [&str; 3] = ["ante/blinds", "seated players", "blinds and button"];
pub const DEALING_HEADINGS: [&str; 6] =
    ["hole cards", "dealing down cards", "pre-flop", "preflop", "cartas da m", "cartas de mano"];

/// What stands before the size of the whole pot.
pub const POT_TOTALS: [&str; 2] = ["total pot", "bote total"];

// The rest of these phrases are looked for in every language. Time-outs, returns and winnings are known only in English.

/// What may follow a name without the colon that an action has.
pub const REMARKS: [&str; 6] = ["said,", "has ", "is ", "will be ", "recebe [", "está "];
/// In PokerStars' text a line with one of these is an action, so it must name a seated player.
pub const ACTIONS: [&str; 5] = [": posts ", ": folds", ": calls ", ": raises ", ": checks"];
pub const ALL_IN: [&str; 3] = ["all-in", "all in", "allin"];
pub const HAS_RETURNED: &str = "has returned";
pub const HAS_TIMED_OUT: &str = "has timed out";
/// What marks a fold that the room made.
pub const BY_TIMEOUT: &str = "timeout";
/// How a line that pays a player starts, what stands before the amount, and what shows that it is not from the pot.
pub const PAYMENTS: [&str; 3] = ["collected", "wins", "balance"];
pub const WINNINGS: [&str; 2] = ["collected", "wins"];
pub const NOT_THE_POT: [&str; 4] = ["bounty", "eliminat", "tournament", "place"];

pub const ENGLISH: Words = Words {
    seat: "seat ",
    chips: " in chips",
    bounty: "bounty",
    button: "button",
    dealt_to: "dealt to ",
    to: " to ",
    sits_out: &["is sitting out", "sits out", "sitting out", "will be allowed"],
    out_of_hand: &["out of hand", "will be allowed", "waits for big blind"],
    verbs: &[
        (Verb::SmallBlind, &["ante/small blind"]),
        (
            Verb::Ante,
            &["posts the ante", "posts ante", "posts big blind ante", "post ante", "ante"],
        ),
        (
            Verb::SmallBlind,
            &[
                "posts small blind",
                "posts the small blind",
                "has small blind",
                "small blind",
                "post sb",
            ],
        ),
        (Verb::ExtraPost, &["posts big blind + dead"]),
        (
            Verb::BigBlind,
            &["posts big blind", "posts the big blind", "has big blind", "big blind", "post bb"],
        ),
        (Verb::ExtraPost, &["post", "straddle"]),
        (Verb::Fold, &["fold"]),
        (Verb::Check, &["check"]),
        (Verb::Call, &["call"]),
        (Verb::Bet, &["bet"]),
        (Verb::Raise, &["raise"]),
        (Verb::AllIn, &["is all-in", "all-in", "allin"]),
        (Verb::IsDealt, &["card dealt to a spot", "received card"]),
        (Verb::Shows, &["shows"]),
        (Verb::HasButton, &["has the button"]),
        (
            Verb::Idle,
            &[
                "mucks", "doesn", "sits", "is ", "has ", "chooses", "pays", "receives", "cashed",
                "leaves",
            ],
        ),
    ],
};

pub const PORTUGUESE: Words = Words {
    seat: "lugar ",
    chips: " em fichas",
    bounty: "bounty",
    button: "botão",
    dealt_to: "dealt to ",
    to: " para ",
    sits_out: &["está ausente", "está sit out"],
    out_of_hand: &["fora da mão"],
    verbs: &[
        (Verb::Ante, &["coloca ante", "paga o ante"]),
        (Verb::SmallBlind, &["paga o small blind"]),
        (Verb::BigBlind, &["paga o big blind"]),
        (Verb::ExtraPost, &["paga o"]),
        (Verb::Fold, &["desiste"]),
        (Verb::Check, &["passa"]),
        (Verb::Call, &["iguala"]),
        (Verb::Bet, &["aposta"]),
        (Verb::Raise, &["aumenta"]),
        (Verb::IsDealt, &["recebe ["]),
        (Verb::Shows, &["mostra"]),
        (Verb::Idle, &["não mostra", "esconde", "está "]),
    ],
};

pub const SPANISH: Words = Words {
    seat: "asiento ",
    chips: " en fichas",
    bounty: "recompensa",
    button: "botón",
    dealt_to: "repartidas a ",
    to: " a ",
    sits_out: &["está ausente"],
    out_of_hand: &["fuera de la mano"],
    verbs: &[
        (Verb::Ante, &["pone la apuesta inicial", "pone el ante"]),
        (Verb::SmallBlind, &["pone la ciega pequeña"]),
        (Verb::BigBlind, &["pone la ciega grande"]),
        (Verb::ExtraPost, &["pone las ciegas"]),
        (Verb::Fold, &["se retira"]),
        (Verb::Check, &["pasa"]),
        (Verb::Call, &["iguala"]),
        (Verb::Bet, &["apuesta"]),
        (Verb::Raise, &["sube"]),
        (Verb::Shows, &["muestra"]),
        (Verb::Idle, &["no muestra", "descarta", "está "]),
    ],
};
