//! Deals hands and boards for every situation, and puts them in buckets.
//!
//! Each flop is run out in every way. That gives the exact equities which the buckets need, and
//! spreads the deals evenly over turns and rivers.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::buckets::BoardClass;
use crate::equities::{BySeat, Ranges, SEATS};
use crate::hands::{COMBOS, Combo, HANDS, board_of, combos_by_hand, halves_won};
use crate::solver::Deal;

/// How often a player in training has any hand at all, so that every bucket learns a strategy.
const STRAY_SHARE: f64 = 0.015;
/// The tries at a training deal for each turn and river. Those in which cards clash are dropped.
const TRAINING_TRIES: usize = 6;
/// Training deals are sorted by bucket in batches of this many, so that the solver's numbers stay
/// in the cache. A batch is too small a part of the training for its order to matter.
const BATCH: usize = 8192;
/// Weights are rounded to multiples of one over this when hands are drawn.
const WEIGHT_STEPS: f32 = 20.0;

/// One situation's deals.
#[derive(Default)]
pub struct Deals {
    /// Range against range, in batches drawn at random.
    pub training: Vec<Deal>,
    /// For each player, every starting hand equally often against the other's range.
    pub measuring: [Vec<Deal>; 2],
}

/// A deal that still lacks its buckets on the flop and the turn.
struct Pending {
    situation: usize,
    /// The player whose hands it measures, if it is not for training.
    measures: Option<usize>,
    combos: [Combo; 2],
    turn: u8,
    deal: Deal,
}

/// Sums over the rivers that can follow a flop or a turn.
#[derive(Clone)]
struct Sums {
    /// Each combination's equity, and its square.
    by_combo: Vec<[BySeat; 2]>,
    /// Each range's equity.
    of_range: BySeat,
}

impl Sums {
    fn new() -> Self {
        Self { by_combo: vec![[BySeat::ZERO; 2]; COMBOS], of_range: BySeat::ZERO }
    }
}

struct Dealer {
    ranges: Ranges,
    /// Each seat's combinations, repeated in proportion to their weights.
    urns: Vec<Vec<Combo>>,
    combos_by_hand: Vec<Vec<Combo>>,
    /// The first player's equity before the flop, by situation.
    starting_equities: Vec<f32>,
}

/// Deals every situation on this many flops. `equities` are the starting hands' against each other.
pub fn deal(flops: usize, equities: &[f32], random: &mut impl Rng) -> Vec<Deals> {
    let dealer = Dealer::new(equities);
    let mut deals: Vec<Deals> = (0..SEATS / 2).map(|_| Deals::default()).collect();
    for flop in spread_of_flops(flops, random) {
        for Pending { situation, measures, deal, .. } in dealer.deal_flop(flop, random) {
            match measures {
                None => deals[situation].training.push(deal),
                Some(player) => deals[situation].measuring[player].push(deal),
            }
        }
    }
    for deals in &mut deals {
        deals.training.shuffle(random);
        for batch in deals.training.chunks_mut(BATCH) {
            batch.sort_by_key(|deal| (deal.buckets[2], deal.buckets[1]));
        }
    }
    deals
}

/// Flops at even steps through a list of all 22,100, in the order of their ranks and suitedness.
fn spread_of_flops(count: usize, random: &mut impl Rng) -> Vec<[u8; 3]> {
    let with_third = |Combo(high, middle)| (0..middle).map(move |low| [high, middle, low]);
    let mut flops: Vec<[u8; 3]> = Combo::all().flat_map(with_third).collect();
    flops.shuffle(random);
    flops.sort_by_key(|flop| {
        let suits = flop.iter().fold(0u8, |suits, card| suits | 1 << (card % 4));
        (suits.count_ones(), flop.map(|card| card / 4))
    });
    (0..count).map(|step| flops[(2 * step + 1) * flops.len() / (2 * count)]).collect()
}

impl Dealer {
    fn new(equities: &[f32]) -> Self {
        let ranges = Ranges::new();
        let urn = |seat: usize| {
            let copies = |combo: Combo| (ranges.own[combo.index()].0[seat] * WEIGHT_STEPS).round();
            Combo::all().flat_map(|combo| vec![combo; copies(combo) as usize]).collect()
        };
        let starting_equity = |situation: usize| {
            let mut won = 0.0;
            let mut total = 0.0;
            for first in Combo::all() {
                for last in Combo::all().filter(|last| last.mask() & first.mask() == 0) {
                    let weight = ranges.own[first.index()].0[2 * situation]
                        * ranges.own[last.index()].0[2 * situation + 1];
                    won += f64::from(weight * equities[first.hand() * HANDS + last.hand()]);
                    total += f64::from(weight);
                }
            }
            (won / total) as f32
        };
        Self {
            urns: (0..SEATS).map(urn).collect(),
            combos_by_hand: combos_by_hand(),
            starting_equities: (0..SEATS / 2).map(starting_equity).collect(),
            ranges,
        }
    }

    fn deal_flop(&self, flop: [u8; 3], random: &mut impl Rng) -> Vec<Pending> {
        let on_flop = flop.iter().fold(0, |mask, card| mask | 1 << card);
        let live: Vec<Combo> = Combo::all().filter(|combo| combo.mask() & on_flop == 0).collect();
        let mut pending = Vec::new();
        let mut equities = vec![BySeat::ZERO; COMBOS];
        let mut turns = vec![Sums::new(); 52];
        for &runout in &live {
            let cards = [flop[0], flop[1], flop[2], runout.0, runout.1];
            let of_range = self.ranges.on_river(cards, &mut equities);
            for turn in [runout.0, runout.1] {
                let sums = &mut turns[usize::from(turn)];
                sums.of_range += of_range;
                for combo in live.iter().filter(|combo| combo.mask() & runout.mask() == 0) {
                    let equity = equities[combo.index()];
                    sums.by_combo[combo.index()][0] += equity;
                    sums.by_combo[combo.index()][1] += equity * equity;
                }
            }
            self.deal_river(cards, &equities, of_range, &mut pending, random);
        }

        let mut all_turns = Sums::new();
        for turn in &turns {
            all_turns.of_range += turn.of_range;
            for (sums, of_turn) in all_turns.by_combo.iter_mut().zip(&turn.by_combo) {
                *sums = [sums[0] + of_turn[0], sums[1] + of_turn[1]];
            }
        }
        for one in &mut pending {
            let to_turn = [flop[0], flop[1], flop[2], one.turn];
            one.deal.buckets[0] = self.buckets(one, &flop, &all_turns);
            one.deal.buckets[1] = self.buckets(one, &to_turn, &turns[usize::from(one.turn)]);
        }
        pending
    }

    /// Deals hands for every situation on one full board.
    fn deal_river(
        &self,
        cards: [u8; 5],
        equities: &[BySeat],
        of_range: BySeat,
        pending: &mut Vec<Pending>,
        random: &mut impl Rng,
    ) {
        let board = board_of(&cards);
        let taken = cards.iter().fold(0, |mask, card| mask | 1 << card);
        for situation in 0..SEATS / 2 {
            let class = self.board_class(situation, &cards, of_range.0[2 * situation]);
            for measures in [None; TRAINING_TRIES].into_iter().chain([Some(0), Some(1)]) {
                let combos = [0, 1].map(|player| {
                    let stray = match measures {
                        Some(measured) => measured == player,
                        None => random.random_bool(STRAY_SHARE),
                    };
                    let urn = match stray {
                        true => &self.combos_by_hand[random.random_range(0..HANDS)],
                        false => &self.urns[2 * situation + player],
                    };
                    *urn.choose(random).expect("no range is empty")
                });
                if (taken | combos[0].mask() | combos[1].mask()).count_ones() < 9 {
                    continue;
                }
                let on_river = [0, 1].map(|player| {
                    let equity = equities[combos[player].index()].0[2 * situation + player];
                    class.bucket(equity, equity * equity)
                });
                let deal = Deal {
                    buckets: [on_river; 3],
                    hands: combos.map(|combo| combo.hand() as u8),
                    halves_won: halves_won(combos, board),
                };
                let turn = cards[random.random_range(3..5)];
                pending.push(Pending { situation, measures, combos, turn, deal });
            }
        }
    }

    /// Both players' buckets on a flop or a turn.
    fn buckets(&self, of: &Pending, cards: &[u8], sums: &Sums) -> [u16; 2] {
        // The ways to finish the board, in order, when this many cards are unseen.
        let runouts = |unseen: f32| if cards.len() == 3 { unseen * (unseen - 1.0) } else { unseen };
        let unseen = (52 - cards.len()) as f32;
        let first_equity = sums.of_range.0[2 * of.situation] / runouts(unseen);
        let class = self.board_class(of.situation, cards, first_equity);
        [0, 1].map(|player| {
            let mean = |sum: &BySeat| sum.0[2 * of.situation + player] / runouts(unseen - 2.0);
            let [equity, square] = &sums.by_combo[of.combos[player].index()];
            class.bucket(mean(equity), mean(square))
        })
    }

    fn board_class(&self, situation: usize, cards: &[u8], first_equity: f32) -> BoardClass {
        BoardClass::of(cards, first_equity - self.starting_equities[situation])
    }
}
