//! `kinkou market list`.

use clap::Args;
use kinkou_api::how_far;
use kinkou_api::market::ListRequest;

use crate::failure::Failure;
use crate::sink::Sink;
use crate::{numbers, progress};

#[derive(Args)]
#[command(after_help = "Example:\n  kinkou market list 4 --format maxima")]
pub struct List {
    /// The number of firms, 1 to 9
    #[arg(value_name = "N", value_parser = numbers::size, allow_negative_numbers = true)]
    firms: usize,
    /// How to write them [default: links]
    #[arg(long, value_name = "NOTATION", visible_alias = "notation", ignore_case = true)]
    #[arg(value_parser = ["links", "lines", "maxima", "matrix", "digraph6", "dot"])]
    format: Option<String>,
    /// Print only how many there are
    #[arg(long)]
    count: bool,
    /// Only part I of K, with I from 0: the structures that the same shard of a census has
    #[arg(long, value_name = "I/K", allow_hyphen_values = true)]
    shard: Option<String>,
}

impl List {
    pub fn run(self) -> Result<(), Failure> {
        let mut request = ListRequest::default();
        request.firms = self.firms;
        request.format = self.format;
        request.shard = self.shard;
        let mut job = request.start().map_err(Failure::placing("firms", "N"))?;
        let mut out = Sink::stdout(false);
        let mut done = 0;
        progress::watch(|status| {
            loop {
                if self.count {
                    let Some(count) = job.skip() else { return Ok::<_, Failure>(()) };
                    done += count;
                } else {
                    let Some(pieces) = job.step() else { return Ok(()) };
                    let write = || {
                        out.write(|out| {
                            pieces
                                .iter()
                                .try_for_each(|piece| out.write_all(&piece.0))
                                .and_then(|()| out.flush())
                        })
                    };
                    status.suspend(write)?;
                    done += pieces.iter().map(|piece| piece.1).sum::<u64>();
                }
                status.set_message(how_far(done, job.expected));
            }
        })?;
        out.save(|out| if self.count { writeln!(out, "{done}") } else { Ok(()) })
    }
}
