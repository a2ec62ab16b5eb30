//! `kinkou janken draw`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use kinkou_operations::janken::SOLVE;
use kinkou_render::Picture;
use kinkou_render::janken::{MOST_DRAWN, clock_picture, graph_picture, heat_picture, picture};

use super::game::Game;
use super::status::exit_status;
use crate::failure::Failure;
use crate::files::{self, Formats};
use crate::sink::Sink;
use crate::{output, progress};

const EXAMPLES: &str = "Examples:
  kinkou janken draw rpsls --out rpsls.png
  kinkou janken draw king-flea --kind clock --out clock.svg";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    /// Who beats whom
    Graph,
    /// The clock, with its warps
    Clock,
    /// The table as colours
    #[value(alias = "heatmap", alias = "heat-map")]
    Heat,
}

const FORMATS: Formats<Picture> = &[("svg", files::svg), ("png", files::png)];

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Draw {
    #[command(flatten)]
    game: Game,
    /// The picture [default: graph for a small game of win, tie and loss; otherwise heat]
    #[arg(long, ignore_case = true)]
    kind: Option<Kind>,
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
        let is_limited = matches!(self.kind, Some(Kind::Graph | Kind::Clock));
        let request = self.game.request()?;
        if is_limited && progress::doing("reading", || request.is_larger_than(MOST_DRAWN)) {
            return Err(refuse("a game"));
        }
        let result = self.game.answer(&SOLVE, request)?;
        result.notes.iter().for_each(|note| output::note(note));
        progress::doing("drawing", || {
            let picture = match self.kind {
                None => picture(&result),
                Some(Kind::Graph) => graph_picture(&result).ok_or_else(|| refuse("matchups"))?,
                Some(Kind::Clock) => {
                    clock_picture(&result).ok_or_else(|| refuse("a game of win, tie and loss"))?
                }
                Some(Kind::Heat) => heat_picture(&result),
            };
            files::save(sinks, &picture)
        })?;
        exit_status(&result)
    }
}
