//! The Poker Hand History format: TOML, with a table for each hand if there are several.

use serde::Deserialize;
use toml::{Spanned, Value};

use crate::record::printable;
use crate::{Entry, Event, Fault, Flaw, HoleCards, Move, Player, Record, Unsupported};

/// The most bytes in one hand. Parsing TOML takes many times the text's size in memory.
const LONGEST_HAND: usize = 1_000_000;

#[derive(Deserialize)]
struct Label {
    variant: String,
    hand: Option<Value>,
}

#[derive(Deserialize)]
struct Hand {
    antes: Vec<f64>,
    blinds_or_straddles: Vec<f64>,
    starting_stacks: Vec<f64>,
    actions: Vec<Spanned<String>>,
    #[serde(default)]
    players: Vec<String>,
    #[serde(default)]
    ante_trimming_status: bool,
    event: Option<Value>,
}

/// Whether a line is a table's heading, such as `[12]`.
pub fn is_start(line: &str) -> bool {
    line.strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
        .is_some_and(|name| name.parse::<u64>().is_ok())
}

/// Each hand is parsed alone, so that a broken one costs no other.
pub fn read(text: &str, first_line: usize) -> Vec<Entry> {
    fn key(line: &str) -> Option<&str> {
        line.split_once('=').map(|(key, _)| key.trim()).filter(|key| is_name(key))
    }
    fn is_name(word: &str) -> bool {
        !word.is_empty() && word.bytes().all(|b| b.is_ascii_alphanumeric() || b"_-".contains(&b))
    }
    let is_known = |key: &str| ["variant", "starting_stacks"].contains(&&*key.to_lowercase());
    if !text.lines().filter_map(key).any(is_known) {
        return Vec::new();
    }
    let mut hands = Vec::<(usize, String)>::new();
    let mut has_variant = false;
    for (number, line) in (first_line..).zip(text.lines()) {
        let is_heading = line.trim_start().starts_with('[') && !line.contains(',');
        let is_variant = key(line).is_some_and(|key| key.eq_ignore_ascii_case("variant"));
        let is_new = is_heading || is_variant && has_variant;
        has_variant = is_variant || has_variant && !is_new;
        if is_new || hands.is_empty() && key(line).is_some() {
            hands.push((number, String::new()));
        }
        if let Some((_, hand)) = hands.last_mut() {
            hand.extend([if is_heading { "" } else { line }, "\n"]);
        }
    }
    hands.iter().map(|(line, text)| entry(*line, text)).collect()
}

fn entry(line: usize, text: &str) -> Entry {
    if text.len() > LONGEST_HAND {
        let flaw = Flaw::Broken(line, Fault::TooLong);
        return Entry { line, id: None, record: Err(flaw) };
    }
    let breaks: Vec<_> = text.match_indices('\n').map(|found| found.0).collect();
    let line_of = |offset: usize| line + breaks.partition_point(|&at| at < offset);
    let broken = |error: toml::de::Error| {
        let at = line_of(error.span().map_or(0, |span| span.start));
        Flaw::Broken(at, Fault::Syntax { format: "PHH", problem: printable(error.message()) })
    };
    let lower = text.to_ascii_lowercase();
    let is_label = |text: &str| toml::from_str::<Label>(text).is_ok();
    let text = if !is_label(text) && is_label(&lower) { &lower } else { text };
    let label = toml::from_str::<Label>(text).map_err(broken);
    let id = label.as_ref().ok().and_then(|label| match label.hand.as_ref()? {
        Value::Integer(number) => Some(number.to_string()),
        other => other.as_str().map(printable),
    });
    let record = label.and_then(|label| match label.variant.trim().eq_ignore_ascii_case("NT") {
        true => record(toml::from_str(text).map_err(broken)?, line, line_of),
        false => Err(Unsupported::OtherGame.into()),
    });
    Entry { line, id, record }
}

fn record(mut hand: Hand, line: usize, line_of: impl Fn(usize) -> usize) -> Result<Record, Flaw> {
    let seats = hand.starting_stacks.len();
    if seats < 2 || hand.antes.len() != seats || hand.blinds_or_straddles.len() != seats {
        return Err(Flaw::Broken(line, Fault::UnevenLists));
    }
    if hand.starting_stacks.contains(&f64::INFINITY) {
        return Err(Unsupported::UnknownStack.into());
    }
    let blinds = [hand.blinds_or_straddles[0], hand.blinds_or_straddles[1]];
    let mut record = Record {
        blinds: Some(blinds),
        has_whole_antes: !hand.ante_trimming_status,
        tournament: hand.event.as_ref().and_then(Value::as_str).map(printable),
        ..Record::default()
    };
    // Heads-up the first player has the big blind, and the forced bets are listed the other way.
    let (small, big) = if seats == 2 { (1, 0) } else { (0, 1) };
    if seats == 2 {
        hand.antes.reverse();
        hand.blinds_or_straddles.reverse();
    }
    for (player, &stack) in hand.starting_stacks.iter().enumerate() {
        let alias = format!("p{}", player + 1);
        let name = hand.players.get(player).map_or(alias.clone(), |name| printable(name));
        let seat = player as u64;
        let alias = Some(alias);
        record.players.push(Player { seat, name, alias, stack, ..Player::default() });
        let ante = hand.antes[player].min(stack);
        let blind = hand.blinds_or_straddles[player];
        // Every ante is posted before the blinds, the big blind's too.
        let posted = blind.min(stack - ante);
        let posts = [
            (ante > 0.0).then_some(Move::Ante(ante)),
            (player == small && blind > 0.0).then_some(Move::SmallBlind(posted)),
            (player == big).then_some(Move::BigBlind(posted)),
            (player > 1 && blind != 0.0).then_some(Move::ExtraPost),
        ];
        let event = |what| Event { line, player, what, all_in: false };
        record.events.extend(posts.into_iter().flatten().map(event));
    }
    let mut is_over = false;
    let mut face_up = Vec::new();
    for action in &hand.actions {
        let line = line_of(action.span().start);
        let text = action.get_ref();
        let lower = text.split('#').next().unwrap_or(text).to_lowercase();
        let broken = || Flaw::Broken(line, Fault::NotAnAction(printable(text)));
        let player = |word: &str| {
            let number = word.strip_prefix('p').and_then(|number| number.parse::<usize>().ok());
            number.filter(|number| (1..=seats).contains(number)).map(|n| n - 1).ok_or_else(broken)
        };
        let (who, what) = match lower.split_whitespace().collect::<Vec<_>>()[..] {
            ["d", "dh", who, cards] | [who, "sm", cards] => {
                let is_known = cards.len() > 1 && !cards.contains('?');
                let known = &mut record.players[player(who)?].cards;
                *known =
                    known.take().or(is_known.then(|| HoleCards { line, text: printable(cards) }));
                if lower.trim_start().starts_with('d') && is_known {
                    face_up.push(player(who)?);
                }
                continue;
            }
            ["d", "db", ..] => {
                is_over = true;
                continue;
            }
            [] | [_, "sm"] => continue,
            _ if is_over => continue,
            [who, "f"] => (who, Move::Fold),
            [who, "cc"] => (who, Move::Call),
            [who, "cbr", to] => (who, Move::RaiseTo(to.parse().map_err(|_| broken())?)),
            _ => return Err(broken()),
        };
        record.events.push(Event { line, player: player(who)?, what, all_in: false });
    }
    record.hero = face_up.first().copied().filter(|_| face_up.len() == 1);
    Ok(record)
}
