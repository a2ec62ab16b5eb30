//! The text that PokerStars writes, which GGPoker follows closely.

use crate::record::printable;
use crate::{Entry, Event, Fault, Flaw, MOST_SEATS, Move, Player, Record, Unsupported, amount};

/// What a player may be said to do that moves no chips before the flop.
const IDLE: [&str; 11] = [
    "shows", "mucks", "doesn", "sits", "is ", "has ", "chooses", "pays", "receives", "cashed",
    "leaves",
];
/// What may follow a name without a colon.
const REMARKS: [&str; 4] = ["said,", "has ", "is ", "will be "];
/// A line with one of these is an action, so it is an error if it names no seated player.
const ACTIONS: [&str; 5] = [": posts ", ": folds", ": calls ", ": raises ", ": checks"];

/// A line of the file, with a copy in lower case for matching. Both have the same byte offsets.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
    lower: &'a str,
}

impl<'a> Line<'a> {
    fn from(self, offset: usize) -> Self {
        let offset = self.text.len() - self.text[offset..].trim_start().len();
        Self { text: &self.text[offset..], lower: &self.lower[offset..], ..self }
    }

    fn after(self, start: &str) -> Option<Self> {
        self.lower.starts_with(start).then(|| self.from(start.len()))
    }

    fn broken(self, fault: fn(String) -> Fault) -> Flaw {
        Flaw::Broken(self.number, fault(printable(self.text)))
    }

    fn amount(self) -> Result<f64, Flaw> {
        amount::leading(self.text)
            .map(|found| found.0)
            .ok_or_else(|| self.broken(Fault::NotAnAmount))
    }

    fn is_header(self) -> bool {
        let is_numbered = self.lower.contains("hand #") || self.lower.contains("game #");
        let is_dated = self.lower.contains('/') && self.lower.contains(':');
        (is_numbered || is_dated)
            && ["pokerstars ", "poker hand #", "ggpoker "].iter().any(|s| self.lower.starts_with(s))
    }

    /// Such as `*** FLOP *** [8h Kd 2s]`.
    fn is_street(self) -> bool {
        self.text.starts_with("*** ") && self.text.contains(" ***")
    }

    /// The number of a line such as `Seat 4: ...`, and the rest.
    fn seat(self) -> Option<(u64, Self)> {
        let rest = self.after("seat ")?;
        let colon = rest.text.find(':')?;
        Some((rest.text[..colon].trim().parse().ok()?, rest.from(colon + 1)))
    }

    /// What stands in the last square brackets.
    fn cards(self) -> Option<(usize, String)> {
        let inside = self.text.rsplit_once('[')?.1.split_once(']')?.0;
        Some((self.number, printable(inside).replace(' ', "")))
    }
}

pub fn read(text: &str) -> Vec<Entry> {
    let tidy = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
    let text: String = text.lines().map(tidy).collect();
    let lower = text.to_ascii_lowercase();
    let lines = (1..).zip(text.lines().zip(lower.lines()));
    let lines = lines.map(|(number, (text, lower))| Line { number, text, lower });
    let mut hands = Vec::<Vec<Line<'_>>>::new();
    let mut is_seating = false;
    for line in lines.filter(|line| !line.text.is_empty()) {
        // Stacks that come after the play belong to a hand that has lost its header.
        let is_stray = !is_seating && line.seat().is_some() && line.lower.contains(" in chips");
        if line.is_header() || is_stray {
            hands.push(Vec::new());
        }
        is_seating = line.is_header() || is_stray || is_seating && !line.is_street();
        hands.last_mut().into_iter().for_each(|hand| hand.push(line));
    }
    let entry = |lines: &Vec<Line<'_>>| {
        let id = lines[0].text.split_once('#').filter(|_| lines[0].is_header());
        let id = id.and_then(|(_, rest)| rest.split([':', ' ']).next()).map(printable);
        Entry { line: lines[0].number, id, record: record(lines) }
    };
    hands.iter().map(entry).collect()
}

fn record(lines: &[Line<'_>]) -> Result<Record, Flaw> {
    let mut record = header(lines[0])?;
    let mut is_dealt = false;
    let mut is_over = false;
    for &line in &lines[1..] {
        let [acts, told] = [":", " "].map(|mark| speaker(&record, line, mark));
        let is_told = |(player, _): &(usize, Line<'_>)| {
            acts.is_none_or(|(other, _)| {
                record.players[other].name.len() < record.players[*player].name.len()
            })
        };
        let told = told
            .filter(|told| is_told(told) && REMARKS.iter().any(|r| told.1.lower.starts_with(r)));
        if let Some((player, said)) = told.or(acts).filter(|_| !is_over) {
            note_presence(&mut record.players[player], said, is_dealt);
        }
        if told.is_some() {
            continue;
        } else if let Some((player, said)) = acts {
            if said.lower.starts_with("shows") || said.lower.starts_with("folds [") {
                let cards = said.cards().filter(|cards| cards.1.len() >= 4);
                record.players[player].cards = record.players[player].cards.take().or(cards);
            }
            if let Some(what) = if is_over { None } else { action(said)? } {
                let all_in = said.lower.contains("all-in") || said.lower.contains("all in");
                record.events.push(Event { line: line.number, player, what, all_in });
            }
        } else if line.is_street() {
            is_over |= !line.lower.contains("hole cards");
            is_dealt = true;
        } else if is_over || line.lower.contains(" said, \"") {
            continue;
        } else if let Some(rest) = line.after("dealt to ") {
            if let Some((player, cards)) = speaker(&record, rest, " [") {
                let cards = line.cards().ok_or_else(|| cards.broken(Fault::NotTwoCards))?;
                // A history that shows everyone's cards does not say whose it is.
                let is_first = record.players.iter().all(|player| player.cards.is_none());
                record.players[player].cards = Some(cards);
                record.hero = is_first.then_some(player);
            }
        } else if let Some((seat, rest)) = line.seat().filter(|_| !is_dealt) {
            if record.players.len() == MOST_SEATS {
                return Err(line.broken(Fault::ExtraSeat));
            }
            record.players.extend(player(seat, rest)?);
        } else if let Some(at) =
            line.lower.rfind("seat #").filter(|_| line.lower.contains("button"))
        {
            record.button = line.from(at + 6).amount().ok().map(|seat| seat as u64);
        } else if line.lower.starts_with("cash drop") {
            return Err(Unsupported::AddedMoney.into());
        } else if ACTIONS.iter().any(|action| line.lower.contains(action)) {
            return Err(line.broken(Fault::UnseatedPlayer));
        }
    }
    Ok(record)
}

/// Notes whether the line says that the player is sitting out, is back, or ran out of time.
fn note_presence(player: &mut Player, said: Line<'_>, is_dealt: bool) {
    let says = |words: &str| said.lower.starts_with(words);
    player.sits_out |=
        !is_dealt && ["is sitting out", "sits out", "will be allowed"].into_iter().any(says);
    player.has_returned |= says("has returned");
    player.timed_out |= says("has timed out");
}

fn header(line: Line<'_>) -> Result<Record, Flaw> {
    if !line.is_header() {
        return Err(line.broken(Fault::NoHeader));
    }
    let game = line.lower.replace(['\'', '’', '-'], "");
    let is_no_limit =
        ["holdem no limit", "no limit holdem", "holdem nolimit"].iter().any(|g| game.contains(g));
    if !is_no_limit || ["6+ holdem", "shortdeck", "short deck"].iter().any(|g| game.contains(g)) {
        return Err(Unsupported::OtherGameOrLanguage.into());
    } else if game.rsplit_once("limit").is_some_and(|(_, stakes)| stakes.contains(" cap")) {
        return Err(Unsupported::CappedBetting.into());
    }
    // The last brackets that hold `small/big`, perhaps with `(ante)` or `/ante` after that.
    let stakes = |(at, _): (usize, &str)| {
        let (small, rest) = amount::leading(&line.text[at + 1..])?;
        let (big, rest) = amount::leading(rest.trim_start_matches([' ', '€']).strip_prefix('/')?)?;
        let ante = rest.trim_start().strip_prefix(['(', '/']).and_then(amount::leading);
        Some(([small, big], ante.map(|found| found.0)))
    };
    let stakes = line.text.rmatch_indices('(').take(10).find_map(stakes);
    Ok(Record { blinds: stakes.map(|s| s.0), ante: stakes.and_then(|s| s.1), ..Record::default() })
}

/// Reads the line of a seat. `None` for a player who is at the table but not in the hand.
fn player(seat: u64, line: Line<'_>) -> Result<Option<Player>, Flaw> {
    let chips = line.lower.rfind(" in chips");
    let Some((open, chips)) = chips.and_then(|chips| Some((line.text[..chips].rfind('(')?, chips)))
    else {
        return Err(line.broken(Fault::NoStack));
    };
    let rest = line.from(chips + " in chips".len());
    let bounty = rest.lower.find("bounty").map(|_| {
        let start = rest.text.find(|c: char| c.is_ascii_digit());
        rest.from(start.unwrap_or(0)).amount()
    });
    let player = Player {
        seat,
        name: line.text[..open].trim().to_owned(),
        stack: line.from(open + 1).amount()?,
        bounty: bounty.transpose()?,
        sits_out: rest.lower.contains("sitting out"),
        ..Player::default()
    };
    Ok((!rest.lower.contains("out of hand")).then_some(player))
}

/// The player whose name, followed by `mark`, starts the line, and what comes after that. One name
/// may start with another and hold any mark, so the longest wins.
fn speaker<'a>(record: &Record, line: Line<'a>, mark: &str) -> Option<(usize, Line<'a>)> {
    let starts = |(_, player): &(usize, &Player)| {
        line.text.strip_prefix(&player.name).is_some_and(|rest| rest.starts_with(mark))
    };
    let found = record.players.iter().enumerate().filter(starts).max_by_key(|(_, p)| p.name.len());
    found.map(|(place, player)| (place, line.from(player.name.len() + mark.len())))
}

fn action(said: Line<'_>) -> Result<Option<Move>, Flaw> {
    let posts = |what: &str| said.after("posts ").and_then(|rest| rest.after(what));
    Ok(Some(
        if let Some(rest) = ["the ante", "ante", "big blind ante"].into_iter().find_map(posts) {
            Move::Ante(rest.amount()?)
        } else if let Some(rest) = posts("small blind").or_else(|| posts("the small blind")) {
            Move::SmallBlind(rest.amount()?)
        } else if let Some(rest) = posts("big blind").or_else(|| posts("the big blind")) {
            Move::BigBlind(rest.amount()?)
        } else if said.lower.starts_with("posts") || said.lower.starts_with("straddle") {
            Move::ExtraPost
        } else if said.lower.starts_with("folds") {
            Move::Fold
        } else if said.lower.starts_with("checks") {
            Move::Call
        } else if let Some(rest) = said.after("calls") {
            rest.amount().map(|_| Move::Call)?
        } else if let Some(rest) = said.after("bets") {
            Move::RaiseBy(rest.amount()?)
        } else if said.lower.starts_with("raises") {
            let to = said.lower.find(" to ").ok_or_else(|| said.broken(Fault::NoRaiseSize))?;
            Move::RaiseTo(said.from(to + 4).amount()?)
        } else if IDLE.iter().any(|idle| said.lower.starts_with(idle)) {
            return Ok(None);
        } else {
            Move::Unknown(printable(said.text))
        },
    ))
}
