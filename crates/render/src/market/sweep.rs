//! A market over a range of one figure, as a table.

use kinkou_algebra::terminating;
use kinkou_api::market::{Amount, Report, Scope, Status, SweepPoint, SweepResult};

use super::formula::has_one_price;
use super::table::finished;
use super::text::{decimal, read_as, setting};
use crate::page::{FAINT, Page};

/// A value as it would be typed.
pub fn value(point: &SweepPoint) -> String {
    terminating(&point.value.0).unwrap_or_else(|| point.value.to_string())
}

/// What varies and how far, and the market at the first value.
pub fn titles(result: &SweepResult) -> [String; 2] {
    let ([first, .., last] | [first @ last]) = &result.points[..] else {
        return Default::default();
    };
    let market = &first.solution.market;
    [
        format!(
            "Varying {}, {}, from {} to {}",
            result.vary,
            result.meaning,
            value(first),
            value(last)
        ),
        format!("At the start: {}. Links: {}{}", setting(market), market.links, read_as(market)),
    ]
}

/// The figures of a row, by the names of their columns. They are `None` where there is no answer.
fn columns(solution: &Report) -> Vec<(String, Option<&Amount>)> {
    let firms = || {
        (1..=solution.market.members.len())
            .map(|number| (number, solution.firms.as_ref().map(|all| &all[number - 1])))
    };
    let quantities =
        firms().map(|(number, firm)| (format!("x{number}"), firm.map(|firm| &firm.quantity)));
    let prices = firms().map(|(number, firm)| (format!("p{number}"), firm.map(|firm| &firm.price)));
    let profits =
        firms().map(|(number, firm)| (format!("profit{number}"), firm.map(|firm| &firm.profit)));
    let totals = [
        ("price", &solution.price),
        ("total_output", &solution.total_output),
        ("consumer_surplus", &solution.consumer_surplus),
        ("welfare", &solution.welfare),
    ];
    quantities
        .chain(prices)
        .chain(profits)
        .chain(totals.map(|(name, total)| (name.to_owned(), total.as_ref())))
        .collect()
}

/// The kind of answer in a few words.
pub(super) fn kind(solution: &Report) -> String {
    let out = |is_deterred: bool, word: &str| {
        let firms = solution
            .kept_out
            .iter()
            .filter(|out| out.deterred == is_deterred)
            .map(|out| out.firm.to_string());
        Some(Vec::from_iter(firms).join(" "))
            .filter(|firms| !firms.is_empty())
            .map(|firms| format!("{firms} {word}"))
    };
    let flags = [
        (!solution.checks.passed, "CHECK FAILED"),
        (solution.status == Status::Irregular, "irregular"),
        (solution.status == Status::Corner && solution.firms.is_none(), "unsolved"),
        (solution.status == Status::Regular, "regular"),
        (solution.scope == Some(Scope::Local), "local"),
        (solution.several.is_some(), "several"),
    ];
    let flags = flags.into_iter().filter(|(holds, _)| *holds).map(|(_, word)| word.to_owned());
    Vec::from_iter(out(true, "deterred").into_iter().chain(out(false, "blockaded")).chain(flags))
        .join(", ")
}

/// A row for each value, in lines of about `width`.
pub fn sweep_text(result: &SweepResult, width: usize) -> String {
    let mut page = Page::new(width);
    let [title, start] = titles(result);
    page.section(&title, [start]);
    page.notes(&result.notes);
    let is_one_price = result.points.iter().all(|point| has_one_price(&point.solution.market));
    let firms = result.points.first().map_or(0, |first| first.solution.market.members.len());
    let shown = |solution| {
        let mut all = columns(solution);
        all.retain(|(name, _)| !name.contains('_'));
        all.drain(if is_one_price { firms..2 * firms } else { 3 * firms..3 * firms + 1 });
        all
    };
    let row = |place: usize| {
        let point = &result.points[place];
        let solution = &point.solution;
        let figures =
            shown(solution).into_iter().map(|(_, amount)| amount.map_or("-".to_owned(), decimal));
        [value(point), kind(solution)].into_iter().chain(figures).collect()
    };
    let names =
        result.points.iter().take(1).flat_map(|first| shown(&first.solution)).map(|(name, _)| name);
    let header =
        Vec::from_iter([result.vary.clone(), "Answer".to_owned()].into_iter().chain(names));
    page.table(&header, 2, (0..result.points.len()).map(row).collect());
    page.paragraph(FAINT, "No deviation of any size pays, except in a row that is marked local. --json has each answer in full, with what it assumes.");
    page.finish()
}

/// A row for each value, in decimals.
pub fn sweep_csv(result: &SweepResult) -> String {
    let mut csv = csv::Writer::from_writer(Vec::new());
    for (place, SweepPoint { value, solution, .. }) in result.points.iter().enumerate() {
        let (names, amounts): (Vec<_>, Vec<_>) = columns(solution).into_iter().unzip();
        if place == 0 {
            csv.serialize((&result.vary, "status", "scope", "answer", names, "format_version"))
                .expect("the header is flat");
        }
        let figures = Vec::from_iter(amounts.into_iter().map(|amount| amount?.to_f64()));
        csv.serialize((
            value.to_f64(),
            solution.status,
            solution.scope,
            kind(solution),
            figures,
            solution.version,
        ))
        .expect("every row has the same flat shape");
    }
    finished(csv)
}
