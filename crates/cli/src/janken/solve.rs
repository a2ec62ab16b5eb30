//! `kinkou janken solve`.

use std::path::PathBuf;

use clap::Args;
use kinkou_render::janken::{signs_csv, solve_text};

use super::game::Game;
use crate::failure::Failure;
use crate::output;

const EXAMPLES: &str = r#"Examples:
  kinkou janken solve king-flea
  kinkou janken solve "sword > axe > lance > sword; bow > sword"
  kinkou janken solve matchups.xlsx --out shares.csv"#;

#[derive(Clone, Copy)]
pub enum Format {
    Json,
    Csv,
    Nfg,
}

pub const FORMATS: [(&str, Format); 3] =
    [("json", Format::Json), ("csv", Format::Csv), ("nfg", Format::Nfg)];

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    game: Game,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    /// Also write the result as .json or .csv, or the game as .nfg; may be repeated
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
}

impl Solve {
    pub fn run(self) -> Result<(), Failure> {
        let files = output::files(&self.out, &FORMATS)?;
        self.game.protect(&self.out)?;
        let result = self.game.answer(|request| request.run())?;
        let saved = output::each(files.into_iter().map(|(format, file)| {
            file.save(|out| match format {
                Format::Json => output::json(&result, out),
                Format::Csv => signs_csv(&result, out),
                Format::Nfg => out.write_all(result.to_nfg().as_bytes()),
            })
        }));
        output::each([saved, output::show(&result, self.json, solve_text), super::judge(&result)])
    }
}
