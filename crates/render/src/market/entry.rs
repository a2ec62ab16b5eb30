//! The steps in which an incumbent decides whether to keep an entrant out.

use kinkou_api::market::{Amount, Entry, FirmReport, Plan, Spelling};

use super::formula::{Script, Section};
use crate::number::significant;

pub fn sections(entry: &Entry, firms: &[FirmReport], script: Script<'_>) -> [Section; 2] {
    [limit(entry, script), choice(entry, firms, script)]
}

fn limit(entry: &Entry, script: Script<'_>) -> Section {
    let Entry { incumbent, entrant, .. } = *entry;
    let market = script.market;
    let own = script.variable(entrant);
    let slope = match script.number(&market.demand[1]) {
        one if one == "1" => String::new(),
        slope if script.is_latex() => format!("{slope} \\cdot "),
        slope => format!("{slope} * "),
    };
    let member = market.members.iter().find(|member| member.number == entrant);
    let fixed = member.map(|member| script.number(&member.fixed)).unwrap_or_default();
    let at_least = if script.is_latex() { "\\ge" } else { ">=" };
    let lines = [
        ("On its reaction function it earns", format!("{slope}{own}^2 - {fixed}")),
        ("That is nothing at", format!("{own} = {}", figure(&entry.break_even, script))),
        (
            "So it stays out if",
            format!("{} {at_least} {}", script.variable(incumbent), figure(&entry.limit, script)),
        ),
    ];
    let title = format!(
        "Firm {entrant} enters only if it more than covers its fixed cost. That gives firm {incumbent} a limit quantity."
    );
    (title, lines.map(|(words, formula)| (words.to_owned(), formula)).into())
}

fn choice(entry: &Entry, firms: &[FirmReport], script: Script<'_>) -> Section {
    let quantity = |amount: &Amount| {
        format!("{} = {}", script.variable(entry.incumbent), figure(amount, script))
    };
    let profit = |plan: &Plan| figure(&plan.profit, script);
    let mut lines = vec![("With no rival it would make", quantity(&entry.alone))];
    if entry.keeping_out.quantity == entry.alone {
        lines.push(("That already keeps the entrant out, and earns", profit(&entry.keeping_out)));
    } else {
        lines.push((
            "That is below the limit. The limit quantity earns",
            profit(&entry.keeping_out),
        ));
    }
    let title = match &entry.letting_in {
        Some(plan) => {
            lines.push(("Letting the entrant in, it does best with", quantity(&plan.quantity)));
            lines.push(("That earns", profit(plan)));
            "compares keeping the entrant out with letting it in."
        }
        None => {
            "has no peak of profit below the limit, so it can only keep the entrant out, or stay out itself."
        }
    };
    let earns = |plan: &Plan| plan.profit.number().is_some_and(|profit| profit.is_positive());
    if !entry.letting_in.iter().chain([&entry.keeping_out]).any(earns) {
        lines.push(("It does at least as well by staying out, which earns", "0".to_owned()));
    }
    lines.push(("So the firms make", script.quantities(firms).join(", ")));
    let lines = lines.into_iter().map(|(words, formula)| (words.to_owned(), formula));
    (format!("Firm {} {title}", entry.incumbent), lines.collect())
}

/// A number, followed by its decimal unless it is whole or is one already.
fn figure(amount: &Amount, script: Script<'_>) -> String {
    let is_rounded =
        amount.fraction().is_none() && amount.written(Spelling::Plain) == amount.to_string();
    if is_rounded || amount.fraction().is_some_and(|fraction| fraction.is_int()) {
        return script.number(amount);
    }
    let decimal = significant(amount.to_f64().unwrap_or_default(), 4);
    let sign = match decimal.parse().ok() == amount.to_f64() {
        true => "=",
        false if script.is_latex() => "\\approx",
        false => "≈",
    };
    format!("{} {sign} {decimal}", script.number(amount))
}
