//! The forms of the results that release 0.1.0 has, which are those of their reports.

use kinkou_api::market::{LinksResult, Report, SolveResult};

use super::{Document, links_report_text, sheet_dot, sheet_picture};
use crate::Picture;

fn reports(results: &[SolveResult]) -> Vec<Report> {
    results.iter().map(|result| result.report.clone()).collect()
}

/// Like [`sheet_picture`].
pub fn picture(results: &[SolveResult]) -> Picture {
    sheet_picture(&reports(results))
}

/// Like [`sheet_dot`].
pub fn dot(results: &[SolveResult]) -> String {
    sheet_dot(&reports(results))
}

/// Like [`links_report_text`].
pub fn links_text(result: &LinksResult, width: usize) -> String {
    links_report_text(&result.report, width)
}

impl Document {
    /// Like [`report`](Self::report).
    pub fn item(self, result: &SolveResult, place: Option<usize>) -> String {
        self.report(&result.report, place)
    }
}
