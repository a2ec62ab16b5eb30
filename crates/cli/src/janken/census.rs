//! `kinkou janken census` and `kinkou janken list`.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::janken::{CensusRequest, ListRequest};
use kinkou_render::janken::census_text;

use crate::failure::Failure;
use crate::{numbers, output, progress};

#[derive(Args)]
struct Scope {
    /// The number of signs, 1 to 11
    #[arg(value_name = "N", value_parser = numbers::size, allow_negative_numbers = true)]
    signs: usize,
    /// Only part I of K, with I from 0
    #[arg(long, value_name = "I/K", allow_hyphen_values = true)]
    shard: Option<String>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
#[command(after_help = "Example:\n  kinkou janken census 9")]
pub struct Census {
    #[command(flatten)]
    scope: Scope,
    /// Also write the result to a .json file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Census {
    pub fn run(self) -> Result<(), Failure> {
        let (mut request, place) = (CensusRequest::default(), Failure::placing("signs", "N"));
        (request.signs, request.shard) = (self.scope.signs, self.scope.shard);
        let (mut job, files) =
            (request.start().map_err(&place)?, output::json_files(self.out.as_slice())?);
        progress::watch(|status| {
            while let Some(done) = job.step() {
                progress::count(status, done, job.expected);
            }
        });
        output::save_and_show(&job.finish().map_err(place)?, files, self.scope.json, census_text)
    }
}

#[derive(Args)]
#[command(after_help = "Example:\n  kinkou janken list 9 --fair")]
pub struct List {
    #[command(flatten)]
    scope: Scope,
    /// Only games with no useless sign
    #[arg(long)]
    efficient: bool,
    /// Only games whose equilibrium uses every sign
    #[arg(long)]
    fully_mixed: bool,
    /// Only games in which every sign wins as often as it loses
    #[arg(long)]
    fair: bool,
    /// Only games that fit on a clock
    #[arg(long)]
    circular: bool,
    /// Only the efficient games with the most amusement
    #[arg(long)]
    most_amusing: bool,
    /// Print only how many there are
    #[arg(long)]
    count: bool,
}

impl List {
    pub fn run(self) -> Result<(), Failure> {
        let mut request = ListRequest::default();
        (request.signs, request.shard) = (self.scope.signs, self.scope.shard);
        (request.efficient, request.fully_mixed, request.fair) =
            (self.efficient, self.fully_mixed, self.fair);
        (request.circular, request.most_amusing) = (self.circular, self.most_amusing);
        let mut job = request.start().map_err(Failure::placing("signs", "N"))?;
        let (mut sink, mut found, as_json) = (output::stdout(false), 0, self.scope.json);
        progress::watch(|status| {
            loop {
                if self.count {
                    let Some(count) = job.skip() else { return Ok::<_, Failure>(()) };
                    found += count;
                } else {
                    let Some(games) = job.step() else { return Ok(()) };
                    let write = |out: &mut dyn std::io::Write| {
                        for (place, game) in (found..).zip(&games) {
                            if as_json {
                                out.write_all(if place == 0 { b"[" } else { b"," })?;
                                output::json(game, out)?;
                            } else {
                                writeln!(out, "{}", game.rules)?;
                            }
                        }
                        out.flush()
                    };
                    status.suspend(|| sink.write(write))?;
                    found += games.len() as u64;
                }
                progress::count(status, job.done, job.expected);
            }
        })?;
        sink.save(|out| match (self.count, as_json) {
            (true, _) => writeln!(out, "{found}"),
            (_, true) => writeln!(out, "{}", if found == 0 { "[]" } else { "]" }),
            _ => Ok(()),
        })
    }
}
