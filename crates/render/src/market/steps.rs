//! The derivation, as a lecturer would give it.

use kinkou_api::listed;
use kinkou_api::market::{Firm, Member, SolveResult, Step};

use super::formula::Script;
use super::names::given_name;

/// A title, and lines that each have some words and then a formula.
pub type Section = (String, Vec<(String, String)>);

pub fn sections(result: &SolveResult, script: Script) -> Vec<Section> {
    let Some(steps) = &result.steps else { return Vec::new() };
    let member =
        |step: &Step| result.market.members.iter().find(|member| member.number == step.firm);
    let firms = steps.iter().filter_map(|step| Some(firm(step, member(step)?, script)));
    let mut sections: Vec<Section> = firms.collect();
    if let Some(firms) = &result.firms {
        let quantities = script.quantities(&result.market, firms).join(", ");
        let title =
            "In equilibrium every forecast is right, so all the reaction functions hold at once.";
        sections.push((title.to_owned(), vec![("Solved together:".to_owned(), quantities)]));
        sections.push(weights(result, firms, script));
    }
    let numbered =
        |(place, (title, lines)): (usize, Section)| (format!("Step {}. {title}", place + 1), lines);
    sections.into_iter().enumerate().map(numbered).collect()
}

fn firm(step: &Step, member: &Member, script: Script) -> Section {
    let name = given_name(member).map_or(String::new(), |name| format!(" ({name})"));
    let followers: Vec<_> = step.replies.keys().collect();
    let title = match followers[..] {
        [] => "is seen by nobody, so it takes every other quantity as given".to_owned(),
        [one] => format!("is seen by firm {one}, so it foresees that firm's reply"),
        _ => format!("is seen by firms {}, so it foresees their joint reply", listed(&followers)),
    };
    let reply = |(&firm, formula)| ("Reply:".to_owned(), script.equation(firm, formula, &[]));
    let mut lines: Vec<_> = step.replies.iter().map(reply).collect();
    let own = script.variable(step.firm);
    let margin = script.formula(&step.margin, &[]);
    let times = if script == Script::Latex { "\\cdot" } else { "*" };
    let margin = match script {
        Script::Latex if margin.contains("frac") => format!("\\bigg({margin}\\bigg)"),
        _ if margin.starts_with('(') => margin,
        _ => format!("({margin})"),
    };
    lines.push(("Profit:".to_owned(), format!("{own} {times} {margin}")));
    let derivative = script.formula(&step.marginal_profit, &[]);
    match &step.reaction {
        Some(reaction) => lines.extend([
            ("First-order condition:".to_owned(), format!("{derivative} = 0")),
            ("Reaction function:".to_owned(), script.equation(step.firm, reaction, &[])),
        ]),
        None => {
            lines.push(("Marginal profit does not fall as it makes more:".to_owned(), derivative))
        }
    }
    (format!("Firm {}{name} {title}.", step.firm), lines)
}

fn weights(result: &SolveResult, firms: &[Firm], script: Script) -> Section {
    let weight = |(member, firm): (&Member, &Firm)| {
        format!(
            "{} = {}",
            script.variable(member.number).replace('x', "w"),
            script.number(&firm.weight)
        )
    };
    let weights: Vec<_> = result.market.members.iter().zip(firms).map(weight).collect();
    let price = result.price.as_ref().map(|price| script.number(price)).unwrap_or_default();
    let (formula, quantity) = match script {
        Script::Latex => {
            ("P = \\dfrac{a + \\sum c_k/w_k}{1 + \\sum 1/w_k}", "x_k = \\dfrac{P - c_k}{b\\,w_k}")
        }
        _ => ("P = (a + sum of c/w) / (1 + sum of 1/w)", "x = (P - c) / (b*w)"),
    };
    let lines = [
        ("How far one more unit of each firm's output moves the total:", weights.join(", ")),
        ("Each first-order condition is then", quantity.to_owned()),
        ("Summed, they give", format!("{formula} = {price}")),
    ];
    let title = "The strategies lead to the same point by another road.".to_owned();
    (title, lines.map(|(words, formula)| (words.to_owned(), formula)).into())
}
