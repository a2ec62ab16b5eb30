//! A census for a terminal, and its rows as CSV.

use std::io::Write;

use kinkou_api::market::{CensusResult, CensusRow, Compete, Extreme, SurveyResult};

use super::table::finished;
use super::text::{decimal, figure};
use crate::number::grouped;
use crate::page::{FAINT, GOOD, Page, STRONG};

/// The most stable structures that are spelt out.
const SHOWN: usize = 12;
/// A longer fraction is shown only as a decimal.
const LONGEST_FRACTION: usize = 24;
const COUNTED: &str = "Checked: that is as many structures as Robinson's formula counts.";

/// The counts, the extremes and the stable structures, in lines of about `width`.
pub fn census_text(result: &CensusResult, width: usize) -> String {
    let mut page = Page::new(width);
    let part = result.shard.as_ref().map_or(String::new(), |shard| format!(", shard {shard}"));
    page.paragraph(
        STRONG,
        &format!("Census of {} firms{part}: price 1 - Q, no costs", result.firms),
    );
    counts(
        &mut page,
        [result.structures, result.irregular, result.distinct_outcomes, result.pairwise_stable],
    );
    let all = [
        &result.best_for_consumers,
        &result.worst_for_consumers,
        &result.best_for_one_firm,
        &result.worst_for_one_firm,
    ];
    extremes(&mut page, all, "total output");
    stable(&mut page, &result.stable_structures);
    match result.shard {
        Some(_) => {
            page.paragraph(FAINT, "To merge shards, save each with --json or --out PART.json.")
        }
        None => page.paragraph(GOOD, COUNTED),
    }
    page.finish()
}

/// The same for a census under a wider model, with whether moving first pays.
pub fn survey_text(result: &SurveyResult, width: usize) -> String {
    let mut page = Page::new(width);
    let choices = if result.compete == Compete::Prices { "prices" } else { "quantities" };
    let title = format!(
        "Census of {} firms that set {choices}: substitution {}, a = b = 1, no costs",
        result.firms, result.substitution
    );
    page.paragraph(STRONG, &title);
    page.notes(&result.notes);
    counts(
        &mut page,
        [result.structures, result.irregular, result.distinct_outcomes, result.pairwise_stable],
    );
    let first = &result.moving_first;
    let such_as = |example: &Option<String>| {
        example.as_ref().map_or(String::new(), |links| format!(", as in {links}"))
    };
    page.section(
        "Does moving first pay?",
        [
            format!(
                "Links whose leader earns more: {}{}",
                grouped(first.leader_ahead),
                such_as(&first.leader_ahead_in)
            ),
            format!(
                "Links whose follower earns more: {}{}",
                grouped(first.follower_ahead),
                such_as(&first.follower_ahead_in)
            ),
            format!("Links whose ends earn the same: {}", grouped(first.level)),
            format!(
                "Structures in which it pays on every link: {}; on some: {}; on none: {}",
                grouped(first.always_pays),
                grouped(first.sometimes_pays),
                grouped(first.never_pays)
            ),
        ],
    );
    let all = [
        &result.best_for_consumers,
        &result.worst_for_consumers,
        &result.best_for_one_firm,
        &result.worst_for_one_firm,
    ];
    extremes(&mut page, all, "their surplus is");
    stable(&mut page, &result.stable_structures);
    page.paragraph(GOOD, COUNTED);
    page.paragraph(
        FAINT,
        "A census rules out only small deviations. Solve a structure to test its large ones.",
    );
    page.finish()
}

/// A row for each structure, if the result has them.
pub fn survey_csv(result: &SurveyResult) -> String {
    let mut csv = csv::Writer::from_writer(Vec::new());
    let names = ["x", "p", "profit"]
        .map(|name| Vec::from_iter((1..=result.firms).map(|firm| format!("{name}{firm}"))));
    let header = (
        "links",
        "status",
        "pairwise_stable",
        "leader_ahead",
        "follower_ahead",
        names,
        "format_version",
    );
    csv.serialize(header).expect("the header is flat");
    for row in result.rows.iter().flatten() {
        let figures = [&row.quantities, &row.prices, &row.profits].map(|all| {
            Vec::from_iter((0..result.firms).map(|firm| all.as_ref().map(|all| &all[firm])))
        });
        csv.serialize((
            &row.links,
            row.status,
            row.pairwise_stable,
            row.leader_ahead,
            row.follower_ahead,
            figures,
            result.version,
        ))
        .expect("every row has the same flat shape");
    }
    finished(csv)
}

fn counts(page: &mut Page, counts: [u64; 4]) {
    let names = ["Structures", "Irregular", "Distinct outcomes", "Pairwise stable"];
    let widest = grouped(counts[0]).len();
    page.lines(
        names
            .iter()
            .zip(counts)
            .map(|(name, count)| format!("{name:17}  {:>widest$}", grouped(count))),
    );
}

/// `measure` is what the consumers' two are judged by.
fn extremes(page: &mut Page, all: [&Option<Extreme>; 4], measure: &str) {
    let titles =
        ["Best for consumers", "Worst for consumers", "Best for one firm", "Worst for one firm"];
    for (title, extreme) in titles.into_iter().zip(all) {
        let Some(extreme) = extreme else { continue };
        let what = extreme.firm.map_or(measure.to_owned(), |firm| format!("firm {firm} earns"));
        let which = match extreme.structures {
            1 => "Only with the links".to_owned(),
            count => format!("In {} structures, such as", grouped(count)),
        };
        let value = (&extreme.value.0).into();
        let is_long = extreme.value.to_string().len() > LONGEST_FRACTION;
        let title = format!(
            "{title}: {what} {}",
            if is_long { format!("about {}", decimal(&value)) } else { figure(&value) }
        );
        page.section(&title, [format!("{which}: {}", extreme.example)]);
    }
}

fn stable(page: &mut Page, stable: &[String]) {
    let more = (stable.len() > SHOWN).then(|| {
        format!("and {} more, which --json lists", grouped((stable.len() - SHOWN) as u64))
    });
    if !stable.is_empty() {
        page.section("Pairwise stable", stable.iter().take(SHOWN).cloned().chain(more));
    }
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
