//! Reads positions on a clock: `rock 0, paper 4, scissors 8 on a clock of 12`, or `clock 12: rock 0, ...`.

use std::ops::Range;

use super::Reading;
use super::lines::lines;
use super::rules::without_joiner;
use crate::circle::on_the_clock;
use crate::limits::MAX_SIGNS;
use crate::names::Names;
use crate::{Error, Game, Side};

const MOST_MARKS: usize = 1_000_000_000;
const USUAL_MARKS: usize = 12;
const EXPECTED: &str =
    "write each sign and its mark, like `rock 0, paper 4, scissors 8 on a clock of 12`";

/// The words that give the size of the clock, and its digits.
pub fn size(text: &str) -> Option<(Range<usize>, &str)> {
    let lower = text.to_ascii_lowercase();
    lower.match_indices("clock").find_map(|(at, word)| {
        let gap = |c: char| " :=,;\t".contains(c);
        let rest = lower[at + word.len()..].strip_prefix(gap)?.trim_start_matches(gap);
        let rest = rest.strip_prefix("of ").unwrap_or(rest).trim_start();
        let first = lower.len() - rest.len();
        let length = rest.bytes().take_while(u8::is_ascii_digit).count();
        let before =
            ["on a ", "on the ", "on "].iter().find_map(|words| lower[..at].strip_suffix(words));
        let start = before.map_or(at, str::len);
        let is_word = !lower[..start].ends_with(char::is_alphanumeric);
        (length > 0 && is_word).then(|| (start..first + length, &text[first..first + length]))
    })
}

pub fn read(text: &str, mut names: Names) -> Result<Reading, Error> {
    let (words, digits) = size(text).ok_or(Error::Empty)?;
    let marks = marks(digits)?;
    let rest = [&text[..words.start], text[words.end..].trim_start_matches(':')].join(",");
    let mut positions = Vec::new();
    let mut notes = Vec::new();
    let last = lines(&rest).last().map_or(0, |line| line.0);
    // What stands above `clock 12:` is no sign.
    let above = text[..words.start].rsplit_once('\n');
    let above =
        above.filter(|(_, lead)| lead.trim().is_empty() && text[words.end..].starts_with(':'));
    let above = above.map(|(above, _)| above.split('\n').count());
    for (number, line) in lines(&rest) {
        // A spreadsheet has the name and the mark in cells of their own.
        let parts = line.split([',', ';', '。']).map(|part| without_joiner(part).trim_matches('"'));
        let mut parts = parts.filter(|part| !part.is_empty()).peekable();
        let is_year = |mark: usize| mark > marks && (1900..2200).contains(&mark);
        let is_sign = |(place, part): (usize, &str)| {
            let mark = sign(part).map(|sign| sign.1).or(part.parse().ok().filter(|_| place > 0));
            mark.is_some_and(|mark| !is_year(mark))
        };
        let is_title =
            positions.is_empty() && number < last && !parts.clone().enumerate().any(is_sign);
        if is_title || above.is_some_and(|above| number <= above) {
            notes.push(format!("`{line}` was taken for a title."));
            continue;
        }
        while let Some(part) = parts.next() {
            let own_cell = parts.next_if(|next| next.parse::<usize>().is_ok());
            let item = own_cell.map_or(part.to_owned(), |mark| format!("{part} {mark}"));
            let (name, mark) =
                sign(&item).ok_or_else(|| Error::syntax(&item, EXPECTED).on_line(number))?;
            names.add(name).map_err(|error| error.on_line(number))?;
            positions.push(mark % marks);
        }
    }
    if positions.is_empty() {
        return Err(Error::Empty);
    }
    let wins = |a: usize, b: usize| on_the_clock(positions[a], positions[b], marks).into();
    let game = Game::symmetric(names.list, wins);
    Ok(Reading { dial: Some((marks, positions)), ..Reading::new(game, notes) })
}

impl Game {
    /// Reads marks for this game's signs, and gives the clock's size and each sign's mark. They are written as
    /// a game on a clock is, or as bare marks in the signs' order. Without a size the clock has 12 marks.
    pub fn dial(&self, text: &str) -> Result<(usize, Vec<usize>), Error> {
        let names = self.names(Side::Row);
        let text = if size(text).is_some() {
            text.to_owned()
        } else {
            format!("{text} on a clock of {USUAL_MARKS}")
        };
        let (words, digits) = size(&text).ok_or(Error::Empty)?;
        let marks = marks(digits)?;
        let rest = [&text[..words.start], &text[words.end..]].join(" ");
        let bare = rest
            .split([',', ';', ':', ' '])
            .filter(|mark| !mark.is_empty())
            .map(str::parse::<usize>);
        if let Ok(bare) = bare.collect::<Result<Vec<_>, _>>() {
            if bare.len() != names.len() {
                return Err(Error::MarkCount { found: bare.len(), expected: names.len() });
            }
            return Ok((marks, bare.iter().map(|mark| mark % marks).collect()));
        }
        let given = read(&text, Names::up_to(MAX_SIGNS))?;
        let mut positions = vec![None; names.len()];
        for (name, mark) in
            given.game.names(Side::Row).iter().zip(given.dial.into_iter().flat_map(|dial| dial.1))
        {
            positions[self.sign_by_start(Side::Row, name)?] = Some(mark);
        }
        let marked = positions
            .into_iter()
            .zip(names)
            .map(|(mark, name)| mark.ok_or_else(|| Error::NoMark(name.clone())));
        Ok((marks, marked.collect::<Result<_, _>>()?))
    }
}

fn marks(digits: &str) -> Result<usize, Error> {
    let marks = digits.parse().ok().filter(|marks| (1..=MOST_MARKS).contains(marks));
    marks.ok_or_else(|| Error::syntax(digits, "a clock has from 1 to a billion marks"))
}

/// `pot 7`, `pot at 7`, `pot@7`, `pot=7` or `pot: 7`.
fn sign(item: &str) -> Option<(&str, usize)> {
    let lead = item.trim_end_matches(|c: char| c.is_ascii_digit());
    let name = Some(lead.trim_end_matches([' ', '\t', '@', '=', ':']))
        .filter(|name| name.len() < lead.len())?;
    Some((name.strip_suffix(" at").unwrap_or(name), item[lead.len()..].parse().ok()?))
}
