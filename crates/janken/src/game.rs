//! A two-player zero-sum game with named signs.

use std::borrow::Cow;

use kinkou_algebra::Rational;

use crate::limits::MAX_NAME;
use crate::names::{some_of, tidy};
use crate::spelling::{folded, is_start_of, synonyms};
use crate::{Error, Outcomes};

pub(crate) type Matrix = Vec<Vec<Rational>>;

/// What the column player pays the row player for each pair of signs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rows: Vec<String>,
    /// `None` if the game is symmetric.
    columns: Option<Vec<String>>,
    payoffs: Matrix,
    even: Rational,
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The one who is paid.
    Row,
    /// The one who pays.
    Column,
}

impl Side {
    /// The opponent.
    pub fn other(self) -> Self {
        if self == Self::Row { Self::Column } else { Self::Row }
    }
}

impl Game {
    /// A symmetric game. `wins(b, a)` is what sign `b` gets against `a`, and is asked only for
    /// `a < b`.
    pub(crate) fn symmetric(names: Vec<String>, wins: impl Fn(usize, usize) -> Rational) -> Self {
        let mut payoffs = vec![vec![Rational::ZERO; names.len()]; names.len()];
        for (a, b) in pairs(names.len()) {
            payoffs[b][a] = wins(b, a);
            payoffs[a][b] = -&payoffs[b][a];
        }
        Self { rows: names, columns: None, payoffs, even: Rational::ZERO }
    }

    pub(crate) fn rectangular(rows: Vec<String>, columns: Vec<String>, payoffs: Matrix) -> Self {
        Self { rows, columns: Some(columns), payoffs, even: Rational::ZERO }
    }

    pub(crate) fn with_even(self, even: Rational) -> Self {
        Self { even, ..self }
    }

    /// The same signs with other payoffs, which must keep any symmetry.
    pub(crate) fn with_payoffs(&self, payoff: impl Fn(usize, usize) -> Rational) -> Self {
        let row =
            |row| (0..self.names(Side::Column).len()).map(|column| payoff(row, column)).collect();
        let payoffs = (0..self.rows.len()).map(row).collect();
        Self {
            rows: self.rows.clone(),
            columns: self.columns.clone(),
            payoffs,
            even: self.even.clone(),
        }
    }

    /// Whether both players have the same signs and the same prospects.
    pub fn is_symmetric(&self) -> bool {
        self.columns.is_none()
    }

    /// A player's signs.
    pub fn names(&self, side: Side) -> &[String] {
        self.columns.as_ref().filter(|_| side == Side::Column).unwrap_or(&self.rows)
    }

    /// The sign with this name, in any letter case.
    pub fn sign(&self, side: Side, name: &str) -> Option<usize> {
        let name = tidy(name).to_lowercase();
        self.names(side).iter().position(|known| known.to_lowercase() == name)
    }

    /// The sign that a person means by this name: in any letter case, in either kana, or by
    /// another of a usual sign's names, such as `グー` or `石` for rock.
    pub fn sign_called(&self, side: Side, name: &str) -> Option<usize> {
        let only = |signs: Vec<usize>| signs.first().copied().filter(|_| signs.len() == 1);
        self.sign(side, name).or_else(|| {
            let name = folded(name);
            let synonyms = synonyms(&name);
            only(self.signs_where(side, |known| folded(known) == name)).or_else(|| {
                only(self.signs_where(side, |known| synonyms.contains(&folded(known).as_str())))
            })
        })
    }

    /// The sign with this name, or else the only one whose name starts with this text. Failing
    /// those, its other names count too, as in [`sign_called`](Self::sign_called).
    pub fn sign_by_start(&self, side: Side, text: &str) -> Result<usize, Error> {
        let start = tidy(text).to_lowercase();
        let is_start = |name: &str| !start.is_empty() && name.to_lowercase().starts_with(&start);
        let mut fitting = match self.sign(side, text) {
            Some(sign) => vec![sign],
            None => self.signs_where(side, is_start),
        };
        if fitting.is_empty() && (1..=MAX_NAME).contains(&start.chars().count()) {
            let start = folded(text);
            fitting = match self.sign_called(side, text) {
                Some(sign) => vec![sign],
                None => self.signs_where(side, |name| is_start_of(&start, &folded(name))),
            };
        }
        if let [sign] = fitting[..] {
            return Ok(sign);
        }
        let names = self.names(side);
        let choices = (0..names.len()).filter(|sign| fitting.is_empty() || fitting.contains(sign));
        let choices = some_of(&choices.map(|sign| names[sign].clone()).collect::<Vec<_>>());
        Err(Error::UnknownSign { text: start.chars().take(60).collect(), choices })
    }

    fn signs_where(&self, side: Side, fits: impl Fn(&str) -> bool) -> Vec<usize> {
        let names = self.names(side);
        (0..names.len()).filter(|&sign| fits(&names[sign])).collect()
    }

    /// The row player's payoffs, by row and then column. In a symmetric game an even matchup is
    /// zero.
    pub fn payoffs(&self) -> &[Vec<Rational>] {
        &self.payoffs
    }

    /// The entry that stood for an even matchup in the table that the game was read from, such as 5
    /// on a scale of 0 to 10.
    pub fn even(&self) -> &Rational {
        &self.even
    }

    /// What a player wins, by their own sign and then their opponent's.
    pub(crate) fn seen_by(&self, side: Side) -> Cow<'_, [Vec<Rational>]> {
        if side == Side::Row || self.is_symmetric() {
            return Cow::Borrowed(&self.payoffs);
        }
        let column = |column: usize| self.payoffs.iter().map(|row| -&row[column]).collect();
        (0..self.names(side).len()).map(column).collect()
    }

    /// Who beats whom, if the game is symmetric and every win is worth the same.
    pub fn outcomes(&self) -> Option<Outcomes> {
        let mut wins = self.payoffs.iter().flatten().filter(|&payoff| *payoff > Rational::ZERO);
        let first = wins.next();
        let row = |row: &Vec<Rational>| row.iter().map(|p| p.cmp(&Rational::ZERO) as i8).collect();
        (self.is_symmetric() && wins.all(|win| Some(win) == first))
            .then(|| Outcomes(self.payoffs.iter().map(row).collect()))
    }
}

/// Each pair of signs once, the lower first.
pub(crate) fn pairs(signs: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
    (0..signs).flat_map(move |a| (a + 1..signs).map(move |b| (a, b)))
}
