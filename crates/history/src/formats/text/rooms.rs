//! Each room's layout. To add a room, describe it here and put it in [`ALL`].

use super::layout::{BareRaise, Layout};
use super::line::Line;
use super::tournament;
use super::words::{ENGLISH, PORTUGUESE, SPANISH};
use crate::{Record, posts};

/// Every header has one of these words. Text without any is passed over quickly.
pub const HEADER_WORDS: [&str; 3] = ["hand", "game", "poker"];

/// A header is tried against these in order.
pub static ALL: [Layout; 10] = [
    STARS_PORTUGUESE,
    STARS_SPANISH,
    WINAMAX,
    PARTY_AND_888,
    WINNING,
    OLD_WINNING,
    IGNITION,
    UNIBET,
    IPOKER,
    STARS,
];

/// PokerStars, GGPoker, and the many brands and converters that copy its text.
const STARS: Layout = Layout {
    is_header: is_stars_header,
    before_id: "#",
    tournament: tournament::marked_number,
    words: &ENGLISH,
    before_name: "",
    after_name: ":",
    is_like_stars: true,
    states_limit: true,
    has_ante_first: false,
    bare_raise: BareRaise::Wrong,
    finish: |_, _| {},
};

const STARS_PORTUGUESE: Layout = Layout {
    is_header: |line| line.starts("mão ") && line.has("pokerstars") && line.has("#"),
    words: &PORTUGUESE,
    ..STARS
};

const STARS_SPANISH: Layout = Layout {
    is_header: |line| line.starts("mano n.") && line.has("pokerstars"),
    before_id: "n.º ",
    words: &SPANISH,
    ..STARS
};

/// What most other rooms share: no colon after a name, and many kinds of remark.
const PLAIN: Layout =
    Layout { after_name: " ", is_like_stars: false, bare_raise: BareRaise::Added, ..STARS };

const WINAMAX: Layout = Layout {
    is_header: |line| line.starts("winamax poker - ") && line.has("handid"),
    before_id: "handid: #",
    tournament: tournament::winamax_number,
    has_ante_first: true,
    ..PLAIN
};

/// Older partypoker tournaments do not say who posts the blinds.
const PARTY_AND_888: Layout = Layout {
    is_header: |line| line.starts("*****") && line.has("hand history for game"),
    before_id: "for game ",
    tournament: tournament::party_number,
    finish: posts::add_blinds,
    ..PLAIN
};

const WINNING: Layout = Layout {
    is_header: |line| (line.starts("game hand #") || line.starts("hand #")) && line.has(" - "),
    ..PLAIN
};

/// The Winning network until 2019.
const OLD_WINNING: Layout = Layout {
    is_header: |line| line.starts("game started at:"),
    before_id: "game id: ",
    before_name: "player ",
    states_limit: false,
    ..PLAIN
};

const IGNITION: Layout = Layout {
    is_header: |line| {
        ["ignition", "bovada", "bodog"].iter().any(|brand| line.starts(brand))
            && line.has(" hand #")
    },
    after_name: " :",
    states_limit: false,
    finish: seat_by_position,
    ..PLAIN
};

const UNIBET: Layout = Layout {
    is_header: |line| line.starts("unibet hand #") || line.starts("game #") && line.has(" limit "),
    finish: |record, _| mark_hero(record, "[Unibet_"),
    ..PLAIN
};

const IPOKER: Layout = Layout {
    is_header: |line| line.starts("game #") && line.has_any(&["hold'em", "omaha"]),
    tournament: tournament::ipoker_number,
    after_name: ":",
    bare_raise: BareRaise::Total,
    ..PLAIN
};

fn is_stars_header(line: Line<'_>) -> bool {
    let number = line.lower.find("hand #").or_else(|| line.lower.find("game #"));
    let is_dated = line.has("/") && line.has(":");
    let is_brand = |name: &str| {
        (1..30).contains(&name.len())
            && name.chars().all(|c| c.is_alphanumeric() || " .".contains(c))
    };
    let is_known =
        ["pokerstars ", "poker hand #", "ggpoker "].iter().any(|brand| line.starts(brand));
    match number {
        Some(at) => is_known || is_dated && is_brand(&line.lower[..at]) && line.has("limit"),
        None => is_known && is_dated,
    }
}

/// These rooms show other players' cards too, and mark the hero's name.
fn mark_hero(record: &mut Record, mark: &str) {
    record.hero =
        record.players.iter().position(|player| player.name.contains(mark)).or(record.hero);
}

/// Ignition names each player by position, and its seat numbers say nothing of the order.
fn seat_by_position(record: &mut Record, _: usize) {
    mark_hero(record, "[ME]");
    for player in &mut record.players {
        let position = player.name.trim_end_matches("[ME]").trim();
        let after_first = position.strip_prefix("UTG+").and_then(|count| count.parse::<u8>().ok());
        player.seat = match position {
            "Dealer" => 1,
            "Small Blind" => 2,
            "Big Blind" => 3,
            _ => 4 + u64::from(after_first.unwrap_or(0)),
        };
    }
    record.button = Some(1);
}
