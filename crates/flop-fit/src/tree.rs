//! The betting after the flop is dealt, for several stack-to-pot ratios at once.
//!
//! Amounts are in units of the pot at the start. A player may check, bet one of a few sizes, fold,
//! call, or raise all-in. Every ratio has the same nodes and a lane of its own. A bet is cut to
//! what the stack allows, so once a lane is all-in its bets are of nothing, and folding to one of
//! those counts as a showdown.

use crate::lanes::Lanes;

pub const RATIOS: usize = 8;
/// The stacks behind that are solved, in pots.
pub const STACKS: [f32; RATIOS] = [0.25, 0.625, 1.25, 2.0, 3.25, 5.0, 8.5, 15.0];
pub const STREETS: usize = 3;
/// The sizes of bet on each street.
pub const SIZES: usize = 2;

/// A number for each stack-to-pot ratio.
pub type ByRatio = Lanes<RATIOS>;

pub enum Node {
    Decision(Decision),
    End(Payoff),
}

pub struct Decision {
    /// 0 for the first to act, and 1 for the last.
    pub player: usize,
    pub street: usize,
    /// Where its actions start among all of this player's on this street.
    pub offset: usize,
    /// Two or three.
    pub children: Vec<Node>,
}

/// The first player's result: the part of the starting pot taken, plus chips won, less chips lost.
pub struct Payoff {
    fixed: ByRatio,
    at_showdown: ByRatio,
}

impl Payoff {
    #[inline(always)]
    pub fn with(&self, showdown_share: f32) -> ByRatio {
        self.fixed + self.at_showdown * ByRatio::all(showdown_share)
    }

    fn showdown(stake: ByRatio) -> Self {
        Self { fixed: ByRatio::ZERO - stake, at_showdown: pot(stake) }
    }

    /// `player` has put in `stake`, and folds rather than make it `bet`.
    fn fold(player: usize, stake: ByRatio, bet: ByRatio) -> Self {
        let mut payoff = Self::showdown(stake);
        for lane in (0..RATIOS).filter(|&lane| bet.0[lane] > stake.0[lane]) {
            payoff.fixed.0[lane] = if player == 0 { -stake.0[lane] } else { 1.0 + stake.0[lane] };
            payoff.at_showdown.0[lane] = 0.0;
        }
        payoff
    }
}

/// The pot when each player has put in `stake`.
fn pot(stake: ByRatio) -> ByRatio {
    stake.map(|stake| 1.0 + 2.0 * stake)
}

pub struct Tree {
    pub root: Node,
    pub stacks: ByRatio,
    /// How many actions there are in all, by street and player.
    pub actions: [[usize; 2]; STREETS],
}

impl Tree {
    /// `sizes` are shares of the pot at the time.
    pub fn new(stacks: [f32; RATIOS], sizes: [f32; SIZES]) -> Self {
        let mut builder = Builder { stacks: Lanes(stacks), sizes, actions: [[0; 2]; STREETS] };
        let root = builder.street(0, ByRatio::ZERO);
        Self { root, stacks: builder.stacks, actions: builder.actions }
    }
}

struct Builder {
    stacks: ByRatio,
    sizes: [f32; SIZES],
    actions: [[usize; 2]; STREETS],
}

impl Builder {
    fn street(&mut self, street: usize, stake: ByRatio) -> Node {
        match street {
            STREETS => Node::End(Payoff::showdown(stake)),
            _ => self.check_or_bet(street, 0, stake),
        }
    }

    fn check_or_bet(&mut self, street: usize, player: usize, stake: ByRatio) -> Node {
        let check = match player {
            0 => self.check_or_bet(street, 1, stake),
            _ => self.street(street + 1, stake),
        };
        let mut children = vec![check];
        for size in self.sizes {
            let bet = (stake + pot(stake) * ByRatio::all(size)).zip(self.stacks, f32::min);
            children.push(self.facing_bet(street, 1 - player, stake, bet));
        }
        self.decision(street, player, children)
    }

    fn facing_bet(&mut self, street: usize, player: usize, stake: ByRatio, bet: ByRatio) -> Node {
        let fold = Node::End(Payoff::fold(player, stake, bet));
        let call = self.street(street + 1, bet);
        let replies = [Payoff::fold(1 - player, bet, self.stacks), Payoff::showdown(self.stacks)];
        let raise = self.decision(street, 1 - player, replies.map(Node::End).into());
        self.decision(street, player, vec![fold, call, raise])
    }

    fn decision(&mut self, street: usize, player: usize, children: Vec<Node>) -> Node {
        let offset = self.actions[street][player];
        self.actions[street][player] += children.len();
        Node::Decision(Decision { player, street, offset, children })
    }
}
