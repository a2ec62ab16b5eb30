//! Who gains from each link, for a terminal.

use kinkou_api::market::{Amount, Difference, LinkChange, LinksReport};

use super::text::{decimal, heading, reason};
use crate::page::{FAINT, GOOD, Page, WARNING};

/// If any fraction is longer than this, the table has decimals.
const LONGEST: usize = 14;

/// The change for every firm and for consumers from each link, in lines of about `width`.
pub fn links_report_text(result: &LinksReport, width: usize) -> String {
    let mut page = Page::new(width);
    let now = &result.now;
    heading(&mut page, "", &now.market);
    page.notes(&result.notes);
    let (Some(firms), Some(surplus)) = (&now.firms, &now.consumer_surplus) else {
        page.paragraph(WARNING, &reason(now).unwrap_or_default());
        page.paragraph(
            WARNING,
            "So there are no profits to compare, and stability is not defined.",
        );
        return page.finish();
    };
    let name = |firm: usize| &now.market.members[firm - 1].name;
    let title = |change: &LinkChange<Amount>| {
        format!("{} {}>{}", change.action, name(change.leader), name(change.follower))
    };
    let figures = |by: &Difference<Amount>| {
        [&by.profits[..], std::slice::from_ref(&by.consumer_surplus)].concat()
    };
    let counted: Vec<_> =
        result.changes.iter().filter_map(|c| Some((c, figures(c.difference.as_ref()?)))).collect();
    let names = now.market.members.iter().map(|member| format!("Firm {}", member.name));
    let names: Vec<_> = names.chain(["Consumers".to_owned()]).collect();
    let levels =
        Vec::from_iter(firms.iter().map(|firm| firm.profit.clone()).chain([surplus.clone()]));
    if now.is_symbolic() {
        let lines = |all: &[Amount]| {
            Vec::from_iter(names.iter().zip(all).map(|(name, amount)| format!("{name}: {amount}")))
        };
        page.section("Profits as it is", lines(&levels));
        counted.iter().for_each(|(change, all)| {
            page.section(&format!("The rise from {}", title(change)), lines(all))
        });
    } else {
        let is_exact = counted.iter().flat_map(|(_, all)| all).all(is_short);
        let mut rows = vec![
            ["as it is".to_owned()]
                .into_iter()
                .chain(levels.iter().map(|level| shown(level, is_exact)))
                .collect(),
        ];
        for (change, figures) in &counted {
            let mark = match change.status {
                "corner" => " (corner)",
                _ if change.upsets => " *",
                _ => "",
            };
            rows.push(
                [title(change) + mark]
                    .into_iter()
                    .chain(figures.iter().map(|rise| signed(rise, is_exact)))
                    .collect(),
            );
        }
        page.table(&[vec!["Profit".to_owned()], names].concat(), 1, rows);
        if !is_exact {
            page.paragraph(FAINT, "The figures are rounded here, and in full in --json.");
        }
    }

    let uncounted =
        result.changes.iter().filter_map(|c| Some(format!("{}: {}", title(c), c.reason.as_ref()?)));
    let uncounted: Vec<_> = uncounted.collect();
    if !uncounted.is_empty() {
        page.section("Changes that do not count", uncounted);
    }
    let why = |(change, figures): &(&LinkChange<Amount>, Vec<Amount>)| {
        let gains = |firm: &usize| is_gain(&figures[firm - 1]);
        let winners: Vec<_> =
            [change.leader, change.follower].into_iter().filter(gains).map(name).collect();
        let who = match (&winners[..], change.action) {
            ([one], "add") => format!("firm {one} gains, and the other end does not lose"),
            ([one], _) => format!("firm {one} gains by cutting it"),
            _ => "both ends gain".to_owned(),
        };
        format!("* {}: {who}", title(change))
    };
    if result.pairwise_stable.is_none() {
        let why = reason(now).unwrap_or_else(|| "Who gains depends on the numbers.".to_owned());
        page.paragraph(WARNING, &format!("{why} So stability is not judged."));
    } else if result.pairwise_stable == Some(true) {
        page.paragraph(GOOD, "Pairwise stable: neither end of a link gains by cutting it, and no new link helps one end without hurting the other.");
    } else {
        page.section(
            "Not pairwise stable",
            counted.iter().filter(|(change, _)| change.upsets).map(why),
        );
    }
    page.finish()
}

fn is_gain(rise: &Amount) -> bool {
    rise.number().is_some_and(|rise| rise.is_positive())
}

/// Whether it is a fraction that fits in a table.
pub fn is_short(amount: &Amount) -> bool {
    amount.fraction().is_some_and(|fraction| fraction.to_string().len() <= LONGEST)
}

pub fn shown(amount: &Amount, is_exact: bool) -> String {
    if is_exact { amount.to_string() } else { decimal(amount) }
}

pub fn signed(rise: &Amount, is_exact: bool) -> String {
    format!("{}{}", if is_gain(rise) { "+" } else { "" }, shown(rise, is_exact))
}
