//! The habits in a record of throws, for a terminal.

use anstyle::Style;
use kinkou_api::Figure;
use kinkou_api::janken::{HabitTest, HabitsResult, OpponentThrows, RecordReading};

use crate::number::{counted, fixed, percent};
use crate::page::{FAINT, GOOD, Page, STRONG, WARNING};

/// The table shows this many of the strongest tests, and any others that found a habit.
const MOST_TESTS: usize = 15;

fn understood(record: &RecordReading) -> String {
    let whose = match &record.player {
        Some(name) => format!("the throws of `{name}`"),
        None => "the player's throws".to_owned(),
    };
    let opponent = match record.opponent {
        OpponentThrows::Beside => "with the opponent's beside them",
        OpponentThrows::OwnRows => "with the opponent's in rows of their own",
        OpponentThrows::FromResults => "with the opponent's worked out from this player's results",
        _ => "without the opponent's",
    };
    let missed = match record.missed {
        0 => String::new(),
        missed => format!(" The player threw nothing in {missed} of them."),
    };
    format!("Read as {}: {whose}, {opponent}.{missed}", counted(record.rounds, "round"))
}

/// The tests of the player's habits, in lines of about `width`.
pub fn habits_text(result: &HabitsResult, width: usize) -> String {
    let mut page = Page::new(width);
    let throws = counted(result.throws, "throw");
    let signs = counted(result.signs, "sign");
    page.paragraph(STRONG, &format!("Habits in {throws} of {signs}, read as {}", result.reading));
    page.paragraph(Style::new(), &understood(&result.record));
    page.notes(&result.notes);
    let rate = |test: &HabitTest| test.hits as f64 / test.occasions as f64;
    let p =
        |p: &Figure| if p.to_f64() < 0.001 { "<0.001".to_owned() } else { fixed(p.to_f64(), 3) };
    let row = |test: &HabitTest| {
        let verdict = if !test.found {
            ""
        } else if rate(test) > test.chance.to_f64() {
            "too often"
        } else {
            "too seldom"
        };
        let seen = format!("{} of {}", test.hits, test.occasions);
        vec![
            test.description.clone(),
            verdict.to_owned(),
            seen,
            percent(rate(test), 0),
            percent(test.chance.to_f64(), 0),
            p(&test.p),
        ]
    };
    let shown =
        result.habits.iter().enumerate().filter(|(place, test)| test.found || *place < MOST_TESTS);
    page.table(
        &["Habit", "", "Seen", "Rate", "Chance", "p"],
        2,
        shown.map(|(_, test)| row(test)).collect(),
    );
    let [shares, coded, most] =
        [&result.entropy.shares, &result.entropy.coded, &result.entropy.most]
            .map(|bits| fixed(bits.to_f64(), 2));
    page.paragraph(Style::new(), &format!(
        "Entropy: {shares} of a possible {most} bits a throw. Learning from the last two throws codes it in {coded} (p {}).",
        p(&result.entropy.p)
    ));
    let found = result.habits.iter().filter(|test| test.found).count();
    match (result.predictable, found) {
        (false, _) => page.paragraph(
            GOOD,
            "Nothing here stands out from chance. A short record hides all but strong habits.",
        ),
        (_, 0) => page.paragraph(
            WARNING,
            "No single habit stands out, but the record as a whole is predictable.",
        ),
        _ => {
            page.paragraph(WARNING, &format!("An opponent could use {}.", counted(found, "habit")))
        }
    }
    page.paragraph(FAINT, "Each p allows for the number of tests, so at most 1 random record in 20 is accused of anything.");
    page.finish()
}
