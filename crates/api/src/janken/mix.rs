//! Reads shares of a game's signs: a wanted mix, or the field.

use kinkou_algebra::{Rational, sum};
use kinkou_janken::{Game, Side, is_total};
use kinkou_tabular::{keyword, narrow, numbers, split};
use kinkou_work::{InField, InputError};

use super::fields::{exact, number};

/// More than any table of shares has.
const MOST_CELLS: usize = 100_000;
const SHARE_HEADINGS: [&str; 4] = ["share", "usage", "pick", "使用率"];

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
    let Some(named) = named(&text, game, side, field)? else {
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
fn named(
    text: &str,
    game: &Game,
    side: Side,
    field: &'static str,
) -> Result<Option<Vec<(String, String)>>, InputError> {
    if text.contains('=') && !text.starts_with("sep=") {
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
    let is_number = |cell: &String| numbers::amount(cell).is_ok();
    let is_blank = |cell: &String| cell.trim().is_empty();
    // A title or a header has no number beside a name.
    let has_both = |cells: &[String]| {
        cells.iter().any(is_number) && !cells.iter().all(|cell| is_number(cell) || is_blank(cell))
    };
    let Some(start) = rows.iter().position(|(_, cells)| has_both(cells)) else { return Ok(None) };
    let (header, (line, first)) =
        (rows[..start].last().map_or(&[][..], |(_, cells)| cells), &rows[start]);
    let name =
        first.iter().position(|cell| !is_number(cell) && !is_blank(cell)).expect("it has both");
    let mut columns: Vec<_> =
        (0..first.len()).filter(|&column| is_number(&first[column])).collect();
    if columns.len() > 1 {
        let says_share = |heading: &String| {
            SHARE_HEADINGS.iter().any(|word| heading.to_lowercase().contains(word))
        };
        columns.retain(|&column| header.get(column).is_some_and(says_share));
    }
    let [share] = columns[..] else {
        return Err(InputError::new(
            field,
            format_args!(
                "line {line} has several numbers; call one column `share`, or keep only that"
            ),
        ));
    };
    let row = |(line, cells): &(usize, Vec<String>)| match [name, share]
        .map(|column| cells.get(column).filter(|cell| !is_blank(cell)))
    {
        [Some(name), Some(share)] => Ok((name.clone(), share.clone())),
        _ => {
            Err(InputError::new(field, format_args!("line {line} must have a sign and its share")))
        }
    };
    let is_sum = |cells: &[String]| {
        cells
            .get(name)
            .is_some_and(|name| is_total(&keyword(name)) && game.sign_called(side, name).is_none())
    };
    rows[start..]
        .iter()
        .filter(|(_, cells)| !is_sum(cells))
        .map(row)
        .collect::<Result<_, _>>()
        .map(Some)
}
