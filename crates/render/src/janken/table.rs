//! A solution, and a game's table, as CSV.

use std::io::{self, Write};

use kinkou_algebra::{parse, terminating};
use kinkou_api::Fraction;
use kinkou_api::janken::SolveResult;

use crate::escape::cell;

/// Writes a row for each sign of each side.
pub fn signs_csv(result: &SolveResult, out: impl Write) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(out);
    let header = "side,sign,probability,probability_decimal,min,max,loses_by,useless,replaced_by,exact,format_version,\
                  low,high,chance_played,games";
    csv.write_record(header.split(','))?;
    let rows = result.signs.iter().map(|sign| ("row", sign));
    for (side, sign) in rows.chain(result.columns.iter().flatten().map(|sign| ("column", sign))) {
        let end = |end: usize| sign.interval.as_ref().map(|interval| interval[end].to_f64());
        csv.serialize((
            (side, cell(&sign.name), &sign.probability, sign.probability.to_f64()),
            (
                &sign.min,
                &sign.max,
                &sign.loses_by,
                sign.useless,
                cell(&sign.replaced_by.join("; ")),
            ),
            (result.exact, result.version),
            (end(0), end(1), sign.chance_played.as_ref().map(Fraction::to_f64), sign.games),
        ))?;
    }
    csv.flush()
}

/// Writes the game on the scale that it came in, as a table that reads back. If it was solved in
/// floating point, a number that is too long to read back is rounded.
pub fn table_csv(result: &SolveResult, out: impl Write) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(out);
    let corner = format!("kinkou {} v{}", result.reading, result.version);
    csv.write_record(
        [corner].into_iter().chain(result.replies().iter().map(|sign| cell(&sign.name))),
    )?;
    for (row, sign) in result.signs.iter().enumerate() {
        let entries = (0..result.replies().len()).map(|column| result.entry(row, column));
        let entries = entries.map(|entry| {
            let exact = terminating(&entry.0).unwrap_or_else(|| entry.to_string());
            let is_readable = result.exact || parse(&exact).is_ok();
            if is_readable { exact } else { entry.0.to_f64().value().to_string() }
        });
        csv.write_record([cell(&sign.name)].into_iter().chain(entries))?;
    }
    csv.flush()
}
