//! `kinkou poker book`.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use kinkou_api::Watch;
use kinkou_api::poker::{BookRequest, BookResult, Sweep};
use kinkou_render::poker::{book_csv, book_html, book_sheet, book_text};

use super::table::{Effort, Terms, check_converged};
use crate::failure::Failure;
use crate::files::{self, Formats};
use crate::numbers::{self, big_blinds, with_notes};
use crate::sink::Sink;
use crate::{input, output, progress};

const EXAMPLES: &str = "Examples:
  kinkou poker book --seats 2
  kinkou poker book --seats 6 --bb-ante 1 --sweep six-max --out book.html --out book.csv
  kinkou poker book --seats 6 --bb-ante 1 --sweep six-max --fit numbers.tsv";

const FORMATS: Formats<BookResult> = &[
    ("json", output::json),
    ("csv", |result, out| book_csv(result, out)),
    ("svg", |result, out| files::svg(&book_sheet(result), out)),
    ("png", |result, out| files::png(&book_sheet(result), out)),
    ("html", |result, out| out.write_all(book_html(result).as_bytes())),
];

#[derive(Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Book {
    /// 2 to 10 seats, all with the same stack
    #[arg(long, value_name = "N", value_parser = numbers::size, help_heading = "The game")]
    seats: usize,
    #[command(flatten)]
    terms: Terms,
    /// The first depth, in big blinds
    #[arg(long, value_name = "BB", value_parser = big_blinds, default_value_t = BookRequest::default().from)]
    from: f64,
    /// The last depth
    #[arg(long, value_name = "BB", value_parser = big_blinds, default_value_t = BookRequest::default().to)]
    to: f64,
    /// From each depth to the next
    #[arg(long, value_name = "BB", value_parser = big_blinds, default_value_t = BookRequest::default().step)]
    step: f64,
    /// Keep each depth in this folder, and solve only those that it lacks
    #[arg(long, value_name = "FOLDER")]
    sweep: Option<PathBuf>,
    /// Fit a Power Number grid, try it on other tables, and write it to this file
    #[arg(long, value_name = "FILE")]
    fit: Option<PathBuf>,
    /// Chart and refine a spot: A or F for each earlier seat, or `first`; may be repeated
    #[arg(long, value_name = "HISTORY", help_heading = "What to show")]
    spot: Vec<String>,
    /// Chart every spot
    #[arg(long, help_heading = "What to show")]
    all_spots: bool,
    /// Print one JSON document, with every spot
    #[arg(long, help_heading = "What to show")]
    json: bool,
    /// Also write a .html, .svg, .png, .csv or .json file; may be repeated
    #[arg(long, value_name = "FILE", help_heading = "What to show")]
    out: Vec<PathBuf>,
    #[command(flatten)]
    effort: Effort,
}

impl Book {
    pub fn run(self) -> Result<(), Failure> {
        let mut request = BookRequest::default();
        let (table, notes) = self.terms.request(None)?;
        request.table = self.effort.of(table);
        request.table.spots = self.spot.clone();
        request.seats = self.seats;
        request.from = self.from;
        request.to = self.to;
        request.step = self.step;
        request.all_spots = self.all_spots;
        request.fit = self.fit.is_some();
        let sweep = request.start()?;
        let files = files::open(&self.out, FORMATS, &[])?;
        let grid = self.fit.as_ref().map(|path| Sink::file("--fit", path)).transpose()?;
        let result = progress::follow(|watch| solve(sweep, self.sweep.as_deref(), watch));
        let result = with_notes(result, notes, |result| &mut result.notes)?;

        let fitted = grid.into_iter().zip(&result.fit);
        let fitted =
            fitted.map(|(file, fit)| file.save(|out| out.write_all(fit.numbers.as_bytes())));

        let is_chosen = self.all_spots || !self.spot.is_empty();
        let text = |result: &BookResult, width| book_text(result, is_chosen, width);
        output::each([
            output::each(fitted),
            files::save_and_show(files, &result, self.json, text),
        ])?;
        check_converged(result.converged)
    }
}

fn solve(mut sweep: Sweep, folder: Option<&Path>, watch: Watch<'_>) -> Result<BookResult, Failure> {
    let Some(folder) = folder else { return Ok(sweep.finish(watch)?) };
    fs::create_dir_all(folder).map_err(|cause| {
        Failure::bad_input(
            "--sweep",
            format_args!("`{}` cannot be a folder: {cause}", folder.display()),
        )
    })?;
    let path = |stack: f64| folder.join(format!("{stack}bb.json"));
    for (stack, path) in sweep.missing().into_iter().map(|stack| (stack, path(stack))) {
        if path.exists() {
            sweep.restore(stack, &input::text(&path, 50)?).map_err(|error| {
                let advice = "Nothing was changed; remove the file, or name another folder";
                Failure::bad_input(path.display(), format_args!("{}. {advice}", error.message))
            })?;
        }
    }
    while let Some(depth) = sweep.solve_next(watch)? {
        Sink::file("--sweep", &path(depth.stack()))?.save(|out| output::json(depth, out))?;
    }
    Ok(sweep.finish(watch)?)
}
