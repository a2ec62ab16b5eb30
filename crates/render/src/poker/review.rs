//! A review as text and as CSV.

use std::collections::BTreeSet;
use std::io::{self, Write};

use kinkou_api::poker::{Leak, ReviewResult, ReviewedHand, Verdict};

use super::captions;
use crate::escape;
use crate::number::{at_most, counted, fixed, significant, trimmed};
use crate::page::{Page, STRONG};

/// The decisions, the hands that were skipped and the leaks, in lines of about `width`.
pub fn review_text(result: &ReviewResult, width: usize) -> String {
    let mut page = Page::new(width);
    let with = |verdict: Verdict| result.hands.iter().filter(move |hand| hand.verdict == verdict);
    let is_one_file = result.hands.iter().all(|hand| hand.file == result.hands[0].file);
    let place = |hand: &ReviewedHand| match (&hand.id, is_one_file) {
        (Some(id), _) if !hand.broken => format!("#{id}"),
        (_, true) => format!("line {}", hand.line),
        (_, false) => format!("{}:{}", hand.file, hand.line),
    };
    let row = |hand: &ReviewedHand| {
        let cells = [
            Some(place(hand)),
            hand.title.clone(),
            hand.hand.map(String::from),
            hand.effective.map(|stack| trimmed(stack, 1)),
            hand.action.map(|choice| choice.to_string()),
            hand.best.map(|choice| choice.to_string()),
            Some(format!("{}{}", if hand.approximate { "~" } else { "" }, hand.verdict)),
            hand.gain
                .zip(hand.error)
                .map(|(gain, error)| format!("{} ± {}", fixed(gain, 2), at_most(error, 2))),
            hand.ev_lost.map(|lost| fixed(lost, 2)),
        ];
        let prize = hand.prize_lost.map(|lost| significant(lost, 3));
        cells.map(Option::unwrap_or_default).into_iter().chain(prize).collect()
    };
    let files: BTreeSet<_> = result.hands.iter().map(|hand| &hand.file).collect();
    let read =
        format!("{} from {}", counted(result.hands.len(), "hand"), counted(files.len(), "file"));
    page.paragraph(STRONG, &format!("{read}, with stacks and losses in big blinds"));
    if result.decisions > 0 {
        let judged = result.hands.iter().filter(|hand| hand.verdict != Verdict::Skipped);
        let mut header = vec![
            "Hand",
            "Spot",
            "Held",
            "bb",
            "Played",
            "Solver",
            "Verdict",
            "All-in gains",
            "Lost",
        ];
        header.extend(
            result.hands.iter().any(|hand| hand.prize_lost.is_some()).then_some("Lost (prizes)"),
        );
        page.table(&header, 2, judged.map(row).collect());
    }
    let doubt = |hand: &ReviewedHand| Some(format!("{}: {}", place(hand), hand.doubt.as_ref()?));
    let doubts: Vec<_> = result.hands.iter().filter_map(doubt).collect();
    if !doubts.is_empty() {
        page.section("Approximate (~)", doubts);
    }
    for (title, broken) in [("Not judged", false), ("Broken", true)] {
        let line = |hand: &ReviewedHand| match broken {
            true => format!("{}, {}", hand.file, hand.reason),
            false => format!("{}: {}", place(hand), hand.reason),
        };
        let lines: Vec<_> =
            with(Verdict::Skipped).filter(|hand| hand.broken == broken).map(line).collect();
        if !lines.is_empty() {
            page.section(title, lines);
        }
    }
    let leak = |leak: &Leak| {
        let made = format!("{} of {}", leak.mistakes, leak.chances);
        let lost = fixed(leak.ev_lost, 2);
        vec![leak.leak.to_owned(), made, lost, leak.worst_seat.to_owned()]
    };
    if !result.leaks.is_empty() {
        page.table(
            &["Leak", "Made", "Lost (bb)", "Worst at"],
            1,
            result.leaks.iter().map(leak).collect(),
        );
    }
    let [right, close, mistakes, skipped] =
        [Verdict::Right, Verdict::Close, Verdict::Mistake, Verdict::Skipped]
            .map(|v| with(v).count());
    let cost = if mistakes > 0 {
        format!(" that lost {} bb", fixed(result.ev_lost, 2))
    } else {
        String::new()
    };
    let hands = counted(result.hands.len(), "hand");
    let mistakes = counted(mistakes, "mistake");
    page.paragraph(
        STRONG,
        &format!("{hands}: {right} right, {close} close, {mistakes}{cost}, {skipped} skipped."),
    );
    page.notes(&result.notes);
    page.finish()
}

/// Writes a row for every hand.
pub fn review_csv(result: &ReviewResult, out: impl Write) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(out);
    let header = "file,line,id,hero,seat,history,hand,effective,action,best,verdict,ev_lost,gain,error,\
                  approximate,broken,reason,format_version";
    csv.write_record(header.split(','))?;
    for hand in &result.hands {
        let [id, hero] = [&hand.id, &hand.hero].map(|text| text.as_deref().map(escape::cell));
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
        ))?;
    }
    csv.flush()
}
