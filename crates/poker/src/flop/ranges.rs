//! What the flop model gives each hand of two ranges.

use super::model::{FlopModel, equity, gain};
use crate::Range;
use crate::cards::{CLASSES, Combo, HandClass};

/// What one starting hand makes against the other player's range.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FlopHand {
    /// Which hand it is.
    pub hand: HandClass,
    /// How often the player holds it, given that both hands come from one deck.
    pub chance: f64,
    /// Its share of the pot if nobody bets again.
    pub equity: f64,
    /// Its share of the pot with the later bets won and lost, so it may be above 1.
    pub value: f64,
}

/// The hands that each player can hold, in chart order, when two ranges see the flop. The first to
/// act comes first, and `stack_to_pot` is the effective stack behind over the pot.
///
/// `None` if the ranges cannot both be dealt a hand, or the ratio is negative or not finite.
///
/// ```
/// let ranges = ["76s".parse()?, "AA".parse()?];
/// let [_, last] = kinkou_poker::flop_values(&ranges, 3.0).expect("both can be dealt");
/// assert!(last[0].value > last[0].equity);
/// # Ok::<(), kinkou_poker::Error>(())
/// ```
pub fn flop_values(ranges: &[Range; 2], stack_to_pot: f64) -> Option<[Vec<FlopHand>; 2]> {
    let deals = deals(ranges);
    let total: f64 = deals.iter().flatten().sum();
    if total == 0.0 || !(0.0..f64::INFINITY).contains(&stack_to_pot) {
        return None;
    }
    let model = FlopModel::at(stack_to_pot);
    let mean = |is_first: bool, hand: HandClass| {
        let mut sums = FlopHand { hand, chance: 0.0, equity: 0.0, value: 0.0 };
        for other in HandClass::all() {
            let (first, last) = if is_first { (hand, other) } else { (other, hand) };
            let chance = deals[first.index()][last.index()] / total;
            let equity = equity(first, last);
            let value = equity + gain(model.terms(first.index(), last.index()), stack_to_pot);
            let own = |of_first: f64| if is_first { of_first } else { 1.0 - of_first };
            sums.chance += chance;
            sums.equity += chance * own(equity);
            sums.value += chance * own(value);
        }
        let FlopHand { chance, equity, value, .. } = sums;
        (chance > 0.0).then(|| FlopHand { equity: equity / chance, value: value / chance, ..sums })
    };
    let hands = |is_first| HandClass::all().filter_map(|hand| mean(is_first, hand)).collect();
    Some([hands(true), hands(false)])
}

/// For each starting hand of the first player and of the last, the weight of the ways to deal both.
fn deals(ranges: &[Range; 2]) -> Vec<[f64; CLASSES]> {
    let [first, last] = ranges.each_ref().map(|range| {
        let total = range.combinations();
        let held = Combo::all().filter(|&combo| range.of(combo) > 0.0);
        held.map(|combo| (combo, range.of(combo) / total)).collect::<Vec<_>>()
    });
    let mut deals = vec![[0.0; CLASSES]; CLASSES];
    for (combo, weight) in first {
        for (other, other_weight) in last.iter().filter(|of| of.0.mask() & combo.mask() == 0) {
            deals[combo.class().index()][other.class().index()] += weight * other_weight;
        }
    }
    deals
}
