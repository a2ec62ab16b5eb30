//! Solved markets as CSV.

use kinkou_api::market::{Amount, Formula, Report};

use super::formula::Script;
use crate::escape;

pub const HEADER: &str = "structure,links,status,firm,name,sees,cost,quantity,profit,\
    quantity_decimal,profit_decimal,reaction,strategy,price,total_output,consumer_surplus,welfare,\
    reason,format_version,scope,exact,fixed,firm_price,conditions\n";

/// A row for each firm. What the answer does not have is empty.
pub fn item(result: &Report, place: usize) -> String {
    let mut csv = csv::Writer::from_writer(Vec::new());
    let links = escape::cell(&result.market.links);
    let script = Script::plain(&result.market);
    let conditions = script.conditions(&result.conditions).join("; ");
    for (at, member) in result.market.members.iter().enumerate() {
        let firm = result.firms.as_ref().map(|firms| &firms[at]);
        let (quantity, profit) = firm.map(|firm| (&firm.quantity, &firm.profit)).unzip();
        let sees: Vec<_> = member.sees.iter().map(usize::to_string).collect();
        let equation = |formula: Option<&Formula<Amount>>| {
            formula.map(|formula| script.equation(member.number, formula, &[]))
        };
        let totals =
            [&result.price, &result.total_output, &result.consumer_surplus, &result.welfare];
        let row = (
            (place, &links, result.status),
            (member.number, escape::cell(&member.name), sees.join(" "), &member.cost),
            (
                quantity.map(cell),
                profit.map(cell),
                quantity.and_then(Amount::to_f64),
                profit.and_then(Amount::to_f64),
            ),
            firm.map(|firm| (equation(firm.reaction.as_ref()), equation(firm.strategy.as_ref())))
                .unwrap_or_default(),
            totals.map(|total| total.as_ref().map(cell)),
            (&result.reason, result.version, result.scope),
            (result.exact, &member.fixed, firm.map(|firm| cell(&firm.price)), &conditions),
        );
        csv.serialize(row).expect("every row has the same flat shape");
    }
    finished(csv)
}

/// An expression is text, even if it starts with a minus sign.
fn cell(amount: &Amount) -> String {
    if amount.number().is_some() { amount.to_string() } else { escape::cell(&amount.to_string()) }
}

pub fn finished(csv: csv::Writer<Vec<u8>>) -> String {
    let bytes = csv.into_inner().expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("only text was written")
}
