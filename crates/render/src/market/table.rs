//! Solved markets as CSV.

use kinkou_api::Fraction;
use kinkou_api::market::SolveResult;

use super::formula::Script::Plain;
use crate::escape;

pub const HEADER: &str = "structure,links,status,firm,name,sees,cost,quantity,profit,\
    quantity_decimal,profit_decimal,reaction,strategy,price,total_output,consumer_surplus,welfare,\
    reason,format_version,scope\n";

/// A row for each firm. Unless the answer is regular, its figures are empty.
pub fn item(result: &SolveResult, place: usize) -> String {
    let mut csv = csv::Writer::from_writer(Vec::new());
    let links = escape::cell(&result.market.links);
    for (at, member) in result.market.members.iter().enumerate() {
        let firm = result.firms.as_ref().map(|firms| &firms[at]);
        let (quantity, profit) = firm.map(|firm| (&firm.quantity, &firm.profit)).unzip();
        let sees: Vec<_> = member.sees.iter().map(usize::to_string).collect();
        let equation = |formula| Plain.equation(member.number, formula, &[]);
        let row = (
            (place, &links, result.status),
            (member.number, escape::cell(&member.name), sees.join(" "), &member.cost),
            (quantity, profit, quantity.map(Fraction::to_f64), profit.map(Fraction::to_f64)),
            firm.map(|firm| (equation(&firm.reaction), equation(&firm.strategy)))
                .unwrap_or_default(),
            (&result.price, &result.total_output, &result.consumer_surplus, &result.welfare),
            (&result.reason, result.version, result.scope),
        );
        csv.serialize(row).expect("every row has the same flat shape");
    }
    let bytes = csv.into_inner().expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("only text was written")
}
