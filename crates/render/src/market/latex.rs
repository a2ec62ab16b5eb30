//! Solved markets as a LaTeX document.

use kinkou_api::market::{Amount, Compete, FirmReport, Member, Report, Spelling};

use super::corner::{REMAINDER, remainder};
use super::formula::{Script, has_one_price};
use super::names::firm_label;
use super::{steps, text};
use crate::escape;

pub const START: &str = "% kinkou-market-solution, version 1
\\documentclass{article}
\\usepackage{amsmath,longtable}
\\begin{document}
";
pub const END: &str = "\n\\end{document}\n";

pub fn item(result: &Report, place: Option<usize>) -> String {
    let title = place.map_or("Market".to_owned(), |place| format!("Structure {place}"));
    let mut latex = format!("\n\\section*{{{title}}}\n{}", answer(result));
    if let Some(rest) = remainder(result) {
        latex += &format!("\n\\subsection*{{{REMAINDER}}}\n{}", answer(rest));
    }
    latex
}

fn answer(result: &Report) -> String {
    let members = &result.market.members;
    let script = Script { spelling: Spelling::Latex, market: &result.market };
    let link = |leader: &Member<Amount>, follower: &Member<Amount>| {
        let names = [leader, follower].map(|member| escape::latex(&member.name));
        follower.sees.contains(&leader.number).then(|| names.join("$\\to$"))
    };
    let links: Vec<_> =
        members.iter().flat_map(|a| members.iter().filter_map(|b| link(a, b))).collect();
    let links = if links.is_empty() { "none".to_owned() } else { links.join(", ") };
    let list = |of: fn(&Member<Amount>) -> &Amount| {
        Vec::from_iter(
            members.iter().map(|member| format!("${}$", of(member).written(Spelling::Latex))),
        )
        .join(", ")
    };
    let is_in_prices = result.market.compete == Compete::Prices;
    let has_fixed_costs = members.iter().any(|member| !member.fixed.is_zero());
    let mut latex = lines([
        format!(
            "Firms: {}{}. The price is $P = {}${}. Costs: {}.{}",
            members.len(),
            if is_in_prices { ", which set prices" } else { "" },
            script.demand(),
            if has_one_price(&result.market) { "" } else { " for a firm that makes $x$" },
            list(|member| &member.cost),
            if has_fixed_costs {
                format!(" Fixed costs: {}.", list(|member| &member.fixed))
            } else {
                String::new()
            },
        ),
        format!("Links: {links}{}.", text::read_as(&result.market)),
    ]);
    latex.extend(result.notes.iter().map(|note| lines([escape::latex(note)])));
    for (title, steps) in steps::sections(result, script) {
        let steps = steps.into_iter().map(|(words, formula)| format!("{words} ${formula}$"));
        latex +=
            &lines([format!("\\textbf{{{}}}", escape::latex(&title))].into_iter().chain(steps));
    }
    if let Some(firms) = &result.firms {
        let equations = |title: &str, all: Vec<String>| {
            lines(
                [format!("\\textbf{{{title}}}")]
                    .into_iter()
                    .chain(all.iter().map(|one| format!("${one}$"))),
            )
        };
        latex += &equations(
            &format!(
                "Reaction functions (${}^e$ is only forecast)",
                if is_in_prices { "p" } else { "x" }
            ),
            script.reactions(firms),
        );
        latex += &equations("Strategies", script.strategies(firms));
        latex += &figures(result, firms);
        if !result.conditions.is_empty() {
            latex += &equations("This holds where", script.conditions(&result.conditions));
        }
    }
    let remarks = [text::paper_row(result), text::reason(result)]
        .into_iter()
        .flatten()
        .chain(result.remarks.iter().cloned());
    latex.extend(remarks.map(|remark| lines([escape::latex(&remark)])));
    latex.extend(
        result
            .verdict
            .as_ref()
            .map(|verdict| lines([format!("\\textbf{{{}}}", escape::latex(verdict))])),
    );
    if !result.checks.passed {
        latex += &lines(["\\textbf{A check failed. Do not rely on this answer.}".to_owned()]);
    }
    latex
}

/// Sets lines flush left. Each may wrap, and the space between them leaves room for fractions.
fn lines(lines: impl IntoIterator<Item = String>) -> String {
    let lines: Vec<_> = lines.into_iter().collect();
    format!("\\begin{{flushleft}}\n{}\n\\end{{flushleft}}\n", lines.join("\\\\[1ex]\n"))
}

fn figures(result: &Report, firms: &[FirmReport]) -> String {
    let columns = text::columns(&result.market);
    let header: String = columns.iter().map(|(name, _)| format!(" & {name}")).collect();
    let mut latex = format!(
        "\\begin{{longtable}}[l]{{l{}}}\n\\hline\nFirm{header} \\\\\n\\hline\n",
        "r".repeat(columns.len())
    );
    // Stacked fractions need more room between the rows.
    let end = if result.is_symbolic() { "\\\\[2ex]" } else { "\\\\" };
    for (member, firm) in result.market.members.iter().zip(firms) {
        let cells: String = columns
            .iter()
            .map(|(_, of)| format!(" & ${}$", of(firm).written(Spelling::Latex)))
            .collect();
        latex += &format!("{}{cells} {end}\n", escape::latex(&firm_label(member)));
    }
    let totals: Vec<_> = text::totals(result)
        .map(|(name, figure)| format!("{name} ${}$.", figure.written(Spelling::Latex)))
        .collect();
    latex + "\\hline\n\\end{longtable}\n" + &lines([totals.join(" ")])
}
