//! Solves the hero's spots in one hand.

use kinkou_poker::HandClass;
use kinkou_poker::future::Care;
use kinkou_poker::tree::{Code, LineSolver, Tree, TreeGame, Verb};

use super::assumed::Play;
use super::hand::{Played, Step};
use super::reason::{Approximation, Skip};
use super::{ReviewOptions, ReviewedDecision, leaks};
use crate::{JudgedOffer, Lock, Setup, offer, solving, spot_title, tree_title};

/// A spot that the equilibrium reaches less often than this is as good as never reached.
const NEVER: f64 = 1e-7;
/// The equilibrium as good as never takes an action with a smaller part of its hands than this. An all-in
/// may well be right with aces alone, so the second figure is for those.
const RARE: f64 = 0.02;
const RARE_ALL_IN: f64 = 0.002;
/// The button and the blinds enter an unraised pot with wider ranges.
const LATE_SEATS: usize = 3;

/// One hand's game, as it is being put together.
pub struct Case<'a> {
    /// Its locks grow as ranges are assumed.
    pub setup: Setup,
    pub game: TreeGame,
    pub approximations: Vec<Approximation>,
    played: &'a Played,
    /// How far off the later hands' values may be, in big blinds.
    future_error: f64,
}

impl<'a> Case<'a> {
    pub fn new(setup: Setup, played: &'a Played) -> Result<Self, Skip<'static>> {
        let game =
            setup.line_game(played.has_tree.then_some(&played.codes)).map_err(Skip::Terms)?;
        solving::check_at_stake(game.game()).map_err(Skip::NothingAtStake)?;
        let mut case = Self { setup, game, approximations: Vec::new(), played, future_error: 0.0 };
        let found = case.setup.foresee(Some(&case.game), Care::Rough, &mut |_| true);
        if let Some(found) = found.expect("the game was checked, and nothing stops the work") {
            case.future_error = found.values.error / case.game.game().rate();
            case.game = case.game.revalued(found.values);
        }
        Ok(case)
    }

    /// Has a seat fold every hand, or check where it cannot. It is false if the seat has no decision.
    pub fn sit_out(&mut self, seat: usize) -> bool {
        let tree = self.game.tree();
        let name = tree.table().name(seat);
        let spots = || (0..tree.spots().len()).filter(|&spot| tree.spots()[spot].seat == seat);
        let checks = spots().filter(|&spot| tree.actions(spot)[0].verb == Verb::Check);
        let mut locks: Vec<_> = checks
            .map(|spot| Lock::new(format!("{}:C", tree.spots()[spot].name()), "random"))
            .collect();
        locks.extend(spots().next().map(|_| match self.played.has_tree {
            true => Lock::new(format!("{name}:F"), "random"),
            false => Lock::new(name, "none"),
        }));
        let has_spots = !locks.is_empty();
        locks.into_iter().for_each(|lock| self.lock(lock));
        has_spots
    }

    /// Judges these steps of the hero's.
    pub fn judge(
        &mut self,
        own: &[Step],
        hand: HandClass,
        options: &ReviewOptions,
    ) -> Vec<ReviewedDecision> {
        let choices: Vec<_> = own.iter().map(|step| self.choice(step)).collect();
        let spots: Vec<_> = choices.iter().map(|choice| choice.0).collect();
        let mut open = self.assume_ranges(own[own.len() - 1], options);
        let solver = loop {
            let mut solver = LineSolver::new(&self.game, &spots, options.seed);
            // A rough strategy mostly shows an action to be rare, and that saves refining it.
            let rare = self.rare(&open, &solver).or_else(|| {
                solver.settle(&choices, hand);
                self.rare(&open, &solver)
            });
            match rare {
                Some(rare) => self.assume(open.remove(rare), options),
                None => break solver,
            }
        };
        if solver.reach(spots[0]) < NEVER {
            self.approximations.push(Approximation::NeverReached);
        }
        let tree = self.game.tree();
        let decision = |(step, &(spot, place)): (&Step, &(usize, usize))| {
            let found = solver.compare(spot, place, hand);
            let actions = JudgedOffer::all(tree, spot, &found);
            let played = actions[place].offer.clone();
            let best = actions.iter().max_by(|a, b| a.gain.total_cmp(&b.gain));
            let error = found.error.hypot(self.future_error).max(found.close_within);
            let (verdict, ev_lost) = offer::judge(&actions, &played.code, error);
            ReviewedDecision {
                history: tree.spots()[spot].history(),
                title: self.title(tree, spot),
                effective: step.effective,
                depth: leaks::depth(step.effective),
                situation: step.situation,
                best: best.map_or(&played, |best| &best.offer).clone(),
                played,
                actions,
                error,
                verdict,
                ev_lost,
            }
        };
        own.iter().zip(&choices).map(decision).collect()
    }

    /// Locks the opponents' actions before the hero's last step that are sure to need a range, and gives the
    /// others, which may.
    fn assume_ranges(&mut self, last: Step, options: &ReviewOptions) -> Vec<(Step, Play)> {
        let seats = self.game.tree().table().seats();
        let is_open =
            |step: &&Step| options.has_tree && step.seat != last.seat && step.place < last.place;
        let plays =
            self.played.steps.iter().filter(is_open).filter_map(|step| Some((*step, step.play()?)));
        // The standard tree lets only the small blind limp, so any other limp is outside its equilibrium.
        let (certain, open): (Vec<_>, Vec<_>) = plays.partition(|&(step, play)| {
            options.assumed.given(play).is_some() || play == Play::Limp && step.seat + 2 != seats
        });
        certain.into_iter().for_each(|action| self.assume(action, options));
        open
    }

    /// The place of the first of these actions that the equilibrium as good as never takes.
    fn rare(&self, actions: &[(Step, Play)], solver: &LineSolver) -> Option<usize> {
        actions.iter().position(|(step, play)| {
            let (spot, place) = self.choice(step);
            solver.frequency(spot, place) < if *play == Play::AllIn { RARE_ALL_IN } else { RARE }
        })
    }

    fn assume(&mut self, (step, play): (Step, Play), options: &ReviewOptions) {
        let tree = self.game.tree();
        let name = tree.spots()[self.choice(&step).0].name();
        let code = self.played.codes[step.place];
        let spots = if self.played.has_tree { format!("{name}:{code}") } else { name };
        let is_late = step.seat + LATE_SEATS >= tree.table().seats() && !step.is_raised;
        let range = options.assumed.range(play, is_late).to_owned();
        let seat = tree.table().name(step.seat);
        self.lock(Lock::new(spots, &range));
        self.approximations.push(Approximation::Assumed { seat, play, range });
    }

    fn lock(&mut self, lock: Lock) {
        lock.apply_in_tree(&mut self.game)
            .expect("it names an action of this tree, and a range that was checked");
        self.setup.locks.push(lock);
    }

    /// A step's spot, and the place of its action there.
    fn choice(&self, step: &Step) -> (usize, usize) {
        let tree = self.game.tree();
        let codes: &[Code] = &self.played.codes;
        let spot = tree.after(&codes[..step.place]).expect("the line is in the tree");
        let place = tree.actions(spot).iter().position(|action| action.code == codes[step.place]);
        (spot, place.expect("the line is in the tree"))
    }

    fn title(&self, tree: &Tree, spot: usize) -> String {
        match self.played.has_tree {
            true => tree_title(tree, spot),
            false => spot_title(
                tree.table(),
                tree.spots()[spot]
                    .history()
                    .parse()
                    .expect("push-or-fold has only folds and all-ins"),
            ),
        }
    }
}
