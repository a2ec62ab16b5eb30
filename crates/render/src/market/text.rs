//! A solved market for a terminal.

use anstyle::Style;
use kinkou_api::listed;
use kinkou_api::market::{Amount, Compete, FirmReport, Member, Report, Scope, Setting, Spelling};

use super::corner::{REMAINDER, remainder};
use super::formula::{Script, has_one_price};
use super::names::firm_label;
use super::steps;
use crate::number::{counted, significant};
use crate::page::{FAINT, GOOD, Page, WARNING};

pub fn item(result: &Report, place: Option<usize>, width: usize) -> String {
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
pub fn setting(market: &Setting<Amount>) -> String {
    let list = |what: &str, of: fn(&Member<Amount>) -> &Amount| {
        let all = || market.members.iter().map(of);
        all()
            .any(|cost| !cost.is_zero())
            .then(|| format!("{what} {}", Vec::from_iter(all().map(Amount::to_string)).join(", ")))
    };
    let firms = counted(market.members.len(), "firm");
    let setting_prices = if market.compete == Compete::Prices { " setting prices" } else { "" };
    let demand = Script::plain(market).demand();
    let price = if has_one_price(market) {
        format!("price {demand}")
    } else {
        format!("price {demand} for a firm that makes x")
    };
    let fixed = list("fixed costs", |member| &member.fixed);
    let none = if fixed.is_some() { "no costs per unit" } else { "no costs" };
    let costs = list("costs", |member| &member.cost).unwrap_or_else(|| none.to_owned());
    Vec::from_iter([firms + setting_prices, price, costs].into_iter().chain(fixed)).join(", ")
}

pub fn heading(page: &mut Page, lead: &str, market: &Setting<Amount>) {
    let links = format!("Links: {}{}", market.links, read_as(market));
    page.section(&format!("{lead}{}", setting(market)), [links]);
}

/// What follows the links, to say how they were read.
pub fn read_as(market: &Setting<Amount>) -> String {
    market.notation.map_or(String::new(), |notation| format!(" (read as {notation})"))
}

/// A figure, followed by its decimal unless it is a whole number or has letters.
pub fn figure(amount: &Amount) -> String {
    let written = amount.written(Spelling::Plain);
    let is_plain =
        amount.fraction().map_or(written == amount.to_string(), |fraction| fraction.is_int());
    if is_plain { written } else { format!("{written} ({})", decimal(amount)) }
}

/// Four digits of a number. An expression is given whole.
pub fn decimal(amount: &Amount) -> String {
    amount.to_f64().map_or_else(|| amount.to_string(), |number| significant(number, 4))
}

/// The verdict, if only small deviations were ruled out.
pub fn local_warning(result: &Report) -> Option<&str> {
    result.verdict.as_deref().filter(|_| result.scope == Some(Scope::Local))
}

/// Where the structure stands in the paper's table, and what is printed there.
pub fn paper_row(result: &Report) -> Option<String> {
    let paper = result.paper.as_ref()?;
    let renumbered = match paper.numbers {
        [1, 2, 3, 4] => String::new(),
        numbers => format!(
            ", which numbers these firms {} and so has the links {}",
            listed(&numbers),
            paper.links
        ),
    };
    Some(format!(
        "This is row {} of the table in Ishizuchi (2014){renumbered}. For a price of 1 - Q and no costs, it gives them {}.",
        paper.row,
        listed(&paper.quantities)
    ))
}

/// Why there is no ordinary answer, after `Irregular.` or `Corner.`
pub fn reason(result: &Report) -> Option<String> {
    let (first, rest) = result.status.name().split_at(1);
    result.reason.as_ref().map(|reason| format!("{}{rest}. {reason}", first.to_uppercase()))
}

/// The figures of the whole market, by name.
pub fn totals(result: &Report) -> impl Iterator<Item = (&'static str, &Amount)> {
    let price = if has_one_price(&result.market) { "Price" } else { "Mean price" };
    let names = [price, "Total output", "Consumer surplus", "Welfare"];
    let figures = [&result.price, &result.total_output, &result.consumer_surplus, &result.welfare];
    names.into_iter().zip(figures.into_iter().flatten())
}

/// The figures that each firm has, by name.
pub fn columns(market: &Setting<Amount>) -> Vec<Column> {
    let price: Option<Column> = (!has_one_price(market)).then_some(("Price", |firm| &firm.price));
    let ends: [Column; 2] = [("Quantity", |firm| &firm.quantity), ("Profit", |firm| &firm.profit)];
    [Some(ends[0]), price, Some(ends[1])].into_iter().flatten().collect()
}

type Column = (&'static str, fn(&FirmReport) -> &Amount);

fn answer(page: &mut Page, result: &Report) {
    let script = Script::plain(&result.market);
    for (title, lines) in steps::sections(result, script) {
        page.section(
            &title,
            lines.into_iter().map(|(words, formula)| format!("{words} {formula}")),
        );
    }
    if let Some(firms) = &result.firms {
        if result.is_symbolic() {
            expressions(page, result, firms)
        } else {
            figures(page, result, firms)
        }
        let has_forecasts = firms.iter().any(|firm| !firm.forecasts.is_empty());
        let choice = if result.market.compete == Compete::Prices { "price" } else { "quantity" };
        let mark = if has_forecasts {
            format!("; ᵉ marks a {choice} that the firm only forecasts")
        } else {
            String::new()
        };
        let near = if result.kept_out.is_empty() { "" } else { ", near the equilibrium" };
        page.section(&format!("Reaction functions{near}{mark}"), script.reactions(firms));
        page.section(
            &format!("Strategies{near}, in what each firm sees"),
            script.strategies(firms),
        );
    }
    paper_row(result).iter().for_each(|row| page.paragraph(FAINT, row));
    reason(result).iter().chain(&result.remarks).for_each(|words| page.paragraph(WARNING, words));
    checks(page, result);
}

fn figures(page: &mut Page, result: &Report, firms: &[FirmReport]) {
    let columns = columns(&result.market);
    let row = |(member, firm): (&Member<Amount>, &FirmReport)| {
        let figures = columns
            .iter()
            .flat_map(|(_, of)| [of(firm).written(Spelling::Plain), decimal(of(firm))]);
        [firm_label(member), spans(&member.sees)].into_iter().chain(figures).collect()
    };
    let header = Vec::from_iter(
        ["Firm", "Sees"].into_iter().chain(columns.iter().flat_map(|(name, _)| [*name, "≈"])),
    );
    page.table(&header, 2, result.market.members.iter().zip(firms).map(row).collect());
    page.lines(totals(result).map(|(name, number)| format!("{name:16}  {}", figure(number))));
}

fn expressions(page: &mut Page, result: &Report, firms: &[FirmReport]) {
    let script = Script::plain(&result.market);
    page.section("Quantities", script.quantities(firms));
    if !has_one_price(&result.market) {
        page.section("Prices", script.prices(firms));
    }
    let profits = result.market.members.iter().zip(firms);
    page.section(
        "Profits",
        profits.map(|(member, firm)| format!("Firm {}: {}", firm_label(member), firm.profit)),
    );
    page.section("The market", totals(result).map(|(name, total)| format!("{name}: {total}")));
    page.section("This holds where", script.conditions(&result.conditions));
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

fn checks(page: &mut Page, result: &Report) {
    let checks = &result.checks;
    let (style, words) = match (&result.verdict, checks.passed) {
        (Some(verdict), true) => {
            (if result.scope == Some(Scope::Global) { GOOD } else { WARNING }, verdict.as_str())
        }
        (None, true) if checks.first_order_conditions.is_some() => return,
        (None, true) => {
            (FAINT, "Checked: reaction functions and strategies both fail at that firm.")
        }
        _ if checks.forms_agree => (
            WARNING,
            "CHECK FAILED: some firm's choice is not its best. Do not rely on this answer.",
        ),
        _ => (WARNING, "CHECK FAILED: the two forms disagree. Do not rely on this answer."),
    };
    page.paragraph(style, words);
    let forms =
        [("reaction functions", &checks.by_reactions), ("strategies", &checks.by_strategies)];
    for (form, quantities) in forms.into_iter().filter(|_| !checks.forms_agree) {
        let list =
            quantities.as_ref().map(|all| all.iter().map(ToString::to_string).collect::<Vec<_>>());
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
        let solved = request.run().unwrap();
        let mut result = solved.report;
        result.checks.passed = false;
        result.checks.forms_agree = false;
        result.checks.by_strategies = solved.firms.map(|firms| vec![firms[1].quantity.clone()]);
        let text = super::item(&result, None, 100);
        assert!(text.contains("CHECK FAILED") && text.contains("The strategies give 1/4."));
        assert!(text.contains("The reaction functions give no quantities."));
    }
}
