//! Splits a spreadsheet that was saved as text into cells.

use crate::Error;

/// The separator is told from at most this many lines at the top.
const SAMPLE_LINES: usize = 50;
/// A row takes the memory of about this many cells, however few it has.
const LEAST_CELLS_A_ROW: usize = 3;

/// Each row's line number in the file, counted from 1, and its cells.
pub type Rows = Vec<(usize, Vec<String>)>;

/// A text that has been split into cells.
pub struct Sheet {
    /// The rows that are not blank.
    pub rows: Rows,
    /// What stood between the cells. `None` for spaces.
    pub separator: Option<char>,
}

/// The first of tab, semicolon, bar and comma that at least half of the lines have outside quotes.
fn separator(text: &str) -> Option<char> {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE_LINES);
    let bare = outside_quotes(lines);
    // With `titled`, the lines above the first that has the mark do not count.
    let is_common = |mark: char, titled: bool| {
        let has_mark = bare.iter().map(|line| line.trim_matches(' ').contains(mark));
        let lines: Vec<_> = has_mark.skip_while(|has| titled && !has).collect();
        let marked = lines.iter().filter(|&&has| has).count();
        2 * marked >= lines.len() && marked >= bare.len().min(2)
    };
    // In `0,5 0,6` the commas are decimal.
    let is_digit = |c: char| c.is_ascii_digit();
    let is_spaced = |line: &String| {
        line.split(' ')
            .filter(|word| word.starts_with(is_digit) && word.ends_with(is_digit))
            .count()
            > 1
    };
    let is_decimal = |line: &String| {
        line.split(' ').all(|word| match word.split_once(',') {
            Some((whole, part)) => {
                whole.ends_with(is_digit) && part.starts_with(is_digit) && !part.contains(',')
            }
            None => true,
        })
    };
    let has_decimal_commas = bare.iter().all(is_decimal) && bare.iter().any(is_spaced);
    let marks =
        ['\t', ';', '|', ','].into_iter().filter(|&mark| mark != ',' || !has_decimal_commas);
    [false, true].into_iter().find_map(|titled| marks.clone().find(|&mark| is_common(mark, titled)))
}

/// Each row without its quoted parts. A quote that starts a cell may end on a later line.
fn outside_quotes<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut rows = Vec::<String>::new();
    let mut is_open = false;
    for line in lines {
        let mut row = if is_open { rows.pop().unwrap_or_default() } else { String::new() };
        row.extend(line.split('"').skip(is_open.into()).step_by(2));
        let is_odd = line.matches('"').count() % 2 == 1;
        is_open = is_open != is_odd && (row.is_empty() || row.ends_with(['\t', ';', '|', ',']));
        rows.push(row);
    }
    rows
}

/// Splits a text into rows of cells. It refuses more than `most` cells before it has kept them all.
pub fn split(text: &str, most: usize) -> Result<Sheet, Error> {
    split_at(text, separator, most)
}

/// The same for a later piece of a text whose separator is known.
pub fn split_more(text: &str, separator: Option<char>, most: usize) -> Result<Rows, Error> {
    Ok(split_at(text, |_| separator, most)?.rows)
}

fn split_at(
    text: &str,
    separator: impl Fn(&str) -> Option<char>,
    most: usize,
) -> Result<Sheet, Error> {
    // Excel's hint at the separator, Markdown's rules and fences, and comments are not rows.
    let is_aside = |line: &str| {
        line.starts_with("sep=")
            || line.starts_with("# ")
            || line.starts_with("```")
            || line.contains("---") && line.chars().all(|c| "|-: ".contains(c))
    };
    let text: String =
        text.lines().flat_map(|line| [if is_aside(line) { "" } else { line }, "\n"]).collect();
    let mut rows = Vec::new();
    let mut left = most;
    let mut spend = |cells: usize| {
        left =
            left.checked_sub(cells.max(LEAST_CELLS_A_ROW)).ok_or(Error::TooManyCells { most })?;
        Ok::<_, Error>(())
    };
    let Some(separator) = separator(&text) else {
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            spend(line.split_whitespace().count())?;
            rows.push((number, line.split_whitespace().map(unquoted).collect()));
        }
        return Ok(Sheet { rows, separator: None });
    };
    let mut csv = csv::ReaderBuilder::new();
    csv.has_headers(false).flexible(true).delimiter(separator as u8);
    let mut reader = csv.from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    while reader.read_record(&mut record).map_err(|error| Error::Csv(error.to_string()))? {
        if record.as_slice().trim().is_empty() {
            continue;
        }
        spend(record.len())?;
        // The reader counts from before any empty lines that it skipped.
        let (start, line) =
            record.position().map_or((0, 0), |at| (at.byte() as usize, at.line() as usize));
        let line = line + text[start..].bytes().take_while(|&byte| byte == b'\n').count();
        rows.push((line, record.iter().map(unquoted).map(unguarded).collect()));
    }
    Ok(Sheet { rows, separator: Some(separator) })
}

fn unquoted(cell: &str) -> String {
    cell.trim().strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell).to_owned()
}

/// Removes the apostrophe that keeps a spreadsheet from running a cell as a formula.
fn unguarded(mut cell: String) -> String {
    if cell.strip_prefix('\'').is_some_and(|rest| rest.starts_with(['=', '+', '-', '@'])) {
        cell.remove(0);
    }
    cell
}
