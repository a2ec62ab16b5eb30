//! Cuts a tree down to what matters for one line of play.
//!
//! Most of a tree's spots follow three or more seats into the pot, which hardly ever happens. So in each
//! branch that leaves the line, only so many more seats may enter. The rest fold unseen, with any hand.

use super::{Action, Code, Node, Spot, Tree};

/// A tree that was cut down, and where its parts came from.
pub(crate) struct Pruned {
    pub tree: Tree,
    /// By the whole tree's numbers: the new numbers of its spots and of its actions.
    pub spots: Vec<Option<usize>>,
    pub actions: Vec<Option<usize>>,
    /// The actions after which some seat has lost its decision.
    pub cuts: Vec<usize>,
    /// The whole tree's numbers of the actions that leave the line.
    pub exits: Vec<usize>,
}

struct Pruner<'a> {
    whole: &'a Tree,
    /// The actions that lead to the line's last spot.
    path: Vec<usize>,
    room: &'a dyn Fn(usize) -> usize,
    pruned: Pruned,
}

impl Tree {
    /// Keeps the line to the spot `last`. For the number of an action that leaves it, `room` gives the number of seats
    /// that may enter the pot afterwards.
    pub(crate) fn pruned(&self, last: usize, room: &dyn Fn(usize) -> usize) -> Pruned {
        let pruned = Pruned {
            tree: Self::empty(self.table()),
            spots: vec![None; self.spots.len()],
            actions: vec![None; self.actions.len()],
            cuts: Vec::new(),
            exits: Vec::new(),
        };
        let mut pruner = Pruner { whole: self, path: self.ancestors(last).collect(), room, pruned };
        pruner.pruned.tree.root = pruner.copy(self.root, None, None);
        pruner.pruned.cuts.dedup();
        pruner.pruned
    }
}

impl Pruner<'_> {
    /// `room` is `None` on the line.
    fn copy(&mut self, node: Node, parent: Option<usize>, room: Option<usize>) -> Node {
        let whole = self.whole;
        let position = whole.position(node).renumbered(&self.pruned.actions);
        let tree = &mut self.pruned.tree;
        let Node::Spot(old) = node else {
            tree.endings.push(position);
            return Node::Ending(tree.endings.len() - 1);
        };
        let own = &whole.spots[old];
        let offered = whole.actions(old);
        let may_enter = own.earlier_action().is_none() && offered[0].code == Code::Fold;
        if may_enter && room == Some(0) {
            self.pruned.cuts.extend(parent);
            return self.copy(offered[0].node, parent, room);
        }
        let spot = tree.spots.len();
        let actions = tree.actions.len()..tree.actions.len() + offered.len();
        tree.spots.push(Spot { actions: actions.clone(), parent, position, ..own.clone() });
        tree.actions.extend(offered.iter().map(|action| Action { spot, ..action.clone() }));
        self.pruned.spots[old] = Some(spot);
        for ((old, new), action) in own.actions.clone().zip(actions).zip(offered) {
            self.pruned.actions[old] = Some(new);
            let room = match room {
                None if self.path.contains(&old) => None,
                None => {
                    self.pruned.exits.push(old);
                    Some((self.room)(old))
                }
                Some(room) => Some(room - usize::from(may_enter && action.code != Code::Fold)),
            };
            self.pruned.tree.actions[new].node = self.copy(action.node, Some(new), room);
        }
        Node::Spot(spot)
    }
}
