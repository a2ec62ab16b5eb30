//! `kinkou poker review`.

use std::path::{Path, PathBuf};

use clap::Args;
use kinkou_api::NumbersRequest;
use kinkou_api::poker::{HandFile, ReviewRequest, ReviewResult};
use kinkou_operations::poker::REVIEW;
use kinkou_render::poker::review_csv;
use kinkou_tabular::{Member, is_zip, unzip};
use walkdir::WalkDir;

use crate::failure::Failure;
use crate::files::{self, Formats};
use crate::numbers::{self, big_blinds, with_notes};
use crate::{input, output, progress, wildcards};

const EXAMPLES: &str = "Examples:
  kinkou poker review HandHistory/
  kinkou poker review final-table.txt --payouts 500,300,200
  kinkou poker review hand.phh --hero p4";

/// The limits for a file, and for all of them.
const MOST_MEGABYTES: u64 = 100;
const MOST_IN_ALL: usize = 500_000_000;

const FORMATS: Formats<ReviewResult> =
    &[("json", output::json), ("csv", |result, out| review_csv(result, out))];

#[derive(Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Review {
    /// Hand histories from any of the main rooms, or folders or zips of them; - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Whose decisions to judge [default: the player whose cards were dealt face up]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    hero: Option<String>,
    /// The prizes from first place down, for ICM among the players at the table
    #[arg(long, value_name = "A,B,...|FILE", allow_hyphen_values = true)]
    payouts: Option<String>,
    /// Half of a bounty is paid at once, and half goes on its winner's head
    #[arg(long)]
    progressive: bool,
    /// Leave out the bounties, though there are prizes
    #[arg(long, conflicts_with = "progressive")]
    no_bounties: bool,
    /// Skip a hand if the hero's effective stack is over so many big blinds
    #[arg(long, value_name = "BB", value_parser = big_blinds)]
    #[arg(default_value_t = ReviewRequest::default().max_stack)]
    max_stack: f64,
    /// The seed for the deals
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = numbers::count)]
    seed: u64,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    /// Also write a .json or .csv file; may be repeated
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
}

impl Review {
    pub fn run(self) -> Result<(), Failure> {
        let mut request = ReviewRequest::default();
        let mut found = Found::default();
        wildcards::all(&self.files).iter().try_for_each(|path| found.gather(path))?;
        let files = files::open(&self.out, FORMATS, &found.paths)?;
        request.files = found.files;
        request.hero = self.hero;
        let mut typed = NumbersRequest::default();
        numbers::set_payouts(&mut typed, &self.payouts)?;
        let read = typed.run()?;
        request.payouts = read.payouts;
        request.progressive = self.progressive;
        request.no_bounties = self.no_bounties;
        request.max_stack = self.max_stack;
        request.seed = self.seed;
        let result =
            with_notes(progress::answer(&REVIEW, request), read.notes, |result| &mut result.notes);
        let mut result = result.map_err(Failure::placing("files", "FILE"))?;
        result.notes.extend(found.unread);
        files::save_and_show(files, &result, self.json, REVIEW.text)
    }
}

enum Contents {
    Text(String),
    Zip(Box<dyn Iterator<Item = Member>>),
}

fn contents(path: &Path) -> Result<Contents, Failure> {
    let bytes = input::bytes(path, MOST_MEGABYTES)?;
    if !is_zip(&bytes) {
        return input::decoded(path, &bytes).map(Contents::Text);
    }
    let members = unzip(bytes, MOST_MEGABYTES * 1_000_000)
        .map_err(|_| Failure::bad_input(input::place(path), "it is a damaged zip"))?;
    Ok(Contents::Zip(Box::new(members)))
}

/// The histories in the files and folders that were named.
#[derive(Default)]
struct Found {
    files: Vec<HandFile>,
    paths: Vec<PathBuf>,
    bytes: usize,
    unread: Vec<String>,
}

impl Found {
    /// A file that was named has to be read. In a folder, one that cannot be gets a note.
    fn gather(&mut self, path: &Path) -> Result<(), Failure> {
        if !path.is_dir() {
            return self.keep(path, contents(path)?);
        }
        let is_shown = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(is_shown) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => match contents(entry.path()) {
                    Ok(contents) => self.keep(entry.path(), contents)?,
                    Err(failure) => self.unread.push(format!("{failure}.")),
                },
                Ok(_) => {}
                Err(cause) => self.unread.push(format!("{cause}.")),
            }
        }
        Ok(())
    }

    /// A file in a zip that cannot be read gets a note, as in a folder.
    fn keep(&mut self, path: &Path, contents: Contents) -> Result<(), Failure> {
        let place = input::place(path);
        self.paths.push(path.to_owned());
        let members = match contents {
            Contents::Text(text) => return self.keep_text(place, text),
            Contents::Zip(members) => members,
        };
        for (name, bytes) in members {
            let name = format!("{place}/{}", name.replace(char::is_control, " "));
            match bytes.and_then(|bytes| kinkou_api::decode(&bytes).map_err(|error| error.message))
            {
                Ok(text) => self.keep_text(name, text)?,
                Err(cause) => self.unread.push(format!("{name}: {cause}.")),
            }
        }
        Ok(())
    }

    fn keep_text(&mut self, name: String, text: String) -> Result<(), Failure> {
        self.bytes += text.len();
        if self.bytes > MOST_IN_ALL {
            return Err(Failure::bad_input(
                "FILE",
                "they are over 500 MB in all; review fewer at once",
            ));
        }
        self.files.push(HandFile::new(name, text));
        Ok(())
    }
}
