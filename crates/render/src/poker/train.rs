//! The trainer's verdicts and scores, for a terminal.

use kinkou_api::poker::{Feedback, JudgedOffer, Score, Verdict};

use crate::number::{at_most, counted, fixed, grouped, percent};
use crate::page::{FAINT, GOOD, Page, WARNING};

/// The verdict on an answer, in lines of about `width`.
pub fn feedback_text(feedback: &Feedback, width: usize) -> String {
    let mut page = Page::new(width);
    let (style, verdict) = match feedback.verdict {
        Verdict::Mistake => {
            (WARNING, format!("A mistake, which loses {} bb.", fixed(feedback.ev_lost, 2)))
        }
        Verdict::Right => (GOOD, "Right.".to_owned()),
        _ if feedback.actions.is_empty() => (GOOD, "Too close to call.".to_owned()),
        _ => (GOOD, "As good as any.".to_owned()),
    };
    if !feedback.actions.is_empty() {
        page.paragraph(style, &verdict);
        let gains = format!("Gain (bb) ± {}", at_most(feedback.error, 2));
        let row = |action: &JudgedOffer| {
            vec![action.offer.name.clone(), percent(action.chance, 0), fixed(action.gain, 2)]
        };
        page.table(
            &[&*feedback.hand, "Solver plays", &gains],
            1,
            feedback.actions.iter().map(row).collect(),
        );
        return page.finish();
    }
    let gain = fixed(feedback.gain.abs(), 2);
    let error = at_most(feedback.error, 2);
    let side = if feedback.gain < 0.0 { "worse" } else { "better" };
    let hand = &feedback.hand;
    page.paragraph(
        style,
        &format!("{verdict} With {hand}, all-in is {gain} ± {error} bb {side} than folding."),
    );
    page.paragraph(
        FAINT,
        &format!("The range there is {}: {}", percent(feedback.share, 1), feedback.range),
    );
    page.finish()
}

/// The scores after a session's last answer, in lines of about `width`.
pub fn training_text(last: &Feedback, width: usize) -> String {
    let mut page = Page::new(width);
    let row = |name: &str, score: Score| {
        let lost = fixed(score.ev_lost, 2);
        let each = fixed(score.ev_lost / score.answered as f64, 3);
        vec![name.to_owned(), grouped(score.answered), grouped(score.mistakes), lost, each]
    };
    let mut rows = vec![row("This time", last.session)];
    rows.extend((last.overall != last.session).then(|| row("In all", last.overall)));
    page.table(&["", "Answers", "Mistakes", "Lost (bb)", "Per answer"], 1, rows);
    if last.to_revise > 0 {
        page.paragraph(FAINT, &format!("{} still to revise.", counted(last.to_revise, "mistake")));
    }
    page.finish()
}
