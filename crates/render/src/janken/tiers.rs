//! A tier list for a terminal.

use kinkou_api::janken::{SolveResult, TierList, TieredSign};

use super::words::Units;
use crate::number::percent;
use crate::page::{FAINT, Page, STRONG};

/// The most signs that are listed.
const MOST_ROWS: usize = 200;

pub fn tiers(page: &mut Page, result: &SolveResult, list: &TierList) {
    let units = Units::of(result);
    page.paragraph(STRONG, &format!("Against the field, as in {}", list.source));
    let row = |sign: &TieredSign| {
        let [best, worst] = sign.tiers;
        let mut row =
            vec![sign.tier.map_or("?".to_owned(), |tier| format!("{tier:?}")), sign.name.clone()];
        row.extend(sign.usage.as_ref().map(|usage| percent(usage.to_f64(), 1)));
        row.push(units.level(&sign.score));
        if let Some([low, high]) = &sign.interval {
            row.push(format!("{} to {}", units.level(low), units.level(high)));
            row.push(if best == worst {
                format!("{best:?}")
            } else {
                format!("{best:?} to {worst:?}")
            });
        }
        row
    };
    let mut header = vec!["Tier", "Sign"];
    header.extend(result.columns.is_none().then_some("Usage"));
    header.push("Score");
    header.extend(result.counted.iter().flat_map(|_| ["90% interval", "Could be"]));
    page.table(&header, 2, list.signs.iter().take(MOST_ROWS).map(row).collect());
    let middle = if result.columns.is_some() { "the rows' mean" } else { "even" };
    let unknown = if list.signs.iter().any(|sign| sign.tier.is_none()) {
        " A sign marked ? has too few games to be placed."
    } else {
        ""
    };
    page.paragraph(
        FAINT,
        &format!(
            "Tier B is within 2% of the table's scale of {middle}, and A and C within 5%.{unknown}"
        ),
    );
}
