//! Real calls to the released Rust functions.

mod calls;
mod saved;
