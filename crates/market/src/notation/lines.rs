//! The lines notation, such as `1 2 3, 2 3`: each leader, then its followers.

use kinkou_graphs::members;

use super::sketch::Sketch;
use super::tokens::{firm, syntax, write_firm};
use crate::Error;
use crate::structure::Firms;

const EXPECTED: &str = "write a firm and then its followers, with spaces between them and a comma \
                        before the next firm, like `1 2 3, 2 3`; if these are the numbers of firms \
                        in each stage, give them as the layers";

pub(super) fn read(line: &str) -> Result<Sketch, Error> {
    // A tab stands for a comma where there are spaces too.
    let has_spaces = line.split('\t').any(|cell| cell.trim().contains(' '));
    let mut sketch = Sketch::default();
    for group in line.split(|c| c == ',' || c == ';' || c == '\t' && has_spaces) {
        let tokens = group.split(|c: char| c.is_whitespace() || c == '"');
        let firms = tokens.filter(|token| !token.is_empty()).map(firm);
        let firms: Vec<_> = firms.collect::<Result<_, _>>()?;
        let Some((&leader, followers)) = firms.split_first() else { continue };
        sketch.links.extend(followers.iter().map(|&follower| (leader, follower)));
        sketch.firms = sketch.firms.max(leader + 1);
    }
    if sketch.links.is_empty() && sketch.firms > 0 {
        Err(syntax(line, EXPECTED))
    } else {
        Ok(sketch)
    }
}

pub fn write(followers: &[Firms], out: &mut Vec<u8>) {
    let leaders = followers.iter().enumerate().filter(|&(_, &followers)| followers != 0);
    for (place, (leader, &followers)) in leaders.enumerate() {
        if place > 0 {
            out.extend(b", ");
        }
        write_firm(leader, out);
        for follower in members(followers) {
            out.push(b' ');
            write_firm(follower, out);
        }
    }
}
