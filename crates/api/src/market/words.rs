//! Why a market has no ordinary answer, in an economist's words.

use kinkou_market::{Answer, Corner, Flaw, Irregularity, Structure};

use crate::listed;

/// `firm 2`, or `firms 2 and 5`.
pub(super) fn firms(structure: &Structure, firms: impl IntoIterator<Item = usize>) -> String {
    let names: Vec<_> = firms.into_iter().map(|firm| structure.name(firm)).collect();
    format!("{} {}", if names.len() == 1 { "firm" } else { "firms" }, listed(&names))
}

pub(super) fn reason(structure: &Structure, answer: &Answer) -> Option<String> {
    match answer {
        Answer::Regular(_) => None,
        Answer::Irregular(why) => Some(irregular(structure, *why)),
        Answer::Corner(found) => Some(corner(structure, found)),
    }
}

fn irregular(structure: &Structure, why: Irregularity) -> String {
    let firm = structure.name(why.firm);
    let followers = firms(structure, structure.followers(why.firm));
    match why.flaw {
        Flaw::NoUniqueReply => format!(
            "The followers of firm {firm}, {followers}, have no unique joint reply to it: their \
             reaction functions never meet, or meet in many points. So it cannot foresee what any \
             quantity would earn, and has no best one."
        ),
        Flaw::Convex => format!(
            "When firm {firm} makes one more unit, those who follow it cut back by more than one, so \
             the price rises. Its profit is convex in its quantity, not concave, and the \
             first-order condition gives its worst choice, not its best."
        ),
    }
}

fn corner(structure: &Structure, corner: &Corner) -> String {
    let named = |list: &[usize]| firms(structure, list.iter().copied());
    let mut words = format!(
        "The price would be below the cost of {}, so the formula gives a negative quantity there, \
         which is no equilibrium.",
        named(&corner.negative)
    );
    words += &match corner.remainder {
        None => " No firm can cover its cost, so nothing is made.".to_owned(),
        Some(_) => format!(
            " Dropping the dearest first leaves a market without {}.",
            named(&corner.dropped)
        ),
    };
    if !corner.priced_out.is_empty() {
        let them = if corner.priced_out.len() == 1 { "it" } else { "them" };
        words += &format!(
            " But that market's price is above the cost of {}: the others would have to price \
             {them} out, which this model does not solve.",
            named(&corner.priced_out)
        );
    }
    words
}
