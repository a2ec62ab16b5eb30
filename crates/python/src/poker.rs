//! Poker's requests.

use kinkou_api::Watch;
use kinkou_api::poker::{
    AuditRequest, AuditResult, BookRequest, BookResult, EquityRequest, EquityResult, IcmRequest,
    IcmResult, PowerRequest, PowerResult, ReviewRequest, ReviewResult, SolveRequest, SolveResult,
};
use kinkou_render::poker as render;
use schemars::SchemaGenerator;

use crate::answer::{Answer, Fault, parse};

pub fn answer(name: &str, request: &str, watch: Watch<'_>) -> Result<Answer, Fault> {
    Ok(match name {
        "solve" => {
            let result = parse::<SolveRequest>(request)?.start()?.run(watch)?;
            let answer =
                Answer::new(&result, render::solve_text).with("playbook", Some(result.playbook()));
            answer.drawn(Some(render::solve_sheet(&result)))
        }
        "check" => {
            Answer::new(&parse::<SolveRequest>(request)?.start().map(drop)?, |(), _| String::new())
        }
        "equity" => Answer::new(&parse::<EquityRequest>(request)?.run()?, render::equity_text),
        "icm" => Answer::new(&parse::<IcmRequest>(request)?.run()?, render::icm_text),
        "power_number" => Answer::new(&parse::<PowerRequest>(request)?.run()?, render::power_text),
        "audit" => Answer::new(&parse::<AuditRequest>(request)?.run(watch)?, render::audit_text),
        "review" => Answer::new(&parse::<ReviewRequest>(request)?.run(watch)?, render::review_text),
        "book" => {
            let result = parse::<BookRequest>(request)?.start()?.finish(watch)?;
            let answer =
                Answer::new(&result, |result, width| render::book_text(result, false, width));
            answer
                .with("html", Some(render::book_html(&result)))
                .drawn(Some(render::book_sheet(&result)))
        }
        _ => Err(Fault::unknown(name))?,
    })
}

pub fn describe(schemas: &mut SchemaGenerator) {
    schemas.subschema_for::<(SolveResult, EquityResult, IcmResult, PowerResult)>();
    schemas.subschema_for::<(AuditResult, ReviewResult, BookResult)>();
}
