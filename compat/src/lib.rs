//! A program that uses every public item of each release. It is never run: it only has to compile.
//!
//! `record.py` writes the modules, and adds each one here. See `docs/compatibility.md`.

// A released item may be deprecated, and generated code need not be in good style.
#![allow(unused, deprecated, mismatched_lifetime_syntaxes, clippy::all)]

#[rustfmt::skip]
mod v0_1_0;
