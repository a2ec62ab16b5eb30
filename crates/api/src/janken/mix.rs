//! Reads shares of a game's signs: a wanted mix, or the field.

use kinkou_algebra::{Rational, sum};
use kinkou_janken::{Game, Side};
use kinkou_tabular::{narrow, numbers, split};
use kinkou_work::{InField, InputError};

use super::fields::{exact, number};

/// More than any table of shares has.
const MOST_CELLS: usize = 100_000;

/// Proportions for all of a player's signs, or shares for some by name, with the rest sharing what is left.
/// Doubts about how they were read are added to `notes`.
pub fn shares(
    text: &str,
    game: &Game,
    side: Side,
    field: &'static str,
    notes: &mut Vec<String>,
) -> Result<Vec<Rational>, InputError> {
    let text = narrow(text);
    let refuse = |problem: String| InputError::new(field, problem);
    let Some(named) = named(&text, field)? else {
        let read = numbers::list(&text, &[':']).in_field(field)?;
        notes.extend(read.doubts.iter().map(ToString::to_string));
        return read.value.iter().map(|share| exact(share, field)).collect();
    };
    let mut shares = vec![None; game.names(side).len()];
    for (name, share) in named {
        let sign = game
            .sign_called(side, &name)
            .ok_or_else(|| refuse(format!("`{:.100}` is not a sign of this game", name.trim())))?;
        if shares[sign].replace(number(&share, field)?).is_some() {
            return Err(refuse(format!("`{}` is there twice", name.trim())));
        }
    }
    let left = Rational::ONE - sum(shares.iter().flatten());
    let others = shares.iter().filter(|share| share.is_none()).count();
    if others > 0 && left < Rational::ZERO {
        return Err(refuse("the shares come to more than the whole; write them like rock=20%, or give one for every sign".to_owned()));
    }
    Ok(shares
        .into_iter()
        .map(|share| share.unwrap_or_else(|| &left / Rational::from(others)))
        .collect())
}

/// The names and their shares, from `a=20%,b=10%` or from a table with a line for each. `None` for bare numbers.
fn named(text: &str, field: &'static str) -> Result<Option<Vec<(String, String)>>, InputError> {
    if text.contains('=') {
        let item = |item: &str| {
            let problem = || {
                InputError::new(field, format_args!("`{item:.100}` needs a share, like rock=20%"))
            };
            item.rsplit_once('=')
                .map(|(name, share)| (name.to_owned(), share.to_owned()))
                .ok_or_else(problem)
        };
        return text
            .split([',', '\n'])
            .filter(|item| !item.trim().is_empty())
            .map(item)
            .collect::<Result<_, _>>()
            .map(Some);
    } else if !text.trim().contains('\n') || !text.contains(char::is_alphabetic) {
        return Ok(None);
    }
    let rows = split(text, MOST_CELLS).in_field(field)?.rows;
    let filled = |cells: Vec<String>| {
        cells.into_iter().filter(|cell| !cell.trim().is_empty()).collect::<Vec<_>>()
    };
    let rows = rows.into_iter().map(|(line, cells)| (line, filled(cells)));
    // A title or a header ends with no number.
    let rows = rows.skip_while(|(_, cells)| {
        cells.len() < 2 || numbers::amount(&cells[cells.len() - 1]).is_err()
    });
    let row = |(line, cells): (usize, Vec<String>)| match <[String; 2]>::try_from(cells) {
        Ok([name, share]) => Ok((name, share)),
        Err(_) => Err(InputError::new(
            field,
            format_args!("line {line} must have just a sign and its share"),
        )),
    };
    let named = rows.map(row).collect::<Result<Vec<_>, _>>()?;
    Ok((!named.is_empty()).then_some(named))
}
