//! Structures drawn beside their results.

use kinkou_api::market::SolveResult;
use svg::node::element::Group;

use super::formula::Script::Plain;
use super::names::given_name;
use super::text;
use crate::circle::{Graph, NODE_FILL, Node, dot_file};
use crate::picture::{Column, FAINT_INK, INK, moved, rectangle, text_width};
use crate::{Picture, escape};

const SIZE: f64 = 12.0;
const GAP: f64 = 22.0;
/// Lines of text wrap at this width.
const WIDEST: f64 = 420.0;
/// With more firms than this, a picture has their quantities but not their functions.
const MOST_FUNCTIONS: usize = 12;

fn graph(result: &SolveResult) -> Graph {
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
fn facts(result: &SolveResult) -> Vec<(&'static str, Vec<String>)> {
    let Some(firms) = &result.firms else {
        return vec![("No ordinary answer", text::reason(result).into_iter().collect())];
    };
    let market = &result.market;
    let mut facts = vec![
        ("Reaction functions", Plain.reactions(market, firms)),
        ("Strategies", Plain.strategies(market, firms)),
    ];
    facts.retain(|_| firms.len() <= MOST_FUNCTIONS);
    facts.push(("Quantities", Plain.quantities(market, firms)));
    facts
}

fn titles(results: &[SolveResult]) -> [String; 2] {
    let setting = results.first().map(|first| text::setting(&first.market)).unwrap_or_default();
    let title = match results.len() {
        1 => setting,
        count => format!("All {count} structures of {setting}"),
    };
    let key =
        "An arrow points to the firm that sees. ᵉ marks a quantity that a firm only forecasts.";
    [title, key.to_owned()]
}

/// One structure, or a sheet of several with the same firms, each beside its results.
pub fn picture(results: &[SolveResult]) -> Picture {
    // Regular structures share the widths of their columns, so that a sheet lines up.
    let mut widths = Vec::new();
    for facts in results.iter().filter(|result| result.firms.is_some()).map(facts) {
        widths.resize(facts.len(), 0.0f64);
        for (width, (title, lines)) in widths.iter_mut().zip(facts) {
            let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
            *width = width
                .max(text_width(title, SIZE))
                .max(0.6 * SIZE * (longest + 1) as f64)
                .min(WIDEST);
        }
    }
    let graph_width = results.first().map_or(0.0, |first| graph(first).size().0);
    let text_room = if widths.is_empty() { WIDEST } else { widths.iter().sum() };
    let width = graph_width + GAP + text_room;
    let abreast = (results.len() as f64 / 5.0).sqrt().ceil().max(1.0) as usize;
    let mut sheet = Column::new((abreast as f64 * (width + GAP) - GAP).max(WIDEST));
    let [title, key] = titles(results);
    sheet.heading(&title, 17.0);
    sheet.text(&key, SIZE, FAINT_INK);

    let panel = |(place, result): (usize, &SolveResult)| {
        let mut panel = Column::new(width);
        let graph = graph(result);
        panel.place(Group::new().add(rectangle((0.0, 0.0), (width, 1.0), "#d5dbe1")), 0.0, 3.0);
        if results.len() > 1 {
            panel.heading(&format!("{}.  {}", place + 1, result.market.links), SIZE);
        }
        let mut body = Group::new().add(graph.draw());
        let mut left = graph_width + GAP;
        let mut height = graph.size().1;
        for (column, (title, lines)) in facts(result).into_iter().enumerate() {
            let width = if result.firms.is_some() { widths[column] } else { text_room };
            let mut text = Column::new(width);
            text.text(title, SIZE, FAINT_INK);
            lines.iter().for_each(|line| text.text(line, SIZE, INK));
            height = height.max(text.height);
            body = body.add(moved((left, 0.0)).add(text.group));
            left = left + width;
        }
        panel.place(body, 8.0, height);
        panel
    };
    let all: Vec<_> = results.iter().enumerate().collect();
    for row in all.chunks(abreast) {
        sheet.place_row(row.iter().copied().map(panel), GAP / 2.0, width + GAP);
    }
    sheet.framed(&title, GAP)
}

/// The same for Graphviz. One structure is a bare graph, whose results are its label.
pub fn dot(results: &[SolveResult]) -> String {
    let label = |lines: Vec<String>| {
        let escaped = |line: &String| {
            escape::dot(line)[1..].strip_suffix('"').map(|line| format!("{line}\\l"))
        };
        let wrapped: Vec<_> =
            lines.iter().flat_map(|line| crate::page::wrapped(line, 60)).collect();
        format!("\"{}\"", wrapped.iter().filter_map(escaped).collect::<String>())
    };
    let lines = |result| {
        facts(result).into_iter().flat_map(|(title, lines)| {
            let lines = if title == "Quantities" { vec![lines.join(", ")] } else { lines };
            [format!("{title}:")].into_iter().chain(lines)
        })
    };
    if let [one] = results {
        let label = label(titles(results).into_iter().chain(lines(one)).collect());
        return dot_file(&format!("  label={label};\n{}", graph(one).dot("", (0.0, 0.0))));
    }
    let abreast = (results.len() as f64 / 2.0).sqrt().ceil() as usize;
    let panel = |(place, result): (usize, &'_ SolveResult)| {
        let x = 9.5 * (place % abreast) as f64;
        let y = 0.0 - 4.0 * (place / abreast) as f64;
        let heading = format!("{}. {}", place + 1, result.market.links);
        let label = label([heading].into_iter().chain(lines(&results[place])).collect());
        let text = format!(
            "  s{} [shape=plaintext, label={label}, pos=\"{},{y}!\"];\n",
            place + 1,
            x + 4.4
        );
        graph(result).dot(&format!("s{}_", place + 1), (x, y)) + &text
    };
    let panels: String = results.iter().enumerate().map(panel).collect();
    dot_file(&format!("  labelloc=t;\n  label={};\n{panels}", label(titles(results).into())))
}
