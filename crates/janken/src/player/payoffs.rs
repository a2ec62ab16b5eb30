//! The payoffs as the player sees them, and its best replies.

/// The game from this player's side, with payoffs from -1 to 1 and the game's value at 0.
pub(super) struct Stakes {
    /// By the opponent's sign and then its own.
    pub gains: Vec<Vec<f32>>,
    /// By the opponent's sign: its own best reply.
    pub counters: Vec<usize>,
    /// By its own sign: the opponent's best reply.
    pub threats: Vec<usize>,
}

/// The first place of the greatest.
pub(super) fn best(values: &[f32]) -> usize {
    (1..values.len()).fold(0, |best, at| if values[at] > values[best] { at } else { best })
}

/// Fills `values` with what each reply gets against some weighted signs.
pub(super) fn weigh(
    table: &[Vec<f32>],
    signs: impl Iterator<Item = (usize, f32)>,
    values: &mut [f32],
) {
    values.fill(0.0);
    for (sign, weight) in signs {
        values.iter_mut().zip(&table[sign]).for_each(|(value, gain)| *value += weight * gain);
    }
}
