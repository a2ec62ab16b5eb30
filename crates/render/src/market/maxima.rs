//! Solved markets as Maxima assignments.

use kinkou_api::market::{Member, SolveResult};

use super::corner::remainder;
use super::formula::Script::Maxima;
use super::scope::local_warning;

use crate::escape::quoted;

/// Assigns one market's results to variables. For a structure from a file, they go into arrays at
/// the index `place`.
pub fn item(result: &SolveResult, place: Option<usize>) -> String {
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

fn values(result: &SolveResult) -> Vec<(&'static str, String)> {
    let members = &result.market.members;
    let leader = |leader: &Member| {
        let followers = members.iter().filter(|member| member.sees.contains(&leader.number));
        let followers: Vec<_> = followers.map(|member| member.number).collect();
        (!followers.is_empty()).then(|| list([leader.number.to_string(), list(followers)]))
    };
    let mut values = vec![
        ("links", list(members.iter().filter_map(leader)).replace(' ', "")),
        ("firm_names", list(members.iter().map(|member| quoted(&member.name)))),
        ("demand", Maxima.demand(&result.market)),
        ("costs", list(members.iter().map(|member| &member.cost))),
        ("market_status", quoted(result.status.name())),
        ("checks_passed", result.checks.passed.to_string()),
    ];
    values.extend(result.scope.map(|scope| ("market_scope", quoted(scope.name()))));
    values.extend(local_warning(result).map(|warning| ("market_warning", quoted(warning))));
    if !result.notes.is_empty() {
        values.push(("market_notes", list(result.notes.iter().map(|note| quoted(note)))));
    }
    values.extend(result.reason.as_ref().map(|reason| ("reason", quoted(reason))));
    if let Some(firms) = &result.firms {
        values.extend([
            ("reactions", list(Maxima.reactions(&result.market, firms))),
            ("strategies", list(Maxima.strategies(&result.market, firms))),
            ("quantities", list(Maxima.quantities(&result.market, firms))),
            ("profits", list(firms.iter().map(|firm| &firm.profit))),
        ]);
    }
    let totals = [
        ("price", &result.price),
        ("total_output", &result.total_output),
        ("consumer_surplus", &result.consumer_surplus),
        ("welfare", &result.welfare),
    ];
    values.extend(
        totals.into_iter().filter_map(|(name, total)| Some((name, total.as_ref()?.to_string()))),
    );
    values
}
