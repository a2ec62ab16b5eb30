//! Reads the range notation.
//!
//! The text is split into tokens such as `A2s+`, `99-66` or `AKs:0.5`. Each token names some
//! combinations and gives them a weight, which is 1 unless it says otherwise or stands between marks
//! such as `[50]` and `[/50]`. A token that cannot be read is an error, with a hint about what was
//! expected. One that other tools read in another way gets a note.

use std::str::FromStr;

use super::Range;
use super::hands::{combos, connectors_above, fraction};
use super::label::Label;
use super::tokens::{Token, tokens};
use crate::Error;
use crate::cards::{COMBOS, Combo};

const WEIGHT: &str =
    "a weight is from 0 to 1 after `:` (AKs:0.5), or from 0 to 100 after `@` (QQ@50)";
const BLOCK: &str =
    "hands that share a weight from 0 to 100 stand between two marks, like [50]AKs,AQs[/50]";
const COMMA: &str = "it could be one weight with a decimal comma, or a weight of 0 and then a hand; \
                     write a point in the weight, or a space after the comma";

/// Another plausible reading of a part of a range.
#[derive(Debug, thiserror::Error)]
enum Doubt {
    #[error(
        "`{0}` was taken for the size of the range beside it, and adds no hands. To add the top {0} of hands, put it last."
    )]
    Label(String),
    #[error(
        "`{0}` adds the top {0} of hands. If it is only the size of the range beside it, leave it out."
    )]
    NotLabel(String),
    #[error(
        "`{0}` was read as one weight with a decimal comma. If a hand follows the comma, put a space before it."
    )]
    DecimalComma(String),
    #[error("`{0}` was read as a weight and then a hand. If its comma is decimal, write a point.")]
    SeparatingComma(String),
    #[error(
        "`{token}` is a weight of {percent}%, since `@` takes a percentage. For a share from 0 to 1, write `:` in its place."
    )]
    SmallPercent { token: String, percent: f64 },
    #[error(
        "`{token}` is that hand alone, since `+` raises only the kicker. For the connectors above it too, write `{span}`."
    )]
    Connectors { token: String, span: String },
}

/// Where tokens overlap, the later one sets the weight.
impl FromStr for Range {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read(text).map(|reading| reading.range)
    }
}

impl Range {
    /// Notes on the parts of a range's text that could be read in another way, such as `98s+`. Each
    /// says how to ask for that reading. A text that is no range has none.
    pub fn notes(text: &str) -> Vec<String> {
        read(text)
            .map_or(Vec::new(), |reading| reading.doubts.iter().map(Doubt::to_string).collect())
    }
}

struct Reading {
    range: Range,
    doubts: Vec<Doubt>,
}

fn read(text: &str) -> Result<Reading, Error> {
    let Some((label, mut hands)) = Label::find(text)
        .and_then(|label| Reading::new(label.hands).ok().map(|hands| (label, hands)))
    else {
        return Reading::new(text);
    };
    let share = hands.range.share();
    if label.is_of(share) {
        hands.doubts.push(Doubt::Label(label.text.to_owned()));
        return Ok(hands);
    }
    let mut union = Reading::new(text)?;
    union.doubts.extend(label.is_near(share).then(|| Doubt::NotLabel(label.text.to_owned())));
    Ok(union)
}

impl Reading {
    fn new(text: &str) -> Result<Self, Error> {
        let tokens = tokens(text);
        if tokens.is_empty() {
            return Err(Error::BlankRange);
        }
        let could_be_decimal = |pair: &[Token]| {
            pair[0].whole_weight().is_some() && pair[1].follows_bare_comma && pair[1].is_digits()
        };
        let is_comma_list =
            tokens.windows(2).any(|pair| pair[1].follows_bare_comma && !could_be_decimal(pair));
        let mut reading = Self { range: Range { weights: vec![0.0; COMBOS] }, doubts: Vec::new() };
        let mut block: Option<(&str, f64)> = None;
        let mut at = 0;
        while let Some(Token { text: token, .. }) = tokens.get(at) {
            let refuse = |expected| Error::Range { token: token.clone(), expected };
            if let Some(mark) = token.strip_prefix('[') {
                let mark = mark.strip_suffix(']').ok_or_else(|| refuse(BLOCK))?;
                let weight = |mark: &str| fraction(mark.trim_end_matches('%'), 100.0);
                block = match (block, mark.strip_prefix('/')) {
                    (None, None) => Some((token, weight(mark).ok_or_else(|| refuse(BLOCK))?)),
                    (Some((_, open)), Some(mark)) if weight(mark) == Some(open) => None,
                    _ => return Err(refuse(BLOCK)),
                };
                at += 1;
                continue;
            }
            // A text with decimal points has no decimal commas.
            let joined = match tokens
                .get(at..at + 2)
                .filter(|pair| could_be_decimal(pair) && !text.contains('.'))
            {
                Some(pair) => reading.join_decimal(&pair[0], &pair[1], is_comma_list)?,
                None => None,
            };
            at += if joined.is_some() { 2 } else { 1 };
            let scale = block.map_or(1.0, |(_, weight)| weight);
            reading.add(joined.as_ref().unwrap_or(token), scale).map_err(refuse)?;
        }
        match block {
            Some((token, _)) => Err(Error::Range { token: token.to_owned(), expected: BLOCK }),
            None => Ok(reading),
        }
    }

    /// Decides whether the comma in a text such as `AKs:0,75` is decimal, and if so gives the one token.
    fn join_decimal(
        &mut self,
        first: &Token,
        digits: &Token,
        is_comma_list: bool,
    ) -> Result<Option<String>, Error> {
        let typed = format!("{},{}", first.text, digits.text);
        let joined = typed.replace(',', ".");
        let Ok((hands, _)) = weighted(&joined) else { return Ok(None) };
        if combos(&digits.text).is_err() {
            return Ok(Some(joined));
        } else if first.whole_weight() != Some(0) {
            self.doubts.extend((!is_comma_list).then_some(Doubt::SeparatingComma(typed)));
            return Ok(None);
        }
        // A weight of 0 is of use only for hands that the range already has.
        let removes = hands.iter().any(|&combo| self.range.of(combo) > 0.0);
        match (removes, is_comma_list) {
            (false, false) => {
                self.doubts.push(Doubt::DecimalComma(typed));
                Ok(Some(joined))
            }
            (true, true) => {
                self.doubts.push(Doubt::SeparatingComma(typed));
                Ok(None)
            }
            _ => Err(Error::Range { token: typed, expected: COMMA }),
        }
    }

    fn add(&mut self, token: &str, scale: f64) -> Result<(), &'static str> {
        let (combos, weight) = weighted(token)?;
        combos.into_iter().for_each(|combo| self.range.weights[combo.index()] = scale * weight);
        let percent = token.split_once('@').and_then(|(_, percent)| percent.parse().ok());
        if let Some(percent) = percent.filter(|&percent| percent > 0.0 && percent <= 1.0) {
            self.doubts.push(Doubt::SmallPercent { token: token.to_owned(), percent });
        }
        let hands = token.split([':', '@']).next().unwrap_or(token);
        if let Some(span) = connectors_above(&hands.to_ascii_lowercase()) {
            self.doubts.push(Doubt::Connectors { token: hands.to_owned(), span });
        }
        Ok(())
    }
}

fn weighted(token: &str) -> Result<(Vec<Combo>, f64), &'static str> {
    let token = token.to_ascii_lowercase();
    let Some((hands, weight)) = token.split_once([':', '@']) else {
        return Ok((combos(&token)?, 1.0));
    };
    let whole = if token.contains('@') || weight.ends_with('%') { 100.0 } else { 1.0 };
    let weight = fraction(weight.strip_suffix('%').unwrap_or(weight), whole).ok_or(WEIGHT)?;
    Ok((combos(hands)?, weight))
}
