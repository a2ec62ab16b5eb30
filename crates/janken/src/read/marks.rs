//! Tables of marks or words for win, loss and tie, such as `○ × △` or `W L D`.
//!
//! Such a mark can also be a name, as `D` and `L` often are. So a cell is taken for a result only if
//! most of its row and most of its column are marks too.

use super::cells::{Cells, Row};
use super::entry::{is_blank, is_value};

/// In small letters, with spaces between them.
const WINS: &str = "\
    w win wins won beats victory + o ○ ◯ 〇 ⭕ ✓ ✔ ✅ 勝 勝ち 勝つ 勝利 かち \
    カチ 有利 胜 赢 승 sieg victoire victoria gana gagné vitória победа";
const LOSSES: &str = "\
    l loss lose loses lost defeat x × ✕ ✖ ✗ ✘ ❌ ● 負 負け 負ける 敗 敗北 まけ \
    マケ 不利 负 输 패 niederlage défaite derrota pierde perdu поражение";
const TIES: &str = "\
    d t draw draws drawn tie ties tied even = △ ▲ 分 分け 引分 引分け 引き分け \
    ひきわけ あいこ アイコ 相子 相打ち 五分 互角 平 平局 무 unentschieden remis nul \
    empate ничья";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Blank,
    Value,
    Word,
    Mark(Outcome),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    Win,
    Loss,
    Tie,
}

fn kind(cell: &str) -> Kind {
    if is_blank(cell) || cell == "0" {
        return Kind::Blank;
    } else if is_value(cell) {
        return Kind::Value;
    }
    outcome(cell).map_or(Kind::Word, Kind::Mark)
}

/// What a mark or a word says, if it is one of those.
pub(super) fn outcome(cell: &str) -> Option<Outcome> {
    // A mark that was typed as an emoji has a variation selector after it.
    let word = cell.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).to_lowercase();
    let lists = [(WINS, Outcome::Win), (LOSSES, Outcome::Loss), (TIES, Outcome::Tie)];
    let found = lists.into_iter().find(|(words, _)| words.split(' ').any(|known| known == word));
    found.map(|(_, outcome)| outcome)
}

/// How many cells of each kind a row or a column has.
#[derive(Clone, Copy, Default)]
struct Tally {
    marks: usize,
    values: usize,
    words: usize,
}

impl Tally {
    fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let mut tally = Self::default();
        cells.for_each(|cell| tally.add(cell));
        tally
    }

    fn add(&mut self, cell: &str) {
        match kind(cell) {
            Kind::Blank => {}
            Kind::Value => self.values += 1,
            Kind::Word => self.words += 1,
            Kind::Mark(_) => self.marks += 1,
        }
    }
}

/// Writes a table's marks as `+1`, `-1` and `0`, and says how they were read. Any other table is
/// left as it is, and gives `None`.
pub fn replace(cells: &mut Cells) -> Option<Vec<String>> {
    let is_win = |cell: &str| {
        !cell.starts_with(|c: char| c.is_ascii_digit()) && kind(cell) == Kind::Mark(Outcome::Win)
    };
    cells.rows.iter().flat_map(Row::filled).find(|cell| is_win(cell))?;
    let top = cells.rows.iter().position(|row| row.filled().count() > 1)?;
    let mut columns = vec![Tally::default(); cells.columns.len()];
    for row in &cells.rows[top + 1..] {
        row.cells.iter().zip(&mut columns).for_each(|(cell, column)| column.add(cell));
    }
    let has_results =
        |column: &Tally| column.values == 0 && (column.marks > column.words || column.words == 0);
    let results: Vec<_> = (0..columns.len()).filter(|&at| has_results(&columns[at])).collect();
    let marked: Vec<_> = results.iter().copied().filter(|&at| columns[at].marks > 0).collect();
    // Beside numbers, marks in one column, or in the first, are more likely names or a remark.
    if (marked.len() < 2 || marked[0] == 0) && columns.iter().any(|column| column.values > 0) {
        return None;
    }
    let is_results = |row: &Row| {
        let tally =
            Tally::of(results.iter().filter_map(|&at| row.cells.get(at)).map(|cell| &**cell));
        tally.marks > tally.words || tally.words == 0
    };
    let all = || {
        let rows = cells.rows[top..].iter().filter(|row| is_results(row));
        rows.flat_map(|row| results.iter().filter_map(|&at| row.cells.get(at)))
    };
    // One mark alone is more likely a name or a slip.
    all().filter(|cell| matches!(kind(cell), Kind::Mark(_))).nth(1)?;
    let first = |outcome| all().find(|cell| kind(cell) == Kind::Mark(outcome)).cloned();
    let win = first(Outcome::Win)?;
    // Beside `+`, a dash is a loss and not an empty cell.
    let has_dashes = win == "+" && first(Outcome::Loss).is_none();
    let loss = first(Outcome::Loss).or(has_dashes.then(|| "-".to_owned()));
    let mut note = format!("`{win}` was read as a win for the row");
    note.extend(loss.map(|loss| format!(", `{loss}` as a loss")));
    note.extend(first(Outcome::Tie).map(|tie| format!(", `{tie}` as a tie")));
    let mut notes = vec![note + "."];

    for row in cells.rows[top..].iter_mut().filter(|row| is_results(row)) {
        let width = row.cells.len();
        for &at in results.iter().take_while(|&&at| at < width) {
            let cell = &mut row.cells[at];
            let number = match kind(cell) {
                Kind::Mark(Outcome::Win) => "+1",
                Kind::Mark(Outcome::Loss) => "-1",
                Kind::Mark(Outcome::Tie) => "0",
                _ if has_dashes && cell == "-" => "-1",
                _ => continue,
            };
            number.clone_into(cell);
        }
    }
    // A league table has counts of wins and points to the right of its marks.
    let is_count = |at: usize| {
        marked.last().is_some_and(|&last| at > last)
            && columns[at].values > 0
            && columns[at].marks == 0
    };
    let counts = (0..columns.len()).filter(|&at| is_count(at));
    notes
        .extend(counts.map(|at| format!("Column {} is not part of the table.", cells.columns[at])));
    cells.keep_columns(&Vec::from_iter((0..columns.len()).map(|at| !is_count(at))));
    cells.rows.retain(|row| row.extent() > 0);
    Some(notes)
}
