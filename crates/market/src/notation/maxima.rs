//! The Maxima notation, such as `[[1,[2,3]],[2,[3]]]`: a Maxima list of leaders, each with its
//! followers.

use kinkou_graphs::members;

use super::sketch::Sketch;
use super::tokens::{Line, firm, syntax, write_firm};
use crate::Error;
use crate::structure::Firms;

const EXPECTED: &str = "write a list of firms, each with its followers, like `[[1,[2,3]],[2,[3]]]`";

/// Without a prompt such as `(%o1)`, comments, or the `name:` of an assignment.
fn list(line: &str) -> String {
    let line =
        line.strip_prefix("(%").and_then(|rest| rest.split_once(')')).map_or(line, |parts| parts.1);
    let mut parts = line.split("/*");
    let first = parts.next().unwrap_or(line);
    let rest = parts.map(|part| part.split_once("*/").map_or(part, |(_, after)| after));
    let line = Vec::from_iter(std::iter::once(first).chain(rest)).join(" ");
    line.split_once(':').map_or(&*line, |(_, list)| list).trim_start_matches([' ', '"']).to_owned()
}

pub fn starts(line: &str) -> bool {
    let list = list(line);
    list.starts_with('[') && !list.contains(|c: char| c.is_alphabetic() || c == '>')
}

/// Takes more lines while brackets are open.
pub(super) fn read<'a>(
    first: &'a str,
    rest: &mut impl Iterator<Item = Line<'a>>,
) -> Result<Sketch, Error> {
    let mut sketch = Sketch::default();
    let mut shape = Vec::new();
    let mut leader = None;
    let mut line = list(first);
    loop {
        let spaced = line.replace('[', " [ ").replace(']', " ] ");
        let tokens = spaced.split(|c: char| c.is_whitespace() || ",;$\"".contains(c));
        // `shape` has, for each open bracket, how many items it has had.
        let mut is_closed = false;
        for token in tokens.filter(|token| !token.is_empty()) {
            match (token, &shape[..]) {
                _ if is_closed => return Err(syntax(&line, EXPECTED)),
                ("[", [] | [_] | [_, 1]) => shape.push(0),
                ("]", [_]) => is_closed = true,
                ("]", [_, 2] | [_, _, _]) => {
                    shape.pop();
                    shape.last_mut().into_iter().for_each(|items| *items += 1);
                }
                ("[" | "]", _) => return Err(syntax(&line, EXPECTED)),
                (_, [_, 0]) => {
                    sketch.firms = sketch.firms.max(*leader.insert(firm(token)?) + 1);
                    shape[1] = 1;
                }
                (_, [_, _, _]) => sketch.links.extend(leader.zip(Some(firm(token)?))),
                _ => return Err(syntax(&line, EXPECTED)),
            }
        }
        if is_closed {
            return Ok(sketch);
        }
        line = list(rest.next().ok_or_else(|| syntax(first, "a bracket is never closed"))?.1);
    }
}

pub fn write(followers: &[Firms], out: &mut Vec<u8>) {
    let close = |out: &mut Vec<u8>| {
        out.pop_if(|last| *last == b',');
        out.push(b']');
    };
    out.push(b'[');
    for (leader, &followers) in followers.iter().enumerate().filter(|&(_, &set)| set != 0) {
        out.push(b'[');
        write_firm(leader, out);
        out.extend(b",[");
        for follower in members(followers) {
            write_firm(follower, out);
            out.push(b',');
        }
        close(out);
        out.extend(b"],");
    }
    close(out);
}
