//! `kinkou market census`.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::how_far;
use kinkou_api::market::{CensusRequest, CensusRow, SurveyRequest};
use kinkou_operations::market::{CENSUS, SURVEY};
use kinkou_render::market::{census_csv_header, census_csv_row, survey_csv};

use super::flags::Goods;
use crate::failure::Failure;
use crate::files::{self, Writer};
use crate::{numbers, output, progress};

const EXAMPLES: &str = "Examples:
  kinkou market census 6 --out rows.csv
  kinkou market census 5 --substitution 1/2 --compete prices
  kinkou market census 8 --shard 0/2 --out part0.json
  kinkou market census 8 --shard 1/2 --out part1.json
  kinkou market merge part0.json part1.json";

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Result,
    CsvRows,
    JsonRows,
}

const FORMATS: [(&str, Format); 4] = [
    ("json", Format::Result),
    ("csv", Format::CsvRows),
    ("jsonl", Format::JsonRows),
    ("ndjson", Format::JsonRows),
];

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Census {
    /// The number of firms, 1 to 9
    #[arg(value_name = "N", value_parser = numbers::size, allow_negative_numbers = true)]
    firms: usize,
    #[command(flatten)]
    goods: Goods,
    /// Ask whether moving first pays, for up to 7 firms. --substitution and --compete ask it too
    #[arg(long)]
    moving_first: bool,
    /// Only part I of K, with I from 0
    #[arg(long, value_name = "I/K", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["substitution", "compete", "moving_first"])]
    shard: Option<String>,
    /// Write a row for each structure as .csv or .jsonl, or the result as .json; or one of each
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Census {
    /// The census under a wider model.
    fn survey(self) -> Result<(), Failure> {
        let files = files::open(&self.out, &FORMATS, &[])?;
        let mut request = SurveyRequest::default();
        request.firms = self.firms;
        request.substitution = self.goods.substitution;
        request.compete = self.goods.compete;
        request.rows = files.iter().any(|(format, _)| *format != Format::Result);
        let mut result =
            progress::answer(&SURVEY, request).map_err(Failure::placing("firms", "N"))?;
        let csv = survey_csv(&result);
        let rows = result.rows.take().unwrap_or_default();
        let saved = output::each(files.into_iter().map(|(format, file)| {
            file.save(|out| match format {
                Format::Result => output::json(&result, out),
                Format::CsvRows => out.write_all(csv.as_bytes()),
                Format::JsonRows => rows.iter().try_for_each(|row| output::json(row, out)),
            })
        }));
        output::each([saved, output::show(&result, self.json, SURVEY.text)])
    }

    pub fn run(self) -> Result<(), Failure> {
        if self.moving_first || self.goods.substitution.is_some() || self.goods.compete.is_some() {
            return self.survey();
        }
        let mut request = CensusRequest::default();
        request.firms = self.firms;
        request.shard = self.shard;
        let place = Failure::placing("firms", "N");
        let mut job = request.start().map_err(&place)?;
        let files = files::open(&self.out, &FORMATS, &[])?.into_iter();
        let (results, mut rows): (Vec<_>, Vec<_>) =
            files.partition(|file| file.0 == Format::Result);
        let (is_csv, mut rows) = match (rows.pop(), rows.is_empty()) {
            (Some((format, file)), true) => (format == Format::CsvRows, Some(file)),
            (None, _) => (false, None),
            _ => return Err(Failure::bad_input("--out", "name only one file for the rows")),
        };
        if let Some(file) = rows.as_mut().filter(|_| is_csv) {
            file.write(|out| out.write_all(census_csv_header(self.firms).as_bytes()))?;
        }
        let row = |row: &CensusRow, out: &mut Vec<u8>| match is_csv {
            true => census_csv_row(row, self.firms, out),
            false => output::json(row, out).expect("writing to memory cannot fail"),
        };
        let result = progress::follow(|watch| {
            while let Some(file) = &mut rows
                && let Some(pieces) = job.step_with_rows(row).map_err(&place)?
            {
                file.write(|out| pieces.iter().try_for_each(|piece| out.write_all(piece)))?;
                watch(&how_far(job.done(), job.expected));
            }
            job.run(watch).map_err(Failure::placing("firms", "N"))
        })?;
        let rows = rows.map_or(Ok(()), |file| file.save(|_| Ok(())));
        let results = results.into_iter().map(|file| (output::json as Writer<_>, file.1)).collect();
        output::each([rows, files::save_and_show(results, &result, self.json, CENSUS.text)])
    }
}
