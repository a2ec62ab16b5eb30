//! Open Hand History: a JSON object under the key `ohh` for each hand.

use serde::Deserialize;
use serde_json::Value;

use crate::record::printable;
use crate::{Entry, Event, Fault, Flaw, HoleCards, MOST_SEATS, Move, Player, Record, Unsupported};

#[derive(Deserialize)]
struct Hand {
    game_number: Option<Value>,
    game_type: Option<String>,
    bet_limit: Option<Limit>,
    dealer_seat: Option<u64>,
    small_blind_amount: Option<f64>,
    big_blind_amount: Option<f64>,
    ante_amount: Option<f64>,
    hero_player_id: Option<Value>,
    players: Vec<Seat>,
    rounds: Vec<Round>,
    table_size: Option<Value>,
    tournament_info: Option<Value>,
    pots: Option<Value>,
}

#[derive(Deserialize)]
struct Limit {
    bet_type: Option<String>,
    bet_cap: Option<f64>,
}

#[derive(Deserialize)]
struct Seat {
    id: Value,
    seat: u64,
    name: String,
    starting_stack: f64,
    player_bounty: Option<f64>,
    is_sitting_out: Option<bool>,
}

#[derive(Deserialize)]
struct Round {
    street: String,
    #[serde(default)]
    actions: Vec<Action>,
}

#[derive(Deserialize)]
struct Action {
    action_number: Option<u64>,
    player_id: Value,
    action: String,
    amount: Option<f64>,
    is_allin: Option<bool>,
    cards: Option<Vec<String>>,
}

pub fn is_start(line: &str) -> bool {
    line.trim_start_matches(['{', ' ']).starts_with("\"ohh\"")
}

/// Each hand is parsed alone, so that a broken one costs no other.
pub fn read(text: &str, first_line: usize) -> Vec<Entry> {
    let lower = text.to_ascii_lowercase();
    let value = |(at, key): (usize, &str)| {
        let rest = text[at + key.len()..].trim_start().strip_prefix(':')?;
        Some(text.len() - rest.len())
    };
    let starts: Vec<_> = lower.match_indices("\"ohh\"").filter_map(value).collect();
    let mut line = first_line;
    let mut counted = 0;
    let mut entries = Vec::new();
    for (&start, &end) in starts.iter().zip(starts.iter().skip(1).chain([&text.len()])) {
        line += text[counted..start].matches('\n').count();
        counted = start;
        let parse = |text: &str| Hand::deserialize(&mut serde_json::Deserializer::from_str(text));
        let hand =
            parse(&text[start..end]).or_else(|error| parse(&lower[start..end]).or(Err(error)));
        let id = hand.as_ref().ok().and_then(|hand| hand.game_number.as_ref()).map(word);
        let broken = |error: serde_json::Error| {
            let problem = error.to_string();
            let problem =
                printable(problem.rsplit_once(" at line").map_or(&problem, |parts| parts.0));
            Flaw::Broken(line + error.line().max(1) - 1, Fault::Syntax { format: "OHH", problem })
        };
        entries.push(Entry {
            line,
            id,
            record: hand.map_err(broken).and_then(|hand| record(hand, line)),
        });
        // If a hand's `ohh` key is damaged, its text is part of the hand before. Its second list of
        // rounds gives it away.
        let mut at = line;
        let mut from = start;
        for (next, _) in lower[start..end].match_indices("\"rounds\"").skip(1) {
            at += text[from..start + next].matches('\n').count();
            from = start + next;
            let flaw = Flaw::Broken(at, Fault::StrayRounds);
            entries.push(Entry { line: at, id: None, record: Err(flaw) });
        }
    }
    entries
}

/// An identifier, which may be a number or a string.
fn word(value: &Value) -> String {
    printable(&value.as_str().map_or_else(|| value.to_string(), str::to_owned))
}

fn plain(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

fn record(mut hand: Hand, line: usize) -> Result<Record, Flaw> {
    let is = |text: &Option<String>, wanted: &str| {
        text.as_ref().is_none_or(|text| plain(text) == wanted)
    };
    let limit = hand.bet_limit.as_ref();
    if !is(&hand.game_type, "holdem") || !limit.is_none_or(|limit| is(&limit.bet_type, "nl")) {
        return Err(Unsupported::OtherGame.into());
    } else if limit.and_then(|limit| limit.bet_cap).is_some_and(|cap| cap != 0.0) {
        return Err(Unsupported::CappedBetting.into());
    }
    if hand.players.len() > MOST_SEATS {
        return Err(Flaw::Broken(line, Fault::TooManyPlayers));
    }
    hand.players.sort_by_key(|player| player.seat);
    hand.rounds
        .iter_mut()
        .for_each(|round| round.actions.sort_by_key(|action| action.action_number));
    let find = |id: &Value| hand.players.iter().position(|player| word(&player.id) == word(id));
    let player = |seat: &Seat| Player {
        seat: seat.seat,
        name: printable(&seat.name),
        stack: seat.starting_stack,
        bounty: seat.player_bounty.filter(|&bounty| bounty != 0.0),
        sits_out: seat.is_sitting_out.unwrap_or(false),
        ..Player::default()
    };
    let mut record = Record {
        players: hand.players.iter().map(player).collect(),
        button: hand.dealer_seat,
        blinds: hand.small_blind_amount.zip(hand.big_blind_amount).map(Into::into),
        ante: hand.ante_amount,
        hero: hand.hero_player_id.as_ref().and_then(find),
        pot: hand
            .pots
            .as_ref()
            .and_then(Value::as_array)
            .filter(|pots| !pots.is_empty())
            .and_then(|pots| pots.iter().map(|pot| pot["amount"].as_f64()).sum()),
        tournament: hand
            .tournament_info
            .as_ref()
            .and_then(|info| info.get("tournament_number"))
            .map(word),
        table_size: hand.table_size.as_ref().and_then(Value::as_u64),
        ..Record::default()
    };
    for round in &hand.rounds {
        for action in &round.actions {
            let broken = |fault: fn(String, String) -> Fault| {
                Flaw::Broken(line, fault(printable(&action.action), word(&action.player_id)))
            };
            let player = find(&action.player_id)
                .ok_or_else(|| broken(|action, player| Fault::UnknownPlayer { action, player }))?;
            let cards = action.cards.as_ref().filter(|cards| cards.len() > 1).map(|c| c.concat());
            let known = &mut record.players[player].cards;
            *known = known.take().or(cards
                .filter(|c| !c.contains('?'))
                .map(|c| HoleCards { line, text: printable(&c) }));
            let amount = || {
                action
                    .amount
                    .ok_or_else(|| broken(|action, player| Fault::NoAmount { action, player }))
            };
            let what = match &*plain(&action.action) {
                later
                    if ["flop", "turn", "river", "showdown"].contains(&&*plain(&round.street)) =>
                {
                    record.has_later_bets |= ["bet", "raise"].contains(&later);
                    continue;
                }
                "postante" => Move::Ante(amount()?),
                "postsb" => Move::SmallBlind(amount()?),
                "postbb" => Move::BigBlind(amount()?),
                "straddle" | "postdead" | "postextrablind" | "addedtopot" => Move::ExtraPost,
                "fold" => Move::Fold,
                "check" | "call" => Move::Call,
                "bet" | "raise" => Move::RaiseBy(amount()?),
                "dealtcards" | "dealtcard" | "muckscards" | "showscards" | "addedchips"
                | "sitsdown" | "standsup" => continue,
                _ => Move::Unknown(printable(&action.action)),
            };
            record.events.push(Event {
                line,
                player,
                what,
                all_in: action.is_allin.unwrap_or(false),
            });
        }
    }
    Ok(record)
}
