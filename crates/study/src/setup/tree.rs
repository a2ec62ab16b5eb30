//! A setup on a betting tree: its game with the locks, and the spots in focus.

use kinkou_poker::tree::{Code, Flop, Shape, Tree, TreeGame};
use kinkou_poker::{Error, Range};
use kinkou_tabular::narrow;
use kinkou_work::{InField, InputError, parse};

use super::{Focus, Lock, Rules, Setup};

/// The default target in a tree, in big blinds per hand. Mixed raises settle more slowly than push-or-fold.
pub const TREE_TARGET: f64 = 0.002;

impl Setup {
    /// The game to solve on a tree: the table, its valuation and its locks.
    pub fn tree_game(&self, rules: &Rules) -> Result<TreeGame, InputError> {
        self.game_on(&rules.shape, rules.flop)
    }

    /// The same on the standard tree with a line added, or without one on the push-or-fold tree.
    pub(crate) fn line_game(&self, line: Option<&Vec<Code>>) -> Result<TreeGame, InputError> {
        let mut shape = line.map_or_else(Shape::push_fold, |_| Shape::default());
        shape.line = line.cloned().unwrap_or_default();
        self.game_on(&shape, Flop::default())
    }

    fn game_on(&self, shape: &Shape, flop: Flop) -> Result<TreeGame, InputError> {
        let game = self.unlocked_game()?;
        let mut game = TreeGame::new(game, shape, flop).map_err(|error| {
            let field = match error {
                Error::Commit(_) => "commit",
                Error::IllegalLine(_) => "line",
                _ => "tree",
            };
            InputError::new(field, error)
        })?;
        self.locks.iter().try_for_each(|lock| lock.apply_in_tree(&mut game))?;
        Ok(game)
    }
}

impl Lock {
    /// Locks the action after a colon, or else the all-in, in those of the spots that offer it.
    pub(crate) fn apply_in_tree(&self, game: &mut TreeGame) -> Result<(), InputError> {
        let range: Range = parse(&self.range, "locks")?;
        let text = narrow(&self.spots);
        let (spots, code) = match text.rsplit_once(':') {
            Some((spots, code)) => (spots, code.parse().in_field("locks")?),
            None => (&*text, Code::AllIn),
        };
        let tree = game.tree();
        let (offering, others): (Vec<_>, Vec<_>) = tree
            .matching(spots)
            .in_field("locks")?
            .into_iter()
            .partition(|&spot| tree.actions(spot).iter().any(|action| action.code == code));
        if offering.is_empty() && others.is_empty() {
            return Err(InputError::new("locks", format_args!("{spots} never has a decision")));
        }
        // If no spot offers it, the first one's refusal says what is offered instead.
        let spots = if offering.is_empty() { others } else { offering };
        spots.into_iter().try_for_each(|spot| game.lock(spot, code, &range)).in_field("locks")
    }
}

impl Focus {
    /// The numbers of the spots that were asked for, each once. A seat of `vs` is all-in, unless its
    /// action follows, as in `CO:R2` or `CO raise`.
    pub fn tree_spots(&self, tree: &Tree) -> Result<Vec<usize>, InputError> {
        let find = |text: &String| tree.find(&narrow(text)).in_field("spots");
        let mut spots = self.spots.iter().map(find).collect::<Result<Vec<_>, _>>()?;
        let table = tree.table();
        if let Some(hero) = self.hero_seat(table)? {
            let deed = |text: &String| match table.seat(&narrow(text)) {
                Ok(seat) => format!(" vs {} all-in", table.name(seat)),
                Err(_) => format!(" vs {}", narrow(text)),
            };
            let words = table.name(hero).to_owned() + &self.vs.iter().map(deed).collect::<String>();
            spots.push(tree.find(&words).in_field("vs")?);
        } else if !self.vs.is_empty() {
            return Err(InputError::new("vs", "name the seat that faces them too, as the hero"));
        }
        spots.sort();
        spots.dedup();
        Ok(spots)
    }
}
