//! Reads the lines of one hand, in any room's layout.

use super::action::{action, verb};
use super::layout::Layout;
use super::line::Line;
use super::seat::{self, Seated};
use super::words::{self as phrases, DEALING_HEADINGS, POT_TOTALS, SEATING_HEADINGS, Verb};
use super::{header, tournament};
use crate::{Event, Fault, Flaw, HoleCards, MOST_SEATS, Record, Unsupported, posts};

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Posting,
    Betting,
    /// The betting before the flop has ended.
    Over,
}

struct Reader {
    layout: &'static Layout,
    record: Record,
    stage: Stage,
    /// The places of the events that are all-ins before the deal, and so posts of some kind.
    forced_all_ins: Vec<usize>,
    /// What the players have collected, which stands in for the pot if no line gives that.
    collected: Option<f64>,
}

/// `lines` starts with the header.
pub fn record(layout: &'static Layout, lines: &[Line<'_>]) -> Result<Record, Flaw> {
    let header = header::lines(layout, lines);
    if header.len() == lines.len() {
        return Err(Flaw::Broken(lines[0].number, Fault::OnlyHeader));
    }
    header::check_game(layout, header)?;
    let stakes = header.iter().find_map(|&line| header::stakes(layout, line));
    let top = || {
        lines
            .iter()
            .copied()
            .take(header::MOST_LINES)
            .take_while(|line| !line.starts(layout.words.seat))
    };
    let number = top().find_map(layout.tournament);
    let record = Record {
        blinds: stakes.map(|stakes| stakes.blinds),
        ante: stakes.and_then(|stakes| stakes.ante),
        tournament: number.map(|number| number.to_string()),
        table_size: top().find_map(tournament::table_size),
        knockout: number.and_then(|_| top().filter_map(tournament::named_knockout).max()),
        ..Record::default()
    };
    let mut reader = Reader {
        layout,
        record,
        stage: Stage::Posting,
        forced_all_ins: Vec::new(),
        collected: None,
    };
    lines[1..].iter().try_for_each(|&line| reader.take(line))?;
    let Reader { mut record, forced_all_ins, stage, collected, .. } = reader;
    record.pot = record.pot.or(collected);
    if layout.is_like_stars && record.players.is_empty() && stage != Stage::Posting {
        return Err(Unsupported::OtherLanguage.into());
    }
    posts::name_all_ins(&mut record, &forced_all_ins);
    (layout.finish)(&mut record, lines[0].number);
    Ok(record)
}

impl Reader {
    fn take(&mut self, line: Line<'_>) -> Result<(), Flaw> {
        let Layout { words, before_name, after_name, .. } = self.layout;
        let named = line.after(before_name);
        let acts = named.and_then(|named| self.speaker(named, after_name));
        // One name may be the start of another, so the longer holds.
        let length = |player: usize| self.record.players[player].name.len();
        let remark = self.speaker(line, " ").filter(|&(player, said)| {
            *after_name != " "
                && acts.is_none_or(|(other, _)| length(other) < length(player))
                && phrases::REMARKS.iter().any(|remark| said.starts(remark))
        });
        // Without a colon, a player called `Seat` would seem to speak on every seat's line.
        let seat = line.seat(words.seat).filter(|_| self.stage == Stage::Posting);
        match (remark, acts, seat) {
            (_, _, Some((seat, rest))) if self.record.events.is_empty() || acts.is_none() => {
                self.take_seat(seat, line, rest)
            }
            (Some((player, said)), ..) => self.take_remark(player, verb(self.layout, said), said),
            (_, Some((player, said)), _) => self.take_action(player, said),
            _ => self.take_other(line),
        }
    }

    fn take_seat(&mut self, seat: u64, line: Line<'_>, rest: Line<'_>) -> Result<(), Flaw> {
        if self.record.players.len() == MOST_SEATS {
            return Err(line.broken(Fault::ExtraSeat));
        }
        if let Some(Seated { player, has_button }) = seat::player(self.layout, seat, rest)? {
            self.record.players.push(player);
            self.record.button = has_button.then_some(seat).or(self.record.button);
        }
        Ok(())
    }

    /// Takes what a line says of a player's cards, place or presence.
    fn take_remark(
        &mut self,
        player: usize,
        verb: Option<Verb>,
        said: Line<'_>,
    ) -> Result<(), Flaw> {
        let own = &mut self.record.players[player];
        if matches!(verb, Some(Verb::Shows | Verb::Fold)) && own.cards.is_none() {
            own.cards = said
                .cards()
                .filter(|cards| cards.len() >= 4)
                .map(|text| HoleCards { line: said.number, text });
        }
        if self.stage == Stage::Over {
            return Ok(());
        }
        let is_away = self.layout.words.sits_out.iter().any(|words| said.starts(words));
        own.sits_out |= is_away && self.stage == Stage::Posting;
        own.has_returned |= said.starts(phrases::HAS_RETURNED);
        own.timed_out |= said.starts(phrases::HAS_TIMED_OUT)
            || verb == Some(Verb::Fold) && said.has(phrases::BY_TIMEOUT);
        match verb {
            Some(Verb::HasButton) => self.record.button = Some(own.seat),
            Some(Verb::IsDealt) => self.take_cards(player, said)?,
            _ => {}
        }
        Ok(())
    }

    fn take_action(&mut self, player: usize, said: Line<'_>) -> Result<(), Flaw> {
        let verb = verb(self.layout, said);
        self.take_remark(player, verb, said)?;
        // The old Winning layout has no heading for the deal.
        if self.stage == Stage::Posting && said.starts("received ") {
            self.stage = Stage::Betting;
        }
        self.take_winnings(said);
        if self.stage == Stage::Over {
            let is_bet = matches!(verb, Some(Verb::Call | Verb::Bet | Verb::Raise | Verb::AllIn));
            self.record.has_later_bets |= is_bet && said.digits().is_some();
        } else if let Some(what) = action(self.layout, verb, said)? {
            if verb == Some(Verb::AllIn) && self.stage == Stage::Posting {
                self.forced_all_ins.push(self.record.events.len());
            }
            let all_in = said.has_any(&phrases::ALL_IN);
            self.record.events.push(Event { line: said.number, player, what, all_in });
        }
        Ok(())
    }

    /// A line that pays a prize or a bounty says what it is for.
    fn take_winnings(&mut self, said: Line<'_>) {
        let is_paid = phrases::PAYMENTS.iter().any(|word| said.starts(word))
            && !said.has_any(&phrases::NOT_THE_POT);
        let won =
            phrases::WINNINGS.iter().find_map(|word| said.lower.find(word).filter(|_| is_paid));
        if let Some(Ok(amount)) = won.map(|at| said.from(at).amount()) {
            *self.collected.get_or_insert(0.0) += amount;
        }
    }

    /// The cards may come one line at a time.
    fn take_cards(&mut self, player: usize, said: Line<'_>) -> Result<(), Flaw> {
        let cards = said.cards().ok_or_else(|| said.broken(Fault::NotTwoCards))?;
        let players = &mut self.record.players;
        let first =
            players[player].cards.take().filter(|first| first.text.len() == 2 && cards.len() == 2);
        // A history that shows everyone's cards does not say whose it is.
        self.record.hero = players.iter().all(|player| player.cards.is_none()).then_some(player);
        players[player].cards = Some(HoleCards {
            line: said.number,
            text: first.map(|first| first.text).unwrap_or_default() + &cards,
        });
        Ok(())
    }

    fn take_other(&mut self, line: Line<'_>) -> Result<(), Flaw> {
        let Layout { words, is_like_stars, .. } = self.layout;
        if line.has(" said, \"") {
            return Ok(());
        }
        self.record.knockout = self.record.knockout.max(tournament::paid_knockout(line));
        if POT_TOTALS.iter().any(|words| line.starts(words)) {
            self.record.pot = line.amount().ok();
        }
        if self.stage == Stage::Over {
            return Ok(());
        }
        if line.is_heading() {
            if !line.has_any(&SEATING_HEADINGS) {
                self.stage =
                    if line.has_any(&DEALING_HEADINGS) { Stage::Betting } else { Stage::Over };
            }
        } else if let Some(rest) = line.after(words.dealt_to) {
            if let Some((player, _)) = self.speaker(rest, " [") {
                self.take_cards(player, rest)?;
            }
        } else if line.has(words.button) && self.record.players.is_empty() {
            let seat = line.lower.rfind(words.seat).and_then(|at| line.from(at).digits());
            self.record.button = seat.or(self.record.button);
        } else if line.starts("blinds") && !is_like_stars {
            // It is later than the header, which may have the level before.
            let stakes = header::stakes(self.layout, line);
            self.record.blinds = stakes.map(|stakes| stakes.blinds).or(self.record.blinds);
        } else if line.starts("cash drop") {
            return Err(Unsupported::AddedMoney.into());
        } else if *is_like_stars && line.has_any(&phrases::ACTIONS) {
            return Err(line.broken(Fault::UnseatedPlayer));
        }
        Ok(())
    }

    /// The player whose name, followed by `mark`, starts the line, and what comes after that. One name
    /// may start with another and hold any mark, so the longest wins.
    fn speaker<'a>(&self, line: Line<'a>, mark: &str) -> Option<(usize, Line<'a>)> {
        let names = self.record.players.iter().map(|player| &player.name).enumerate();
        let starts =
            |name: &str| line.text.strip_prefix(name).is_some_and(|rest| rest.starts_with(mark));
        let found = names.filter(|(_, name)| starts(name)).max_by_key(|(_, name)| name.len());
        found.map(|(place, name)| (place, line.from(name.len() + mark.len())))
    }
}
