//! Finds the hidden rows and columns of a sheet in its XML, since calamine does not report them.

use std::ops::Range;

use crate::Error;
use crate::xml::{Archive, attribute, each_tag, number, repeats};

#[derive(Default)]
pub struct Hidden {
    pub rows: Spans,
    pub columns: Spans,
}

/// Runs of rows or of columns, counted from 0, in the rising order in which a sheet lists them.
#[derive(Default)]
pub struct Spans(Vec<Range<u32>>);

impl Spans {
    pub fn has(&self, place: u32) -> bool {
        let next = self.0.partition_point(|span| span.end <= place);
        self.0.get(next).is_some_and(|span| span.contains(&place))
    }
}

impl Hidden {
    pub fn in_xlsx(archive: &mut Archive<'_>, sheet: &str) -> Result<Self, Error> {
        let mut hidden = Self::default();
        let Some(path) = xlsx_path(archive, sheet)? else { return Ok(hidden) };
        let mut row = 0u32;
        each_tag(archive, &path, |name, tag| {
            let is_hidden = || matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true"));
            if name == "row" {
                row = number(tag, "r").unwrap_or(row.saturating_add(1));
                hidden.rows.0.extend(is_hidden().then_some(row.saturating_sub(1)..row));
            } else if name == "col" && is_hidden() {
                let span = number(tag, "min").zip(number(tag, "max"));
                hidden.columns.0.extend(span.map(|(first, last)| first.saturating_sub(1)..last));
            }
        })?;
        Ok(hidden)
    }

    pub fn in_ods(archive: &mut Archive<'_>, sheet: &str) -> Result<Self, Error> {
        let mut hidden = Self::default();
        let mut is_wanted = false;
        let mut rows = 0u32;
        let mut columns = 0u32;
        each_tag(archive, "content.xml", |name, tag| {
            let (spans, count, kind) = match name {
                "table" => return is_wanted = attribute(tag, "name").as_deref() == Some(sheet),
                "table-row" if is_wanted => (&mut hidden.rows, &mut rows, "rows"),
                "table-column" if is_wanted => (&mut hidden.columns, &mut columns, "columns"),
                _ => return,
            };
            let span = *count..count.saturating_add(repeats(tag, kind));
            *count = span.end;
            let is_hidden = attribute(tag, "visibility").is_some_and(|shown| shown != "visible");
            spans.0.extend(is_hidden.then_some(span));
        })?;
        Ok(hidden)
    }
}

/// The workbook gives each sheet an id, and its list of relationships gives each id a file.
fn xlsx_path(archive: &mut Archive<'_>, sheet: &str) -> Result<Option<String>, Error> {
    let mut id = None;
    each_tag(archive, "xl/workbook.xml", |name, tag| {
        if name == "sheet" && attribute(tag, "name").as_deref() == Some(sheet) {
            id = attribute(tag, "id");
        }
    })?;
    let mut target = None;
    each_tag(archive, "xl/_rels/workbook.xml.rels", |name, tag| {
        if name == "Relationship" && attribute(tag, "Id") == id {
            target = attribute(tag, "Target");
        }
    })?;
    Ok(target.map(|path| path.strip_prefix('/').map_or_else(|| format!("xl/{path}"), String::from)))
}
