//! A review as text and as CSV.

use std::collections::BTreeSet;
use std::io::{self, Write};

use kinkou_api::poker::{ReviewResult, ReviewedDecision, ReviewedHand, Verdict};

use super::captions;
use super::leaks::add_sums;
use crate::escape;
use crate::number::{at_most, counted, fixed, significant, trimmed};
use crate::page::{FAINT, Page, STRONG, WARNING, styled};

/// A summary lists this many of the dearest mistakes.
const MOST_MISTAKES: usize = 10;

/// The decisions, the hands that were skipped and the leaks, in lines of about `width`.
pub fn review_text(result: &ReviewResult, width: usize) -> String {
    let (mut page, is_one_file) = opening(result, width);
    let (skipped, judged): (Vec<_>, Vec<_>) =
        result.hands.iter().partition(|hand| hand.verdict == Verdict::Skipped);
    add_decisions(&mut page, &judged, is_one_file);
    for (title, broken) in [("Not judged", false), ("Broken", true)] {
        let hands = skipped.iter().filter(|hand| hand.broken == broken);
        let lines: Vec<_> = hands.map(|hand| why_skipped(hand, is_one_file)).collect();
        if !lines.is_empty() {
            page.section(title, lines);
        }
    }
    add_sums(&mut page, result);
    page.finish()
}

/// The same with only the dearest mistakes, for after each hand has had its [`review_line`].
pub fn review_summary(result: &ReviewResult, width: usize) -> String {
    let (mut page, is_one_file) = opening(result, width);
    let mistakes = result.hands.iter().filter(|hand| hand.verdict == Verdict::Mistake);
    add_decisions(&mut page, &mistakes.take(MOST_MISTAKES).collect::<Vec<_>>(), is_one_file);
    add_sums(&mut page, result);
    page.finish()
}

/// One hand in one line.
pub fn review_line(hand: &ReviewedHand) -> String {
    let (Some(title), Some(held), false) = (&hand.title, hand.hand, hand.decisions.is_empty())
    else {
        let word = if hand.broken { "broken " } else { "skipped" };
        return styled(FAINT, &format!("{word} {}", why_skipped(hand, false))) + "\n";
    };
    let verdict = format!("{:7}", hand.verdict);
    let verdict =
        if hand.verdict == Verdict::Mistake { styled(WARNING, &verdict) } else { verdict };
    let played: Vec<_> = hand.decisions.iter().map(|decision| &*decision.played.name).collect();
    format!(
        "{verdict} {}: {held}, {title}: {}. {}\n",
        place(hand, false),
        played.join(", then "),
        capitalised(&hand.reason)
    )
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A page that says what was read, and whether that was one file.
fn opening(result: &ReviewResult, width: usize) -> (Page, bool) {
    let mut page = Page::new(width);
    let files: BTreeSet<_> = result.hands.iter().map(|hand| &hand.file).collect();
    let read =
        format!("{} from {}", counted(result.hands.len(), "hand"), counted(files.len(), "file"));
    page.paragraph(STRONG, &format!("{read}, with stacks and losses in big blinds"));
    (page, files.len() == 1)
}

fn place(hand: &ReviewedHand, is_one_file: bool) -> String {
    match &hand.id {
        Some(id) => format!("#{id}"),
        None if is_one_file => format!("line {}", hand.line),
        None => format!("{}:{}", hand.file, hand.line),
    }
}

fn why_skipped(hand: &ReviewedHand, is_one_file: bool) -> String {
    match hand.broken {
        true => format!("{}, {}", hand.file, hand.reason),
        false => format!("{}: {}", place(hand, is_one_file), hand.reason),
    }
}

/// Adds a row for each decision of these hands, and what makes any of them approximate.
fn add_decisions(page: &mut Page, hands: &[&ReviewedHand], is_one_file: bool) {
    let has_prizes = hands.iter().any(|hand| hand.prize_lost.is_some());
    let row =
        |hand: &ReviewedHand, decision: &ReviewedDecision| {
            let rate = hand
                .prize_lost
                .zip(hand.ev_lost)
                .map(|(prize, lost)| if lost > 0.0 { prize / lost } else { 0.0 });
            let mut cells = vec![
                place(hand, is_one_file),
                decision.title.clone(),
                hand.hand.unwrap_or_default().to_owned(),
                trimmed(decision.effective, 1),
                decision.played.name.clone(),
                decision.best.name.clone(),
                format!("{}{}", if hand.approximate { "~" } else { "" }, decision.verdict),
                format!("{} ± {}", fixed(decision.rival().1, 2), at_most(decision.error, 2)),
            ];
            cells.extend(has_prizes.then(|| {
                rate.map_or(String::new(), |rate| significant(rate * decision.ev_lost, 3))
            }));
            cells
        };
    let rows: Vec<_> = hands
        .iter()
        .flat_map(|hand| hand.decisions.iter().map(|decision| row(hand, decision)))
        .collect();
    let mut header =
        vec!["Hand", "Spot", "Held", "bb", "Played", "Solver", "Verdict", "Play gains"];
    header.extend(has_prizes.then_some("Lost (prizes)"));
    if !rows.is_empty() {
        page.table(&header, 2, rows);
    }
    let doubt = |hand: &&ReviewedHand| {
        Some(format!("{}: {}", place(hand, is_one_file), hand.doubt.as_ref()?))
    };
    let doubts: Vec<_> = hands.iter().filter_map(doubt).collect();
    if !doubts.is_empty() {
        page.section("Approximate (~)", doubts);
    }
}

/// Writes a row for every hand.
pub fn review_csv(result: &ReviewResult, out: impl Write) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(out);
    let header = "file,line,id,hero,seat,history,hand,effective,action,best,verdict,ev_lost,gain,error,\
                  approximate,broken,reason,format_version,tournament,situation,played,solver";
    csv.write_record(header.split(','))?;
    for hand in &result.hands {
        let [id, hero, tournament] =
            [&hand.id, &hand.hero, &hand.tournament].map(|text| text.as_deref().map(escape::cell));
        let each = |cell: fn(&ReviewedDecision) -> String| {
            hand.decisions.iter().map(cell).collect::<Vec<_>>().join("; ")
        };
        // A file of ASCII needs no byte order mark, which some programs take for part of the header.
        let reason = hand.reason.replace('±', "+/-");
        csv.serialize((
            (escape::cell(&hand.file), hand.line, id, hero),
            (
                hand.seat,
                hand.history.as_deref().map(captions::history_label),
                hand.hand,
                hand.effective,
            ),
            (hand.action, hand.best, hand.verdict, hand.ev_lost, hand.gain, hand.error),
            (hand.approximate, hand.broken, escape::cell(&reason), result.version),
            (tournament, each(|one| one.situation.to_string())),
            (each(|one| one.played.name.clone()), each(|one| one.best.name.clone())),
        ))?;
    }
    csv.flush()
}
