//! `kinkou poker audit`.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::poker::{AuditRequest, AuditResult, Lock};
use kinkou_operations::Error;
use kinkou_operations::poker::AUDIT;
use kinkou_render::poker::audit_csv;

use super::power::Grid;
use super::table::{Effort, Table, check_converged};
use crate::failure::Failure;
use crate::files::{self, Formats};
use crate::numbers::with_notes;
use crate::{output, progress};

const EXAMPLES: &str = "Examples:
  kinkou poker audit --stacks 10x6 --bb-ante 1
  kinkou poker audit --stacks 10x6 --rule order
  kinkou poker audit --stacks 10,10,10 --range 'BTN=22+ Ax+ KTo+' --range 'BB=15%'";

const FORMATS: Formats<AuditResult> =
    &[("json", output::json), ("csv", |result, out| audit_csv(result, out))];

#[derive(Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Audit {
    #[command(flatten)]
    table: Table,
    /// The rule to audit [default: power-number, unless ranges are given]
    #[arg(long, value_parser = ["power-number", "order", "tight", "loose", "maniac"], ignore_case = true)]
    rule: Option<String>,
    /// A range for every first-in spot, or for a seat's or a history's spots; may be repeated
    #[arg(long, value_name = "[HISTORY|SEAT=]RANGE", value_parser = range)]
    range: Vec<Lock>,
    #[command(flatten)]
    grid: Grid,
    /// Audit only this seat
    #[arg(long, value_name = "SEAT")]
    hero: Option<String>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    /// Also write a .json file, or a .csv with each seat's loss by hand; may be repeated
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
    #[command(flatten)]
    effort: Effort,
}

fn range(text: &str) -> Result<Lock, &'static str> {
    super::game::lock(text).or_else(|_| Ok(Lock::new("first-in", text)))
}

impl Audit {
    pub fn run(self) -> Result<(), Failure> {
        let mut request = AuditRequest::default();
        let (table, notes) = self.table.request()?;
        request.table = self.effort.of(table);
        request.table.hero = self.hero;
        request.rule = self.rule;
        request.ranges = self.range;
        request.numbers = self.grid.text()?;
        let inputs = [self.grid.numbers.as_slice(), &self.table.inputs()].concat();
        let files = files::open(&self.out, FORMATS, &inputs)?;
        let result =
            with_notes(progress::answer(&AUDIT, request), notes, |result| &mut result.notes);
        let result = result.map_err(|error| match error {
            Error::Input(error) if error.field == "ranges" => {
                Failure::bad_input("--range", error.message)
            }
            other => self.grid.failure(other),
        })?;
        files::save_and_show(files, &result, self.json, AUDIT.text)?;
        check_converged(result.converged)
    }
}
