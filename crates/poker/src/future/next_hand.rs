//! Who sits where in the next hand.

/// The seats that have chips after a hand, in the next hand's acting order.
///
/// The big blind moves to the next seat that still has chips. That is the earliest to have acted, which
/// now acts last.
pub(super) fn next_order(stacks: &[f64]) -> Vec<usize> {
    let mut seats: Vec<_> = (0..stacks.len()).filter(|&seat| stacks[seat] > 0.0).collect();
    seats.rotate_left(1);
    seats
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_big_blind_moves_to_the_next_seat_with_chips() {
        assert_eq!(next_order(&[5.0, 5.0, 5.0, 5.0]), [1, 2, 3, 0]);
        assert_eq!(next_order(&[0.0, 5.0, 5.0, 5.0]), [2, 3, 1]);
        assert_eq!(next_order(&[5.0, 5.0, 0.0]), [1, 0]);
    }
}
