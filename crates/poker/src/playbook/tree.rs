//! Version 2 of the playbook, for a tree. After the number of actions, it has a line for each action
//! of each spot, such as `FR2:A 22+ A2s+`.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use super::lines::{Lines, by_hand, write_header};
use crate::betting::{Code, Tree, codes};
use crate::cards::CLASSES;
use crate::solve::TreeSolution;
use crate::{Error, HandClass, Range, Table};

const VERSION: &str = "2";

/// A table and a range for each action in its tree, as a small text that needs no solver.
///
/// ```
/// use kinkou_poker::tree::{Code, TreePlaybook};
///
/// let text = "kinkou-poker-playbook 2\nstacks 20 20\nstakes 0.5 0 0\nregret 0.4\nactions 2\n\
///             first:F 72o\nfirst:R2 any two 72o:0\nend\n";
/// let playbook: TreePlaybook = text.parse()?;
/// let luck = 0.37; // From your own generator, evenly between 0 and 1.
/// assert_eq!(playbook.action("first", "Ks7d".parse()?, luck)?, Code::raise_to(2.0));
/// # Ok::<(), kinkou_poker::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct TreePlaybook {
    table: Table,
    regret: f64,
    /// By history: each action, and each hand's chance of taking it.
    spots: BTreeMap<Vec<Code>, BTreeMap<Code, [f64; CLASSES]>>,
}

impl TreePlaybook {
    /// The strategy of a solution of `tree`.
    pub fn new(tree: &Tree, solution: &TreeSolution) -> Self {
        let spot = |number: usize| {
            let actions = tree.actions(number).iter().zip(&solution.spots[number].actions);
            let chances = actions.map(|(action, solved)| (action.code, by_hand(&solved.range())));
            (tree.spots[number].codes.clone(), chances.collect())
        };
        let spots = (0..tree.spots.len()).map(spot).collect();
        Self { table: tree.table().clone(), regret: solution.regret(), spots }
    }

    /// The table that it was solved for, in big blinds.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The bound on what any seat could gain against it, in big blinds per hand.
    pub fn regret(&self) -> f64 {
        self.regret
    }

    /// The action at the spot after a history such as `FFR2`. `luck` is a random number from 0 up to
    /// 1, which picks the action for a hand that mixes them.
    pub fn action(&self, history: &str, hand: HandClass, luck: f64) -> Result<Code, Error> {
        let actions = codes(history).and_then(|codes| self.spots.get(&codes));
        let actions = actions.ok_or_else(|| Error::NotInPlaybook(history.to_owned()))?;
        let mut taken = *actions.keys().next().expect("a spot has an action");
        let mut sum = 0.0;
        for (&code, chances) in actions.iter().filter(|(_, chances)| chances[hand.index()] > 0.0) {
            if sum <= luck {
                taken = code;
            }
            sum += chances[hand.index()];
        }
        Ok(taken)
    }
}

impl fmt::Display for TreePlaybook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_header(f, VERSION, &self.table, self.regret)?;
        writeln!(f, "actions {}", self.spots.values().map(BTreeMap::len).sum::<usize>())?;
        for (codes, actions) in &self.spots {
            let history: String = codes.iter().map(Code::to_string).collect();
            let history = if history.is_empty() { "first" } else { &history };
            for (code, chances) in actions {
                writeln!(f, "{history}:{code} {}", Range::from_fn(|hand| chances[hand.index()]))?;
            }
        }
        writeln!(f, "end")
    }
}

impl FromStr for TreePlaybook {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut lines = Lines::new(text);
        let (table, regret) = lines.header(VERSION)?;
        let mut spots = BTreeMap::<_, BTreeMap<_, _>>::new();
        for _ in 0..lines.expect("actions")?.numbers(Some(1))?[0] as usize {
            let line = lines.take();
            let key = line
                .key
                .split_once(':')
                .and_then(|(history, code)| Some((codes(history)?, code.parse().ok()?)));
            let (history, code) = key
                .ok_or_else(|| line.error("a playbook has an action here, such as `FR2:A 22+`"))?;
            if spots.entry(history).or_default().insert(code, by_hand(&line.parse()?)).is_some() {
                return Err(line.error("this action is there twice"));
            }
        }
        lines.expect("end")?;
        Ok(Self { table, regret, spots })
    }
}
