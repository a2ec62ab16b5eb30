//! `kinkou market draw`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use kinkou_api::market::appendix;
use kinkou_operations::market::SOLVE;
use kinkou_render::market::{dot, picture};

use super::flags::Market;
use crate::failure::Failure;
use crate::sink::Sink;
use crate::{files, numbers, output, progress};

const EXAMPLES: &str = r#"Examples:
  kinkou market draw "1>2 1>3 2>4" --out market.png
  kinkou market draw --sheet 4 --out appendix.svg"#;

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
    #[arg(conflicts_with_all = ["structure", "layers", "firms", "demand", "costs", "notation"])]
    sheet: Option<usize>,
    /// Write a .svg, .png or .dot file; may be repeated
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
    /// Print the picture in this format [default: svg, unless there is --out]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
}

impl Draw {
    pub fn run(self) -> Result<(), Failure> {
        let mut sinks = files::open(&self.out, &FORMATS, self.market.file().as_slice())?;
        let printed = self.format.or(sinks.is_empty().then_some(Format::Svg));
        if printed.is_some() && self.format.is_none_or(|format| format == Format::Png) {
            output::check_not_terminal()?;
        }
        sinks.extend(printed.map(|format| (format, Sink::stdout(false))));
        let results = match self.sheet {
            Some(firms) => progress::doing("solving", || appendix(firms))?,
            None => vec![self.market.answer(&SOLVE, false, |result| &mut result.notes)?],
        };
        if !results.iter().all(|result| result.checks.passed) {
            return Err(Failure::FailedCheck);
        }
        progress::doing("drawing", || {
            output::each(sinks.into_iter().map(|(format, sink)| {
                sink.save(|out| match format {
                    Format::Svg => files::svg(&picture(&results), out),
                    Format::Png => files::png(&picture(&results), out),
                    Format::Dot => out.write_all(dot(&results).as_bytes()),
                })
            }))
        })
    }
}
