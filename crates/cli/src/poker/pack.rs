//! `kinkou poker pack`.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::poker::{PackRequest, PackResult};
use kinkou_operations::poker::PACK;

use super::table::check_converged;
use crate::failure::Failure;
use crate::files::{self, Formats};
use crate::numbers::{self, big_blinds};
use crate::{output, progress};

const EXAMPLES: &str = "Examples:
  kinkou poker pack --seats 6 --bb-ante 1 --out six.pack
  kinkou poker pack --seats 3 --depths 3,6,10,15 --uneven 2 --out three.pack";

const FORMATS: Formats<PackResult> =
    &[("pack", |result, out| out.write_all(result.pack.as_bytes())), ("json", output::json)];

#[derive(Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Pack {
    /// 2 to 10 seats
    #[arg(long, value_name = "N", value_parser = numbers::size)]
    seats: usize,
    /// The stacks of the grid, in big blinds
    #[arg(long, value_name = "BB,...", value_delimiter = ',', value_parser = big_blinds, default_values_t = PackRequest::default().depths)]
    depths: Vec<f64>,
    /// How many seats of a table may have another stack than the rest
    #[arg(long, value_name = "N", value_parser = numbers::size, default_value_t = 0)]
    uneven: usize,
    /// An ante that every seat posts
    #[arg(long, value_name = "BB", value_parser = big_blinds, default_value_t = 0.0)]
    ante: f64,
    /// An ante that the big blind posts for the table
    #[arg(long, value_name = "BB", value_parser = big_blinds, default_value_t = 0.0)]
    bb_ante: f64,
    /// Measure the loss on this many random tables
    #[arg(long, value_name = "N", value_parser = numbers::size, default_value_t = PackRequest::default().tables)]
    tables: usize,
    /// The most that any seat may be able to gain at a playbook's own table, per hand
    #[arg(long, value_name = "BB", value_parser = big_blinds, default_value_t = PackRequest::default().target)]
    target: f64,
    /// The seed for the deals and the random tables
    #[arg(long, value_name = "N", value_parser = numbers::count, default_value_t = 0)]
    seed: u64,
    /// Print one JSON document, which holds the pack too
    #[arg(long)]
    json: bool,
    /// Write the .pack, or a .json file; may be repeated
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
}

impl Pack {
    pub fn run(self) -> Result<(), Failure> {
        let files = files::open(&self.out, FORMATS, &[])?;
        let mut request = PackRequest::default();
        (request.seats, request.depths, request.uneven) = (self.seats, self.depths, self.uneven);
        (request.ante, request.bb_ante) = (self.ante, self.bb_ante);
        (request.tables, request.target, request.seed) = (self.tables, self.target, self.seed);
        let result = progress::answer(&PACK, request)?;
        files::save_and_show(files, &result, self.json, PACK.text)?;
        check_converged(result.converged)
    }
}
