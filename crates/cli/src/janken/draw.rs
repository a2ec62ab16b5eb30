//! `kinkou janken draw`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use kinkou_operations::janken::SOLVE;
use kinkou_render::Picture;
use kinkou_render::janken::{
    MOST_DRAWN, clock_picture, graph_picture, heat_picture, intervals_picture, picture,
};

use super::game::{Game, Seed};
use super::status::exit_status;
use crate::failure::Failure;
use crate::files::{self, Formats};
use crate::sink::Sink;
use crate::{numbers, output, progress};

const EXAMPLES: &str = "Examples:
  kinkou janken draw rpsls --out rpsls.png
  kinkou janken draw king-flea --kind clock --out clock.svg
  kinkou janken draw french --marks 0,4,8,2 --clock 12 --out clock.png";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    /// Who beats whom
    Graph,
    /// The clock, with its warps and its table
    Clock,
    /// The table as colours
    #[value(alias = "heatmap", alias = "heat-map")]
    Heat,
    /// For counted games, each share with its interval
    Intervals,
}

const FORMATS: Formats<Picture> = &[("svg", files::svg), ("png", files::png)];

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Draw {
    #[command(flatten)]
    game: Game,
    /// The picture [default: intervals for counted games, clock for a game on one, graph for another small
    /// game of win, tie and loss, and otherwise heat]
    #[arg(long, ignore_case = true)]
    kind: Option<Kind>,
    /// Put the signs at these marks: 0,4,8 in their order, or rock=0,paper=4,scissors=8 [default: where a
    /// game on a clock has them, or else where the fewest pairs are wrong]
    #[arg(long, value_name = "MARKS")]
    marks: Option<String>,
    /// How many marks that clock has [default: 12]
    #[arg(long, value_name = "N", value_parser = numbers::size, requires = "marks")]
    clock: Option<usize>,
    #[command(flatten)]
    seed: Seed,
    /// Write a .svg or .png file; may be repeated [default: print SVG]
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
}

impl Draw {
    pub fn run(self) -> Result<(), Failure> {
        let mut sinks = self.game.files(&self.out, FORMATS)?;
        if sinks.is_empty() {
            output::check_not_terminal()?;
            sinks.push((files::svg, Sink::stdout(false)));
        }
        let refuse = |needs: &str| {
            Failure::bad_input(
                "--kind",
                format_args!("that needs {needs} of at most {MOST_DRAWN} signs; use heat"),
            )
        };
        let kind = self.kind.or(self.marks.as_ref().map(|_| Kind::Clock));
        if self.marks.is_some() && kind != Some(Kind::Clock) {
            return Err(Failure::bad_input("--marks", "they are for --kind clock"));
        }
        let is_limited = matches!(kind, Some(Kind::Graph | Kind::Clock));
        let mut request = self.game.request()?;
        request.seed = self.seed.seed;
        let size = self.clock.map(|marks| format!(" on a clock of {marks}")).unwrap_or_default();
        request.marks = self.marks.map(|marks| marks + &size);
        if is_limited && progress::doing("reading", || request.is_larger_than(MOST_DRAWN)) {
            return Err(refuse("a game"));
        }
        let result = self.game.answer(&SOLVE, request)?;
        result.notes.iter().for_each(|note| output::note(note));
        progress::doing("drawing", || {
            let picture = match kind {
                None => picture(&result),
                Some(Kind::Graph) => graph_picture(&result).ok_or_else(|| refuse("matchups"))?,
                Some(Kind::Clock) => {
                    clock_picture(&result).ok_or_else(|| refuse("a game of win, tie and loss"))?
                }
                Some(Kind::Intervals) => intervals_picture(&result).ok_or_else(|| {
                    Failure::bad_input("--kind", "that needs counted games of at most 200 signs")
                })?,
                Some(Kind::Heat) => heat_picture(&result),
            };
            files::save(sinks, &picture)
        })?;
        exit_status(&result)
    }
}
