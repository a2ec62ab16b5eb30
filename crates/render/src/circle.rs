//! A directed graph with its nodes on a circle: the first at the right, then counter-clockwise.
//!
//! No three points of a circle lie on one line, so straight arrows between the nodes never lie on
//! top of each other. Arrowheads that meet at one node could still overlap, so each is moved back
//! along its shaft until it is clear of the neighbouring arrows.

use std::f64::consts::{PI, TAU};

use svg::Node as _;
use svg::node::element::{Circle, Group, Line, Polygon};

use crate::escape;
use crate::picture::{INK, label, rounded, text_width};

const NODE_RADIUS: f64 = 12.0;
const HEAD_LENGTH: f64 = 9.0;
const HEAD_WIDTH: f64 = 7.0;
const NAME_SIZE: f64 = 13.0;
/// A node whose angle has a cosine smaller than this is at the top or the bottom of the circle.
const VERTICAL: f64 = 0.01;
/// The scale from the drawing's units to Graphviz's inches.
const UNITS_PER_INCH: f64 = 48.0;
/// Half of the least distance between the centres of neighbouring nodes.
const HALF_SPACING: f64 = 36.0;
const LEAST_RADIUS: f64 = 48.0;
const ARROW_INK: &str = "#3d4b5c";
pub const NODE_FILL: &str = "#dcecf7";

type Point = (f64, f64);

pub struct Node {
    /// A number or a letter or two, drawn inside the node.
    pub mark: String,
    /// A longer label, drawn beside the node.
    pub name: Option<String>,
    pub fill: &'static str,
}

pub struct Graph {
    pub nodes: Vec<Node>,
    pub arrows: Vec<(usize, usize)>,
}

/// The point at `distance` from `from`, in the direction `angle`. The y axis points down.
fn along(from: Point, angle: f64, distance: f64) -> Point {
    (from.0 + distance * angle.cos(), from.1 - distance * angle.sin())
}

impl Graph {
    fn radius(&self) -> f64 {
        // Neighbours stand further apart on a crowded circle, so that chords clear the nodes between.
        let count = self.nodes.len() as f64;
        let clear = (NODE_RADIUS + 3.0) / (1.0 - (TAU / count).cos());
        if count > 1.0 {
            (HALF_SPACING / (PI / count).sin()).max(clear.min(20.0 * count)).max(LEAST_RADIUS)
        } else {
            0.0
        }
    }

    fn angle(&self, node: usize) -> f64 {
        TAU * node as f64 / self.nodes.len() as f64
    }

    fn centre(&self, node: usize) -> Point {
        along((0.0, 0.0), self.angle(node), self.radius())
    }

    /// The middle of a node's name, and half of its width and height.
    fn name_box(&self, node: usize) -> (Point, Point) {
        let name = self.nodes[node].name.as_ref();
        let half =
            name.map_or((0.0, 0.0), |name| (text_width(name, NAME_SIZE) / 2.0, NAME_SIZE * 0.6));
        let angle = self.angle(node);
        let edge = along(self.centre(node), self.angle(node), NODE_RADIUS + 4.0);
        let side = if angle.cos().abs() < VERTICAL { 0.0 } else { angle.cos().signum() };
        ((edge.0 + side * half.0, edge.1 - angle.sin() * half.1), half)
    }

    /// The top left corner, and the size.
    fn bounds(&self) -> (Point, Point) {
        let mut least = (f64::MAX, f64::MAX);
        let mut most = (f64::MIN, f64::MIN);
        for node in 0..self.nodes.len() {
            for (middle, half) in
                [(self.centre(node), (NODE_RADIUS + 1.0, NODE_RADIUS + 1.0)), self.name_box(node)]
            {
                least = (least.0.min(middle.0 - half.0), least.1.min(middle.1 - half.1));
                most = (most.0.max(middle.0 + half.0), most.1.max(middle.1 + half.1));
            }
        }
        (least, (most.0 - least.0, most.1 - least.1))
    }

    pub fn size(&self) -> Point {
        self.bounds().1
    }

    /// The drawing, with its top left corner at the origin.
    pub fn draw(&self) -> Group {
        let corner = self.bounds().0;
        let mut shafts = Group::new().set("stroke", ARROW_INK).set("stroke-width", 1.1);
        let mut heads = Group::new().set("fill", ARROW_INK);
        for &(from, to) in &self.arrows {
            let (shaft, head) = self.arrow(from, to);
            shafts.append(shaft);
            heads.append(head);
        }
        let drawing =
            crate::picture::translated((-corner.0, -corner.1)).set("text-anchor", "middle");
        let mut drawing = drawing.add(shafts).add(heads);
        for (place, node) in self.nodes.iter().enumerate() {
            let (x, y) = self.centre(place);
            let disc =
                Circle::new().set("cx", rounded(x)).set("cy", rounded(y)).set("r", NODE_RADIUS);
            drawing.append(disc.set("fill", node.fill).set("stroke", INK));
            drawing.append(label(&node.mark, (x, y + 4.4), 12.0));
            if let Some(name) = &node.name {
                let ((x, y), (half, _)) = self.name_box(place);
                let (x, anchor) = match self.angle(place).cos() {
                    cosine if cosine >= VERTICAL => (x - half, "start"),
                    cosine if cosine < -VERTICAL => (x + half, "end"),
                    _ => (x, "middle"),
                };
                drawing.append(label(name, (x, y + 4.6), NAME_SIZE).set("text-anchor", anchor));
            }
        }
        drawing
    }

    fn arrow(&self, from: usize, to: usize) -> (Line, Polygon) {
        let start = self.centre(from);
        let end = self.centre(to);
        let count = self.nodes.len();
        let back = (end.1 - start.1).atan2(start.0 - end.0);
        // Seen from one node, the directions to two neighbouring nodes differ by `PI / count` (the
        // inscribed angle theorem). That gives the distance at which the nearest other arrow is
        // more than a head's width away.
        let turn = |node: usize| (node + count - to) % count;
        let others = self
            .arrows
            .iter()
            .filter_map(|&(a, b)| (a == to).then_some(b).or((b == to).then_some(a)));
        let nearest = others
            .filter(|&other| other != from)
            .map(|other| turn(other).abs_diff(turn(from)))
            .min();
        let room =
            nearest.map_or(0.0, |steps| (HEAD_WIDTH + 2.0) * count as f64 / (PI * steps as f64));
        let length = (start.0 - end.0).hypot(start.1 - end.1);
        let distance = (room - HEAD_LENGTH).min(0.4 * length).max(NODE_RADIUS + 0.5);

        let tip = along(end, back, distance);
        let base = along(end, back, distance + HEAD_LENGTH);
        let corners = [
            tip,
            along(base, back + PI / 2.0, HEAD_WIDTH / 2.0),
            along(base, back - PI / 2.0, HEAD_WIDTH / 2.0),
        ];
        let points = corners.map(|(x, y)| format!("{},{}", rounded(x), rounded(y))).join(" ");
        let stop = if distance > NODE_RADIUS + 0.5 { end } else { base };
        let shaft = Line::new().set("x1", rounded(start.0)).set("y1", rounded(start.1));
        (
            shaft.set("x2", rounded(stop.0)).set("y2", rounded(stop.1)),
            Polygon::new().set("points", points),
        )
    }

    /// DOT statements for `neato` that pin the same layout about a point, in inches with y upwards.
    pub fn dot(&self, prefix: &str, middle: Point) -> String {
        let node = |(place, node): (usize, &Node)| {
            let (x, y) = self.centre(place);
            let x = rounded(middle.0 + x / UNITS_PER_INCH);
            let y = rounded(middle.1 - y / UNITS_PER_INCH);
            let name = node
                .name
                .as_ref()
                .map_or(String::new(), |name| format!(", xlabel={}", escape::dot(name)));
            let mark = escape::dot(&node.mark);
            format!("  {prefix}{} [label={mark}{name}, pos=\"{x},{y}!\"];\n", place + 1)
        };
        let arrow = |(from, to): &(usize, usize)| {
            format!("  {prefix}{} -> {prefix}{};\n", from + 1, to + 1)
        };
        self.nodes.iter().enumerate().map(node).chain(self.arrows.iter().map(arrow)).collect()
    }
}

/// Wraps statements from [`Graph::dot`] in a whole DOT file.
pub fn dot_file(statements: &str) -> String {
    format!(
        "digraph {{\n  layout=neato;\n  node [shape=circle, width=0.4, margin=0];\n{statements}}}\n"
    )
}
