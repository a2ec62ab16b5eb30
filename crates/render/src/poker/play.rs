//! A hand as it is played, for a terminal.

use anstyle::Style;
use kinkou_api::listed;
use kinkou_api::poker::{Choice, PlayedHand, PlayedPot, Scene, SceneSeat};

use crate::number::{counted, fixed, trimmed};
use crate::page::{GOOD, Page, STRONG, WARNING};

/// A choice that loses at least this much EV, in the hand's unit, is pointed out to the player.
const LEAST_MISTAKE: f64 = 0.02;

/// Writes `As7d` as `A♠ 7♦`.
fn cards(cards: &str) -> String {
    let suits = [("s", "♠ "), ("h", "♥ "), ("d", "♦ "), ("c", "♣ ")];
    suits
        .iter()
        .fold(cards.to_owned(), |cards, (letter, sign)| cards.replace(letter, sign))
        .trim_end()
        .to_owned()
}

fn signed(amount: f64) -> String {
    let text = fixed(amount, 2);
    // Less than 0.005 is shown as 0.00, which gets no sign.
    if amount >= 0.005 { format!("+{text}") } else { text }
}

fn seat_label(seat: &SceneSeat) -> String {
    seat.player.as_ref().map_or(seat.name.clone(), |player| format!("{:5} {player}", seat.name))
}

/// The table at the hero's turn, in lines of about `width`.
pub fn scene_text(heading: &str, scene: &Scene, width: usize) -> String {
    let mut page = Page::new(width);
    page.paragraph(STRONG, &format!("{heading}: {}", scene.terms));
    let row = |(place, seat): (usize, &SceneSeat)| {
        let posted = if seat.posted > 0.0 { trimmed(seat.posted, 3) } else { String::new() };
        let action = seat.choice.map_or(String::new(), |choice| choice.to_string());
        let action = seat.actions.clone().unwrap_or(action);
        let action = if place == scene.hero { cards(&scene.cards) } else { action };
        vec![seat_label(seat), trimmed(seat.stack, 2), posted, action]
    };
    page.table(
        &["Seat", "Stack (bb)", "Posted", "Action"],
        1,
        scene.seats.iter().enumerate().map(row).collect(),
    );
    let held = cards(&scene.cards);
    match &scene.title {
        Some(title) => page.paragraph(STRONG, &format!("You are {title}, with {held}.")),
        None => page
            .paragraph(STRONG, &format!("You have {held}, and staying in costs you nothing more.")),
    }
    page.finish()
}

/// The end of a hand that began as `scene`, in lines of about `width`.
pub fn played_text(scene: &Scene, hand: &PlayedHand, width: usize) -> String {
    let mut page = Page::new(width);
    let names = |seats: &[usize]| {
        listed(&seats.iter().map(|&seat| &scene.seats[seat].name).collect::<Vec<_>>())
    };
    let pot = |(place, pot): (usize, &PlayedPot)| {
        let name = if place == 0 { "Main pot".to_owned() } else { format!("Side pot {place}") };
        let amount = trimmed(pot.amount, 2);
        let among = names(&pot.contenders);
        let winners = names(&pot.winners);
        format!("{name}, {amount} bb among {among}: to {winners}.")
    };
    let stayed: Vec<_> =
        (0..hand.seats.len()).filter(|&seat| hand.seats[seat].choice == Choice::AllIn).collect();
    if let Some(board) = &hand.board {
        let row = |&place: &usize| {
            let seat = &hand.seats[place];
            let held = seat.cards.as_deref().unwrap_or("");
            let made = seat.made.unwrap_or("");
            vec![seat_label(&scene.seats[place]), cards(held), made.to_owned(), signed(seat.change)]
        };
        page.table(
            &["Showdown", "Cards", "Hand", "Chips (bb)"],
            3,
            stayed.iter().map(row).collect(),
        );
        page.section(&format!("Board: {}", cards(board)), hand.pots.iter().enumerate().map(pot));
    } else {
        let won = trimmed(hand.seats[stayed[0]].change, 2);
        page.paragraph(
            Style::new(),
            &format!("{} wins {won} bb without a showdown.", names(&stayed)),
        );
    }
    let account = hand.account;
    let unit = if hand.unit == "bb" { "bb" } else { "in prize equity" };
    let [won, skill, dealt, board, total] =
        [account.won, account.skill, account.card_luck, account.board_luck, hand.total.won]
            .map(signed);
    let mut line = format!(
        "You: {won} {unit} (skill {skill}, cards {dealt}, board {board}), and {total} in all."
    );
    let is_mistake = account.ev_lost >= LEAST_MISTAKE;
    if is_mistake {
        line += &format!(" The other choice was better by {}.", fixed(account.ev_lost, 2));
    }
    page.paragraph(if is_mistake { WARNING } else { GOOD }, &line);
    page.finish()
}

/// How a sit-and-go ended. It has at most ten places.
fn finish(place: usize, prize: f64) -> String {
    let result = match place {
        1 => "You win the tournament".to_owned(),
        2 => "You finish 2nd".to_owned(),
        3 => "You finish 3rd".to_owned(),
        _ => format!("You finish {place}th"),
    };
    match prize > 0.0 {
        true => format!("{result}, for a prize of {}.", trimmed(prize, 2)),
        false => format!("{result}, out of the money."),
    }
}

/// Luck and skill after a game's last hand, in lines of about `width`.
pub fn total_text(last: &PlayedHand, width: usize) -> String {
    let mut page = Page::new(width);
    if let (Some(place), Some(prize)) = (last.place, last.prize) {
        page.paragraph(STRONG, &finish(place, prize));
    }
    let rows = [
        ("Skill: what your choices win on average", last.total.skill),
        ("Luck of the cards", last.total.card_luck),
        ("Luck of the board", last.total.board_luck),
        (if last.unit == "bb" { "Won" } else { "Change in your prize equity" }, last.total.won),
        ("The best choices would have won more, by", last.total.ev_lost),
    ];
    let header = [
        &*counted(last.hands as usize, "hand"),
        if last.unit == "bb" { "bb" } else { "In prizes" },
    ];
    page.table(
        &header,
        1,
        rows.iter().map(|(name, amount)| vec![(*name).to_owned(), signed(*amount)]).collect(),
    );
    page.finish()
}
