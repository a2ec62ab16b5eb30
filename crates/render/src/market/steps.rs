//! The derivation, as a lecturer would give it.

use kinkou_api::listed;
use kinkou_api::market::{Amount, Compete, FirmReport, Member, Method, Report, Step};

use super::entry;
use super::formula::{Script, Section, has_one_price};
use super::names::given_name;

pub fn sections(result: &Report, script: Script<'_>) -> Vec<Section> {
    let Some(steps) = &result.steps else { return Vec::new() };
    let member = |step: &Step<Amount>| {
        result.market.members.iter().find(|member| member.number == step.firm)
    };
    let firms = steps.iter().filter_map(|step| Some(firm(step, member(step)?, script)));
    let mut sections: Vec<Section> = firms.collect();
    if let (Some(firms), Some(entry)) = (&result.firms, &result.entry) {
        sections.extend(entry::sections(entry, firms, script));
    } else if let Some(firms) = &result.firms {
        let is_in_prices = result.market.compete == Compete::Prices;
        let choices =
            if is_in_prices { script.prices(firms) } else { script.quantities(firms) }.join(", ");
        let holds = |step: &Step<Amount>| {
            let place = result.market.members.iter().position(|member| member.number == step.firm);
            place.is_some_and(|place| {
                firms[place].reaction == step.reaction && firms[place].weight.is_some()
            })
        };
        let are_formulas = result.kept_out.is_empty() && steps.iter().all(holds);
        let (title, words) = match result.method {
            _ if are_formulas => (
                "In equilibrium every forecast is right, so all the reaction functions hold at once.",
                "Solved together:",
            ),
            Some(Method::BackwardInduction) => (
                "Those functions hold only while no firm is priced out. Each firm's best reply is worked out again piece by piece, last mover first, with no quantity below zero.",
                "Played forwards, the replies give",
            ),
            _ => (
                "Those functions hold only while no firm is priced out, so the steps are taken again without the firms that stay out.",
                "That gives",
            ),
        };
        sections.push((title.to_owned(), vec![(words.to_owned(), choices)]));
        if are_formulas && has_one_price(&result.market) {
            sections.push(weights(result, firms, script));
        }
    }
    let numbered =
        |(place, (title, lines)): (usize, Section)| (format!("Step {}. {title}", place + 1), lines);
    sections.into_iter().enumerate().map(numbered).collect()
}

fn firm(step: &Step<Amount>, member: &Member<Amount>, script: Script<'_>) -> Section {
    let name = given_name(member).map_or(String::new(), |name| format!(" ({name})"));
    let followers: Vec<_> = step.replies.keys().collect();
    let title = match followers[..] {
        [] => "is seen by nobody, so it takes every other choice as given".to_owned(),
        [one] => format!("is seen by firm {one}, so it foresees that firm's reply"),
        _ => format!("is seen by firms {}, so it foresees their joint reply", listed(&followers)),
    };
    let reply = |(&firm, formula)| ("Reply:".to_owned(), script.equation(firm, formula, &[]));
    let mut lines: Vec<_> = step.replies.iter().map(reply).collect();
    let own = match script.variable(step.firm) {
        price if script.market.compete == Compete::Prices && !member.cost.is_zero() => {
            format!("({price} - {})", script.number(&member.cost)).replace("- -", "+ ")
        }
        choice => choice,
    };
    let margin = script.formula(&step.margin, &[]);
    let times = if script.is_latex() { "\\cdot" } else { "*" };
    let margin = match step.margin.constant {
        _ if margin.contains("frac") => format!("\\bigg({margin}\\bigg)"),
        Amount::Number(_) if margin.starts_with('(') => margin,
        _ => format!("({margin})"),
    };
    let profit = if member.fixed.is_zero() { "Profit:" } else { "Profit before its fixed cost:" };
    lines.push((profit.to_owned(), format!("{own} {times} {margin}")));
    let derivative = script.formula(&step.marginal_profit, &[]);
    match &step.reaction {
        Some(reaction) => lines.extend([
            ("First-order condition:".to_owned(), format!("{derivative} = 0")),
            ("Reaction function:".to_owned(), script.equation(step.firm, reaction, &[])),
        ]),
        None => lines
            .push(("Marginal profit does not fall as its choice rises:".to_owned(), derivative)),
    }
    (format!("Firm {}{name} {title}.", step.firm), lines)
}

fn weights(result: &Report, firms: &[FirmReport], script: Script<'_>) -> Section {
    let weight = |(member, firm): (&Member<Amount>, &FirmReport)| {
        Some(format!(
            "{} = {}",
            script.spelling.indexed('w', member.number),
            script.number(firm.weight.as_ref()?)
        ))
    };
    let weights: Vec<_> = result.market.members.iter().zip(firms).filter_map(weight).collect();
    let price = result.price.as_ref().map(|price| script.number(price)).unwrap_or_default();
    let (formula, quantity) = match script.is_latex() {
        true => {
            ("P = \\dfrac{a + \\sum c_k/w_k}{1 + \\sum 1/w_k}", "x_k = \\dfrac{P - c_k}{b\\,w_k}")
        }
        false => ("P = (a + sum of c/w) / (1 + sum of 1/w)", "x = (P - c) / (b*w)"),
    };
    let lines = [
        ("How far one more unit of each firm's output moves the total:", weights.join(", ")),
        ("Each first-order condition is then", quantity.to_owned()),
        ("Summed, they give", format!("{formula} = {price}")),
    ];
    let title = "The strategies lead to the same point by another road.".to_owned();
    (title, lines.map(|(words, formula)| (words.to_owned(), formula)).into())
}
