//! Lays text out for a terminal.

use anstyle::{AnsiColor, Style};
use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, Table, Width, presets};
use textwrap::core::display_width;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const WARNING: Style = AnsiColor::Yellow.on_default();

/// The space between blocks that stand side by side.
const GUTTER: usize = 4;
/// The space between the columns of a table.
const PADDING: usize = 2;
/// A column of labels is not wrapped to less than this width, however narrow the page is.
const LEAST_LABEL_WIDTH: usize = 20;
/// The indents of a section's lines, and of their continuations.
const INDENT: &str = "  ";
const HANGING_INDENT: &str = "      ";

pub fn styled(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

/// Breaks at spaces only, since a hyphen may be part of a range or a formula.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Paragraphs, tables and blocks, with an empty line between them.
pub struct Page {
    width: usize,
    parts: Vec<String>,
}

impl Page {
    pub fn new(width: usize) -> Self {
        Self { width, parts: Vec::new() }
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = String>) {
        let text: String =
            lines.into_iter().map(|line| line.trim_end().to_owned() + "\n").collect();
        if !text.is_empty() {
            self.parts.push(text);
        }
    }

    pub fn paragraph(&mut self, style: Style, text: &str) {
        self.lines(wrapped(text, self.width).iter().map(|line| styled(style, line)));
    }

    /// Adds a title with indented lines under it. A line that wraps gets a hanging indent.
    pub fn section(&mut self, title: &str, lines: impl IntoIterator<Item = String>) {
        let width = self.width;
        let hanging = |line: String| {
            let indent = |(place, part)| {
                format!("{}{part}", if place == 0 { INDENT } else { HANGING_INDENT })
            };
            wrapped(&line, width.saturating_sub(HANGING_INDENT.len()))
                .into_iter()
                .enumerate()
                .map(indent)
        };
        let title = wrapped(title, width).into_iter().map(|line| styled(STRONG, &line));
        self.lines(title.chain(lines.into_iter().flat_map(hanging)));
    }

    pub fn notes(&mut self, notes: &[String]) {
        notes.iter().for_each(|note| self.paragraph(WARNING, &format!("Note: {note}")));
    }

    /// Adds a table. The first `labels` columns are aligned left, and wrap if they are long. The rest
    /// hold figures. Those that do not fit continue in another table below, which repeats the labels.
    pub fn table(&mut self, header: &[impl ToString], labels: usize, rows: Vec<Vec<String>>) {
        let header: Vec<_> = header.iter().map(ToString::to_string).collect();
        let widest = |column: usize| {
            let cells = rows.iter().chain([&header]).map(|row| display_width(&row[column]));
            cells.max().unwrap_or(0) + if column == 0 { 0 } else { PADDING }
        };
        let least: Vec<_> = (0..header.len())
            .map(|column| {
                widest(column).min(if column < labels { LEAST_LABEL_WIDTH } else { usize::MAX })
            })
            .collect();
        let mut columns: Vec<_> = (0..labels).collect();
        for next in labels..header.len() {
            let used: usize = columns.iter().map(|&column| least[column]).sum();
            if used + least[next] > self.width && columns.len() > labels {
                self.part_of_table(&header, &rows, &columns, labels, &least);
                columns.truncate(labels);
            }
            columns.push(next);
        }
        self.part_of_table(&header, &rows, &columns, labels, &least);
    }

    fn part_of_table(
        &mut self,
        header: &[String],
        rows: &[Vec<String>],
        columns: &[usize],
        labels: usize,
        least: &[usize],
    ) {
        let pick = |row: &[String]| columns.iter().map(|&c| row[c].clone()).collect::<Vec<_>>();
        let to_u16 = |width: usize| u16::try_from(width).unwrap_or(u16::MAX);
        let mut table = Table::new();
        table.load_style(presets::NOTHING).set_header(pick(header));
        table.add_rows(rows.iter().map(|row| pick(row))).set_width(to_u16(self.width));
        table.set_content_arrangement(ContentArrangement::Dynamic);
        for (column, &place) in table.column_iter_mut().zip(columns) {
            column.set_padding((if place == 0 { 0 } else { to_u16(PADDING) }, 0));
            let least = Width::Fixed(to_u16(least[place].min(self.width)));
            column.set_constraint(ColumnConstraint::LowerBoundary(least));
            if place >= labels {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        let style = |(place, line): (usize, String)| match place {
            0 => styled(STRONG, line.trim_end()),
            _ => line,
        };
        self.lines(table.lines().enumerate().map(style));
    }

    /// Adds blocks of lines, each `block_width` wide, with as many side by side as fit.
    pub fn blocks(&mut self, blocks: &[Vec<String>], block_width: usize) {
        let per_row = ((self.width + GUTTER) / (block_width + GUTTER)).max(1);
        for row in blocks.chunks(per_row) {
            let padded = |block: &Vec<String>, line: usize| {
                let text = block.get(line).map_or("", String::as_str);
                let room = (block_width + GUTTER).saturating_sub(display_width(text));
                format!("{text}{}", " ".repeat(room))
            };
            let height = row.iter().map(Vec::len).max().unwrap_or(0);
            self.lines((0..height).map(|line| row.iter().map(|b| padded(b, line)).collect()));
        }
    }

    pub fn finish(self) -> String {
        self.parts.join("\n")
    }
}
