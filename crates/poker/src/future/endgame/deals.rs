//! Real deals from one deck, as a player who holds one hand sees them.
//!
//! The players are numbered from that one, the *hero*, and so the same deals serve in every seat and state.
//! Three things keep their noise low, and none adds any bias:
//!
//! - in a *block* of 1,225 deals, each opponent holds every possible pair of cards once;
//! - each deal is played out on several boards;
//! - the hero's wins and losses against each hand are moved to their exact means.

use rand::seq::SliceRandom;

use super::grid::MOST_PLAYERS;
use crate::HandClass;
use crate::cards::{CLASSES, Card, Combo, Evaluator, Strength};
use crate::equity::Matchup;
use crate::random::{Deck, Stream};

/// The boards of each deal. With two players the exact means leave nothing to them, and one does.
const BOARDS: usize = 16;
/// The cards that the hero does not hold.
const OTHER_CARDS: usize = 50;
/// The deals in a block: one for each pair of those.
pub(super) const BLOCK: usize = OTHER_CARDS * (OTHER_CARDS - 1) / 2;

/// A way for a hand to end. By player: 0 for one who folded, and otherwise the rank of their hand among
/// those shown, from 1 for the weakest. Hands that tie have the same rank.
pub(super) type Way = [u8; MOST_PLAYERS];

/// All the ways for a hand among so many players.
pub(super) struct Ways {
    pub players: usize,
    pub all: Vec<Way>,
    /// By way: the ways that it becomes, if any of its players fold instead or none does.
    parts: Vec<Vec<usize>>,
}

pub(super) struct Deal {
    /// By player.
    pub hands: [u8; MOST_PLAYERS],
    /// Each way's chance, given that just its players stay in.
    pub chances: Vec<(u8, f32)>,
}

impl Ways {
    pub fn new(players: usize) -> Self {
        let digits = |code: usize| {
            std::array::from_fn(|place| {
                (code / (players + 1).pow(place as u32) % (players + 1)) as Strength
            })
        };
        let mut all: Vec<Way> =
            (1..(players + 1).pow(players as u32)).map(|code| ranks(digits(code))).collect();
        all.sort();
        all.dedup();
        let mut ways = Self { players, all, parts: Vec::new() };
        let parts = |way: &Way| {
            let among = |live: usize| {
                std::array::from_fn(|player| {
                    Strength::from(way[player]) * Strength::from(live >> player & 1 == 1)
                })
            };
            (1..1 << players)
                .map(|live| ranks(among(live)))
                .filter_map(|part| ways.all.binary_search(&part).ok())
                .collect()
        };
        ways.parts = ways.all.iter().map(parts).collect();
        ways
    }

    pub fn number(&self, way: Way) -> usize {
        self.all.binary_search(&way).expect("every way is listed")
    }

    /// So many blocks of deals in which the hero holds `hand`. One combination stands for all of the hand's.
    pub fn deal(&self, hand: HandClass, blocks: usize, random: &mut Stream) -> Vec<Deal> {
        let own = hand.combos().next().expect("a hand has combinations");
        let mut holdings = Vec::new();
        (0..blocks).for_each(|_| self.add_block(own, &mut holdings, random));
        let mut chances: Vec<_> = holdings.iter().map(|held| self.play_out(held, random)).collect();
        let hands: Vec<_> =
            holdings.iter().map(|held| held.map(|combo| combo.class().index() as u8)).collect();
        (1..self.players)
            .for_each(|opponent| self.make_exact(hand, opponent, &hands, &mut chances));
        let deal = |(hands, chances): (_, Vec<f32>)| Deal {
            hands,
            chances: (0..).zip(chances).filter(|(_, chance)| *chance != 0.0).collect(),
        };
        hands.into_iter().zip(chances).map(deal).collect()
    }

    /// The other cards play a round robin. Each of its 49 rounds splits them into 25 pairs, and the
    /// opponents take those in turn.
    fn add_block(
        &self,
        own: Combo,
        holdings: &mut Vec<[Combo; MOST_PLAYERS]>,
        random: &mut Stream,
    ) {
        const ROUNDS: usize = OTHER_CARDS - 1;
        let mut cards: Vec<_> =
            Card::DECK.into_iter().filter(|card| card.mask() & own.mask() == 0).collect();
        cards.shuffle(random);
        for round in 0..ROUNDS {
            let pair = |apart: usize| match apart {
                0 => Combo(cards[round], cards[ROUNDS]),
                _ => {
                    Combo(cards[(round + apart) % ROUNDS], cards[(round + ROUNDS - apart) % ROUNDS])
                }
            };
            let mut pairs: Vec<_> = (0..OTHER_CARDS / 2).map(pair).collect();
            pairs.shuffle(random);
            holdings.extend((0..pairs.len()).map(|first| {
                std::array::from_fn(|player| {
                    if player == 0 { own } else { pairs[(first + player) % pairs.len()] }
                })
            }));
        }
    }

    /// Each way's share of some random boards.
    fn play_out(&self, held: &[Combo; MOST_PLAYERS], random: &mut Stream) -> Vec<f32> {
        let held = &held[..self.players];
        let deck = Deck::without(held.iter().fold(0, |dead, combo| dead | combo.mask()));
        let boards = if self.players == 2 { 1 } else { BOARDS };
        let mut chances = vec![0.0; self.all.len()];
        for _ in 0..boards {
            let mut board = [Card::default(); 5];
            deck.clone().deal(&mut board, random);
            let view = Evaluator::get().view(&board);
            let strengths = std::array::from_fn(|player| {
                held.get(player).map_or(0, |&combo| view.strength(combo) + 1)
            });
            for &part in &self.parts[self.number(ranks(strengths))] {
                chances[part] += 1.0 / boards as f32;
            }
        }
        chances
    }

    /// Shifts the chances of the hero against one opponent, so that their mean against each hand is exact.
    fn make_exact(
        &self,
        hand: HandClass,
        opponent: usize,
        hands: &[[u8; MOST_PLAYERS]],
        chances: &mut [Vec<f32>],
    ) {
        for (ending, [own, other]) in [[2, 1], [1, 1], [1, 2]].into_iter().enumerate() {
            let mut way = [own, 0, 0, 0];
            way[opponent] = other;
            let way = self.number(way);
            let mut sums = [(0.0, 0.0); CLASSES];
            for (hands, chances) in hands.iter().zip(&*chances) {
                let (sum, count) = &mut sums[usize::from(hands[opponent])];
                *sum += f64::from(chances[way]);
                *count += 1.0;
            }
            let shift = |(other, (sum, count)): (HandClass, (f64, f64))| {
                let Matchup { wins, ties, losses } = Matchup::of(hand, other);
                ([wins, ties, losses][ending] / (wins + ties + losses) - sum / count) as f32
            };
            let shifts: Vec<_> = HandClass::all().zip(sums).map(shift).collect();
            for (hands, chances) in hands.iter().zip(&mut *chances) {
                chances[way] += shifts[usize::from(hands[opponent])];
            }
        }
    }
}

/// Numbers the different strengths from 1 up, and leaves 0 as it is.
fn ranks(strengths: [Strength; MOST_PLAYERS]) -> Way {
    let is_new: [bool; MOST_PLAYERS] =
        std::array::from_fn(|i| strengths[i] > 0 && !strengths[..i].contains(&strengths[i]));
    strengths.map(|own| (0..MOST_PLAYERS).map(|i| u8::from(is_new[i] && strengths[i] <= own)).sum())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::random::stream;

    /// The orders with ties are counted by the Fubini numbers: 1, 3, 13 and 75.
    #[test]
    fn every_order_of_every_set_of_players_is_a_way() {
        assert_eq!(
            [2, 3, 4].map(|players| Ways::new(players).all.len()),
            [2 + 3, 3 + 9 + 13, 4 + 18 + 52 + 75]
        );
    }

    #[test]
    fn in_a_block_each_opponent_holds_everything_once_and_no_card_is_dealt_twice() {
        let own = Combo(Card::DECK[51], Card::DECK[7]);
        let mut holdings = Vec::new();
        Ways::new(4).add_block(own, &mut holdings, &mut stream(0, &[]));
        for opponent in 1..4 {
            let held: BTreeSet<_> = holdings.iter().map(|held| held[opponent].mask()).collect();
            assert_eq!((held.len(), holdings.len()), (1225, 1225));
        }
        assert!(
            holdings.iter().all(|held| held
                .iter()
                .fold(0, |all, combo| all | combo.mask())
                .count_ones()
                == 8)
        );
    }
}
