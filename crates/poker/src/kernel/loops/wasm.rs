//! The loops of `plain.rs`, which says what each does, in WebAssembly's vectors. Every length is a multiple of 16.

use std::arch::wasm32::*;

use pulp::bytemuck::{Pod, cast, cast_slice, cast_slice_mut};

use crate::cards::{Lanes, Strength};

/// A vector in memory, which need not be aligned.
type Bytes = [u8; 16];

#[inline(always)]
fn vectors<T: Pod>(values: &[T]) -> &[Bytes] {
    cast_slice(values)
}

#[inline(always)]
fn vectors_mut<T: Pod>(values: &mut [T]) -> &mut [Bytes] {
    cast_slice_mut(values)
}

#[inline(always)]
fn change(vector: &mut Bytes, by: impl FnOnce(v128) -> v128) {
    *vector = cast(by(cast(*vector)));
}

/// The greater of two rows, for the eight lanes of one vector.
#[inline(always)]
fn strengths([a, b]: [&Lanes<Strength>; 2], vector: usize) -> v128 {
    i16x8_max(cast(vectors(a)[vector]), cast(vectors(b)[vector]))
}

#[inline(always)]
pub fn count_bits(
    [lower, upper]: &[Lanes<u8>; 2],
    among: u16,
    unsuited: &mut [u8],
    suited: &mut [u8],
) {
    let [first, second] = among.to_le_bytes();
    // Looking up each half of a byte is quicker than the instruction that counts bits, which x86 lacks.
    let table = u8x16(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    let low = |bytes, mask: u8| u8x16_swizzle(table, v128_and(bytes, u8x16_splat(mask & 15)));
    let high = |bytes, mask: u8| low(u16x8_shr(bytes, 4), mask >> 4);
    let suited = vectors_mut(suited);
    for (at, count) in vectors_mut(unsuited).iter_mut().enumerate() {
        let (lower, upper) = (cast(vectors(lower)[at]), cast(vectors(upper)[at]));
        *count =
            cast(u8x16_add(u8x16_add(low(lower, first), high(lower, first)), low(upper, second)));
        if let Some(count) = suited.get_mut(at) {
            *count = cast(high(upper, second));
        }
    }
}

#[inline(always)]
pub fn dot(parts: &[i16], counts: &[u8]) -> i32 {
    let mut sums = i32x4_splat(0);
    for (&[low, high], &counts) in vectors(parts).as_chunks().0.iter().zip(vectors(counts)) {
        let low = i32x4_dot_i16x8(cast(low), u16x8_extend_low_u8x16(cast(counts)));
        let high = i32x4_dot_i16x8(cast(high), u16x8_extend_high_u8x16(cast(counts)));
        sums = i32x4_add(sums, i32x4_add(low, high));
    }
    cast::<_, [i32; 4]>(sums).into_iter().fold(0, i32::wrapping_add)
}

#[inline(always)]
pub fn add_products(sums: &mut [f32], counts: &[u8], amounts: &[f32]) {
    let sums = vectors_mut(sums).as_chunks_mut::<4>().0;
    for ((sums, &counts), amounts) in
        sums.iter_mut().zip(vectors(counts)).zip(vectors(amounts).as_chunks::<4>().0)
    {
        let (low, high) =
            (u16x8_extend_low_u8x16(cast(counts)), u16x8_extend_high_u8x16(cast(counts)));
        let wide = [
            u32x4_extend_low_u16x8(low),
            u32x4_extend_high_u16x8(low),
            u32x4_extend_low_u16x8(high),
            u32x4_extend_high_u16x8(high),
        ];
        for at in 0..4 {
            let product = f32x4_mul(f32x4_convert_i32x4(wide[at]), cast(amounts[at]));
            change(&mut sums[at], |sum| f32x4_add(sum, product));
        }
    }
}

#[inline(always)]
pub fn count_results(
    [held, lost, won]: [&mut [u8]; 3],
    counts: &[u8],
    rows: [&Lanes<Strength>; 2],
    theirs: Strength,
) {
    let theirs = i16x8_splat(theirs);
    for (at, &counts) in vectors(counts).iter().enumerate() {
        // Narrowing a difference keeps its sign.
        let lead = |half: usize| i16x8_sub_sat(strengths(rows, 2 * at + half), theirs);
        let (lead, counts) = (i8x16_narrow_i16x8(lead(0), lead(1)), cast(counts));
        change(&mut vectors_mut(held)[at], |held| u8x16_add(held, counts));
        change(&mut vectors_mut(lost)[at], |lost| {
            u8x16_add(lost, v128_and(counts, i8x16_lt(lead, i8x16_splat(0))))
        });
        change(&mut vectors_mut(won)[at], |won| {
            u8x16_add(won, v128_and(counts, i8x16_gt(lead, i8x16_splat(0))))
        });
    }
}

#[inline(always)]
pub fn step_function<const N: usize>(
    floor: f32,
    steps: &[[(Strength, f32); 2]],
    rows: [&Lanes<Strength>; 2],
) -> [f32; N] {
    let mut amounts = [0.0; N];
    for (at, amounts) in vectors_mut(&mut amounts).as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let own = [strengths(rows, 2 * at), strengths(rows, 2 * at + 1)];
        let mut found = [f32x4_splat(floor); 4];
        for &(from, amount) in steps.as_flattened() {
            for (half, own) in own.into_iter().enumerate() {
                let is_below = i16x8_lt(own, i16x8_splat(from));
                let wide = [i32x4_extend_low_i16x8(is_below), i32x4_extend_high_i16x8(is_below)];
                for (found, is_below) in found[2 * half..].iter_mut().zip(wide) {
                    *found = v128_bitselect(*found, f32x4_splat(amount), is_below);
                }
            }
        }
        *amounts = cast(found);
    }
    amounts
}

#[inline(always)]
pub fn intersect<const N: usize>(set: &mut [u8], masks: [&[u8]; N]) {
    for (at, own) in vectors_mut(set).iter_mut().enumerate() {
        change(own, |own| {
            masks.iter().fold(own, |own, mask| v128_and(own, cast(vectors(mask)[at])))
        });
    }
}
