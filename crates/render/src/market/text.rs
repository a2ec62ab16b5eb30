//! A solved market for a terminal.

use anstyle::Style;
use kinkou_api::Fraction;
use kinkou_api::market::{Firm, Member, Setting, SolveResult};

use super::corner::{REMAINDER, remainder};
use super::formula::Script::Plain;
use super::names::firm_label;
use super::scope::local_warning;
use super::steps;
use crate::number::significant;
use crate::page::{FAINT, GOOD, Page, WARNING};

pub fn item(result: &SolveResult, place: Option<usize>, width: usize) -> String {
    let mut page = Page::new(width);
    let number = place.map_or(String::new(), |place| format!("Structure {place}: "));
    heading(&mut page, &number, &result.market);
    page.notes(&result.notes);
    answer(&mut page, result);
    if let Some(rest) = remainder(result) {
        heading(&mut page, &format!("{REMAINDER}: "), &rest.market);
        answer(&mut page, rest);
    }
    let gap = if place.is_some_and(|place| place > 1) { "\n\n" } else { "" };
    gap.to_owned() + &page.finish()
}

/// Describes the market, as in `3 firms, price 1 - Q, no costs`.
pub fn setting(market: &Setting) -> String {
    let costs: Vec<_> = market.members.iter().map(|member| member.cost.to_string()).collect();
    let costs = match market.members.iter().all(|member| member.cost.0.is_zero()) {
        true => "no costs".to_owned(),
        false => format!("costs {}", costs.join(", ")),
    };
    let firms = if market.members.len() == 1 { "firm" } else { "firms" };
    format!("{} {firms}, price {}, {costs}", market.members.len(), Plain.demand(market))
}

pub fn heading(page: &mut Page, lead: &str, market: &Setting) {
    let links = format!("Links: {}{}", market.links, read_as(market));
    page.section(&format!("{lead}{}", setting(market)), [links]);
}

/// What follows the links, to say how they were read.
pub fn read_as(market: &Setting) -> String {
    market.notation.map_or(String::new(), |notation| format!(" (read as {notation})"))
}

/// A fraction, followed by its decimal unless it is a whole number.
pub fn figure(number: &Fraction) -> String {
    if number.0.is_int() { number.to_string() } else { format!("{number} ({})", decimal(number)) }
}

pub fn decimal(number: &Fraction) -> String {
    significant(number.to_f64(), 4)
}

/// Why there is no ordinary answer, after `Irregular.` or `Corner.`
pub fn reason(result: &SolveResult) -> Option<String> {
    let (first, rest) = result.status.name().split_at(1);
    result.reason.as_ref().map(|reason| format!("{}{rest}. {reason}", first.to_uppercase()))
}

/// The figures of the whole market, by name.
pub fn totals(result: &SolveResult) -> impl Iterator<Item = (&'static str, &Fraction)> {
    let names = ["Price", "Total output", "Consumer surplus", "Welfare"];
    let figures = [&result.price, &result.total_output, &result.consumer_surplus, &result.welfare];
    names.into_iter().zip(figures.into_iter().flatten())
}

fn answer(page: &mut Page, result: &SolveResult) {
    for (title, lines) in steps::sections(result, Plain) {
        page.section(
            &title,
            lines.into_iter().map(|(words, formula)| format!("{words} {formula}")),
        );
    }
    if let Some(firms) = &result.firms {
        figures(page, result, firms);
        let has_forecasts = firms.iter().any(|firm| !firm.forecasts.is_empty());
        let mark =
            if has_forecasts { "; ᵉ marks a quantity that the firm only forecasts" } else { "" };
        page.section(&format!("Reaction functions{mark}"), Plain.reactions(&result.market, firms));
        page.section("Strategies, in what each firm sees", Plain.strategies(&result.market, firms));
    }
    reason(result).iter().for_each(|reason| page.paragraph(WARNING, reason));
    checks(page, result);
}

fn figures(page: &mut Page, result: &SolveResult, firms: &[Firm]) {
    let row = |(member, firm): (&Member, &Firm)| {
        let quantity = &firm.quantity;
        let profit = &firm.profit;
        let figures =
            [quantity.to_string(), decimal(quantity), profit.to_string(), decimal(profit)];
        [firm_label(member), spans(&member.sees)].into_iter().chain(figures).collect()
    };
    let rows = result.market.members.iter().zip(firms).map(row).collect();
    page.table(&["Firm", "Sees", "Quantity", "≈", "Profit", "≈"], 2, rows);
    page.lines(totals(result).map(|(name, number)| format!("{name:16}  {}", figure(number))));
}

/// Lists numbers with runs of three or more shortened, as in `1-4 7`.
fn spans(numbers: &[usize]) -> String {
    let span = |run: &[usize]| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        _ => run.iter().map(usize::to_string).collect::<Vec<_>>().join(" "),
    };
    let spans: Vec<_> = numbers.chunk_by(|a, b| a + 1 == *b).map(span).collect();
    if spans.is_empty() { "-".to_owned() } else { spans.join(" ") }
}

fn checks(page: &mut Page, result: &SolveResult) {
    let checks = &result.checks;
    let (style, words) = match (checks.forms_agree, checks.first_order_conditions) {
        (true, Some(true)) if result.corner.is_some() => return,
        (true, Some(true)) => match local_warning(result) {
            Some(warning) => (WARNING, warning),
            None => (
                GOOD,
                "Checked: both forms give these quantities, and no deviation of any size pays.",
            ),
        },
        (true, None) => {
            (FAINT, "Checked: reaction functions and strategies both fail at that firm.")
        }
        (true, Some(false)) => (
            WARNING,
            "CHECK FAILED: a first-order condition does not hold. Do not rely on this answer.",
        ),
        (false, _) => {
            (WARNING, "CHECK FAILED: the two forms disagree. Do not rely on this answer.")
        }
    };
    page.paragraph(style, words);
    let forms =
        [("reaction functions", &checks.by_reactions), ("strategies", &checks.by_strategies)];
    for (form, quantities) in forms.into_iter().filter(|_| !checks.forms_agree) {
        let list =
            quantities.as_ref().map(|all| all.iter().map(Fraction::to_string).collect::<Vec<_>>());
        let list = list.map_or("no quantities".to_owned(), |list| list.join(", "));
        page.paragraph(Style::new(), &format!("The {form} give {list}."));
    }
}

#[cfg(test)]
mod tests {
    use kinkou_api::market::SolveRequest;

    #[test]
    fn forms_that_disagree_are_both_shown() {
        let mut request = SolveRequest::default();
        request.structure = "1>2".to_owned();
        let mut result = request.run().unwrap();
        result.checks.forms_agree = false;
        result.checks.by_strategies =
            result.firms.as_ref().map(|firms| vec![firms[1].quantity.clone()]);
        let text = super::item(&result, None, 100);
        assert!(text.contains("CHECK FAILED") && text.contains("The strategies give 1/4."));
        assert!(text.contains("The reaction functions give no quantities."));
    }
}
