//! Puts the charts of push-or-fold and of a tree in one form, and finds how two of them differ.

use indexmap::IndexMap;
use kinkou_poker::{HandClass, Range};
use kinkou_study::hand_name;

use super::{ComparedChart, ComparedSpot, HandChange, RangeChange};
use crate::poker::{Hand, SolveResult, Spot, TreeHand, TreeResult, TreeSpot};

pub struct Chart {
    pub seat: &'static str,
    title: String,
    history: String,
    share: f64,
    plays: Vec<Option<Play>>,
}

/// A hand's commonest kind of action.
#[derive(Clone, Copy)]
struct Play {
    kind: &'static str,
    /// In big blinds.
    lead: f64,
    is_close: bool,
}

impl Chart {
    /// Whether it is the same seat's, after the same kinds of bet.
    pub fn is_like(&self, other: &Self) -> bool {
        let [own, theirs] = [self, other].map(|chart| chart.history.matches(['A', 'C', 'R']));
        self.seat == other.seat && own.eq(theirs)
    }

    pub fn of_push_fold(result: &SolveResult, spot: &Spot) -> Self {
        let play = |(name, hand): (&&str, &Hand)| {
            let gain = hand.gain? / result.rate;
            let (kind, lead) = if hand.allin >= 0.5 { ("all-in", gain) } else { ("fold", -gain) };
            Some(Play { kind, lead, is_close: spot.close.contains(name) && !spot.locked })
        };
        Self {
            seat: result.seats[spot.seat].name,
            title: spot.title.clone(),
            history: spot.history.clone(),
            share: spot.share,
            plays: spot.hands.iter().map(play).collect(),
        }
    }

    pub fn of_tree(result: &TreeResult, spot: &TreeSpot) -> Self {
        let play = |(name, hand): (&str, TreeHand)| {
            let of_kind = |kind| {
                (0..spot.actions.len()).filter(move |&place| spot.actions[place].kind == kind)
            };
            let chance = |kind| of_kind(kind).map(|place| hand.chances[place]).sum::<f64>();
            let gain = |kind| of_kind(kind).map(|place| hand.gains[place]).fold(f64::MIN, f64::max);
            let kinds = || spot.actions.iter().map(|action| action.kind);
            let kind = kinds()
                .max_by(|&a, &b| chance(a).total_cmp(&chance(b)))
                .filter(|_| hand.weight > 0.0)?;
            let rival = kinds().filter(|&other| other != kind).map(gain).fold(f64::MIN, f64::max);
            Some(Play {
                kind,
                lead: (gain(kind) - rival) / result.rate,
                is_close: spot.close.contains(&name) && !spot.locked,
            })
        };
        Self {
            seat: result.seats[spot.seat].name,
            title: spot.title.clone(),
            history: spot.history.clone(),
            share: 1.0 - spot.actions[0].frequency,
            plays: spot.hands.iter().map(play).collect(),
        }
    }

    pub fn against(self, second: Self) -> ComparedSpot {
        let change = |hand: HandClass| {
            let plays = [self.plays[hand.index()]?, second.plays[hand.index()]?];
            (plays[0].kind != plays[1].kind).then(|| HandChange {
                hand: hand_name(hand),
                actions: plays.map(|play| play.kind),
                leads: plays.map(|play| play.lead),
                close: plays.iter().all(|play| play.is_close),
            })
        };
        let changes: Vec<_> = HandClass::all().filter_map(change).collect();
        let mut groups = IndexMap::<_, Vec<_>>::new();
        changes.iter().for_each(|change| {
            groups.entry((change.close, change.actions)).or_default().push(change.hand)
        });
        groups.sort_keys();
        let range = |((close, actions), hands): (_, Vec<_>)| {
            let range = Range::from_fn(|hand| f64::from(hands.contains(&hand_name(hand))));
            RangeChange { actions, close, range: range.to_string(), share: range.share() }
        };
        let shown = |Self { title, history, share, plays, .. }| {
            let actions = plays.iter().map(|play| play.map(|play| play.kind)).collect();
            ComparedChart { title, history, share, actions }
        };
        ComparedSpot {
            charts: [self, second].map(shown),
            changes,
            ranges: groups.into_iter().map(range).collect(),
        }
    }
}
