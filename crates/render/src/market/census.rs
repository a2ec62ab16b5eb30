//! A census for a terminal, and its rows as CSV.

use std::io::Write;

use kinkou_api::market::{CensusResult, CensusRow};

use super::text::figure;
use crate::number::grouped;
use crate::page::{FAINT, GOOD, Page, STRONG};

/// The most stable structures that are spelt out.
const SHOWN: usize = 12;

/// The counts, the extremes and the stable structures, in lines of about `width`.
pub fn census_text(result: &CensusResult, width: usize) -> String {
    let mut page = Page::new(width);
    let part = result.shard.as_ref().map_or(String::new(), |shard| format!(", shard {shard}"));
    page.paragraph(
        STRONG,
        &format!("Census of {} firms{part}: price 1 - Q, no costs", result.firms),
    );
    let counts = [
        ("Structures", result.structures),
        ("Irregular", result.irregular),
        ("Distinct outcomes", result.distinct_outcomes),
        ("Pairwise stable", result.pairwise_stable),
    ];
    let widest = grouped(result.structures).len();
    page.lines(counts.map(|(name, count)| format!("{name:17}  {:>widest$}", grouped(count))));

    for (title, extreme) in [
        ("Best for consumers", &result.best_for_consumers),
        ("Worst for consumers", &result.worst_for_consumers),
        ("Best for one firm", &result.best_for_one_firm),
        ("Worst for one firm", &result.worst_for_one_firm),
    ] {
        let Some(extreme) = extreme else { continue };
        let what =
            extreme.firm.map_or("total output".to_owned(), |firm| format!("firm {firm} earns"));
        let which = match extreme.structures {
            1 => "Only with the links".to_owned(),
            count => format!("In {} structures, such as", grouped(count)),
        };
        let title = format!("{title}: {what} {}", figure(&extreme.value));
        page.section(&title, [format!("{which}: {}", extreme.example)]);
    }
    let stable = &result.stable_structures;
    let more = (stable.len() > SHOWN).then(|| {
        format!("and {} more, which --json lists", grouped((stable.len() - SHOWN) as u64))
    });
    if !stable.is_empty() {
        page.section("Pairwise stable", stable.iter().take(SHOWN).cloned().chain(more));
    }
    match result.shard {
        Some(_) => {
            page.paragraph(FAINT, "To merge shards, save each with --json or --out PART.json.")
        }
        None => page
            .paragraph(GOOD, "Checked: that is as many structures as Robinson's formula counts."),
    }
    page.finish()
}

/// The first line of a census's CSV.
pub fn census_csv_header(firms: usize) -> String {
    let quantities: String = (1..=firms).map(|firm| format!("x{firm},")).collect();
    format!("links,status,pairwise_stable,price,total_output,{quantities}format_version\n")
}

/// Adds a structure's line. Nothing in it needs quotes.
pub fn census_csv_row(row: &CensusRow, firms: usize, out: &mut Vec<u8>) {
    let mut write = || {
        write!(out, "{},{},{},", row.links, row.status.name(), row.pairwise_stable)?;
        match &row.quantities {
            Some(quantities) => {
                let mut figures = row.price.iter().chain(&row.total_output).chain(quantities);
                figures.try_for_each(|figure| write!(out, "{figure},"))?;
            }
            None => out.extend(std::iter::repeat_n(b',', firms + 2)),
        }
        writeln!(out, "{}", row.format_version)
    };
    write().expect("writing to memory cannot fail");
}
