//! Reads the user's table of tournaments. Each row gives one's terms from some moment on, typed as the flags are.

use kinkou_poker::Icm;
use kinkou_study::{Field, TournamentTerms};
use kinkou_tabular::numbers::{self, Unit};
use kinkou_tabular::{Sheet, keyword, listed, narrow, split};
use kinkou_work::{InField, InputError};

use crate::NumbersRequest;

/// On how numbers were read.
pub type Notes = Vec<String>;

const MOST_CELLS: usize = 20_000;
/// The most players that ICM takes.
const MOST_PLAYERS: u64 = 10_000;

/// Each column's name, and its other spellings without their spaces.
const COLUMNS: [(&str, &[&str]); 10] = [
    ("tournament", &["id", "tournamentid", "tournament#", "tourney"]),
    ("from hand", &["from", "hand"]),
    ("from big blind", &["bigblind", "bb", "frombb"]),
    ("payouts", &["prizes"]),
    ("left", &["playersleft", "remaining"]),
    ("average", &["averagestack", "avg", "avgstack"]),
    ("field", &[]),
    ("bounties", &["bounty"]),
    ("progressive", &["pko"]),
    ("field bounty", &[]),
];
/// The user may keep these for their own use.
const REMARKS: [&str; 4] = ["name", "note", "comment", "remark"];

/// By column: the text, unless it is blank.
type Cells = [Option<String>; COLUMNS.len()];

pub fn read(text: &str, notes: &mut Notes) -> Result<Vec<TournamentTerms>, InputError> {
    let Sheet { rows, separator } = split(&narrow(text), MOST_CELLS).in_field("tournaments")?;
    let is_header =
        |(_, cells): &(usize, Vec<String>)| cells.iter().any(|cell| column(cell).is_some());
    // A title may come first.
    let start = rows.iter().position(is_header).unwrap_or(0);
    let Some(((line, header), rows)) = rows[start..].split_first() else {
        return Err(InputError::new("tournaments", "it is empty"));
    };
    let at = |line: usize| {
        move |problem: String| {
            InputError::new("tournaments", format_args!("line {line}: {problem}"))
        }
    };
    let columns = columns(header).map_err(at(*line))?;
    if rows.is_empty() {
        return Err(at(*line)("there is no row under the names of the columns".to_owned()));
    }
    let row = |(line, cells): &(usize, Vec<String>)| {
        let cells = by_column(cells, header, &columns).map_err(at(*line))?;
        terms(cells, separator == Some(';'), notes).map_err(|error| at(*line)(error.to_string()))
    };
    let all = rows.iter().map(row).collect::<Result<Vec<_>, _>>()?;
    match all.array_windows().position(|[first, second]| replaces_prizes(first, second)) {
        None => Ok(all),
        Some(place) => Err(at(rows[place + 1].0)(
            "it replaces the payouts of the row above, for the same hands; write all the prizes in one cell".to_owned(),
        )),
    }
}

/// Whether the first row's prizes could never count, as when each prize has a row.
fn replaces_prizes(first: &TournamentTerms, second: &TournamentTerms) -> bool {
    let hands =
        |row: &TournamentTerms| (row.tournament.clone(), row.from_hand.clone(), row.from_big_blind);
    hands(first) == hands(second)
        && first.payouts.as_ref().zip(second.payouts.as_ref()).is_some_and(|(a, b)| a != b)
}

fn column(name: &str) -> Option<usize> {
    let name = keyword(name).replace([' ', '_', '-'], "");
    COLUMNS
        .iter()
        .position(|(own, others)| own.replace(' ', "") == name || others.contains(&&*name))
}

fn columns(header: &[String]) -> Result<Vec<Option<usize>>, String> {
    let columns: Vec<_> = header.iter().map(|name| column(name)).collect();
    for (place, name) in header.iter().enumerate() {
        let is_remark =
            name.trim().is_empty() || REMARKS.contains(&keyword(name).trim_end_matches('s'));
        if columns[place].is_none() && !is_remark {
            let names = listed(&COLUMNS.map(|(name, _)| name));
            return Err(format!(
                "`{name:.40}` is not a column; the first row names some of {names}"
            ));
        } else if columns[place].is_some() && columns[..place].contains(&columns[place]) {
            return Err(format!("there are two columns for `{name:.40}`"));
        }
    }
    Ok(columns)
}

fn by_column(
    cells: &[String],
    header: &[String],
    columns: &[Option<usize>],
) -> Result<Cells, String> {
    let advice = "put a list in quotes, or part the columns with | or tabs";
    let is_stray = |(place, cell): (usize, &String)| {
        !cell.trim().is_empty()
            && header.get(place).is_none_or(|name| place > 0 && name.trim().is_empty())
    };
    if cells.len() > header.len() || cells.iter().enumerate().any(is_stray) {
        return Err(format!("it has more cells than there are columns; {advice}"));
    } else if cells.len() < header.len() {
        return Err(format!(
            "it has {} cells for {} columns; keep the blank ones too",
            cells.len(),
            header.len()
        ));
    }
    let mut found = Cells::default();
    // Without a column for it, the rows are for every tournament.
    found[0] = Some("all".to_owned());
    for (cell, column) in cells.iter().zip(columns) {
        if let Some(column) = *column {
            found[column] =
                Some(cell.trim().to_owned()).filter(|cell| !["", "-"].contains(&&**cell));
        }
    }
    Ok(found)
}

/// A spreadsheet parts its cells with semicolons where its numbers have decimal commas.
fn terms(
    cells: Cells,
    has_decimal_commas: bool,
    notes: &mut Notes,
) -> Result<TournamentTerms, InputError> {
    let [
        tournament,
        hand,
        big_blind,
        payouts,
        left,
        average,
        field,
        bounties,
        progressive,
        field_bounty,
    ] = cells;
    let as_one = |cell: &String| numbers::amount(cell).ok().filter(|_| has_decimal_commas);
    let bounties = bounties.map(|cell| as_one(&cell).map_or(cell, |read| read.value.digits));
    let payouts = payouts.map(|cell| match has_decimal_commas {
        true => numbers::with_decimal_commas(&cell).unwrap_or(cell),
        false => cell,
    });
    let read =
        NumbersRequest { payouts, left, bounties, field_bounty, ..NumbersRequest::default() }
            .run()?;
    notes.extend(read.notes);
    let average = chips(average, "average", notes)?;
    let from_hand = number(hand, "from hand")?;
    if from_hand.as_ref().is_some_and(|id| !id.contains(|c: char| c.is_ascii_digit())) {
        return Err(InputError::new("from hand", "it must be a hand's number"));
    }
    checked(TournamentTerms {
        tournament: Some(number(tournament, "tournament")?.ok_or_else(|| {
            InputError::new("tournament", "it is blank; write the room's number for it, or `all`")
        })?)
        .filter(|id| !id.eq_ignore_ascii_case("all")),
        from_hand,
        // A level may be written with both of its blinds.
        from_big_blind: chips(
            big_blind.and_then(|level| level.split('/').take(2).last().map(String::from)),
            "from big blind",
            notes,
        )?,
        payouts: read.payouts,
        field: self::field(field.as_deref(), read.left, average, notes)?,
        bounties: read.bounties,
        progressive: progressive.as_deref().map(yes_or_no).transpose()?,
        field_bounty: read.field_bounty,
    })
}

/// A room's number for something.
fn number(cell: Option<String>, column: &'static str) -> Result<Option<String>, InputError> {
    let Some(cell) = cell else { return Ok(None) };
    if cell.to_uppercase().contains("E+") {
        let problem = format!(
            "a spreadsheet has rounded it to `{cell:.40}`; type it again with a # in front"
        );
        return Err(InputError::new(column, problem));
    }
    let cell = cell.trim_start_matches(['#', ' ']).trim_end_matches(".0");
    let digits = cell.replace([',', '.', ' '], "");
    Ok(Some(if digits.bytes().all(|byte| byte.is_ascii_digit()) {
        digits
    } else {
        cell.to_owned()
    }))
}

fn chips(
    cell: Option<String>,
    column: &'static str,
    notes: &mut Notes,
) -> Result<Option<f64>, InputError> {
    let Some(cell) = cell else { return Ok(None) };
    let read = numbers::amount(&cell).in_field(column)?;
    notes.extend(read.doubts.iter().map(ToString::to_string));
    let amount =
        read.value.to_f64().filter(|&amount| amount > 0.0 && read.value.unit == Unit::None);
    amount.map(Some).ok_or_else(|| InputError::new(column, "it must be a positive number of chips"))
}

fn yes_or_no(cell: &str) -> Result<bool, InputError> {
    match &*keyword(cell) {
        "yes" | "y" | "true" | "1" | "x" | "progressive" | "pko" => Ok(true),
        "no" | "n" | "false" | "0" | "fixed" => Ok(false),
        _ => {
            Err(InputError::new("progressive", format_args!("`{cell:.40}` is neither yes nor no")))
        }
    }
}

/// The players at other tables, from their typed stacks or else from how many are left in all.
pub fn field(
    stacks: Option<&str>,
    left: Option<u64>,
    average: Option<f64>,
    notes: &mut Notes,
) -> Result<Option<Field>, InputError> {
    match (stacks, left) {
        (Some(_), Some(_)) => {
            Err(InputError::new("left", "give either that or the stacks of the field"))
        }
        (_, None) if average.is_some() => {
            Err(InputError::new("average", "it needs the number of players left"))
        }
        (None, None) => Ok(None),
        (None, Some(players @ 2..=MOST_PLAYERS)) => {
            Ok(Some(Field::Left { players: players as usize, stack: average }))
        }
        (None, Some(_)) => Err(InputError::new(
            "left",
            format_args!("it must be from 2 to {MOST_PLAYERS} players"),
        )),
        (Some(text), None) => {
            let read = NumbersRequest { field: Some(text.to_owned()), ..NumbersRequest::default() }
                .run()?;
            notes.extend(read.notes);
            let stacks = read.field.unwrap_or_default();
            let amounts = numbers::list(text, &['/']).in_field("field")?.value;
            match amounts.iter().filter(|amount| amount.unit == Unit::BigBlinds).count() {
                _ if stacks.iter().any(|&stack| stack <= 0.0) => {
                    Err(InputError::new("field", "every stack must be positive"))
                }
                0 => Ok(Some(Field::Chips(stacks))),
                all if all == stacks.len() => Ok(Some(Field::BigBlinds(stacks))),
                _ => Err(InputError::new(
                    "field",
                    "give all the stacks in chips, or all in big blinds",
                )),
            }
        }
    }
}

/// Refuses amounts that no hand could be judged by.
pub fn checked(terms: TournamentTerms) -> Result<TournamentTerms, InputError> {
    terms.payouts.as_deref().map(Icm::new).transpose().in_field("payouts")?;
    let is_wrong = |amount: &f64| !(amount.is_finite() && *amount >= 0.0);
    if terms.bounties.iter().flatten().any(is_wrong) {
        return Err(InputError::new("bounties", "a bounty must be an amount of 0 or more"));
    } else if terms.field_bounty.iter().any(is_wrong) {
        return Err(InputError::new("field_bounty", "a bounty must be an amount of 0 or more"));
    }
    Ok(terms)
}
