//! A game against bots, one hand at a time, with what was won split into luck and skill.
//!
//! For each hand, with `won` the person's result:
//!
//! - `skill` is the EV of their seat when it makes the best reply to these bots, plus what their
//!   choice gained or lost against that reply with the cards that they held;
//! - `board_luck` is `won` less the mean over all boards, given everyone's cards and actions;
//! - `card_luck` is the rest. Both kinds of luck average zero.

use std::collections::BTreeMap;

use kinkou_poker::{Deal, History, Solution};
use kinkou_work::{Halt, InputError, Watch};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::bots::{Lineup, Strategies};
use super::chips::Chips;
use super::{Account, DealtHand, PlayedHand, PlayedPot, PlayedSeat};
use crate::{Bot, Choice, Scene, Setup, Verdict};

/// How many boards are dealt to find the mean result of a showdown.
const BOARDS: usize = 20_000;

/// A game under way.
pub struct Play {
    chips: Chips,
    /// By player. The person, who is the first, has none.
    bots: Vec<Option<Bot>>,
    random: Xoshiro256PlusPlus,
    strategies: Option<Strategies>,
    /// By the person's seat: the bots' ranges, and what can be won from them.
    lineups: BTreeMap<usize, (Lineup, Solution)>,
    open: Option<Open>,
    total: Account,
    is_over: bool,
}

/// A hand that waits for the person.
struct Open {
    dealt: DealtHand,
    deal: Deal,
    all_in: Vec<usize>,
}

/// Seats a person and `bots`, clockwise, at a table whose amounts are in big blinds. With
/// `level_hands` the game is a sit-and-go whose blinds rise that often, and otherwise a cash game.
pub fn start_play(opening: Setup, bots: &[Bot], level_hands: Option<u64>, seed: u64) -> Play {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let big_blind_seat = random.random_range(0..opening.table.stacks.len());
    Play {
        chips: Chips::new(opening, level_hands, big_blind_seat),
        bots: [None].into_iter().chain(bots.iter().copied().map(Some)).collect(),
        random,
        strategies: None,
        lineups: BTreeMap::new(),
        open: None,
        total: Account::default(),
        is_over: false,
    }
}

impl Play {
    /// The hand that is open, which is dealt if none is. `None` once a sit-and-go has ended.
    pub fn deal(&mut self, watch: Watch<'_>) -> Result<Option<DealtHand>, Halt> {
        if self.is_over || self.open.is_some() {
            return Ok(self.open.as_ref().map(|open| open.dealt.clone()));
        }
        let setup = self.chips.setup();
        let order = self.chips.order();
        let hero = order.iter().position(|&player| player == 0).expect("the person has chips");
        let strategies = match &mut self.strategies {
            Some(strategies) => strategies,
            none => none.insert(Strategies::new(&setup, watch)?),
        };
        if !self.lineups.contains_key(&hero) {
            let seats: Vec<_> = order.iter().map(|&player| self.bots[player]).collect();
            let mut lineup = strategies.line_up(&seats, watch)?;
            lineup.1.spots.retain(|spot| spot.history.seat() == hero);
            self.lineups.insert(hero, lineup);
        }
        let table = strategies.game.table();
        let deal = Deal::new(table, self.random.random());
        let mut all_in = Vec::new();
        self.lineups[&hero].0.act(&deal, 0..hero, &mut all_in, &mut self.random);
        let mut scene =
            Scene::new(&setup.stakes(), table, History::of(hero, &all_in), deal.cards(hero));
        for (seat, &player) in scene.seats.iter_mut().zip(&order) {
            seat.bot = self.bots[player];
            let name = seat.bot.map(|bot| format!("Bot {player} ({bot})"));
            seat.player = Some(name.unwrap_or_else(|| "You".to_owned()));
        }
        let dealt = DealtHand { number: self.chips.hands + 1, scene, level: self.chips.level() };
        self.open = Some(Open { dealt: dealt.clone(), deal, all_in });
        Ok(Some(dealt))
    }

    /// Plays the open hand out. A person who has no decision stays in, whatever the choice.
    pub fn act(&mut self, choice: Choice) -> Result<PlayedHand, InputError> {
        let Some(Open { dealt, deal, mut all_in }) = self.open.take() else {
            return Err(InputError::new("choice", "no hand is open"));
        };
        let hero = dealt.scene.hero;
        let game = self.strategies.as_ref().expect("it was dealt").game.clone();
        let (lineup, solution) = &self.lineups[&hero];
        let table = game.table();
        let decision =
            solution.spot(History::of(hero, &all_in)).map(|spot| spot.hand(deal.hand(hero)));
        let stays = decision.is_none() || choice == Choice::AllIn;
        all_in.extend(stays.then_some(hero));
        lineup.act(&deal, hero + 1..table.seats(), &mut all_in, &mut self.random);

        let gains = deal.gains(&game, &all_in);
        let is_shown = all_in.len() > 1;
        let won = gains[hero];
        let gain = decision.and_then(|hand| hand.gain).unwrap_or(0.0);
        let on_average = if is_shown { deal.mean_gains(&game, &all_in, BOARDS)[hero] } else { won };
        let departure = decision.map_or(0.0, |hand| f64::from(stays) - hand.all_in);
        let skill = solution.seats[hero].ev - game.worth(hero) + departure * gain;
        let ev_lost = Verdict::of(choice, gain, 0.0).1;
        let account = Account {
            won,
            skill,
            card_luck: on_average - skill,
            board_luck: won - on_average,
            ev_lost,
        };
        self.total.add(account);

        let outcome = deal.outcome(table, &all_in);
        let is_cash = self.chips.is_cash();
        let stacks = outcome.stacks();
        let seat = |seat: usize| {
            let stays = all_in.contains(&seat);
            let shows = is_shown && all_in.contains(&seat);
            PlayedSeat {
                choice: if stays { Choice::AllIn } else { Choice::Fold },
                cards: shows.then(|| deal.cards(seat)),
                made: shows.then(|| deal.made(seat)),
                change: if is_cash { gains[seat] } else { stacks[seat] - table.stack(seat) },
            }
        };
        let is_ahead = |&other: &usize| {
            other != hero
                && (stacks[other] > 0.0
                    || stacks[hero] == 0.0 && table.stack(other) > table.stack(hero))
        };
        let ahead = (0..table.seats()).filter(is_ahead).count();
        self.is_over = !is_cash && (stacks[hero] == 0.0 || ahead == 0);
        self.chips.settle(stacks);
        if !is_cash {
            self.strategies = None;
            self.lineups = BTreeMap::new();
        }
        let pots = outcome.pots().iter().map(|pot| PlayedPot {
            amount: pot.amount(),
            contenders: pot.contenders().collect(),
            winners: pot.winners().collect(),
        });
        Ok(PlayedHand {
            seats: (0..table.seats()).map(seat).collect(),
            board: is_shown.then(|| deal.board()),
            pots: pots.collect(),
            unit: if is_cash { "bb" } else { "prize" },
            account,
            total: self.total,
            hands: self.chips.hands,
            place: self.is_over.then_some(ahead + 1),
            prize: self.is_over.then(|| ((game.worth(hero) + won) * 1e9).round() / 1e9 + 0.0),
        })
    }
}
