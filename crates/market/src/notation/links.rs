//! The links notation, such as `1>2 1>3`, with chains, other arrows and names.

use kinkou_graphs::members;

use super::sketch::Sketch;
use super::tokens::{firm, syntax, write_firm};
use crate::limits::MAX_FIRMS;
use crate::structure::Firms;
use crate::{Error, Structure};

const NONE: &str = "none";
const ARROWS: [&str; 7] = ["-->", "->", "–>", "—>", "=>", "→", ">"];
const EXPECTED: &str = "write links like `1>2 1>3` or `A>B>C`, with quotes round a name that has \
                        spaces; firms without links are added by the number of firms";

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Firm(&'a str),
    Arrow,
    Comma,
}

pub fn starts(line: &str) -> bool {
    line.contains(['>', '→', '<', '←']) || line.eq_ignore_ascii_case(NONE)
}

fn ends_name(rest: &str) -> bool {
    rest.starts_with(|c: char| c.is_whitespace() || ",;\"<←".contains(c))
        || ARROWS.iter().any(|arrow| rest.starts_with(arrow))
}

fn name_length(text: &str) -> usize {
    text.char_indices().map(|(at, _)| at).find(|&at| ends_name(&text[at..])).unwrap_or(text.len())
}

fn tokens<'a>(line: &'a str, found: &mut Vec<Token<'a>>) -> Result<(), Error> {
    let mut rest = line.trim_start();
    while !rest.is_empty() {
        if let Some(after) = ARROWS.iter().find_map(|arrow| rest.strip_prefix(arrow)) {
            found.push(Token::Arrow);
            rest = after;
        } else if let Some(after) = rest.strip_prefix([',', ';']) {
            found.push(Token::Comma);
            rest = after;
        } else if let Some((quoted, after)) = rest.strip_prefix('"').and_then(|r| r.split_once('"'))
        {
            // A spreadsheet quotes whole cells.
            let is_linked = found.last() == Some(&Token::Arrow)
                || ARROWS.iter().any(|arrow| after.trim_start().starts_with(arrow));
            if is_linked {
                found.push(Token::Firm(quoted.trim()))
            } else {
                tokens(quoted, found)?
            }
            rest = after;
        } else if let length @ 1.. = name_length(rest) {
            found.push(Token::Firm(&rest[..length]));
            rest = &rest[length..];
        } else {
            return Err(syntax(rest, EXPECTED));
        }
        rest = rest.trim_start();
    }
    Ok(())
}

pub(super) fn read(line: &str) -> Result<Sketch, Error> {
    let mut sketch = Sketch::default();
    let mut all = Vec::new();
    if line.eq_ignore_ascii_case(NONE) {
        return Ok(sketch);
    }
    tokens(line, &mut all)?;
    let is_number = |name: &str| name.parse::<f64>().is_ok() && !name.contains(char::is_alphabetic);
    let mut numbered = None;
    // Firms called `x1` and `x2` must be the ones that formulas call that.
    let is_variable =
        |name: &str| name.strip_prefix(['x', 'X']).is_some_and(|number| firm(number).is_ok());
    let are_variables =
        all.iter().all(|token| !matches!(token, Token::Firm(name) if !is_variable(name)));
    let mut place = |name: &str| {
        let name = if are_variables { &name[1..] } else { name };
        if *numbered.get_or_insert(is_number(name)) != is_number(name) {
            return Err(syntax(name, "give numbers to all of the firms, or names to all of them"));
        } else if is_number(name) {
            return firm(name);
        }
        let known = sketch.names.iter().position(|old| old.to_lowercase() == name.to_lowercase());
        sketch.names.extend(known.is_none().then(|| name.to_owned()));
        sketch.firms = sketch.names.len();
        let place = known.unwrap_or(sketch.firms - 1);
        if place < MAX_FIRMS { Ok(place) } else { Err(Error::Firms(place + 1)) }
    };
    let mut links = Vec::new();
    for (at, &token) in all.iter().enumerate() {
        let before = all[..at].last().copied();
        let after = all.get(at + 1).copied();
        match (before, token, after) {
            (Some(Token::Firm(a)), Token::Arrow, Some(Token::Firm(b))) => {
                links.push((place(a)?, place(b)?));
            }
            (_, Token::Arrow, _) => return Err(syntax(line, "an arrow needs a firm at each end")),
            (_, Token::Firm(name), _) if ![before, after].contains(&Some(Token::Arrow)) => {
                return Err(syntax(name, EXPECTED));
            }
            _ => {}
        }
    }
    Ok(Sketch { links, ..sketch })
}

pub fn write(followers: &[Firms], out: &mut Vec<u8>) {
    let start = out.len();
    write_each(followers, b">", b" ", out);
    if out.len() == start {
        out.extend(NONE.bytes());
    } else {
        out.pop();
    }
}

pub fn write_dot(followers: &[Firms], out: &mut Vec<u8>) {
    out.extend(b"digraph { ");
    for firm in 0..followers.len() {
        write_firm(firm, out);
        out.extend(b"; ");
    }
    write_each(followers, b" -> ", b"; ", out);
    out.push(b'}');
}

#[inline(always)]
fn write_each(followers: &[Firms], arrow: &[u8], end: &[u8], out: &mut Vec<u8>) {
    for (leader, &followers) in followers.iter().enumerate() {
        for follower in members(followers) {
            write_firm(leader, out);
            out.extend_from_slice(arrow);
            write_firm(follower, out);
            out.extend_from_slice(end);
        }
    }
}

pub fn with_names(structure: &Structure) -> String {
    let name = |firm: usize| match structure.name(firm) {
        plain if name_length(&plain) == plain.len() && !plain.ends_with(['-', '–', '—', '=']) => {
            plain
        }
        other => format!("\"{other}\""),
    };
    let links: Vec<_> =
        structure.links().map(|(a, b)| format!("{}>{}", name(a), name(b))).collect();
    if links.is_empty() { NONE.to_owned() } else { links.join(" ") }
}
