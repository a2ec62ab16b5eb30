//! Choosing from a crowd, for a terminal.

use anstyle::Style;
use kinkou_api::Figure;
use kinkou_api::janken::{CrowdResult, DecisiveThrow, RuleResult};

use super::words::fraction_and_decimal;
use crate::number::{grouped, percent, significant};
use crate::page::{FAINT, GOOD, Page, STRONG};

/// If a throw is decisive less often than this, its chance of a tie is written as `1 - p`, so that
/// it does not round to 1.
const RARELY_DECISIVE: f64 = 1e-3;

/// A course is listed until a further throw is needed less often than this.
const SELDOM_NEEDED: f64 = 0.001;
/// For up to this many players, the chance of each number removed is listed.
const FEW_PLAYERS: usize = 12;

fn throws(count: &Figure) -> String {
    format!("{} throw{}", fraction_and_decimal(count), if count.to_f64() == 1.0 { "" } else { "s" })
}

/// The rule that was asked about beside the others, in lines of about `width`.
pub fn crowd_text(result: &CrowdResult, width: usize) -> String {
    let mut page = Page::new(width);
    let players = grouped(result.players);
    let grouping = |group: usize| {
        if group >= result.players {
            "all together".to_owned()
        } else {
            format!("in groups of {group}")
        }
    };
    let asked = &result.asked;
    let how = grouping(result.group.unwrap_or(result.players));
    page.paragraph(
        STRONG,
        &format!(
            "One of {players} by {}, {how}, takes {} on average.",
            asked.rule,
            throws(&asked.expected_throws)
        ),
    );
    let row = |rule: &RuleResult| {
        let tie = match rule.decisive_probability.to_f64() {
            rare @ ..RARELY_DECISIVE => format!("1 - {}", significant(rare, 3)),
            _ => fraction_and_decimal(&rule.tie_probability),
        };
        vec![
            rule.rule.to_owned(),
            tie,
            significant(rule.mean_removed.to_f64(), 3),
            fraction_and_decimal(&rule.expected_throws),
            rule.best.group.to_string(),
            fraction_and_decimal(&rule.best.expected_throws),
        ]
    };
    let header = [
        "Rule",
        "First throw ties",
        "Removes",
        &format!("Throws, {how}"),
        "Best group",
        "Throws at best",
    ];
    page.table(&header, 1, result.rules.iter().map(row).collect());
    let quickest = &result.quickest;
    page.paragraph(
        GOOD,
        &format!(
            "Quickest: {}, {}, in {}.",
            quickest.rule,
            grouping(quickest.group),
            throws(&quickest.expected_throws)
        ),
    );
    page.paragraph(
        Style::new(),
        &format!(
            "Splitting into two teams as equal as can be, with two signs, takes {}.",
            throws(&result.two_teams)
        ),
    );

    removals(&mut page, result);

    if let Some(bias) = &asked.bias {
        let chance = bias.bias.to_f64();
        let fair = format!("1/{}", result.players);
        page.paragraph(STRONG, &format!("If everyone else shows a favourite sign with chance {chance}, one player who knows it can beat the fair {fair}:"));
        let throws = |throws: &Option<Figure>| {
            throws.as_ref().map_or("never ends".to_owned(), fraction_and_decimal)
        };
        let row = |rule: &RuleResult| {
            let bias = rule.bias.as_ref()?;
            let name = rule.rule.to_owned();
            let sign = bias.best_sign.to_owned();
            Some(vec![
                name,
                sign,
                fraction_and_decimal(&bias.win_probability),
                throws(&bias.expected_throws),
                throws(&bias.expected_throws_if_all_biased),
            ])
        };
        page.table(
            &["Rule", "First sign", "Is chosen", "Throws", "If all are biased"],
            2,
            result.rules.iter().filter_map(row).collect(),
        );
        page.paragraph(FAINT, "Under majority it pays to join the favourite, and a crowd that all join it only ties. Under minority it pays to leave it, which breaks the tie.");
    }
    let exact = if result.exact {
        "--json has the exact fractions."
    } else {
        "With over 100 players the figures are from floating point."
    };
    page.paragraph(FAINT, &format!("In groups, every group's throw counts. {exact}"));
    page.finish()
}

/// How many are removed at each throw.
fn removals(page: &mut Page, result: &CrowdResult) {
    let players = result.removed.len();
    let who =
        if players < result.players { format!("one group of {players}") } else { grouped(players) };
    page.paragraph(
        STRONG,
        &format!("How {who} by {} comes down to one, on average", result.asked.rule),
    );
    let mut left = players as f64;
    let row = |(place, throw): (usize, &DecisiveThrow)| {
        left -= throw.removed.to_f64();
        let figures = [throw.throws.to_f64(), throw.removed.to_f64(), left]
            .map(|figure| significant(figure, 3));
        [(place + 1).to_string(), percent(throw.needed.to_f64(), 1)]
            .into_iter()
            .chain(figures)
            .collect()
    };
    let listed = result.course.iter().take_while(|throw| throw.needed.to_f64() >= SELDOM_NEEDED);
    page.table(
        &["Decisive throw", "Needed", "Throws, with ties", "Removed", "Left"],
        1,
        listed.enumerate().map(row).collect(),
    );
    if players <= FEW_PLAYERS {
        let possible =
            result.removed.iter().enumerate().filter(|(_, chance)| chance.to_f64() > 0.0);
        let rows = possible
            .map(|(removed, chance)| vec![removed.to_string(), fraction_and_decimal(chance)]);
        page.table(&["Removed by the first throw", "Chance"], 1, rows.collect());
    }
}
