//! The innermost loops of dealing and scoring, which go over all the hands at once.
//!
//! A compiler vectorises the plain ones well for any processor, but not for WebAssembly, which has them written out
//! in its own instructions. Both give the same bits, and the npm package's tests compare their solves.

#[cfg(not(target_feature = "simd128"))]
mod plain;
#[cfg(target_feature = "simd128")]
mod wasm;

#[cfg(not(target_feature = "simd128"))]
pub(super) use plain::*;
#[cfg(target_feature = "simd128")]
pub(super) use wasm::*;
