//! The links notation, such as `1>2 1>3`, with chains, groups, other arrows and names.

use kinkou_graphs::members;

use super::sketch::Sketch;
use super::tokens::{firm, syntax, write_firm};
use crate::limits::MAX_FIRMS;
use crate::structure::Firms;
use crate::{Error, Structure};

const NONE: &str = "none";
const ARROWS: [&str; 14] =
    ["-->", "->", "–>", "—>", "=>", "→", "⟶", "⇒", "⟹", "↦", "➔", "➝", "➡", ">"];
const EXPECTED: &str = "write links like `1>2 1>3` or `A>B>C`, with quotes round a name that has \
                        spaces; firms without links are added by the number of firms";
const GROUP: &str = "write one set of links, like `{1→2, 1→3}` or `{(1,2), (1,3)}`, or a group of \
                     firms at an end of an arrow, like `1→{2,3}`";

/// A leader and a follower, as they were written.
pub(super) type Link<'a> = (&'a str, &'a str);

#[derive(PartialEq)]
enum Token<'a> {
    /// One firm, or a group such as `{2,3}`.
    Firms(Vec<&'a str>),
    Arrow,
    Comma,
}

pub fn starts(line: &str) -> bool {
    has_arrow(line) || line.contains(['<', '←']) || line.eq_ignore_ascii_case(NONE)
}

pub(super) fn has_arrow(text: &str) -> bool {
    text.contains('>') || !text.is_ascii() && ARROWS.iter().any(|arrow| text.contains(arrow))
}

fn ends_name(rest: &str) -> bool {
    rest.starts_with(|c: char| c.is_whitespace() || ",;\"<←".contains(c))
        || ARROWS.iter().any(|arrow| rest.starts_with(arrow))
}

fn name_length(text: &str) -> usize {
    text.char_indices().map(|(at, _)| at).find(|&at| ends_name(&text[at..])).unwrap_or(text.len())
}

/// Whether a name has a brace that belongs to a set round it, and not to itself as in `x_{1}`.
fn has_stray_brace(name: &str) -> bool {
    name.starts_with('{') || name.matches('{').count() != name.matches('}').count()
}

fn tokens<'a>(line: &'a str, found: &mut Vec<Token<'a>>) -> Result<(), Error> {
    let mut rest = line.trim_start();
    while !rest.is_empty() {
        let is_linked = |after: &str| {
            found.last() == Some(&Token::Arrow)
                || ARROWS.iter().any(|arrow| after.trim_start().starts_with(arrow))
        };
        if let Some(after) = ARROWS.iter().find_map(|arrow| rest.strip_prefix(arrow)) {
            found.push(Token::Arrow);
            rest = after;
        } else if let Some(after) = rest.strip_prefix([',', ';']) {
            found.push(Token::Comma);
            rest = after;
        } else if let Some((quoted, after)) = rest.strip_prefix('"').and_then(|r| r.split_once('"'))
        {
            // A spreadsheet quotes whole cells.
            if is_linked(after) {
                found.push(Token::Firms(vec![quoted.trim()]))
            } else {
                tokens(quoted, found)?
            }
            rest = after;
        } else if let Some((group, after)) = rest.strip_prefix('{').and_then(|r| r.split_once('}'))
        {
            let firms = names(group).filter(|_| is_linked(after));
            found.push(Token::Firms(firms.ok_or_else(|| syntax(rest, GROUP))?));
            rest = after;
        } else if let length @ 1.. = name_length(rest) {
            if has_stray_brace(&rest[..length]) {
                return Err(syntax(&rest[..length], GROUP));
            }
            found.push(Token::Firms(vec![&rest[..length]]));
            rest = &rest[length..];
        } else {
            return Err(syntax(rest, EXPECTED));
        }
        rest = rest.trim_start();
    }
    Ok(())
}

/// The firms in a list with commas between them, such as `2, 3` or `'Acme Corp', 'Beta'`.
pub(super) fn names(list: &str) -> Option<Vec<&str>> {
    let mut names = Vec::new();
    let mut rest = list.trim();
    loop {
        let (name, after) = match rest.chars().next()? {
            quote @ ('"' | '\'') => rest[1..].split_once(quote)?,
            _ => {
                Some(rest.split_at(name_length(rest))).filter(|(name, _)| !has_stray_brace(name))?
            }
        };
        names.push(Some(name.trim()).filter(|name| !name.is_empty())?);
        if after.trim().is_empty() {
            return Some(names);
        }
        rest = after.trim_start().strip_prefix([',', ';'])?.trim_start();
    }
}

pub(super) fn read(line: &str) -> Result<Sketch, Error> {
    let line = line.trim_matches(['「', '」', '。']);
    if line.eq_ignore_ascii_case(NONE) { Ok(Sketch::default()) } else { numbered(&written(line)?) }
}

/// The links that a text of arrows has.
pub(super) fn written(line: &str) -> Result<Vec<Link<'_>>, Error> {
    let mut all = Vec::new();
    tokens(line, &mut all)?;
    let mut links = Vec::new();
    for (at, token) in all.iter().enumerate() {
        let before = all[..at].last();
        let after = all.get(at + 1);
        match (before, token, after) {
            (Some(Token::Firms(leaders)), Token::Arrow, Some(Token::Firms(followers))) => {
                let size = leaders.len().max(followers.len());
                if size > MAX_FIRMS {
                    return Err(Error::Firms(size));
                }
                links.extend(leaders.iter().flat_map(|&a| followers.iter().map(move |&b| (a, b))));
            }
            (_, Token::Arrow, _) => return Err(syntax(line, "an arrow needs a firm at each end")),
            (_, Token::Firms(names), _) if ![before, after].contains(&Some(&Token::Arrow)) => {
                return Err(syntax(names[0], EXPECTED));
            }
            _ => {}
        }
    }
    Ok(links)
}

/// Gives the firms their places: by their numbers, or else in the order in which their names come.
pub(super) fn numbered(written: &[Link<'_>]) -> Result<Sketch, Error> {
    let mut sketch = Sketch::default();
    let is_number = |name: &str| name.parse::<f64>().is_ok() && !name.contains(char::is_alphabetic);
    // A sentence's full stop does not make another firm.
    let key = |name: &str| name.trim_end_matches('.').to_lowercase();
    let mut numbered = None;
    // Firms called `x1` and `x2` must be the ones that formulas call that.
    let is_variable =
        |name: &str| name.strip_prefix(['x', 'X']).is_some_and(|number| firm(number).is_ok());
    let are_variables = written.iter().all(|&(a, b)| is_variable(a) && is_variable(b));
    let mut place = |name: &str| {
        let name = if are_variables { &name[1..] } else { name };
        if *numbered.get_or_insert(is_number(name)) != is_number(name) {
            return Err(syntax(name, "give numbers to all of the firms, or names to all of them"));
        } else if is_number(name) {
            return firm(name.trim_end_matches('.'));
        }
        let known = sketch.names.iter().position(|old| key(old) == key(name));
        sketch.names.extend(known.is_none().then(|| name.to_owned()));
        sketch.firms = sketch.names.len();
        let place = known.unwrap_or(sketch.firms - 1);
        if place < MAX_FIRMS { Ok(place) } else { Err(Error::Firms(place + 1)) }
    };
    let links = written.iter().map(|&(a, b)| Ok((place(a)?, place(b)?)));
    let links = links.collect::<Result<_, Error>>()?;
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
    let is_plain = |name: &str| {
        name_length(name) == name.len()
            && !name.ends_with(['-', '–', '—', '='])
            && !has_stray_brace(name)
    };
    let name = |firm: usize| match structure.name(firm) {
        plain if is_plain(&plain) => plain,
        other => format!("\"{other}\""),
    };
    let links: Vec<_> =
        structure.links().map(|(a, b)| format!("{}>{}", name(a), name(b))).collect();
    if links.is_empty() { NONE.to_owned() } else { links.join(" ") }
}
