//! Small files that hold too many things are refused before those are kept.

use rust_xlsxwriter::Workbook;

use crate::run::{piped, run, run_in};

#[test]
fn too_many_cells_lines_or_hands() {
    for (command, piece, times, words) in [
        ("janken solve -", "1,", 13_000_001, "13 million cells"),
        ("janken solve -", "a>b>c>d>e>f>g>h>i>j\n", 800_001, "more rules than"),
        ("janken habits -", "r", 1_000_001, "1000000 throws"),
        ("janken habits -", "r,", 8_000_001, "8 million cells"),
        ("market solve - --firms 2", "\n", 2_000_001, "2000000 lines"),
        ("poker review -", "PokerStars Hand #\n", 500_001, "500000 hands"),
    ] {
        piped(command, piece.repeat(times).as_bytes()).refuses(&[words]);
    }
    let hand = format!("variant = 'NT'\nactions = [{}]", "1,".repeat(500_000));
    piped("poker review -", hand.as_bytes()).refuses(&["line 1", "over 1 MB"]);
}

#[test]
fn one_long_text_in_many_cells() {
    let folder = tempfile::tempdir().unwrap();
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let text = "a".repeat(32_000);
    sheet.write_column(0, 0, std::iter::repeat_n(&text, 3300)).unwrap();
    workbook.save(folder.path().join("a.xlsx")).unwrap();
    run_in(folder.path(), "janken solve a.xlsx").refuses(&["a.xlsx", "13 million cells"]);
}

#[test]
fn a_long_number_is_not_quoted_whole() {
    let refusal = run(&format!("market solve 1>2 --demand {},1", "9".repeat(5000)));
    assert!(refusal.err.len() < 200, "{}", refusal.err);
    refusal.refuses(&["--demand", "100 digits"]);
}

#[test]
fn a_zip_of_one_vast_file_is_refused_with_that_cause() {
    use std::io::Write;

    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    zip.start_file("hands.txt", stored).unwrap();
    zip.write_all(b"text").unwrap();
    let mut bytes = zip.finish().unwrap().into_inner();
    // The archive's directory has a file's unpacked size at this offset.
    let size = bytes.windows(4).position(|start| start == b"PK\x01\x02").unwrap() + 24;
    bytes[size..size + 4].copy_from_slice(&3_000_000_000u32.to_le_bytes());
    crate::run::piped("poker review -", &bytes).refuses(&["hands.txt", "over 100 MB"]);
}
