//! Reads rules: `rock > scissors > paper`, `a beats b and c by 3` and `グー>チョキ,およびチョキ>パー。`
//!
//! 1. [`statements`] drops titles and list marks, and ends a statement at `;` or a full stop.
//! 2. [`operators`] cuts a statement into its sides, and [`chain`] pairs them up.
//! 3. [`lists`] finds the names in each side, without the words that join them.
//! 4. [`margin`] takes a margin of victory off a name.
//! 5. [`rulebook`] checks the rules against each other, and makes the game.
//! 6. [`lookalikes`] catches names that are probably a sign with stray words beside it.
//!
//! The same characters can be punctuation in one text and part of a name in another, as in
//! `Mr. Mime` or `とら`. What tells them apart is the rest of the text: a piece that is a name
//! elsewhere is a name here too. Other prose is refused.

mod chain;
mod lists;
mod lookalikes;
mod margin;
mod operators;
mod rulebook;
mod statements;

pub(super) use chain::read;
pub(super) use lists::without_joiner;
pub(super) use operators::has_operator;
pub(super) use statements::is_sentence;
