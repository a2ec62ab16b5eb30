//! The list of notations: their names, how to recognise each, and which module writes it.

use std::fmt;
use std::str::FromStr;

use super::tokens::Line;
use super::{digraph6, lines, links, matrix, maxima, sets};
use crate::structure::Firms;
use crate::{Error, Structure};

/// A way to write a structure. The examples are all of `1>2 1>3 2>3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// `1>2 1>3 2>3`, or `none`. They are also read as a set: `{(1,2), (1,3), (2,3)}`, or `∅`.
    Links,
    /// `1 2 3, 2 3`: a firm, then its followers. An empty line has no links.
    Lines,
    /// `[[1,[2,3]],[2,[3]]]`.
    Maxima,
    /// A row of 0 and 1 for each leader, on a line each.
    Matrix,
    /// `&BX?`, as nauty has it.
    Digraph6,
    /// As Graphviz has it. It is only written.
    Dot,
}

const NAMES: [(Notation, &str); 6] = [
    (Notation::Links, "links"),
    (Notation::Lines, "lines"),
    (Notation::Maxima, "maxima"),
    (Notation::Matrix, "matrix"),
    (Notation::Digraph6, "digraph6"),
    (Notation::Dot, "dot"),
];

impl Notation {
    /// The name that it is asked for by, such as `links`.
    pub fn name(self) -> &'static str {
        NAMES.iter().find(|(notation, _)| *notation == self).map_or("", |(_, name)| name)
    }

    pub(super) fn of(lines: &[Line<'_>]) -> Self {
        let shows = |notation: &Self| lines.iter().any(|&(_, line)| notation.starts(line));
        let distinctive = [Self::Digraph6, Self::Dot, Self::Maxima, Self::Links, Self::Matrix];
        let has_words = lines.iter().all(|(_, line)| line.contains(char::is_alphabetic));
        distinctive.into_iter().find(shows).unwrap_or(if has_words {
            Self::Links
        } else {
            Self::Lines
        })
    }

    /// Whether a line looks like the start of a structure in this notation.
    pub(super) fn starts(self, line: &str) -> bool {
        match self {
            Self::Links => links::starts(line) || sets::starts(line),
            Self::Lines => {
                line.starts_with(|c: char| c.is_ascii_digit() || c == '"')
                    && !line.contains(char::is_alphabetic)
            }
            Self::Maxima => maxima::starts(line) && !sets::starts(line) && !matrix::starts(line),
            Self::Matrix => matrix::starts(line),
            Self::Digraph6 => digraph6::starts(line),
            Self::Dot => line.starts_with("digraph") && line.contains('{'),
        }
    }

    /// Adds a structure, with numbers for its firms, and the end of its line.
    pub fn write(self, structure: &Structure, out: &mut Vec<u8>) {
        self.write_followers(&structure.followers, out);
    }

    pub(crate) fn write_followers(self, followers: &[Firms], out: &mut Vec<u8>) {
        match self {
            Self::Links => links::write(followers, out),
            Self::Lines => lines::write(followers, out),
            Self::Maxima => maxima::write(followers, out),
            Self::Matrix => matrix::write(followers, out),
            Self::Digraph6 => digraph6::write(followers, out),
            Self::Dot => links::write_dot(followers, out),
        }
        out.push(b'\n');
    }
}

impl FromStr for Notation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named = NAMES.iter().find(|(_, name)| text.trim().eq_ignore_ascii_case(name));
        named.map(|&(notation, _)| notation).ok_or_else(|| Error::Notation(text.to_owned()))
    }
}

impl fmt::Display for Structure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&links::with_names(self))
    }
}
