//! `kinkou market solve`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use kinkou_api::how_far;
use kinkou_api::market::{Report, SolveRequest};
use kinkou_operations::market::SOLVE;
use kinkou_render::market::Document;

use super::flags::Market;
use crate::failure::Failure;
use crate::numbers::with_notes;
use crate::sink::Sink;
use crate::{files, input, output, progress, sink};

const EXAMPLES: &str = r#"Examples:
  kinkou market solve "1>2 1>3" --steps
  kinkou market solve "Toyota>Honda>Mazda" --demand 100,2 --costs 10,14,12 --out market.tex
  kinkou market solve --layers 1,2,1 --demand 100,1 --costs 10
  kinkou market solve "1>2" --fixed 0,1/100
  kinkou market solve "1>2" --substitution 1/2 --compete prices --symbolic
  kinkou market list 4 | kinkou market solve --file - --firms 4 --format csv"#;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
    Latex,
    Maxima,
}

const FORMATS: [(&str, Format); 4] =
    [("json", Format::Json), ("csv", Format::Csv), ("tex", Format::Latex), ("mac", Format::Maxima)];

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    market: Market,
    /// Solve every structure in a file, or in standard input for -
    #[arg(long, conflicts_with_all = ["structure", "layers"])]
    file: Option<PathBuf>,
    /// Show the derivation, firm by firm
    #[arg(long)]
    steps: bool,
    /// What to print [default: text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Print one JSON document; for a file, an array
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Write a .json, .csv, .tex or .mac file; may be repeated
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
}

impl Solve {
    pub fn run(self) -> Result<(), Failure> {
        let file = self.file.or(self.market.file());
        let mut sinks = files::open(&self.out, &FORMATS, file.as_slice())?;

        // A file's worth of text is not printed unasked when the results are being saved.
        let is_quiet = file.is_some() && !sinks.is_empty();
        let printed = self.json.then_some(Format::Json).or(self.format);
        let printed = printed.or((!is_quiet).then_some(Format::Text));
        sinks.extend(printed.map(|format| (format, Sink::stdout(format == Format::Text))));
        let passed = match &file {
            Some(path) => {
                let (mut request, notes) = self.market.request(Some(path))?;
                request.steps = self.steps;
                solve_file(request, notes, path, sinks)?
            }
            None => {
                let with_steps = |mut request: SolveRequest| {
                    request.steps = self.steps;
                    request
                };
                let result = self.market.answer(&SOLVE, with_steps, |result| &mut result.notes)?;
                output::each(sinks.into_iter().map(|(format, sink)| {
                    sink.save(|out| {
                        format.item(&result, None, out).and_then(|()| format.end(false, out))
                    })
                }))?;
                result.checks.passed
            }
        };
        if passed { Ok(()) } else { Err(Failure::FailedCheck) }
    }
}

/// Says whether every answer passed its checks.
fn solve_file(
    request: SolveRequest,
    notes: Vec<String>,
    path: &Path,
    mut sinks: Vec<(Format, Sink)>,
) -> Result<bool, Failure> {
    let place = Failure::placing("structure", input::place(path));
    let mut batch = with_notes(request.each(), notes, |batch| &mut batch.notes).map_err(&place)?;
    // The text has the notes in it.
    if sinks.iter().all(|(format, _)| *format != Format::Text) {
        batch.notes.iter().for_each(|note| output::note(note));
    }
    let all = batch.remaining();
    let mut done = 0;
    let mut passed = true;
    progress::watch(|status| {
        while batch.remaining() > 0 {
            let results = batch.reports().map_err(&place)?;
            status.suspend(|| {
                sink::write_all(&mut sinks, |format, out| {
                    (done + 1..)
                        .zip(&results)
                        .try_for_each(|(at, result)| format.item(result, Some(at), out))
                })
            })?;
            passed &= results.iter().all(|result| result.checks.passed);
            done += results.len();
            status.set_message(how_far(done as u64, all as u64));
        }
        Ok::<_, Failure>(())
    })?;
    output::each(sinks.into_iter().map(|(format, sink)| sink.save(|out| format.end(true, out))))?;
    Ok(passed)
}

impl Format {
    fn document(self) -> Option<Document> {
        match self {
            Self::Json => None,
            Self::Text => Some(Document::Text(output::width())),
            Self::Csv => Some(Document::Csv),
            Self::Latex => Some(Document::Latex),
            Self::Maxima => Some(Document::Maxima),
        }
    }

    /// `place` is the result's number from 1, if it is one of a file's.
    fn item(self, result: &Report, place: Option<usize>, out: &mut dyn Write) -> io::Result<()> {
        let lead = match (self.document(), place) {
            (Some(document), None | Some(1)) => document.start(),
            (None, Some(1)) => "[",
            (None, Some(_)) => ",",
            _ => "",
        };
        out.write_all(lead.as_bytes())?;
        match self.document() {
            Some(document) => out.write_all(document.report(result, place).as_bytes()),
            None => output::json(result, out),
        }
    }

    fn end(self, is_file: bool, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(
            self.document().map_or(if is_file { "]\n" } else { "" }, Document::end).as_bytes(),
        )
    }
}
