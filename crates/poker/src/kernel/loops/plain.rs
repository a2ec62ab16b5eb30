//! These loops have fixed lengths and no branches, so the compiler vectorises them for whichever
//! instruction set the caller was dispatched to. They use no fused multiply-add and never add one
//! float's lane to another, which keeps the results the same, bit for bit, on all of them.

use crate::cards::{Lanes, Strength};

/// Counts the bits of each lane's two bytes that are in the mask `among`. The top four bits are counted apart, as
/// `suited`.
#[inline(always)]
pub fn count_bits(
    [lower, upper]: &[Lanes<u8>; 2],
    among: u16,
    unsuited: &mut [u8],
    suited: &mut [u8],
) {
    let [first, second] = among.to_le_bytes();
    for ((count, lower), upper) in unsuited.iter_mut().zip(lower).zip(upper) {
        *count = (lower & first).count_ones() as u8 + (upper & second & 15).count_ones() as u8;
    }
    for (count, upper) in suited.iter_mut().zip(upper) {
        *count = ((upper & second) >> 4).count_ones() as u8;
    }
}

/// The sum of each part times its count.
#[inline(always)]
pub fn dot(parts: &[i16], counts: &[u8]) -> i32 {
    let products =
        parts.iter().zip(counts).map(|(&parts, &count)| i32::from(parts) * i32::from(count));
    products.fold(0, i32::wrapping_add)
}

/// Adds each count times its own amount.
#[inline(always)]
pub fn add_products(sums: &mut [f32], counts: &[u8], amounts: &[f32]) {
    for ((sum, &count), amount) in sums.iter_mut().zip(counts).zip(amounts) {
        *sum += f32::from(count) * amount;
    }
}

/// Adds each count to `held`, and to `lost` or `won` if its lane is weaker or stronger than `theirs`. A lane's strength
/// is the greater of those in the two rows.
///
/// The additions wrap only because the overflow checks in test builds would prevent vectorisation.
#[inline(always)]
pub fn count_results(
    [held, lost, won]: [&mut [u8]; 3],
    counts: &[u8],
    [a, b]: [&Lanes<Strength>; 2],
    theirs: Strength,
) {
    for (lane, &count) in counts.iter().enumerate() {
        let own = a[lane].max(b[lane]);
        held[lane] = held[lane].wrapping_add(count);
        lost[lane] = lost[lane].wrapping_add(if own < theirs { count } else { 0 });
        won[lane] = won[lane].wrapping_add(if own > theirs { count } else { 0 });
    }
}

/// For each lane, the amount of the last step that its strength reaches, or else `floor`.
#[inline(always)]
pub fn step_function<const N: usize>(
    floor: f32,
    steps: &[[(Strength, f32); 2]],
    [a, b]: [&Lanes<Strength>; 2],
) -> [f32; N] {
    let mut amounts = [floor; N];
    for &[(first, low), (second, high)] in steps {
        for ((amount, a), b) in amounts.iter_mut().zip(a).zip(b) {
            let strength = i32::from(*a.max(b));
            let lower = if strength >= i32::from(first) { low } else { *amount };
            *amount = if strength >= i32::from(second) { high } else { lower };
        }
    }
    amounts
}

/// Keeps the bits of a set that are in all the `masks`.
#[inline(always)]
pub fn intersect<const N: usize>(set: &mut [u8], masks: [&[u8]; N]) {
    for mask in masks {
        for (own, mask) in set.iter_mut().zip(mask) {
            *own &= mask;
        }
    }
}
