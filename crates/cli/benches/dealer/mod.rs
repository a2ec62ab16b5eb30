//! Deals the hands of a made-up night, and writes them as PokerStars does. The tests use it too.
//!
//! The players follow rules of thumb, with limps, small raises and calls. The betting is kept here, and shares
//! no code with the solver's.

use std::fmt::Write;

use kinkou_poker::{Deal, HandClass, Range, Stakes, Table};
use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus;

const BIG_BLIND: u64 = 1000;

/// One hand's text, and what a review should find in it.
pub struct Dealt {
    pub text: String,
    /// The effective stack at each of the hero's decisions, in big blinds.
    pub decisions: Vec<f64>,
    /// Whether anybody limped or raised less than all-in.
    pub has_small_bet: bool,
}

pub struct Tournament {
    pub number: u64,
    pub seats: usize,
    pub has_bounties: bool,
    /// The span of the hero's stacks, in big blinds. The others have from 4 to 60.
    pub hero_stacks: std::ops::Range<u64>,
}

struct Hand {
    names: Vec<String>,
    /// What each seat can bet, after its ante.
    wagers: Vec<u64>,
    bets: Vec<u64>,
    has_folded: Vec<bool>,
    level: u64,
    /// The size of the last full raise.
    increment: u64,
}

impl Tournament {
    pub fn deal(&self, number: u64, random: &mut Xoshiro256PlusPlus) -> Dealt {
        let seats = self.seats;
        let hero = random.random_range(0..seats);
        let mut stack = |seat| match seat == hero {
            true => random
                .random_range(self.hero_stacks.start * BIG_BLIND..self.hero_stacks.end * BIG_BLIND),
            false => random.random_range(4 * BIG_BLIND..60 * BIG_BLIND),
        };
        let stacks: Vec<_> = (0..seats).map(&mut stack).collect();
        let names: Vec<_> = (0..seats)
            .map(|seat| if seat == hero { "Hero".to_owned() } else { format!("p{seat}") })
            .collect();
        let cards =
            Deal::new(&Table::new(&vec![10.0; seats], Stakes::default()).unwrap(), random.random());
        let ante = BIG_BLIND / 8;

        let button = if seats == 2 { 1 } else { seats - 2 };
        let mut text = format!(
            "PokerStars Hand #{number}: Tournament #{}, $10+$1 USD Hold'em No Limit - Level X (500/1000) - 2026/03/01 20:00:00 ET\n\
             Table '1' {seats}-max Seat #{button} is the button\n",
            self.number
        );
        for (seat, (name, stack)) in (1..).zip(names.iter().zip(&stacks)) {
            let bounty =
                self.has_bounties.then(|| format!(", ${} bounty", 5 * random.random_range(1..4)));
            writeln!(text, "Seat {seat}: {name} ({stack} in chips{})", bounty.unwrap_or_default())
                .unwrap();
        }
        names.iter().for_each(|name| writeln!(text, "{name}: posts the ante {ante}").unwrap());
        let [small, big] = [&names[seats - 2], &names[seats - 1]];
        writeln!(
            text,
            "{small}: posts small blind 500\n{big}: posts big blind 1000\n*** HOLE CARDS ***"
        )
        .unwrap();
        let own = cards.cards(hero).to_string();
        writeln!(text, "Dealt to Hero [{} {}]", &own[..2], &own[2..]).unwrap();

        let mut bets = vec![0; seats];
        bets[seats - 2..].copy_from_slice(&[BIG_BLIND / 2, BIG_BLIND]);
        let wagers = stacks.iter().map(|stack| stack - ante).collect();
        let mut hand = Hand {
            names,
            wagers,
            bets,
            has_folded: vec![false; seats],
            level: BIG_BLIND,
            increment: BIG_BLIND,
        };
        let mut dealt = Dealt { text, decisions: Vec::new(), has_small_bet: false };
        let mut acted_at = vec![None; seats];
        let mut idle = 0;
        for seat in (0..seats).cycle() {
            let rival = hand.deepest_rival(seat);
            let is_due = acted_at[seat].is_none() || hand.bets[seat] < hand.level;
            if hand.has_folded[seat] || !is_due || hand.bets[seat] >= hand.wagers[seat].min(rival) {
                idle += 1;
                if idle == seats {
                    break;
                }
                continue;
            }
            idle = 0;
            dealt.decisions.extend(
                (seat == hero)
                    .then_some((hand.wagers[seat].min(rival) + ante) as f64 / BIG_BLIND as f64),
            );
            let may_raise = acted_at[seat].is_none_or(|level| hand.level - level >= hand.increment)
                && rival > hand.level;
            let bet = hand.choose(seat, cards.hand(seat), may_raise, random);
            dealt.has_small_bet |= bet.is_some_and(|bet| {
                bet < hand.wagers[seat] && (bet > hand.level || bet == BIG_BLIND)
            });
            dealt.text += &hand.play(seat, bet);
            acted_at[seat] = Some(hand.level);
        }
        hand.bets.sort();
        let pot =
            seats as u64 * ante + hand.bets[..seats - 1].iter().sum::<u64>() + hand.bets[seats - 2];
        writeln!(dealt.text, "*** SUMMARY ***\nTotal pot {pot} | Rake 0\n\n").unwrap();
        dealt
    }
}

impl Hand {
    fn deepest_rival(&self, seat: usize) -> u64 {
        let rivals = (0..self.bets.len()).filter(|&other| other != seat && !self.has_folded[other]);
        rivals.map(|other| self.wagers[other]).max().unwrap_or(0)
    }

    /// The seat's new bet, or `None` for a fold.
    fn choose(
        &self,
        seat: usize,
        held: HandClass,
        may_raise: bool,
        random: &mut Xoshiro256PlusPlus,
    ) -> Option<u64> {
        let wager = self.wagers[seat];
        let behind = (self.bets.len() - 1 - seat) as f64;
        let mood = random.random_range(0.7..1.3);
        let is_top = |share: f64| Range::top((mood * share).min(1.0)).weight(held) > 0.0;
        let call = self.level.min(wager);
        let raise =
            |to: u64| if may_raise { to.max(self.level + self.increment).min(wager) } else { call };
        let is_short = wager < 14 * BIG_BLIND;
        let price = (call - self.bets[seat]) as f64 / self.bets.iter().sum::<u64>() as f64;
        if self.level == BIG_BLIND {
            let opens = 0.06 + 0.4 / (1.0 + behind);
            match random.random_range(0..100) {
                _ if !is_top(opens) => {
                    (self.bets[seat] == call || behind == 1.0 && is_top(0.5)).then_some(call)
                }
                0..8 => Some(call),
                _ if is_short => Some(raise(wager)),
                roll => Some(raise(2000 + 100 * (roll % 5))),
            }
        } else if is_top(0.05) {
            Some(raise(if wager < 8 * self.level || wager < 30 * BIG_BLIND {
                wager
            } else {
                3 * self.level
            }))
        } else {
            is_top(if price < 0.4 { 0.4 } else { 0.08 }).then_some(call)
        }
    }

    /// Gives the action's line.
    fn play(&mut self, seat: usize, bet: Option<u64>) -> String {
        let action = match bet {
            None => "folds".to_owned(),
            Some(bet) if bet == self.bets[seat] => "checks".to_owned(),
            Some(bet) if bet <= self.level => format!("calls {}", bet - self.bets[seat]),
            Some(bet) => format!("raises {} to {bet}", bet - self.level),
        };
        self.has_folded[seat] = bet.is_none();
        self.bets[seat] = bet.unwrap_or(self.bets[seat]);
        self.increment = self.increment.max(self.bets[seat].saturating_sub(self.level));
        self.level = self.level.max(self.bets[seat]);
        let all_in = if bet == Some(self.wagers[seat]) { " and is all-in" } else { "" };
        format!("{}: {action}{all_in}\n", self.names[seat])
    }
}
