//! A drawing, and the pieces that drawings are made of.

use svg::node::element::{Group, Rectangle, Text, Title};

/// The embedded font, in which PNG is drawn, followed by fallbacks for viewers of SVG.
const FONTS: &str = "DejaVu Sans, Verdana, sans-serif";

pub(crate) const INK: &str = "#1c2530";
pub(crate) const FAINT_INK: &str = "#5c6773";

/// Generous estimates of a letter's width, as fractions of the font size.
pub(crate) const LETTER_WIDTH: f64 = 0.6;
const BOLD_LETTER_WIDTH: f64 = 0.68;
/// The distance between baselines, as a multiple of the font size.
const LINE_HEIGHT: f64 = 1.4;

/// A finished drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    svg: String,
}

impl Picture {
    /// Puts `content` on a white background. `title` is what a screen reader announces.
    pub(crate) fn new(title: &str, (width, height): (f64, f64), content: Group) -> Self {
        let width = width.ceil();
        let height = height.ceil();
        let document = svg::Document::new()
            .set("viewBox", (0, 0, width, height))
            .set("width", width)
            .set("height", height)
            .set("font-family", FONTS)
            .set("fill", INK)
            .add(Title::new(title))
            .add(rectangle((0.0, 0.0), (width, height), "white"))
            .add(content);
        Self { svg: format!("{document}\n") }
    }

    /// The drawing as an SVG document.
    pub fn svg(&self) -> &str {
        &self.svg
    }

    /// The drawing as a PNG file.
    #[cfg(feature = "png")]
    pub fn png(&self) -> crate::Png {
        crate::Png::new(&self.svg)
    }
}

pub(crate) fn rectangle((x, y): (f64, f64), (width, height): (f64, f64), fill: &str) -> Rectangle {
    let corner = Rectangle::new().set("x", rounded(x)).set("y", rounded(y));
    corner.set("width", rounded(width)).set("height", rounded(height)).set("fill", fill)
}

/// A line of text whose baseline starts at the point. It is escaped.
pub(crate) fn label(text: &str, (x, y): (f64, f64), size: f64) -> Text {
    Text::new(text).set("x", rounded(x)).set("y", rounded(y)).set("font-size", size)
}

/// Estimates the width of a line of text, erring on the wide side.
pub(crate) fn text_width(text: &str, size: f64) -> f64 {
    let width = |letter: char| match letter {
        'M' | 'W' | 'm' | 'w' | '@' | '%' => 1.0,
        'A'..='Z' => 0.76,
        // The full-width East Asian scripts start here.
        '\u{1100}'.. => 1.0,
        _ => 0.64,
    };
    size * text.chars().map(width).sum::<f64>()
}

pub(crate) fn translated((x, y): (f64, f64)) -> Group {
    Group::new().set("transform", format!("translate({} {})", rounded(x), rounded(y)))
}

/// Lines of text from the top down, wrapped to a width.
pub(crate) struct Column {
    pub group: Group,
    pub height: f64,
    width: f64,
}

impl Column {
    pub fn new(width: f64) -> Self {
        Self { group: Group::new(), height: 0.0, width }
    }

    pub fn heading(&mut self, text: &str, size: f64) {
        self.write(text, size, BOLD_LETTER_WIDTH, |line| line.set("font-weight", "bold"));
    }

    /// A heading that is set up to a fifth smaller, if that keeps it on one line.
    pub fn title(&mut self, text: &str, size: f64) {
        let fitting =
            (self.width / (BOLD_LETTER_WIDTH * (text.chars().count() + 1) as f64)).floor();
        self.heading(text, if fitting < 0.8 * size { size } else { fitting.min(size) });
    }

    /// Text that starts so far from the left edge.
    pub fn indented_text(&mut self, text: &str, size: f64, ink: &str, indent: f64) {
        let mut inner = Self::new(self.width - indent);
        inner.text(text, size, ink);
        self.place_row([Self::new(indent), inner], 0.0, indent);
    }

    pub fn text(&mut self, text: &str, size: f64, ink: &str) {
        self.write(text, size, LETTER_WIDTH, |line| line.set("fill", ink));
    }

    /// Adds wrapped text. `letter_width` is a fraction of the font size.
    fn write(&mut self, text: &str, size: f64, letter_width: f64, style: impl Fn(Text) -> Text) {
        for line in crate::page::wrapped(text, (self.width / (letter_width * size)) as usize) {
            self.height += LINE_HEIGHT * size;
            svg::Node::append(&mut self.group, style(label(&line, (0.0, self.height), size)));
        }
    }

    /// Adds a drawing below what is there.
    pub fn place(&mut self, drawing: Group, gap: f64, height: f64) {
        svg::Node::append(&mut self.group, translated((0.0, self.height + gap)).add(drawing));
        self.height += gap + height;
    }

    /// Adds columns side by side, `pitch` apart.
    pub fn place_row(&mut self, columns: impl IntoIterator<Item = Self>, gap: f64, pitch: f64) {
        let mut row = Group::new();
        let mut height = 0.0f64;
        for (place, column) in columns.into_iter().enumerate() {
            height = height.max(column.height);
            row = row.add(translated((place as f64 * pitch, 0.0)).add(column.group));
        }
        self.place(row, gap, height);
    }

    /// The column as a picture, with a margin all round.
    pub fn framed(self, title: &str, margin: f64) -> Picture {
        let size = (self.width + 2.0 * margin, self.height + 2.0 * margin);
        Picture::new(title, size, translated((margin, margin)).add(self.group))
    }
}

/// Rounds a length to a hundredth of a unit, which keeps the SVG short and makes no visible
/// difference. Adding zero turns `-0` into `0`.
pub(crate) fn rounded(length: f64) -> f64 {
    (length * 100.0).round() / 100.0 + 0.0
}
