//! Puts what was found about one hand into its row.

use kinkou_tabular::listed;
use kinkou_tabular::numbers::written;

use super::hand::{Facts, Hand, Judgement};
use super::{ReviewedDecision, ReviewedHand};
use crate::{Choice, Offer, Verdict, hand_name};

pub fn row(Hand { file, entry, facts, outcome }: Hand<'_>) -> ReviewedHand {
    let Facts { table, hero, decision } = facts;
    let record = entry.record.as_ref().ok();
    let row = ReviewedHand {
        file: file.to_owned(),
        line: entry.line,
        id: entry.id.clone(),
        tournament: record.and_then(|record| record.tournament.clone()),
        pot_matches: record.and_then(|record| record.bets_match_pot()),
        blinds: table.as_ref().map(|table| table.blinds),
        ante: table.as_ref().map(|table| table.ante),
        bb_ante: table.as_ref().map(|table| table.bb_ante),
        stacks: table.map(|table| table.stacks),
        hero: hero.as_ref().map(|hero| hero.name.to_owned()),
        seat: hero.as_ref().map(|hero| hero.seat),
        hand: hero.and_then(|hero| hero.hand).map(hand_name),
        effective: decision.as_ref().map(|decision| decision.effective),
        action: decision.as_ref().map(|decision| decision.choice),
        history: decision.as_ref().map(|decision| decision.history.clone()),
        title: decision.map(|decision| decision.title),
        ..ReviewedHand::default()
    };
    match outcome {
        Ok(judgement) => judged(row, judgement),
        Err(skip) => ReviewedHand { broken: skip.is_broken(), reason: skip.to_string(), ..row },
    }
}

fn judged(row: ReviewedHand, judgement: Judgement) -> ReviewedHand {
    let Judgement {
        decisions,
        rate,
        valuation,
        future,
        basis,
        line,
        locks,
        sitting_out,
        approximations,
    } = judgement;
    let badness = |decision: &ReviewedDecision| {
        (decision.verdict == Verdict::Mistake, decision.verdict == Verdict::Close, decision.ev_lost)
    };
    let worst = decisions
        .iter()
        .max_by(|a, b| badness(a).partial_cmp(&badness(b)).expect("losses are numbers"));
    let worst = worst.expect("there is a decision");
    let gain = all_in_gain(worst);
    let choice =
        |offer: &Offer| gain.map(|_| if offer.code == "F" { Choice::Fold } else { Choice::AllIn });
    let lost = decisions.iter().fold(0.0, |sum, decision| sum + decision.ev_lost);
    let doubt = (!approximations.is_empty()).then(|| listed(&approximations));
    let reasons = decisions
        .iter()
        .map(explain)
        .chain(doubt.iter().map(|doubt| format!("approximate, since {doubt}")));
    ReviewedHand {
        basis: Some(basis.to_string()),
        prize_lost: valuation.payouts.is_some().then_some(lost * rate),
        payouts: valuation.payouts.as_deref().map(written),
        field: (!valuation.field.is_empty()).then(|| written(&valuation.field)),
        bounties: Some(valuation.bounties),
        progressive: valuation.progressive,
        field_bounty: valuation.field_bounty,
        future,
        tree_line: line,
        locks,
        sitting_out: Some(sitting_out),
        history: Some(worst.history.clone()),
        title: Some(worst.title.clone()),
        effective: Some(worst.effective),
        action: choice(&worst.played),
        best: choice(&worst.best),
        gain,
        error: Some(worst.error),
        verdict: worst.verdict,
        ev_lost: Some(lost),
        approximate: doubt.is_some(),
        reason: reasons.collect::<Vec<_>>().join("; "),
        doubt,
        decisions,
        ..row
    }
}

/// The EV of all-in less that of folding, if those were the only actions.
fn all_in_gain(decision: &ReviewedDecision) -> Option<f64> {
    match &decision.actions[..] {
        [fold, all_in] if fold.offer.code == "F" && all_in.offer.code == "A" => Some(all_in.gain),
        _ => None,
    }
}

fn explain(decision: &ReviewedDecision) -> String {
    let (name, lead, other) = match all_in_gain(decision) {
        Some(gain) => ("all-in", gain, "folding"),
        None => {
            let (rival, lead) = decision.rival();
            (&*decision.played.name, lead, &*rival.name)
        }
    };
    let side = if lead < 0.0 { "worse" } else { "better" };
    format!("{name} is {:.2} ± {:.2} bb {side} than {other}", lead.abs(), decision.error)
}

impl ReviewedDecision {
    /// The best action other than the hero's, and by how much the hero's is better.
    pub fn rival(&self) -> (&Offer, f64) {
        let (taken, others): (Vec<_>, Vec<_>) =
            self.actions.iter().partition(|action| action.offer == self.played);
        let rival = others.into_iter().max_by(|a, b| a.gain.total_cmp(&b.gain));
        taken
            .first()
            .zip(rival)
            .map_or((&self.best, 0.0), |(taken, rival)| (&rival.offer, taken.gain - rival.gain))
    }
}
