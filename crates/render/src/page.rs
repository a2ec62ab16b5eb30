//! Lays text out for a terminal.

use anstyle::{AnsiColor, Style};
use comfy_table::{CellAlignment, ContentArrangement, Table, presets};
use textwrap::core::display_width;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const WARNING: Style = AnsiColor::Yellow.on_default();

/// The space between blocks that stand side by side.
const GUTTER: usize = 4;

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

    pub fn notes(&mut self, notes: &[String]) {
        notes.iter().for_each(|note| self.paragraph(WARNING, &format!("Note: {note}")));
    }

    /// The first `labels` columns stand to the left and may wrap. The rest are figures.
    pub fn table(&mut self, header: &[impl ToString], labels: usize, rows: Vec<Vec<String>>) {
        let mut table = Table::new();
        table.load_style(presets::NOTHING).set_header(header.iter().map(ToString::to_string));
        table.add_rows(rows).set_content_arrangement(ContentArrangement::Dynamic);
        table.set_width(self.width.try_into().unwrap_or(u16::MAX));
        for (place, column) in table.column_iter_mut().enumerate() {
            column.set_padding((if place == 0 { 0 } else { 2 }, 0));
            if place >= labels {
                column.set_cell_alignment(CellAlignment::Right);
                column.set_constraint(comfy_table::ColumnConstraint::ContentWidth);
            }
        }
        let style = |(place, line): (usize, String)| match place {
            0 => styled(STRONG, line.trim_end()),
            _ => line,
        };
        self.lines(table.lines().enumerate().map(style));
    }

    /// Blocks of lines `block_width` wide, as many abreast as fit.
    pub fn blocks(&mut self, blocks: &[Vec<String>], block_width: usize) {
        let abreast = ((self.width + GUTTER) / (block_width + GUTTER)).max(1);
        for row in blocks.chunks(abreast) {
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
