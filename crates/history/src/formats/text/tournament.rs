//! What a hand's text says of its tournament: the number, the size of its tables and the kind of bounties.

use super::line::Line;
use crate::Knockout;

/// What stands just before a tournament's number.
const NUMBER_MARKS: [&str; 5] = ["tournament #", "torneio #", "torneo n.º ", "torneo #", "trny:"];
/// What a tournament's name has if its bounties are progressive.
const PROGRESSIVE_NAMES: [&str; 3] = ["progressive", "bounty hunter", "bounty builder"];

pub fn marked_number(line: Line<'_>) -> Option<u64> {
    NUMBER_MARKS.iter().find_map(|mark| line.from(line.lower.find(mark)?).digits())
}

/// Without a mark, from `Table NAME (128487129) Table #1`.
pub fn party_number(line: Line<'_>) -> Option<u64> {
    marked_number(line)
        .or_else(|| line.lower.rsplit_once(") table #")?.0.rsplit_once('(')?.1.parse().ok())
}

/// From `Table: 'NAME(721900455)#0012'`.
pub fn winamax_number(line: Line<'_>) -> Option<u64> {
    line.after("table:")?.text.rsplit_once(")#")?.0.rsplit_once('(')?.1.parse().ok()
}

/// From `Table NAME, 903377410, 903377001 (Tournament: ...`, where the second number is the table's.
pub fn ipoker_number(line: Line<'_>) -> Option<u64> {
    let parts = line.after("table ")?.lower.split_once(" (tournament")?.0.split(", ");
    parts.skip(1).find_map(|part| part.parse().ok())
}

/// From `6-max` or `9 Max`.
pub fn table_size(line: Line<'_>) -> Option<u64> {
    let before = line.lower.rsplit_once("-max").or(line.lower.rsplit_once(" max"))?.0;
    before.rsplit(' ').next()?.parse().ok()
}

/// What a header's line shows.
pub fn named_knockout(line: Line<'_>) -> Option<Knockout> {
    let has_word =
        |word: &str| line.lower.split(|c: char| !c.is_alphanumeric()).any(|other| other == word);
    // A buy-in such as `$10+$10+$2` has a part for the bounty.
    let has_three_parts = line.text.split(' ').any(|word| word.matches('+').count() == 2);
    if line.has_any(&PROGRESSIVE_NAMES) || has_word("pko") {
        Some(Knockout::Progressive)
    } else {
        (line.has_any(&["bounty", "knockout"]) || has_word("ko") || has_three_parts)
            .then_some(Knockout::Untold)
    }
}

/// What a line that pays a bounty shows.
pub fn paid_knockout(line: Line<'_>) -> Option<Knockout> {
    if line.has("own bounty increases") {
        Some(Knockout::Progressive)
    } else {
        line.has("bounty for eliminating").then_some(Knockout::Fixed)
    }
}
