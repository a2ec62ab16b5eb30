//! The payoffs as the player sees them, and its best replies.

/// The game from this player's side, with payoffs from -1 to 1 and the game's value at 0.
pub(super) struct Payoffs {
    /// `gains[theirs][own]` is what the player gets for its sign against the opponent's.
    pub gains: Vec<Vec<f32>>,
    /// The player's best reply to each of the opponent's signs.
    pub own_replies: Vec<usize>,
    /// The opponent's best reply to each of the player's signs.
    pub their_replies: Vec<usize>,
}

/// The index of the greatest value, or of the first among equals.
pub(super) fn argmax(values: &[f32]) -> usize {
    (1..values.len()).fold(0, |best, at| if values[at] > values[best] { at } else { best })
}

/// Fills `values` with what each of the player's signs gains against a weighted set of the
/// opponent's signs.
pub(super) fn expected_gains(
    table: &[Vec<f32>],
    signs: impl Iterator<Item = (usize, f32)>,
    values: &mut [f32],
) {
    values.fill(0.0);
    for (sign, weight) in signs {
        values.iter_mut().zip(&table[sign]).for_each(|(value, gain)| *value += weight * gain);
    }
}
