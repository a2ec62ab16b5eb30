//! The XML that iPoker's clients write: a `session` of `game` elements.
//!
//! Each game is parsed alone, so a session that is unfinished or damaged loses only the hand at fault.

use roxmltree::{Document, Node};

use crate::record::printable;
use crate::{
    Entry, Event, Fault, Flaw, HoleCards, Knockout, MOST_SEATS, Move, Player, Record, Unsupported,
    amount, cards, posts,
};

/// Far more than any hand has before the flop.
const MOST_ACTIONS: usize = 900;

/// What the session says of all of its games.
#[derive(Default)]
struct Session {
    game_type: String,
    hero: Option<String>,
    tournament: Option<String>,
    /// Whether the buy-in has a part for the bounty, beside the prizes and the fee.
    has_bounties: bool,
}

/// A game needs what its session says, so only a session can start a piece.
pub fn is_start(line: &str) -> bool {
    line.starts_with("<session")
}

pub fn read(text: &str, first_line: usize) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut session = Session::default();
    let mut line = first_line;
    let starts: Vec<_> = text.match_indices("<game gamecode=").map(|found| found.0).collect();
    let mut read_to = 0;
    for (nth, &start) in starts.iter().enumerate() {
        let before = &text[read_to..start];
        if let Some(game_type) = element(before, "gametype") {
            let has_bounties =
                element(before, "buyin").is_some_and(|parts| parts.matches('+').count() == 2);
            session = Session {
                game_type,
                hero: element(before, "nickname"),
                tournament: tournament(before),
                has_bounties,
            };
        }
        line += before.matches('\n').count();
        let rest = &text[start..*starts.get(nth + 1).unwrap_or(&text.len())];
        let game = rest.find("</game>").map_or(rest, |end| &rest[..end + "</game>".len()]);
        let id = game.split(['"', '\'']).nth(1).map(printable);
        entries.push(Entry { line, id, record: record(game, line, &session) });
        read_to = start;
    }
    entries
}

/// The tournament's number. Without an element of its own, it ends the table's name.
fn tournament(session: &str) -> Option<String> {
    let in_name = || {
        element(session, "tournamentname")?;
        Some(element(session, "tablename")?.rsplit_once(", ")?.1.to_owned())
    };
    element(session, "tournamentcode").or_else(in_name).as_deref().map(printable)
}

/// The text of the last element with this name.
fn element(text: &str, name: &str) -> Option<String> {
    let rest = &text[text.rfind(&format!("<{name}>"))?..];
    let close = format!("</{name}>");
    let document = Document::parse(&rest[..rest.find(&close)? + close.len()]).ok()?;
    document.root_element().text().map(|text| text.trim().to_owned())
}

fn record(game: &str, line: usize, session: &Session) -> Result<Record, Flaw> {
    let game_type = session.game_type.to_lowercase();
    if !(game_type.starts_with("holdem nl") || game_type.starts_with("holdem no limit")) {
        return Err(Unsupported::OtherGame.into());
    }
    let document = Document::parse(game).map_err(|error| {
        let fault = Fault::Syntax { format: "XML", problem: printable(&error.to_string()) };
        Flaw::Broken(line + error.pos().row as usize - 1, fault)
    })?;
    let game = Game { document: &document, line };
    let mut record = Record {
        tournament: session.tournament.clone(),
        knockout: session.has_bounties.then_some(Knockout::Untold),
        ..Record::default()
    };
    for node in game.all("player") {
        if record.players.len() == MOST_SEATS {
            return Err(Flaw::Broken(game.line(node), Fault::TooManyPlayers));
        }
        let seat = game.amount(node, "seat")? as u64;
        let name = node.attribute("name").unwrap_or_default().to_owned();
        record.button = (node.attribute("dealer") == Some("1")).then_some(seat).or(record.button);
        // A player sits out unless cards come to them.
        let stack = game.amount(node, "chips")?;
        record.players.push(Player { seat, name, stack, sits_out: true, ..Player::default() });
    }
    for node in game.all("cards").filter(|node| node.attribute("type") == Some("Pocket")) {
        let player = game.player(&record, node)?;
        let shown = node.text().filter(|cards| !cards.contains(['X', 'x']));
        record.players[player].cards =
            shown.map(|shown| HoleCards { line: game.line(node), text: cards::usual(shown) });
        record.players[player].sits_out = false;
    }
    record.hero = session.hero.as_deref().and_then(|name| record.find(name));
    let blind = |name: &str| Some(amount::leading(game.all(name).next()?.text()?)?.0);
    record.blinds = blind("smallblind").zip(blind("bigblind")).map(Into::into);
    record.pot = game.all("player").map(|node| game.amount(node, "win").ok()).sum();
    game.add_events(&mut record)?;
    Ok(record)
}

struct Game<'a> {
    document: &'a Document<'a>,
    /// The file's line on which it starts.
    line: usize,
}

impl<'a> Game<'a> {
    fn all(&self, name: &str) -> impl Iterator<Item = Node<'a, 'a>> {
        self.document.descendants().filter(move |node| node.has_tag_name(name))
    }

    fn line(&self, node: Node<'_, '_>) -> usize {
        self.line + self.document.text_pos_at(node.range().start).row as usize - 1
    }

    fn amount(&self, node: Node<'_, '_>, name: &str) -> Result<f64, Flaw> {
        let text = node.attribute(name).unwrap_or_default();
        let spaced = text.replace(char::is_whitespace, " ");
        let amount = amount::leading(&spaced).map(|found| found.0);
        amount.ok_or_else(|| Flaw::Broken(self.line(node), Fault::NotAnAmount(printable(text))))
    }

    fn player(&self, record: &Record, node: Node<'_, '_>) -> Result<usize, Flaw> {
        let name = node.attribute("player").unwrap_or_default();
        let found = record.players.iter().position(|player| player.name == name);
        found.ok_or_else(|| Flaw::Broken(self.line(node), Fault::UnseatedPlayer(printable(name))))
    }

    /// Round 0 has the posts, and round 1 the betting. The actions are in the order of their `no`.
    fn add_events(&self, record: &mut Record) -> Result<(), Flaw> {
        let number = |node: Node<'_, '_>| node.attribute("no")?.parse::<u32>().ok();
        let place = |node: &Node<'_, '_>| (node.parent().and_then(number), number(*node));
        let (mut actions, later): (Vec<_>, Vec<_>) =
            self.all("action").partition(|node| place(node).0 <= Some(1));
        record.has_later_bets =
            later.iter().any(|&node| self.amount(node, "sum").is_ok_and(|sum| sum > 0.0));
        actions.sort_by_key(place);
        if actions.len() > MOST_ACTIONS {
            return Err(Flaw::Broken(self.line, Fault::TooManyActions));
        }
        let mut forced_all_ins = Vec::new();
        for node in actions {
            let sum = || self.amount(node, "sum");
            let kind = node.attribute("type").unwrap_or_default();
            let what = match kind {
                "0" => Move::Fold,
                "1" => Move::SmallBlind(sum()?),
                "2" => Move::BigBlind(sum()?),
                "3" | "4" => Move::Call,
                "5" | "7" => Move::RaiseBy(sum()?),
                "15" => Move::Ante(sum()?),
                "23" => Move::RaiseTo(sum()?),
                // Sitting out, and coming back.
                "8" | "9" => continue,
                _ => Move::Unknown(printable(&format!("type {kind}"))),
            };
            let all_in = kind == "7";
            if all_in && place(&node).0 == Some(0) {
                forced_all_ins.push(record.events.len());
            }
            record.events.push(Event {
                line: self.line(node),
                player: self.player(record, node)?,
                what,
                all_in,
            });
        }
        posts::name_all_ins(record, &forced_all_ins);
        Ok(())
    }
}
