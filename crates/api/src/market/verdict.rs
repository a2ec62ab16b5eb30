//! What was checked of an answer, what was assumed, and who is kept out, in words.

use kinkou_algebra::Real;
use kinkou_market::{
    Answer, Competition, Corner, Gap, KeptOut, Market, Method, Solution, Structure,
};

use super::words::{called, firms};
use super::{Amount, Scope, Spelling};

const LOCAL: &str = "Local only: no small deviation pays, but large ones were not ruled out, so this \
    may be no equilibrium. A firm may earn more by making enough to keep another out.";

fn figure(number: &Real) -> String {
    Amount::from(number).written(Spelling::Plain)
}

pub(super) fn in_letters(scope: Scope) -> &'static str {
    match scope {
        Scope::Global => {
            "Checked: both forms give these expressions. Where the conditions hold, no deviation of any size pays."
        }
        Scope::Local => {
            "Local only: both forms give these expressions, and where the conditions hold no small deviation \
             pays. Whether a large one does depends on the numbers, so solve with those too."
        }
    }
}

/// `None` unless there is an answer that passed its checks.
pub(super) fn verdict(
    structure: &Structure,
    market: &Market,
    solution: &Solution,
) -> Option<String> {
    let findings = &solution.findings;
    let is_in_prices = market.competition() == Competition::Prices;
    if solution.scope? == kinkou_market::Scope::Local {
        let Some(deviation) = &findings.deviation else { return Some(LOCAL.to_owned()) };
        return Some(format!(
            "Local only: no small deviation pays, but firm {} would earn {} by {} {} if the others kept to their \
             strategies. So this is no equilibrium, and none was found.",
            structure.name(deviation.firm),
            figure(&deviation.profit),
            if is_in_prices { "charging" } else { "making" },
            figure(&deviation.choice),
        ));
    }
    let forms = if matches!(solution.answer, Answer::Regular(_)) {
        "both forms give these figures, and "
    } else {
        ""
    };
    let basis = match findings.method {
        _ if structure.links().next().is_none() => "",
        Some(Method::BackwardInduction) => " It is the subgame-perfect equilibrium.",
        _ => {
            " That assumes that after a deviation the others keep to their strategies, and stay out where those would earn nothing."
        }
    };
    Some(format!("Checked: {forms}no deviation of any size pays.{basis}"))
}

pub(super) fn remarks(structure: &Structure, solution: &Solution) -> Vec<String> {
    let findings = &solution.findings;
    let mut remarks = Vec::new();
    if matches!(solution.answer, Answer::Corner(_))
        && solution.play.as_ref().is_some_and(|play| play.idle().is_empty())
    {
        remarks.push(
            "Every firm produces, but not as the formulas say. Some firm chooses the point at which a later one \
             just gives up keeping another out."
                .to_owned(),
        );
    }
    if let Some(several) = &findings.several {
        let movers = firms(structure, several.firms.iter().copied());
        let shown = match solution.answer {
            Answer::Regular(_) => "The one shown is the formulas', in which every firm produces.",
            _ => {
                "The one shown has the highest price. In it, of like firms the first produce, and any that keep another out together share the extra output."
            }
        };
        let listed = |other: &Vec<Real>| {
            format!(
                " Another has the quantities {}.",
                Vec::from_iter(other.iter().map(figure)).join(", ")
            )
        };
        remarks.push(format!(
            "There are several equilibria, since {movers} could choose otherwise. {shown}{}",
            String::from_iter(several.others.iter().map(listed))
        ));
    }
    if let Some(gap) = findings.gap.as_ref().filter(|_| solution.play.is_some()) {
        remarks.push(format!(
            "{} Deviations that lead there could not be valued.",
            no_pure_equilibrium(structure, gap)
        ));
    }
    if findings.is_beyond_limit {
        remarks.push(format!(
            "Large deviations could not be tested: {}.",
            kinkou_market::Error::TooManyPieces
        ));
    }
    remarks
}

fn no_pure_equilibrium(structure: &Structure, gap: &Gap) -> String {
    let after = gap.after.as_ref().map(|[least, most]| {
        format!(
            " after the earlier firms have made between {} and {} in all",
            figure(least),
            figure(most)
        )
    });
    format!(
        "No pure equilibrium exists among {}{}.",
        firms(structure, gap.firms.iter().copied()),
        after.unwrap_or_default()
    )
}

/// Why the answer is a corner.
pub(super) fn corner(structure: &Structure, solution: &Solution, corner: &Corner) -> String {
    let named = |list: &[usize]| {
        firms(structure, (0..structure.firms()).filter(|firm| list.contains(firm)))
    };
    if solution.play.is_some() {
        let alike =
            solution.kept_out.chunk_by(|a, b| (a.is_deterred, &a.by) == (b.is_deterred, &b.by));
        return Vec::from_iter(alike.map(|group| kept_out(structure, group))).join(" ");
    } else if let Some(gap) = &solution.findings.gap {
        return no_pure_equilibrium(structure, gap);
    }
    let fault = match &corner.negative[..] {
        [] if corner.failing.is_empty() => "The formulas do not hold".to_owned(),
        [] => format!("The formulas leave {} without a profit", named(&corner.failing)),
        negative => format!("The formulas give {} a negative quantity", named(negative)),
    };
    let entrants = match &corner.priced_out[..] {
        [] => String::new(),
        cheap => format!(" That market's price is above the cost of {}.", named(cheap)),
    };
    format!(
        "{fault}, and no equilibrium in which some firms stay out was found. That does not show that there is none. \
         Dropping the dearest first leaves a market without {}.{entrants}",
        named(&corner.dropped)
    )
}

fn kept_out(structure: &Structure, group: &[KeptOut]) -> String {
    let out = called(structure, group.iter().map(|out| out.firm));
    let by = called(structure, group[0].by.iter().copied());
    match group[0].by.len() {
        0 => "No firm can cover its costs, so nothing is made.".to_owned(),
        _ if group[0].is_deterred => {
            format!("Entry is deterred: {by} would sell less, were it not for keeping {out} out.")
        }
        _ => {
            format!("Entry is blockaded: the ordinary output of {by} is enough to keep {out} out.")
        }
    }
}
