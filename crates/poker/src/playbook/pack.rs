//! Playbooks for many stacks, of which each decision takes the nearest.

use std::fmt;
use std::str::FromStr;

use super::lines::Lines;
use crate::{Action, Error, HandClass, History, Playbook, Table};

const LABEL: &str = "kinkou-poker-pack";
const VERSION: &str = "1";

/// How much the stack between two seats matters to a decision. The deciding seat's stack against one who is
/// all-in sets the price of a call, and those of an all-in seat against the rest set its range.
const AGAINST_ALL_IN: f64 = 8.0;
const AGAINST_WAITING: f64 = 1.0;
const BEHIND_ALL_IN: f64 = 1.0;
const AMONG_OTHERS: f64 = 0.05;

/// Push-or-fold playbooks for one size of table and its stakes, over a grid of stacks.
///
/// ```
/// use kinkou_poker::{Action, Pack};
///
/// let book = |stack: u8, range: &str| {
///     format!("kinkou-poker-playbook 1\nstacks {stack} {stack}\nstakes 0.5 0 0\nregret 0\nfirst {range}\nA 55+\nend\n")
/// };
/// let pack: Pack = format!("kinkou-poker-pack 1\nplaybooks 2\n{}{}", book(3, "any two"), book(20, "22+")).parse()?;
/// let luck = 0.37; // From your own generator, evenly between 0 and 1.
/// assert_eq!(pack.action(&[40.0, 4.0], "first".parse()?, "Ts7d".parse()?, luck)?, Action::AllIn);
/// assert_eq!(pack.action(&[40.0, 15.0], "first".parse()?, "Ts7d".parse()?, luck)?, Action::Fold);
/// # Ok::<(), kinkou_poker::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Pack(Vec<Playbook>);

impl Pack {
    /// There must be some, and all must have the same seats and stakes.
    pub fn new(playbooks: Vec<Playbook>) -> Result<Self, Error> {
        let kind = |book: &Playbook| (book.table().seats(), book.table().stakes());
        let first = playbooks.first().map(kind);
        let are_alike = first.is_some() && playbooks.iter().all(|book| Some(kind(book)) == first);
        if are_alike { Ok(Self(playbooks)) } else { Err(Error::MixedPack) }
    }

    /// In the order in which they were given.
    pub fn playbooks(&self) -> &[Playbook] {
        &self.0
    }

    /// The action of the seat that follows `history`, at a table with these stacks. They are in big blinds and
    /// in acting order, before any posting. `luck` is as for [`Playbook::action`].
    pub fn action(
        &self,
        stacks: &[f64],
        history: History,
        hand: HandClass,
        luck: f64,
    ) -> Result<Action, Error> {
        let model = self.0[0].table();
        if stacks.len() != model.seats() {
            return Err(Error::PackSeats { pack: model.seats(), given: stacks.len() });
        }
        let table = Table::new(stacks, model.stakes())?;
        match table.check_spot(history) {
            Err(Error::NoSpot { .. }) => Ok(Action::AllIn),
            checked => {
                checked.and_then(|()| self.nearest(&table, history).action(history, hand, luck))
            }
        }
    }

    /// The playbook for one of a table's spots. The table must have as many seats as the pack.
    pub fn nearest(&self, table: &Table, history: History) -> &Playbook {
        let scored = self.0.iter().map(|book| {
            (
                book.table().check_spot(history).is_err(),
                distance(table, book.table(), history),
                book,
            )
        });
        scored
            .min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)))
            .expect("a pack has playbooks")
            .2
    }
}

/// How unlike two tables are at a spot, by the ratios of the effective stacks of each two seats.
fn distance(table: &Table, other: &Table, history: History) -> f64 {
    let hero = history.seat();
    let pairs =
        (0..table.seats()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    let of_pair = |(earlier, later): (usize, usize)| {
        let is_all_in = earlier < hero && history.is_all_in(earlier);
        let weight = match is_all_in {
            true if later == hero => AGAINST_ALL_IN,
            true => BEHIND_ALL_IN,
            false if earlier == hero => AGAINST_WAITING,
            false => AMONG_OTHERS,
        };
        let [own, theirs] =
            [table, other].map(|table| table.stack(earlier).min(table.stack(later)));
        weight * (own - theirs).powi(2) / (own * theirs)
    };
    pairs.map(of_pair).sum()
}

impl fmt::Display for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{LABEL} {VERSION}\nplaybooks {}", self.0.len())?;
        self.0.iter().try_for_each(|book| book.fmt(f))
    }
}

impl FromStr for Pack {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut lines = Lines::new(text);
        let label = lines.expect(LABEL)?;
        if label.rest != VERSION {
            return Err(
                label.error(format_args!("this Kinkou reads version 1, not `{:.20}`", label.rest))
            );
        }
        let count = lines.expect("playbooks")?.numbers(Some(1))?[0] as usize;
        let playbooks = (0..count).map(|_| Playbook::read(&mut lines)).collect::<Result<_, _>>()?;
        match lines.take() {
            more if more.key.is_empty() => Self::new(playbooks),
            more => Err(more.error(format_args!("the pack has more than its {count} playbooks"))),
        }
    }
}
