//! The flags that describe one solve: the table, its locks, the spots to refine, when to stop, and the tree.

use clap::Args;
use kinkou_api::narrow;
use kinkou_api::poker::{CompareSide, Lock, TreeRequest};

use super::betting::Tree;
use super::table::{Effort, Table};
use crate::failure::Failure;
use crate::numbers::number;

#[derive(Args, Clone)]
pub struct Game {
    #[command(flatten)]
    pub table: Table,
    /// Fix a seat's spots, or a history with ? for either letter, to an all-in range. In a tree, fix any
    /// action, as in FF:R2=22+; may be repeated
    #[arg(long, value_name = "HISTORY|SEAT=RANGE", value_parser = lock, help_heading = "The game")]
    pub lock: Vec<Lock>,

    /// Show and refine a spot: A or F for each earlier seat, or `first`. In a tree, codes such as FR2F, or
    /// words such as "BB vs CO raise"; may be repeated
    #[arg(long, value_name = "HISTORY", help_heading = "What to show")]
    spot: Vec<String>,
    /// Show and refine this seat's spot
    #[arg(long, value_name = "SEAT", help_heading = "What to show")]
    hero: Option<String>,
    /// The seats that are all-in before the hero. In a tree an action may follow, as in CO:R2
    #[arg(long, value_name = "SEAT,...", value_delimiter = ',', requires = "hero")]
    #[arg(help_heading = "What to show")]
    vs: Vec<String>,
    #[command(flatten)]
    effort: Effort,
    /// Stop at about this time
    #[arg(long, value_name = "S", value_parser = number, help_heading = "When to stop")]
    max_seconds: Option<f64>,

    /// Leave the processor's vector extensions unused. The answer is the same
    #[arg(long)]
    portable: bool,

    #[command(flatten)]
    tree: Tree,
}

pub fn lock(text: &str) -> Result<Lock, &'static str> {
    let text = narrow(text);
    let (spots, range) = text.split_once('=').ok_or(
        "write a seat or a history, then = and a range, such as BTN=random or 'FA=22+ A2s+'",
    )?;
    Ok(Lock::new(spots, range))
}

impl Game {
    /// The table and any tree, with notes on how the flags were read. `needs_tree` says that some other flag
    /// asks for a tree.
    pub fn request(self, needs_tree: bool) -> Result<(CompareSide, Vec<String>), Failure> {
        let (table, notes) = self.table.request()?;
        let mut game = CompareSide::default();
        game.betting = self.tree.betting(needs_tree)?;
        game.table = self.effort.of(table);
        if game.betting.is_some() {
            game.table.target = self.effort.target.unwrap_or(TreeRequest::default().table.target);
        }
        game.table.locks = self.lock;
        game.table.spots = self.spot;
        game.table.vs = self.vs;
        game.table.hero = self.hero;
        game.table.max_seconds = self.max_seconds;
        game.table.portable = self.portable;
        Ok((game, notes))
    }
}
