//! Notes on an answer, and why a structure is irregular, in an economist's words.

use kinkou_market::{Competition, Flaw, Irregularity, Notation, Reading, Structure};

use crate::listed;

pub(super) const LOCAL_CHANGES: &str = "Some of the profits that are compared are local: only small \
    deviations were ruled out. A firm may earn more by making enough to keep another out.";

/// Notes on the lines of a text that could have been meant otherwise.
pub(super) fn doubtful_lines(reading: &Reading) -> Vec<String> {
    let title = |title| format!("`{title}` was taken for a title or a remark.");
    let mut notes: Vec<_> = reading.title.iter().map(title).collect();
    // A listing starts with an empty line. A later one may be a slip.
    let mut later = reading.structures.iter().skip(1);
    if reading.notation == Notation::Lines
        && let Some((line, _)) = later.find(|(_, structure)| structure.links().next().is_none())
    {
        notes.push(format!("Line {line} is empty, and was read as the structure with no links."));
    }
    notes
}

/// A row of bare numbers such as `1 2 3` could also be meant as a chain, or as the sizes of layers.
pub(super) fn bare_numbers(text: &str, reading: &Reading) -> Option<String> {
    let numbers: Vec<_> = text.split_whitespace().collect();
    let are_bare = numbers.iter().all(|number| number.parse::<u8>().is_ok());
    let (_, structure) = reading.structures.first()?;
    (reading.notation == Notation::Lines && are_bare && numbers.len() > 2).then(|| {
        format!(
            "`{}` was read as a firm and then its followers: {structure}. For a chain write `{}`, \
             and for layers of those sizes `--layers {}`.",
            numbers.join(" "),
            numbers.join(">"),
            numbers.join(",")
        )
    })
}

/// Two firms' costs such as `1,5` could also be one cost with a decimal comma.
pub(super) fn decimal_comma(costs: &[String], flag: &str) -> Option<String> {
    let [whole, part] = costs else { return None };
    let is_digits = |text: &str| text.bytes().all(|letter| letter.is_ascii_digit());
    let is_fraction = part == "5" || part.len() > 1 && (whole == "0" || part.starts_with('0'));
    (is_digits(whole) && is_digits(part) && is_fraction).then(|| {
        let kind = if flag == "fixed" { "fixed " } else { "" };
        format!(
            "The {kind}costs were read as {whole} for the first firm and {part} for the second. For one \
             cost for both, write `--{flag} {whole}.{part}`."
        )
    })
}

/// `firm 2`, or `firms 2 and 5`.
pub(super) fn firms(structure: &Structure, firms: impl IntoIterator<Item = usize>) -> String {
    let names: Vec<_> = firms.into_iter().map(|firm| structure.name(firm)).collect();
    format!("{} {}", if names.len() == 1 { "firm" } else { "firms" }, listed(&names))
}

/// The same, except that names which are words stand alone, as in `incumbent`.
pub(super) fn called(structure: &Structure, some: impl Iterator<Item = usize> + Clone) -> String {
    let names: Vec<_> = some.clone().map(|firm| structure.name(firm)).collect();
    let is_word = |name: &String| name.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
    if names.iter().all(is_word) { listed(&names) } else { firms(structure, some) }
}

pub(super) fn irregular(
    structure: &Structure,
    competition: Competition,
    why: Irregularity,
) -> String {
    let firm = structure.name(why.firm);
    let followers = firms(structure, structure.followers(why.firm));
    let (choice, perverse) = match competition {
        Competition::Quantities => (
            "quantity",
            "makes one more unit, those who follow it respond so strongly that its price rises",
        ),
        Competition::Prices => (
            "price",
            "raises its price, those who follow it respond so strongly that it sells more",
        ),
    };
    match why.flaw {
        Flaw::NoUniqueReply if structure.followers(why.firm).next().is_none() => {
            "The firms' reaction functions never meet, or meet in many points.".to_owned()
        }
        Flaw::NoUniqueReply => format!(
            "The followers of firm {firm}, {followers}, have no unique joint reply to it: their \
             reaction functions never meet, or meet in many points. So it cannot foresee what any \
             {choice} would earn, and has no best one."
        ),
        Flaw::Convex => format!(
            "When firm {firm} {perverse}. Its profit is convex in its {choice}, not concave, and the \
             first-order condition gives its worst choice, not its best."
        ),
    }
}
