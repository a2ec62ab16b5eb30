//! What looking past this hand changes, beside the answer by plain ICM.

use kinkou_poker::tree::{Tree, TreeSolution};
use kinkou_poker::{Game, HandClass, History, Range, Solution};
use kinkou_study::{Foresight, Future, Rise, action_name, spot_title, tree_title};
use schemars::JsonSchema;
use serde::Serialize;

/// A spot that is not charted is listed if it comes up this often.
const COMMON: f64 = 0.02;
/// A hand changes its action if its chance of taking it moves by more than this.
const CHANGED: f64 = 0.5;

/// What the later hands change. Values are in prizes.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Outlook {
    /// How many were played before ICM valued the stacks, or `all`.
    pub hands: Future,
    /// When the blinds rose.
    pub rises: Vec<Rise>,
    /// How many later hands were solved.
    pub solves: u64,
    /// About how far off the value of a result of this hand may be. The certificate takes those values as
    /// given, and does not include this.
    pub error: f64,
    /// For an endgame, the step between its stacks in big blinds.
    pub step: Option<f64>,
    /// For an endgame, the most that any player could gain over the rest of the game on that grid.
    pub regret: Option<f64>,
    /// In acting order.
    pub seats: Vec<SeatOutlook>,
    /// The actions that some hands take or give up, in the spots that are charted or common.
    pub changes: Vec<ActionChange>,
}

/// What one seat is worth before posting.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SeatOutlook {
    /// Such as `UTG` or `BB`.
    pub name: &'static str,
    /// With this hand and the later ones played.
    pub value: f64,
    /// By ICM.
    pub icm: f64,
}

/// How one action in one spot differs from ICM's. A hand that is close in both is in neither list.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ActionChange {
    /// The spot's place in `spots`.
    pub spot: usize,
    /// The spot in words.
    pub title: String,
    /// Such as `all-in`.
    pub action: String,
    /// How often it is taken by ICM.
    pub icm_share: f64,
    /// How often it is taken now.
    pub share: f64,
    /// The hands that take it now and not by ICM, if there are any.
    pub added: Option<String>,
    /// The hands that take it by ICM and not now, if there are any.
    pub dropped: Option<String>,
}

/// A look ahead, and the same game's solution without it.
pub(super) struct Beside<Solved> {
    pub foresight: Foresight,
    pub game: Game,
    pub by_icm: Solved,
}

impl<Solved> Beside<Solved> {
    /// A result's own notes, and then those on the later hands.
    pub fn notes(beside: Option<&Self>, mut notes: Vec<String>) -> Vec<String> {
        notes.extend(beside.into_iter().flat_map(|beside| beside.foresight.notes.clone()));
        notes
    }

    fn outlook(
        &self,
        evs: impl Iterator<Item = f64>,
        changes: impl Iterator<Item = ActionChange>,
    ) -> Outlook {
        let Foresight { values, future, rises, endgame, .. } = &self.foresight;
        let seat = |(seat, value)| SeatOutlook {
            name: self.game.table().name(seat),
            value,
            icm: self.game.worth(seat),
        };
        Outlook {
            hands: *future,
            rises: rises.clone(),
            solves: values.solves,
            error: values.error,
            step: endgame
                .as_ref()
                .and_then(|(endgame, _)| Some(endgame.game.step? / endgame.game.blinds[1])),
            regret: endgame.as_ref().map(|(endgame, scale)| endgame.regret.upper * scale),
            seats: evs.enumerate().map(seat).collect(),
            changes: changes
                .filter(|change| change.added.is_some() || change.dropped.is_some())
                .collect(),
        }
    }
}

impl Beside<Solution> {
    pub fn of_push_fold(&self, solution: &Solution, charted: &[History]) -> Outlook {
        let pairs = self.by_icm.spots.iter().zip(&solution.spots).enumerate();
        let listed =
            pairs.filter(|(_, (_, now))| now.reach >= COMMON || charted.contains(&now.history));
        let changes = listed.map(|(spot, (before, now))| {
            let [added, dropped] = moved(|hand| {
                let [before, now] = [before, now].map(|spot| spot.hand(hand));
                if before.close && now.close { 0.0 } else { now.all_in - before.all_in }
            });
            ActionChange {
                spot,
                title: spot_title(self.game.table(), now.history),
                action: "all-in".to_owned(),
                icm_share: before.range().share(),
                share: now.range().share(),
                added,
                dropped,
            }
        });
        self.outlook(solution.seats.iter().map(|seat| seat.ev), changes)
    }
}

impl Beside<TreeSolution> {
    pub fn of_tree(&self, tree: &Tree, solution: &TreeSolution, charted: &[usize]) -> Outlook {
        let is_listed =
            |spot: &usize| solution.spots[*spot].reach >= COMMON || charted.contains(spot);
        // A spot's first action takes the hands that the others leave.
        let actions = |spot: usize| (1..tree.actions(spot).len()).map(move |place| (spot, place));
        let changes =
            (0..solution.spots.len()).filter(is_listed).flat_map(actions).map(|(spot, place)| {
                let both = [&self.by_icm.spots[spot], &solution.spots[spot]];
                let [before, now] = both.map(|spot| &spot.actions[place]);
                let [added, dropped] = moved(|hand| {
                    let counts = both.iter().all(|spot| spot.weight(hand) > 0.0)
                        && !both.iter().all(|spot| spot.is_close(hand));
                    if counts { now.chance(hand) - before.chance(hand) } else { 0.0 }
                });
                ActionChange {
                    spot,
                    title: tree_title(tree, spot),
                    action: action_name(&tree.actions(spot)[place]),
                    icm_share: before.frequency(),
                    share: now.frequency(),
                    added,
                    dropped,
                }
            });
        self.outlook(solution.seats.iter().map(|seat| seat.ev), changes)
    }
}

/// The hands whose chance of an action has clearly risen, and those whose chance has clearly fallen.
fn moved(change: impl Fn(HandClass) -> f64) -> [Option<String>; 2] {
    [1.0, -1.0].map(|sign| {
        let range = Range::from_fn(|hand| f64::from(sign * change(hand) > CHANGED));
        (range.share() > 0.0).then(|| range.to_string())
    })
}
