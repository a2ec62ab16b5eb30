//! Walks the XML inside a workbook, for what calamine does not report.

use std::io::{BufReader, Cursor};

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use crate::Error;
use crate::error::unreadable;

pub type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

/// Gives each opening tag of a file to `take`, with its name less any prefix. A missing file
/// has no tags.
pub fn each_tag(
    archive: &mut Archive<'_>,
    path: &str,
    mut take: impl FnMut(&str, &BytesStart<'_>),
) -> Result<(), Error> {
    let Ok(file) = archive.by_name(path) else { return Ok(()) };
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(file));
    reader.config_mut().check_end_names = false;
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Start(tag) | Event::Empty(tag) => take(tag.local_name().as_ref(), &tag),
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

pub fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|found| found.key.local_name().as_ref() == name)?;
    found.normalized_value(XmlVersion::Implicit1_0).ok().map(String::from)
}

pub fn number(tag: &BytesStart<'_>, name: &str) -> Option<u32> {
    attribute(tag, name)?.parse().ok()
}

/// How many `rows` or `columns` a tag of an ods file stands for.
pub fn repeats(tag: &BytesStart<'_>, of: &str) -> u32 {
    number(tag, &format!("number-{of}-repeated")).unwrap_or(1)
}
