//! Questions from the very spots in which a review found mistakes.

use kinkou_poker::future::Care;
use kinkou_poker::tree::{Code, LineSolver};
use kinkou_poker::{HandClass, Range};
use kinkou_tabular::numbers;
use kinkou_work::{Halt, InField, InputError, Watch, parse, read_saved, report};
use rand::seq::IndexedRandom;
use serde::Deserialize;

use super::history::Flashcard;
use super::questions::{Random, cards, interest};
use crate::stakes::Terms;
use crate::{
    Ahead, Betting, Future, JudgedOffer, Lock, Scene, Setup, Situation, TableSetup, ValuationSetup,
    review,
};

/// A spot gives the hand that was misplayed, and then this many others.
const OTHER_HANDS: usize = 3;

/// What a drill needs of a saved review.
#[derive(Deserialize)]
struct Review {
    hands: Vec<Hand>,
    spot_leaks: Option<Vec<Leak>>,
}

#[derive(Deserialize, PartialEq)]
struct Leak {
    seat: String,
    depth: String,
    situation: Situation,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Hand {
    stacks: Option<Vec<f64>>,
    blinds: Option<[f64; 2]>,
    ante: Option<f64>,
    bb_ante: Option<f64>,
    payouts: Option<String>,
    field: Option<String>,
    bounties: Option<Vec<f64>>,
    progressive: bool,
    field_bounty: Option<f64>,
    future: Option<Future>,
    tree_line: Option<String>,
    locks: Vec<Lock>,
    seat: Option<String>,
    hand: Option<String>,
    decisions: Vec<Decision>,
}

#[derive(Deserialize)]
struct Decision {
    history: String,
    depth: String,
    situation: Situation,
    verdict: String,
    ev_lost: f64,
}

/// One mistake, with the game in which it was made.
pub(super) struct Drill {
    setup: Setup,
    line: Option<Vec<Code>>,
    spot: Vec<Code>,
    hand: HandClass,
    lost: f64,
}

/// The mistakes of a review's JSON, the dearest first. `leak` picks those of one of its `spot_leaks`,
/// counted from 1.
pub(super) fn drills(json: &str, leak: Option<usize>) -> Result<Vec<Drill>, InputError> {
    let review: Review = read_saved(json, review::FORMAT, review::VERSION).in_field("review")?;
    let leaks = review.spot_leaks.ok_or_else(|| {
        InputError::new("review", "it was saved without the games of its hands; review them again")
    })?;
    let wanted = leak.map(|number| {
        let problem = || {
            InputError::new(
                "leak",
                format_args!("the review has {} leaks, counted from 1", leaks.len()),
            )
        };
        leaks.get(number.wrapping_sub(1)).ok_or_else(problem)
    });
    let wanted = wanted.transpose()?;
    let mut drills = Vec::new();
    for hand in &review.hands {
        for decision in hand.decisions.iter().filter(|decision| decision.verdict == "mistake") {
            let seat = hand.seat.clone().unwrap_or_default();
            let own = Leak { seat, depth: decision.depth.clone(), situation: decision.situation };
            if wanted.is_none_or(|wanted| *wanted == own) {
                drills.push(Drill::new(hand, decision).map_err(damaged)?);
            }
        }
    }
    drills.sort_by(|a, b| b.lost.total_cmp(&a.lost));
    if drills.is_empty() {
        Err(InputError::new(
            "review",
            "it has no mistakes to practise; leave it out to be dealt fresh hands",
        ))
    } else {
        Ok(drills)
    }
}

fn damaged(error: InputError) -> InputError {
    InputError::new("review", format_args!("one of its hands is damaged: {error}"))
}

fn amounts(text: &str) -> Result<Vec<f64>, InputError> {
    let read = numbers::list(text, &[]).in_field("payouts")?;
    Ok(read.value.iter().filter_map(numbers::Amount::to_f64).collect())
}

impl Drill {
    fn new(hand: &Hand, decision: &Decision) -> Result<Self, InputError> {
        let table = TableSetup {
            stacks: hand.stacks.clone().unwrap_or_default(),
            blinds: hand.blinds.unwrap_or_default(),
            ante: hand.ante.unwrap_or_default(),
            bb_ante: hand.bb_ante.unwrap_or_default(),
        };
        table.build()?;
        let valuation = ValuationSetup {
            payouts: hand.payouts.as_deref().map(amounts).transpose()?,
            field: hand.field.as_deref().map(amounts).transpose()?.unwrap_or_default(),
            bounties: hand.bounties.clone().unwrap_or_default(),
            progressive: hand.progressive,
            field_bounty: hand.field_bounty,
            ..ValuationSetup::default()
        };
        // A review does not hold its endgame, so the most hands ahead stand in for it.
        let future = hand.future.map(|future| future.min(Future::MOST_HANDS));
        let ahead = Ahead { future, ..Ahead::default() };
        Ok(Self {
            setup: Setup { table, valuation, ahead, locks: hand.locks.clone(), ..Setup::default() },
            line: hand.tree_line.as_deref().map(Code::history).transpose().in_field("tree_line")?,
            spot: Code::history(&decision.history).in_field("history")?,
            hand: parse(hand.hand.as_deref().unwrap_or_default(), "hand")?,
            lost: decision.ev_lost,
        })
    }

    /// Whether an old mistake is from this spot.
    pub fn has(&self, card: &Flashcard) -> bool {
        card.betting == Some(self.betting())
            && card.terms == Some(Terms::from(&self.setup.stakes()))
    }

    /// Solves the spot, and gives its questions with the first one last.
    pub fn questions(&self, random: &mut Random, watch: Watch<'_>) -> Result<Vec<Flashcard>, Halt> {
        let game = self.setup.line_game(self.line.as_ref()).map_err(damaged)?;
        let game = self.setup.tree_ahead(game, Care::Rough, watch)?;
        let tree = game.tree();
        let spot = tree
            .after(&self.spot)
            .ok_or_else(|| damaged(InputError::new("history", "it is no spot")))?;
        let mut solver = LineSolver::new(&game, &[spot], self.setup.effort.seed);
        while solver.refine() {
            report(watch, "solving the spot")?;
        }
        let best = |hand: HandClass| {
            let all = (0..tree.actions(spot).len()).map(|place| solver.compare(spot, place, hand));
            all.max_by(|a, b| a.lead.total_cmp(&b.lead)).expect("a spot has actions")
        };
        let found: Vec<_> = HandClass::all().map(best).collect();
        let error =
            |hand: HandClass| found[hand.index()].error.max(found[hand.index()].close_within);
        let others: Vec<_> = HandClass::all().filter(|&hand| hand != self.hand).collect();
        let weight = |&hand: &HandClass| {
            solver.held(spot, hand) * interest(found[hand.index()].lead, error(hand))
        };
        let drawn = others.sample_weighted(random, OTHER_HANDS, weight);
        let hands: Vec<_> = drawn.into_iter().flatten().copied().chain([self.hand]).collect();

        let last = tree.actions(spot).len() - 1;
        let range =
            Range::from_fn(|hand| (100.0 * found[hand.index()].chances[last]).round() / 100.0);
        let stakes = self.setup.stakes();
        let card = |hand: HandClass| Flashcard {
            terms: Some(Terms::from(&stakes)),
            betting: Some(self.betting()),
            scene: Scene::in_tree(&stakes, tree, spot, cards(hand, random)),
            hand: hand.to_string(),
            gain: found[hand.index()].gains[last],
            error: error(hand),
            range: range.to_string(),
            share: range.share(),
            actions: JudgedOffer::all(tree, spot, &found[hand.index()]),
        };
        Ok(hands.into_iter().map(card).collect())
    }

    /// What marks its questions in a history, so that they come back only in a drill of this spot.
    fn betting(&self) -> Betting {
        Betting {
            line: Some(self.spot.iter().map(Code::to_string).collect()),
            ..Betting::default()
        }
    }
}
