//! Structures drawn beside their results.

use kinkou_api::market::Report;
use svg::node::element::Group;

use super::formula::{Script, has_one_price};
use super::names::given_name;
use super::text;
use crate::circle::{Graph, NODE_FILL, Node, dot_file};
use crate::picture::{Column, FAINT_INK, INK, LETTER_WIDTH, rectangle, text_width, translated};
use crate::{Picture, escape};

const FONT_SIZE: f64 = 12.0;
const GAP: f64 = 22.0;
/// Lines of text wrap at this width.
const WIDEST: f64 = 420.0;
/// With more firms than this, a picture has their quantities but not their functions.
const MOST_FUNCTIONS: usize = 12;
/// In DOT, a label wraps at this many characters.
const DOT_LINE_LENGTH: usize = 60;
/// In DOT, the size of a structure's panel and the distance from its graph to its text, in inches.
const DOT_PANEL_WIDTH: f64 = 9.5;
const DOT_PANEL_HEIGHT: f64 = 4.0;
const DOT_TEXT_OFFSET: f64 = 4.4;

fn graph(result: &Report) -> Graph {
    let members = &result.market.members;
    let nodes = members.iter().map(|member| Node {
        mark: member.number.to_string(),
        name: given_name(member).map(str::to_owned),
        fill: NODE_FILL,
    });
    let arrows = members
        .iter()
        .flat_map(|member| member.sees.iter().map(|seen| (seen - 1, member.number - 1)));
    Graph { nodes: nodes.collect(), arrows: arrows.collect() }
}

/// Columns of lines, each under a title: the functions and the quantities, or why there are none.
fn text_columns(result: &Report) -> Vec<(&'static str, Vec<String>)> {
    let Some(firms) = &result.firms else {
        return vec![("No ordinary answer", Vec::from_iter(text::reason(result)))];
    };
    let script = Script::plain(&result.market);
    let mut text_columns = vec![
        ("Reaction functions", script.reactions(firms)),
        ("Strategies", script.strategies(firms)),
    ];
    text_columns.retain(|_| firms.len() <= MOST_FUNCTIONS);
    text_columns.extend((!has_one_price(&result.market)).then(|| ("Prices", script.prices(firms))));
    text_columns.push(("Quantities", script.quantities(firms)));
    text_columns
}

/// What a reader must know about one answer's figures.
fn cautions(result: &Report) -> Vec<String> {
    let conditions = Script::plain(&result.market).conditions(&result.conditions);
    let holds =
        (!conditions.is_empty()).then(|| format!("This holds where {}.", conditions.join(", ")));
    let reason = text::reason(result).filter(|_| result.firms.is_some());
    let warning = text::local_warning(result).map(str::to_owned);
    [holds, reason, warning].into_iter().flatten().chain(result.remarks.iter().cloned()).collect()
}

/// A panel's heading. It has the market too, unless the sheet's title does.
fn heading(results: &[Report], place: usize) -> String {
    let result = &results[place];
    let setting = if is_one_market(results) {
        String::new()
    } else {
        format!(" ({})", text::setting(&result.market))
    };
    let row = result.paper.as_ref().map(|paper| format!(" (row {} in the paper)", paper.row));
    format!("{}.  {}{setting}{}", place + 1, result.market.links, row.unwrap_or_default())
}

fn is_one_market(results: &[Report]) -> bool {
    results.array_windows().all(|[a, b]| a.market.members.len() == b.market.members.len())
}

fn titles(results: &[Report]) -> [String; 2] {
    let setting = results.first().map(|first| text::setting(&first.market)).unwrap_or_default();
    let title = match results.len() {
        1 => setting,
        count if is_one_market(results) => format!("{count} structures of {setting}"),
        count => format!("{count} structures"),
    };
    let mut remarks = vec!["An arrow points to the firm that sees.".to_owned()];
    let mut firms = results.iter().flat_map(|result| result.firms.iter().flatten());
    if firms.any(|firm| !firm.forecasts.is_empty()) {
        remarks.push("ᵉ marks a choice that a firm only forecasts.".to_owned());
    }
    if let Some(first) = results.first() {
        remarks.extend(first.market.notation.map(|notation| format!("Read as {notation}.")));
        remarks.extend(first.notes.iter().cloned());
    }
    match results {
        [one] => remarks.extend(text::paper_row(one)),
        _ if results.iter().any(|result| result.paper.is_some()) => {
            remarks.push("The paper is Ishizuchi (2014).".to_owned())
        }
        _ => {}
    }
    [title, remarks.join(" ")]
}

/// One structure, or a sheet of several, each beside its results.
pub fn sheet_picture(results: &[Report]) -> Picture {
    // Regular structures share the widths of their columns, so that a sheet lines up.
    let mut widths = Vec::new();
    for text_columns in results.iter().filter(|result| result.firms.is_some()).map(text_columns) {
        widths.resize(widths.len().max(text_columns.len()), 0.0f64);
        for (width, (title, lines)) in widths.iter_mut().zip(text_columns) {
            let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
            *width = width
                .max(text_width(title, FONT_SIZE))
                .max(LETTER_WIDTH * FONT_SIZE * (longest + 1) as f64)
                .min(WIDEST);
        }
    }
    let graph_width = results.iter().map(|result| graph(result).size().0).fold(0.0, f64::max);
    let text_room = if widths.is_empty() { WIDEST } else { widths.iter().sum() };
    let width = graph_width + GAP + text_room;
    let per_row = (results.len() as f64 / 5.0).sqrt().ceil().max(1.0) as usize;
    let mut sheet = Column::new((per_row as f64 * (width + GAP) - GAP).max(WIDEST));
    let [title, key] = titles(results);
    sheet.title(&title, 17.0);
    sheet.text(&key, FONT_SIZE, FAINT_INK);

    let panel = |(place, result): (usize, &Report)| {
        let mut panel = Column::new(width);
        let graph = graph(result);
        panel.place(Group::new().add(rectangle((0.0, 0.0), (width, 1.0), "#d5dbe1")), 0.0, 3.0);
        if results.len() > 1 {
            panel.heading(&heading(results, place), FONT_SIZE);
        }
        let mut body = Group::new().add(graph.draw());
        let mut left = graph_width + GAP;
        let mut height = graph.size().1;
        for (column, (title, lines)) in text_columns(result).into_iter().enumerate() {
            let width = if result.firms.is_some() { widths[column] } else { text_room };
            let mut text = Column::new(width);
            text.text(title, FONT_SIZE, FAINT_INK);
            lines.iter().for_each(|line| text.text(line, FONT_SIZE, INK));
            height = height.max(text.height);
            body = body.add(translated((left, 0.0)).add(text.group));
            left += width;
        }
        panel.place(body, 8.0, height + FONT_SIZE / 2.0);
        cautions(result).iter().for_each(|caution| panel.text(caution, FONT_SIZE, INK));
        panel
    };
    let all: Vec<_> = results.iter().enumerate().collect();
    for row in all.chunks(per_row) {
        sheet.place_row(row.iter().copied().map(panel), GAP / 2.0, width + GAP);
    }
    sheet.framed(&title, GAP)
}

/// Like [`sheet_picture`], in Graphviz's DOT. A single structure has its results as the graph's label.
pub fn sheet_dot(results: &[Report]) -> String {
    let label = |lines: Vec<String>| {
        let escaped = |line: &String| {
            escape::dot(line)[1..].strip_suffix('"').map(|line| format!("{line}\\l"))
        };
        let wrapped: Vec<_> =
            lines.iter().flat_map(|line| crate::page::wrapped(line, DOT_LINE_LENGTH)).collect();
        format!("\"{}\"", wrapped.iter().filter_map(escaped).collect::<String>())
    };
    let lines = |result| {
        let mut columns = text_columns(result);
        // The last column has the quantities or else one reason, and is set as a single paragraph.
        if let Some((_, lines)) = columns.last_mut() {
            *lines = vec![lines.join(", ")];
        }
        columns
            .into_iter()
            .flat_map(|(title, lines)| [format!("{title}:")].into_iter().chain(lines))
            .chain(cautions(result))
    };
    if let [one] = results {
        let label = label(titles(results).into_iter().chain(lines(one)).collect());
        return dot_file(&format!("  label={label};\n{}", graph(one).dot("", (0.0, 0.0))));
    }
    let per_row = (results.len() as f64 / 2.0).sqrt().ceil() as usize;
    let panel = |(place, result): (usize, &'_ Report)| {
        let x = DOT_PANEL_WIDTH * (place % per_row) as f64;
        let y = 0.0 - DOT_PANEL_HEIGHT * (place / per_row) as f64;
        let heading = heading(results, place);
        let label = label([heading].into_iter().chain(lines(&results[place])).collect());
        let text = format!(
            "  s{} [shape=plaintext, label={label}, pos=\"{},{y}!\"];\n",
            place + 1,
            x + DOT_TEXT_OFFSET
        );
        graph(result).dot(&format!("s{}_", place + 1), (x, y)) + &text
    };
    let panels: String = results.iter().enumerate().map(panel).collect();
    dot_file(&format!("  labelloc=t;\n  label={};\n{panels}", label(titles(results).into())))
}
