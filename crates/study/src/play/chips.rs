//! The players' chips from hand to hand, and the blinds as they move round and rise.

use kinkou_work::InputError;

use super::Level;
use crate::{Future, Rise, Setup, TableSetup};

/// A sit-and-go's first big blind, in chips.
const FIRST_BLIND: f64 = 100.0;
/// A sit-and-go solves every hand afresh, so it solves to this looser target, in big blinds.
const SIT_AND_GO_TARGET: f64 = 0.004;
/// The blinds have reached their cap long before this level. It only keeps the power finite.
const LAST_LEVEL: u64 = 60;

/// Players are numbered clockwise, from the person at 0.
pub struct Chips {
    /// The first hand's table, in big blinds.
    opening: Setup,
    /// The hands after which the blinds rise. `None` in a cash game.
    level_hands: Option<u64>,
    /// By player.
    chips: Vec<f64>,
    big_blind_seat: usize,
    /// How many hands have been played.
    pub hands: u64,
}

impl Chips {
    pub fn new(opening: Setup, level_hands: Option<u64>, big_blind_seat: usize) -> Self {
        let chips = opening.table.stacks.iter().map(|bb| (bb * FIRST_BLIND).round()).collect();
        Self { opening, level_hands, chips, big_blind_seat, hands: 0 }
    }

    pub fn is_cash(&self) -> bool {
        self.level_hands.is_none()
    }

    /// Those who have chips, in acting order.
    pub fn order(&self) -> Vec<usize> {
        let seats = self.chips.len();
        let clockwise = (1..=seats).map(|step| (self.big_blind_seat + step) % seats);
        clockwise.filter(|&player| self.chips[player] > 0.0).collect()
    }

    /// 100, 150, 200, 300, 400 and so on, until one blind is half of the chips in play.
    fn big_blind(&self, rises: u64) -> f64 {
        let level = rises.min(LAST_LEVEL) as i32;
        let blind = FIRST_BLIND * 2f64.powi(level / 2) * if level % 2 == 1 { 1.5 } else { 1.0 };
        blind.min(2.0 * (self.chips.iter().sum::<f64>() / 4.0).ceil())
    }

    /// The level of the next hand. `None` in a cash game.
    pub fn level(&self) -> Option<Level> {
        let level_hands = self.level_hands?;
        let rises = self.hands / level_hands;
        let big_blind = self.big_blind(rises);
        let will_rise = self.big_blind(rises + 1) > big_blind;
        Some(Level {
            number: rises + 1,
            big_blind,
            hands_left: will_rise.then_some(level_hands - self.hands % level_hands),
            entrants: self.chips.len(),
            payouts: self.opening.valuation.payouts.clone().unwrap_or_default(),
        })
    }

    /// The table of the next hand.
    pub fn setup(&self) -> Setup {
        let mut setup = self.opening.clone();
        let Some(Level { big_blind, number, hands_left, .. }) = self.level() else { return setup };
        setup.table = TableSetup {
            stacks: self.order().iter().map(|&player| self.chips[player]).collect(),
            blinds: [big_blind / 2.0, big_blind],
            ante: (self.opening.table.ante * big_blind).round(),
            bb_ante: (self.opening.table.bb_ante * big_blind).round(),
        };
        setup.effort.target = SIT_AND_GO_TARGET;
        if let (Ok(table), Some(payouts)) = (setup.table.build(), &setup.valuation.payouts) {
            setup.ahead = setup.ahead.at(&table, payouts);
        }
        if let (Some(Future::Hands(hands)), Some(first), Some(length)) =
            (setup.ahead.horizon(), hands_left, self.level_hands)
        {
            let rise = |(later, after): (u64, u64)| {
                let big_blind = self.big_blind(number + later);
                Rise::new(after, [big_blind / 2.0, big_blind])
            };
            setup.ahead.rises = (0..)
                .zip((first..=hands.into()).step_by(length.try_into().unwrap_or(usize::MAX)))
                .map(rise)
                .collect();
        }
        setup
    }

    /// Takes the stacks after a hand, in big blinds and in acting order, and moves the blinds on.
    pub fn settle(&mut self, stacks: &[f64]) {
        if let Some(Level { big_blind, .. }) = self.level() {
            // A split pot leaves fractions of a chip. Rounding the running total, and not each stack,
            // makes every stack whole and keeps their sum the same.
            let mut total = 0.0;
            let mut given = 0.0;
            for (player, stack) in self.order().into_iter().zip(stacks) {
                total += stack * big_blind;
                self.chips[player] = (total + 1e-6).round() - given;
                given += self.chips[player];
            }
        }
        self.big_blind_seat = self.order()[0];
        self.hands += 1;
    }
}

/// Refuses an endgame that no level of a sit-and-go would fit.
pub fn check_endgame(opening: &Setup) -> Result<(), InputError> {
    let (Some(endgame), Some(payouts)) = (&opening.ahead.endgame, &opening.valuation.payouts)
    else {
        return Ok(());
    };
    let chips = Chips::new(opening.clone(), Some(1), 0);
    let seats = chips.chips.len().min(endgame.game.players);
    let mut first = None;
    for level in 0..=LAST_LEVEL {
        let stack = chips.chips.iter().sum::<f64>() / chips.big_blind(level) / seats as f64;
        match endgame.fit(&opening.with_stacks(vec![stack; seats]).table.build()?, payouts) {
            Ok(_) => return Ok(()),
            Err(difference) => first = first.or(Some(difference)),
        }
    }
    let problem =
        format_args!("it fits no level of this game. At the first, {}", first.unwrap_or_default());
    Err(InputError::new("endgame", problem))
}
