//! A worksheet's XML, packed into a sound workbook, since a zip's checksums would refuse any change.

#![no_main]

use std::io::{Cursor, Write};

use kinkou_api::janken::SolveRequest;
use zip::write::{SimpleFileOptions, ZipWriter};

const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn link(kind: &str, target: &str) -> String {
    format!(
        r#"<Relationships><Relationship Id="r" Type="{KINDS}/{kind}" Target="{target}"/></Relationships>"#
    )
}

fn workbook(sheet: &str) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in [
        ("_rels/.rels", &*link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/a.xml")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="a" r:id="r"/></sheets></workbook>"#),
        (
            "xl/styles.xml",
            r#"<styleSheet><cellXfs><xf/><xf numFmtId="14"/></cellXfs></styleSheet>"#,
        ),
        ("xl/sharedStrings.xml", "<sst><si><t>rock</t></si><si><t>paper</t></si></sst>"),
        ("xl/worksheets/a.xml", sheet),
    ] {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(xml.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

libfuzzer_sys::fuzz_target!(|sheet: &str| {
    SolveRequest::from_file(workbook(sheet).unwrap()).unwrap().table().ok();
});
