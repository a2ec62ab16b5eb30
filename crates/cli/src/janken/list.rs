//! `kinkou janken list`.

use clap::Args;
use kinkou_api::how_far;
use kinkou_api::janken::ListRequest;

use super::census::Scope;
use crate::failure::Failure;
use crate::sink::Sink;
use crate::{output, progress};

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
        request.signs = self.scope.signs;
        request.shard = self.scope.shard;
        request.efficient = self.efficient;
        request.fully_mixed = self.fully_mixed;
        request.fair = self.fair;
        request.circular = self.circular;
        request.most_amusing = self.most_amusing;
        let mut job = request.start().map_err(Failure::placing("signs", "N"))?;
        let mut sink = Sink::stdout(false);
        let mut found = 0;
        let as_json = self.scope.json;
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
                status.set_message(how_far(job.done, job.expected));
            }
        })?;
        sink.save(|out| match (self.count, as_json) {
            (true, _) => writeln!(out, "{found}"),
            (_, true) => writeln!(out, "{}", if found == 0 { "[]" } else { "]" }),
            _ => Ok(()),
        })
    }
}
