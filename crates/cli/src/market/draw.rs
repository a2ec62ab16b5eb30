//! `kinkou market draw`.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use kinkou_api::market::{Report, appendix_links};
use kinkou_operations::market::{SHEET, SOLVE};
use kinkou_render::market::{sheet_dot, sheet_picture};

use super::flags::{Market, check};
use crate::failure::Failure;
use crate::sink::Sink;
use crate::{files, input, numbers, output, progress};

const EXAMPLES: &str = r#"Examples:
  kinkou market draw "1>2 1>3 2>4" --out market.png
  kinkou market draw --sheet 4 --out appendix.svg
  kinkou market draw --file structures.txt --out sheet.svg"#;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Svg,
    Png,
    Dot,
}

const FORMATS: [(&str, Format); 4] =
    [("svg", Format::Svg), ("png", Format::Png), ("dot", Format::Dot), ("gv", Format::Dot)];

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Draw {
    #[command(flatten)]
    market: Market,
    /// Draw every structure of N firms, up to 5, on one sheet
    #[arg(long, value_name = "N", value_parser = numbers::size, alias = "all")]
    #[arg(conflicts_with_all = ["structure", "layers", "firms", "notation", "file"])]
    sheet: Option<usize>,
    /// Draw every structure in a file, up to 400, on one sheet; - for standard input
    #[arg(long, conflicts_with_all = ["structure", "layers"])]
    file: Option<PathBuf>,
    /// Write a .svg, .png or .dot file; may be repeated
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
    /// Print the picture in this format [default: svg, unless there is --out]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
}

impl Draw {
    fn solve(&self, file: Option<&Path>) -> Result<Vec<Report>, Failure> {
        if file.is_none() && self.sheet.is_none() {
            return Ok(vec![self.market.answer(
                &SOLVE,
                |request| request,
                |result| &mut result.notes,
            )?]);
        }
        let (mut request, notes) = self.market.request(file)?;
        if let Some(firms) = self.sheet {
            request.structure = appendix_links(firms)?;
            request.firms = Some(firms);
        }
        let sheet = numbers::with_notes(progress::answer(&SHEET, request), notes, |sheet| {
            &mut sheet.solutions[0].notes
        });
        Ok(sheet
            .map_err(Failure::placing(
                "structure",
                file.map_or("--sheet".to_owned(), input::place),
            ))?
            .solutions)
    }

    pub fn run(self) -> Result<(), Failure> {
        let file = self.file.clone().or(self.market.file());
        let mut sinks = files::open(&self.out, &FORMATS, file.as_slice())?;
        let printed = self.format.or(sinks.is_empty().then_some(Format::Svg));
        if printed.is_some() && self.format.is_none_or(|format| format == Format::Png) {
            output::check_not_terminal()?;
        }
        sinks.extend(printed.map(|format| (format, Sink::stdout(false))));
        let results = self.solve(file.as_deref())?;
        check(&results)?;
        progress::doing("drawing", || {
            output::each(sinks.into_iter().map(|(format, sink)| {
                sink.save(|out| match format {
                    Format::Svg => files::svg(&sheet_picture(&results), out),
                    Format::Png => files::png(&sheet_picture(&results), out),
                    Format::Dot => out.write_all(sheet_dot(&results).as_bytes()),
                })
            }))
        })
    }
}
