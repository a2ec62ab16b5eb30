//! Who gains from each link, for a terminal.

use kinkou_algebra::Rational;
use kinkou_api::Fraction;
use kinkou_api::market::{Difference, LinkChange, LinksResult};

use super::text::{decimal, heading, reason};
use crate::page::{FAINT, GOOD, Page, WARNING};

/// If any fraction is longer than this, the table has decimals.
const LONGEST: usize = 14;

/// The change for every firm and for consumers from each link, in lines of about `width`.
pub fn links_text(result: &LinksResult, width: usize) -> String {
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
    let title = |change: &LinkChange| {
        format!("{} {}>{}", change.action, name(change.leader), name(change.follower))
    };
    let figures =
        |by: &Difference| [&by.profits[..], std::slice::from_ref(&by.consumer_surplus)].concat();
    let counted: Vec<_> =
        result.changes.iter().filter_map(|c| Some((c, figures(c.difference.as_ref()?)))).collect();
    let is_exact = counted.iter().flat_map(|(_, all)| all).all(|x| x.to_string().len() <= LONGEST);
    let shown = |number: &Fraction| if is_exact { number.to_string() } else { decimal(number) };
    let signed = |number: &Fraction| {
        format!("{}{}", if number.0 > Rational::ZERO { "+" } else { "" }, shown(number))
    };

    let levels = firms.iter().map(|firm| &firm.profit).chain([surplus]).map(shown);
    let mut rows = vec![["as it is".to_owned()].into_iter().chain(levels).collect()];
    for (change, figures) in &counted {
        let label = title(change) + if change.upsets { " *" } else { "" };
        rows.push([label].into_iter().chain(figures.iter().map(signed)).collect());
    }
    let names = now.market.members.iter().map(|member| format!("Firm {}", member.name));
    let header: Vec<_> =
        ["Profit".to_owned()].into_iter().chain(names).chain(["Consumers".to_owned()]).collect();
    page.table(&header, 1, rows);
    if !is_exact {
        page.paragraph(FAINT, "The figures are rounded here, and exact in --json.");
    }

    let uncounted =
        result.changes.iter().filter_map(|c| Some(format!("{}: {}", title(c), c.reason.as_ref()?)));
    let uncounted: Vec<_> = uncounted.collect();
    if !uncounted.is_empty() {
        page.section("Changes that do not count", uncounted);
    }
    let why = |(change, figures): &(&LinkChange, Vec<Fraction>)| {
        let gains = |firm: &usize| figures[firm - 1].0 > Rational::ZERO;
        let winners: Vec<_> =
            [change.leader, change.follower].into_iter().filter(gains).map(name).collect();
        let who = match (&winners[..], change.action) {
            ([one], "add") => format!("firm {one} gains, and the other end does not lose"),
            ([one], _) => format!("firm {one} gains by cutting it"),
            _ => "both ends gain".to_owned(),
        };
        format!("* {}: {who}", title(change))
    };
    if result.pairwise_stable == Some(true) {
        page.paragraph(GOOD, "Pairwise stable: neither end of a link gains by cutting it, and no new link helps one end without hurting the other.");
    } else {
        page.section(
            "Not pairwise stable",
            counted.iter().filter(|(change, _)| change.upsets).map(why),
        );
    }
    page.finish()
}
