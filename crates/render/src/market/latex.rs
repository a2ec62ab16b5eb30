//! Solved markets as a LaTeX document.

use kinkou_api::market::{Firm, Member, SolveResult};

use super::corner::{REMAINDER, remainder};
use super::formula::Script::Latex;
use super::names::firm_label;
use super::scope::local_warning;
use super::{steps, text};
use crate::escape;

pub const START: &str = "% kinkou-market-solution, version 1
\\documentclass{article}
\\usepackage{amsmath,longtable}
\\begin{document}
";
pub const END: &str = "\n\\end{document}\n";

pub fn item(result: &SolveResult, place: Option<usize>) -> String {
    let title = place.map_or("Market".to_owned(), |place| format!("Structure {place}"));
    let mut latex = format!("\n\\section*{{{title}}}\n{}", answer(result));
    if let Some(rest) = remainder(result) {
        latex += &format!("\n\\subsection*{{{REMAINDER}}}\n{}", answer(rest));
    }
    latex
}

fn answer(result: &SolveResult) -> String {
    let members = &result.market.members;
    let link = |leader: &Member, follower: &Member| {
        let names = [leader, follower].map(|member| escape::latex(&member.name));
        follower.sees.contains(&leader.number).then(|| names.join("$\\to$"))
    };
    let links: Vec<_> =
        members.iter().flat_map(|a| members.iter().filter_map(|b| link(a, b))).collect();
    let links = if links.is_empty() { "none".to_owned() } else { links.join(", ") };
    let costs: Vec<_> =
        result.market.members.iter().map(|member| format!("${}$", member.cost)).collect();
    let mut latex = lines([
        format!(
            "Firms: {}. The price is $P = {}$. Costs: {}.",
            members.len(),
            Latex.demand(&result.market),
            costs.join(", ")
        ),
        format!("Links: {links}{}.", text::read_as(&result.market)),
    ]);
    latex.extend(result.notes.iter().map(|note| lines([escape::latex(note)])));
    for (title, steps) in steps::sections(result, Latex) {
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
            "Reaction functions ($x^e$ is only forecast)",
            Latex.reactions(&result.market, firms),
        );
        latex += &equations("Strategies", Latex.strategies(&result.market, firms));
        latex += &figures(result, firms);
    }
    latex.extend(text::reason(result).map(|reason| lines([escape::latex(&reason)])));
    latex.extend(local_warning(result).map(|warning| lines([format!("\\textbf{{{warning}}}")])));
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

fn figures(result: &SolveResult, firms: &[Firm]) -> String {
    let mut latex =
        "\\begin{longtable}[l]{lrr}\n\\hline\nFirm & Quantity & Profit \\\\\n\\hline\n".to_owned();
    for (member, firm) in result.market.members.iter().zip(firms) {
        latex += &format!(
            "{} & ${}$ & ${}$ \\\\\n",
            escape::latex(&firm_label(member)),
            firm.quantity,
            firm.profit
        );
    }
    let totals: Vec<_> =
        text::totals(result).map(|(name, figure)| format!("{name} ${figure}$.")).collect();
    latex + "\\hline\n\\end{longtable}\n" + &lines([totals.join(" ")])
}
