//! A pack of playbooks for a terminal.

use anstyle::Style;
use kinkou_api::poker::{Estimate, PackResult};

use crate::number::{counted, fixed, grouped, trimmed};
use crate::page::{Page, STRONG, WARNING};

/// Its size, and what it loses.
pub fn pack_text(result: &PackResult, width: usize) -> String {
    let mut page = Page::new(width);
    let depths: Vec<_> = result.depths.iter().map(|&depth| trimmed(depth, 2)).collect();
    let title = format!(
        "{} for {} seats, with stacks of {} bb: {} kB",
        counted(result.playbooks, "playbook"),
        result.seats,
        kinkou_api::listed(&depths),
        grouped(result.pack.len().div_ceil(1000))
    );
    page.paragraph(STRONG, &title);
    if let Some((loss, single)) = result.loss.zip(result.single_loss) {
        let per_hundred = |loss: Estimate| {
            format!("{} ± {}", fixed(100.0 * loss.value, 2), fixed(100.0 * loss.error, 2))
        };
        let words = format!(
            "At {} of uneven stacks in that span, a seat that plays it loses {} bb per 100 hands against the equilibrium. \
             The best single playbook loses {}. Each ± is a standard error.",
            counted(result.tables, "random table"),
            per_hundred(loss),
            per_hundred(single)
        );
        page.paragraph(Style::new(), &words);
    }
    if !result.converged {
        page.paragraph(
            WARNING,
            "Some solve did not reach its target. Each playbook has its own bound.",
        );
    }
    page.finish()
}
