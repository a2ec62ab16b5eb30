//! Binomial coefficients, and iteration over a set that is stored as a bit mask.

/// The number of ways to choose `k` of `n`.
pub(crate) const fn choose(n: usize, k: usize) -> usize {
    if k > n {
        return 0;
    }
    let mut ways = 1;
    let mut taken = 0;
    while taken < k {
        ways = ways * (n - taken) / (taken + 1);
        taken += 1;
    }
    ways
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}
