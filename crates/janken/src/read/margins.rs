//! Clears away what stands round a table in a spreadsheet, and says what it left out.

use std::collections::HashSet;

use super::cells::{Cells, Row};
use super::entry::{are_names, is_blank, is_date, is_value};

const MOST_TITLES: usize = 20;
/// What a last row and a last column are called that add the others up.
const TOTALS: [&str; 10] =
    ["total", "totals", "grand total", "sum", "average", "avg", "mean", "合計", "計", "平均"];
/// Other rows and columns that are no sign's, unless a sign has the name on both sides.
const SUMMARIES: [&str; 20] = [
    "score",
    "overall",
    "rank",
    "tier",
    "points",
    "wins",
    "losses",
    "win rate",
    "win %",
    "win%",
    "row min",
    "row max",
    "col max",
    "column max",
    "note",
    "notes",
    "comment",
    "comments",
    "勝率",
    "順位",
];

/// Whether a name, in small letters, is that of a row or a column that adds the others up.
pub fn is_total(name: &str) -> bool {
    TOTALS.contains(&name.trim_end_matches([':', '.']))
        || name.strip_prefix("total ").is_some_and(|rest| SUMMARIES.contains(&rest))
}

pub fn is_summary(name: &str) -> bool {
    is_total(name) || SUMMARIES.contains(&name.trim_end_matches([':', '.']))
}

pub fn clear(cells: &mut Cells) -> Vec<String> {
    let mut notes: Vec<_> = cells.rows.drain(..wordy_titles(&cells.rows)).map(left_out).collect();
    notes.extend(titles_and_remarks(cells));
    cells.drop_empty_columns();
    if cells.rows.len() > 1 {
        notes.extend(side_columns(cells));
        // A row may have had nothing outside those columns.
        cells.rows.retain(|row| row.extent() > 0);
    }
    if cells.rows.len() > 1 {
        open_diagonal(cells);
    }
    notes
}

fn folded<'a>(names: impl Iterator<Item = &'a str>) -> HashSet<String> {
    names.map(str::to_lowercase).collect()
}

fn left_out(row: Row) -> String {
    let words = row.filled().collect::<Vec<_>>().join(" ");
    format!("Line {}, `{words:.100}`, is not part of the table.", row.line)
}

/// How many lines at the top are a date, or words that the separators cut into cells, and that
/// can be neither the header nor a row.
fn wordy_titles(rows: &[Row]) -> usize {
    // None, one, or more.
    let numbers =
        |row: &Row| row.filled().filter(|cell| is_value(cell) && !is_date(cell)).take(2).count();
    let is_title = |&at: &usize| {
        let row = &rows[at];
        let below = &rows[at + 1..];
        let data = || below.iter().filter(|row| numbers(row) > 0);
        let Some(width) = data().map(|row| row.cells.len()).max() else { return false };
        let words = row.filled().filter(|cell| !is_value(cell)).count();
        let cells = row.filled().count();
        if words == 0 || numbers(row) > 1 {
            return cells == 1 && numbers(row) == 0;
        }
        let signs = folded(below.iter().flat_map(|row| [row.cell(0), row.cell(1)]));
        let named = folded(row.filled()).intersection(&signs).count();
        let has_labels = data().all(|row| !is_value(row.cell(0)));
        let fits = (width - usize::from(has_labels)..=width).contains(&row.cells.len());
        let is_dated =
            row.filled().any(is_date) && !is_value(row.cell(0)) && numbers(row) == 0 && named == 0;
        let is_plain = !row.cells.iter().any(String::is_empty);
        // A full row of dates is one of scores that a spreadsheet has spoilt.
        is_plain && cells > 1 && 2 * named < cells && (!fits || numbers(&below[0]) == 0)
            || is_dated && !(is_plain && fits)
    };
    let is_single = |&at: &usize| rows[at].filled().count() == 1 && numbers(&rows[at]) == 0;
    let top = (0..rows.len().min(MOST_TITLES)).take_while(|at| is_single(at) || is_title(at));
    top.filter(is_title).last().map_or(0, |last| last + 1)
}

/// Short lines of words above the table and below it.
fn titles_and_remarks(cells: &mut Cells) -> Vec<String> {
    let width = cells.rows.iter().map(|row| row.filled().count()).max().unwrap_or(0);
    let is_words = |row: &Row| {
        // A header is one cell short, and so is never taken for a title.
        let is_short = 2 * row.filled().count() < width + usize::from(!row.cell(0).is_empty());
        is_short && row.filled().next().is_some_and(|first| !is_value(first) && !is_blank(first))
    };
    let above = cells.rows.iter().take_while(|row| is_words(row)).count();
    let rest = &cells.rows[above..];
    // A triangle without a header has a row with nothing but its name, and rows with little more.
    let has_header = rest.first().is_some_and(|row| are_names(row.filled().skip(1)));
    let has_labels = are_names(rest.iter().map(|row| row.cell(0)));
    let is_title =
        |row: &&Row| has_header || row.filled().count() == 1 && !(has_labels && rest.len() < width);
    let above = cells.rows[..above].iter().take_while(is_title).count();

    let header = folded(cells.rows.get(above).into_iter().flat_map(Row::filled));
    let is_sign = |row: &Row| row.filled().any(|cell| header.contains(&cell.to_lowercase()));
    let has_every_sign = cells.rows[above..].iter().filter(|row| is_sign(row)).count() >= width;
    let is_remark = |row: &&Row| {
        has_header
            && is_words(row)
            && !is_sign(row)
            && (has_every_sign || !row.filled().any(is_value))
    };
    let below = cells.rows[above..].iter().rev().take_while(is_remark).count();
    let remarks = cells.rows.split_off(cells.rows.len() - below);
    cells.rows.drain(..above).chain(remarks).map(left_out).collect()
}

/// Ranks to the left of the names, and words to the right of the values. Names that stand at the
/// right are moved to the left.
fn side_columns(cells: &mut Cells) -> Vec<String> {
    let header = folded(cells.rows[0].filled());
    let last = cells.columns.len() - 1;
    let below = |column: usize| cells.rows[1..].iter().map(move |row| row.cell(column));
    let has_signs =
        |column: usize| are_names(below(column)) && folded(below(column)).is_subset(&header);
    let is_words = |&column: &usize| {
        let is_sign = below(0).any(|label| label.eq_ignore_ascii_case(cells.rows[0].cell(column)));
        !is_sign
            && !cells.rows[0].cell(column).is_empty()
            && are_names(below(column))
            && !below(column).any(is_value)
    };
    let first = (0..=last).find(|&column| has_signs(column)).unwrap_or(0);
    if first == last && last > 0 {
        for row in &mut cells.rows {
            row.cells.resize(last + 1, String::new());
            row.cells.rotate_right(1);
        }
        cells.columns.rotate_right(1);
        return Vec::new();
    }
    let words = (3..=last).rev().take_while(is_words).count();
    let aside: Vec<_> = (0..first).chain(last + 1 - words..=last).collect();
    let notes = aside
        .iter()
        .map(|&column| format!("Column {} is not part of the table.", cells.columns[column]))
        .collect();
    cells.keep_columns(&Vec::from_iter((0..=last).map(|column| !aside.contains(&column))));
    notes
}

/// Columns that are only lined up with spaces lose their empty corner and diagonal.
fn open_diagonal(cells: &mut Cells) {
    let top = &cells.rows[0];
    let body = &cells.rows[1..];
    let is_closed =
        |(row, name): (&Row, &String)| row.cells.len() == body.len() && row.cell(0) == name;
    if top.cells.len() == body.len()
        && body.len() > 1
        && are_names(top.filled())
        && body.iter().zip(&top.cells).all(is_closed)
    {
        cells.rows.iter_mut().enumerate().for_each(|(at, row)| row.cells.insert(at, String::new()));
        cells.columns.push(cells.columns.len() + 1);
    }
}
