//! Two structures side by side, for a terminal and as a picture.

use anstyle::Style;
use kinkou_api::market::{Amount, CompareResult, Report};

use super::formula::{Script, has_one_price};
use super::links::{is_short, shown, signed};
use super::names::firm_label;
use super::sheet::sheet_picture;
use super::text::{read_as, reason, setting, totals};
use crate::Picture;
use crate::page::{Page, WARNING};

/// Both structures' figures and the change in each, in lines of about `width`.
pub fn compare_text(result: &CompareResult, width: usize) -> String {
    let mut page = Page::new(width);
    let sides = [("First", &result.first), ("Second", &result.second)];
    let links =
        sides.map(|(name, side)| format!("{name}: {}{}", side.market.links, read_as(&side.market)));
    page.section(&setting(&result.first.market), links);
    page.notes(&result.notes);
    let [first, second] = sides.map(|(_, side)| figures(side));
    let is_exact = first.iter().chain(&second).all(|(_, amount)| is_short(amount));
    let row = |(place, (name, _)): (usize, &(String, &Amount))| {
        let pair = [&first, &second].map(|side| side.get(place).map(|(_, amount)| *amount));
        let rise = pair[1].zip(pair[0]).map(|(then, now)| signed(&then.minus(now), is_exact));
        let cells = pair
            .map(|amount| amount.map(|amount| shown(amount, is_exact)))
            .into_iter()
            .chain([rise]);
        [name.clone()]
            .into_iter()
            .chain(cells.map(|cell| cell.unwrap_or_else(|| "-".to_owned())))
            .collect()
    };
    let rows: Vec<Vec<_>> =
        if first.is_empty() { &second } else { &first }.iter().enumerate().map(row).collect();
    let header = ["", "First", "Second", "Change"];
    if result.first.is_symbolic() {
        for row in rows {
            page.section(
                &row[0],
                header.iter().zip(&row).skip(1).map(|(side, cell)| format!("{side}: {cell}")),
            );
        }
    } else if !rows.is_empty() {
        page.table(&header, 1, rows);
    }
    for (name, side) in sides {
        let conditions = Script::plain(&side.market).conditions(&side.conditions);
        let holds =
            (!conditions.is_empty()).then(|| format!("It holds where {}.", conditions.join(", ")));
        let failure =
            (!side.checks.passed).then(|| "CHECK FAILED. Do not rely on this answer.".to_owned());
        let words = reason(side)
            .into_iter()
            .chain(holds)
            .chain(side.remarks.clone())
            .chain(side.verdict.clone())
            .chain(failure);
        let style = if side.checks.passed { Style::new() } else { WARNING };
        page.paragraph(style, &format!("{name}. {}", Vec::from_iter(words).join(" ")));
    }
    page.finish()
}

/// Both structures on one sheet.
pub fn compare_picture(result: &CompareResult) -> Picture {
    sheet_picture(&[result.first.clone(), result.second.clone()])
}

/// Every figure of an answer, by name.
fn figures(side: &Report) -> Vec<(String, &Amount)> {
    let firms = || side.market.members.iter().zip(side.firms.iter().flatten());
    let quantities = firms()
        .map(|(member, firm)| (format!("Quantity of {}", firm_label(member)), &firm.quantity));
    let prices =
        firms().map(|(member, firm)| (format!("Price of {}", firm_label(member)), &firm.price));
    let profits =
        firms().map(|(member, firm)| (format!("Profit of {}", firm_label(member)), &firm.profit));
    let prices = prices.filter(|_| !has_one_price(&side.market));
    quantities
        .chain(prices)
        .chain(profits)
        .chain(totals(side).map(|(name, total)| (name.to_owned(), total)))
        .collect()
}
