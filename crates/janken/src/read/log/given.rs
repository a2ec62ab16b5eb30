//! The columns of a log that a user has named.

use std::str::FromStr;

use super::heading::{Content, Heading, Party};
use crate::Error;
use crate::read::cells::Row;

/// Each role's name, and what it says of its column.
const ROLES: [(&str, Option<Party>, Option<Content>); 12] = [
    ("sign", Some(Party::First), None),
    ("opponent", Some(Party::Second), None),
    ("winner", Some(Party::Winner), None),
    ("loser", Some(Party::Loser), None),
    ("result", None, Some(Content::Result)),
    ("wins", None, Some(Content::Wins)),
    ("losses", None, Some(Content::Losses)),
    ("draws", None, Some(Content::Draws)),
    ("games", None, Some(Content::Repeats)),
    ("rate", None, Some(Content::Rate)),
    ("score", Some(Party::First), Some(Content::Score)),
    ("opponent-score", Some(Party::Second), Some(Content::Score)),
];

/// Some columns of a match log by their roles, read from a text such as `sign=deck,opponent=foe,result=4`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LogColumns(
    /// The place of each role, and its column's name or number.
    Vec<(usize, String)>,
);

impl FromStr for LogColumns {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut given = Vec::<(usize, String)>::new();
        for item in text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty()) {
            let read = item.split_once('=').and_then(|(role, name)| {
                let role = ROLES
                    .iter()
                    .position(|known| known.0 == role.trim().to_lowercase().replace('_', "-"))?;
                Some((role, name.trim().to_owned())).filter(|(_, name)| !name.is_empty())
            });
            let roles = || ROLES.map(|role| role.0).join(", ");
            let (role, name) = read.ok_or_else(|| Error::ColumnRole(item.to_owned(), roles()))?;
            if given.iter().any(|known| known.0 == role || known.1 == name) {
                return Err(Error::RepeatedColumn(item.to_owned()));
            }
            given.push((role, name));
        }
        Ok(Self(given))
    }
}

impl LogColumns {
    /// Whether none is named.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The same for cells from which some columns were left out. `numbers` has each one's number in the file.
    pub(super) fn among(&self, numbers: &[usize]) -> Result<Self, Error> {
        let renumbered = |(role, name): &(usize, String)| {
            let Ok(number) = name.parse::<usize>() else { return Ok((*role, name.clone())) };
            let place = numbers
                .iter()
                .position(|&own| own == number)
                .ok_or_else(|| Error::NoColumn(name.clone()))?;
            Ok((*role, (place + 1).to_string()))
        };
        self.0.iter().map(renumbered).collect::<Result<_, _>>().map(Self)
    }

    /// Whether a line has the name of one of them, and so is the header.
    pub(super) fn is_named_in(&self, line: &Row) -> bool {
        let mut names =
            self.0.iter().map(|(_, name)| name).filter(|name| name.parse::<usize>().is_err());
        names.any(|name| line.filled().any(|cell| cell.to_lowercase() == name.to_lowercase()))
    }

    /// Puts the roles in place of what a header's own names say. It fails if the header lacks a column.
    pub(super) fn apply(&self, header: &Row, headings: &mut [Heading]) -> Result<(), Error> {
        let gives_result = |heading: &Heading| {
            heading.party == Some(Party::Winner) && heading.content.is_none()
                || matches!(
                    heading.content,
                    Some(Content::Result | Content::Wins | Content::Rate | Content::Score)
                )
        };
        for (role, name) in &self.0 {
            let by_name =
                header.cells.iter().position(|cell| cell.to_lowercase() == name.to_lowercase());
            let by_number = || name.parse::<usize>().ok()?.checked_sub(1);
            let column = by_name.or_else(by_number).filter(|&column| column < headings.len());
            let (_, party, content) = ROLES[*role];
            let given = Heading {
                party,
                content,
                is_sign: content.is_none(),
                is_aside: false,
                is_given: true,
            };
            for other in headings.iter_mut().filter(|other| !other.is_given) {
                if gives_result(&given) && gives_result(other)
                    || content.is_some() && other.content == content
                {
                    *other = Heading::default();
                }
            }
            headings[column.ok_or_else(|| Error::NoColumn(name.clone()))?] = given;
        }
        Ok(())
    }
}
