//! Solved markets as Maxima assignments.

use kinkou_api::market::{Amount, Member, Report, Spelling};

use super::corner::remainder;
use super::formula::{Script, has_one_price};
use super::text::local_warning;

use crate::escape::quoted;

/// Assigns one market's results to variables. For a structure from a file, they go into arrays at
/// the index `place`.
pub fn item(result: &Report, place: Option<usize>) -> String {
    let index = place.map_or(String::new(), |place| format!("[{place}]"));
    let assigned = |prefix: &str, result| -> String {
        let line = |(name, value)| format!("{prefix}{name}{index}: {value}$\n");
        values(result).into_iter().map(line).collect()
    };
    let lead = match place {
        None | Some(1) => format!("/* {}, version {} */\n", result.format, result.version),
        _ => "\n".to_owned(),
    };
    lead + &assigned("", result)
        + &remainder(result).map(|rest| assigned("remainder_", rest)).unwrap_or_default()
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", "))
}

fn values(result: &Report) -> Vec<(&'static str, String)> {
    let members = &result.market.members;
    let script = Script { spelling: Spelling::Maxima, market: &result.market };
    let leader = |leader: &Member<Amount>| {
        let followers = members.iter().filter(|member| member.sees.contains(&leader.number));
        let followers: Vec<_> = followers.map(|member| member.number).collect();
        (!followers.is_empty()).then(|| list([leader.number.to_string(), list(followers)]))
    };
    let mut values = vec![
        ("links", list(members.iter().filter_map(leader)).replace(' ', "")),
        ("firm_names", list(members.iter().map(|member| quoted(&member.name)))),
        ("demand", script.demand()),
        ("costs", list(members.iter().map(|member| script.number(&member.cost)))),
        ("market_status", quoted(result.status.name())),
        ("checks_passed", result.checks.passed.to_string()),
    ];
    values.extend(result.scope.map(|scope| ("market_scope", quoted(scope.name()))));
    values.extend(local_warning(result).map(|warning| ("market_warning", quoted(warning))));
    if !result.notes.is_empty() {
        values.push(("market_notes", list(result.notes.iter().map(|note| quoted(note)))));
    }
    if members.iter().any(|member| !member.fixed.is_zero()) {
        values.push(("fixed_costs", list(members.iter().map(|member| &member.fixed))));
    }
    if !result.conditions.is_empty() {
        values.push(("conditions", list(script.conditions(&result.conditions))));
    }
    if !result.remarks.is_empty() {
        values.push(("market_remarks", list(result.remarks.iter().map(|remark| quoted(remark)))));
    }
    values.extend(result.reason.as_ref().map(|reason| ("reason", quoted(reason))));
    if let Some(firms) = &result.firms {
        values.extend([
            ("reactions", list(script.reactions(firms))),
            ("strategies", list(script.strategies(firms))),
            ("quantities", list(script.quantities(firms))),
            ("profits", list(firms.iter().map(|firm| script.number(&firm.profit)))),
        ]);
        values.extend(
            (!has_one_price(&result.market)).then(|| ("prices", list(script.prices(firms)))),
        );
    }
    let totals = [
        ("price", &result.price),
        ("total_output", &result.total_output),
        ("consumer_surplus", &result.consumer_surplus),
        ("welfare", &result.welfare),
    ];
    values.extend(
        totals.into_iter().filter_map(|(name, total)| Some((name, script.number(total.as_ref()?)))),
    );
    values
}
