//! The list that the front ends serve.

use crate::{AnyOperation, endgame, janken, market, poker, practice, reading, review};

/// Every operation.
pub static ALL: &[&dyn AnyOperation] = &[
    &poker::SOLVE,
    &poker::SOLVE_STREAM,
    &poker::TREE,
    &poker::AUDIT,
    &review::REVIEW,
    &review::REVIEW_STREAM,
    &poker::COMPARE,
    &poker::DEAL,
    &poker::EQUITY,
    &poker::FLOP,
    &poker::ICM,
    &poker::POWER_NUMBER,
    &poker::BOOK,
    &poker::PACK,
    &endgame::ENDGAME,
    &endgame::START,
    &endgame::SAMPLE,
    &endgame::ADVANCE,
    &practice::TRAIN,
    &practice::QUESTION,
    &practice::ANSWER,
    &practice::PLAY,
    &practice::DEAL,
    &practice::ACT,
    &practice::SIMULATE,
    &janken::SOLVE,
    &janken::TABLE,
    &janken::SHEETS,
    &janken::BALANCE,
    &janken::COMPARE,
    &janken::CROWD,
    &janken::CROWD_CURVE,
    &janken::HABITS,
    &janken::PLAY,
    &janken::CENSUS,
    &market::SOLVE,
    &market::LINKS,
    &market::COMPARE,
    &market::SWEEP,
    &market::SHEET,
    &market::STRUCTURES,
    &market::CENSUS,
    &market::SURVEY,
    &reading::DECODE,
    &reading::UNZIP,
    &reading::NUMBERS,
];

/// The operation with a name such as `poker/solve`.
pub fn find(name: &str) -> Option<&'static dyn AnyOperation> {
    ALL.iter().copied().find(|operation| operation.name() == name)
}
